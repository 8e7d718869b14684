"""All luck comes from the run's seed, and from nothing that the player has done."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple, TypeVar

from game.rules.dice import SLOTS
from game.rules.tour.pad import BOX_GROUPS, Pad, pad_of

T = TypeVar("T")
SIDES = range(6)


class Luck(NamedTuple):
    stream: str
    seed: int

    def of(self, *keys: object) -> Random:
        # Seeding by string and random() are the parts of `random` that stay put between Pythons.
        return Random("/".join(map(str, (self.stream, self.seed, *keys))))


def pick(random: Random, options: Sequence[T]) -> T:
    return options[int(random.random() * len(options))]


def shuffled(random: Random, options: Sequence[T]) -> list[T]:
    return sorted(options, key=lambda _: random.random())


def sides(luck: Luck, leg: int, attempt: int, round_number: int, throw: int) -> list[int]:
    """The side that comes up on each die, if it is thrown."""
    random = luck.of("dice", leg, attempt, round_number, throw)
    return [pick(random, SIDES) for _ in SLOTS]


def dealt_pad(luck: Luck, leg: int = 0, attempt: int = 0) -> Pad:
    random = luck.of("boxes", leg, attempt)
    return pad_of(*(pick(random, group) for group in BOX_GROUPS))


def shop_order(luck: Luck, items: Sequence[T], leg: int, attempt: int, rerolls: int) -> list[T]:
    """All items, in the order in which the shop before this sitting would offer them."""
    visit = (leg, rerolls, attempt) if attempt else (leg, rerolls)
    return shuffled(luck.of("shop", *visit), items)


def prize_order(luck: Luck, items: Sequence[T], leg: int) -> list[T]:
    return shuffled(luck.of("prize", leg), items)
