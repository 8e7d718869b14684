"""A column played alone, solved exactly, from its last box back to its first."""

from collections.abc import Iterable
from functools import cache, reduce
from typing import NamedTuple

import numpy as np

from game.ai.solver import odds
from game.ai.solver.columns import (
    SUMS,
    UPPER_SETS,
    empty_places,
    has_joker,
    open_places,
    reach,
    waiting_points,
)
from game.rules.boxes import Box
from game.rules.dice import Dice
from game.rules.ruleset import Column, Joker, RuleSet
from tools.solve.turn_values import HANDS, Floats, Ints, turn_value, with_two_throws

BATCH = 128
"""How many states are evaluated together. Many more would not fit in the processor's cache."""


class ColumnStates(NamedTuple):
    """Many `ColumnState`s with the same empty boxes, and an index into what `solve` returns."""

    empty: int
    need: Ints
    waiting: Ints
    extra: Ints


def solve(rules: RuleSet, column: Column, empty_sets: Iterable[int]) -> Floats:
    """The points still to come under perfect play, by the fields of a `ColumnState`."""
    waits = SUMS.stop if rules.rising_pair else 1
    values = np.zeros((1 << len(rules.boxes), rules.bonus_at + 1, waits, 2 if rules.joker else 1))
    for empty in empty_sets:
        if empty == 0:  # A full column has nothing to come.
            continue
        needs = reach(rules, empty % UPPER_SETS) + 1
        extras = range(2 if has_joker(rules, empty) else 1)
        need, waiting, extra = np.meshgrid(range(needs), waiting_points(rules, empty), extras)
        for start in range(0, need.size, BATCH):
            batch = slice(start, start + BATCH)
            before = ColumnStates(empty, need.flat[batch], waiting.flat[batch], extra.flat[batch])
            values[before] = turn_value(_first_throws(rules, column, values, before))
        # A bonus out of reach leaves as much to come as one that is already paid.
        values[empty, needs:] = values[empty, 0]
    return values


def write(
    rules: RuleSet, before: ColumnStates, place: int, points: Ints
) -> tuple[Ints, ColumnStates]:
    box = rules.boxes[place]
    empty, need, waiting, extra = before
    empty &= ~(1 << place)
    if box.face:
        bonus = np.where((need > 0) & (need <= points), rules.bonus, 0)
        return points + bonus, ColumnStates(empty, np.maximum(need - points, 0), waiting, extra)
    if rules.joker and box.id == rules.joker.box:
        extra = np.where(points > 0, 1, 0)
    if rules.rising_pair is None or box.id not in rules.rising_pair:
        return points, ColumnStates(empty, need, waiting, extra)
    rises = rules.pair_counts(box.id, points, waiting)
    gain = np.where(rises & (waiting > 0), points + waiting, 0)
    return gain, ColumnStates(empty, need, np.where(waiting == 0, points, 0), extra)


@cache
def scores(box: Box) -> tuple[Ints, Ints]:
    """The different scores of a box, one to a row, and the row of each hand."""
    points, rows = np.unique(odds.points(box), return_inverse=True)
    return points[:, None], rows


def _first_throws(rules: RuleSet, column: Column, values: Floats, before: ColumnStates) -> Floats:
    places = open_places(column, before.empty)
    if column is Column.ONE_THROW:
        return _endings(rules, places, values, before)
    choices = [[place] for place in places] if column is Column.CALL else [places]
    worths = (with_two_throws(rules, _endings(rules, each, values, before)) for each in choices)
    return reduce(np.maximum, worths)


def _endings(rules: RuleSet, places: list[int], values: Floats, before: ColumnStates) -> Floats:
    endings = np.zeros((HANDS, len(before.need)))
    for place in places:
        points, rows = scores(rules.boxes[place])
        gain, after = write(rules, before, place, points)
        np.maximum(endings, (gain + values[after])[rows], out=endings)
    if rules.joker and has_joker(rules, before.empty):
        for hand, dice in odds.alike_hands().items():
            endings[hand] = _joker_ending(rules, rules.joker, values, before, dice)
    return endings


def _joker_ending(
    rules: RuleSet, joker: Joker, values: Floats, before: ColumnStates, dice: Dice
) -> Floats:
    empty = [rules.boxes[place] for place in empty_places(before.empty)]
    best = np.zeros(len(before.need))
    for box in joker.boxes(empty, dice[0]):
        gain, after = write(rules, before, rules.boxes.index(box), np.array(box.joker_points(dice)))
        np.maximum(best, gain + values[after], out=best)
    return best + np.where(before.extra, joker.extra, 0)
