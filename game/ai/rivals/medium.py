"""The medium rival knows what boxes usually bring, but looks only one throw ahead."""

from functools import cache, lru_cache, partial

from game.ai.rivals.habits import progress, sum_above_usual, usual_points
from game.ai.solver import odds
from game.ai.solver.turn import Turn
from game.rules.boxes import Box
from game.rules.dice import SLOTS
from game.rules.pad import Pad
from game.rules.ruleset import Cell
from game.rules.state import Position, Roll, Score

PRIZE_TO_COME = 0.3
"""The share of a combination's prize that they expect from leaving it open."""
TRIES = 15
"""A turn spent on one box seems to them like this many throws of all five dice."""
PACE = 1.3
"""A point above or below three of a face counts for this much, because of the bonus."""
KEEN_PACE = 2.2
KEEN_START = 6
"""A bonus that adds more than half to the upper boxes makes them keener on those."""


def choose(position: Position) -> Roll | Score:
    as_if_last_throw = position._replace(throws_left=min(position.throws_left, 1))
    move, _ = turn(position.pad).best(as_if_last_throw)
    return move


@lru_cache(4)
def turn(pad: Pad) -> Turn:
    return Turn(pad, partial(_above_usual, pad))


def _above_usual(pad: Pad, cell: Cell, points: int) -> float:
    box = pad.rules.box[cell.box]
    if box.face and 2 * pad.rules.bonus > pad.rules.bonus_at:
        return KEEN_PACE * (points - 3 * box.face) + KEEN_START + progress(cell)
    if box.face:
        return PACE * (points - 3 * box.face) + progress(cell)
    if box.prize:
        return points - PRIZE_TO_COME * box.prize + progress(cell)
    return sum_above_usual(pad, cell, points, _usual(box)) + progress(cell)


@cache
def _usual(box: Box) -> int:
    """Less than the usual sum, for a box that is often missed."""
    missed = sum(chance for dice, chance in odds.throws(len(SLOTS)).items() if not box.points(dice))
    return round(usual_points(box) * (1 - missed**TRIES))
