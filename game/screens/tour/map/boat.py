"""Paints the riverboat at night, and draws what moves on it."""

from random import Random

from game.screens.tour.map.layout import BAND, lay_out_boat
from game.ui.drawing import Canvas, Rect, Sprite, furniture, palette

PUFFS, STARS, LIT_WINDOWS = 3, 50, 5


def paint_ahead(canvas: Canvas) -> None:
    """Spares the map's first frame the painting. The caller draws over all of it."""
    canvas.backdrop(_paint_boat)


def draw_boat(canvas: Canvas, beat: int) -> None:
    """With each beat the wheel turns, the smoke drifts and the wash moves on."""
    at = lay_out_boat(canvas.box)
    canvas.backdrop(_paint_boat)
    for funnel in at.funnels:
        _draw_smoke(canvas, funnel, beat)
    for x in range(-2 * (beat % 4), canvas.box.w, 8):
        canvas.rect(Rect(x, at.water.y + x // 8 % 2, 4, 1), palette.SILVER)
    if not canvas.box.is_tall:
        canvas.icon(Sprite.WHEEL, Rect(23, at.water.y - 20, 0, 0), beat % 2)


def _draw_smoke(canvas: Canvas, funnel: Rect, beat: int) -> None:
    for puff in range(PUFFS):
        age = 2 * puff + beat % 2
        smoke = Rect(funnel.x + 3 - 4 * age, funnel.y - 8 - 2 * age, 0, 0).centred(8 + 2 * age, 7)
        furniture.glow(canvas, smoke, palette.SLATE, 2, 2, peak=0.8 - age / 9)


def paint_night(canvas: Canvas, water: Rect) -> None:
    """Hundreds of specks cost a browser a frame, so they go straight onto the image."""
    random, screen = Random(0).random, canvas.box
    image, shapes = canvas.image, canvas.swatches.shapes
    canvas.rect(screen, palette.INK)
    image.clip(*screen.cut_y(water.y)[0])
    furniture.glow(canvas, water.inset(-200, -water.y), palette.NAVY, 4, 16)
    furniture.glow(canvas, water.inset(-200, -water.y // 2), palette.BLUE, 3, 16, peak=0.5)
    image.clip()
    for _ in range(STARS):
        image.pset(random() * screen.w, random() * water.y, shapes[palette.SILVER])
    for x in range(0, screen.w, 14):
        roof = water.y - 24 - int(random() * 42)
        image.rect(x, roof, 15, 66, shapes[palette.INK])
        image.rect(x + 4, roof - 3, 7, 3, shapes[palette.INK])
        for _ in range(LIT_WINDOWS):
            column, floor = int(random() * 3), int(random() * 10)
            image.rect(x + 3 + 3 * column, roof + 5 + 6 * floor, 1, 2, shapes[palette.AMBER])
    canvas.rect(water, palette.NAVY)
    for _ in range(water.h):
        y = water.y + int(random() * water.h)
        image.rect(random() * screen.w, y, 4 + random() * 10, 1, shapes[palette.BLUE])


def _paint_boat(canvas: Canvas) -> None:
    at = lay_out_boat(canvas.box)
    paint_night(canvas, at.water)
    _paint_moon(canvas, at.moon)
    for funnel in at.funnels:
        _paint_funnel(canvas, funnel)
    *decks, wheelhouse = at.decks
    for deck in decks:
        _paint_deck(canvas, deck, overhang=10)
    if canvas.box.is_tall:
        _paint_keel(canvas, decks[0].cut_y(-BAND)[1])
    else:
        canvas.rect(decks[-1].inset(-6).cut_y(2)[0].moved(y=-1), palette.RED)
        _paint_bunting(canvas, wheelhouse._replace(y=wheelhouse.bottom, h=14))
        _paint_bow(canvas, decks[0].cut_y(-BAND)[1])
    _paint_deck(canvas, wheelhouse.inset(3), overhang=7)
    _paint_roof(canvas, wheelhouse.cut_y(4)[0].moved(y=-4))


def _paint_moon(canvas: Canvas, box: Rect) -> None:
    furniture.glow(canvas, box.inset(-7, -7), palette.SLATE, 2, 3, peak=0.3)
    canvas.ellipse(box, palette.PAPER)
    for x, y, size in ((3, 4, 3), (9, 7, 4), (4, 10, 2)):
        canvas.ellipse(Rect(box.x + x, box.y + y, size, size), palette.SILVER)


def _paint_funnel(canvas: Canvas, box: Rect) -> None:
    canvas.rect(box.inset(-1), palette.INK)
    canvas.rect(box, palette.RED)
    canvas.rect(box.cut_x(-3)[1], palette.WINE)
    canvas.rect(box.cut_y(2)[0].moved(y=7), palette.GOLD)
    canvas.rect(box.cut_y(2)[0].inset(-1), palette.GOLD)
    for x in (box.x - 1, box.centre[0] - 1, box.right - 1):
        canvas.rect(Rect(x, box.y - 3, 2, 3), palette.GOLD)


def _paint_deck(canvas: Canvas, deck: Rect, overhang: int) -> None:
    wall, band = deck.cut_y(-BAND)
    canvas.rect(wall, palette.SLATE)
    for y in range(wall.y + 3, wall.bottom, 4):
        canvas.rect(wall._replace(y=y, h=1), palette.BLUE)
    canvas.rect(wall.cut_y(2)[0], palette.NAVY)
    canvas.rect(wall.cut_x(-4)[1], palette.BLUE)
    canvas.outline(wall, palette.INK)
    band = band.inset(-overhang)
    silver = canvas.swatches.shapes[palette.SILVER]
    for x in range(band.x + 1, band.right, 3):
        canvas.image.rect(x, band.y - 8, 1, 8, silver)
    canvas.rect(band._replace(y=band.y - 8, h=1), palette.WHITE)
    canvas.rect(band, palette.WINE)
    canvas.rect(band.cut_y(1)[0], palette.RED)


def _paint_roof(canvas: Canvas, box: Rect) -> None:
    for row in range(box.h):
        eaves = Rect(box.x, box.y + row, box.w, 1).inset(2 - 2 * row)
        canvas.rect(eaves, palette.WINE if row == box.h - 1 else palette.RED)


def _paint_bunting(canvas: Canvas, box: Rect) -> None:
    canvas.rect(box, palette.NAVY)
    canvas.image.clip(*box)
    for fan in box.inset(-1).moved(y=-box.h // 2 - 1).grid(5):
        for depth, colour in enumerate((palette.RED, palette.WHITE, palette.BLUE)):
            canvas.ellipse(fan.inset(2 * depth, 2 * depth - 4), colour)
    canvas.image.clip()


def _paint_keel(canvas: Canvas, hull: Rect) -> None:
    """Both ends of the hull slope down into foam."""
    for x, inwards in ((0, 1), (canvas.box.right - 1, -1)):
        foot = hull.bottom - 1
        canvas.triangle((x, hull.y + 2), (x, foot), (x + 8 * inwards, foot), palette.NAVY)
        for along, size in ((0, 6), (5, 4), (9, 3)):
            foam = Rect(x + along * inwards, hull.bottom + 1, 0, 0)
            canvas.ellipse(foam.centred(size + 1, size), palette.WHITE)


def _paint_bow(canvas: Canvas, hull: Rect) -> None:
    x, y = canvas.box.right, hull.y - 7
    canvas.triangle((hull.right - 6, hull.y), (x, y), (x, hull.y), palette.WINE)
    canvas.rect(hull._replace(x=hull.right, w=10), palette.WINE)
    canvas.line((hull.right - 6, hull.y), (x, y), palette.GOLD)
