"""What columns gain from sharing their turns.

With three columns to choose from, a poor throw for one often suits another, so together they
score far more than the three alone. The gain is estimated as a weighted sum of each column's
traits. `tools.solve` learns the weights, a set for each number of turns left.
"""

from functools import cache, lru_cache
from math import exp, hypot

from game.ai.solver.columns import UPPER_SETS, ColumnState, empty_faces, pair_places, reach
from game.rules.ruleset import RuleSet

DICE_PER_BOX = (2.4, 2.9, 3.4)
"""A poor, a fair and a good haul for an upper box. The weights blend the three."""
LANDMARKS = range(6, 31, 3)
"""A waiting score is described by how near it is to each of these."""


def traits(rules: RuleSet, state: ColumnState, alone: float) -> tuple[float, ...]:
    """A column in numbers, each between 0 and a few. A full column is all zeros."""
    return (
        alone / 30,
        *_boxes(rules, state.empty),
        *_bonus_chances(rules, state.empty % UPPER_SETS, state.need),
        *_waiting(rules, state.empty, state.waiting),
    )


@lru_cache(256)
def _boxes(rules: RuleSet, empty: int) -> tuple[int, ...]:
    """A 1 for each box that is empty, and then a 1 for each count of boxes that `empty` reaches."""
    places = range(len(rules.boxes))
    which = [1 if empty & (1 << place) else 0 for place in places]
    how_many = [1 if empty.bit_count() > place else 0 for place in places]
    return tuple(which + how_many)


@cache
def _bonus_chances(rules: RuleSet, upper_set: int, need: int) -> tuple[float, ...]:
    if not 0 < need <= reach(rules, upper_set):
        return (0.0,) * len(DICE_PER_BOX)
    faces = empty_faces(upper_set)
    if len(faces) == 1:
        # A last box meets the need only in whole dice.
        need += -need % faces[0]
    spread = hypot(*faces) / 2
    return tuple(1 / (1 + exp((need - dice * sum(faces)) / spread)) for dice in DICE_PER_BOX)


def _waiting(rules: RuleSet, empty: int, waiting: int) -> list[float]:
    """Describes what each half of the rising pair has to beat."""
    return [
        nearness
        for place in pair_places(rules)
        for nearness in _nearness(waiting if empty & (1 << place) else 0)
    ]


@cache
def _nearness(points: int) -> tuple[float, ...]:
    return tuple(max(1 - abs(points - mark) / LANDMARKS.step, 0) for mark in LANDMARKS)
