"""The resource file: finding it, laying a player's own over it, and following their edits."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import pyxel

from game.ui import palette
from game.ui.atlas import BANK_SIZE, BANKS, Sprite
from game.ui.engine import EngineError, contained, pixels

FILE_NAME = "resources.pyxres"
MAX_BYTES = 2_000_000
PACKAGE = Path(__file__).resolve().parent.parent
# An installed game carries the file inside its package; a checkout keeps it at the top level.
IN_CHECKOUT = not (PACKAGE / FILE_NAME).exists() and (PACKAGE.parent / "pyproject.toml").exists()
BUILT_IN = (PACKAGE.parent if IN_CHECKOUT else PACKAGE) / FILE_NAME


class ResourceError(Exception):
    pass


class Sound(NamedTuple):
    notes: list[int]
    tones: list[int]
    volumes: list[int]
    effects: list[int]
    speed: int


class Contents(NamedTuple):
    """A copy of what Pyxel loaded, which the next load, good or bad, cannot disturb."""

    banks: list[pyxel.Image]
    colours: list[int]
    sounds: list[Sound]
    musics: list[list[list[int]]]


class Resources:
    def __init__(self, built_in: Path = BUILT_IN) -> None:
        self._built_in_file = self._watched = built_in
        self._seen = self._tried = _stamp(built_in)
        self._built_in = self._in_use = _read(built_in)

    @property
    def banks(self) -> list[pyxel.Image]:
        return self._in_use.banks

    def wear(self, skin: Path) -> bool:
        """Lays this file over the built-in one whenever it is saved, and now if it exists."""
        self._watched = skin
        self._seen = _stamp(skin)
        if self._seen is not None:
            self._reload()
        return self._seen is not None

    def refresh(self) -> bool:
        """Whether a new save was loaded. After a ResourceError the old art is still in place."""
        before, self._seen = self._seen, _stamp(self._watched)
        # The editor writes in place, so the file must have stood still since the last look.
        if self._seen is None or self._seen != before or self._seen == self._tried:
            return False
        self._reload()
        return True

    def _reload(self) -> None:
        self._tried = self._seen
        try:
            _install(self._built_in)
            contents = _read(self._watched)
            if self._watched == self._built_in_file:
                self._built_in = contents
            self._in_use = _laid_over(self._built_in, contents)
        finally:
            _install(self._in_use)


def _stamp(file: Path) -> tuple[Path, int, int] | None:
    try:
        status = file.stat()
    except OSError:
        return None
    return file, status.st_mtime_ns, status.st_size


def _read(file: Path) -> Contents:
    try:
        if file.stat().st_size > MAX_BYTES:
            raise ResourceError(f"{file.name} is larger than {MAX_BYTES:,} bytes")
        with contained():
            pyxel.load(str(file), exclude_tilemaps=True)
    except OSError as error:
        raise ResourceError(f"cannot read {file}: {error.strerror}") from error
    except EngineError as error:
        raise ResourceError(f"{file.name} is damaged, or not a Pyxel resource file") from error
    sounds = [
        Sound(list(s.notes), list(s.tones), list(s.volumes), list(s.effects), s.speed)
        for s in pyxel.sounds
    ]
    musics = [[list(track) for track in music.seqs] for music in pyxel.musics]
    images = list(pyxel.images)[:BANKS]
    if any(pixels(image).translate(None, bytes(palette.COLOURS)) for image in images):
        raise ResourceError(f"{file.name} uses more than {len(palette.COLOURS)} colours")
    if any(slot >= len(sounds) for music in musics for track in music for slot in track):
        raise ResourceError(f"{file.name} has music that plays a sound it lacks")
    if any(sound.notes and sound.speed < 1 for sound in sounds):
        raise ResourceError(f"{file.name} has a sound of speed 0")
    colours = list(pyxel.colors)
    # Pyxel cannot copy a pixel that its palette lacks.
    _assign(pyxel.colors, (colours + [0] * len(palette.COLOURS))[: len(palette.COLOURS)])
    banks = [pyxel.Image(BANK_SIZE, BANK_SIZE) for _ in range(BANKS)]
    for bank, image in zip(banks, images, strict=False):
        bank.blt(0, 0, image, 0, 0, BANK_SIZE, BANK_SIZE)
    return Contents(banks, colours, sounds, musics)


def is_blank(sheet: bytes, sprite: Sprite, frame: int) -> bool:
    """Whether a frame is untouched (all colour 0) or wiped (all transparent)."""
    x, y = sprite.corner(frame)
    starts = range(y * BANK_SIZE + x, (y + sprite.h) * BANK_SIZE, BANK_SIZE)
    colours = set(b"".join(sheet[start : start + sprite.w] for start in starts))
    return colours in ({palette.INK}, {palette.CLEAR})


def _laid_over(base: Contents, skin: Contents) -> Contents:
    """What a skin leaves empty comes from the base, so that it outlives later releases."""
    sheets = [pixels(bank) for bank in skin.banks]
    for sprite in Sprite:
        for frame in range(sprite.frames):
            if is_blank(sheets[sprite.bank], sprite, frame):
                at = sprite.corner(frame)
                skin.banks[sprite.bank].blt(*at, base.banks[sprite.bank], *at, sprite.w, sprite.h)
    sounds = {slot: sound for slot, sound in enumerate(skin.sounds) if sound.notes}
    musics = {slot: music for slot, music in enumerate(skin.musics) if any(music)}
    return Contents(
        skin.banks,
        (skin.colours + base.colours[len(skin.colours) :])[: len(palette.COLOURS)],
        [sounds.get(slot, sound) for slot, sound in enumerate(base.sounds)],
        [musics.get(slot, music) for slot, music in enumerate(base.musics)],
    )


def _install(contents: Contents) -> None:
    _assign(pyxel.colors, contents.colours)
    _assign(pyxel.sounds, [pyxel.Sound() for _ in contents.sounds])
    for slot, sound in zip(pyxel.sounds, contents.sounds, strict=True):
        for part in ("notes", "tones", "volumes", "effects"):
            _assign(getattr(slot, part), getattr(sound, part))
        slot.speed = max(sound.speed, 1)
    _assign(pyxel.musics, [pyxel.Music() for _ in contents.musics])
    for music, tracks in zip(pyxel.musics, contents.musics, strict=True):
        music.set(*tracks)


def _assign(sequence: Any, items: Sequence[object]) -> None:
    """Pyxel 2.6.2, on which the page is tested, has no slices."""
    try:
        sequence[:] = items
    except TypeError:
        sequence.from_list(items)
