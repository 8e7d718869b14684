from datetime import date
from typing import Generic, NamedTuple, TypeVar

from game.records.saved_game import SavedGame
from game.records.saved_run import SavedRun

Saved = TypeVar("Saved", SavedGame, SavedRun)


class Dated(NamedTuple, Generic[Saved]):
    """A game or a run, with the time when it was saved."""

    saved: Saved
    day: date
    clock: int
    """Milliseconds since 1970, or more, so that a later save has a later clock."""


DatedGame = Dated[SavedGame]
DatedRun = Dated[SavedRun]
