"""The best move, and why. Everything here raises SolutionError if the game's solution is unusable.

`warm_up` and `think` only move work forward, into slices short enough to run between frames.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.ai import reasons
from game.ai.coach.goals import goal_of
from game.ai.rivals import medium
from game.ai.solver import blocks, forecast, odds, solutions
from game.ai.solver.turn import faces
from game.rules.ruleset import Cell, RuleSet
from game.rules.state import Position, Roll, Score


class Advice(NamedTuple):
    move: Roll | Score
    goal: Cell
    """The cell that the move scores in, or hopes to."""
    chance: float
    """Of what the reason says that the move goes for. 1 for a score."""
    expected: float
    """The final score, on average, if all advice is followed."""
    exact: bool
    """False if the move and `expected` rest on an estimate."""
    reason: tuple[str, str, str]


_warm: set[RuleSet] = set()


def par(rules: RuleSet) -> float:
    """What the coach scores on average."""
    return solutions.par(rules)


def warm_up(rules: RuleSet) -> Iterator[None]:
    if rules not in _warm:
        yield from odds.prepare(rules)
        solutions.load(rules)
        _warm.add(rules)
        yield


def think(position: Position) -> Iterator[None]:
    """Get ready for `advise` and `rivals.choose`."""
    yield from warm_up(position.pad.rules)
    yield from forecast.turn(position.pad).study(position)
    yield
    advise(position)
    yield
    yield from medium.turn(position.pad).prepare()


@lru_cache(16)
def advise(position: Position) -> Advice:
    """For a position with dice on the table."""
    rules = position.pad.rules
    turn = forecast.turn(position.pad)
    move, expected = turn.best(position)
    if isinstance(move, Roll):
        goal = goal_of(turn, position, move)
        cell, chance = goal.cell, goal.chance
        action = reasons.keep(rules, faces(position.dice, move.keep), goal)
        grounds = reasons.chance(rules, goal)
    else:
        cell, chance = move.cell, 1.0
        leads = [
            expected - value for other, value in turn.values(position).items() if other != move
        ]
        action = reasons.score(rules, cell, rules.points(cell.box, position.dice))
        grounds = reasons.lead(min(leads, default=None))
    reason = action, grounds, reasons.outcome(rules, expected)
    return Advice(move, cell, chance, expected, blocks.is_exact(rules), reason)
