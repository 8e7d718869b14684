"""All luck comes from the run's seed, and from nothing that the player has done."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

from game.rules import HI_ROLLER
from game.rules.boxes import Box
from game.rules.dice import FACES, SLOTS, Dice
from game.rules.tour.charms import CHARMS, Charm
from game.rules.tour.twists import LAST_TWISTS, NO_TWIST, TWISTS, Twist

T = TypeVar("T")
TABLES = 8
BOX_GROUPS = [
    [HI_ROLLER.box[name] for name in group]
    for group in (
        ("one", "two", "three"),
        ("four", "five", "six"),
        ("one_pair", "two_pair"),
        ("triple", "full_house"),
        ("quad", "roller"),
        ("short_straight",),
        ("long_straight", "rubbish"),
    )
]


def _random(*keys: object) -> Random:
    # Seeding by string and random() are the parts of `random` that stay put between Pythons.
    return Random("/".join(map(str, ("tour", *keys))))


def _pick(random: Random, options: Sequence[T]) -> T:
    return options[int(random.random() * len(options))]


def _shuffled(random: Random, options: Sequence[T]) -> list[T]:
    return sorted(options, key=lambda _: random.random())


def faces(seed: int, table: int, attempt: int, round_number: int, throw: int) -> Dice:
    random = _random(seed, "dice", table, attempt, round_number, throw)
    return tuple(_pick(random, FACES) for _ in SLOTS)


def boxes(seed: int, table: int, attempt: int) -> tuple[Box, ...]:
    random = _random(seed, "boxes", table, attempt)
    return tuple(_pick(random, group) for group in BOX_GROUPS)


def twists(seed: int) -> tuple[Twist, ...]:
    random = _random(seed, "twists")
    return (NO_TWIST, *_shuffled(random, TWISTS)[: TABLES - 2], _pick(random, LAST_TWISTS))


def shelf(seed: int, table: int, rerolls: int) -> list[Charm]:
    """Returns all charms, in the order in which the shop before this table would show them."""
    return _shuffled(_random(seed, "shop", table, rerolls), CHARMS)
