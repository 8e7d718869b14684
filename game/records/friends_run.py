"""A run as a code tells of it, and what is kept of a friend's code.

`run_duels.friends_run_beside` gives the one to set beside a saved run.
"""

import zlib
from datetime import date
from typing import NamedTuple

from game.records.saved_run import Ending, Setup
from game.records.seat import Seat
from game.rules.tour_results import Result, run_score


class FriendsRun(NamedTuple):
    """A run without its moves, and without any sailing on."""

    sender: Seat
    ending: Ending
    is_practice: bool
    results: tuple[Result, ...]
    charms: tuple[str, ...] = ()
    dice: tuple[str, ...] = ()
    """The ids of all five, the plain ones too. Empty if the edition has no special dice."""
    pad: tuple[tuple[str, int], ...] = ()
    """The id of each box, and its level. Empty if the edition deals a pad at every leg."""

    @property
    def score(self) -> int:
        return run_score(self.results).total

    @property
    def counts(self) -> bool:
        """Whether it can enter the record between two players."""
        return self.ending in (Ending.WON, Ending.LOST) and not self.is_practice


class RunDuel(NamedTuple):
    """A friend's run that a player here has taken on."""

    setup: Setup
    player: Seat
    theirs: FriendsRun
    ours: FriendsRun | None
    """The player's own, if it had been played when the code was opened."""
    day: date
    clock: int

    @property
    def key(self) -> str:
        """The same on every device that opens the code."""
        contents = self.setup, self.player.id, self.theirs, self.ours
        return f"{zlib.crc32(ascii(_figures(contents)).encode()):08x}"


def _figures(value: object) -> object:
    """Without the names of classes and fields, so that renaming one changes no key."""
    if isinstance(value, tuple):
        return [_figures(each) for each in value]
    return value.value if isinstance(value, Ending) else value
