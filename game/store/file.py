"""One saved file, looked after: checked, backed up, and never overwritten unread."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from typing import Generic, TypeVar

from game.store import document
from game.store.backend import Backend
from game.store.fields import DamageError, Fields, whole
from game.store.notices import Notices

T = TypeVar("T")


@dataclass(frozen=True)
class Format(Generic[T]):
    version: int
    empty: T
    """What a missing file holds."""
    parse: Callable[[Fields, list[str]], T]
    """Notes the faults that it can read past, and raises DamageError for any other."""
    dump: Callable[[T], Fields]
    durable: bool = False
    backed_up: bool = True


class _NewerReleaseError(Exception):
    pass


class File(Generic[T]):
    """Changes wait as functions, and are applied to whatever the file holds when it is written.

    So they can wait out a full disk, and they keep what another copy of the game wrote meanwhile.
    """

    def __init__(
        self, name: str, form: Format[T], backend: Backend, notices: Notices, read_only: bool
    ) -> None:
        self._name, self._backup = name, f"{name}.bak"
        self._form = form
        self._backend = backend
        self._notices = notices
        self._read_only = read_only
        self._data: bytes | None = None
        self._stored = self._value = form.empty
        self._changes: list[Callable[[T], T]] = []
        self._damaged: list[str] = []
        self._is_newer = False

    @property
    def is_waiting(self) -> bool:
        return bool(self._changes or self._damaged) and not (self._is_newer or self._read_only)

    def read(self) -> T:
        """What the file holds, with the changes that wait."""
        try:
            if self._refresh() and self._damaged:
                self.flush()
        except OSError as error:
            self._notices.tell_failure(f"read {self._name}", error)
        return self._value

    def change(self, change: Callable[[T], T]) -> None:
        self._changes.append(change)
        self._value = change(self._value)

    def put(self, value: T) -> None:
        self._changes.clear()
        self.change(lambda _: value)

    def flush(self) -> bool:
        """Writes what waits. False if that has to be tried again."""
        if not self.is_waiting:
            return True
        try:
            with self._backend.locked():
                self._refresh()
                if self._is_newer:
                    return True
                if self._damaged or self._value != self._stored:
                    self._write()
        except OSError as error:
            self._notices.tell_failure(f"save {self._name}", error)
            return False
        self._changes.clear()
        return True

    def _refresh(self) -> bool:
        """Catches up with the file. False if it is as it was last seen."""
        data = self._fetch(self._name)
        if data == self._data:
            return False
        self._damaged, self._is_newer = [], False
        try:
            self._stored = self._form.empty if data is None else self._salvage(data)
        except _NewerReleaseError:
            self._stored, self._is_newer = self._form.empty, True
            self._notices.tell(
                f"{self._name} is from a newer release", "It is left alone: nothing is saved in it."
            )
        self._data, self._value = data, self._stored
        for change in self._changes:
            self._value = change(self._value)
        return True

    def _salvage(self, data: bytes) -> T:
        """All that can be had of the file, or else of its last good copy."""
        faults: list[str] = []
        try:
            value, outcome = self._parse(data, faults), "Read the rest"
        except DamageError as error:
            faults = [str(error)]
            value, outcome = self._last_good_copy()
        if faults:
            self._damaged.append(self._name)
            more = f" (+{len(faults) - 1} more)" if faults[1:] else ""
            self._notices.tell(f"{self._name}: {faults[0]}{more}", f"{outcome}; original kept.")
        return value

    def _last_good_copy(self) -> tuple[T, str]:
        if (data := self._fetch(self._backup)) is not None:
            try:
                return self._parse(data, []), "Using the last good copy"
            except DamageError:
                self._damaged.append(self._backup)
        return self._form.empty, "Starting afresh"

    def _fetch(self, name: str) -> bytes | None:
        return self._backend.read(name, document.MAX_BYTES + 1)

    def _parse(self, data: bytes, faults: list[str]) -> T:
        fields = document.decode(data, faults)
        if whole(fields, "version", least=1) > self._form.version:
            raise _NewerReleaseError
        return self._form.parse(fields, faults)

    def _write(self) -> None:
        if self._value is None:
            data = None
            self._set_aside()
            self._backend.remove(self._backup)
            self._backend.remove(self._name)
        else:
            data = document.encode({"version": self._form.version, **self._form.dump(self._value)})
            if len(data) > document.MAX_BYTES:
                raise OSError("it would be over the size limit of 1 MB")
            if self._damaged:
                # The original stays until its successor has found room: a missing file
                # would pass for one that the player deleted, and its backup be ignored.
                self._backend.write(f"{self._name}.new", data, self._form.durable)
                self._set_aside()
                self._backend.rename(f"{self._name}.new", self._name)
            else:
                self._backend.write(self._name, data, self._form.durable)
            if self._form.backed_up:
                with suppress(OSError):  # What counts is saved, and the older copy is still good.
                    self._backend.write(self._backup, data, durable=False)
        self._data, self._stored = data, self._value

    def _set_aside(self) -> None:
        while self._damaged:
            name, taken = self._damaged[0], self._backend.names()
            asides = (f"{name}.damaged-{number}" for number in count(1))
            self._backend.rename(name, next(aside for aside in asides if aside not in taken))
            del self._damaged[0]
