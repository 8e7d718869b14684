"""The dice cup, which is lifted, shaken and tipped out at each throw."""

from itertools import pairwise

from game.ui.art import palette
from game.ui.art.atlas import Sprite
from game.ui.canvas import Canvas
from game.ui.felt.scatter import DiceLayout
from game.ui.felt.tour_props import CUPS, HOUSE
from game.ui.geometry import Point, Rect
from game.ui.motion import towards

POURS = 12
"""The frame of a throw at which the first die leaves the cup."""
PATH = (
    # The frame, how far it is from its stand to where it pours, and its tilt in degrees
    (0, 0.0, 0),
    (2, 0.7, -20),
    (4, 1.1, 18),
    (6, 0.7, -22),
    (8, 1.1, 20),
    (10, 0.8, -14),
    (13, 1.0, 90),
    (21, 1.0, 110),
    (24, 1.0, 90),
    (32, 0.0, 0),
)


def mouth(layout: DiceLayout) -> Point:
    return _pouring(layout).moved(12).centre


def draw_cup(canvas: Canvas, layout: DiceLayout, frame: int, cup: str) -> None:
    pouring = _pouring(layout)
    box = layout.cup or pouring._replace(x=-pouring.w - 8)
    tilt = 0.0
    for (start, start_way, start_tilt), (end, end_way, end_tilt) in pairwise(PATH):
        if start < frame <= end:
            progress = (frame - start) / (end - start)
            box = towards(box, pouring, start_way + (end_way - start_way) * progress)
            tilt = start_tilt + (end_tilt - start_tilt) * progress
    if cup == HOUSE:
        # Its shadow is painted for felt, and does not tip with it.
        casts_shadow = layout.field is not None and not tilt
        picture = canvas.cut_out(Sprite.CUP, palette.CLEAR if casts_shadow else palette.DEEP_FELT)
    else:
        picture = canvas.cut_out(Sprite.TOUR_CUP, palette.CLEAR, CUPS.index(cup))
    x, y, w, h = box.centred(Sprite.CUP.w, Sprite.CUP.h)
    canvas.image.blt(x, y, picture, 0, 0, w, h, palette.CLEAR, rotate=tilt)


def _pouring(layout: DiceLayout) -> Rect:
    floor = layout.field or layout.slots[0].moved(y=-20)
    w, h = Sprite.CUP.w, Sprite.CUP.h
    return Rect(max(floor.x - w, 0), floor.centre[1] - h // 2 - 4, w, h)
