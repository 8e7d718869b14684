"""Writes the blocks that `game.ai.solver.blocks` describes and reads."""

import numpy as np

from game.ai.solver.blocks import WEIGHT_STEPS, steps, value_block
from game.ai.solver.columns import SUMS, UPPER_SETS, empty_sets, has_joker, reach, waiting_points
from game.rules.ruleset import Column, RuleSet
from tools.solve.turn_values import Floats, Ints

USUAL_WAITING = 21


def column_blocks(rules: RuleSet, column: Column, values: Floats) -> dict[int, bytes]:
    """The blocks by number, given the values by the fields of a `ColumnState`."""
    whole = np.rint(values * steps(rules)).astype(np.int64)
    blocks = {}
    for lower_set in {empty // UPPER_SETS for empty in empty_sets(rules, column)}:
        number = value_block(rules, column, lower_set)
        empty = lower_set * UPPER_SETS
        by_upper_set = whole[empty : empty + UPPER_SETS]
        if has_joker(rules, empty):
            with_extra = by_upper_set[..., 1]
            blocks[number + 1] = _value_block(rules, with_extra[:, :, 0])
        rows = by_upper_set[..., 0]
        if waiting_points(rules, empty) == SUMS:
            added = rows[:, 0, SUMS] - rows[:, 0, [USUAL_WAITING]]
            blocks[number] = _value_block(rules, rows[:, :, USUAL_WAITING])
            blocks[number + 1] = added.astype("<i2").tobytes()
        else:
            blocks[number] = _value_block(rules, rows[:, :, 0])
    return blocks


def weight_block(weights: list[float]) -> bytes:
    return bytes(np.rint(np.array(weights) * WEIGHT_STEPS).astype("<i4"))


def in_order(blocks: dict[int, bytes]) -> list[bytes]:
    return [blocks.get(number, b"") for number in range(max(blocks) + 1)]


def _value_block(rules: RuleSet, by_need: Ints) -> bytes:
    rows = [row[[0, *range(reach(rules, upper), 0, -1)]] for upper, row in enumerate(by_need)]
    # A smaller need is never worth less, but rounding can make it seem so.
    gains = np.concatenate([np.diff(np.maximum.accumulate(row), prepend=0) for row in rows])
    low_then_high = gains.astype("<u2").view(np.uint8).reshape(-1, 2).T
    return low_then_high.tobytes()
