"""A score is (the box's points + added points) × the multiplier, and then the twist."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.tour.charms import Charm, Held, Part
from game.rules.tour.hand import Hand
from game.rules.tour.twists import Twist


class Step(NamedTuple):
    """This is one charm's part in a score, and how the sum stands after it."""

    charm: Charm
    amount: int
    points: int
    multiplier: int

    @property
    def is_idle(self) -> bool:
        return self.amount == (self.charm.part is Part.FACTOR)


class Scored(NamedTuple):
    hand: Hand
    steps: list[Step]
    before_twist: int
    total: int


def score(hand: Hand, charms: Sequence[Held], twist: Twist, target: int) -> Scored:
    """Takes the charms that are awake."""
    points, multiplier, steps = hand.points, 1, []
    for held in sorted(charms, key=lambda each: each.charm.part.value):
        times = held.charm.times(hand)
        amount = held.worth**times if held.charm.part is Part.FACTOR else held.worth * times
        match held.charm.part:
            case Part.POINTS:
                points = points + amount
            case Part.MULTIPLIER:
                multiplier = multiplier + amount
            case Part.FACTOR:
                multiplier = multiplier * amount
        steps.append(Step(held.charm, amount, points, multiplier))
    product, halves = points * multiplier * (hand.points > 0), twist.halves(hand)
    total, cap = (product + halves) // (1 + halves), (target + 1) // 2
    return Scored(hand, steps, product, total - (total - cap) * (total > cap) * twist.caps)


def growth(hand: Hand, charm: Charm) -> int:
    return charm.grows(hand) if charm.grows else 0


def tips(hand: Hand, charms: Sequence[Held]) -> int:
    return sum(each.charm.tips(hand) for each in charms if each.charm.tips) * (hand.points > 0)


def stays_open(hand: Hand, charms: Sequence[Held]) -> bool:
    return hand.is_upper & (hand.points > 0) & any(each.charm.keeps_upper_open for each in charms)
