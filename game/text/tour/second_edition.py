"""The name and the line of each charm, die and twist of the second edition."""

from game.text.language import tr_later

MULT = tr_later("mult")
SCORE_LESSON = tr_later("The mult starts as the number of dice that count.")
SHOP_LESSON = tr_later("Chips buy charms, dice and cards. Pick one to see what it does.")
CHARMS = {
    "ladder": (tr_later("Ladder"), tr_later("Straights get +{worth} mult.")),
    "carousel": (tr_later("Carousel"), tr_later("1 follows 6. Straights get +{worth} points.")),
    "rainbow": (
        tr_later("Rainbow"),
        tr_later("+{worth} mult for each face that has counted at this table."),
    ),
    "boots": (
        tr_later("Hiking Boots"),
        tr_later("+{worth} mult. Grows by {growth} each time you score a straight."),
    ),
    "peas": (tr_later("Two Peas"), tr_later("+{worth} mult for each pair that counts.")),
    "shamrock": (tr_later("Shamrock"), tr_later("Three or more alike count: mult ×{worth}.")),
    "beehive": (
        tr_later("Beehive"),
        tr_later("+{worth} points. Grows by {growth} each time three or more alike count."),
    ),
    "odd_sock": (tr_later("Odd Sock"), tr_later("Exactly four dice count: mult ×{worth}.")),
    "top_hat": (
        tr_later("Top Hat"),
        tr_later("ONE to SIX: +{worth} mult for each die that counts."),
    ),
    "magnifier": (
        tr_later("Magnifier"),
        tr_later("Each die that counts adds its face to the points."),
    ),
    "sunflower": (
        tr_later("Sunflower"),
        tr_later("+{worth} points. Grows by {growth} if three or more dice count in ONE to SIX."),
    ),
    "boomerang": (
        tr_later("Boomerang"),
        tr_later("Three or more alike in ONE to SIX: +{worth} mult, and the box stays open."),
    ),
    "early_bird": (
        tr_later("Early Bird"),
        tr_later("After just one ROLL: +{worth} mult for each die that counts."),
    ),
    "tip_jar": (tr_later("Tip Jar"), tr_later("After just one ROLL: +{worth} points and a chip.")),
    "gold_tooth": (
        tr_later("Gold Tooth"),
        tr_later("+{worth} mult for every {chips} chips you hold, up to +{most}."),
    ),
    "plane": (
        tr_later("Paper Plane"),
        tr_later("After a ROLL: +{worth} mult. Grows by {growth} when you score a first throw."),
    ),
    "ladybird": (tr_later("Ladybird"), tr_later("+{worth} points for each 1, 2 or 3 that counts.")),
    "crown": (tr_later("Crown"), tr_later("+{worth} mult for each 6 that counts.")),
    "bullseye": (
        tr_later("Bullseye"),
        tr_later("The dice that count add up to {low}, {middle} or {high}: mult ×{worth}."),
    ),
    "cactus": (
        tr_later("Cactus"),
        tr_later("+{worth} mult. Grows by {growth} each time you take a zero after a ROLL."),
    ),
    "spatula": (
        tr_later("Spatula"),
        tr_later("Once a round, after a ROLL, turn a die upside down."),
    ),
    "elbow": (
        tr_later("Elbow"),
        tr_later("Once a round, after a ROLL, add a pip to a die. A 6 becomes a 1."),
    ),
    "hairpin": (tr_later("Hairpin"), tr_later("One more throw in every round.")),
    "stamp": (
        tr_later("Rubber Stamp"),
        tr_later("Once a table, score a used box again with mult ×{worth}."),
    ),
    "padlock": (tr_later("Padlock"), tr_later("+{worth} mult for each kept die that counts.")),
    "horseshoe": (
        tr_later("Horseshoe"),
        tr_later("Mult ×{worth} on your last throw, if all the dice you just threw count."),
    ),
    "snowball": (
        tr_later("Snowball"),
        tr_later("+{worth} points. Grows by {growth} each time you score on your last throw."),
    ),
    "cannon": (
        tr_later("Cannon"),
        tr_later("Each ROLL with no die kept gives +{worth} mult for that round."),
    ),
    "parrot": (
        tr_later("Parrot"),
        tr_later("Special dice give their points, mult, ×2 or chip twice."),
    ),
    "mirror": (
        tr_later("Mirror"),
        tr_later("Copies the points, mult or ×2 of the oldest charm that gives any. Never Parrot."),
    ),
    "lantern": (tr_later("Lantern"), tr_later("+{worth} mult for each special die that counts.")),
    "scales": (tr_later("Scales"), tr_later("All five dice count: mult ×{worth}.")),
    "bell": (tr_later("Ship's Bell"), tr_later("From round {round} on: mult ×{worth}.")),
    "telescope": (
        tr_later("Telescope"),
        tr_later("The box that wins a table gains {worth} levels."),
    ),
    "hourglass": (tr_later("Hourglass"), tr_later("One more round at every table, up to {most}.")),
    "piggy": (
        tr_later("Piggy Bank"),
        tr_later("Sells for {growth} chips more after each table you win."),
    ),
}
DICE = {
    "high": (tr_later("High Die"), tr_later("Throws 4, 5 or 6. +{points} points when it counts.")),
    "low": (tr_later("Low Die"), tr_later("Throws 1, 2 or 3. +{points} points when it counts.")),
    "odd": (tr_later("Odd Die"), tr_later("Throws 1, 3 or 5. +{mult} mult when it counts.")),
    "even": (tr_later("Even Die"), tr_later("Throws 2, 4 or 6. +{mult} mult when it counts.")),
    "middle": (tr_later("Middle Die"), tr_later("Throws 3 or 4. +{points} points when it counts.")),
    "wild": (
        tr_later("Wild Die"),
        tr_later("Its 1 is a star, which is whatever face scores most."),
    ),
    "brass": (tr_later("Brass Die"), tr_later("Pays a chip when it counts.")),
    "fire": (tr_later("Fire Die"), tr_later("+{mult} mult when it counts.")),
    "glass": (
        tr_later("Glass Die"),
        tr_later("Mult ×{factor} when it counts, or else it cracks. {cracks} cracks break it."),
    ),
    "ghost": (tr_later("Ghost Die"), tr_later("Always counts, unless you take a zero.")),
}
TWISTS = {
    "none": (tr_later("The goal"), tr_later("Reach the target before the rounds run out.")),
    "early_night": (tr_later("Early Night"), tr_later("One round fewer.")),
    "toffee": (tr_later("Toffee"), tr_later("The left die sticks after the first throw.")),
    "no_hurry": (
        tr_later("No Hurry"),
        tr_later("Each throw you have left takes 2 from the mult, down to 1."),
    ),
    "small_paws": (tr_later("Small Paws"), tr_later("You can keep three dice at most.")),
    "rush_hour": (
        tr_later("Rush Hour"),
        tr_later("One more round, up to 6, but one throw fewer in each."),
    ),
    "hands_off": (
        tr_later("Hands Off"),
        tr_later("One box is closed: the one with the highest level."),
    ),
    "fair_shares": (
        tr_later("Fair Shares"),
        tr_later("Each 1, 3 or 5 that counts takes 1 from the mult, down to 1."),
    ),
    "sour_ones": (tr_later("Sour Ones"), tr_later("Any 1 halves your score.")),
    "two_for_one": (
        tr_later("Two for One"),
        tr_later("Using a box also uses up the next one on the pad."),
    ),
    "sour_sixes": (tr_later("Sour Sixes"), tr_later("Any 6 halves your score.")),
    "borrowed": (tr_later("Borrowed"), tr_later("Mags borrows your newest charm for this table.")),
    "tarnish": (tr_later("Tarnish"), tr_later("Your special dice are plain at this table.")),
    "toll": (
        tr_later("Toll"),
        tr_later("A third throw, or a later one, costs a chip. No chip, no throw."),
    ),
    "low_ceiling": (
        tr_later("Low Ceiling"),
        tr_later("No round scores more than a third of the target."),
    ),
    "rent": (tr_later("Rent"), tr_later("Every box is one level lower, down to level 1.")),
    "encore": (tr_later("Encore"), tr_later("A score that does not top the one before is halved.")),
    "full_cast": (
        tr_later("Full Cast"),
        tr_later("Unless four or more dice count, you take a zero."),
    ),
    "yawn": (tr_later("Yawn"), tr_later("After three rounds, the target grows by a fifth.")),
    "lullaby": (
        tr_later("Lullaby"),
        tr_later("Your oldest charm sleeps for the first three rounds."),
    ),
    "no_thirds": (tr_later("No Thirds"), tr_later("Only two throws a round, whatever you hold.")),
    "closing_time": (
        tr_later("Closing Time"),
        tr_later("Only three rounds, whatever you hold. The target is a fifth lower."),
    ),
}
REMARKS = {
    "none": tr_later("No tricks at my table! I don't know any."),
    "early_night": tr_later("I turn in at eight, dear. Do get on."),
    "toffee": tr_later("Oh dear. I did wonder where that toffee went."),
    "no_hurry": tr_later("Finish your throws, dear. Waste not."),
    "small_paws": tr_later("Three's all that fit in that little paw."),
    "rush_hour": tr_later("Move along. I've a deck to swab."),
    "hands_off": tr_later("Not that one. The paint's wet."),
    "fair_shares": tr_later("The odd ones are mine, darling. It's only fair."),
    "sour_ones": tr_later("There's only room for one number one, darling."),
    "two_for_one": tr_later("Two for one, darling. Such a bargain. For me."),
    "sour_sixes": tr_later("Six for gold! And I do love gold."),
    "borrowed": tr_later("Anything new? I'm only borrowing it!"),
    "tarnish": tr_later("Nothing shines here but me!"),
    "toll": tr_later("Felt wears out, you know. Somebody must pay."),
    "low_ceiling": tr_later("Mind your head. I built it to my size."),
    "rent": tr_later("The top floors are let. To me."),
    "encore": tr_later("Again. And better, this time."),
    "full_cast": tr_later("I do not watch small productions."),
    "yawn": tr_later("Three acts. After that I grow hard to please."),
    "lullaby": tr_later("Hush. Your oldest friend needs its rest."),
    "no_thirds": tr_later("A good student needs no third attempt."),
    "closing_time": tr_later("Three questions. You may begin."),
}
"""What its host says of each twist."""
