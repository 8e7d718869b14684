"""This device's games under way, a file each. A save never replaces a later position."""

import re
import zlib
from functools import partial

from game.records.saved_game import DatedGame, SavedGame
from game.store import game_format
from game.store.files.fields import Fields
from game.store.files.file import File
from game.store.files.folder import Folder
from game.store.files.problems import Cause, DamageError, Faults

PREFIX = "playing-"


class UnderWayFiles:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._suffix = f"-{folder.backend.device}.json"
        self._files: dict[str, File[DatedGame | None]] = {}

    def refresh(self) -> None:
        own = re.compile(rf"{PREFIX}\w+{re.escape(self._suffix)}")
        for name in {*filter(own.fullmatch, self._folder.names()), *self._files}:
            self._open(name).read()
        if self._folder.flush() and not self._folder.read_only:
            self._files = {
                name: file
                for name, file in self._files.items()
                if file.value or not file.is_writable
            }

    def all(self) -> list[DatedGame]:
        """Returns the games as they were last seen, the latest first. Some may have ended."""
        games = (file.value for file in self._files.values())
        return sorted(filter(None, games), key=lambda dated: dated.clock, reverse=True)

    def get(self, game_id: str) -> DatedGame | None:
        return self._open(self._name(game_id)).read()

    def put(self, dated: DatedGame) -> None:
        self._open(self._name(dated.saved.id)).change(partial(_later, dated))

    def update(self, dated: DatedGame) -> None:
        """Does as `put`, but only into a file that is still there."""
        file = self._open(self._name(dated.saved.id))
        file.change(lambda stored: stored and _later(dated, stored))

    def remove(self, saved: SavedGame) -> None:
        """Leaves the file if another copy has taken the game elsewhere meanwhile."""
        file = self._open(self._name(saved.id))
        file.change(lambda stored: None if stored and saved.follows(stored.saved) else stored)

    def _open(self, name: str) -> File[DatedGame | None]:
        if name not in self._files:
            form = game_format.FORMAT._replace(parse=partial(self._parse, name))
            self._files[name] = self._folder.file(name, form)
        return self._files[name]

    def _name(self, game_id: str) -> str:
        """An id from an edited file could be anything, and must not become a path."""
        is_plain = re.fullmatch("[0-9a-z_]{1,32}", game_id)
        return (
            f"{PREFIX}{game_id if is_plain else zlib.crc32(ascii(game_id).encode())}{self._suffix}"
        )

    def _parse(self, name: str, fields: Fields, faults: Faults) -> DatedGame:
        dated = game_format.parse(fields, faults)
        if self._name(dated.saved.id) != name:
            raise DamageError(Cause.MISPLACED)
        return dated


def _later(dated: DatedGame, stored: DatedGame | None) -> DatedGame:
    if stored is None:
        return dated
    if not dated.saved.follows(stored.saved):
        return stored
    return dated._replace(
        saved=dated.saved._replace(hinted=dated.saved.hinted | stored.saved.hinted)
    )
