"""This module holds the charms. Saved runs depend on their order and on every figure."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from game.rules.dice import Dice
from game.rules.tour.hand import Hand


class Part(Enum):
    """This is the part of a score that a step changes. Steps come in this order."""

    POINTS = auto()
    MULTIPLIER = auto()
    FACTOR = auto()


class Charm(NamedTuple):
    id: str
    price: int
    part: Part = Part.POINTS
    worth: int = 0
    times: Callable[[Hand], int] = lambda hand: 1
    """This says how many times the worth counts. A factor counts once or not at all."""
    grows: Callable[[Hand], bool] | None = None
    """This says which scores make the charm grow by its first worth."""
    tips: Callable[[Hand], int] | None = None
    change: Callable[[int], int] | None = None
    """Once a round, the player may change a die's face by this."""
    wraps: bool = False
    keeps_upper_open: bool = False
    unlocks: bool = False
    reuses_a_box: bool = False
    example: Dice = ()
    """If the charm asks for certain dice, these are such dice."""

    @property
    def sells_for(self) -> int:
        return self.price // 2


class Held(NamedTuple):
    charm: Charm
    grown: int = 0

    @property
    def worth(self) -> int:
        return self.charm.worth * (1 + self.grown)


def _scoring(feat: Callable[[Hand], bool]) -> Callable[[Hand], bool]:
    return lambda hand: feat(hand) & (hand.points > 0)


POINTS, MULTIPLIER, FACTOR = Part
RICH = 8

CHARMS = (
    Charm("ladder", 4, MULTIPLIER, 5, lambda hand: hand.in_order >= 3, example=(2, 3, 4, 6, 6)),
    Charm(
        "carousel",
        5,
        POINTS,
        30,
        lambda hand: hand.is_straight,
        wraps=True,
        example=(4, 5, 6, 1, 2),
    ),
    Charm("rainbow", 7, FACTOR, 3, lambda hand: hand.alike == 1, example=(1, 2, 3, 5, 6)),
    Charm(
        "boots",
        6,
        MULTIPLIER,
        1,
        grows=_scoring(lambda hand: hand.is_straight),
        example=(1, 2, 3, 4, 6),
    ),
    Charm("peas", 5, MULTIPLIER, 3, lambda hand: hand.pairs, example=(2, 2, 5, 5, 6)),
    Charm("shamrock", 7, FACTOR, 2, lambda hand: hand.alike >= 3, example=(4, 4, 4, 1, 6)),
    Charm(
        "beehive",
        5,
        POINTS,
        10,
        grows=_scoring(lambda hand: hand.alike >= 4),
        example=(5, 5, 5, 5, 2),
    ),
    Charm("odd_sock", 7, FACTOR, 3, lambda hand: hand.odd == 5, example=(1, 1, 3, 5, 5)),
    Charm("top_hat", 5, MULTIPLIER, 3, lambda hand: hand.counted),
    Charm("magnifier", 5, POINTS, 12, lambda hand: hand.counted),
    Charm("sunflower", 5, POINTS, 4, grows=_scoring(lambda hand: hand.is_upper)),
    Charm("boomerang", 5, MULTIPLIER, 2, lambda hand: hand.is_upper, keeps_upper_open=True),
    Charm("early_bird", 5, MULTIPLIER, 4, lambda hand: hand.unused_throws),
    Charm(
        "tip_jar",
        5,
        POINTS,
        10,
        lambda hand: hand.unused_throws,
        tips=lambda hand: hand.unused_throws,
    ),
    Charm("gold_tooth", 7, FACTOR, 2, lambda hand: hand.chips >= RICH),
    Charm("plane", 7, MULTIPLIER, 1, grows=_scoring(lambda hand: hand.throws == 1)),
    Charm("ladybird", 5, POINTS, 8, lambda hand: hand.ones + hand.twos, example=(1, 1, 2, 2, 4)),
    Charm("crown", 4, MULTIPLIER, 3, lambda hand: hand.sixes, example=(6, 6, 6, 2, 3)),
    Charm("bullseye", 7, FACTOR, 4, lambda hand: hand.total == 21, example=(2, 3, 4, 6, 6)),
    Charm("cactus", 4, MULTIPLIER, 2, grows=lambda hand: hand.points == 0),
    Charm("spatula", 7, change=lambda face: 7 - face),
    Charm("elbow", 8, change=lambda face: face % 6 + 1),
    Charm("hairpin", 3, unlocks=True),
    Charm("stamp", 6, FACTOR, 2, lambda hand: hand.is_used, reuses_a_box=True),
)
CHARM = {charm.id: charm for charm in CHARMS}
