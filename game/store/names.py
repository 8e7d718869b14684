"""Players' names. One from an edited file may be of any length and hold anything."""

MAX_NAME = 10
"""The most letters that can be typed."""


def printable(text: str) -> str:
    """The text on one line, with nothing in it that a terminal would obey."""
    return "".join(
        letter if letter.isprintable() else " " if letter.isspace() else "?" for letter in text
    )
