"""The whole pad with the dice at its lower left, as the scoring screen and SCORES show it."""

from functools import lru_cache
from typing import NamedTuple

from game.match.match import Match
from game.rules.dice import SLOTS
from game.rules.ruleset import RuleSet
from game.screens.play import scoreboard
from game.screens.play.pad import layouts
from game.screens.play.pad.view import PadLayout, draw_pad
from game.screens.play.rails import draw_plaques, rails_of
from game.screens.play.table_view import TableView
from game.ui.drawing import Canvas, Rect, Sprite, furniture, palette
from game.ui.felt.scatter import SIZE, DiceLayout, slots_in

UPPER_WIDTH = 57
"""On a phone, the upper boxes have a die and no name."""


class Sheet(NamedTuple):
    paper: Rect
    margin: Rect
    """The red line between the upper and the lower boxes."""
    seats: Rect
    pad: PadLayout
    dice: DiceLayout
    message: Rect


@lru_cache(2)
def sheet_of(canvas: Canvas, rules: RuleSet, is_solo: bool) -> Sheet:
    rails = rails_of(canvas)
    if canvas.box.is_tall:
        paper, message = rails.felt.trimmed(2, 2, 3, 2).cut_y(-33, gap=3)
        seats, rest = paper.trimmed(3, 6, 3, 4).cut_y(0 if is_solo else 20, gap=2)
        left, lower = rest.cut_x(UPPER_WIDTH, gap=5)
        upper, foot = left.cut_y(lower.h // len(rules.lower) * len(rules.upper))
        bonus, total = foot.cut_y(-28)
        dice = rails.roll.trimmed(left=-1)._replace(w=SIZE * len(SLOTS))
    else:
        paper = rails.felt.trimmed(2, 2, 3, 1)
        seats = Rect(47, 0, 190, 23)
        rest = paper.trimmed(2, 5, 4, 3)
        left, right = rest.cut_x(SIZE * len(SLOTS), gap=8)
        left, dice = left.trimmed(bottom=-3).cut_y(-SIZE, gap=1)
        upper, bonus = left.trimmed(left=3, bottom=3).cut_y(-12)
        lower, total = right.cut_y(-16)
        message = rails.roll.trimmed(left=rails.scores.x - rails.roll.x).inset(0, -2).moved(y=1)
    rows = [*upper.grid(1, len(rules.upper)), *lower.grid(1, len(rules.lower))]
    pad = layouts.ruled(rules, rows, bonus, total)
    return Sheet(
        paper=paper,
        margin=Rect(lower.x - 3, lower.y, 1, paper.bottom - 4 - lower.y),
        seats=seats,
        pad=pad,
        dice=DiceLayout(slots_in(dice)),
        message=message,
    )


def draw_sheet(canvas: Canvas, view: TableView) -> None:
    match = view.match
    at = sheet_of(canvas, match.rules, match.is_solo)
    canvas.backdrop(_paint_paper, match.rules, match.is_solo)
    draw_plaques(canvas, view)
    if not match.is_solo:
        scoreboard.draw_seats(canvas, view, seat_tabs(at, match))
    draw_pad(canvas, at.pad, view.pad)


def seat_tabs(at: Sheet, match: Match) -> list[Rect]:
    return at.seats.grid(len(match.seats), gap=1)


def _paint_paper(canvas: Canvas, rules: RuleSet, is_solo: bool) -> None:
    at = sheet_of(canvas, rules, is_solo)
    furniture.felt_between_rails(canvas, rails_of(canvas).felt)
    furniture.paper(canvas, at.paper, spiral=True)
    canvas.rect(at.margin, palette.RED)
    if not canvas.box.is_tall:
        first = at.dice.slots[0]
        last = at.dice.slots[-1]
        canvas.panel(Sprite.TRAY, first._replace(w=last.right - first.x).inset(-3, -2).moved(y=1))
