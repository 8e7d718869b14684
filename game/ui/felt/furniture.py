"""The casino table: felt, wooden rails, plaques and paper."""

from math import cos, sin, tau

from game.ui.art import palette, swatches
from game.ui.art.atlas import Sprite
from game.ui.canvas import Canvas
from game.ui.font import Font
from game.ui.geometry import Point, Rect

RAYS = 28
RIM = (-1, 9, palette.INK), (0, 7, palette.DARK_WOOD), (0, 5, palette.WOOD), (0, 1, palette.AMBER)
"""The bands of a table's rim, each with its top and its height."""


def glow(canvas: Canvas, box: Rect, colour: int, steps: int, step: int, peak: float = 1) -> None:
    """Draws an ellipse that thickens from its rim inwards, in an ordered dither."""
    for ring in range(steps):
        canvas.image.dither(peak * (ring + 1) / steps)
        canvas.ellipse(box.inset(ring * step, ring * step * box.h // box.w), colour)
    canvas.image.dither(1)


def sunburst(canvas: Canvas, centre: Point) -> None:
    """Paints the wall with rays of light that spread from a point."""
    if cloth := canvas.swatches.cloths[swatches.WALL]:
        canvas.cover_in(cloth, canvas.box)
        return
    x, y = centre
    canvas.rect(canvas.box, palette.NAVY)
    glow(canvas, Rect(x, y, 0, 0).centred(300, 220), palette.BLUE, 4, 18, peak=0.5)
    for ray in range(RAYS):
        angles = ((ray + edge) * tau / RAYS for edge in (0.25, 0.75))
        a, b = ((x + round(400 * cos(angle)), y - round(400 * sin(angle))) for angle in angles)
        canvas.triangle(centre, a, b, palette.NAVY)


def felt(canvas: Canvas, box: Rect) -> None:
    if cloth := canvas.swatches.cloths[swatches.FELT]:
        canvas.cover_in(cloth, box)
        return
    canvas.image.clip(*box)
    canvas.rect(box, palette.DEEP_FELT)
    glow(canvas, box.inset(-box.w // 5, -box.h // 5), palette.FELT, 4, box.w // 32)
    canvas.image.clip()


def betting_circle(canvas: Canvas, box: Rect) -> None:
    """Draws a pool of lamplight inside a double line, printed on the felt."""
    if canvas.swatches.cloths[swatches.FELT]:
        return
    glow(canvas, box.inset(8, 5), palette.LIGHT_FELT, 3, box.w // 12, peak=0.19)
    for ring in (box, box.inset(3, 3)):
        canvas.ring(ring, palette.LIGHT_FELT)


def rail(canvas: Canvas, box: Rect) -> None:
    canvas.tile(Sprite.WOOD, box)
    trim = canvas.swatches.trim
    for y, colour in (
        (box.y - 1, palette.INK),
        (box.y, palette.AMBER if trim is None else trim),
        (box.bottom - 1, palette.DARK_WOOD if trim is None else trim),
        (box.bottom, palette.INK),
    ):
        canvas.rect(Rect(box.x, y, box.w, 1), colour)


def felt_between_rails(canvas: Canvas, box: Rect) -> None:
    felt(canvas, box)
    if box.y:
        rail(canvas, canvas.box.cut_y(box.y)[0])
    rail(canvas, canvas.box.cut_y(box.bottom)[1])


def rim_drop(wall: Rect, x: int, sag: int) -> int:
    return round(sag * (2 * x / wall.w - 1) ** 2)


def wall_behind_table(canvas: Canvas, wall: Rect, sag: int) -> None:
    """Papers the wall over felt. The table's rim starts at its foot and curves down each side."""
    table = canvas.copy()
    canvas.tile(Sprite.WALLPAPER, wall.trimmed(bottom=-sag))
    for x in range(0, wall.w, 4):
        y = wall.bottom + rim_drop(wall, x + 2, sag)
        canvas.image.blt(x, y, table, x, y, 4, sag)
        for top, h, colour in RIM:
            canvas.rect(Rect(x, y + top, 4, h), colour)


def arch(canvas: Canvas, box: Rect, colour: int, rise: int) -> None:
    canvas.ellipse(box.cut_y(2 * rise)[0], colour)
    canvas.rect(box.trimmed(top=rise), colour)


def paper(canvas: Canvas, box: Rect, spiral: bool = False) -> None:
    canvas.rect(box.moved(2, 2).inset(1, 1), palette.INK)
    canvas.panel(Sprite.PAPER, box)
    if spiral:
        rings = (box.w - 8) // Sprite.SPIRAL.w * Sprite.SPIRAL.w
        canvas.tile(Sprite.SPIRAL, Rect(box.centre[0] - rings // 2, box.y - 3, rings, 16))


def card(canvas: Canvas, box: Rect, is_lit: bool = False) -> None:
    face, edge = (palette.GOLD, palette.AMBER) if is_lit else (palette.PAPER, palette.SILVER)
    with canvas.recoloured({palette.WHITE: face, palette.SILVER: edge}):
        canvas.panel(Sprite.BUBBLE, box)


def plaque(canvas: Canvas, box: Rect, label: str, value: str) -> None:
    canvas.panel(Sprite.PLAQUE, box)
    words, figure = box.inset(4).cut_x(-canvas.lettering.width(value, Font.BOLD), gap=2)
    canvas.name(label, words, palette.SILVER)
    canvas.text(value, figure, palette.GOLD, Font.BOLD)


def meter(canvas: Canvas, box: Rect, share: float) -> None:
    canvas.panel(Sprite.METER, box)
    if filled := round(box.w * min(share, 1)):
        canvas.image.clip(box.x, box.y, filled, box.h)
        canvas.panel(Sprite.METER, box, 1)
        canvas.image.clip()


def rule(canvas: Canvas, box: Rect) -> None:
    """Draws a faint line along the foot of a row on paper."""
    canvas.rect(Rect(box.x, box.bottom - 1, box.w, 1), palette.SILVER)
