"""The whole pad with the dice below it, as the scoring screen and SCORES show it."""

from functools import lru_cache
from typing import NamedTuple

from game.match.match import Match
from game.records.top_ten import Entry
from game.rules.dice import SLOTS
from game.rules.ruleset import RuleSet
from game.screens.play import scoreboard
from game.screens.play.hi_roller.side import draw_side, side_of, stacked_seats
from game.screens.play.pad import layouts
from game.screens.play.pad.view import PadLayout, draw_pad
from game.screens.play.rails import draw_plaques, rails_of
from game.screens.play.table_view import TableView
from game.text.language import tr
from game.text.people import shown
from game.ui.drawing import CENTRE, LEFT, Canvas, Font, Rect, furniture, palette
from game.ui.felt.scatter import SIZE, DiceLayout, slots_in

HEADING_HEIGHT = 12
LEAST_BONUS_HEIGHT = 20
UPPER_WIDTH = 57
"""On a phone, the upper boxes have a die and no name."""
WIDE_UPPER_WIDTH = 100
DICE_WIDTH = SIZE * len(SLOTS)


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
def sheet_of(canvas: Canvas, rules: RuleSet) -> Sheet:
    return _tall(canvas, rules) if canvas.box.is_tall else _wide(canvas, rules)


def _tall(canvas: Canvas, rules: RuleSet) -> Sheet:
    rails = rails_of(canvas)
    paper, message = rails.felt.trimmed(2, 2, 3, 2).cut_y(-33, gap=3)
    heading, rest = paper.trimmed(3, 7, 3, 4).cut_y(HEADING_HEIGHT, gap=1)
    left, lower = rest.cut_x(UPPER_WIDTH, gap=5)
    return Sheet(
        paper=paper,
        margin=_margin(paper, lower),
        heading=heading,
        seats=canvas.box.cut_y(rails.felt.y)[0].inset(1, 1),
        pad=_pad(rules, left, lower, total_h=28),
        dice=DiceLayout(slots_in(rails.roll.trimmed(left=-1)._replace(w=DICE_WIDTH))),
        message=message,
    )


def _wide(canvas: Canvas, rules: RuleSet) -> Sheet:
    """The message lies where ROLL was, so that a late press on ROLL meets no button."""
    side = side_of(canvas)
    above, below = canvas.box.trimmed(3, 3, 1, 3).cut_y(-36, gap=2)
    paper = above._replace(w=side.seats.x - 4 - above.x)
    dice, message = below.cut_x(DICE_WIDTH, gap=3)
    heading, rest = paper.trimmed(4, 6, 4, 3).cut_y(HEADING_HEIGHT)
    left, lower = rest.cut_x(WIDE_UPPER_WIDTH, gap=5)
    return Sheet(
        paper=paper,
        margin=_margin(paper, lower),
        heading=heading,
        seats=side.seats,
        pad=_pad(rules, left, lower, total_h=23),
        dice=DiceLayout(slots_in(dice.trimmed(top=3, bottom=1))),
        message=message,
    )


def _margin(paper: Rect, lower: Rect) -> Rect:
    return Rect(lower.x - 3, lower.y, 1, paper.bottom - 4 - lower.y)


def _pad(rules: RuleSet, left: Rect, lower: Rect, total_h: int) -> PadLayout:
    level_with_lower = lower.h // len(rules.lower) * len(rules.upper)
    upper, foot = left.cut_y(min(level_with_lower, left.h - total_h - LEAST_BONUS_HEIGHT))
    bonus, total = foot.cut_y(-total_h)
    rows = [*upper.grid(1, len(rules.upper)), *lower.grid(1, len(rules.lower))]
    return layouts.ruled(rules, rows, bonus, total)


def draw_sheet(canvas: Canvas, view: TableView, record: Entry | None) -> None:
    match = view.match
    at = sheet_of(canvas, match.rules)
    canvas.backdrop(_paint_paper, match.rules)
    if not canvas.box.is_tall:
        _draw_wide_heading(canvas, view, at.heading)
        draw_side(canvas, view, record)
    elif match.is_solo:
        draw_plaques(canvas, view)
        _draw_heading(canvas, view, at.heading, match.mode.title)
    else:
        _draw_heading(canvas, view, at.heading, _round_in_words(view))
    if not match.is_solo:
        scoreboard.draw_seats(canvas, view, seat_tabs(canvas, match))
    draw_pad(canvas, at.pad, view.pad)


def _round_in_words(view: TableView) -> str:
    mode = view.match.mode
    return f"{tr(mode.terms.round_label)} {view.game.round}/{len(mode.rules.cells)}"


def _draw_wide_heading(canvas: Canvas, view: TableView, heading: Rect) -> None:
    match = view.match
    is_ordinary = not (match.is_practice or match.is_daily)
    title = match.mode.title if is_ordinary else scoreboard.score_label(match)
    words = _round_in_words(view)
    rest, corner = heading.cut_x(-canvas.lettering.width(words) - 2, gap=4)
    _draw_heading(canvas, view, rest, title)
    canvas.text(words, corner.trimmed(bottom=2), palette.WINE, align=LEFT)


def _draw_heading(canvas: Canvas, view: TableView, heading: Rect, title: str) -> None:
    """The title in print, and whose pad it is in pencil."""
    line = heading.trimmed(2, 0, 2, 2)
    printed = canvas.text(title, line, palette.RED, Font.BOLD, LEFT)
    blank = line.trimmed(left=printed.w + 8)
    for x in range(blank.x, blank.right, 2):
        canvas.rect(Rect(x, blank.bottom - 1, 1, 1), palette.SLATE)
    name = shown(view.match.seats[view.seat].name)
    canvas.name(name, blank.moved(y=-1), palette.NAVY, Font.PENCIL, CENTRE)


def seat_tabs(canvas: Canvas, match: Match) -> list[Rect]:
    room = sheet_of(canvas, match.rules).seats
    count = len(match.seats)
    return room.grid(count, gap=1) if canvas.box.is_tall else stacked_seats(room, count)


def _paint_paper(canvas: Canvas, rules: RuleSet) -> None:
    at = sheet_of(canvas, rules)
    if canvas.box.is_tall:
        furniture.felt_between_rails(canvas, rails_of(canvas).felt)
    else:
        furniture.felt(canvas, canvas.box)
    furniture.paper(canvas, at.paper, spiral=True)
    canvas.rect(at.margin, palette.RED)
    canvas.rect(at.heading.cut_y(-1)[1], palette.RED)
