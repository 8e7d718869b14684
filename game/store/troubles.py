"""What the player is told about their files."""

from game.store.names import printable

MAX_NOTICE = 140


class Notices:
    def __init__(self) -> None:
        self.unread: list[str] = []
        self._failures: set[str] = set()

    def tell(self, fault: str, outcome: str) -> None:
        room = MAX_NOTICE - len(f". {outcome}")
        if len(fault) > room:
            fault = fault[: room - 2] + ".."
        self.unread.append(printable(f"{fault}. {outcome}"))

    def tell_failure(self, attempt: str, error: OSError) -> None:
        """A full disk fails every file at every move, and is worth one notice."""
        cause = error.strerror or str(error)
        if cause not in self._failures:
            self._failures.add(cause)
            self.tell(f"Cannot {attempt}: {cause}", "Play goes on.")

    def forget_failures(self) -> None:
        self._failures.clear()
