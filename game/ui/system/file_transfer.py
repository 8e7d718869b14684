"""Files on their way in and out: dropped on the window, picked in a browser, or downloaded."""

import errno
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

import pyxel

from game.store.files.problems import DamageError
from game.store.import_export import check_size, read_file
from game.ui.art.skins import BESIDE
from game.ui.engine import IN_BROWSER
from game.ui.system.page import is_in_a_frame, listen, with_gesture


class IncomingFile(NamedTuple):
    name: str
    data: bytes
    error: OSError | DamageError | None = None
    beside: Mapping[str, bytes] = MappingProxyType({})
    """The files that lay beside a resource file, by suffix."""


class FileTransfer:
    def __init__(self, outbox: Path | None) -> None:
        self._outbox = outbox
        self._picked: list[IncomingFile] = []
        if IN_BROWSER:
            listen("drop", self._take_drop)

    def received(self) -> list[IncomingFile]:
        picked, self._picked = self._picked, []
        return picked + [read(Path(name)) for name in pyxel.dropped_files]

    def save(self, name: str, data: bytes) -> Path | None:
        """Returns where the file was put, or None for a download. Raises OSError."""
        if IN_BROWSER:
            _download(name, data)
            return None
        assert self._outbox
        self._outbox.mkdir(parents=True, exist_ok=True)
        stem, dot, suffix = name.partition(".")
        path, number = self._outbox / name, 1
        while path.exists():
            number += 1
            path = self._outbox / f"{stem}-{number}{dot}{suffix}"
        path.write_bytes(data)
        return path

    def pick_a_file(self) -> bool:
        """Returns False on the desktop, which has no picker."""
        if not IN_BROWSER:
            return False
        import js
        from pyodide.ffi import create_proxy

        self._picker = js.document.createElement("input")  # Safari forgets one that nobody holds.
        self._picker.type = "file"
        self._picker.onchange = create_proxy(lambda event: self._take(event.target.files))
        with_gesture(self._picker.click)
        return True

    def _take_drop(self, event: Any) -> None:
        event.preventDefault()
        event.stopPropagation()
        self._take(event.dataTransfer.files)

    def _take(self, files: Any) -> None:
        for file in files:
            self._read_picked(file)

    def _read_picked(self, file: Any) -> None:
        def accept(buffer: Any) -> None:
            self._picked.append(IncomingFile(file.name, buffer.to_bytes()))

        def refuse(error: OSError | DamageError) -> None:
            self._picked.append(IncomingFile(file.name, b"", error))

        try:
            check_size(file.size)
        except DamageError as error:
            refuse(error)
        else:
            file.arrayBuffer().then(accept, lambda _: refuse(OSError(errno.EIO, "")))


def read(path: Path) -> IncomingFile:
    try:
        return IncomingFile(path.name, read_file(path), beside=_read_beside(path))
    except (OSError, DamageError) as error:
        return IncomingFile(path.name, b"", error)


def _read_beside(path: Path) -> dict[str, bytes]:
    beside = {}
    if path.suffix == ".pyxres":
        for suffix in BESIDE:
            with suppress(FileNotFoundError):
                beside[suffix] = read_file(path.with_suffix(suffix))
    return beside


def storage_may_not_last() -> bool:
    """Safari clears a site that goes unvisited for a week, and a frame may keep nothing."""
    if not IN_BROWSER:
        return False
    import js

    is_installed = getattr(js.navigator, "standalone", False)
    is_safari = "Apple" in js.navigator.vendor and not is_installed
    return is_safari or is_in_a_frame()


@cache
def ask_to_keep_storage() -> None:
    """Firefox puts this to the player, so it is asked once a visit, after a finished game."""
    if IN_BROWSER:
        import js

        if hasattr(js.navigator, "storage") and hasattr(js.navigator.storage, "persist"):
            js.navigator.storage.persist().catch(lambda refusal: None)


def _download(name: str, data: bytes) -> None:
    import js
    from pyodide.ffi import to_js

    link = js.document.createElement("a")
    link.href = js.URL.createObjectURL(js.Blob.new(to_js([data])))
    link.download = name
    with_gesture(link.click)
