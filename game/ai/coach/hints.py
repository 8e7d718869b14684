"""The coach finds the best move, and why. An unusable solution raises SolutionError."""

from typing import NamedTuple

from game.ai.coach.goals import Goal, Reason, reason_for
from game.ai.solver import blocks, forecast
from game.rules.state import Position, Roll, Score


class Advice(NamedTuple):
    move: Roll | Score
    why: Goal | Reason
    """What the move scores or hopes to, or else why it is best."""
    lead: float | None
    """How far a score is ahead of the next best move, if there is another."""
    expected: float
    """The final score, on average, if all advice is followed."""
    exact: bool
    """False if the move and `expected` rest on an estimate."""


def advise(position: Position) -> Advice:
    exact = blocks.is_exact(position.pad.rules)
    turn = forecast.turn(position.pad)
    move, expected = turn.best(position)
    if isinstance(move, Roll):
        why = reason_for(turn, position, move)
        return Advice(move, why, lead=None, expected=expected, exact=exact)
    goal = Goal(move.cell, position.pad.points(move.cell, position.dice))
    others = [value for other, value in turn.values(position).items() if other != move]
    lead = expected - max(others) if others else None
    return Advice(move, goal, lead=lead, expected=expected, exact=exact)


def cost(position: Position, move: Roll | Score) -> float:
    """The points that a move gives away, against the best."""
    turn = forecast.turn(position.pad)
    _, best = turn.best(position)
    return max(best - turn.value(position, move), 0)
