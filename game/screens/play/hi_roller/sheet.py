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
from game.text.language import tr
from game.text.people import shown
from game.ui.drawing import CENTRE, LEFT, Canvas, Font, Rect, Sprite, furniture, palette
from game.ui.felt.scatter import SIZE, DiceLayout, slots_in

HEADING_HEIGHT = 12
UPPER_WIDTH = 57
"""On a phone, the upper boxes have a die and no name."""


class Sheet(NamedTuple):
    paper: Rect
    margin: Rect
    """The red line between the upper and the lower boxes."""
    heading: Rect
    seats: Rect
    pad: PadLayout
    dice: DiceLayout
    message: Rect


@lru_cache(2)
def sheet_of(canvas: Canvas, rules: RuleSet, is_solo: bool) -> Sheet:
    rails = rails_of(canvas)
    if canvas.box.is_tall:
        paper, message = rails.felt.trimmed(2, 2, 3, 2).cut_y(-33, gap=3)
        seats = canvas.box.cut_y(rails.felt.y)[0].inset(1, 1)
        heading, rest = paper.trimmed(3, 7, 3, 4).cut_y(HEADING_HEIGHT, gap=1)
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
        heading, left = left.trimmed(left=3, top=1, bottom=3).cut_y(HEADING_HEIGHT, gap=1)
        upper, bonus = left.cut_y(-12)
        lower, total = right.cut_y(-16)
        message = rails.roll.trimmed(left=rails.scores.x - rails.roll.x).inset(0, -2).moved(y=1)
    rows = [*upper.grid(1, len(rules.upper)), *lower.grid(1, len(rules.lower))]
    pad = layouts.ruled(rules, rows, bonus, total)
    return Sheet(
        paper=paper,
        margin=Rect(lower.x - 3, lower.y, 1, paper.bottom - 4 - lower.y),
        heading=heading,
        seats=seats,
        pad=pad,
        dice=DiceLayout(slots_in(dice)),
        message=message,
    )


def draw_sheet(canvas: Canvas, view: TableView) -> None:
    match = view.match
    at = sheet_of(canvas, match.rules, match.is_solo)
    canvas.backdrop(_paint_paper, match.rules, match.is_solo)
    seats_fill_the_rail = canvas.box.is_tall and not match.is_solo
    if not seats_fill_the_rail:
        draw_plaques(canvas, view)
    _draw_heading(canvas, view, at.heading, shows_round=seats_fill_the_rail)
    if not match.is_solo:
        scoreboard.draw_seats(canvas, view, seat_tabs(at, match))
    draw_pad(canvas, at.pad, view.pad)


def _draw_heading(canvas: Canvas, view: TableView, heading: Rect, shows_round: bool) -> None:
    """The game or its round in print, and whose pad it is in pencil."""
    mode = view.match.mode
    title = mode.title
    if shows_round:
        title = f"{tr(mode.terms.round_label)} {view.game.round}/{len(mode.rules.cells)}"
    line = heading.trimmed(2, 0, 2, 2)
    printed = canvas.text(title, line, palette.RED, Font.BOLD, LEFT)
    blank = line.trimmed(left=printed.w + 8)
    for x in range(blank.x, blank.right, 2):
        canvas.rect(Rect(x, blank.bottom - 1, 1, 1), palette.SLATE)
    name = shown(view.match.seats[view.seat].name)
    canvas.name(name, blank.moved(y=-1), palette.NAVY, Font.PENCIL, CENTRE)


def seat_tabs(at: Sheet, match: Match) -> list[Rect]:
    return at.seats.grid(len(match.seats), gap=1)


def _paint_paper(canvas: Canvas, rules: RuleSet, is_solo: bool) -> None:
    at = sheet_of(canvas, rules, is_solo)
    furniture.felt_between_rails(canvas, rails_of(canvas).felt)
    furniture.paper(canvas, at.paper, spiral=True)
    canvas.rect(at.margin, palette.RED)
    canvas.rect(at.heading.cut_y(-1)[1], palette.RED)
    if not canvas.box.is_tall:
        first = at.dice.slots[0]
        last = at.dice.slots[-1]
        canvas.panel(Sprite.TRAY, first._replace(w=last.right - first.x).inset(-3, -2).moved(y=1))
