"""Where a ticket and the card beside it lie, and what lies where on the ticket."""

from functools import cache
from typing import NamedTuple

from game.rules.tour_results import LEGS
from game.stage.button_rail import room_above
from game.ui.drawing import Rect

TOKEN = 20


class Layout(NamedTuple):
    ticket: Rect
    heading: Rect
    face: Rect
    """The dark part under the heading."""
    score: Rect
    lines: Rect
    hosts: list[Rect]
    perforation: Rect
    stub: Rect
    items: Rect
    pad: Rect
    card: Rect


@cache
def lay_out(screen: Rect) -> Layout:
    room = room_above(screen).inset(2, 2)
    if screen.is_tall:
        spare = min((room.h - 290) // 4, 12)
        ticket, card = room.cut_y(206 + 2 * spare, gap=3)
        card = card.centred(card.w, min(card.h, 100))
    else:
        ticket, card = room.cut_x(216, gap=2)
    heading, rest = ticket.inset(3, 3).cut_y(17)
    face, rest = rest.cut_y(-61 if screen.is_tall else -53)
    perforation, stub = rest.cut_y(12)
    items, pad = stub.cut_y(TOKEN + 1)
    tally, deck = face.inset(1, 1).cut_y(51)
    score, lines = tally.cut_x(80 if screen.is_tall else 90, gap=1)
    return Layout(
        ticket=ticket,
        heading=heading,
        face=face,
        score=score,
        lines=lines.trimmed(top=1, right=2, bottom=2),
        hosts=deck.grid(4, 2) if screen.is_tall else deck.grid(LEGS),
        perforation=perforation,
        stub=stub,
        items=items,
        pad=pad.inset(2),
        card=card,
    )


def item_places(row: Rect, charms: int, dice: int) -> tuple[list[Rect], list[Rect]]:
    """The places of the charms and of the dice. Without dice, the charms have the whole row."""
    if not dice:
        pitch = min(row.h + 2, row.w // max(charms, 1))
        return _in_a_row(row.centred(pitch * charms, row.h), pitch, charms), []
    die_pitch = TOKEN if row.w > 200 else TOKEN - 1
    rack, tray = row.cut_x(-die_pitch * dice)
    pitch = min(TOKEN + 1, rack.w // max(charms, 1))
    return _in_a_row(rack, pitch, charms), _in_a_row(tray, die_pitch, dice)


def _in_a_row(row: Rect, pitch: int, count: int) -> list[Rect]:
    return [row._replace(x=row.x + number * pitch, w=pitch) for number in range(count)]
