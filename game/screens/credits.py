"""Whom the game owes."""

CREDITS = (
    "Hi Roller is by Donald Campbell (DC Soft, 1992).",
    "Three-column Yam's follows Pujol Yam's.",
    "This is an unofficial remake with new art and music, made with Pyxel.",
)
