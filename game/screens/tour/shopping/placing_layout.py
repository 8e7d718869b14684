"""Where everything lies while a card or a die is placed."""

from functools import cache
from typing import NamedTuple

from game.screens.tour.shopping import shelves
from game.screens.tour.shopping.layout import Rail, lay_out_rail, rail_height
from game.ui.drawing import Canvas, Rect, furniture, palette

CARD_WIDTH, CARD_HEIGHT = 96, 98


class Layout(NamedTuple):
    felt: Rect
    heading: Rect
    now: Rect
    arrow: Rect
    after: Rect
    note: Rect
    list_heading: Rect
    destinations: list[Rect]
    rail: Rail


@cache
def lay_out(screen: Rect, destinations: int) -> Layout:
    above = screen.cut_y(-rail_height(screen) - 1)[0]
    if screen.is_tall:
        felt, side = above.cut_y(-94)
        list_heading, rest = side.trimmed(1, 1, 1, 0).cut_y(13)
        if destinations > 6:
            boxes = rest.grid(3, 3, gap=1)
        else:
            boxes = rest.grid(3 if destinations > 4 else 2, 2, gap=1)
        heading, cards, note = felt.trimmed(2, 13, 2, 2).share_down([14, CARD_HEIGHT + 30, 42])
        cards = cards.centred(cards.w, CARD_HEIGHT + 30).cut_y(-CARD_HEIGHT - 2)[1]
        arrow = cards.moved(y=-28)._replace(h=28)
        note = note.centred(note.w, 40)
    else:
        felt, side = above.cut_x(-97, gap=1)
        list_heading, rest = side.cut_y(21)
        boxes = rest.grid(1, max(destinations, 5), gap=1)
        heading, rest = felt.trimmed(2, 13, 2, 1).cut_y(12, gap=13)
        cards, note = rest.cut_y(CARD_HEIGHT, gap=1)
        arrow = cards
    cards = cards._replace(h=CARD_HEIGHT)
    return Layout(
        felt=felt,
        heading=heading,
        now=cards.cut_x(CARD_WIDTH)[0],
        arrow=arrow,
        after=cards.cut_x(-CARD_WIDTH)[1],
        note=note,
        list_heading=list_heading,
        destinations=boxes[:destinations],
        rail=lay_out_rail(screen),
    )


def paint(canvas: Canvas, destinations: int) -> None:
    at = lay_out(canvas.box, destinations)
    canvas.rect(canvas.box, palette.INK)
    furniture.felt(canvas, at.felt)
    shelves.paint_awning(canvas, at.felt)
    if canvas.box.is_tall:
        canvas.rect(at.felt.cut_y(-1)[1].moved(y=1), palette.AMBER)
    else:
        canvas.rect(at.felt.cut_x(-1)[1], palette.AMBER)
    furniture.rail(canvas, canvas.box.cut_y(-rail_height(canvas.box))[1])
