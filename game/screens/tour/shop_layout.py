"""This module lays out and paints the shop."""

from functools import cache
from typing import NamedTuple

from game.rules.tour.run import OFFERS
from game.text.language import tr
from game.ui.drawing import Canvas, Font, Rect, Sprite, furniture, palette


class Layout(NamedTuple):
    stall: Rect
    offers: list[Rect]
    card: Rect
    deal: Rect
    reroll: Rect
    door: Rect
    host: Rect
    target: Rect
    twist: Rect
    rail: Rect
    rack: Rect
    purse: Rect
    back: Rect
    leave: Rect


@cache
def lay_out(screen: Rect) -> Layout:
    if screen.is_tall:
        above, rail = screen.cut_y(-70)
        stall, door = above.cut_y(-84)
        shelf, counter = stall.trimmed(3, 22, 3, 3).cut_y(-80, gap=3)
        card, buttons = counter.cut_y(-28, gap=3)
        deal, reroll = buttons.grid(2, gap=3)
        left, twist = door.inset(4, 4).cut_x(60, gap=4)
        host, target = left.cut_y(48)
        top, foot = rail.trimmed(2, 3, 2, 2).cut_y(30, gap=3)
        (rack, purse), (back, leave) = top.cut_x(138, gap=2), foot.cut_x(30, gap=3)
    else:
        above, rail = screen.cut_y(-34)
        stall, door = above.cut_x(-92)
        shelf, counter = stall.trimmed(4, 20, 4, 3).cut_y(-56, gap=3)
        card, buttons = counter.cut_x(-70, gap=3)
        deal, reroll = buttons.grid(1, 2, gap=2)
        host, rest = door.inset(3, 4).trimmed(top=10).cut_y(48)
        target, twist = rest.cut_y(28, gap=3)
        back, rack, purse, leave = rail.trimmed(2, 3, 2, 1).share([18, 138, 56, 94], gap=3)
    offers = [each.centred(Sprite.DOME.w + 4, each.h) for each in shelf.grid(OFFERS)]
    return Layout(
        stall,
        offers,
        card,
        deal,
        reroll,
        door,
        host.centred(48, 48),
        target,
        twist,
        rail,
        rack,
        purse,
        back,
        leave,
    )


def paint_shop(canvas: Canvas) -> None:
    at = lay_out(canvas.box)
    furniture.rail(canvas, at.stall)
    canvas.image.dither(0.5)
    canvas.rect(at.stall, palette.INK)
    canvas.image.dither(1)
    counter = at.stall.trimmed(top=at.offers[0].bottom - 24)
    canvas.rect(counter, palette.WINE)
    canvas.tile(Sprite.VALANCE, counter.cut_y(Sprite.VALANCE.h)[0].moved(y=8))
    canvas.tile(Sprite.AWNING, at.stall.cut_y(Sprite.AWNING.h)[0])
    words = tr("CHARMS")
    sign = at.stall.cut_y(21)[0].centred(canvas.lettering.width(words, Font.LARGE) + 16, 21)
    canvas.panel(Sprite.PLAQUE, sign, 1)
    canvas.text(words, sign, palette.GOLD, Font.LARGE)
    canvas.tile(Sprite.WALLPAPER, at.door)
    canvas.outline(at.door, palette.WOOD)
    furniture.rail(canvas, at.rail)
