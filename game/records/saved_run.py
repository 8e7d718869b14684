"""This module holds a run of the Tour as it is saved: a seed, its moves, and how it stands."""

from collections.abc import Iterable, Sequence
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


def that_count(runs: Iterable[SavedRun]) -> list[SavedRun]:
    """Of a player's runs on one seed, only the first counts. The others are practice."""
    first: dict[int, SavedRun] = {}
    for run in sorted(
        runs, key=lambda run: (run.began, run.id, run.ending is Ending.NONE, run.clock)
    ):
        first.setdefault(run.seed, run)
    return list(first.values())


def wins(runs: Iterable[SavedRun]) -> list[SavedRun]:
    return [run for run in that_count(runs) if run.ending is Ending.WON]


def highest_stake(runs: Sequence[SavedRun]) -> int:
    """A win opens the next stake."""
    return min(max((run.stake for run in wins(runs)), default=0) + 1, STAKES[-1])
