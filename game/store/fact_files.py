"""Finds the files that hold a profile's facts, and decides when each is read.

Notes are few, and are read at once. Games are read between frames, a file at a time.
"""

import gc
import time
from collections.abc import Iterable

from game.records.dated import DatedGame, DatedRun
from game.records.edits import Change
from game.records.facts import Fact, Note
from game.records.past_game import PastGame
from game.records.records import Records
from game.store import file_names
from game.store.contents import Contents
from game.store.fact_keeper import FactKeeper
from game.store.file_names import SERIES, FileKind, identify, kind_of
from game.store.files.fields import MAX_COUNT
from game.store.files.folder import Folder
from game.store.score_format import ScoreLists


class FactFiles:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self.read_so_far = Records()
        self._keeper = FactKeeper(folder, self.read_so_far, self._collect)
        self._names: set[str] = set()
        """The folder's names at the last refresh."""
        self._unread: list[str] = []
        """The last is read first."""
        self._found_games: list[DatedGame] = []
        self._found_runs: list[DatedRun] = []
        self._found_scores: list[ScoreLists] = []

    # Finding

    def refresh(self) -> None:
        """Finds new files, and new facts in the files that can still grow."""
        names = self._new_files()
        for name in names:
            if found := identify(name):
                self._keeper.note_file(found)
        self._keeper.read_watched_files()

        unwatched = {name for name in names if not self._keeper.is_watching(name)}
        for name in sorted(unwatched - set(self._unread), reverse=True):
            if kind_of(name) is FileKind.NOTES:
                self._keeper.read(name)
            else:
                self._unread.append(name)
        if names:  # Copies are read last, so that only what is new in them is copied.
            self._unread.sort(key=lambda name: (identify(name) is not None, name))

    def check_full_files(self) -> None:
        self._keeper.check_full_files()

    def _new_files(self) -> set[str]:
        """The files to read that have appeared since the last call, or whose backup has."""
        listed = set(self._folder.names())
        new = listed - self._names
        self._names = listed
        files = set()
        for name in new:
            original = name.removesuffix(file_names.BACKUP)
            if kind_of(original) in SERIES:
                files.add(original)
            elif self._is_read_here(name):
                files.add(name)
        return files

    def _is_read_here(self, name: str) -> bool:
        """Options, and what this device has under way, have readers of their own."""
        found = identify(name)
        if found is None:
            return file_names.may_be_a_copy(name)
        if found.kind in (FileKind.UNDER_WAY, FileKind.OLD_RUNS):
            return found.device != self._folder.backend.device
        return found.kind is not FileKind.SETTINGS

    # Reading

    @property
    def unread(self) -> list[str]:
        return self._unread

    @property
    def is_read(self) -> bool:
        return not self._unread

    def read_more(self) -> None:
        if self._unread:
            self._keeper.read(self._unread.pop())
        if self._unread:
            gc.freeze()  # Or the collector would pause to go through every game read so far.

    def read_all(self) -> None:
        while self._unread:
            self.read_more()

    def read_records(self) -> Records:
        """All of the facts, after reading any files that are left."""
        self.read_all()
        return self.read_so_far

    # What files hold beside facts

    def _collect(self, held: Contents) -> None:
        self._found_games += held.under_way
        self._found_runs += held.runs_under_way
        if held.scores:
            self._found_scores.append(held.scores)

    def take_games_under_way(self) -> list[DatedGame]:
        """The games found in other devices' files since the last call."""
        found, self._found_games = self._found_games, []
        return found

    def take_runs_under_way(self) -> list[DatedRun]:
        found, self._found_runs = self._found_runs, []
        return found

    def take_score_lists(self) -> list[ScoreLists]:
        """The copies of `highscores.json` found under other names since the last call."""
        found, self._found_scores = self._found_scores, []
        return found

    def games_known_to_1_1_0(self) -> list[PastGame]:
        """The games that 1.1.0 must have known when it wrote this folder's `highscores.json`.

        Where two devices wrote one file, either's list may be the one here, so only the games
        that are in every copy are certain.
        """
        games: list[PastGame] = []
        keys_by_copy: list[set[str]] = []
        for name, facts in self._keeper.facts_by_file().items():
            held = [fact for fact in facts if isinstance(fact, PastGame)]
            if kind_of(name) is FileKind.PAST:
                games += held
            elif held and name.startswith("past-"):
                keys_by_copy.append({past.key for past in held})
        return [past for past in games if all(past.key in keys for keys in keys_by_copy)]

    # Writing

    def add(self, facts: Iterable[Fact]) -> bool:
        """Records the facts that are new. False if writing has to be tried again."""
        self._keeper.write([fact for fact in facts if self.read_so_far.add(fact)])
        return self._folder.flush()

    def change(self, changes: Iterable[Change]) -> None:
        """Records what a player has changed, after all that is known, whatever the clock says."""
        self.refresh()
        clock = min(max(self.now(), self.read_so_far.notes.latest_clock + 1), MAX_COUNT)
        self.add([Note(about, subject, clock, value) for about, subject, value in changes])

    def now(self) -> int:
        """A clock past every game's. The system's may stand still, or be set back."""
        system_clock = time.time_ns() // 1_000_000
        return min(max(self.read_so_far.latest_clock + 1, system_clock), MAX_COUNT)
