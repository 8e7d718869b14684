"""The felt between the rails: slips, seats, message, dice and tray."""

from functools import lru_cache
from typing import NamedTuple

from game.match.match import Match
from game.rules.ruleset import RuleSet
from game.screens.play import scoreboard
from game.screens.play.pad import layouts
from game.screens.play.pad.view import PadLayout, draw_pad
from game.screens.play.rails import draw_plaques, rails_of
from game.screens.play.scoreboard import SEATED_HEIGHT
from game.screens.play.table_view import TableView
from game.ui.drawing import Canvas, Rect, Sprite, furniture
from game.ui.felt.scatter import DiceLayout, slots_in

SCORE_HEIGHT = 28
MESSAGE_HEIGHT = 34
REMARK_HEIGHT = 26
TRAY_HEIGHT = 40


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
    felt = rails_of(canvas).felt.inset(2, 2)
    cup = None
    if canvas.box.is_tall:
        seats, rest = felt.cut_y(SCORE_HEIGHT if is_solo else SEATED_HEIGHT, gap=2)
        paper, rest = rest.cut_y(max(rest.h * 2 // 5 - 8, 84), gap=2)
        papers: tuple[Rect, ...] = (paper.trimmed(right=1),)
        pad = layouts.slips_above(rules, papers[0])
        message, rest = rest.cut_y(MESSAGE_HEIGHT, gap=1)
        message = message.inset(3)
    else:
        left, rest = felt.cut_x(42, gap=3)
        middle, right = rest.cut_x(-73, gap=2)
        upper, cup = left.cut_y(-Sprite.CUP.h)
        papers = upper, right.trimmed(right=1)
        pad = layouts.slips_beside(rules, *papers)
        if is_solo:
            seats, rest = middle.cut_y(0)
        else:
            seats, rest = middle.trimmed(top=-24).cut_y(SEATED_HEIGHT + 2, gap=1)
        seats = seats.trimmed(right=6)
        message, rest = rest.cut_y(MESSAGE_HEIGHT if is_solo else REMARK_HEIGHT, gap=2)
    field, tray = rest.cut_y(-TRAY_HEIGHT, gap=2)
    dice = DiceLayout(slots_in(tray.inset(3)), field, cup)
    return FeltLayout(papers=papers, pad=pad, seats=seats, message=message, tray=tray, dice=dice)


def draw_felt(canvas: Canvas, view: TableView, has_slips: bool = True) -> None:
    """Draws all but the message and the dice."""
    match = view.match
    at = felt_layout(canvas, match.rules, match.is_solo)
    canvas.backdrop(_paint_table, match.rules, match.is_solo, has_slips)
    draw_plaques(canvas, view)
    if has_slips:
        draw_pad(canvas, at.pad, view.pad)
    if not match.is_solo:
        scoreboard.draw_seats(canvas, view, at.seat_boxes(match))
    elif at.seats.h:
        scoreboard.draw_score(canvas, view, at.seats.centred(80, at.seats.h))


def _paint_table(canvas: Canvas, rules: RuleSet, is_solo: bool, has_slips: bool) -> None:
    at = felt_layout(canvas, rules, is_solo)
    felt = rails_of(canvas).felt
    furniture.felt_between_rails(canvas, felt)
    if not is_solo:
        wall = canvas.box.cut_y(at.seats.bottom - 20)[0]
        if canvas.box.is_tall:
            wall = wall.trimmed(top=felt.y)
        furniture.wall_behind_table(canvas, wall, sag=10)
    circle = at.tray.trimmed(top=at.message.centre[1] - at.tray.y, bottom=at.tray.h // 3)
    furniture.betting_circle(canvas, circle.inset(-16 if canvas.box.is_tall else -36))
    canvas.panel(Sprite.TRAY, at.tray)
    for slot in at.dice.slots:
        canvas.panel(Sprite.SLOT, slot.inset(-2, -2))
    if has_slips:
        for paper in at.papers:
            furniture.paper(canvas, paper)
    else:
        canvas.icon(Sprite.CHIPS, at.papers[-1].cut_y(-Sprite.CHIPS.h)[1])
