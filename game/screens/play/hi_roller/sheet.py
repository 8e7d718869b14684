"""The whole pad with the dice at its lower left, as the scoring screen and SCORES show it."""

from collections.abc import Mapping
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from game.match.match import Match
from game.rules.dice import SLOTS
from game.rules.ruleset import Cell, RuleSet
from game.screens.play import scoreboard
from game.screens.play.entries import (
    PadView,
    draw_bonus,
    draw_bonus_meter,
    draw_pencil,
    draw_preview,
    draw_written,
)
from game.screens.play.turn_view import TurnView
from game.screens.play.with_slips.rails import draw_plaques, rails_of
from game.text.language import tr
from game.ui.art import palette
from game.ui.art.atlas import Sprite
from game.ui.canvas import LEFT, RIGHT, Canvas
from game.ui.felt import furniture
from game.ui.felt.scatter import SIZE, DiceLayout, slots_in
from game.ui.font import Font
from game.ui.geometry import Rect

FIELD = 28


class Sheet(NamedTuple):
    paper: Rect
    seats: Rect
    rows: Mapping[Cell, Rect]
    bonus: Rect
    meter: Rect
    total: Rect
    """Without height where the seats show the totals."""
    dice: DiceLayout
    message: Rect


@lru_cache(2)
def sheet_of(canvas: Canvas, rules: RuleSet, is_solo: bool) -> Sheet:
    rails, total_h = rails_of(canvas), 16 if is_solo else 0
    if canvas.box.is_tall:
        paper, message = rails.felt.trimmed(2, 2, 3, 2).cut_y(-33, gap=3)
        seats, rest = paper.trimmed(4, 6, 4, 4).cut_y(0 if is_solo else 23)
        rest, total = rest.cut_y(rest.h - total_h)
        pairs = ceil(len(rules.upper) / 2)
        upper, rest = rest.cut_y((rest.h - 14) // (pairs + len(rules.lower)) * pairs)
        bonus, lower = rest.cut_y(14)
        rows = [row for half in upper.share([0, 0], gap=4) for row in half.grid(1, pairs)]
        del rows[len(rules.upper) :]
        dice = rails.roll.trimmed(left=-1)._replace(w=SIZE * len(SLOTS))
    else:
        paper = rails.felt.trimmed(2, 2, 3, 1)
        seats, rest = paper.trimmed(2, 6, 5, 4).cut_y(0 if is_solo else 14)
        left, right = rest.cut_x(SIZE * len(SLOTS), gap=6)
        left, dice = left.trimmed(bottom=-4).cut_y(-SIZE, gap=1)
        upper, bonus = left.trimmed(left=3).cut_y(-14)
        lower, total = right.cut_y(right.h - total_h)
        rows, seats = upper.grid(1, len(rules.upper)), seats.trimmed(left=3)
        message = rails.roll.trimmed(left=rails.scores.x - rails.roll.x).inset(0, -2).moved(y=1)
    cells = dict(zip(rules.cells, [*rows, *lower.grid(1, len(rules.lower))], strict=True))
    meter = bonus.trimmed(left=56, right=40)
    layout = DiceLayout(slots_in(dice))
    return Sheet(
        paper,
        seats,
        cells,
        bonus.inset(2),
        meter.centred(meter.w, 6),
        total.inset(2),
        layout,
        message,
    )


def figure_in(row: Rect) -> Rect:
    return row.trimmed(right=2, bottom=1).cut_x(-FIELD)[1].inset(4)


def draw_sheet(canvas: Canvas, turn: TurnView, lit: str | None) -> None:
    match, view = turn.match, turn.pad(lit)
    at = sheet_of(canvas, match.rules, match.is_solo)
    canvas.backdrop(_paint_paper, match.rules, match.is_solo)
    for cell, row in at.rows.items():
        _draw_row(canvas, view, cell, row)
    draw_bonus_meter(canvas, view.pad, at.meter)
    draw_bonus(canvas, view.pad, at.bonus, RIGHT)
    if match.is_solo:
        canvas.text(str(view.total), at.total, palette.RED, Font.LARGE, RIGHT)
    else:
        scoreboard.draw_seats(canvas, turn, seat_tabs(at, match))
    draw_plaques(canvas, turn)
    if view.newest:
        draw_pencil(canvas, view, figure_in(at.rows[view.newest]).cut_x(-14)[1])


def seat_tabs(at: Sheet, match: Match) -> list[Rect]:
    return at.seats.grid(len(match.seats), gap=1)


def _draw_row(canvas: Canvas, view: PadView, cell: Cell, row: Rect) -> None:
    face, is_written = view.pad.rules.box[cell.box].face, cell in view.pad.written
    is_lit = cell.id == view.lit or cell == view.newest
    if is_lit:
        canvas.panel(Sprite.HIGHLIGHT, row)
    label, field = row.trimmed(2, 0, 2, 1).cut_x(-FIELD)
    if face:
        picture, label = label.cut_x(Sprite.TINY_DIE.w, gap=3)
        canvas.icon(Sprite.TINY_DIE, picture, face - 1)
    colour = palette.BLUE if is_written and not is_lit else palette.INK
    canvas.text(view.terms.box(cell.box), label, colour, align=LEFT)
    if is_written:
        draw_written(canvas, view, cell, figure_in(row), RIGHT)
        return
    canvas.panel(Sprite.OPEN_BOX, field.centred(FIELD, 11))
    if view.dice:
        draw_preview(canvas, view, cell, figure_in(row), RIGHT)
    if cell == view.advised:
        canvas.icon(Sprite.HINT_MARK, label.cut_x(-12)[1])


def _paint_paper(canvas: Canvas, rules: RuleSet, is_solo: bool) -> None:
    at = sheet_of(canvas, rules, is_solo)
    furniture.felt_between_rails(canvas, rails_of(canvas).felt)
    furniture.paper(canvas, at.paper, spiral=True)
    if not canvas.box.is_tall:
        first, last = at.dice.slots[0], at.dice.slots[-1]
        canvas.panel(Sprite.TRAY, first._replace(w=last.right - first.x).inset(-3, -2).moved(y=1))
    for row in at.rows.values():
        furniture.rule(canvas, row)
    canvas.text(tr("BONUS {points}", points=rules.bonus), at.bonus, palette.BLUE, align=LEFT)
    if is_solo:
        canvas.text(tr("TOTAL"), at.total, palette.RED, Font.BOLD, LEFT)
