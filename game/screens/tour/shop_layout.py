"""Lays out and paints the shop."""

from functools import cache
from itertools import cycle
from typing import NamedTuple

from game.rules.tour.editions import NEWEST
from game.rules.tour.run import Run
from game.screens.tour import parts
from game.text.language import tr
from game.text.tour import words
from game.text.tour.hosts import HOSTS
from game.ui.drawing import Canvas, Font, Rect, Sprite, furniture, palette

OFFERS = 3


class Layout(NamedTuple):
    stall: Rect
    offers: list[Rect]
    card: Rect
    deal: Rect
    reroll: Rect
    door: Rect
    heading: Rect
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
        stall, door = above.cut_y(-94)
        shelf, counter = stall.trimmed(3, 22, 3, 3).cut_y(-80, gap=6)
        card, buttons = counter.cut_y(-28, gap=3)
        deal, reroll = buttons.grid(2, gap=3)
        left, right = door.inset(4, 4).cut_x(72, gap=4)
        heading, host = left.cut_y(18)
        target, twist = right.cut_y(28, gap=2)
        host = host.cut_y(-48)[1]
        top, foot = rail.trimmed(2, 3, 2, 2).cut_y(30, gap=3)
        rack, purse = top.cut_x(138, gap=2)
        back, leave = foot.cut_x(30, gap=3)
    else:
        above, rail = screen.cut_y(-34)
        stall, door = above.cut_x(-92)
        shelf, counter = stall.trimmed(4, 20, 4, 3).cut_y(-54, gap=5)
        card, buttons = counter.cut_x(-70, gap=3)
        deal, reroll = buttons.grid(1, 2, gap=2)
        heading, rest = door.inset(3, 3).cut_y(11, gap=11)
        host, rest = rest.cut_y(48)
        target, twist = rest.cut_y(28, gap=4)
        back, rack, purse, leave = rail.trimmed(2, 3, 2, 1).share([18, 138, 56, 94], gap=3)
    offers = [each.centred(Sprite.DOME.w + 4, each.h) for each in shelf.grid(OFFERS)]
    return Layout(
        stall=stall,
        offers=offers,
        card=card,
        deal=deal,
        reroll=reroll,
        door=door,
        heading=heading,
        host=host.centred(48, 48),
        target=target,
        twist=twist,
        rail=rail,
        rack=rack,
        purse=purse,
        back=back,
        leave=leave,
    )


def paint_shop(canvas: Canvas) -> None:
    at = lay_out(canvas.box)
    shelves, counter = at.stall.cut_y(at.offers[0].bottom - 38)
    _paint_shelves(canvas, shelves)
    top, front = counter.cut_y(24)
    canvas.rect(counter, palette.WINE)
    canvas.image.clip(*top)
    furniture.glow(canvas, top.inset(-40, -4).moved(y=6), palette.RED, 3, 12, peak=0.5)
    canvas.image.clip()
    for x in range(0, front.w, 6):
        canvas.rect(front._replace(x=x, w=3), palette.INK)
    canvas.tile(Sprite.VALANCE, front.cut_y(Sprite.VALANCE.h)[0])
    canvas.tile(Sprite.AWNING, at.stall.cut_y(Sprite.AWNING.h)[0])
    label = tr("CHARMS")
    sign = at.stall.cut_y(21)[0].centred(canvas.lettering.width(label, Font.LARGE) + 16, 21)
    canvas.panel(Sprite.PLAQUE, sign, 1)
    canvas.text(label, sign, palette.GOLD, Font.LARGE)
    canvas.tile(Sprite.WALLPAPER, at.door)
    canvas.outline(at.door, palette.WOOD)
    arch = at.host.trimmed(-9, -10, -9)
    for depth, colour in (
        (0, palette.INK),
        (1, palette.GOLD),
        (2, palette.WINE),
        (8, palette.GOLD),
    ):
        furniture.arch(canvas, arch.trimmed(depth, depth, depth), colour, 30 - depth)
    furniture.rail(canvas, at.rail)


def _paint_shelves(canvas: Canvas, wall: Rect) -> None:
    """The shop's other charms stand in the dark."""
    canvas.rect(wall, palette.DARK_WOOD)
    stock = cycle(NEWEST.charms)
    for y in range(wall.bottom - 3, wall.y + 16, -24):
        with canvas.recoloured(
            dict.fromkeys(palette.COLOURS, palette.WOOD) | {palette.INK: palette.INK}
        ):
            canvas.image.dither(0.5)
            for x in range(y % 9, wall.w - 16, 19):
                parts.draw_charm(canvas, Rect(x, y - 16, 16, 16), next(stock))
            canvas.image.dither(1)
        canvas.rect(Rect(0, y, wall.w, 2), palette.WOOD)
        canvas.rect(Rect(0, y + 2, wall.w, 1), palette.INK)


def draw_next_leg(canvas: Canvas, run: Run) -> None:
    at, host = lay_out(canvas.box), HOSTS[run.leg]
    canvas.rect(at.heading.centred(at.heading.w, 11), palette.NAVY)
    canvas.text(f"{run.leg + 1}/8 {host.name}", at.heading, palette.WHITE, Font.BOLD)
    parts.draw_bulbs(canvas, at.host.trimmed(-4, -5, -4), 25, run.leg)
    canvas.icon(host.face, at.host, parts.GLOATING)
    canvas.panel(Sprite.PLAQUE, at.target)
    label, figure = at.target.inset(2, 1).cut_y(10)
    canvas.text(tr("TARGET"), label.moved(y=1), palette.WHITE)
    target = str(run.target_at(run.leg))
    canvas.text(target, figure, palette.GOLD, canvas.largest(target, figure.w))
    parts.draw_card(canvas, at.twist, words.of_twist(run, run.leg))
