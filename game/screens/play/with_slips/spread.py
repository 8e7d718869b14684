"""The felt between the rails: slips, seats, message, dice and tray."""

from functools import lru_cache
from typing import NamedTuple

from game.match.match import Match
from game.rules.ruleset import RuleSet
from game.screens.play import scoreboard
from game.screens.play.turn_view import TurnView
from game.screens.play.with_slips.rails import draw_plaques, rails_of
from game.screens.play.with_slips.slips import Slips, above_the_dice, beside_the_dice, draw_slips
from game.ui.art.atlas import Sprite
from game.ui.canvas import Canvas
from game.ui.felt import furniture
from game.ui.felt.scatter import DiceLayout, slots_in
from game.ui.geometry import Rect

SEATS, MESSAGE, REMARK, TRAY = 26, 34, 28, 40
"""Heights."""


class Spread(NamedTuple):
    slips: Slips
    seats: Rect
    message: Rect
    advice: Rect
    """For the coach's three lines, which may cover the seats."""
    tray: Rect
    dice: DiceLayout

    def seat_boxes(self, match: Match) -> list[Rect]:
        return self.seats.grid(len(match.seats), gap=1)


@lru_cache(2)
def spread_of(canvas: Canvas, rules: RuleSet, is_solo: bool) -> Spread:
    felt, cup = rails_of(canvas).felt.inset(2, 2), None
    if canvas.box.is_tall:
        seats, rest = felt.cut_y(SEATS + 2, gap=2)
        paper, rest = rest.cut_y(rest.h * 2 // 5 - 8, gap=3)
        slips = above_the_dice(rules, paper.trimmed(right=1))
        message, rest = rest.cut_y(MESSAGE, gap=2)
        advice = message = message.inset(6)
    else:
        left, rest = felt.cut_x(42, gap=3)
        middle, right = rest.cut_x(-73, gap=2)
        upper, cup = left.cut_y(-Sprite.CUP.h)
        slips = beside_the_dice(rules, upper, right.trimmed(right=1))
        seats, rest = middle.cut_y(0) if is_solo else middle.cut_y(SEATS, gap=1)
        message, rest = rest.cut_y(MESSAGE if is_solo else REMARK, gap=2)
        advice = middle.cut_y(MESSAGE)[0].moved(y=message.bottom - middle.y - MESSAGE)
    field, tray = rest.cut_y(-TRAY, gap=2)
    dice = DiceLayout(slots_in(tray.inset(3)), field, cup)
    return Spread(slips, seats, message, advice, tray, dice)


def draw_spread(canvas: Canvas, turn: TurnView, lit: str | None, has_slips: bool = True) -> None:
    """All but the message and the dice."""
    match = turn.match
    at = spread_of(canvas, match.rules, match.is_solo)
    canvas.backdrop(_paint_table, match.rules, match.is_solo, has_slips)
    draw_plaques(canvas, turn)
    if has_slips:
        draw_slips(canvas, turn.pad(lit), at.slips)
    if not match.is_solo:
        scoreboard.draw_seats(canvas, turn, at.seat_boxes(match))
    elif at.seats.h:
        scoreboard.draw_score(canvas, turn, at.seats.centred(80, at.seats.h))
    for slot in match.kept - match.game.locked:
        canvas.panel(Sprite.SLOT, turn.dice.places(at.dice, slot)[1].inset(-2, -2), 1)


def _paint_table(canvas: Canvas, rules: RuleSet, is_solo: bool, has_slips: bool) -> None:
    at, felt = spread_of(canvas, rules, is_solo), rails_of(canvas).felt
    furniture.felt_between_rails(canvas, felt)
    circle = at.tray.trimmed(top=at.message.centre[1] - at.tray.y, bottom=at.tray.h // 3)
    furniture.betting_circle(canvas, circle.inset(-16 if canvas.box.is_tall else -36))
    canvas.panel(Sprite.TRAY, at.tray)
    for slot in at.dice.slots:
        canvas.panel(Sprite.SLOT, slot.inset(-2, -2))
    if not has_slips:
        canvas.icon(Sprite.CHIPS, at.slips.papers[-1].cut_y(-Sprite.CHIPS.h)[1])
