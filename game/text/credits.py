"""The people whom the game owes."""

from game.text.language import tr_later

CREDITS = (
    tr_later("Hi Roller, 1992, is by Donald Campbell of DC Soft."),
    tr_later("Our Yam's follows Pujol Yam's."),
    tr_later("This is an unofficial remake with new art and music, made with Pyxel."),
)
