"""The layout of a solution's blocks, and how to read them.

The first blocks hold the weights of the correction, one block for each number of turns left. The
rest hold what a column is worth when played alone, two blocks for each set of empty lower boxes.
Both have a row for each set of empty upper boxes.

- The value block: the value with no bonus to play for, then what it gains as the need falls from
  the greatest within reach to 1. The gains are small, so they deflate well, and better still with
  all their high bytes at the end.
- The waiting block, if half of a rising pair is written: what each waiting score adds, compared
  with the usual one. This treats the pair and the bonus as unrelated, which is nearly true and
  saves a value block for every waiting score.
- In its place, if five alike are a joker: a second value block, for when they earn the extra.
"""

from functools import cache
from itertools import accumulate
from struct import unpack, unpack_from

from game.ai.solver.columns import SUMS, UPPER_SETS, ColumnState, reach
from game.ai.solver.solutions import Solution, solved_as
from game.rules.ruleset import Column, RuleSet

WEIGHT_STEPS = 1024
"""Weights are stored as whole numbers of this fraction of a point."""


def is_exact(rules: RuleSet) -> bool:
    """A column alone is solved exactly. Several have too many states between them."""
    return len(solved_as(rules).columns) == 1


def steps(rules: RuleSet) -> int:
    """Values are stored as whole numbers of this fraction of a point."""
    return 32 if is_exact(rules) else 8


def value_block(rules: RuleSet, column: Column, lower_set: int) -> int:
    """The block's number. The waiting block is the next."""
    rules = solved_as(rules)
    weight_blocks = len(rules.cells)
    lower_sets = 1 << len(rules.lower)
    return weight_blocks + 2 * (rules.columns.index(column) * lower_sets + lower_set)


def alone(rules: RuleSet, solution: Solution, column: Column, state: ColumnState) -> float:
    """The points still to come in a column, if it had every turn to itself."""
    lower_set, upper_set = divmod(state.empty, UPPER_SETS)
    number = value_block(rules, column, lower_set)
    block = solution.block(number + 1 if state.extra else number)
    start, end = _row_starts(rules)[upper_set : upper_set + 2]
    is_bonus_in_play = 0 < state.need < end - start
    stop = end - state.need + 1 if is_bonus_in_play else start + 1
    high_bytes = len(block) // 2
    value = sum(block[start:stop]) + 256 * sum(block[high_bytes + start : high_bytes + stop])
    if state.waiting:
        place = upper_set * len(SUMS) + SUMS.index(state.waiting)
        value += unpack_from("<h", solution.block(number + 1), 2 * place)[0]
    return value / steps(rules)


def weights(rules: RuleSet, solution: Solution, turns_left: int) -> list[float]:
    """The weights of the correction, or none if there is nothing to correct."""
    block = solution.block(turns_left) if len(rules.columns) > 1 else b""
    return [weight / WEIGHT_STEPS for weight in unpack(f"<{len(block) // 4}i", block)]


@cache
def _row_starts(rules: RuleSet) -> list[int]:
    """Where each row of a value block starts, and the last one ends."""
    return list(accumulate((reach(rules, each) + 1 for each in range(UPPER_SETS)), initial=0))
