"""This module holds the words of the Tour: its charms, twists and hosts."""

from typing import NamedTuple

from game.rules.tour.charms import Held
from game.rules.tour.twists import Twist
from game.text.language import tr, tr_count, tr_later
from game.ui.art.atlas import Sprite


class Words(NamedTuple):
    name: str
    line: str


class Host(NamedTuple):
    name: str
    face: Sprite
    greeting: str
    gloat: str
    concession: str


CHARM_WORDS = {
    "ladder": Words(tr_later("Ladder"), tr_later("Three faces in order, such as 2 3 4: +5 stars.")),
    "carousel": Words(tr_later("Carousel"), tr_later("1 follows 6. Straights get +30 points.")),
    "rainbow": Words(tr_later("Rainbow"), tr_later("Five different faces: stars ×3.")),
    "boots": Words(
        tr_later("Hiking Boots"),
        tr_later("Stars +{worth}. Grows by 1 each time you score a straight."),
    ),
    "peas": Words(tr_later("Two Peas"), tr_later("+3 stars for each pair.")),
    "shamrock": Words(tr_later("Shamrock"), tr_later("Three or more dice alike: stars ×2.")),
    "beehive": Words(
        tr_later("Beehive"),
        tr_later("+{worth} points. Grows by 10 each time you score four alike."),
    ),
    "odd_sock": Words(tr_later("Odd Sock"), tr_later("Only 1s, 3s and 5s: stars ×3.")),
    "top_hat": Words(
        tr_later("Top Hat"), tr_later("ONE to SIX: +3 stars for each die that counts.")
    ),
    "magnifier": Words(
        tr_later("Magnifier"), tr_later("ONE to SIX: +12 points for each die that counts.")
    ),
    "sunflower": Words(
        tr_later("Sunflower"),
        tr_later("+{worth} points. Grows by 4 each time you score ONE to SIX."),
    ),
    "boomerang": Words(
        tr_later("Boomerang"), tr_later("ONE to SIX get +2 stars and can be used again.")
    ),
    "early_bird": Words(
        tr_later("Early Bird"), tr_later("+4 stars for each throw you did not use.")
    ),
    "tip_jar": Words(
        tr_later("Tip Jar"), tr_later("+10 points and a chip for each throw you did not use.")
    ),
    "gold_tooth": Words(
        tr_later("Gold Tooth"), tr_later("While you have 8 chips or more: stars ×2.")
    ),
    "plane": Words(
        tr_later("Paper Plane"),
        tr_later("Stars +{worth}. Grows by 1 each time you score a first throw."),
    ),
    "ladybird": Words(tr_later("Ladybird"), tr_later("+8 points for each 1 and each 2.")),
    "crown": Words(tr_later("Crown"), tr_later("+3 stars for each 6.")),
    "bullseye": Words(tr_later("Bullseye"), tr_later("Dice that add up to exactly 21: stars ×4.")),
    "cactus": Words(
        tr_later("Cactus"), tr_later("+{worth} stars. Grows by 2 each time you take a zero.")
    ),
    "spatula": Words(tr_later("Spatula"), tr_later("Once a round, turn a die upside down.")),
    "elbow": Words(
        tr_later("Elbow"), tr_later("Once a round, add one pip to a die. A 6 becomes a 1.")
    ),
    "hairpin": Words(
        tr_later("Hairpin"), tr_later("Once a round, unlock the dice and get one more throw.")
    ),
    "stamp": Words(
        tr_later("Rubber Stamp"), tr_later("Once a table, score a used box again with stars ×2.")
    ),
}
TWIST_WORDS = {
    "none": Words(
        tr_later("The goal"), tr_later("Reach the target in five rounds. Each box works once.")
    ),
    "early_night": Words(tr_later("Early Night"), tr_later("Only four rounds.")),
    "rush_hour": Words(tr_later("Rush Hour"), tr_later("Six rounds, but only two throws in each.")),
    "toffee": Words(tr_later("Toffee"), tr_later("The left die sticks after the first throw.")),
    "small_paws": Words(tr_later("Small Paws"), tr_later("You can keep three dice at most.")),
    "toll": Words(tr_later("Toll"), tr_later("The third throw of a round costs a chip.")),
    "sour_sixes": Words(tr_later("Sour Sixes"), tr_later("Any 6 halves your score.")),
    "sour_ones": Words(tr_later("Sour Ones"), tr_later("Any 1 halves your score.")),
    "fair_shares": Words(tr_later("Fair Shares"), tr_later("Dice with an odd total score half.")),
    "low_ceiling": Words(
        tr_later("Low Ceiling"), tr_later("No round scores more than half the target.")
    ),
    "lullaby": Words(
        tr_later("Lullaby"), tr_later("Your oldest charm sleeps for the first three rounds.")
    ),
    "no_thirds": Words(tr_later("No Thirds"), tr_later("Only two throws a round.")),
    "closing_time": Words(tr_later("Closing Time"), tr_later("Only three rounds.")),
}
HOSTS = (
    Host(
        "PIP",
        Sprite.HOST_PIP,
        tr_later("My very own table! Sit, sit!"),
        tr_later("Ooh, am I winning? Is this winning?"),
        tr_later("You did it! Olive is next. Bring a biscuit."),
    ),
    Host(
        "OLIVE",
        Sprite.HOST_OLIVE,
        tr_later("No hurry, dear. The tea is still steeping."),
        tr_later("Slow and steady, dear. More tea?"),
        tr_later("Goodness. And my cup is still warm."),
    ),
    Host(
        "BRUNO",
        Sprite.HOST_BRUNO,
        tr_later("Wipe your feet. I just swabbed that deck."),
        tr_later("Hah. Mop's over there."),
        tr_later("Hmph. Soap in my eye. Go on up."),
    ),
    Host(
        "RUBY",
        Sprite.HOST_RUBY,
        tr_later("I saved you the lucky chair, darling. Trust me."),
        tr_later("Oh dear. Was it the other chair?"),
        tr_later("I let you win, darling. Tell everyone."),
    ),
    Host(
        "MAGS",
        Sprite.HOST_MAGS,
        tr_later("Shiny! What shiny charms! May I hold one?"),
        tr_later("One for sorrow! And the rest for me."),
        tr_later("Keep them, then. They weren't that shiny."),
    ),
    Host(
        "GUS",
        Sprite.HOST_GUS,
        tr_later("My boat, my table, my dice. Did I say my boat?"),
        tr_later("That is why it's my boat."),
        tr_later("Outrageous! On my own boat!"),
    ),
    Host(
        "VERA",
        Sprite.HOST_VERA,
        tr_later("No autographs. Astonish me, if you must."),
        tr_later("Wake me when you start."),
        tr_later("Well. You may sign my programme."),
    ),
    Host(
        "DUKE",
        Sprite.HOST_DUKE,
        tr_later("I have followed your climb. Now, the examination."),
        tr_later("Just as my tables foretold."),
        tr_later("Remarkable. I shall have to rewrite my tables."),
    ),
)


def of_charm(held: Held) -> Words:
    """A growing charm tells its present worth."""
    name, line = CHARM_WORDS[held.charm.id]
    return Words(tr(name), tr(line, worth=held.worth))


def of_twist(twist: Twist) -> Words:
    return Words(*map(tr, TWIST_WORDS[twist.id]))


def table_heading(number: int) -> str:
    return tr("Table {number} of 8: {host}", number=number + 1, host=HOSTS[number].name)


def chips(count: int) -> str:
    return tr_count("{count} chip", "{count} chips", count)
