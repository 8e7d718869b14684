"""Files in a folder."""

import os
import sys
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from game.store.files.problems import Cause, RefusalError

LOCK_WAIT = 2.0
"""In seconds. Another copy needs the lock for milliseconds, unless it is suspended."""
PAUSES = 0.005, 0.01, 0.02, 0.05, 0.1, 0.2


def default_folder() -> Path:
    # Unlike Path.home(), this does not raise for an account that has no home.
    home = Path(os.path.expanduser("~"))  # noqa: PTH111
    if sys.platform == "win32":
        base = Path(os.environ.get("APPDATA") or home / "AppData" / "Roaming")
    elif sys.platform == "darwin":
        base = home / "Library" / "Application Support"
    else:
        chosen = Path(os.environ.get("XDG_DATA_HOME", ""))
        base = chosen if chosen.is_absolute() else home / ".local" / "share"
    return base / "hi-roller"


class Disk:
    renames_cheaply = has_room = True

    def __init__(self, folder: Path) -> None:
        self.folder = folder.absolute()  # Pyxel changes directory when it starts.
        # Nothing in the folder can tell devices apart, since a syncing program would copy it.
        self.device = f"{zlib.crc32(ascii((_computer(), str(self.folder))).encode()):08x}"
        self._patience = LOCK_WAIT

    def names(self) -> list[str]:
        try:
            return os.listdir(self.folder)  # noqa: PTH208
        except FileNotFoundError:
            return []

    def read(self, name: str, at_most: int) -> bytes | None:
        try:
            with (self.folder / name).open("rb") as file:
                return file.read(min(at_most, os.fstat(file.fileno()).st_size))
        except FileNotFoundError:
            return None

    def is_replaced(self, name: str, size: int) -> bool:
        try:
            return (self.folder / name).stat().st_size != size
        except FileNotFoundError:
            return True

    @contextmanager
    def locked(self) -> Iterator[None]:
        if not self.folder.is_dir():
            self.folder.mkdir(parents=True, exist_ok=True)
        # The system drops the lock when the file closes, so a killed game leaves none behind.
        with (self.folder / ".lock").open("ab", buffering=0) as lock:
            deadline = time.monotonic() + self._patience
            while not _take(lock.fileno()):
                if time.monotonic() >= deadline:
                    self._patience = 0  # Do not stall every move from here on.
                    raise RefusalError(Cause.FOLDER_HELD)
                time.sleep(0.002)
            self._patience = LOCK_WAIT
            yield

    def write(self, name: str, data: bytes, durable: bool) -> None:
        # Through a link, which may lead into a synced folder.
        path = self.folder / name
        path = Path(os.path.realpath(path)) if path.is_symlink() else path
        draft = path.with_name(".draft")
        try:
            with draft.open("wb") as file:
                file.write(data)
                if durable:
                    file.flush()
                    os.fsync(file.fileno())
            _patiently(partial(draft.replace, path))
        except OSError:
            draft.unlink(missing_ok=True)
            raise
        if durable:
            self._sync_folder()

    def rename(self, name: str, new_name: str) -> None:
        old, new = self.folder / name, self.folder / new_name
        if old.is_symlink() or new.is_symlink():  # A link stays where its owner put it.
            self.write(new_name, old.read_bytes(), durable=True)
            if not old.is_symlink():
                self.remove(name)
        else:
            _patiently(partial(old.replace, new))

    def remove(self, name: str) -> None:
        _patiently(partial((self.folder / name).unlink, missing_ok=True))

    def _sync_folder(self) -> None:
        with suppress(OSError):  # Windows cannot open a folder.
            descriptor = os.open(self.folder, os.O_RDONLY)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)


def _computer() -> str:
    return os.uname().nodename if hasattr(os, "uname") else os.environ.get("COMPUTERNAME", "")


def _patiently(step: Callable[[], object]) -> None:
    """Windows refuses to touch a file while a virus scanner or a syncing program has it open."""
    if sys.platform == "win32":
        for pause in PAUSES:
            with suppress(PermissionError):
                step()
                return
            time.sleep(pause)
    step()


def _take(lock: int) -> bool:
    """False while another copy of the game holds the lock."""
    try:
        if sys.platform == "win32":
            import msvcrt

            os.lseek(lock, 0, os.SEEK_SET)
            msvcrt.locking(lock, msvcrt.LK_NBLCK, 1)
        elif sys.platform != "emscripten":
            import fcntl

            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    except OSError:
        # Some network drives have no locks, and saving without one beats not saving. Windows
        # always has them, though Wine does not say why it refuses.
        return sys.platform != "win32"
    return True
