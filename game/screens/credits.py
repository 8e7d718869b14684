"""Whom the game owes."""

CREDITS = (
    "Hi Roller, 1992, is by Donald Campbell of DC Soft.",
    "Our Yam's follows Pujol Yam's.",
    "This is an unofficial remake with new art and music, made with Pyxel.",
)
