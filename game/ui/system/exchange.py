"""Files on their way in and out: dropped on the window, picked in a browser, or downloaded."""

from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

import pyxel

from game.ui.engine import IN_BROWSER


class Arrival(NamedTuple):
    name: str
    data: bytes
    """Cut short, if the file is larger than anything that the game takes."""
    error: OSError | None = None
    palette: bytes | None = None
    """What lay beside a resource file."""


class Exchange:
    def __init__(self, outbox: Path | None, at_most: int) -> None:
        self._outbox, self._at_most = outbox, at_most
        self._picked: list[Arrival] = []
        if IN_BROWSER:
            import js
            from pyodide.ffi import create_proxy

            js.addEventListener("drop", create_proxy(self._take_drop), True)

    def arrivals(self) -> list[Arrival]:
        """Those since the last frame."""
        picked, self._picked = self._picked, []
        return picked + [read(Path(name), self._at_most) for name in pyxel.dropped_files]

    def hand_over(self, name: str, data: bytes) -> Path | None:
        """Returns where it was put, or None for a download. Raises OSError."""
        if IN_BROWSER:
            _download(name, data)
            return None
        assert self._outbox
        self._outbox.mkdir(parents=True, exist_ok=True)
        stem, dot, suffix = name.partition(".")
        paths = (self._outbox / f"{stem}{f'-{n}' * (n > 1)}{dot}{suffix}" for n in count(1))
        path = next(path for path in paths if not path.exists())
        path.write_bytes(data)
        return path

    def pick_a_file(self) -> bool:
        """False on the desktop, which has no picker."""
        if not IN_BROWSER:
            return False
        import js
        from pyodide.ffi import create_proxy

        self._picker = js.document.createElement("input")  # Safari forgets one that nobody holds.
        self._picker.type, self._picker.onchange = (
            "file",
            create_proxy(lambda event: self._take(event.target.files)),
        )
        self._picker.click()
        return True

    def _take_drop(self, event: Any) -> None:
        event.preventDefault()
        event.stopPropagation()
        self._take(event.dataTransfer.files)

    def _take(self, files: Any) -> None:
        for file in files:
            file.slice(0, self._at_most + 1).arrayBuffer().then(
                partial(self._add_picked, file.name)
            )

    def _add_picked(self, name: str, buffer: Any) -> None:
        self._picked.append(Arrival(name, buffer.to_bytes()))


def read(path: Path, at_most: int) -> Arrival:
    try:
        with path.open("rb") as file:
            arrival = Arrival(path.name, file.read(at_most + 1))
        if path.suffix == ".pyxres":
            with suppress(FileNotFoundError), path.with_suffix(".pyxpal").open("rb") as file:
                return arrival._replace(palette=file.read(at_most))
        return arrival
    except OSError as error:
        return Arrival(path.name, b"", error)


def storage_may_not_last() -> bool:
    """Safari clears a site that goes unvisited for a week, and a frame may keep nothing."""
    if not IN_BROWSER:
        return False
    import js

    is_installed = getattr(js.navigator, "standalone", False)
    is_safari = "Apple" in js.navigator.vendor and not is_installed
    return bool(is_safari or js.window.self != js.window.top)


def _download(name: str, data: bytes) -> None:
    import js
    from pyodide.ffi import to_js

    link = js.document.createElement("a")
    link.href, link.download = js.URL.createObjectURL(js.Blob.new(to_js([data]))), name
    link.click()
