"""One turn, played backwards for many pads at once: a row per hand or keep, a column per pad.

Matrix products would be shorter, but their last bits vary with the processor.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from game.ai.solver import odds
from game.rules.dice import SLOTS, Dice
from game.rules.ruleset import RuleSet

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]

HANDS = len(odds.hands())
SIZES = range(len(SLOTS) - 1, -1, -1)
"""The sizes of keep that leave something to throw, in the order of their numbers."""


def turn_value(first_throws: Floats) -> Floats:
    """What each pad is worth before its first throw, given the worth of each result."""
    value: Floats = before_throw(first_throws)[-1]
    return value


def with_two_throws(rules: RuleSet, endings: Floats) -> Floats:
    """What each first throw is worth, given the worth of ending on each hand."""
    last = before_throw(endings)
    first = _before_locked_throw(last) if rules.kept_dice_lock else before_throw(best_keep(last))
    return best_keep(first)


def before_throw(hand_values: Floats) -> Floats:
    """What each keep is worth on average, given what each hand is worth."""
    values = np.empty((len(odds.keeps()), hand_values.shape[1]))
    values[:HANDS] = hand_values
    for size in SIZES:
        values[_rows(size)] = values[_one_more(size)].mean(axis=0)
    return values


def best_keep(keep_values: Floats) -> Floats:
    """What each hand is worth to someone who may keep any part of it."""
    best = keep_values.copy()
    for size in range(1, len(SLOTS) + 1):
        np.maximum(best[_rows(size)], best[_one_fewer(size)].max(axis=0), out=best[_rows(size)])
    return best[:HANDS]


def _before_locked_throw(last: Floats) -> Floats:
    """What each keep is worth with two throws left, if the second keep must contain it."""
    values = last.copy()
    best = last[:HANDS]
    for size in SIZES:
        # By throw and locked dice: add nothing to them, or add one die and choose again.
        by_throw = np.maximum(best[_lock_one(size)].max(axis=0), last[_rows(size)])
        chances = list(odds.throws(len(SLOTS) - size).values())
        values[_rows(size)] = np.einsum("t,tkp->kp", chances, by_throw)
        best = by_throw.reshape(-1, last.shape[1])
    return values


@cache
def _rows(size: int) -> slice:
    first = odds.number(odds.handfuls(size)[0])
    return slice(first, first + len(odds.handfuls(size)))


@cache
def _one_more(size: int) -> Ints:
    return np.array([odds.one_more()[odds.number(keep)] for keep in odds.handfuls(size)]).T


@cache
def _one_fewer(size: int) -> Ints:
    keeps = odds.handfuls(size)
    return np.array([[odds.number(_without(keep, die)) for keep in keeps] for die in range(size)])


@cache
def _lock_one(size: int) -> Ints:
    """Returns, by die, throw and locked dice, the earlier row in which that die is locked."""
    free = len(SLOTS) - size
    throws, keeps = odds.handfuls(free - 1), odds.handfuls(size + 1)

    def row(locked: Dice, thrown: Dice, die: int) -> int:
        grown = tuple(sorted((*locked, thrown[die])))
        return throws.index(_without(thrown, die)) * len(keeps) + keeps.index(grown)

    rows = [
        row(locked, thrown, die)
        for die in range(free)
        for thrown in odds.handfuls(free)
        for locked in odds.handfuls(size)
    ]
    return np.reshape(rows, (free, len(odds.handfuls(free)), -1))


def _without(dice: Dice, die: int) -> Dice:
    return dice[:die] + dice[die + 1 :]
