"""A turn with real dice, which the players tell by its faces or only by its points."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from game.rules.boxes import Box, five_alike
from game.rules.dice import FACES, SLOTS, Dice
from game.rules.pad import Pad
from game.rules.ruleset import Cell, RuleSet


@dataclass(frozen=True)
class Points:
    value: int
    is_joker: bool = False
    """Points alone cannot say so: 25 in Full House may be a joker, or three and two."""


Told = Dice | Points


class Entry(NamedTuple):
    told: Told
    cell: Cell

    @property
    def dice(self) -> Dice:
        """Empty for a turn that was told by its points."""
        return () if isinstance(self.told, Points) else self.told


@cache
def _points_of(box: Box, of_five_alike: bool) -> frozenset[int]:
    throws = combinations_with_replacement(FACES, len(SLOTS))
    return frozenset(box.points(dice) for dice in throws if five_alike(dice) == of_five_alike)


def _five_of(face: int) -> Dice:
    return (face,) * len(SLOTS)


def is_possible(rules: RuleSet, cell: Cell, points: Points) -> bool:
    """Whether the box could hold these points on any pad. Every box can be struck out with 0."""
    box = rules.box[cell.box]
    if points.is_joker:
        as_joker = [box.joker_points(_five_of(face)) for face in FACES]
        return rules.joker is not None and points.value in as_joker
    possible = _points_of(box, of_five_alike=False) | _points_of(box, of_five_alike=True)
    return points.value == 0 or points.value in possible


def is_five_alike(rules: RuleSet, entry: Entry) -> bool:
    """Points count only if no other throw gives them, as with 20 in Fours."""
    told = entry.told
    if not isinstance(told, Points):
        return five_alike(told)
    if told.is_joker:
        return True
    of_other_throws = _points_of(rules.box[entry.cell.box], of_five_alike=False)
    return told.value > 0 and told.value not in of_other_throws


def points_for(pad: Pad, cell: Cell) -> list[Points]:
    """What an open cell can take, from 0 up, and then as a joker that earns the extra."""
    plain = {0, *_points_of(pad.rules.box[cell.box], of_five_alike=False)}
    of_five_alike = {
        pad.points(cell, dice)
        for dice in map(_five_of, FACES)
        if not pad.is_joker(dice) or cell in pad.cells_for(dice)
    }
    if not pad.extra_on_offer:
        return [Points(value) for value in sorted(plain | of_five_alike)]
    jokers = [Points(value, is_joker=True) for value in sorted(of_five_alike)]
    return [Points(value) for value in sorted(plain)] + jokers


def written(pad: Pad, entry: Entry) -> Pad:
    told, cell = entry
    if not isinstance(told, Points):
        return pad.score(cell, told)
    return pad.write(cell, told.value, is_five_alike(pad.rules, entry))


def pad_of(rules: RuleSet, entries: Iterable[Entry]) -> Pad:
    """Scores the turns in their order, since a joker depends on those before it."""
    pad = Pad(rules)
    for entry in entries:
        pad = written(pad, entry)
    return pad
