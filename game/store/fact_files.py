"""The files that hold a profile's facts. A device appends to its own, and reads everyone's.

Notes are few, and are read at the start. Games are read between frames, a file at a time. A fact
that is in two files still counts once, so whatever a file has lost is simply written again.
"""

import gc
import time
from collections.abc import Iterable, Sequence
from functools import partial

from game.records.dated import DatedGame, DatedRun
from game.records.edits import Change
from game.records.facts import Fact, Note
from game.records.past_game import PastGame
from game.records.records import Records
from game.store import contents, fact_rows, file_names
from game.store.contents import Contents
from game.store.file_names import SERIES, FileKind, identify
from game.store.files.fields import MAX_COUNT, Fields, rows
from game.store.files.file import File, Format
from game.store.files.folder import Folder
from game.store.files.problems import Cause, Damaged, DamageError, Faults, Recovery
from game.store.score_format import ScoreLists

FACTS_A_FILE = {FileKind.NOTES: 400, FileKind.GAMES: 60}
CHECKED_AT_ONCE = 16


def _parse(fields: Fields, faults: Faults) -> Contents:
    return Contents(tuple(rows(fields, "facts", fact_rows.parse, faults, list)))


def _dump(held: Contents) -> Fields:
    return {"facts": list(map(fact_rows.dump, held.facts))}


FORMATS = {
    FileKind.NOTES: Format(1, Contents(), _parse, _dump, durable=True),
    FileKind.GAMES: Format(1, Contents(), _parse, _dump, durable=True, is_bulky=True),
}


class FactFiles:
    def __init__(self, folder: Folder) -> None:
        self._folder, self._device = folder, folder.backend.device
        self.read_so_far = Records()
        self._names: set[str] = set()
        self._unread: list[str] = []
        self._held: dict[str, Contents] = {}
        """What each file held when it was last read."""
        self._watched: dict[str, File[Contents]] = {}
        """The files that may still change, and so are read at every refresh."""
        self._sizes: dict[str, int] = {}
        """The size of each full file, which changes only if someone replaces it."""
        self._last_number = dict.fromkeys(SERIES, 1)
        self._found_games: list[DatedGame] = []
        self._found_runs: list[DatedRun] = []
        self._found_scores: list[ScoreLists] = []

    # Reading

    def refresh(self) -> None:
        """Finds new files, and new facts in the files that can still grow."""
        listed = {*self._folder.names()}
        new, self._names = listed - self._names, listed
        names = {self._file_to_read(name) for name in new} - {""}
        for found in filter(None, map(identify, names)):
            if found.kind in SERIES and found.device == self._device:
                self._last_number[found.kind] = max(self._last_number[found.kind], found.number)
        for name in list(self._watched):
            self._read(name)
        for name in sorted(names - self._watched.keys() - {*self._unread}, reverse=True):
            if _kind(name) is FileKind.NOTES:
                self._read(name)
            else:
                self._unread.append(name)
        if names:  # Copies are read last, so that only what is new in them is copied.
            self._unread.sort(key=lambda name: (identify(name) is not None, name))

    def check_full_files(self) -> None:
        """Notices an older backup that has been put in a full file's place."""
        for name in list(self._sizes)[:CHECKED_AT_ONCE]:
            size = self._sizes.pop(name)
            self._sizes[name] = size  # It goes to the back of the queue.
            if self._folder.is_replaced(name, size):
                self._read(name)

    def _file_to_read(self, name: str) -> str:
        """The file that a name in the folder leads to, or nothing if that is read elsewhere."""
        original = name.removesuffix(file_names.BACKUP)
        if _kind(original) in SERIES:
            return original
        found = identify(name)
        if found is None:
            return name if file_names.may_be_a_copy(name) else ""
        if found.kind in (FileKind.UNDER_WAY, FileKind.OLD_RUNS) and found.device == self._device:
            return ""
        return "" if found.kind is FileKind.SETTINGS else name

    @property
    def unread(self) -> list[str]:
        return self._unread

    @property
    def is_read(self) -> bool:
        return not self._unread

    def read_more(self) -> None:
        if self._unread:
            self._read(self._unread.pop())
        if self._unread:
            gc.freeze()  # Or the collector would pause to go through every game read so far.

    def read_all(self) -> None:
        while self._unread:
            self.read_more()

    def read_records(self) -> Records:
        """All of the facts, after reading any files that are left."""
        self.read_all()
        return self.read_so_far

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

    def second_release_games(self) -> list[PastGame]:
        """The games that the second release's `highscores.json` in this folder must have known.

        Where two devices wrote one file, either's list may be the one here, so only the games
        that are in every copy are certain.
        """
        games = [
            past
            for name in self._held
            if _kind(name) is FileKind.PAST
            for past in self._games_in(name)
        ]
        for name in self._held:
            if name.startswith("past-") and not identify(name) and self._games_in(name):
                keys = {past.key for past in self._games_in(name)}
                games = [past for past in games if past.key in keys]
        return games

    def _games_in(self, name: str) -> list[PastGame]:
        return [fact for fact in self._held[name].facts if isinstance(fact, PastGame)]

    def _read(self, name: str) -> File[Contents]:
        file = self._watched.get(name) or self._open(name)
        before = self._held.get(name)
        if file.read(mend=False) is before and not file.is_damaged:
            return file
        is_series = _kind(name) in SERIES
        backup = file.read_backup() if is_series else Contents()
        held = self._held[name] = file.value
        self._watched[name] = file
        self._sizes.pop(name, None)
        new = [fact for fact in (*held.facts, *backup.facts) if self.read_so_far.add(fact)]
        if held is not before:
            self._found_games += held.under_way
            self._found_runs += held.runs_under_way
            self._found_scores += filter(None, [held.scores])
        if is_series:
            self._keep_whole(name, file, before or Contents(), backup, new)
        else:
            file.flush()
        if not identify(name):  # A copy's owner may tidy it away.
            self._write(new)
        if not (file.is_damaged or file.has_changes or _can_grow(name, held)):
            self._watched.pop(name, None)
            if is_series:
                self._sizes[name] = file.size
        return file

    def _keep_whole(
        self, name: str, file: File[Contents], before: Contents, backup: Contents, new: list[Fact]
    ) -> None:
        """Writes again whatever this file has held, or its backup holds, and it now lacks."""
        found = identify(name)
        assert found
        is_own = found.device == self._device
        only_in_backup = _lacking(backup.facts, file.value.facts)
        lost = _lacking(before.facts, file.value.facts)
        if only_in_backup and not file.is_damaged and (is_own or not file.value.facts):
            fault = DamageError(Cause.OLDER_THAN_BACKUP if file.value.facts else Cause.GONE)
            problem = Damaged(name, [fault], Recovery.LAST_GOOD_COPY, is_mended=False)
            self._folder.problems.untold.append(problem)
        if not is_own:
            self._write(lost)
            return
        if file.is_damaged or only_in_backup:
            # A syncing program may yet put the real file here, over anything added meanwhile.
            self._last_number[found.kind] = max(self._last_number[found.kind], found.number + 1)
        if file.is_blank or not file.is_writable:
            self._write([*lost, *new])
        else:
            if lost or only_in_backup:
                self._add_to(name, file, [*lost, *_lacking(only_in_backup, lost)])
            file.flush()

    def _open(self, name: str) -> File[Contents]:
        found = identify(name)
        if found and found.device == self._device:
            return self._folder.file(name, FORMATS[found.kind])
        return self._folder.others_file(name, contents.FORMAT, file_names.starts_like_ours(name))

    # Writing

    def add(self, facts: Iterable[Fact]) -> bool:
        """Records the facts that are new. False if writing has to be tried again."""
        self._write([fact for fact in facts if self.read_so_far.add(fact)])
        return self._folder.flush()

    def change(self, changes: Iterable[Change]) -> None:
        """Records what a player has changed, after all that is known, whatever the clock says."""
        self.refresh()
        clock = min(max(self.now(), self.read_so_far.notes.latest_clock + 1), MAX_COUNT)
        self.add([Note(about, subject, clock, value) for about, subject, value in changes])

    def now(self) -> int:
        """A clock past every game's. The system's may stand still, or be set back."""
        return min(max(self.read_so_far.latest_clock + 1, time.time_ns() // 1_000_000), MAX_COUNT)

    def _write(self, facts: list[Fact]) -> None:
        self._append(FileKind.NOTES, [fact for fact in facts if isinstance(fact, Note)])
        self._append(FileKind.GAMES, [fact for fact in facts if not isinstance(fact, Note)])

    def _append(self, series: FileKind, facts: list[Fact]) -> None:
        while facts:
            number = self._last_number[series]
            name = file_names.in_series(series, self._device, number)
            file = self._read(name)
            room = FACTS_A_FILE[series] - len(file.value.facts)
            if room > 0 and number == self._last_number[series] and file.is_writable:
                self._add_to(name, file, facts[:room])
                facts = facts[room:]
            else:
                self._last_number[series] = max(self._last_number[series], number + 1)

    def _add_to(self, name: str, file: File[Contents], facts: list[Fact]) -> None:
        file.change(partial(_with, facts))
        self._held[name], self._watched[name] = file.value, file


def _kind(name: str) -> FileKind | None:
    found = identify(name)
    return found.kind if found else None


def _with(added: list[Fact], held: Contents) -> Contents:
    return Contents((*held.facts, *added))


def _lacking(facts: Sequence[Fact], among: Sequence[Fact]) -> list[Fact]:
    """Compares rows, since a fact that was read back need not equal the one that was written."""
    if tuple(among[: len(facts)]) == tuple(facts):
        return []
    held = {repr(fact_rows.dump(fact)) for fact in among}
    return [fact for fact in facts if repr(fact_rows.dump(fact)) not in held]


def _can_grow(name: str, held: Contents) -> bool:
    kind = _kind(name)
    if kind in FACTS_A_FILE:
        return len(held.facts) < FACTS_A_FILE[kind]
    return kind is FileKind.UNDER_WAY and bool(held.under_way or held.runs_under_way)
