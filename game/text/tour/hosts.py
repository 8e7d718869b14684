from typing import NamedTuple

from game.text.language import tr, tr_later
from game.ui.art.atlas import Sprite


class Host(NamedTuple):
    name: str
    face: Sprite
    greeting: str
    gloat: str
    concession: str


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


def leg_heading(leg: int) -> str:
    return tr("Table {number} of 8: {host}", number=leg + 1, host=HOSTS[leg].name)
