"""The resource file: finding it, laying a player's own over it, and following their edits."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import pyxel

from game.ui.art import decoded, palette, pyxres
from game.ui.art.atlas import BANK_SIZE, Sprite
from game.ui.art.pyxres import Contents, Flaw, ResourceError

FILE_NAME = "resources.pyxres"
PACKAGE = Path(__file__).resolve().parents[2]
# An installed game carries the file inside its package; a checkout keeps it at the top level.
IN_CHECKOUT = not (PACKAGE / FILE_NAME).exists() and (PACKAGE.parent / "pyproject.toml").exists()
BUILT_IN = (PACKAGE.parent if IN_CHECKOUT else PACKAGE) / FILE_NAME


class Resources:
    def __init__(self) -> None:
        self._watched = BUILT_IN
        self._seen = self._tried = _stamp(BUILT_IN)
        self._built_in = decoded.read(BUILT_IN)
        if len(self._built_in.colours) < len(palette.COLOURS):
            raise ResourceError(BUILT_IN.with_suffix(".pyxpal"), Flaw.SHORT_PALETTE)
        self.banks = _install(self._built_in)

    def use_skin(self, skin: Path) -> bool:
        """Lays this file over the built-in one whenever it is saved, and now if it exists."""
        self._watched = skin
        self._seen = _stamp(skin)
        return self.refresh()

    def refresh(self) -> bool:
        """Whether a new save was loaded. After a ResourceError the old art is still in place."""
        before, self._seen = self._seen, _stamp(self._watched)
        # The editor writes in place, so the file must have stood still since the last look.
        if self._seen is None or self._seen != before or self._seen == self._tried:
            return False
        self._tried = self._seen
        self.banks = _install(_laid_over(self._built_in, pyxres.read(self._watched)))
        return True


def _stamp(file: Path) -> tuple[Path, int, int] | None:
    try:
        status = file.stat()
    except OSError:
        return None
    return file, status.st_mtime_ns, status.st_size


def _rows(sprite: Sprite, frame: int) -> list[slice]:
    x, y = sprite.corner(frame)
    starts = range(y * BANK_SIZE + x, (y + sprite.h) * BANK_SIZE, BANK_SIZE)
    return [slice(start, start + sprite.w) for start in starts]


def is_blank(sheet: bytes, sprite: Sprite, frame: int) -> bool:
    """Whether a frame is untouched (all colour 0) or wiped (all transparent)."""
    colours = set(b"".join(sheet[row] for row in _rows(sprite, frame)))
    return colours in ({palette.INK}, {palette.CLEAR})


def _laid_over(base: Contents, skin: Contents) -> Contents:
    """What a skin leaves empty comes from the base, so that it outlives later releases."""
    sheets = [bytearray(sheet) for sheet in skin.sheets]
    for sprite in Sprite:
        for frame in range(sprite.frames):
            if is_blank(skin.sheets[sprite.bank], sprite, frame):
                for row in _rows(sprite, frame):
                    sheets[sprite.bank][row] = base.sheets[sprite.bank][row]
    sounds = {slot: sound for slot, sound in enumerate(skin.sounds) if sound.notes}
    musics = {slot: music for slot, music in enumerate(skin.musics) if any(music)}
    return Contents(
        [bytes(sheet) for sheet in sheets],
        skin.colours + base.colours[len(skin.colours) :],
        [sounds.get(slot, sound) for slot, sound in enumerate(base.sounds)]
        + skin.sounds[len(base.sounds) :],
        [musics.get(slot, music) for slot, music in enumerate(base.musics)],
    )


def _install(contents: Contents) -> list[pyxel.Image]:
    """Hands the colours and sounds to Pyxel, and makes an image of each sheet."""
    _assign(pyxel.colors, contents.colours)
    _assign(pyxel.sounds, [pyxel.Sound() for _ in contents.sounds])
    for slot, sound in zip(pyxel.sounds, contents.sounds, strict=True):
        for part in pyxres.RANGES:
            _assign(getattr(slot, part), getattr(sound, part))
        slot.speed = sound.speed
    for music, tracks in zip(pyxel.musics, contents.musics, strict=False):
        music.set(*tracks)
    banks = [pyxel.Image(BANK_SIZE, BANK_SIZE) for _ in contents.sheets]
    for bank, sheet in zip(banks, contents.sheets, strict=True):
        memoryview(bank.data_ptr()).cast("B")[:] = sheet
    return banks


def _assign(sequence: Any, items: Sequence[object]) -> None:
    """Pyxel 2.6.2, on which the page is tested, has no slices."""
    try:
        sequence[:] = items
    except TypeError:
        sequence.from_list(items)
