"""The resource file: finding it, laying a player's own over it, and following their edits."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import pyxel

from game.ui.art import decoded, faces, followers, kept_tunes, palette, pyxres
from game.ui.art.atlas import BANK_SIZE, BANKS, EXTRAS, FILES_WITH_ART, Sprite
from game.ui.art.pyxres import Contents, ResourceError, ResourceFault, Sound
from game.ui.art.recognition import is_blank, is_of_another_game
from game.ui.art.sounds import MUSICS, SOUNDS
from game.ui.art.tints import DICE_TINTS, FELTS

FILE_NAME = "resources.pyxres"
PACKAGE = Path(__file__).resolve().parents[2]
# An installed game carries the file inside its package; a checkout keeps it at the top level.
IN_CHECKOUT = not (PACKAGE / FILE_NAME).exists() and (PACKAGE.parent / "pyproject.toml").exists()
BUILT_IN = (PACKAGE.parent if IN_CHECKOUT else PACKAGE) / FILE_NAME
BUILT_IN_EXTRAS = {extra: PACKAGE / f"{extra}.pyxres" for extra in EXTRAS}
BUILT_IN_FILES = BUILT_IN, *BUILT_IN_EXTRAS.values()

NOTHING = Contents([bytes([palette.CLEAR]) * BANK_SIZE**2] * BANKS, [], [], [])
SILENCE = Sound([], [], [], [], 30)
Stamp = list[tuple[int, int] | None]


class Appearance(NamedTuple):
    skin: Path = BUILT_IN
    """The skin is laid over the built-in art whenever it is saved. It need not exist yet."""
    felt: str = ""
    dice: str = ""


class Resources:
    def __init__(self) -> None:
        self.appearance = self._loaded = Appearance()
        self._seen = self._tried = _stamp(BUILT_IN)
        self._built_in = decoded.read(BUILT_IN)
        if len(self._built_in.colours) < len(palette.COLOURS):
            raise ResourceError(BUILT_IN.with_suffix(".pyxpal"), ResourceFault.SHORT_PALETTE)
        self._built_in = _joined(self._built_in, [NOTHING] * len(EXTRAS))
        self._load(Appearance())

    def load_extra(self) -> None:
        """Adds the other built-in files, which the first frame does without."""
        main, *extras = map(decoded.read, BUILT_IN_FILES)
        self._built_in = _joined(main, extras)
        self._load(self._loaded)

    def use(self, appearance: Appearance) -> bool:
        """Returns whether the art changed. After a ResourceError the built-in art is in place."""
        self.appearance = appearance
        self._seen = self._tried = _stamp(appearance.skin)
        is_missing = self._seen[0] is None
        wanted = Appearance() if is_missing else appearance
        if wanted == self._loaded:
            return False
        try:
            self._load(wanted)
        except ResourceError:
            self._load(Appearance())
            raise
        return True

    def refresh(self) -> bool:
        """Loads a new save, and returns whether there was one. A ResourceError keeps the art."""
        before = self._seen
        self._seen = _stamp(self.appearance.skin)
        # The editor writes in place, so the file must have stood still since the last look.
        if self._seen[0] is None or self._seen != before or self._seen == self._tried:
            return False
        self._tried = self._seen
        if self.appearance.skin == BUILT_IN:  # In a checkout, the editor works on these files.
            main, *extras = map(pyxres.read, BUILT_IN_FILES)
            self._built_in = _laid_over(self._built_in, _joined(main, extras))
        self._load(self.appearance)
        return True

    def _load(self, appearance: Appearance) -> None:
        skin, felt, dice = appearance
        contents = self._built_in
        if skin != BUILT_IN:
            contents = _laid_over(contents, kept_tunes.completed(read_skin(skin)))
        sheets, colours = list(contents.sheets), list(contents.colours)
        if felt in FELTS:
            colours[palette.DEEP_FELT : palette.LIGHT_FELT + 1] = FELTS[felt].colours
        if dice in DICE_TINTS:
            sheets[Sprite.DIE.bank] = faces.tinted(sheets[Sprite.DIE.bank], DICE_TINTS[dice].swaps)
        if skin != BUILT_IN or dice:
            sheets = followers.follow(sheets, self._built_in.sheets, colours)
        self.banks = _install(contents._replace(sheets=sheets, colours=colours))
        self.musics = contents.musics
        self.arrangements = kept_tunes.arrangements(contents, self._built_in)
        self._loaded = appearance


def read_skin(file: Path) -> Contents:
    if pyxres.extra_named(file.name):
        raise ResourceError(file, ResourceFault.ONLY_EXTRA)
    skin = pyxres.read(file)
    if is_of_another_game(skin.sheets, decoded.read(BUILT_IN).sheets):
        raise ResourceError(file, ResourceFault.ANOTHER_GAME)
    sources = [extra_of(file, extra) for extra in EXTRAS]
    return _joined(skin, [pyxres.read(*source) if source else NOTHING for source in sources])


def extra_of(file: Path, extra: str) -> tuple[Path, str] | None:
    """The file and the member of it that hold this part of a skin, if it has one."""
    if file == BUILT_IN:
        return BUILT_IN_EXTRAS[extra], pyxres.MEMBER
    return pyxres.extra_of(file, extra)


def extra_file(file: Path, extra: str) -> Path:
    """Where this part of a skin is edited. It need not exist yet."""
    return BUILT_IN_EXTRAS[extra] if file == BUILT_IN else pyxres.extra_beside(file, extra)


def whole_palette(skin: Contents) -> list[int]:
    return skin.colours + decoded.read(BUILT_IN).colours[len(skin.colours) :]


def in_one_file(file: Path) -> bytes:
    """A skin as it travels. Raises ResourceError."""
    colours = whole_palette(read_skin(file))
    parts = {pyxres.MEMBER: (file, pyxres.MEMBER)}
    for extra, member in pyxres.EXTRA_MEMBERS.items():
        if source := extra_of(file, extra):
            parts[member] = source
    return pyxres.packed(parts, colours)


def _stamp(file: Path) -> Stamp:
    def of(path: Path) -> tuple[int, int] | None:
        try:
            status = path.stat()
        except OSError:
            return None
        return status.st_mtime_ns, status.st_size

    extras = [of(extra_file(file, extra)) for extra in EXTRAS]
    return [of(file), of(file.with_suffix(".pyxpal")), *extras]


def _joined(main: Contents, extras: Sequence[Contents]) -> Contents:
    """Numbers the other files' banks and slots on from the main file's."""
    sheets, sounds = list(main.sheets), _in_all_slots(main.sounds)
    # A file made by a program may hold more sounds than the editor shows. They go last.
    skipped = len(extras) * SOUNDS
    musics = [
        [[slot if slot < SOUNDS else skipped + slot for slot in track] for track in music]
        for music in _all_musics(main)
    ]
    for extra in extras:
        musics += [
            [[len(sounds) + slot for slot in track if slot < SOUNDS] for track in music]
            for music in _all_musics(extra)
        ]
        sheets += extra.sheets
        sounds += _in_all_slots(extra.sounds)
    del sheets[len(FILES_WITH_ART) * BANKS :]
    return Contents(sheets, main.colours, sounds + main.sounds[SOUNDS:], musics)


def _all_musics(file: Contents) -> list[list[list[int]]]:
    """As many musics as one file has slots, with no tracks for any that are missing."""
    return file.musics[:MUSICS] + [[] for _ in range(MUSICS - len(file.musics))]


def _in_all_slots(sounds: list[Sound]) -> list[Sound]:
    """As many sounds as one file has slots, with silence for any that are missing."""
    return sounds[:SOUNDS] + [SILENCE] * (SOUNDS - len(sounds))


def _laid_over(base: Contents, skin: Contents) -> Contents:
    """What a skin leaves empty comes from the base, so that it outlives later releases."""
    sheets = [bytearray(sheet) for sheet in skin.sheets]
    for sprite in Sprite:
        for frame in range(sprite.frames):
            if is_blank(skin.sheets[sprite.bank], sprite, frame):
                pixels = sprite.cut(base.sheets[sprite.bank], frame)
                sprite.paste(sheets[sprite.bank], frame, pixels)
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
        if sound is SILENCE:  # A new slot is silent, and the first frame has hundreds of them.
            continue
        for part in pyxres.RANGES:
            _assign(getattr(slot, part), getattr(sound, part))
        slot.speed = sound.speed
    banks = [pyxel.Image(BANK_SIZE, BANK_SIZE) for _ in contents.sheets]
    for bank, sheet in zip(banks, faces.follow(contents.sheets, contents.colours), strict=True):
        memoryview(bank.data_ptr()).cast("B")[:] = sheet
    return banks


def _assign(sequence: Any, items: Sequence[object]) -> None:
    """Pyxel 2.6.2, on which the page is tested, has no slices."""
    try:
        sequence[:] = items
    except TypeError:
        sequence.from_list(items)
