"""Whom the game owes."""

from game.text.language import later

CREDITS = (
    later("Hi Roller, 1992, is by Donald Campbell of DC Soft."),
    later("Our Yam's follows Pujol Yam's."),
    later("This is an unofficial remake with new art and music, made with Pyxel."),
)
