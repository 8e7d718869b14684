"""A run of the Tour as it is saved: how it was set up, its moves, and how it stands."""

from enum import Enum
from typing import NamedTuple

from game.records.origin import Origin
from game.records.saved_game import first_id
from game.records.seat import Seat
from game.rules.dice import NO_DICE, Slots
from game.rules.offered import HOUSE_CUP, NEWEST_EDITION


class Ending(Enum):
    NONE = "under way"
    WON = "won"
    LOST = "lost"
    GIVEN_UP = "given up"


class Setup(NamedTuple):
    """Two runs with the same setup meet the same luck."""

    seed: int
    stake: int = 1
    edition: int = NEWEST_EDITION
    cup: str = HOUSE_CUP

    @property
    def dice(self) -> tuple[int, int]:
        """What the throws depend on."""
        return self.edition, self.seed


class Standing(NamedTuple):
    """What follows from the moves. It is saved too, so that the records take no replay."""

    legs_won: int = 0
    best_score: int = 0
    charms: tuple[str, ...] = ()
    has_spare_life: bool = True


class SavedRun(NamedTuple):
    id: str
    player: Seat
    setup: Setup
    origin: Origin = Origin()
    moves: str = ""
    """Each word is followed by a space."""
    ending: Ending = Ending.NONE
    standing: Standing = Standing()
    selected: Slots = NO_DICE

    @property
    def seats(self) -> tuple[Seat, ...]:
        return (self.player,)

    @property
    def has_ended(self) -> bool:
        return self.ending is not Ending.NONE

    @property
    def has_moves(self) -> bool:
        return bool(self.moves)

    @property
    def spelled_moves(self) -> str:
        return self.moves

    def as_given_up(self) -> "SavedRun":
        return self._replace(ending=Ending.GIVEN_UP)

    def with_marks_of(self, other: "SavedRun") -> "SavedRun":
        """A run has no hints, so another copy leaves no mark on it."""
        return self

    def follows(self, other: "SavedRun") -> bool:
        """Whether this is where the other stands, or further along the same way."""
        if first_id(self.id) != first_id(other.id) or not self.moves.startswith(other.moves):
            return False
        return self.moves != other.moves or other.ending in (Ending.NONE, self.ending)
