"""The place where a profile's files are, and what has gone wrong with them."""

from typing import Any, TypeVar

from game.store.files.backend import Backend
from game.store.files.file import File, Format
from game.store.files.problems import Problems, Step

T = TypeVar("T")


class Folder:
    def __init__(self, backend: Backend, read_only: bool) -> None:
        self.backend = backend
        self.read_only = read_only
        self.problems = Problems()
        self._waiting: dict[str, File[Any]] = {}
        self._is_behind = False

    def file(self, name: str, form: Format[T]) -> File[T]:
        return File(name, form, self.backend, self.problems, self.read_only, self._waiting)

    def others_file(self, name: str, form: Format[T], tells_damage: bool) -> File[T]:
        """Opens a file that this device only reads, since it may be half way through a sync."""
        problems = self.problems if tells_damage else Problems()
        return File(name, form, self.backend, problems, read_only=True, waiting={})

    def names(self) -> list[str]:
        """A file counts even if a kill came just before its last rename."""
        try:
            return sorted({name.removesuffix(".new") for name in self.backend.names()})
        except OSError as error:
            self.problems.add_failure(Step.LIST, "", error)
            return []

    def is_replaced(self, name: str, size: int) -> bool:
        try:
            return self.backend.is_replaced(name, size)
        except OSError:  # Reading the file will tell why.
            return True

    @property
    def save_error(self) -> OSError | None:
        """Why changes are still waiting to be saved, if any are."""
        if any(file.has_changes and file.is_writable for file in self._waiting.values()):
            return self.problems.last_save_error
        return None

    def flush(self) -> bool:
        """Writes every change that waits, the oldest first. False if that has to be tried again."""
        for name, file in list(self._waiting.items()):
            if file.flush():
                del self._waiting[name]
        if self._is_behind and not self._waiting:
            self.problems.forget_failures()
        self._is_behind = bool(self._waiting)
        return not self._is_behind
