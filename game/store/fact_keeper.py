"""Moves facts between files and the records. A device adds only to its own files.

A fact that is in two files still counts once, so whatever a file has lost is simply written again.
"""

import time
from collections.abc import Callable, Sequence

from game.records.facts import Fact, Note
from game.records.records import Records
from game.store import contents, fact_rows, file_names
from game.store.contents import Contents
from game.store.file_names import SERIES, FileKind, FileName, identify, kind_of
from game.store.files.fields import Fields, rows
from game.store.files.file import File, Format
from game.store.files.folder import Folder
from game.store.files.problems import Cause, Damaged, DamageError, Faults, Recovery

FACTS_A_FILE = {FileKind.NOTES: 400, FileKind.GAMES: 60}
CHECKED_AT_ONCE = 16
LAST_MINUTE = 900_000_000
"""Whatever the clock says, a file's number has at most nine digits."""


def _parse(fields: Fields, faults: Faults) -> Contents:
    return Contents(tuple(rows(fields, "facts", fact_rows.parse, faults, list)))


def _dump(held: Contents) -> Fields:
    return {"facts": [fact_rows.dump(fact) for fact in held.facts]}


FORMATS = {
    FileKind.NOTES: Format(1, Contents(), _parse, _dump, durable=True),
    FileKind.GAMES: Format(1, Contents(), _parse, _dump, durable=True, is_bulky=True),
}


class FactKeeper:
    def __init__(
        self, folder: Folder, records: Records, on_change: Callable[[Contents], None]
    ) -> None:
        """`on_change` is given what a file holds, whenever that is found to have changed."""
        self._folder = folder
        self._device = folder.backend.device
        self._records = records
        self._on_change = on_change
        self._held: dict[str, Contents] = {}
        """What each file held when it was last read."""
        self._watched: dict[str, File[Contents]] = {}
        """The files that may still change, and so are read at every refresh."""
        self._sizes: dict[str, int] = {}
        """The size of each full file, which changes only if someone replaces it."""
        self._number_in_use: dict[FileKind, int] = {}
        """The number of the file that this device adds to, in each series that it has begun."""

    def facts_by_file(self) -> dict[str, tuple[Fact, ...]]:
        return {name: held.facts for name, held in self._held.items()}

    def is_watching(self, name: str) -> bool:
        return name in self._watched

    # Reading

    def read_watched_files(self) -> None:
        for name in list(self._watched):
            self.read(name)

    def check_full_files(self) -> None:
        """Notices an older backup that has been put in a full file's place."""
        for name in list(self._sizes)[:CHECKED_AT_ONCE]:
            size = self._sizes.pop(name)
            self._sizes[name] = size  # It goes to the back of the queue.
            if self._folder.is_replaced(name, size):
                self.read(name)

    def read(self, name: str) -> File[Contents]:
        """Adds a file's facts to the records, and writes again any that are at risk."""
        file = self._watched.get(name) or self._open(name)
        before = self._held.get(name)
        if file.read(mend=False) is before and not file.is_damaged:
            return file

        is_in_a_series = kind_of(name) in SERIES
        backup = file.read_backup() if is_in_a_series else Contents()
        held = file.value
        self._watch(name, file)
        self._sizes.pop(name, None)
        new = [fact for fact in (*held.facts, *backup.facts) if self._records.add(fact)]
        if held is not before:
            self._on_change(held)

        if is_in_a_series:
            self._restore(name, file, before or Contents(), backup, new)
        elif identify(name) is None:  # A copy's owner may tidy it away.
            self.write(new)

        if not (file.is_damaged or file.has_changes or _can_grow(name, held)):
            self._watched.pop(name, None)
            if is_in_a_series:
                self._sizes[name] = file.size
        return file

    def _open(self, name: str) -> File[Contents]:
        found = identify(name)
        if found and found.device == self._device:
            return self._folder.file(name, FORMATS[found.kind])
        tells_damage = file_names.starts_like_ours(name)
        return self._folder.others_file(name, contents.FORMAT, tells_damage)

    def _watch(self, name: str, file: File[Contents]) -> None:
        self._held[name] = file.value
        self._watched[name] = file

    # Restoring

    def _restore(
        self, name: str, file: File[Contents], before: Contents, backup: Contents, new: list[Fact]
    ) -> None:
        """Writes again whatever this file has held, or its backup holds, and it now lacks."""
        found = identify(name)
        assert found
        is_own = found.device == self._device
        only_in_backup = _lacking(backup.facts, file.value.facts)
        lost = _lacking(before.facts, file.value.facts)
        if only_in_backup and not file.is_damaged and (is_own or not file.value.facts):
            self._tell_of_backup(name, file.value)
        if not is_own:
            self.write(lost)
            return
        if file.is_damaged or only_in_backup:
            # A syncing program may yet put the real file here, over anything added meanwhile.
            self._go_on_after(found.kind, found.number)
        if file.is_blank or not file.is_writable:
            self.write([*lost, *new])
            return
        if lost or only_in_backup:
            self._add_to(name, file, [*lost, *_lacking(only_in_backup, lost)])
        file.flush()

    def _tell_of_backup(self, name: str, held: Contents) -> None:
        fault = DamageError(Cause.OLDER_THAN_BACKUP if held.facts else Cause.GONE)
        problem = Damaged(name, [fault], Recovery.LAST_GOOD_COPY, is_mended=False)
        self._folder.problems.untold.append(problem)

    # Writing

    def note_file(self, found: FileName) -> None:
        """Sees that no new fact goes into an earlier file than this, if it is of an own series."""
        if found.kind in SERIES and found.device == self._device:
            self._use_at_least(found.kind, found.number)

    def write(self, facts: list[Fact]) -> None:
        """Adds facts to this device's files. They wait there for the folder's next flush."""
        self._append(FileKind.NOTES, [fact for fact in facts if isinstance(fact, Note)])
        self._append(FileKind.GAMES, [fact for fact in facts if not isinstance(fact, Note)])

    def _append(self, series: FileKind, facts: list[Fact]) -> None:
        while facts:
            if series not in self._number_in_use:
                self._go_on_after(series, 0)
            number = self._number_in_use[series]
            name = file_names.in_series(series, self._device, number)
            file = self.read(name)
            is_still_in_use = number == self._number_in_use[series]  # Reading may find damage.
            room = FACTS_A_FILE[series] - len(file.value.facts)
            if room > 0 and is_still_in_use and file.is_writable:
                self._add_to(name, file, facts[:room])
                facts = facts[room:]
            else:
                self._go_on_after(series, number)

    def _add_to(self, name: str, file: File[Contents], facts: list[Fact]) -> None:
        file.change(lambda held: Contents((*held.facts, *facts)))
        self._watch(name, file)

    def _go_on_after(self, series: FileKind, number: int) -> None:
        """A new file is numbered by the minute, since the next number may be that of a file which
        a syncing program has yet to bring, and would put over it."""
        if self._number_in_use.get(series, 0) <= number:
            minute = min(time.time_ns() // 60_000_000_000, LAST_MINUTE)
            self._number_in_use[series] = max(number + 1, minute)

    def _use_at_least(self, series: FileKind, number: int) -> None:
        self._number_in_use[series] = max(self._number_in_use.get(series, 0), number)


def _lacking(facts: Sequence[Fact], among: Sequence[Fact]) -> list[Fact]:
    """Compares rows, since a fact that was read back need not equal the one that was written."""
    if tuple(among[: len(facts)]) == tuple(facts):
        return []
    held = {repr(fact_rows.dump(fact)) for fact in among}
    return [fact for fact in facts if repr(fact_rows.dump(fact)) not in held]


def _can_grow(name: str, held: Contents) -> bool:
    kind = kind_of(name)
    if kind in FACTS_A_FILE:
        return len(held.facts) < FACTS_A_FILE[kind]
    return kind is FileKind.UNDER_WAY and bool(held.under_way or held.runs_under_way)
