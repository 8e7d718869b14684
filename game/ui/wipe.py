"""The old screen, swept away to the right behind a slanting gold edge."""

import pyxel

from game.ui.art import palette
from game.ui.canvas import Canvas
from game.ui.geometry import Rect
from game.ui.motion import between

FRAMES = 12
BAND, SLANT = 8, 3


class Wipe:
    def __init__(self, picture: pyxel.Image) -> None:
        self._picture = picture
        self._frame = 0

    def advance(self, frames: int) -> bool:
        """Moves on, and returns whether any of the old screen is left."""
        self._frame += frames
        return self._frame < FRAMES

    def draw(self, canvas: Canvas) -> None:
        _, _, w, h = canvas.box
        edge = between(0, w + SLANT * h // BAND, self._frame / FRAMES)
        for band, y in enumerate(range(0, h, BAND)):
            x = edge - SLANT * band
            canvas.image.blt(max(x, 0), y, self._picture, max(x, 0), y, w, BAND)
            canvas.rect(Rect(x - 5, y, 5, BAND), palette.INK)
            canvas.rect(Rect(x - 4, y, 3, BAND), palette.GOLD)
