"""A column of a pad, reduced to what matters for the rest of the game."""

from functools import cache
from typing import NamedTuple

from game.rules.dice import FACES, SLOTS
from game.rules.pad import Pad
from game.rules.ruleset import Cell, Column, RuleSet

UPPER_SETS = 1 << len(FACES)
"""The upper boxes come first on a pad, so dividing by this splits `empty` into lower and upper."""
SUMS = range(len(SLOTS) * min(FACES), len(SLOTS) * max(FACES) + 1)


class ColumnState(NamedTuple):
    empty: int
    """A bit for each box still to fill, the top one lowest."""
    need: int
    """The upper points missing for the bonus, 0 once it is earned."""
    waiting: int = 0
    """What is written in one half of a rising pair while the other is empty."""
    extra: int = 0
    """1 if a joker would earn the extra, or else 0. The solver indexes its arrays by it."""


def column_state(pad: Pad, column: Column) -> ColumnState:
    cells = [Cell(column, box.id) for box in pad.rules.boxes]
    return ColumnState(
        empty=sum(1 << place for place, cell in enumerate(cells) if cell not in pad.written),
        need=max(pad.rules.bonus_at - pad.upper_total(column), 0),
        waiting=sum(pad.written[cell] for cell in cells if pad.is_waiting(cell)),
        extra=1 if pad.extra_on_offer else 0,
    )


def write(rules: RuleSet, before: ColumnState, place: int, points: int) -> tuple[int, ColumnState]:
    """What the total gains by these points in the box at this place, and the state after."""
    box = rules.boxes[place]
    empty, need, waiting, extra = before
    empty &= ~(1 << place)
    if box.face:
        bonus = rules.bonus if 0 < need <= points else 0
        return points + bonus, ColumnState(empty, max(need - points, 0), waiting, extra)
    if rules.joker and box.id == rules.joker.box:
        extra = 1 if points else 0
    if rules.rising_pair is None or box.id not in rules.rising_pair:
        return points, ColumnState(empty, need, waiting, extra)
    if not waiting:
        return 0, ColumnState(empty, need, points, extra)
    gain = points + waiting if rules.pair_counts(box.id, points, waiting) else 0
    return gain, ColumnState(empty, need, 0, extra)


def empty_places(empty: int) -> list[int]:
    return [place for place in range(empty.bit_length()) if empty & (1 << place)]


def empty_faces(upper_set: int) -> list[int]:
    return [FACES[place] for place in empty_places(upper_set)]


def open_places(column: Column, empty: int) -> list[int]:
    return empty_places(empty)[column.open_part]


def empty_sets(rules: RuleSet, column: Column) -> list[int]:
    """Every `empty` that this column can come to, each after all that can follow it."""
    all_empty = (1 << len(rules.boxes)) - 1
    reached = {all_empty}
    for empty in range(all_empty, 0, -1):
        if empty in reached:
            reached.update(empty & ~(1 << place) for place in open_places(column, empty))
    return sorted(reached)


def waiting_points(rules: RuleSet, empty: int) -> range:
    """Every `waiting` that goes with these empty boxes."""
    empty_halves = [place for place in pair_places(rules) if empty & (1 << place)]
    return SUMS if len(empty_halves) == 1 else range(1)


def has_joker(rules: RuleSet, empty: int) -> bool:
    """Whether five alike are a joker, with these boxes empty."""
    if rules.joker is None:
        return False
    return list(rules.box).index(rules.joker.box) not in empty_places(empty)


@cache
def pair_places(rules: RuleSet) -> tuple[int, ...]:
    return tuple(list(rules.box).index(box) for box in rules.rising_pair or ())


@cache
def reach(rules: RuleSet, upper_set: int) -> int:
    """The greatest `need` that these empty upper boxes could still meet."""
    at_best = len(SLOTS) * sum(empty_faces(upper_set))
    return min(at_best, rules.bonus_at)
