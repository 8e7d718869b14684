"""A run of the Tour as it is saved: how it was set up, its moves, and how it stands."""

from enum import Enum
from typing import NamedTuple

from game.records.origin import Origin
from game.records.saved_game import first_id
from game.records.seat import Seat
from game.rules.dice import NO_DICE, Slots
from game.rules.offered import HOUSE_CUP, NEWEST_EDITION
from game.rules.tour_results import LEGS, Result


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
    """These two, and `dice`, stay as they were at the win while the player sails on."""
    dice: tuple[str, ...] = ()
    """The ids of the special ones."""
    results: tuple[Result, ...] = ()
    """A run from 1.2.0 has none saved."""
    met: frozenset[str] = frozenset()
    """The ids of the charms and dice that were offered or held."""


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
    def has_banked_a_win(self) -> bool:
        return self.standing.legs_won >= LEGS

    @property
    def has_moves(self) -> bool:
        return bool(self.moves)

    @property
    def spelled_moves(self) -> str:
        return self.moves

    def as_given_up(self) -> "SavedRun":
        """Whoever stops sailing on has won all the same."""
        return self._replace(ending=Ending.WON if self.has_banked_a_win else Ending.GIVEN_UP)

    def with_marks_of(self, other: "SavedRun") -> "SavedRun":
        """A run has no hints, so another copy leaves no mark on it."""
        return self

    def follows(self, other: "SavedRun") -> bool:
        """Whether this is where the other stands, or further along the same way."""
        if first_id(self.id) != first_id(other.id) or not self.moves.startswith(other.moves):
            return False
        return self.moves != other.moves or other.ending in (Ending.NONE, self.ending)
