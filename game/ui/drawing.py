"""The few names that nearly all drawing needs, for screens to import."""

from game.ui.art import palette
from game.ui.art.atlas import Sprite
from game.ui.canvas import CENTRE, LEFT, LINE, RIGHT, Canvas
from game.ui.felt import furniture
from game.ui.font import Font
from game.ui.geometry import Point, Rect

__all__ = [
    "CENTRE",
    "LEFT",
    "LINE",
    "RIGHT",
    "Canvas",
    "Font",
    "Point",
    "Rect",
    "Sprite",
    "furniture",
    "palette",
]
