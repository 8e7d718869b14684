"""One device's games or runs under way, a file each. A save never replaces a later position."""

import re
import zlib
from functools import partial
from typing import Generic

from game.records.dated import Dated, Saved
from game.store.files.fields import Fields
from game.store.files.file import File, Format
from game.store.files.folder import Folder
from game.store.files.problems import Cause, DamageError, Faults


class UnderWayFiles(Generic[Saved]):
    def __init__(self, folder: Folder, prefix: str, form: Format[Dated[Saved] | None]) -> None:
        self._folder, self._prefix = folder, prefix
        self._form: Format[Dated[Saved] | None] = form
        self._suffix = f"-{folder.backend.device}.json"
        self._files: dict[str, File[Dated[Saved] | None]] = {}

    def refresh(self) -> None:
        own: re.Pattern[str] = re.compile(rf"{self._prefix}-\w+{re.escape(self._suffix)}")
        for name in {*filter(own.fullmatch, self._folder.names()), *self._files}:
            self._open(name).read()
        if self._folder.flush() and not self._folder.read_only:
            self._files = {
                name: file
                for name, file in self._files.items()
                if file.value or not file.is_writable
            }

    def all(self) -> list[Dated[Saved]]:
        """As they were last seen, the latest first. Some may have ended."""
        held = [file.value for file in self._files.values() if file.value]
        return sorted(held, key=lambda dated: dated.clock, reverse=True)

    def get(self, saved_id: str) -> Dated[Saved] | None:
        return self._open(self._name(saved_id)).read()

    def put(self, dated: Dated[Saved]) -> None:
        self._open(self._name(dated.saved.id)).change(lambda stored: _later(dated, stored))

    def update(self, dated: Dated[Saved]) -> None:
        """Does as `put`, but only into a file that is still there."""
        file = self._open(self._name(dated.saved.id))
        file.change(lambda stored: _later(dated, stored) if stored else None)

    def remove(self, saved: Saved) -> None:
        """Leaves the file if another copy has taken it elsewhere meanwhile."""
        file = self._open(self._name(saved.id))
        file.change(lambda stored: None if stored and saved.follows(stored.saved) else stored)

    def _open(self, name: str) -> File[Dated[Saved] | None]:
        if name not in self._files:
            form = self._form._replace(parse=partial(self._parse, name))
            self._files[name] = self._folder.file(name, form)
        return self._files[name]

    def _name(self, saved_id: str) -> str:
        """An id from an edited file could be anything, and must not become a path."""
        if not re.fullmatch("[0-9a-z_]{1,32}", saved_id):
            saved_id = str(zlib.crc32(ascii(saved_id).encode()))
        return f"{self._prefix}-{saved_id}{self._suffix}"

    def _parse(self, name: str, fields: Fields, faults: Faults) -> Dated[Saved] | None:
        dated = self._form.parse(fields, faults)
        if dated and self._name(dated.saved.id) != name:
            raise DamageError(Cause.MISPLACED)
        return dated


def _later(dated: Dated[Saved], stored: Dated[Saved] | None) -> Dated[Saved]:
    if stored is None:
        return dated
    if not dated.saved.follows(stored.saved):
        return stored
    return dated._replace(saved=dated.saved.with_marks_of(stored.saved))
