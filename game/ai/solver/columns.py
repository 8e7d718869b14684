"""A column of a pad, reduced to what matters for the rest of the game."""

from functools import cache
from typing import NamedTuple

from game.rules.dice import FACES, SLOTS
from game.rules.pad import Pad
from game.rules.ruleset import Cell, Column, RuleSet

UPPER_SETS = 1 << len(FACES)
"""The upper boxes come first on a pad, so dividing by this splits `empty` into lower and upper."""
SUMS = range(len(SLOTS) * min(FACES), len(SLOTS) * max(FACES) + 1)


class Standing(NamedTuple):
    empty: int
    """A bit for each box still to fill, the top one lowest."""
    need: int
    """The upper points missing for the bonus, 0 once it is earned."""
    waiting: int = 0
    """What is written in one half of a rising pair while the other is empty."""
    extra: int = 0
    """1 if a joker would earn the extra."""


def standing(pad: Pad, column: Column) -> Standing:
    cells = [Cell(column, box.id) for box in pad.rules.boxes]
    return Standing(
        empty=sum(1 << place for place, cell in enumerate(cells) if cell not in pad.written),
        need=max(pad.rules.bonus_at - pad.upper_total(column), 0),
        waiting=sum(pad.written[cell] for cell in cells if pad.is_waiting(cell)),
        extra=int(pad.extra_on_offer > 0),
    )


def write(rules: RuleSet, before: Standing, place: int, points: int) -> tuple[int, Standing]:
    """What the pad's total gains by these points in the box at this place, and what is left."""
    box = rules.boxes[place]
    empty, need, waiting, extra = before
    empty &= ~(1 << place)
    if box.face:
        bonus = rules.bonus if 0 < need <= points else 0
        return points + bonus, Standing(empty, max(need - points, 0), waiting, extra)
    if rules.joker and box.id == rules.joker.box:
        extra = int(points > 0)
    if rules.rising_pair is None or box.id not in rules.rising_pair:
        return points, Standing(empty, need, waiting, extra)
    if not waiting:
        return 0, Standing(empty, need, points, extra)
    rises = points < waiting if box.id == rules.rising_pair[0] else waiting < points
    return points + waiting if rises else 0, Standing(empty, need, 0, extra)


def empty_sets(rules: RuleSet, column: Column) -> list[int]:
    """Every `empty` that this column can come to, each after all that can follow it."""
    every = (1 << len(rules.boxes)) - 1
    if column is Column.FREE:
        return list(range(every + 1))
    filled = range(len(rules.boxes), -1, -1)
    if column is Column.DOWN:
        return [every >> count << count for count in filled]
    return [every >> count for count in filled]


def waiting_points(rules: RuleSet, empty: int) -> range:
    """Every `waiting` that goes with these empty boxes."""
    halves = sum(empty >> place & 1 for place in pair_places(rules))
    return SUMS if halves == 1 else range(1)


def has_joker(rules: RuleSet, empty: int) -> bool:
    """Whether five alike are a joker, with these boxes empty."""
    return rules.joker is not None and not empty >> list(rules.box).index(rules.joker.box) & 1


@cache
def pair_places(rules: RuleSet) -> tuple[int, ...]:
    return tuple(list(rules.box).index(box) for box in rules.rising_pair or ())


@cache
def reach(rules: RuleSet, upper_set: int) -> int:
    """The greatest `need` that these empty upper boxes could still meet."""
    at_best = sum(len(SLOTS) * face for face in FACES if upper_set >> face - 1 & 1)
    return min(at_best, rules.bonus_at)
