"""Files as items of localStorage, since a browser forgets real ones on reload."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any

from game.store.files.problems import Cause, RefusalError

PREFIX = "hi-roller/"
"""Every page of a site shares one localStorage."""


class LocalStorage:
    device = "browser"
    renames_cheaply = has_room = False

    def names(self) -> list[str]:
        with _local_storage() as storage:
            keys = [str(storage.key(index)) for index in range(storage.length)]
        return [key.removeprefix(PREFIX) for key in keys if key.startswith(PREFIX)]

    def read(self, name: str, at_most: int) -> bytes | None:
        with _local_storage() as storage:
            item = storage.getItem(PREFIX + name)
        # A missing item is jsnull, not None.
        return item.encode(errors="replace")[:at_most] if isinstance(item, str) else None

    def is_replaced(self, name: str, size: int) -> bool:
        return False  # No other program writes here.

    def locked(self) -> AbstractContextManager[None]:
        # localStorage has no lock, and needs none: a person plays in one tab at a time.
        return nullcontext()

    def write(self, name: str, data: bytes, durable: bool) -> None:
        with _local_storage() as storage:
            storage.setItem(PREFIX + name, data.decode())

    def rename(self, name: str, new_name: str) -> None:
        with _local_storage() as storage:
            storage.setItem(PREFIX + new_name, storage.getItem(PREFIX + name))
            storage.removeItem(PREFIX + name)

    def remove(self, name: str) -> None:
        with _local_storage() as storage:
            storage.removeItem(PREFIX + name)


@contextmanager
def _local_storage() -> Iterator[Any]:
    import js

    try:
        yield js.localStorage
    except Exception as error:  # Browsers refuse in many ways, some at the mere mention of it.
        is_full = "quota" in str(error).lower()
        raise RefusalError(Cause.STORAGE_FULL if is_full else Cause.STORAGE_BLOCKED) from error
