"""The final score to expect from a pad."""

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
    """A pad's next turn, played for the best final score."""
    solution = solutions.load(pad.rules)
    turns_after = len(pad.rules.cells) - len(pad.written) - 1
    weights = blocks.weights(pad.rules, solution, turns_after)
    return Turn(pad, final_score(pad, solution, weights, for_bonus))


@cache
def par(rules: RuleSet) -> float:
    """What the coach scores on average."""
    if not rules.has_house_columns:
        return solutions.par(rules)
    solution = solutions.load(rules)
    pad = Pad(rules)
    to_come = _to_come(rules, solution, blocks.weights(rules, solution, len(rules.cells)))
    return sum(to_come(column, column_state(pad, column)) for column in rules.columns)


def _to_come(
    rules: RuleSet, solution: Solution, weights: Sequence[float]
) -> Callable[[Column, ColumnState], float]:
    columns = solutions.solved_as(rules).columns
    size = len(weights) // len(columns)
    weights_of = {column: weights[at * size : (at + 1) * size] for at, column in enumerate(columns)}

    def to_come(column: Column, state: ColumnState) -> float:
        alone = blocks.alone(rules, solution, column, state)
        if not weights:
            return alone
        gain: float = sum(map(mul, weights_of[column], correction.traits(rules, state, alone)))
        return alone + gain

    return to_come


def final_score(
    pad: Pad, solution: Solution, weights: Sequence[float], for_bonus: bool = True
) -> Worth:
    """The final score to expect after each entry, given the weights for the turn after."""
    rules = pad.rules
    to_come = _to_come(rules, solution, weights)
    states = {column: column_state(pad, column) for column in rules.columns}
    if not for_bonus:
        states = {column: state._replace(need=0) for column, state in states.items()}
    untouched = {column: to_come(column, state) for column, state in states.items()}
    places = {box: place for place, box in enumerate(rules.box)}

    def worth(cell: Cell, points: int) -> float:
        gain, state = write(rules, states[cell.column], places[cell.box], points)
        others = sum(value for column, value in untouched.items() if column is not cell.column)
        return pad.total + gain + to_come(cell.column, state) + others

    return worth
