"""What a place to keep files has to offer."""

from contextlib import AbstractContextManager
from typing import Protocol


class Backend(Protocol):
    """Every failure is an OSError."""

    device: str
    """An id that is in the name of each file that only this device writes."""
    renames_cheaply: bool
    has_room: bool
    """Whether a second copy of every past game would fit."""

    def names(self) -> list[str]: ...

    def read(self, name: str, at_most: int) -> bytes | None:
        """The start of a file, or None if there is no such file."""

    def is_replaced(self, name: str, size: int) -> bool:
        """Whether another program has removed a file that had this size, or put another there."""

    def locked(self) -> AbstractContextManager[None]:
        """Keeps other copies of the game from writing. The methods below are called inside it."""

    def write(self, name: str, data: bytes, durable: bool) -> None:
        """Writes all or nothing. A durable write also survives a power cut."""

    def rename(self, name: str, new_name: str) -> None: ...

    def remove(self, name: str) -> None:
        """Does nothing if there is no such file."""
