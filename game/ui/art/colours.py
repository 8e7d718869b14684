"""Judges colours, so that a skin's palette may be anything."""

from collections.abc import Sequence
from functools import cache
from math import dist

from game.ui.art import palette

READABLE = 4.5
"""The contrast that the web's accessibility guidelines ask of text."""


def channels(colour: int) -> bytes:
    return colour.to_bytes(3, "big")


@cache
def luminance(colour: int) -> float:
    parts = (part / 255 for part in channels(colour))
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(one: int, other: int) -> float:
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def shaded(colours: Sequence[int], light: float) -> bytes:
    """A lookup for `bytes.translate` that shows each colour in this much light."""
    opaque = [each for each in palette.COLOURS if each != palette.CLEAR]

    def in_shade(index: int) -> int:
        wanted = [part * light for part in channels(colours[index])]
        return min((index, *opaque), key=lambda each: dist(channels(colours[each]), wanted))

    lookup = [index if index == palette.CLEAR else in_shade(index) for index in palette.COLOURS]
    return bytes(lookup).ljust(256, b"\0")
