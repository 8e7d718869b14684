"""A steady player, who knows what boxes usually bring but looks only one throw ahead."""

from functools import lru_cache, partial

from game.ai.rivals.habits import progress, sum_above_usual
from game.ai.solver.turn import Turn
from game.rules.pad import Pad
from game.rules.ruleset import Cell
from game.rules.state import Position, Roll, Score

PRIZE_TO_COME = 0.3
"""How much of a combination's prize they expect from leaving it open."""
PACE = 1.3
"""A point above or below three of a face counts for this much, because of the bonus."""


def choose(position: Position) -> Roll | Score:
    as_if_last_throw = position._replace(throws_left=min(position.throws_left, 1))
    move, _ = turn(position.pad).best(as_if_last_throw)
    return move


@lru_cache(4)
def turn(pad: Pad) -> Turn:
    return Turn(pad, partial(_above_usual, pad))


def _above_usual(pad: Pad, cell: Cell, points: int) -> float:
    box = pad.rules.box[cell.box]
    if box.face:
        return PACE * (points - 3 * box.face) + progress(cell)
    if box.prize:
        return points - PRIZE_TO_COME * box.prize + progress(cell)
    return sum_above_usual(pad, cell, points) + progress(cell)
