"""The place where a profile's files are, and what has gone wrong with them."""

from typing import TypeVar

from game.store.files.backend import Backend
from game.store.files.file import File, Format
from game.store.files.troubles import Step, Troubles

T = TypeVar("T")


class Folder:
    def __init__(self, backend: Backend, read_only: bool) -> None:
        self.backend = backend
        self.read_only = read_only
        self.troubles = Troubles()

    def file(self, stem: str, form: Format[T]) -> File[T]:
        return File(f"{stem}.json", form, self.backend, self.troubles, self.read_only)

    def stems(self, prefix: str) -> list[str]:
        """A file counts even if a kill came just before its last rename."""
        try:
            names = [name for name in self.backend.names() if name.startswith(prefix)]
        except OSError as error:
            self.troubles.add_failure(Step.LIST, "", error)
            return []
        whole = {name.removesuffix(".new") for name in names}
        return sorted(name.removesuffix(".json") for name in whole if name.endswith(".json"))
