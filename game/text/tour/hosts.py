from typing import NamedTuple

from game.rules.tour_results import LEGS, host_of
from game.text.language import tr, tr_later
from game.ui.art.atlas import Sprite


class Host(NamedTuple):
    name: str
    face: Sprite
    greeting: str
    gloat: str
    concession: str
    on_a_raise: str


HOSTS = (
    Host(
        "PIP",
        Sprite.HOST_PIP,
        tr_later("My very own table! Sit, sit!"),
        tr_later("Ooh, am I winning? Is this winning?"),
        tr_later("You did it! Olive is next. Bring a biscuit."),
        tr_later("More? Is that allowed? Ooh, it is!"),
    ),
    Host(
        "OLIVE",
        Sprite.HOST_OLIVE,
        tr_later("No hurry, dear. The tea is still steeping."),
        tr_later("Slow and steady, dear. More tea?"),
        tr_later("Goodness. And my cup is still warm."),
        tr_later("A raise! I shall need the good cups."),
    ),
    Host(
        "BRUNO",
        Sprite.HOST_BRUNO,
        tr_later("Wipe your feet. I just swabbed that deck."),
        tr_later("Hah. Mop's over there."),
        tr_later("Hmph. Soap in my eye. Go on up."),
        tr_later("Big talk. I'll fetch the big mop."),
    ),
    Host(
        "RUBY",
        Sprite.HOST_RUBY,
        tr_later("I saved you the lucky chair, darling. Trust me."),
        tr_later("Oh dear. Was it the other chair?"),
        tr_later("I let you win, darling. Tell everyone."),
        tr_later("How bold, darling. I adore a long fall."),
    ),
    Host(
        "MAGS",
        Sprite.HOST_MAGS,
        tr_later("Shiny! What shiny charms! May I hold one?"),
        tr_later("One for sorrow! And the rest for me."),
        tr_later("Keep them, then. They weren't that shiny."),
        tr_later("Higher! Higher! Drop something shiny!"),
    ),
    Host(
        "GUS",
        Sprite.HOST_GUS,
        tr_later("My boat, my table, my dice. Did I say my boat?"),
        tr_later("That is why it's my boat."),
        tr_later("Outrageous! On my own boat!"),
        tr_later("You raise me? On my own boat?"),
    ),
    Host(
        "VERA",
        Sprite.HOST_VERA,
        tr_later("No autographs. Astonish me, if you must."),
        tr_later("Wake me when you start."),
        tr_later("Well. You may sign my programme."),
        tr_later("At last, a little drama."),
    ),
    Host(
        "DUKE",
        Sprite.HOST_DUKE,
        tr_later("I have followed your climb. Now, the examination."),
        tr_later("Just as my tables foretold."),
        tr_later("Remarkable. I shall have to rewrite my tables."),
        tr_later("The honours paper, then. Very well."),
    ),
)


def leg_heading(leg: int) -> str:
    host = HOSTS[host_of(leg)].name
    if leg >= LEGS:
        return tr("Table {number}: {host}", number=leg + 1, host=host)
    return tr("Table {number} of 8: {host}", number=leg + 1, host=host)
