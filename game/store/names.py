"""Players' names. One from an edited file may be of any length and hold anything."""

import unicodedata
from functools import lru_cache

MAX_NAME = 10
"""The most letters that can be typed."""


NAMELESS = "FRIEND"
"""For the sender of a code who has not chosen a name."""


def printable(text: str) -> str:
    """The text on one line, with nothing in it that a terminal would obey."""
    return "".join(
        letter if letter.isprintable() else " " if letter.isspace() else "?"
        for letter in unicodedata.normalize("NFC", text)
    )


@lru_cache(256)
def player_key(name: str) -> str:
    """Ann and ANN are one player."""
    return unicodedata.normalize("NFKC", name).strip().casefold()
