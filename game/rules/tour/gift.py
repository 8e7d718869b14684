from collections.abc import Iterable
from typing import NamedTuple


class Gift(NamedTuple):
    """What a die or a charm gives to a score."""

    points: int = 0
    mult: int = 0
    factor: int = 1
    """Multiplies the mult, once everything has been added."""
    chips: int = 0


NOTHING = Gift()


def together(gifts: Iterable[Gift]) -> Gift:
    points, mult, factor, chips = NOTHING
    for gift in gifts:
        points += gift.points
        mult += gift.mult
        factor *= gift.factor
        chips += gift.chips
    return Gift(points, mult, factor, chips)
