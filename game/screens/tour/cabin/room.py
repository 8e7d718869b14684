"""Draws the cabin's furniture, and the cups, charms and dice that stand in it."""

from enum import Enum, auto

from game.rules.tour.charm import Charm
from game.rules.tour.die import Die
from game.screens.tour.cabin.layout import BOARD, lay_out, lay_out_board
from game.ui.drawing import Canvas, Font, Rect, Sprite, furniture, palette
from game.ui.felt import tour_dice, tour_props

PLANK = 20
IN_THE_DARK = {
    **dict.fromkeys(palette.COLOURS, palette.NAVY),
    **dict.fromkeys((palette.WHITE, palette.PAPER, palette.GOLD, palette.SILVER), palette.BLUE),
    palette.INK: palette.INK,
}
SHADOW = dict.fromkeys(palette.COLOURS, palette.INK)


class Acquaintance(Enum):
    UNMET = auto()
    MET = auto()
    WON_WITH = auto()


def paint_cabin(canvas: Canvas, room: Rect) -> None:
    at = lay_out(room)
    _paint_planks(canvas)
    for shelf in at.shelves:
        furniture.rail(canvas, shelf.cut_y(-BOARD)[1])
    _paint_case(canvas, at.cabinet, palette.NAVY)
    canvas.rect(at.tray, palette.DEEP_FELT)
    canvas.rect(at.tray.cut_y(1)[0], palette.AMBER)
    _paint_porthole(canvas, at.porthole)
    furniture.rail(canvas, at.rail)


def paint_board(canvas: Canvas, room: Rect) -> None:
    at = lay_out_board(room)
    _paint_planks(canvas)
    _paint_case(canvas, at.board, palette.DEEP_FELT)
    furniture.felt(canvas, at.board.inset(2, 2))
    furniture.rail(canvas, at.rail)


def _paint_planks(canvas: Canvas) -> None:
    canvas.rect(canvas.box, palette.DARK_WOOD)
    for x in range(PLANK // 2, canvas.box.w, PLANK):
        canvas.rect(Rect(x, 0, 1, canvas.box.h), palette.INK)


def _paint_case(canvas: Canvas, box: Rect, lining: int) -> None:
    canvas.rect(box, lining)
    canvas.outline(box, palette.INK)
    canvas.outline(box.inset(1, 1), palette.AMBER)
    canvas.rect(box.inset(2, 1).cut_y(1)[0], palette.GOLD)


def _paint_porthole(canvas: Canvas, box: Rect) -> None:
    for depth, colour in enumerate((palette.INK, palette.GOLD, palette.AMBER, palette.INK)):
        canvas.ellipse(box.inset(depth, depth), colour)
    glass = box.inset(4, 4)
    canvas.ellipse(glass, palette.NAVY)
    canvas.image.clip(*glass.cut_y(-9)[1])
    canvas.ellipse(glass, palette.BLUE)
    canvas.image.clip()
    canvas.ellipse(Rect(glass.x + 13, glass.y + 4, 7, 7), palette.PAPER)
    for x, y, w in ((5, 6, 1), (9, 3, 1), (8, 10, 1), (13, 16, 7), (14, 18, 5), (14, 20, 3)):
        canvas.rect(Rect(glass.x + x, glass.y + y, w, 1), palette.WHITE)


def draw_lamp(canvas: Canvas, box: Rect) -> None:
    furniture.glow(canvas, box.centred(38, 30), palette.WOOD, 3, 4, peak=0.8)
    x, foot = box.centre[0], box.bottom - 4
    furniture.rail(canvas, Rect(x - 16, foot, 33, 3))
    canvas.rect(Rect(x - 1, foot - 11, 3, 10), palette.AMBER)
    canvas.rect(Rect(x - 5, foot - 3, 11, 2), palette.AMBER)
    for row in range(11):
        reach = 5 + row // 2
        canvas.rect(Rect(x - reach - 1, foot - 23 + row, 2 * reach + 3, 3), palette.INK)
    for row in range(11):
        reach = 5 + row // 2
        canvas.rect(Rect(x - reach, foot - 22 + row, 2 * reach + 1, 1), palette.GOLD)
        canvas.rect(Rect(x - reach + 2, foot - 22 + row, 2, 1), palette.PAPER)


def draw_cup(canvas: Canvas, box: Rect, cup: str, is_owned: bool, medal: int) -> None:
    """`medal` is the highest stake won with it, or 0. A lent cup can have one too."""
    above, board = box.cut_y(-BOARD)
    place = above.cut_y(-40)[1].moved(y=1)
    if is_owned:
        _draw_spotlight(canvas, above)
    with canvas.recoloured({} if is_owned else IN_THE_DARK):
        tour_props.draw_tour_cup(canvas, place, cup)
    if not is_owned:
        canvas.icon(Sprite.PADLOCK, place.moved(y=2 if medal else 11), 2)
    if medal:
        canvas.icon(Sprite.STAKE_MEDAL, board.moved(y=-4), medal - 1)
    elif is_owned:
        canvas.ring(board.centred(7, 7), palette.AMBER)


def _draw_spotlight(canvas: Canvas, box: Rect) -> None:
    x, floor = box.centre[0], box.bottom - 2
    canvas.image.dither(0.35)
    canvas.triangle((x, box.y), (x - 19, floor), (x + 19, floor), palette.AMBER)
    canvas.image.dither(1)
    canvas.rect(Rect(x - 4, box.y, 9, 2), palette.GOLD)


def draw_item(canvas: Canvas, box: Rect, item: Charm | Die, acquaintance: Acquaintance) -> None:
    if isinstance(item, Charm) and acquaintance is Acquaintance.WON_WITH:
        canvas.rect(box.centred(18, 18), palette.BLUE)
        canvas.outline(box.centred(18, 18), palette.AMBER)
    with canvas.recoloured(SHADOW if acquaintance is Acquaintance.UNMET else {}):
        if isinstance(item, Charm):
            tour_props.draw_charm(canvas, box, item.id)
        elif acquaintance is Acquaintance.UNMET:
            canvas.rect(box.centred(16, 14), palette.INK)
            canvas.rect(box.centred(14, 16), palette.INK)
        else:
            tour_dice.draw_token(canvas, box, item.id)
    x, y = box.centre
    if acquaintance is Acquaintance.UNMET:
        with canvas.spoken_as():
            canvas.text("?", box, palette.SILVER)
    elif acquaintance is Acquaintance.WON_WITH:
        draw_crown(canvas, x + 1, y + 4)


def draw_crown(canvas: Canvas, x: int, y: int) -> None:
    """It is 9 by 7, with its outline."""
    canvas.rect(Rect(x, y, 9, 7), palette.INK)
    canvas.rect(Rect(x + 1, y + 3, 7, 2), palette.GOLD)
    canvas.rect(Rect(x + 1, y + 5, 7, 1), palette.AMBER)
    for point in (1, 4, 7):
        canvas.rect(Rect(x + point, y + 1, 1, 2), palette.GOLD)


def draw_plates(canvas: Canvas, box: Rect, figures: dict[str, str]) -> None:
    """A plaque for each label and its figure."""
    width = canvas.lettering.width
    needs = [width(label) + width(figure, Font.BOLD) for label, figure in figures.items()]
    for (label, figure), place in zip(figures.items(), box.share(needs, gap=1), strict=True):
        with canvas.spoken_as_a_row():
            furniture.plaque(canvas, place, label, figure)
