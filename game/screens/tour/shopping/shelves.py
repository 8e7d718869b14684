"""Paints the shop, and draws what is for sale."""

from itertools import cycle
from math import cos, sin, tau

import pyxel

from game.rules.tour.charm import Charm
from game.rules.tour.die import Die
from game.rules.tour.editions import NEWEST
from game.rules.tour.run import Offer
from game.screens.tour import items, parts
from game.screens.tour.shopping import wording
from game.screens.tour.shopping.layout import HIGH_SHELF, NAME_HEIGHT, Layout, Stock, lay_out
from game.text.language import tr
from game.ui.drawing import CENTRE, Canvas, Font, Rect, Sprite, furniture, palette

AWNING_HEIGHT = 12
TAG_HEIGHT = 13
RAYS = 12


def paint_shop(canvas: Canvas, stock: Stock) -> None:
    at = lay_out(canvas.box, stock)
    canvas.rect(canvas.box, palette.INK)
    canvas.rect(at.stall, palette.DARK_WOOD)
    for x in range(9, at.stall.w, 18):
        canvas.rect(at.stall._replace(x=x, w=1), palette.INK)
    _paint_spare_stock(canvas, at)
    for shelf in at.shelves:
        _paint_shelf(canvas, shelf)
    for cell in at.offers:
        if cell.x:
            canvas.rect(cell.cut_y(-NAME_HEIGHT)[1]._replace(x=cell.x - 1, w=1), palette.DARK_WOOD)
    paint_awning(canvas, at.stall)
    if len(at.shelves) == 1:
        label = tr("CHARMS")
        w = canvas.lettering.width(label, Font.LARGE) + 16
        sign = at.stall.cut_y(23)[0].centred(w, 23).moved(y=3)
        canvas.panel(Sprite.PLAQUE, sign, 1)
        canvas.text(label, sign, palette.GOLD, Font.LARGE)
    if not canvas.box.is_tall:
        canvas.rect(Rect(at.stall.right, 0, 1, at.rail.y), palette.AMBER)
    furniture.rail(canvas, at.rail)
    if stock.has_kit:
        canvas.panel(Sprite.TRAY, at.dice)
    elif not canvas.box.is_tall:
        canvas.tile(Sprite.VALANCE, at.stall._replace(y=at.stall.bottom, h=Sprite.VALANCE.h))


def paint_awning(canvas: Canvas, box: Rect) -> None:
    canvas.image.clip(*box)
    for x in range(box.x, box.right, Sprite.AWNING.w):
        canvas.sprite(Sprite.AWNING, x, box.y + AWNING_HEIGHT - Sprite.AWNING.h)
    canvas.image.clip()


def _paint_shelf(canvas: Canvas, shelf: Rect) -> None:
    above, names = shelf.cut_y(-NAME_HEIGHT)
    cloth = above.cut_y(-10 if shelf.h == HIGH_SHELF else -6)[1]
    canvas.rect(cloth, palette.WINE)
    canvas.rect(cloth.cut_y(1)[0], palette.RED)
    canvas.rect(names, palette.INK)
    canvas.rect(names.cut_y(-1)[1].moved(y=1), palette.WOOD)


def _paint_spare_stock(canvas: Canvas, at: Layout) -> None:
    """Where there is wall to spare, the shop's other charms stand in the dark."""
    stock = cycle(NEWEST.charms)
    shadows = dict.fromkeys(palette.COLOURS, palette.WOOD) | {palette.INK: palette.INK}
    for y in range(at.shelves[0].y - 2, at.stall.y + AWNING_HEIGHT + 8, -24):
        with canvas.recoloured(shadows):
            for x in range(2 + y % 7, at.stall.w - 16, 20):
                parts.draw_charm(canvas, Rect(x, y - 16, 16, 16), next(stock))
        canvas.rect(Rect(0, y, at.stall.w, 2), palette.WOOD)
        canvas.rect(Rect(0, y + 2, at.stall.w, 1), palette.INK)


def draw_rays(canvas: Canvas, box: Rect, colour: int) -> None:
    canvas.picture(box, _rays, box.w, box.h, colour)


def _rays(canvas: Canvas, w: int, h: int, colour: int) -> pyxel.Image:
    picture = pyxel.Image(w, h)
    picture.cls(palette.CLEAR)
    for ray in range(RAYS):
        angles = ray * tau / RAYS, (ray + 0.5) * tau / RAYS
        a, b = ((w * (1 + cos(angle)) / 2, h * (1 + sin(angle)) / 2) for angle in angles)
        picture.tri(w / 2, h / 2, *a, *b, canvas.swatches.shapes[colour])
    return picture


def stand_of(cell: Rect) -> Rect:
    """Where the thing itself is, above its name."""
    return cell.trimmed(bottom=NAME_HEIGHT).cut_y(-Sprite.SMALL_DOME.h)[1]


def draw_offer(canvas: Canvas, cell: Rect, offer: Offer, chips: int, is_chosen: bool) -> None:
    stand, item = stand_of(cell), offer.item
    lift = 2 if is_chosen else 0
    tag = stand.cut_y(-TAG_HEIGHT)[1].centred(25, TAG_HEIGHT)
    if isinstance(item, Charm) and not offer.is_prize:
        stand = _dome_in(cell)
        if stand.h == Sprite.SMALL_DOME.h:
            tag = tag._replace(x=min(stand.right - 7, cell.right - tag.w))
    if is_chosen:
        canvas.image.clip(*cell.trimmed(top=1).inset(-2))
        draw_rays(canvas, stand.trimmed(-9, -5, -9, 1), palette.AMBER)
        canvas.image.clip()
    if offer.is_prize:
        canvas.icon(Sprite.ROSETTE, stand.moved(y=-3))
        items.draw_item(canvas, stand.moved(y=-5 - lift), item)
    elif isinstance(item, Charm):
        _draw_dome(canvas, stand)
        inside = stand.centred(32, 32)
        light = palette.SLATE if is_chosen else palette.BLUE
        furniture.glow(canvas, inside.trimmed(-2, -3, -2, 2), light, 2, 4, peak=0.5)
        items.draw_item(canvas, inside.moved(y=-lift), item)
    elif isinstance(item, Die):
        _draw_cushion(canvas, stand)
        items.draw_item(canvas, stand.moved(y=-4 - lift), item)
    else:
        items.draw_box_card(canvas, stand.centred(39, 47).moved(y=-lift), item, covered=9)
    if is_chosen:
        canvas.sprite(Sprite.SPARKLE, stand.centre[0] + 14, stand.y + 2, 2)
    is_too_dear = offer.price > chips
    _draw_tag(canvas, tag, offer, is_too_dear)
    _draw_name(canvas, cell, wording.short_name(item), is_chosen, is_too_dear)


def draw_sold(canvas: Canvas, cell: Rect, had_a_dome: bool) -> None:
    stand = _dome_in(cell) if had_a_dome else stand_of(cell)
    with canvas.recoloured(palette.DIMMED):
        if had_a_dome:
            _draw_dome(canvas, stand)
        else:
            _draw_cushion(canvas, stand)
    label = tr("SOLD")
    sign = stand.centred(canvas.lettering.width(label) + 4, TAG_HEIGHT).moved(y=2)
    nail = sign.centre[0], sign.y - 9
    canvas.line(nail, (sign.x + 3, sign.y), palette.SLATE)
    canvas.line(nail, (sign.right - 4, sign.y), palette.SLATE)
    canvas.rect(sign.inset(-1, -1), palette.INK)
    canvas.rect(sign, palette.WINE)
    canvas.text(label, sign, palette.WHITE)


def _dome_in(cell: Rect) -> Rect:
    """A high shelf has large domes. A small one leaves room for its price at the right."""
    room = cell.trimmed(bottom=NAME_HEIGHT)
    if cell.h == HIGH_SHELF:
        return room.cut_y(-Sprite.DOME.h)[1].centred(Sprite.DOME.w, Sprite.DOME.h).moved(y=-4)
    dome = stand_of(cell).centred(Sprite.SMALL_DOME.w, Sprite.SMALL_DOME.h)
    return dome._replace(x=max(dome.x - 8, cell.x + 1))


def _draw_dome(canvas: Canvas, dome: Rect) -> None:
    canvas.icon(Sprite.DOME if dome.h == Sprite.DOME.h else Sprite.SMALL_DOME, dome)


def _draw_cushion(canvas: Canvas, stand: Rect) -> None:
    canvas.icon(Sprite.CUSHION, stand.cut_y(-Sprite.CUSHION.h)[1].moved(y=-1))


def _draw_tag(canvas: Canvas, tag: Rect, offer: Offer, is_too_dear: bool) -> None:
    if offer.is_prize:
        label = wording.free()
        tag = tag.centred(canvas.lettering.width(label, Font.BOLD) + 8, tag.h)
        furniture.card(canvas, tag, is_lit=True)
        canvas.text(label, tag, palette.INK, Font.BOLD)
    elif is_too_dear:
        with canvas.recoloured({palette.WHITE: palette.NAVY, palette.SILVER: palette.NAVY}):
            canvas.panel(Sprite.BUBBLE, tag)
        draw_price(canvas, tag, offer.price, is_too_dear=True)
    else:
        furniture.card(canvas, tag)
        parts.draw_chips(canvas, tag, offer.price, palette.INK)


def draw_price(canvas: Canvas, box: Rect, price: int, is_too_dear: bool) -> None:
    """For a dark ground."""
    w = Sprite.CHIP.w + 2 + canvas.lettering.width(str(price), Font.BOLD)
    chip, figure = box.centred(w, box.h).cut_x(Sprite.CHIP.w, gap=2)
    with canvas.recoloured(palette.DIMMED if is_too_dear else {}):
        canvas.icon(Sprite.CHIP, chip)
    if is_too_dear:
        canvas.text(str(price), figure, palette.SILVER)
    else:
        canvas.text(str(price), figure, palette.GOLD, Font.BOLD)


def _draw_name(canvas: Canvas, cell: Rect, name: str, is_chosen: bool, is_too_dear: bool) -> None:
    plate = cell.cut_y(-NAME_HEIGHT)[1]
    if is_chosen:
        canvas.rect(plate, palette.GOLD)
        canvas.text(name, plate, palette.INK, canvas.largest(name, plate.w - 2, Font.BOLD), CENTRE)
    else:
        canvas.text(name, plate, palette.SLATE if is_too_dear else palette.WHITE)
