"""The games under way, each in a file of its own. A save never replaces a later position."""

import re
import zlib
from functools import partial

from game.store import saved_game
from game.store.files.fields import Fields
from game.store.files.file import File
from game.store.files.folder import Folder
from game.store.files.troubles import Cause, DamageError, Faults
from game.store.saved_game import Save, SavedGame

PREFIX = "playing-"


class UnderWay:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._files: dict[str, File[Save | None]] = {}

    def look(self) -> None:
        for stem in {*self._folder.stems(PREFIX), *self._files}:
            self._open(stem).read()

    def saves(self) -> list[Save]:
        """As they were last seen, the latest first. Some may have ended."""
        saves = (file.value for file in self._files.values())
        return sorted(filter(None, saves), key=lambda save: save.clock, reverse=True)

    def get(self, game_id: str) -> Save | None:
        return self._open(_stem(game_id)).read()

    def put(self, save: Save) -> None:
        self._open(_stem(save.saved.id)).change(partial(_later, save))

    def update(self, save: Save) -> None:
        """As `put`, but only into a file that is still there."""
        self._open(_stem(save.saved.id)).change(lambda stored: stored and _later(save, stored))

    def remove(self, saved: SavedGame) -> None:
        """Unless another copy has taken the game elsewhere meanwhile."""
        file = self._open(_stem(saved.id))
        file.change(lambda stored: None if stored and saved.follows(stored.saved) else stored)

    def flush(self) -> bool:
        written = [file.flush() for file in self._files.values()]
        if all(written) and not self._folder.read_only:
            self._files = {
                stem: file for stem, file in self._files.items() if file.value or file.is_newer
            }
        return all(written)

    def _open(self, stem: str) -> File[Save | None]:
        if stem not in self._files:
            form = saved_game.FORMAT._replace(parse=partial(_parse, stem))
            self._files[stem] = self._folder.file(stem, form)
        return self._files[stem]


def _stem(game_id: str) -> str:
    """An id from an edited file could be anything, and must not become a path."""
    if re.fullmatch("[0-9a-z]{1,32}", game_id):
        return PREFIX + game_id
    return f"{PREFIX}{zlib.crc32(ascii(game_id).encode())}"


def _parse(stem: str, fields: Fields, faults: Faults) -> Save:
    save = saved_game.parse(fields, faults)
    if _stem(save.saved.id) != stem:
        raise DamageError(Cause.MISPLACED)
    return save


def _later(save: Save, stored: Save | None) -> Save:
    if stored is None:
        return save
    if not save.saved.follows(stored.saved):
        return stored
    return save._replace(saved=save.saved._replace(hinted=save.saved.hinted | stored.saved.hinted))
