"""What a web page knows about input and Pyxel does not pass on. On the desktop, nothing."""

from typing import Any

from game.ui.engine import IN_BROWSER


class PageEvents:
    def __init__(self) -> None:
        self._keys: list[int] = []
        self._is_cancelled = False
        if IN_BROWSER:
            import js
            from pyodide.ffi import create_proxy

            js.addEventListener("keydown", create_proxy(self._note_key), True)
            js.addEventListener("touchcancel", create_proxy(self._note_cancel), True)

    def take_keys(self) -> list[int]:
        keys, self._keys = self._keys, []
        return keys

    def take_cancel(self) -> bool:
        was_cancelled, self._is_cancelled = self._is_cancelled, False
        return was_cancelled

    def _note_key(self, event: Any) -> None:
        """The digit row, and letters of other alphabets, go by their place on the keyboard."""
        if event.repeat or event.ctrlKey or event.metaKey or event.altKey:
            return
        is_digit = event.code.startswith("Digit") and event.key != event.code[-1]
        if is_digit or (event.code.startswith("Key") and not event.key.isascii()):
            self._keys.append(ord(event.code[-1].lower()))

    def _note_cancel(self, event: Any) -> None:
        self._is_cancelled = True
