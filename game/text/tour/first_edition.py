"""The name and the line of each charm and twist of the first edition, whose mult is "stars"."""

from game.text.language import tr_later

MULT = tr_later("stars")
SCORE_LESSON = tr_later("From here on, a score is points × stars, and charms raise them.")
SHOP_LESSON = tr_later(
    "Charms add points, or stars that multiply them. Pick one to see what it does."
)
CHARMS = {
    "ladder": (
        tr_later("Ladder"),
        tr_later("Three faces in order, such as 2 3 4: +{worth} stars."),
    ),
    "carousel": (tr_later("Carousel"), tr_later("1 follows 6. Straights get +{worth} points.")),
    "rainbow": (tr_later("Rainbow"), tr_later("Five different faces: stars ×{worth}.")),
    "boots": (
        tr_later("Hiking Boots"),
        tr_later("Stars +{worth}. Grows by {growth} each time you score a straight."),
    ),
    "peas": (tr_later("Two Peas"), tr_later("+{worth} stars for each pair.")),
    "shamrock": (tr_later("Shamrock"), tr_later("Three or more dice alike: stars ×{worth}.")),
    "beehive": (
        tr_later("Beehive"),
        tr_later("+{worth} points. Grows by {growth} each time you score four alike."),
    ),
    "odd_sock": (tr_later("Odd Sock"), tr_later("Only 1s, 3s and 5s: stars ×{worth}.")),
    "top_hat": (
        tr_later("Top Hat"),
        tr_later("ONE to SIX: +{worth} stars for each die that counts."),
    ),
    "magnifier": (
        tr_later("Magnifier"),
        tr_later("ONE to SIX: +{worth} points for each die that counts."),
    ),
    "sunflower": (
        tr_later("Sunflower"),
        tr_later("+{worth} points. Grows by {growth} each time you score ONE to SIX."),
    ),
    "boomerang": (
        tr_later("Boomerang"),
        tr_later("ONE to SIX get +{worth} stars and can be used again."),
    ),
    "early_bird": (
        tr_later("Early Bird"),
        tr_later("+{worth} stars for each throw you did not use."),
    ),
    "tip_jar": (
        tr_later("Tip Jar"),
        tr_later("+{worth} points and a chip for each throw you did not use."),
    ),
    "gold_tooth": (
        tr_later("Gold Tooth"),
        tr_later("While you have {chips} chips or more: stars ×{worth}."),
    ),
    "plane": (
        tr_later("Paper Plane"),
        tr_later("Stars +{worth}. Grows by {growth} each time you score a first throw."),
    ),
    "ladybird": (tr_later("Ladybird"), tr_later("+{worth} points for each 1 and each 2.")),
    "crown": (tr_later("Crown"), tr_later("+{worth} stars for each 6.")),
    "bullseye": (
        tr_later("Bullseye"),
        tr_later("Dice that add up to exactly {sum}: stars ×{worth}."),
    ),
    "cactus": (
        tr_later("Cactus"),
        tr_later("+{worth} stars. Grows by {growth} each time you take a zero."),
    ),
    "spatula": (tr_later("Spatula"), tr_later("Once a round, turn a die upside down.")),
    "elbow": (tr_later("Elbow"), tr_later("Once a round, add one pip to a die. A 6 becomes a 1.")),
    "hairpin": (
        tr_later("Hairpin"),
        tr_later("Once a round, unlock the dice and get one more throw."),
    ),
    "stamp": (
        tr_later("Rubber Stamp"),
        tr_later("Once a table, score a used box again with stars ×{worth}."),
    ),
}
TWISTS = {
    "none": (
        tr_later("The goal"),
        tr_later("Reach the target in five rounds. Each box works once."),
    ),
    "early_night": (tr_later("Early Night"), tr_later("Only four rounds.")),
    "rush_hour": (tr_later("Rush Hour"), tr_later("Six rounds, but only two throws in each.")),
    "toffee": (tr_later("Toffee"), tr_later("The left die sticks after the first throw.")),
    "small_paws": (tr_later("Small Paws"), tr_later("You can keep three dice at most.")),
    "toll": (tr_later("Toll"), tr_later("The third throw of a round costs a chip.")),
    "sour_sixes": (tr_later("Sour Sixes"), tr_later("Any 6 halves your score.")),
    "sour_ones": (tr_later("Sour Ones"), tr_later("Any 1 halves your score.")),
    "fair_shares": (tr_later("Fair Shares"), tr_later("Dice with an odd total score half.")),
    "low_ceiling": (
        tr_later("Low Ceiling"),
        tr_later("No round scores more than half the target."),
    ),
    "lullaby": (
        tr_later("Lullaby"),
        tr_later("Your oldest charm sleeps for the first three rounds."),
    ),
    "no_thirds": (tr_later("No Thirds"), tr_later("Only two throws a round.")),
    "closing_time": (tr_later("Closing Time"), tr_later("Only three rounds.")),
}
