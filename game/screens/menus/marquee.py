"""The casino front behind the title: a river by night, a marquee of bulbs, and the logo."""

from functools import cache
from typing import NamedTuple

from game.ui.art import swatches
from game.ui.art.frames import BULB_OFF, BULB_ON
from game.ui.drawing import Canvas, Point, Rect, Sprite, furniture, palette
from game.ui.felt import show

CHASE, BEATS_A_BULB = 3, 5
SHINE_EVERY, SHINE_SPEED = 150, 8
RIVER_HEIGHT = 20
STARS, RIPPLES = 30, 16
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
        marquee = screen.cut_y(118)[0]
        above, below = marquee.inset(0, 12).grid(1, 2)
        first, second = above.centred(hi.w - 4, hi.h), below.centred(roller.w - 2, roller.h)
        horizon = screen.h - 122
        curtain, margin, rise = 0, 8, -22
    else:
        marquee = screen.trimmed(18, 1, 18).cut_y(70)[0]
        first, second = marquee.centred(hi.w + roller.w, hi.h).moved(y=1).cut_x(hi.w)
        horizon = screen.h - 68
        curtain, margin, rise = 10, 0, 20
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


def draw_moving(canvas: Canvas, beat: int, news: str) -> None:
    """What moves while there are no buttons: both dice, and the news along the foot."""
    at = lay_out(canvas.box)
    draw_shine(canvas, beat)
    draw_die(canvas, Sprite.BIG_RED_DIE, at.big_dice[0], beat)
    draw_die(canvas, Sprite.BIG_WHITE_DIE, at.big_dice[1], beat + 30)
    canvas.rect(at.scroller, palette.INK)
    canvas.rect(at.scroller.cut_y(1)[0], palette.AMBER)
    canvas.scroller(news, at.scroller.inset(0, 1), palette.GOLD, beat)


def draw_die(canvas: Canvas, sprite: Sprite, corner: Point, beat: int) -> None:
    x, y = corner
    canvas.ellipse(Rect(x + 7, y + 50, 52, 13), palette.DEEP_FELT)
    canvas.sprite(sprite, x, y - BOB[beat // 6 % len(BOB)])


def draw_shine(canvas: Canvas, beat: int) -> None:
    """Draws a slanted band in which the logo's gold turns to white."""
    at = lay_out(canvas.box)
    x = beat % SHINE_EVERY * SHINE_SPEED - 40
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
    wall, floor = screen.cut_y(at.horizon)
    if cloth := canvas.swatches.cloths[swatches.WALL]:
        canvas.cover_in(cloth, screen)
    else:
        _paint_night(canvas, wall)
    if at.curtain:
        canvas.tile(Sprite.CURTAIN, wall.cut_x(at.curtain)[0])
        canvas.tile(Sprite.CURTAIN, wall.cut_x(-at.curtain)[1])
        canvas.tile(Sprite.VALANCE, wall.cut_y(Sprite.VALANCE.h)[0].moved(y=-3))
    furniture.felt(canvas, floor)
    furniture.rail(canvas, floor.cut_y(8)[0])
    canvas.rect(at.marquee.moved(0, 3).inset(2), palette.INK)
    canvas.panel(Sprite.MARQUEE, at.marquee)
    canvas.sprite(Sprite.LOGO_HI, *at.logo[0])
    canvas.sprite(Sprite.LOGO_ROLLER, *at.logo[1])


def _paint_night(canvas: Canvas, wall: Rect) -> None:
    sky, river = wall.cut_y(-RIVER_HEIGHT)
    canvas.rect(sky, palette.NAVY)
    for height, density in ((22, 0.07), (15, 0.13), (8, 0.25)):
        canvas.image.dither(density)
        canvas.rect(sky.cut_y(-height)[1], palette.BLUE)
    canvas.image.dither(1)
    depth = max(sky.h - 165, 31) if canvas.box.is_tall else 31
    for star in range(STARS):
        place = Rect(star * 89 % sky.w, sky.bottom - 20 - star * star * 7 % depth, 1, 1)
        canvas.rect(place, palette.SLATE if star % 3 else palette.WHITE)
    moon = Rect(30, sky.bottom - (47 if canvas.box.is_tall else 33), 15, 15)
    canvas.ellipse(moon, palette.PAPER)
    canvas.ellipse(moon.moved(5, -3), palette.NAVY)
    canvas.rect(river, palette.INK)
    for ripple in range(RIPPLES):
        place = Rect(ripple * 67 % river.w, river.y + 2 + ripple * 5 % (river.h - 3), 11, 1)
        canvas.rect(place, palette.NAVY if ripple % 3 else palette.BLUE)
