"""This module holds the final score to expect from a pad."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from operator import mul

from game.ai.solver import blocks, correction, solutions
from game.ai.solver.columns import ColumnState, column_state, write
from game.ai.solver.solutions import Solution
from game.ai.solver.turn import Turn, Worth
from game.rules.pad import Pad
from game.rules.ruleset import Cell, Column, RuleSet


@lru_cache(8)
def turn(pad: Pad, for_bonus: bool = True) -> Turn:
    """This pad's next turn, played for the best final score."""
    solution = solutions.load(pad.rules)
    turns_after = len(pad.rules.cells) - len(pad.written) - 1
    weights = blocks.weights(pad.rules, solution, turns_after)
    return Turn(pad, final_score(pad, solution, weights, for_bonus))


@cache
def par(rules: RuleSet) -> float:
    """Returns what the coach scores on average."""
    if not rules.has_house_columns:
        return solutions.par(rules)
    solution, pad = solutions.load(rules), Pad(rules)
    to_come = _to_come(rules, solution, blocks.weights(rules, solution, len(rules.cells)))
    return sum(to_come(column, column_state(pad, column)) for column in rules.columns)


def _to_come(
    rules: RuleSet, solution: Solution, weights: Sequence[float]
) -> Callable[[Column, ColumnState], float]:
    columns = solutions.solved_as(rules).columns
    share = len(weights) // len(columns)
    shares = {column: weights[at * share :][:share] for at, column in enumerate(columns)}

    def to_come(column: Column, left: ColumnState) -> float:
        alone = blocks.alone(rules, solution, column, left)
        if not weights:
            return alone
        gain: float = sum(map(mul, shares[column], correction.traits(rules, left, alone)))
        return alone + gain

    return to_come


def final_score(
    pad: Pad, solution: Solution, weights: Sequence[float], for_bonus: bool = True
) -> Worth:
    """Returns the final score to expect after each possible entry, given the weights for the
    turn after."""
    rules, to_come = pad.rules, _to_come(pad.rules, solution, weights)
    states = {column: column_state(pad, column) for column in rules.columns}
    if not for_bonus:
        states = {column: left._replace(need=0) for column, left in states.items()}
    untouched = {column: to_come(column, left) for column, left in states.items()}
    places = {box: place for place, box in enumerate(rules.box)}

    def worth(cell: Cell, points: int) -> float:
        gain, left = write(rules, states[cell.column], places[cell.box], points)
        others = sum(value for column, value in untouched.items() if column is not cell.column)
        return pad.total + gain + to_come(cell.column, left) + others

    return worth
