"""The skins that can be chosen: those that come with the game, and those in the data folder."""

import re
from binascii import a2b_base64, b2a_base64
from collections.abc import Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path

from game.store.files.backend import Backend
from game.store.files.disk import Disk
from game.store.settings import Settings
from game.ui.art import resources
from game.ui.art.pyxres import EXTRA_SUFFIXES, MAX_BYTES, ResourceError, ResourceFault, extra_named
from game.ui.art.resources import BUILT_IN, FILE_NAME, IN_CHECKOUT, PACKAGE, Appearance

SHIPPED = PACKAGE / "skins"
OF_THE_SITE = PACKAGE / "site.pyxres"
PLAIN, OWN = "built-in", "own"
KEPT = "skin-"
LONGEST_NAME = 40
BESIDE = ".pyxpal", *EXTRA_SUFFIXES.values()
"""Files with these suffixes belong to the skin of the same name."""


class Skins:
    def __init__(
        self, folder: Path | None, for_this_run: Path | None, storage: Backend | None
    ) -> None:
        """A browser forgets files, so there its storage holds a copy of each installed skin."""
        self.folder, self._storage = folder, storage
        self.for_this_run = for_this_run
        self._own = OF_THE_SITE if OF_THE_SITE.exists() or not folder else folder / FILE_NAME
        self._is_unpacked = storage is None

    def appearance(self, settings: Settings) -> Appearance:
        """Until the player chooses, their own copy is worn, unless this is a checkout."""
        if self.for_this_run:
            return Appearance(self.for_this_run)
        skin = BUILT_IN if IN_CHECKOUT or settings.skin else self._own
        if settings.skin not in ("", PLAIN):
            skin = self.installed().get(settings.skin, BUILT_IN)
        return Appearance(skin, settings.felt, settings.dice)

    def installed(self) -> dict[str, Path]:
        self._unpack()
        found: dict[str, Path] = {}
        folders = [SHIPPED]
        if self.folder:
            folders += [self.folder / "skins", self.folder]
        for folder in folders:
            with suppress(OSError):
                extras = {file for file in folder.glob("*.pyxres") if extra_named(file.name)}
                for file in sorted(set(folder.glob("*.pyxres")) - extras):
                    name = file.name if file.stem in (PLAIN, OWN, *found) else file.stem
                    found[OWN if file == self._own else name] = file
        if OF_THE_SITE.exists():
            found[OWN] = OF_THE_SITE
        return found

    def install(self, name: str, data: bytes, beside: Mapping[str, bytes]) -> str:
        """Returns its name here. Raises ResourceError or OSError, and then nothing is changed."""
        from tempfile import TemporaryDirectory

        if extra_named(name):
            raise ResourceError(Path(name), ResourceFault.ONLY_EXTRA)
        stem = re.sub(r"[^\w -]", "", Path(name).stem).strip()[:LONGEST_NAME] or "skin"
        with TemporaryDirectory() as scratch:
            draft = Path(scratch, f"{stem}.pyxres")
            draft.write_bytes(data)
            for suffix, contents in beside.items():
                draft.with_suffix(suffix).write_bytes(contents)
            whole = resources.in_one_file(draft)
        same = (each for each, file in self.installed().items() if file.read_bytes() == whole)
        return next(same, None) or self.add(stem, whole)

    def is_players(self, file: Path) -> bool:
        """Whether this skin is in the data folder, where it can be edited and removed."""
        return self.folder is not None and self.folder in file.parents and file.exists()

    def remove(self, file: Path) -> None:
        """Raises OSError."""
        if self._storage:
            self._storage.remove(KEPT + file.stem)
        for suffix in (*EXTRA_SUFFIXES.values(), ".pyxres"):
            part = file.with_suffix(suffix)
            part.with_suffix(".pyxpal").unlink(missing_ok=True)
            part.unlink(missing_ok=True)

    def add(self, stem: str, whole: bytes) -> str:
        """Keeps a skin under a name that is free, and returns that name."""
        taken = {each.casefold() for each in (PLAIN, OWN, *self.installed())}
        names = (stem if number == 1 else f"{stem} {number}" for number in count(1))
        chosen = next(each for each in names if each.casefold() not in taken)
        if self._storage:
            self._storage.write(KEPT + chosen, b2a_base64(whole), durable=True)
        self._write(chosen, whole)
        return chosen

    def _write(self, name: str, data: bytes) -> None:
        assert self.folder
        skins = Disk(self.folder / "skins")
        skins.folder.mkdir(parents=True, exist_ok=True)
        skins.write(f"{name}.pyxres", data, durable=not self._storage)

    def _unpack(self) -> None:
        if self._is_unpacked or not self._storage:
            return
        self._is_unpacked = True
        with suppress(OSError):
            for name in self._storage.names():
                with suppress(ValueError):
                    if re.fullmatch(rf"{KEPT}[\w -]+", name):
                        data = self._storage.read(name, 2 * MAX_BYTES) or b""
                        self._write(name.removeprefix(KEPT), a2b_base64(data))
