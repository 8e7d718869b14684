"""The felt between the rails: slips, seats, message, dice and tray."""

from functools import lru_cache
from typing import NamedTuple

from game.match.match import Match
from game.rules.ruleset import RuleSet
from game.screens.play import scoreboard, tile_pad
from game.screens.play.pad import layouts
from game.screens.play.pad.view import PadLayout, draw_pad
from game.screens.play.rails import draw_plaques, rails_of
from game.screens.play.scoreboard import SEATED_HEIGHT
from game.screens.play.table_view import TableView
from game.ui.drawing import Canvas, Rect, Sprite, furniture
from game.ui.felt.scatter import DiceLayout, slots_in
from game.ui.geometry import PORTRAIT

MESSAGE_HEIGHT = 34
REMARK_HEIGHT = 26
TRAY_HEIGHT = 40
TALL_SEATS_HEIGHT = 28
TALL_TRAY_HEIGHT = 44


class FeltLayout(NamedTuple):
    papers: tuple[Rect, ...]
    pad: PadLayout
    seats: Rect
    message: Rect
    tray: Rect
    dice: DiceLayout

    def seat_boxes(self, match: Match) -> list[Rect]:
        return self.seats.grid(len(match.seats), gap=1)


@lru_cache(2)
def felt_layout(canvas: Canvas, rules: RuleSet, is_solo: bool) -> FeltLayout:
    felt = rails_of(canvas).felt
    if canvas.box.is_tall:
        return _tall(felt, rules, is_solo, spare=canvas.box.h - PORTRAIT.h)
    return _wide(felt.inset(2, 2), rules, is_solo)


def _tall(felt: Rect, rules: RuleSet, is_solo: bool, spare: int) -> FeltLayout:
    """A company's seats take the top rail. The tiles get half of a longer phone's spare height."""
    seats = Rect(1, 1, felt.w - 2, 0 if is_solo else TALL_SEATS_HEIGHT)
    below = felt.trimmed(top=max(seats.bottom - felt.y, 0) + 4, bottom=1)
    paper, rest = below.cut_y(tile_pad.LEAST_PAPER_HEIGHT + spare // 2, gap=2)
    paper = paper.trimmed(left=2, right=3)
    message, rest = rest.cut_y(REMARK_HEIGHT, gap=2)
    field, tray = rest.cut_y(-TALL_TRAY_HEIGHT, gap=2)
    return FeltLayout(
        papers=(paper,),
        pad=tile_pad.lay_out(rules, paper),
        seats=seats,
        message=message.inset(2),
        tray=tray.inset(-6, -1),  # The dice need the whole width, so its ends lie off the screen.
        dice=DiceLayout(slots_in(tray.inset(1), Sprite.LARGE_DIE), field.inset(2)),
    )


def _wide(felt: Rect, rules: RuleSet, is_solo: bool) -> FeltLayout:
    left, rest = felt.cut_x(42, gap=3)
    middle, right = rest.cut_x(-73, gap=2)
    upper, cup = left.cut_y(-Sprite.CUP.h)
    papers = upper, right.trimmed(right=1)
    if is_solo:
        seats, rest = middle.cut_y(0)
    else:
        seats, rest = middle.trimmed(top=-24).cut_y(SEATED_HEIGHT + 2, gap=1)
    message, rest = rest.cut_y(MESSAGE_HEIGHT if is_solo else REMARK_HEIGHT, gap=2)
    field, tray = rest.cut_y(-TRAY_HEIGHT, gap=2)
    return FeltLayout(
        papers=papers,
        pad=layouts.slips_beside(rules, *papers),
        seats=seats.trimmed(right=6),
        message=message,
        tray=tray,
        dice=DiceLayout(slots_in(tray.inset(3)), field, cup),
    )


def draw_felt(canvas: Canvas, view: TableView, has_slips: bool = True) -> None:
    """Draws all but the message and the dice."""
    match = view.match
    at = felt_layout(canvas, match.rules, match.is_solo)
    canvas.backdrop(_paint_table, match.rules, match.is_solo, has_slips)
    if match.is_solo or not canvas.box.is_tall:
        draw_plaques(canvas, view)
    if canvas.box.is_tall and has_slips:
        tile_pad.draw_heading(canvas, view, at.papers[0])
    elif canvas.box.is_tall:
        _draw_heading_on_plaques(canvas, view, at.papers[0])
    if has_slips:
        draw_pad(canvas, at.pad, view.pad)
    if not match.is_solo:
        scoreboard.draw_seats(canvas, view, at.seat_boxes(match))


def _draw_heading_on_plaques(canvas: Canvas, view: TableView, room: Rect) -> None:
    if view.match.is_solo:
        scoreboard.draw_score(canvas, view, room.cut_y(32)[0].centred(80, 32))
    else:
        rounds, throws = room.cut_y(18)[0].grid(2, gap=4)
        scoreboard.draw_progress(canvas, view, rounds, throws)


def _paint_table(canvas: Canvas, rules: RuleSet, is_solo: bool, has_slips: bool) -> None:
    at = felt_layout(canvas, rules, is_solo)
    is_tall = canvas.box.is_tall
    felt = rails_of(canvas).felt
    if is_tall and not is_solo:
        felt = felt.trimmed(top=at.seats.bottom + 1 - felt.y)
    furniture.felt_between_rails(canvas, felt)
    if not (is_solo or is_tall):
        furniture.wall_behind_table(canvas, canvas.box.cut_y(at.seats.bottom - 20)[0], sag=10)
    circle = at.tray.trimmed(top=at.message.centre[1] - at.tray.y, bottom=at.tray.h // 3)
    furniture.betting_circle(canvas, circle.inset(-16 if is_tall else -36))
    canvas.panel(Sprite.TRAY, at.tray)
    for slot in at.dice.slots:
        canvas.panel(Sprite.SLOT, at.dice.hollow(slot))
    if not has_slips:
        canvas.icon(Sprite.CHIPS, at.papers[-1].cut_y(-Sprite.CHIPS.h)[1])
    elif is_tall:
        tile_pad.paint_paper(canvas, at.papers[0])
    else:
        for paper in at.papers:
            furniture.paper(canvas, paper)
