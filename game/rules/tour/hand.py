"""This module says what a charm or a twist can see when a box is scored."""

from functools import cache
from typing import NamedTuple

from game.rules.boxes import Box
from game.rules.dice import FACES, Dice

STRAIGHTS = {"short_straight": 4, "long_straight": 5}


class Hand(NamedTuple):
    """Scoring uses only arithmetic on these, so that a bot can pass arrays of every hand."""

    points: int
    """This is what the box itself pays."""
    is_upper: bool
    is_straight: bool
    counted: int
    """So many dice show the face of an upper box."""
    alike: int
    pairs: int
    in_order: int
    odd: int
    total: int
    ones: int
    twos: int
    sixes: int
    throws: int = 1
    unused_throws: int = 0
    chips: int = 0
    is_used: bool = False
    """This says whether the box has been scored before."""


@cache
def hand_of(dice: Dice, box: Box, wraps: bool) -> Hand:
    """The dice are sorted. With `wraps`, 1 follows 6."""
    counts, in_order, run = [dice.count(face) for face in FACES], 0, 0
    for count in counts * (1 + wraps):
        run = run + 1 if count else 0
        in_order = max(in_order, run)
    is_straight = box.id in STRAIGHTS
    return Hand(
        points=box.prize * (in_order >= STRAIGHTS[box.id]) if is_straight else box.points(dice),
        is_upper=bool(box.face),
        is_straight=is_straight,
        counted=dice.count(box.face),
        alike=max(counts),
        pairs=sum(count // 2 for count in counts),
        in_order=in_order,
        odd=sum(counts[::2]),
        total=sum(dice),
        ones=counts[0],
        twos=counts[1],
        sixes=counts[5],
    )
