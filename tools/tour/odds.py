"""The hands that any dice can throw, and the mean of playing them well."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations_with_replacement, product
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.rules.dice import FACES, SLOTS, Dice
from game.rules.tour import chance
from game.rules.tour.charm import Power
from game.rules.tour.die import STAR, Die
from game.rules.tour.round import Round

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]

HANDS = tuple(combinations_with_replacement(FACES, len(SLOTS)))
"""Five faces in any order. An array of values by hand follows this list."""
STAR_HANDS = tuple((STAR, *rest) for rest in combinations_with_replacement(FACES, len(SLOTS) - 1))
_NUMBERS = {hand: number for number, hand in enumerate(HANDS + STAR_HANDS)}
FEW_DICE = 2


class Outcomes(NamedTuple):
    """What some dice can show. One example stands for all orders of the same faces, unless the
    dice are few enough to tell them apart."""

    examples: tuple[Dice, ...]
    by_sides: Ints
    """The number of the example, with an axis for each die's side."""


def number_of(faces: Dice) -> int:
    return _NUMBERS[tuple(sorted(faces))]


@lru_cache(1024)
def outcomes(dice: tuple[Die, ...]) -> Outcomes:
    throws = list(product(*(die.sides for die in dice)))
    tells_apart = len(dice) <= FEW_DICE and len(set(dice)) > 1
    groups: dict[Dice, list[int]] = {}
    for number, faces in enumerate(throws):
        groups.setdefault(faces if tells_apart else tuple(sorted(faces)), []).append(number)

    random = Random("examples")
    examples, by_sides = [], np.zeros(len(throws), dtype=np.int64)
    for number, group in enumerate(groups.values()):
        examples.append(throws[chance.pick(random, group)])
        by_sides[group] = number
    return Outcomes(tuple(examples), by_sides.reshape([len(die.sides) for die in dice]))


@lru_cache(128)
def laid_out(dice: tuple[Die, ...]) -> tuple[Dice, ...]:
    """Each of HANDS, in an order in which these dice can throw it, if there is one."""
    orders = {tuple(sorted(faces)): faces for faces in outcomes(dice).examples}
    return tuple(orders.get(hand, hand) for hand in HANDS)


@lru_cache(128)
def hands_by_sides(dice: tuple[Die, ...]) -> Ints:
    examples, by_sides = outcomes(dice)
    return np.array([number_of(faces) for faces in examples])[by_sides]


def with_powers(values: Floats, powers: Sequence[Power]) -> Floats:
    """What each hand is worth to a player who may still change a die with each power."""
    for power in powers:
        values = np.maximum(values, values[_changed_hands(power)].max(axis=1))
    return values


def with_stars(values: Floats) -> Floats:
    """The values of HANDS and then of STAR_HANDS, each of which is the best that it can become."""
    return np.concatenate([values, values[_hands_of_stars()].max(axis=1)])


def mean_of_best_play(stops: Sequence[Floats]) -> float:
    """`stops` has the value of stopping after each throw, with an axis for each die's side.

    Any of these dice may be thrown again: that kept dice lock is left to the caller.
    """
    values = stops[-1]
    for stop in reversed(stops[:-1]):
        values = np.maximum(stop, _best_roll(values))
    return float(values.mean())


def _best_roll(values: Floats) -> Floats:
    # Each axis gains a last entry, which stands for throwing that die.
    for axis in range(values.ndim):
        values = np.concatenate([values, values.mean(axis, keepdims=True)], axis)
    none_thrown = (slice(-1),) * values.ndim
    values[none_thrown] = -np.inf
    for axis in range(values.ndim):
        kept, thrown = np.split(values, [-1], axis)
        values = np.maximum(kept, thrown)
    return values


@cache
def _changed_hands(power: Power) -> Ints:
    rounds = [Round(faces=hand) for hand in HANDS]
    return np.array(
        [[number_of(power.acts(each, slot).faces) for slot in SLOTS] for each in rounds]
    )


@cache
def _hands_of_stars() -> Ints:
    return np.array([[number_of((face, *hand[1:])) for face in FACES] for hand in STAR_HANDS])
