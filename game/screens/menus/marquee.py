"""The casino front behind the title: curtains, a marquee of chasing bulbs, and the logo."""

from functools import cache
from typing import NamedTuple

from game.ui.art.frames import BULB_OFF, BULB_ON
from game.ui.drawing import Canvas, Point, Rect, Sprite, furniture, palette
from game.ui.felt import show

CHASE, BEATS_A_BULB = 3, 5
SHINE_EVERY, SHINE_SPEED = 150, 8
BOB = (0, 1, 2, 3, 3, 3, 2, 1, 0, 0)


class Layout(NamedTuple):
    marquee: Rect
    logo: tuple[Point, Point]
    horizon: int
    curtain: int
    big_dice: tuple[Point, Point]
    scroller: Rect


@cache
def lay_out(screen: Rect) -> Layout:
    """The sign and the floor keep their heights, and the wall between them takes the rest."""
    scroller = screen.cut_y(-14)[1]
    hi, roller, die = Sprite.LOGO_HI, Sprite.LOGO_ROLLER, Sprite.BIG_RED_DIE.w
    if screen.is_tall:
        marquee = screen.trimmed(top=12).cut_y(122)[0]
        above, below = marquee.inset(0, 13).grid(1, 2)
        first, second = above.centred(hi.w - 4, hi.h), below.centred(roller.w - 2, roller.h)
        horizon = screen.h - 76
        curtain, margin, rise = 18, 8, 10
    else:
        marquee = screen.trimmed(18, 9, 18).cut_y(74)[0]
        first, second = marquee.centred(hi.w + roller.w, hi.h).moved(y=1).cut_x(hi.w)
        horizon = screen.h - 68
        curtain, margin, rise = 26, 4, 20
    return Layout(
        marquee=marquee,
        logo=((first.x, first.y), (second.x, second.y)),
        horizon=horizon,
        curtain=curtain,
        big_dice=((margin, horizon - rise), (screen.w - margin - die, horizon - rise - 4)),
        scroller=scroller,
    )


def draw_front(canvas: Canvas, beat: int) -> None:
    """`beat` counts the steps of the animation. At 0 it stands still."""
    canvas.backdrop(_paint_front, beat // BEATS_A_BULB % CHASE)


def draw_moving(canvas: Canvas, beat: int, news: str, line: str = "") -> None:
    at = lay_out(canvas.box)
    _draw_shine(canvas, at, beat % SHINE_EVERY * SHINE_SPEED - 40)
    sprites = Sprite.BIG_RED_DIE, Sprite.BIG_WHITE_DIE
    for offset, sprite, (x, y) in zip((0, 5), sprites, at.big_dice, strict=True):
        canvas.sprite(sprite, x, y - BOB[(beat // 6 + offset) % len(BOB)])
    if line:
        canvas.text(line, at.scroller.inset(0, 1), palette.WHITE)
    else:
        canvas.scroller(news, at.scroller.inset(0, 1), palette.GOLD, beat)


def _draw_shine(canvas: Canvas, at: Layout, x: int) -> None:
    """Draws a slanted band in which the logo's gold turns to white."""
    if not -20 < x < canvas.box.w + 40:
        return
    for old in (palette.AMBER, palette.GOLD, palette.PAPER):
        canvas.image.pal(old, canvas.swatches.shapes[palette.WHITE])
    for sprite, (left, top) in zip((Sprite.LOGO_HI, Sprite.LOGO_ROLLER), at.logo, strict=True):
        for y in range(top, top + sprite.h, 4):
            canvas.image.clip(x - y // 2 + 20, y, 12, 4)
            canvas.sprite(sprite, left, top)
    canvas.image.clip()
    canvas.image.pal()


def _paint_front(canvas: Canvas, phase: int) -> None:
    canvas.backdrop(_paint_room)
    ring = lay_out(canvas.box).marquee.inset(6, 6)
    for index, (x, y) in enumerate(show.around(ring, 11)):
        frame = BULB_ON if index % CHASE == phase else BULB_OFF
        canvas.sprite(Sprite.BULB, x - 4, y - 4, frame)


def _paint_room(canvas: Canvas) -> None:
    at, screen = lay_out(canvas.box), canvas.box
    furniture.sunburst(canvas, (screen.w // 2, at.horizon))
    wall, floor = screen.cut_y(at.horizon)
    canvas.tile(Sprite.CURTAIN, wall.cut_x(at.curtain)[0])
    canvas.tile(Sprite.CURTAIN, wall.cut_x(-at.curtain)[1])
    canvas.tile(Sprite.VALANCE, wall.cut_y(Sprite.VALANCE.h)[0])
    furniture.felt(canvas, floor)
    furniture.rail(canvas, floor.cut_y(8)[0])
    for x, y in at.big_dice:
        canvas.ellipse(Rect(x + 7, y + 50, 52, 13), palette.DEEP_FELT)
    canvas.rect(at.marquee.moved(0, 3).inset(2), palette.INK)
    canvas.panel(Sprite.MARQUEE, at.marquee)
    canvas.sprite(Sprite.LOGO_HI, *at.logo[0])
    canvas.sprite(Sprite.LOGO_ROLLER, *at.logo[1])
    canvas.rect(at.scroller, palette.INK)
    canvas.rect(at.scroller.cut_y(1)[0], palette.AMBER)
