"""What an open box offers: how inviting it is, and which dice make it."""

from enum import Enum, auto
from functools import cache, lru_cache
from itertools import combinations, combinations_with_replacement
from typing import NamedTuple

from game.rules.boxes import Box
from game.rules.dice import ALL_DICE, FACES, NO_DICE, SLOTS, Dice, Slots

GOOD_COUNT = 3
"""So many of each face keep pace with the bonus."""
GOOD_SHARE = 0.75
BLANKS = -10, -20, -30, -40, -50
"""A face for each slot that matches no other, follows no other, and spoils any sum."""


class Worth(Enum):
    ZERO = auto()
    SMALL = auto()
    GOOD = auto()
    VOID = auto()


class Offer(NamedTuple):
    points: int
    worth: Worth


def offer_of(box: Box, points: int, is_void: bool) -> Offer:
    """The worth is measured against the box alone. Which box to choose is the coach's matter."""
    if is_void:
        return Offer(points, Worth.VOID)
    if not points:
        return Offer(points, Worth.ZERO)
    return Offer(points, Worth.GOOD if points >= _good_from(box) else Worth.SMALL)


@cache
def _good_from(box: Box) -> float:
    if box.face:
        return GOOD_COUNT * box.face
    if box.prize:
        return box.prize
    hands = combinations_with_replacement(FACES, len(SLOTS))
    return GOOD_SHARE * max(box.points(hand) for hand in hands)


@lru_cache(32)
def dice_that_make(box: Box, dice: Dice, points: int) -> Slots:
    """The fewest dice that score these points. A joker takes all five."""
    if not points:
        return NO_DICE
    for count in range(1, len(SLOTS)):
        for slots in combinations(SLOTS, count):
            alone = tuple(dice[slot] if slot in slots else BLANKS[slot] for slot in SLOTS)
            if box.points(alone) == points:
                return frozenset(slots)
    return ALL_DICE
