"""This module lays out and paints the riverboat at night."""

from functools import cache
from random import Random
from typing import NamedTuple

from game.ui.drawing import Canvas, Rect, furniture, palette

BAND, WHEEL_FRAMES = 11, 20


class Layout(NamedTuple):
    decks: list[Rect]
    cabins: list[Rect]
    purse: Rect
    menu: Rect
    water: Rect
    line: Rect
    back: Rect
    play: Rect


@cache
def lay_out(screen: Rect) -> Layout:
    """The way up turns round at the end of each deck."""
    counts, across = ((3, 2, 2, 1), 64) if screen.is_tall else ((4, 3, 1), 68)
    boat, water = screen.cut_y(-76 if screen.is_tall else -34)
    rows = boat.trimmed(top=34 if screen.is_tall else 1).grid(1, len(counts))[::-1]
    decks = [row.centred(across * count, row.h) for row, count in zip(rows, counts, strict=True)]
    decks = [deck.moved(x=0 if screen.is_tall else 14) for deck in decks]
    cabins = [
        cabin
        for level, (deck, count) in enumerate(zip(decks, counts, strict=True))
        for cabin in deck.grid(count)[:: -1 if level % 2 else 1]
    ]
    if screen.is_tall:
        line, foot = water.inset(3, 3).cut_y(36, gap=2)
        back, play = foot.cut_x(30, gap=4)
    else:
        back, line, play = water.trimmed(3, 3, 3, 1).share([20, 204, 84], gap=3)
    top = screen.inset(2, 2).cut_y(28)[0]
    return Layout(
        decks, cabins, top.cut_x(70)[0], top.cut_x(-50)[1].cut_y(20)[0], water, line, back, play
    )


def draw_arrow(canvas: Canvas, cabin: Rect, following: Rect, is_passed: bool) -> None:
    is_up, way = following.y < cabin.y, 1 if following.x > cabin.x else -1
    place = cabin.centred(13, 13).moved(
        *((0, -cabin.h // 2) if is_up else (way * cabin.w // 2, -12))
    )
    if is_up:
        place = place.moved(27 if cabin.centre[0] > canvas.box.centre[0] else -27, 8)
    canvas.ellipse(place, palette.GOLD if is_passed else palette.INK)
    canvas.text(
        "↑" if is_up else "→" if way > 0 else "←",
        place,
        palette.INK if is_passed else palette.WHITE,
    )


def paint_night(canvas: Canvas, water: Rect) -> None:
    random, screen = Random(0), canvas.box
    canvas.rect(screen, palette.INK)
    furniture.glow(canvas, water.inset(-80, -70), palette.NAVY, 4, 14)
    for _ in range(50):
        canvas.rect(
            Rect(random.randrange(screen.w), random.randrange(water.y), 1, 1), palette.SILVER
        )
    canvas.rect(water, palette.NAVY)
    for _ in range(water.h):
        wave = Rect(
            random.randrange(screen.w),
            random.randrange(water.y, water.bottom),
            random.randrange(4, 14),
            1,
        )
        canvas.rect(wave, palette.BLUE)


def paint_boat(canvas: Canvas) -> None:
    at = lay_out(canvas.box)
    paint_night(canvas, at.water)
    top = at.decks[-1]
    canvas.ellipse(Rect(14 if canvas.box.is_tall else 84, top.y + 8, 22, 22), palette.PAPER)
    for step, x in enumerate((top.right + 10, top.right + 26)):
        funnel = Rect(x, top.y + 22 - 2 * step, 10, top.h - 22 + 2 * step)
        canvas.rect(funnel, palette.RED)
        canvas.rect(funnel.cut_x(-3)[1], palette.WINE)
        canvas.rect(funnel.cut_y(3)[0].inset(-1), palette.GOLD)
        canvas.rect(funnel.cut_y(2)[0].moved(y=14), palette.GOLD)
        furniture.glow(
            canvas, funnel.cut_y(12)[0].inset(-8).moved(-6, -14), palette.SLATE, 2, 3, peak=0.4
        )
    for deck in at.decks:
        wall, band = deck.inset(-3).cut_y(-BAND)
        canvas.rect(wall, palette.SLATE)
        for y in range(wall.y, wall.bottom, 3):
            canvas.rect(wall._replace(y=y, h=1), palette.BLUE)
        canvas.outline(wall, palette.INK)
        band = band.inset(-12)
        for x in range(band.x + 2, band.right, 4):
            canvas.rect(Rect(x, band.y - 8, 1, 8), palette.WHITE)
        canvas.rect(band._replace(y=band.y - 8, h=1), palette.WHITE)
        canvas.rect(band, palette.WINE)
        canvas.rect(band.cut_y(1)[0], palette.RED)
