"""A game with its seats and its origin, as it is saved at every move."""

from typing import NamedTuple

from game.records.origin import Origin
from game.records.seat import Seat
from game.rules import notation
from game.rules.dice import NO_DICE, Dice, Slots
from game.rules.ruleset import Cell
from game.rules.state import Game

BRANCH = "_"
"""A game that has gone two ways on two devices gets a second id: the first, this, and a suffix."""


class SavedGame(NamedTuple):
    id: str
    game: Game
    seats: tuple[Seat, ...]
    selected: Slots = NO_DICE
    hinted: frozenset[int] = frozenset()
    origin: Origin = Origin()
    given_up: bool = False
    calling: Cell | None = None
    """The cell that is picked as the call of the next throw."""
    entered: Dice = ()
    """With real dice, the faces of the turn that have been entered so far."""

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.is_person]

    @property
    def friends(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.recording]

    @property
    def has_ended(self) -> bool:
        return self.game.is_over or self.given_up

    @property
    def has_moves(self) -> bool:
        return bool(self.game.moves)

    @property
    def spelled_moves(self) -> str:
        return notation.spell(self.game.rules, self.game.moves)

    def as_given_up(self) -> "SavedGame":
        return self._replace(given_up=True)

    def with_marks_of(self, other: "SavedGame") -> "SavedGame":
        """A hint that was taken in any copy marks the game."""
        return self._replace(hinted=self.hinted | other.hinted)

    def follows(self, other: "SavedGame") -> bool:
        """Whether this is where the other stands, or further along the same way."""
        moves = other.game.moves
        if self.game.moves[: len(moves)] != moves:
            return False
        return self.given_up or not other.given_up


def first_id(game_id: str) -> str:
    """The id that all ways of this game began with."""
    return game_id.partition(BRANCH)[0]
