"""Five dice, thrown as a pure function, so that reloading a game cannot change a throw."""

from functools import lru_cache
from random import Random

Dice = tuple[int, ...]
Slots = frozenset[int]
"""Some of the dice, named by their places on the table."""

FACES = range(1, 7)
SLOTS = range(5)
NO_DICE: Slots = frozenset()
ALL_DICE: Slots = frozenset(SLOTS)
THROWS = 3
MAX_SEED = 2**63 - 1


def as_seed(number: int) -> int:
    """Any whole number, brought into the range that a saved game can hold."""
    return number % (MAX_SEED + 1)


@lru_cache(1024)  # A game is gone through once more in the frame that ends it.
def throw(seed: int, seat: int, turn: int, number: int) -> Dice:
    """What each slot shows if its die is thrown. Saved games depend on every detail of this."""
    # Seeding by string and random() are the parts of `random` that stay put between Pythons.
    generator = Random(f"{seed}/{seat}/{turn}/{number}")
    return tuple(1 + int(generator.random() * 6) for _ in SLOTS)
