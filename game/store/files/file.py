"""One saved file, looked after: checked, backed up, and never overwritten unread."""

from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import Any, Generic, NamedTuple, TypeVar

from game.store.files import document
from game.store.files.backend import Backend
from game.store.files.fields import Fields, whole
from game.store.files.problems import (
    Cause,
    Damaged,
    DamageError,
    DoubtError,
    Faults,
    Newer,
    NewerReleaseError,
    Problems,
    Recovery,
    RefusalError,
    Step,
)

T = TypeVar("T")
MAX_BYTES = 1_000_000


class Format(NamedTuple, Generic[T]):
    version: int
    empty: T
    parse: Callable[[Fields, Faults], T]
    """Notes the faults that it can read past, and raises DamageError for any other."""
    dump: Callable[[T], Fields]
    durable: bool = False
    """Whether it holds finished scores, which are worth waiting for the disk."""
    rotates: bool = False
    """Whether the last good copy is the previous save, which is free, and not a second write."""
    is_bulky: bool = False
    """Whether it goes without a second copy where room is short."""
    max_bytes: int = MAX_BYTES
    marks: tuple[str, ...] = ()
    """For a name that another program may use too, words by which the game knows its own file."""


class File(Generic[T]):
    """Changes wait as functions, and are applied to whatever the file holds when it is written.

    So they can wait out a full disk, and they keep what another copy of the game wrote meanwhile.
    """

    def __init__(
        self,
        name: str,
        form: Format[T],
        backend: Backend,
        problems: Problems,
        read_only: bool,
        waiting: "dict[str, File[Any]]",
    ) -> None:
        self._waiting = waiting
        self._name = name
        self._backup = f"{name}.bak"
        self._successor = f"{name}.new"
        self._form = form
        self._backend = backend
        self._problems = problems
        self._read_only = read_only
        self._data: bytes | None = None
        self._is_in_place = False
        self._stored = self._value = form.empty
        self._changes: list[Callable[[T], T]] = []
        self._damaged: list[str] = []
        self._is_off_limits = False
        """Whether the file is a newer release's, or another program's."""

    @property
    def value(self) -> T:
        return self._value

    @property
    def is_writable(self) -> bool:
        return not self._is_off_limits

    @property
    def is_blank(self) -> bool:
        """A syncing program may leave such a file where the real one is still to come."""
        return self._data is not None and not self._data.strip(b"\0")

    @property
    def size(self) -> int:
        return len(self._data or b"")

    @property
    def has_changes(self) -> bool:
        return bool(self._changes)

    @property
    def is_damaged(self) -> bool:
        return bool(self._damaged)

    def read(self, mend: bool = True) -> T:
        """What the file holds, with the changes that wait."""
        try:
            if self._refresh() and self._damaged and mend:
                self.flush()
        except OSError as error:
            self._problems.add_failure(Step.READ, self._name, error)
        return self._value

    def read_backup(self) -> T:
        """The last good copy, or an empty value if that is the same as the file or is no good."""
        with suppress(OSError, DamageError, NewerReleaseError):
            data = self._fetch(self._backup)
            self._refresh()  # Another copy writes the file first, and may just have.
            if data is not None and data != self._data and not self._is_off_limits:
                return self._parse(data, [])
        return self._form.empty

    def equals_its_backup(self) -> bool:
        """Whether the file is as the game wrote it, since a person changes only one of the two."""
        with suppress(OSError):
            return self._data == self._fetch(self._backup)
        return False

    def change(self, change: Callable[[T], T]) -> None:
        self._changes.append(change)
        self._waiting[self._name] = self
        self._value = change(self._value)

    def put(self, value: T) -> None:
        self._changes.clear()
        self.change(lambda _: value)

    def flush(self) -> bool:
        """Writes what waits. False if that has to be tried again."""
        if self._read_only or self._is_off_limits or not (self._changes or self._damaged):
            return True
        try:
            with self._backend.locked():
                self._refresh()
                if self._is_off_limits:
                    return True
                if self._damaged or self._value != self._stored:
                    self._write()
        except OSError as error:
            self._problems.add_failure(Step.SAVE, self._name, error)
            return False
        self._changes.clear()
        return True

    def _refresh(self) -> bool:
        """Catches up with the file. False if it is as it was last seen."""
        data = self._fetch(self._name)
        self._is_in_place = data is not None
        if data is None:  # A kill may have come just before the last rename of a write.
            data = self._fetch(self._successor)
        if data == self._data:
            return False
        self._damaged, self._is_off_limits = [], False
        try:
            self._stored = self._form.empty if data is None else self._salvage(data)
        except NewerReleaseError:
            self._stored, self._is_off_limits = self._form.empty, True
            self._problems.untold.append(Newer(self._name))
        self._data, self._value = data, self._stored
        for change in self._changes:
            self._value = change(self._value)
        return True

    def _salvage(self, data: bytes) -> T:
        """All that can be had of the file, or else of its last good copy."""
        faults: Faults = []
        try:
            value = self._parse(data, faults)
        except DamageError as error:
            value, faults = self._form.empty, [error]
        if faults and self._is_another_programs(data):
            self._is_off_limits = True
            self._problems.untold.append(Damaged(self._name, faults[:1], Recovery.LEFT_ALONE))
            return self._form.empty
        if faults and all(isinstance(fault, DoubtError) for fault in faults):
            self._problems.untold.append(Damaged(self._name, faults, Recovery.AS_TYPED))
        elif faults:
            recovery = Recovery.READ_THE_REST
            if value == self._form.empty:
                value, recovery = self._last_good_copy()
            self._damaged.append(self._name)
            problem = Damaged(self._name, faults, recovery, is_mended=not self._read_only)
            self._problems.untold.append(problem)
        return value

    def _is_another_programs(self, data: bytes) -> bool:
        """Whether neither this file nor its backup bears any mark of the game."""
        if not self._form.marks or not data.strip(b"\0 \t\r\n"):
            return False
        backup = self._fetch(self._backup) or b""
        letters = (data + backup).replace(b"\0", b"").lower()  # UTF-16 pads ASCII with zeros.
        return not any(mark.encode() in letters for mark in self._form.marks)

    def _last_good_copy(self) -> tuple[T, Recovery]:
        data = self._fetch(self._backup)
        if data is not None:
            try:
                return self._parse(data, []), Recovery.LAST_GOOD_COPY
            except DamageError:
                self._damaged.append(self._backup)
        return self._form.empty, Recovery.AFRESH

    def _fetch(self, name: str) -> bytes | None:
        return self._backend.read(name, self._form.max_bytes + 1)

    def _parse(self, data: bytes, faults: Faults) -> T:
        if len(data) > self._form.max_bytes:
            raise DamageError(Cause.TOO_LARGE, megabytes=self._form.max_bytes // 1_000_000)
        fields = document.decode(data)
        if whole(fields, "version", least=1) > self._form.version:
            raise NewerReleaseError
        return self._form.parse(fields, faults)

    def _write(self) -> None:
        if self._data is not None and not self._is_in_place:
            self._backend.rename(self._successor, self._name)
        if self._value is None:
            self._remove()
            self._data = None
        else:
            data = document.encode({"version": self._form.version, **self._form.dump(self._value)})
            if len(data) > self._form.max_bytes:
                raise RefusalError(Cause.WOULD_BE_TOO_LARGE)
            self._replace(data)
            self._data = data
        self._stored = self._value

    def _replace(self, data: bytes) -> None:
        backend, form = self._backend, self._form
        rotates = form.rotates and backend.renames_cheaply
        if self._damaged or rotates:
            # The old file gives way only once its successor has found room.
            backend.write(self._successor, data, form.durable)
            if self._damaged:
                self._set_aside()
            elif self._data is not None:
                backend.remove(self._backup)  # Renaming over a file is five times slower on ext4.
                backend.rename(self._name, self._backup)
            backend.rename(self._successor, self._name)
        else:
            backend.write(self._name, data, form.durable)
        if not rotates and (backend.has_room or not form.is_bulky):
            with suppress(OSError):  # What counts is saved, and the older copy is still good.
                backend.write(self._backup, data, durable=False)

    def _remove(self) -> None:
        self._set_aside()
        for name in (self._successor, self._backup, self._name):
            self._backend.remove(name)

    def _set_aside(self) -> None:
        while self._damaged:
            name, taken = self._damaged[0], self._backend.names()
            asides = (f"{name}.damaged-{number}" for number in count(1))
            self._backend.rename(name, next(aside for aside in asides if aside not in taken))
            del self._damaged[0]
