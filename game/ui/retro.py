"""Pyxel's Retro filter bends the picture like an old television, but not the pointer."""

from math import floor

from game.ui.geometry import Point

# The figures of `warpScreen` in Pyxel's shader retro.frag
ZOOM, BEND_X, BEND_Y, SHRINK = 1.1, 5, 4, 0.92


def shown_at(point: Point, width: int, height: int) -> Point:
    """The pixel of the picture that the filter shows at this place of the window."""
    x = ZOOM * ((2 * point[0] + 1) / width - 1)
    y = ZOOM * ((2 * point[1] + 1) / height - 1)
    x *= 1 + (y / BEND_X) ** 2
    y *= 1 + (x / BEND_Y) ** 2
    return floor((SHRINK * x + 1) * width / 2), floor((SHRINK * y + 1) * height / 2)
