"""What happens in a move, a step at a time. Screens and the screen reader only play these."""

from dataclasses import dataclass
from typing import NamedTuple

from game.rules.dice import Slots
from game.rules.tour.charm import Charm
from game.rules.tour.run import Run
from game.rules.tour.scoring import Source, Working


@dataclass(frozen=True)
class TollPaid:
    chips: int


@dataclass(frozen=True)
class Thrown:
    slots: Slots


@dataclass(frozen=True)
class Pressed:
    charm: Charm
    slot: int


@dataclass(frozen=True)
class Scored:
    place: int
    working: Working


@dataclass(frozen=True)
class Grown:
    charm: Charm


@dataclass(frozen=True)
class Tipped:
    source: Source
    chips: int


@dataclass(frozen=True)
class LevelsGained:
    place: int
    levels: int


@dataclass(frozen=True)
class Cracked:
    slot: int
    is_broken: bool


@dataclass(frozen=True)
class TargetGrown:
    pass


@dataclass(frozen=True)
class Reopened:
    """No box was left, so the used ones are open again."""


@dataclass(frozen=True)
class SittingEnded:
    is_won: bool


@dataclass(frozen=True)
class MovedOn:
    """The run is at the map, in the shop or at its end."""


Event = (
    TollPaid
    | Thrown
    | Pressed
    | Scored
    | Grown
    | Tipped
    | LevelsGained
    | Cracked
    | TargetGrown
    | Reopened
    | SittingEnded
    | MovedOn
)


class Step(NamedTuple):
    event: Event
    run: Run
    """As it stands after the event."""
