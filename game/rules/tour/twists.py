"""This module holds the twists. Saved runs depend on their order and on every figure."""

from collections.abc import Callable
from typing import NamedTuple

from game.rules.dice import NO_DICE, Slots
from game.rules.tour.hand import Hand


class Twist(NamedTuple):
    id: str
    rounds: int = 5
    throws: int = 3
    sticks: Slots = NO_DICE
    """These dice lock as the first throw lands."""
    most_kept: int = 4
    paid_throw: int = 0
    """The throw of this number costs a chip."""
    halves: Callable[[Hand], bool] = lambda hand: False
    caps: bool = False
    """This says whether a round can score only half of the target."""
    sleeping_rounds: int = 0
    """The oldest charm sleeps through so many rounds."""


NO_TWIST = Twist("none")
TWISTS = (
    Twist("early_night", rounds=4),
    Twist("rush_hour", rounds=6, throws=2),
    Twist("toffee", sticks=frozenset({0})),
    Twist("small_paws", most_kept=3),
    Twist("toll", paid_throw=3),
    Twist("sour_sixes", halves=lambda hand: hand.sixes > 0),
    Twist("sour_ones", halves=lambda hand: hand.ones > 0),
    Twist("fair_shares", halves=lambda hand: hand.total % 2 == 1),
    Twist("low_ceiling", caps=True),
)
LAST_TWISTS = (
    Twist("lullaby", sleeping_rounds=3),
    Twist("no_thirds", throws=2),
    Twist("closing_time", rounds=3),
)
