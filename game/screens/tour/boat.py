"""Lays out and paints the riverboat at night."""

from functools import cache
from random import Random
from typing import NamedTuple

from game.ui.drawing import Canvas, Rect, furniture, palette

BAND, WINDOW, WHEEL_FRAMES = 11, 46, 20


class Layout(NamedTuple):
    decks: list[Rect]
    cabins: list[Rect]
    doors: list[Rect]
    """The ways into the cabins, where an arrow or the player's chip stands."""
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
    decks = [deck.moved(x=0 if screen.is_tall else 10) for deck in decks]
    cabins, doors = [], []
    for level, (deck, count) in enumerate(zip(decks, counts, strict=True)):
        leads_left = level % 2 == 1
        for cabin in reversed(deck.grid(count)) if leads_left else deck.grid(count):
            x = cabin.centre[0] + (across // 2 if leads_left else -across // 2)
            cabins.append(cabin)
            doors.append(Rect(min(max(x, 10), screen.w - 10), cabin.y + 22, 0, 0))
    if screen.is_tall:
        line, foot = water.inset(3, 3).cut_y(36, gap=2)
        back, play = foot.cut_x(30, gap=4)
    else:
        back, line, play = water.trimmed(3, 3, 3, 1).share([20, 204, 84], gap=3)
    top = screen.inset(2, 2).cut_y(28)[0]
    purse, menu = top.cut_x(70)[0], top.cut_x(-50)[1].cut_y(20)[0]
    return Layout(
        decks=decks,
        cabins=cabins,
        doors=doors,
        purse=purse,
        menu=menu,
        water=water,
        line=line,
        back=back,
        play=play,
    )


def draw_arrow(canvas: Canvas, door: Rect, before: Rect, is_passed: bool) -> None:
    if door.y < before.y:
        arrow = "↑"
    elif door.x > before.x:
        arrow = "→"
    else:
        arrow = "←"
    place = door.centred(13, 13)
    canvas.ellipse(place.inset(-1, -1), palette.INK if is_passed else palette.SILVER)
    canvas.ellipse(place, palette.GOLD if is_passed else palette.NAVY)
    with canvas.spoken_as():
        canvas.text(arrow, place, palette.INK if is_passed else palette.WHITE)


def paint_night(canvas: Canvas, water: Rect) -> None:
    random, screen = Random(0), canvas.box
    canvas.rect(screen, palette.INK)
    furniture.glow(canvas, water.inset(-200, -water.y), palette.NAVY, 4, 16)
    furniture.glow(canvas, water.inset(-200, -water.y // 2), palette.BLUE, 3, 16, peak=0.5)
    for _ in range(50):
        canvas.rect(
            Rect(random.randrange(screen.w), random.randrange(water.y), 1, 1), palette.SILVER
        )
    for x in range(0, screen.w, 14):
        _paint_house(canvas, Rect(x, water.y - random.randrange(24, 66), 15, 66), random)
    canvas.rect(water, palette.NAVY)
    for _ in range(water.h):
        wave = Rect(
            random.randrange(screen.w),
            random.randrange(water.y, water.bottom),
            random.randrange(4, 14),
            1,
        )
        canvas.rect(wave, palette.BLUE)


def _paint_house(canvas: Canvas, box: Rect, random: Random) -> None:
    canvas.rect(box, palette.INK)
    canvas.rect(box.cut_y(3)[0].inset(4).moved(y=-3), palette.INK)
    for window in random.sample(box.inset(2, 3).grid(3, 10), 5):
        canvas.rect(window.centred(1, 2), palette.AMBER)


def paint_boat(canvas: Canvas) -> None:
    at = lay_out(canvas.box)
    paint_night(canvas, at.water)
    lowest, top = at.decks[0], at.decks[-1]
    _paint_moon(canvas, Rect(168, 44, 22, 22) if canvas.box.is_tall else Rect(294, 34, 22, 22))
    for x in (top.x - 38, top.x - 21) if canvas.box.is_tall else (top.right + 13, top.right + 30):
        _paint_funnel(canvas, Rect(x, top.y + 20, 10, top.h - 26))
    if not canvas.box.is_tall:
        _paint_stairs(canvas, Rect(top.x - 39, top.bottom - BAND - 30, 36, 30))
    for deck in at.decks:
        _paint_deck(canvas, deck)
    canvas.rect(top.cut_y(2)[0].inset(-8).moved(y=-1), palette.RED)
    if not canvas.box.is_tall:
        _paint_bow(canvas, lowest.cut_y(-BAND)[1].inset(-3))
    for x in range(0, canvas.box.w, 7):
        canvas.rect(Rect(x, at.water.y + x % 2, 4, 1), palette.WHITE)


def _paint_moon(canvas: Canvas, box: Rect) -> None:
    furniture.glow(canvas, box.inset(-7, -7), palette.SLATE, 2, 3, peak=0.3)
    canvas.ellipse(box, palette.PAPER)
    for x, y, size in ((5, 5, 4), (13, 11, 5), (6, 14, 3)):
        canvas.ellipse(Rect(box.x + x, box.y + y, size, size), palette.SILVER)


def _paint_funnel(canvas: Canvas, box: Rect) -> None:
    for puff in range(3):
        smoke = Rect(box.x - 4 - 9 * puff, box.y - 9 - 5 * puff, 14 + 3 * puff, 9)
        furniture.glow(canvas, smoke, palette.SLATE, 2, 2, peak=0.6 - puff / 6)
    canvas.rect(box, palette.RED)
    canvas.rect(box.cut_x(-3)[1], palette.WINE)
    canvas.rect(box.cut_y(3)[0].inset(-1), palette.GOLD)
    canvas.rect(box.cut_y(2)[0].moved(y=14), palette.GOLD)


def _paint_stairs(canvas: Canvas, box: Rect) -> None:
    for step in range(6):
        tread = Rect(box.x + 6 * step, box.bottom - 4 * step - 4, box.w - 6 * step, 4)
        canvas.rect(tread, palette.WOOD)
        canvas.rect(tread.cut_y(1)[0], palette.AMBER)
        canvas.rect(Rect(tread.x, tread.y - 8, 1, 8), palette.WHITE)
    canvas.line((box.x, box.bottom - 12), (box.right, box.bottom - 36), palette.WHITE)


def _paint_deck(canvas: Canvas, deck: Rect) -> None:
    wall, band = deck.inset(-3).cut_y(-BAND)
    canvas.rect(wall, palette.SLATE)
    for y in range(wall.y, wall.bottom, 3):
        canvas.rect(wall._replace(y=y, h=1), palette.SILVER)
    canvas.rect(wall.cut_x(-4)[1], palette.BLUE)
    canvas.outline(wall, palette.INK)
    band = band.inset(-12 if deck.w > 2 * WINDOW else -42)
    for x in range(band.x + 2, band.right, 4):
        canvas.rect(Rect(x, band.y - 8, 1, 8), palette.WHITE)
    canvas.rect(band._replace(y=band.y - 8, h=1), palette.WHITE)
    canvas.rect(band, palette.WINE)
    canvas.rect(band.cut_y(1)[0], palette.RED)


def _paint_bow(canvas: Canvas, hull: Rect) -> None:
    x, y = canvas.box.right - 2, hull.y - 7
    canvas.triangle((hull.right - 8, hull.y), (x + 2, y), (x, hull.bottom), palette.WINE)
    canvas.line((hull.right - 8, hull.y), (x + 2, y), palette.RED)
    canvas.line((x, y), (x, y - 28), palette.WHITE)
    canvas.triangle((x - 1, y - 28), (x - 11, y - 24), (x - 1, y - 20), palette.RED)
