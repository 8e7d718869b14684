"""This module holds players' names. One from an edited file may be of any length and hold
anything."""

import re
import unicodedata
from functools import lru_cache

MAX_NAME = 10
"""These are the most letters that can be typed."""


UNNAMED = "PLAYER"
"""A player has this name until they choose one."""
UNNAMED_FRIEND = "FRIEND"
"""This stands for the sender of a code who has not chosen a name."""


def printable(text: str) -> str:
    """Returns the text on one line, with nothing in it that a terminal would obey."""
    return "".join(
        letter if letter.isprintable() else " " if letter.isspace() else "?"
        for letter in unicodedata.normalize("NFC", text)
    )


def is_stock(name: str) -> bool:
    """Says whether the game gave this name, as it does to a guest in the second chair: P2."""
    return name in (UNNAMED, UNNAMED_FRIEND) or re.fullmatch(r"P\d", name) is not None


@lru_cache(256)
def folded(name: str) -> str:
    """Ann and ANN are the same name."""
    return unicodedata.normalize("NFKC", name).strip().casefold()
