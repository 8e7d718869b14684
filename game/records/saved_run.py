"""This module holds a run of the Tour as it is saved: a seed, its moves, and how it stands."""

from collections.abc import Container, Iterable
from datetime import date
from enum import Enum
from typing import NamedTuple

from game.records.seat import Seat
from game.rules.offered import STAKES


class Ending(Enum):
    NONE = "under way"
    WON = "won"
    LOST = "lost"
    GIVEN_UP = "given up"


class SavedRun(NamedTuple):
    id: str
    player: Seat
    seed: int
    stake: int
    began: int
    day: date
    clock: int
    moves: str = ""
    """Each word is followed by a space."""
    ending: Ending = Ending.NONE
    tables_won: int = 0
    best_score: int = 0
    charms: tuple[str, ...] = ()
    has_spare_life: bool = True
    """These five follow from the moves, and are here so that the records take no replay."""

    @property
    def key(self) -> str:
        return self.id

    def matches(self, seed: int | None, stake: int | None) -> bool:
        """None stands for any seed, or any stake."""
        return seed in (None, self.seed) and stake in (None, self.stake)

    def follows(self, other: "SavedRun") -> bool:
        """Says whether this is where the other stands, or further along the same way."""
        is_further = self.moves != other.moves or other.ending in (Ending.NONE, self.ending)
        return self.id == other.id and self.moves.startswith(other.moves) and is_further


def counted_runs(runs: Iterable[SavedRun], shown_wins: Container[str]) -> list[SavedRun]:
    """Of a player's runs on one seed only the first counts, and any win shown as counting.

    A run that went two ways on two devices counts once, by the way that got furthest.
    """
    in_order = sorted(runs, key=lambda run: (run.began, run.id, _progress(run)))
    first: dict[int, str] = {}
    counted: dict[str, SavedRun] = {}
    for run in in_order:
        if first.setdefault(run.seed, run.id) == run.id or run.id in shown_wins:
            counted[run.id] = run
    return list(counted.values())


def _progress(run: SavedRun) -> tuple[bool, bool, int, bool, int]:
    is_played_out = run.ending in (Ending.WON, Ending.LOST)
    is_won = run.ending is Ending.WON
    return is_won, is_played_out, run.tables_won, run.has_spare_life, -run.clock


def highest_stake(wins: Iterable[SavedRun]) -> int:
    """A win opens the next stake."""
    return min(max((run.stake for run in wins), default=0) + 1, STAKES[-1])
