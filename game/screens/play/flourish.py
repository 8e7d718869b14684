"""A big score's way onto the pad: the dice fly to the box, and the figure is stamped on it."""

from collections.abc import Sequence
from math import pi, sin

from game.ui.art import palette
from game.ui.art.atlas import Sprite
from game.ui.canvas import Canvas
from game.ui.geometry import Rect
from game.ui.motion import between, towards

BIG_FROM = 20
STAMP_FRAMES = 12


def flight_frames(points: int) -> int:
    return 8 + points // 3


def draw_flight(
    canvas: Canvas, dice: Sequence[tuple[int, Rect]], box: Rect, progress: float
) -> None:
    """Each face leaves its die a little after the one before."""
    for number, (face, die) in enumerate(dice):
        way = progress * 1.6 - 0.15 * number
        if 0 <= way < 1:
            x, y = (between(a, b, way) for a, b in zip(die.centre, box.centre, strict=True))
            place = Rect(x, y - round(24 * sin(way * pi)), 0, 0)
            canvas.icon(Sprite.SMALL_DIE if way < 0.8 else Sprite.TINY_DIE, place, face - 1)


def draw_stamp(canvas: Canvas, points: int, box: Rect, progress: float) -> None:
    """The higher the score, the greater the height that it comes down from."""
    falling = max(1 - 1.5 * progress, 0)
    place = towards(canvas.box.centred(box.w, box.h), box, 1 - falling * 0.6)
    canvas.stamp(str(points), place, palette.GOLD, 1 + falling * points / 14)
