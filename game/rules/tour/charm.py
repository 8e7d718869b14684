from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from game.rules.dice import Dice
from game.rules.tour.gift import NOTHING, Gift
from game.rules.tour.hand import Hand
from game.rules.tour.pad import Pad
from game.rules.tour.round import Limits, Round, unchanged

Gives = Callable[[Hand, int], Gift]
"""Takes the hand, and the charm's present worth."""


class Power(NamedTuple):
    """What the player may do once a round by pressing a charm."""

    acts: Callable[[Round, int], Round]
    """Takes the round, and the die that the player has picked."""
    picks_a_die: bool = True
    from_throw: int = 1


@dataclass(frozen=True, eq=False)
class Charm:
    """Each hook is left out by a charm that has no part in that step."""

    id: str
    price: int
    worth: int = 0
    gives: Gives | None = None
    echoes: Callable[[Sequence[Gift], Sequence[Gift]], Gift] | None = None
    """Gives something of the dice's gifts, or of those that other charms have given."""
    growth: int = 0
    grows: Callable[[Hand], bool] | None = None
    """Whether this score adds `growth` to the charm's worth."""
    keeps_open: Callable[[Hand], bool] | None = None
    adds_levels: Callable[[Hand, int], int] | None = None
    amends: Callable[[Limits], Limits] = unchanged
    power: Power | None = None
    suits: Callable[[Pad], bool] | None = None
    """Whether a player with this pad may be offered the charm."""
    sale_bonus: Callable[[int], int] | None = None
    figures: Mapping[str, int] = field(default_factory=dict)
    """Any others that its line names, beside `worth` and `growth`."""
    example: Dice = ()
    """Dice that make it work, if it asks for certain dice."""


class Held(NamedTuple):
    charm: Charm
    grown: int = 0

    @property
    def worth(self) -> int:
        return self.charm.worth + self.grown


def always(hand: Hand) -> bool:
    return True


def points_if(condition: Callable[[Hand], bool]) -> Gives:
    return lambda hand, worth: Gift(points=worth) if condition(hand) else NOTHING


def points_for_each(count: Callable[[Hand], int]) -> Gives:
    return lambda hand, worth: Gift(points=worth * count(hand))


def mult_if(condition: Callable[[Hand], bool]) -> Gives:
    return lambda hand, worth: Gift(mult=worth) if condition(hand) else NOTHING


def mult_for_each(count: Callable[[Hand], int]) -> Gives:
    return lambda hand, worth: Gift(mult=worth * count(hand))


def factor_if(condition: Callable[[Hand], bool]) -> Gives:
    return lambda hand, worth: Gift(factor=worth) if condition(hand) else NOTHING


def turn_over(round: Round, slot: int) -> Round:
    return round.with_face(slot, 7 - round.faces[slot])


def add_a_pip(round: Round, slot: int) -> Round:
    return round.with_face(slot, round.faces[slot] % 6 + 1)
