"""Reads a resource file into plain values.

`pyxel.load` takes as long as the rest of start-up together and 37 MB, and a bad file makes it
panic with half of the old art already gone. The format is a zip of one TOML file.
"""

import json
import re
from collections.abc import Sequence
from enum import Enum, auto
from pathlib import Path
from typing import Any, NamedTuple

from game.ui.art.atlas import BANK_SIZE, BANKS
from game.ui.art.palette import COLOURS

MEMBER = "pyxel_resource.toml"
NEWEST_FORMAT = 4
MAX_BYTES = 2_000_000
MAX_UNPACKED_BYTES = 20_000_000
RANGES = {"notes": range(-1, 60), "tones": range(4), "volumes": range(8), "effects": range(6)}
SPEEDS = range(1, 1000)
MAX_OUTLINE = 100_000
"""The length of the TOML without its lists of numbers. Pyxel's is under a tenth of this."""
MAX_LIST = 400_000
"""The length of a list that is read. A whole image is at most 263,000."""

_LIST_OF_NUMBERS = re.compile(r"= (\[[-0-9,\s\[\]]*\])")

Toml = dict[str, Any]


class Flaw(Enum):
    UNREADABLE = auto()
    TOO_LARGE = auto()
    DAMAGED = auto()
    NEWER = auto()
    WRONG_PART = auto()
    WRONG_SIZE = auto()
    TOO_MANY_COLOURS = auto()
    WRONG_SOUND = auto()
    MISSING_SOUND = auto()
    NOT_A_PALETTE = auto()
    SHORT_PALETTE = auto()


class ResourceError(Exception):
    def __init__(self, file: Path, flaw: Flaw) -> None:
        super().__init__(file, flaw)
        self.file, self.flaw = file, flaw


class Sound(NamedTuple):
    notes: list[int]
    tones: list[int]
    volumes: list[int]
    effects: list[int]
    speed: int


class Contents(NamedTuple):
    sheets: list[bytes]
    """The pixels of each image bank, row by row."""
    colours: list[int]
    sounds: list[Sound]
    musics: list[list[list[int]]]


def read(file: Path) -> Contents:
    """With the palette that lies beside it, if one does."""
    try:
        if file.stat().st_size > MAX_BYTES:
            raise ResourceError(file, Flaw.TOO_LARGE)
        toml = _parse(file)
        if toml["format_version"] > NEWEST_FORMAT:
            raise ResourceError(file, Flaw.NEWER)
        sheets = [_sheet(file, image) for image in toml.get("images", [])[:BANKS]]
        sounds = [_sound(file, sound) for sound in toml.get("sounds", [])]
        musics = [_numbers(file, music["seqs"]) for music in toml.get("musics", [])]
        if not all(_within(track, range(len(sounds))) for music in musics for track in music):
            raise ResourceError(file, Flaw.MISSING_SOUND)
        blanks = [bytes(BANK_SIZE**2)] * (BANKS - len(sheets))
        return Contents(sheets + blanks, _palette(file.with_suffix(".pyxpal")), sounds, musics)
    except OSError as error:
        raise ResourceError(Path(error.filename or file), Flaw.UNREADABLE) from error
    except (LookupError, TypeError, ValueError, AttributeError, RecursionError) as error:
        raise ResourceError(file, Flaw.WRONG_PART) from error


def _parse(file: Path) -> Toml:
    """Lists of numbers stay text, since tomllib would take half a second over them."""
    import tomllib  # Only now, since most starts find the art already decoded.
    import zipfile

    try:
        with zipfile.ZipFile(file) as archive, archive.open(MEMBER) as member:
            text = member.read(MAX_UNPACKED_BYTES).decode("utf-8-sig")
        parts = _LIST_OF_NUMBERS.split(text, MAX_OUTLINE)
        outline, lists = parts[::2], parts[1::2]
        if sum(map(len, outline)) + len(lists) > MAX_OUTLINE:
            raise ResourceError(file, Flaw.TOO_LARGE)
        # Each list leaves a float in its place, a type that the format has no other use for.
        return tomllib.loads("= 0.0".join(outline), parse_float=lambda _: lists.pop(0))
    except (PermissionError, IsADirectoryError, ResourceError):
        raise
    except Exception as error:  # The two libraries fail in a dozen ways.
        raise ResourceError(file, Flaw.DAMAGED) from error


def _numbers(file: Path, text: str) -> Any:
    if len(text) > MAX_LIST:
        raise ResourceError(file, Flaw.TOO_LARGE)
    return json.loads(re.sub(r",\s*\]", "]", text) if "\n" in text else text)


def _sheet(file: Path, image: Toml) -> bytes:
    """Pyxel leaves out the repeats at the end of each row, and of the image."""
    if (image["width"], image["height"]) != (BANK_SIZE, BANK_SIZE):
        raise ResourceError(file, Flaw.WRONG_SIZE)
    data = _numbers(file, image["data"])[:BANK_SIZE]
    rows = [bytes(row[:BANK_SIZE]).ljust(BANK_SIZE, bytes(row[-1:])) for row in data]
    sheet = b"".join((rows + [rows[-1]] * BANK_SIZE)[:BANK_SIZE])
    if sheet.translate(None, bytes(COLOURS)):
        raise ResourceError(file, Flaw.TOO_MANY_COLOURS)
    return sheet


def _sound(file: Path, sound: Toml) -> Sound:
    parts = {part: _numbers(file, sound[part]) for part in RANGES}
    is_in_range = all(_within(parts[part], allowed) for part, allowed in RANGES.items())
    if not (is_in_range and _within([sound["speed"]], SPEEDS)):
        raise ResourceError(file, Flaw.WRONG_SOUND)
    return Sound(**parts, speed=sound["speed"])


def _within(numbers: Sequence[object], allowed: range) -> bool:
    is_list_of_ints = isinstance(numbers, list) and {*map(type, numbers)} <= {int}
    return is_list_of_ints and all(number in allowed for number in {*numbers})


def _palette(file: Path) -> list[int]:
    if not file.exists():
        return []
    with file.open(encoding="utf-8-sig", errors="replace") as text:
        words = text.read(MAX_BYTES).split()[: len(COLOURS)]
    try:
        return [int(word, 16) & 0xFFFFFF for word in words]
    except ValueError as error:
        raise ResourceError(file, Flaw.NOT_A_PALETTE) from error
