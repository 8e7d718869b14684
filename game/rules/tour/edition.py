"""An edition is all the figures of the Tour. Saved runs are replayed by theirs, so a released
edition never changes."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from game.rules.tour.chance import Luck
from game.rules.tour.charm import Charm
from game.rules.tour.die import PLAIN_DICE, Die
from game.rules.tour.hand import Hand
from game.rules.tour.pad import Card, Pad
from game.rules.tour.round import Limits, unchanged
from game.rules.tour.twist import Twist

Item = Charm | Die | Card


class OfferKind(Enum):
    """What one place on the shop's shelf offers."""

    CHARM = auto()
    DIE = auto()
    CARD_ON_THE_PAD = auto()
    CARD = auto()


class Stake(NamedTuple):
    targets: tuple[int, ...]
    shelf: tuple[OfferKind, ...]
    charm_surcharge: int = 0


@dataclass(frozen=True, eq=False)
class Cup:
    """What a run starts with."""

    id: str
    chips: int
    pad: Callable[[Luck], Pad]
    dice: tuple[Die, ...] = PLAIN_DICE
    rack: int = 5
    """Room for this many charms."""
    amends: Callable[[Limits], Limits] = unchanged
    adds_levels: Callable[[Hand], int] | None = None
    always_raises: bool = False
    pays_spare_rounds: bool = True
    most_interest: int = 2
    refunds_in_full: bool = False
    """Whether a charm sells for its whole listed price, and not for half."""


@dataclass(frozen=True, eq=False)
class Edition:
    number: int
    stream: str
    """Keeps one seed's luck apart from that of the same seed in another edition."""
    charms: tuple[Charm, ...]
    twists: tuple[Twist, ...]
    route: Callable[[Luck], tuple[Twist, ...]]
    """The twist of each leg."""
    stakes: tuple[Stake, ...]
    cups: tuple[Cup, ...]
    win_chips: int
    dice: tuple[Die, ...] = ()
    cards: tuple[Card, ...] = ()
    raises: tuple[int, ...] = ()
    """What a raise adds to each leg's target."""
    dice_make_mult: bool = False
    """Whether the mult starts as the number of dice that count, and not as 1."""
    level_points: int = 0
    """For each die that counts, and each level above 1."""
    deals_pad: Callable[[Luck, int, int], Pad] | None = None
    """A new pad for each leg and attempt, if the player does not keep one."""
    consolation: Callable[[int], int] | None = None
    """The chips for losing a leg, by its number from 1. Without them, no shop follows a loss."""
    chips_an_interest: int = 5
    first_reroll: int = 2
    most_of_one_box: int = 2

    @property
    def items(self) -> tuple[Item, ...]:
        return (*self.charms, *self.dice, *self.cards)

    def charm(self, charm_id: str) -> Charm:
        return {each.id: each for each in self.charms}[charm_id]

    def cup(self, cup_id: str) -> Cup:
        return {each.id: each for each in self.cups}[cup_id]
