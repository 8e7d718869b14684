"""This module holds a column of a pad, reduced to what matters for the rest of the game."""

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
    """This has a bit for each box still to fill, the top one lowest."""
    need: int
    """These are the upper points missing for the bonus, 0 once it is earned."""
    waiting: int = 0
    """This says what is written in one half of a rising pair while the other is empty."""
    extra: int = 0
    """This is 1 if a joker would earn the extra."""


def column_state(pad: Pad, column: Column) -> ColumnState:
    cells = [Cell(column, box.id) for box in pad.rules.boxes]
    return ColumnState(
        empty=sum(1 << place for place, cell in enumerate(cells) if cell not in pad.written),
        need=max(pad.rules.bonus_at - pad.upper_total(column), 0),
        waiting=sum(pad.written[cell] for cell in cells if pad.is_waiting(cell)),
        extra=int(pad.extra_on_offer > 0),
    )


def write(rules: RuleSet, before: ColumnState, place: int, points: int) -> tuple[int, ColumnState]:
    """Returns what the pad's total gains by these points in the box at this place, and what is
    left."""
    box = rules.boxes[place]
    empty, need, waiting, extra = before
    empty &= ~(1 << place)
    if box.face:
        bonus = rules.bonus if 0 < need <= points else 0
        return points + bonus, ColumnState(empty, max(need - points, 0), waiting, extra)
    if rules.joker and box.id == rules.joker.box:
        extra = int(points > 0)
    if rules.rising_pair is None or box.id not in rules.rising_pair:
        return points, ColumnState(empty, need, waiting, extra)
    if not waiting:
        return 0, ColumnState(empty, need, points, extra)
    rises = rules.pair_counts(box.id, points, waiting)
    return points + waiting if rises else 0, ColumnState(empty, need, 0, extra)


def open_places(column: Column, empty: int) -> list[int]:
    return [place for place in range(empty.bit_length()) if empty >> place & 1][column.open_part]


def empty_sets(rules: RuleSet, column: Column) -> list[int]:
    """Returns every `empty` that this column can come to, each after all that can follow it."""
    reached = {every := (1 << len(rules.boxes)) - 1}
    for empty in range(every, 0, -1):
        if empty in reached:
            reached.update(empty ^ 1 << place for place in open_places(column, empty))
    return sorted(reached)


def waiting_points(rules: RuleSet, empty: int) -> range:
    """Returns every `waiting` that goes with these empty boxes."""
    halves = sum(empty >> place & 1 for place in pair_places(rules))
    return SUMS if halves == 1 else range(1)


def has_joker(rules: RuleSet, empty: int) -> bool:
    """Says whether five alike are a joker, with these boxes empty."""
    return rules.joker is not None and not empty >> list(rules.box).index(rules.joker.box) & 1


@cache
def pair_places(rules: RuleSet) -> tuple[int, ...]:
    return tuple(list(rules.box).index(box) for box in rules.rising_pair or ())


@cache
def reach(rules: RuleSet, upper_set: int) -> int:
    """Returns the greatest `need` that these empty upper boxes could still meet."""
    at_best = sum(len(SLOTS) * face for face in FACES if upper_set >> face - 1 & 1)
    return min(at_best, rules.bonus_at)
