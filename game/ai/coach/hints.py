"""The best move, and why. Raises SolutionError if the game's solution is unusable."""

from typing import NamedTuple

from game.ai.coach.goals import Goal, goal_of
from game.ai.solver import blocks, forecast
from game.rules.state import Position, Roll, Score


class Advice(NamedTuple):
    move: Roll | Score
    goal: Goal
    """What the move scores, or hopes to."""
    lead: float | None
    """How far a score is ahead of the next best move, if there is another."""
    expected: float
    """The final score, on average, if all advice is followed."""
    exact: bool
    """False if the move and `expected` rest on an estimate."""


def advise(position: Position) -> Advice:
    """For a position with dice on the table."""
    rules = position.pad.rules
    turn = forecast.turn(position.pad)
    move, expected = turn.best(position)
    if isinstance(move, Roll):
        goal, lead = goal_of(turn, position, move), None
    else:
        goal = Goal(move.cell, rules.points(move.cell.box, position.dice), low=False, chance=1)
        others = [value for other, value in turn.values(position).items() if other != move]
        lead = expected - max(others) if others else None
    return Advice(move, goal, lead, expected, blocks.is_exact(rules))
