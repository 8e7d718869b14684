"""Writes the pages that `game.ai.pages` describes and reads."""

import numpy as np

from game.ai.columns import SUMS, UPPER_SETS, empty_sets, reach, waiting_points
from game.ai.pages import WEIGHT_STEPS, steps, value_page
from game.rules.ruleset import Column, RuleSet
from tools.solve.turns import Floats, Ints

USUAL_WAITING = 21


def column_pages(rules: RuleSet, column: Column, values: Floats) -> dict[int, bytes]:
    """By page number, given the values by `empty`, `need` and `waiting`."""
    whole = np.rint(values * steps(rules)).astype(np.int64)
    pages = {}
    for lower_set in {empty // UPPER_SETS for empty in empty_sets(rules, column)}:
        number = value_page(rules, column, lower_set)
        rows = whole[lower_set * UPPER_SETS :][:UPPER_SETS]
        if waiting_points(rules, lower_set * UPPER_SETS) == SUMS:
            added = rows[:, 0, SUMS] - rows[:, 0, [USUAL_WAITING]]
            pages[number] = _value_page(rules, rows[:, :, USUAL_WAITING])
            pages[number + 1] = added.astype("<i2").tobytes()
        else:
            pages[number] = _value_page(rules, rows[:, :, 0])
    return pages


def weight_page(weights: list[float]) -> bytes:
    return bytes(np.rint(np.array(weights) * WEIGHT_STEPS).astype("<i4"))


def in_order(pages: dict[int, bytes]) -> list[bytes]:
    return [pages.get(number, b"") for number in range(max(pages) + 1)]


def _value_page(rules: RuleSet, by_need: Ints) -> bytes:
    rows = [row[[0, *range(reach(rules, upper), 0, -1)]] for upper, row in enumerate(by_need)]
    # A smaller need is never worth less, but rounding can make it seem so.
    gains = np.concatenate([np.diff(np.maximum.accumulate(row), prepend=0) for row in rows])
    low_then_high = gains.astype("<u2").view(np.uint8).reshape(-1, 2).T
    return low_then_high.tobytes()
