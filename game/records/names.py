"""Players' names. One from an edited file may be of any length, and hold anything."""

import re
import unicodedata
from functools import lru_cache

MAX_NAME = 10
"""The most letters that can be typed."""


UNNAMED = "PLAYER"
"""A player has this name until they choose one."""
UNNAMED_FRIEND = "FRIEND"
"""The name shown for the sender of a code who has not chosen one."""


def printable(text: str) -> str:
    """The text on one line, with nothing in it that a terminal would obey."""
    return "".join(map(_printable_letter, unicodedata.normalize("NFC", text)))


def _printable_letter(letter: str) -> str:
    if letter.isprintable():
        return letter
    return " " if letter.isspace() else "?"


def is_stock(name: str) -> bool:
    """Whether the game gave this name, as it does to a guest in the second chair: P2."""
    return name in (UNNAMED, UNNAMED_FRIEND) or re.fullmatch(r"P\d", name) is not None


@lru_cache(256)
def folded(name: str) -> str:
    """Ann and ANN are the same name."""
    return unicodedata.normalize("NFKC", name).strip().casefold()
