"""Reads a resource file into plain values.

`pyxel.load` takes as long as the rest of start-up together and 37 MB, and a bad file makes it
panic with half of the old art already gone. The format is a zip of one TOML file.
"""

import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from typing import Any, NamedTuple

from game.store.files.encoding import as_text
from game.ui.art import pyxpal
from game.ui.art.atlas import BANK_SIZE, BANKS, EXTRAS
from game.ui.art.palette import COLOURS

MEMBER = "pyxel_resource.toml"
PALETTE_MEMBER = "palette.pyxpal"
"""Pyxel ignores it, so a skin with its palette inside is still a resource file."""
EXTRA_MEMBERS = {extra: f"{extra}.toml" for extra in EXTRAS}
"""A skin that travels has its other resource files inside, under these names."""
EXTRA_SUFFIXES = {extra: f".{extra}.pyxres" for extra in EXTRAS}
OLD_MEMBER = "pyxel_resource/version"
NEWEST_FORMAT = 4
MAX_BYTES = 2_000_000
MAX_UNPACKED_BYTES = 8_000_000
"""With every image and tilemap full, Pyxel writes 6 MB."""
RANGES = {"notes": range(-1, 60), "tones": range(4), "volumes": range(8), "effects": range(6)}
SPEEDS = range(1, 1000)
MAX_OUTLINE, MAX_LINE = 50_000, 1000
"""The length of the TOML without its lists of numbers. Pyxel's is under a fifth of this."""
MAX_LIST, MAX_IMAGE, MAX_NOTES = 800_000, 400_000, 10_000
"""Lengths of text. A whole tilemap is at most 656,000, and an image 263,000."""

_LIST_OF_NUMBERS = re.compile(r"= (\[[-0-9,\s\[\]]*\])")

Toml = dict[str, Any]


class ResourceFault(Enum):
    UNREADABLE = auto()
    TOO_LARGE = auto()
    DAMAGED = auto()
    NEWER = auto()
    OLDER = auto()
    ANOTHER_GAME = auto()
    WRONG_PART = auto()
    WRONG_SIZE = auto()
    TOO_MANY_COLOURS = auto()
    WRONG_SOUND = auto()
    MISSING_SOUND = auto()
    NOT_A_PALETTE = auto()
    AMBIGUOUS_PALETTE = auto()
    SHORT_PALETTE = auto()
    ONLY_EXTRA = auto()


class ResourceError(Exception):
    def __init__(self, file: Path, fault: ResourceFault, line: int = 0) -> None:
        super().__init__(file, fault)
        self.file, self.fault, self.line = file, fault, line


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


def read(file: Path, member: str = MEMBER) -> Contents:
    """Reads a file with the palette that lies beside it, or else the one inside it."""
    try:
        if file.stat().st_size > MAX_BYTES:
            raise ResourceError(file, ResourceFault.TOO_LARGE)
        toml, inner_palette = _parse(file, member)
        if toml["format_version"] > NEWEST_FORMAT:
            raise ResourceError(file, ResourceFault.NEWER)
        sheets = [_sheet(file, image) for image in _tables(toml, "images")[:BANKS]]
        sounds = [_sound(file, sound) for sound in _tables(toml, "sounds")]
        musics = [_numbers(file, music["seqs"]) for music in _tables(toml, "musics")]
        if not all(_within(track, range(len(sounds))) for music in musics for track in music):
            raise ResourceError(file, ResourceFault.MISSING_SOUND)
        blanks = [bytes(BANK_SIZE**2)] * (BANKS - len(sheets))
        return Contents(sheets + blanks, _palette(file, inner_palette), sounds, musics)
    except OSError as error:
        raise ResourceError(Path(error.filename or file), ResourceFault.UNREADABLE) from error
    except (LookupError, TypeError, ValueError, AttributeError, RecursionError) as error:
        raise ResourceError(file, ResourceFault.WRONG_PART) from error


def _parse(file: Path, member: str) -> tuple[Toml, bytes]:
    """Lists of numbers stay text, since tomllib would take half a second over them."""
    import tomllib  # Only now, since most starts find the art already decoded.
    import zipfile

    try:
        with zipfile.ZipFile(file) as archive:
            names = archive.namelist()
            if OLD_MEMBER in names:
                raise ResourceError(file, ResourceFault.OLDER)
            if archive.getinfo(member).file_size > MAX_UNPACKED_BYTES:
                raise ResourceError(file, ResourceFault.TOO_LARGE)
            text = as_text(archive.open(member).read(MAX_UNPACKED_BYTES), errors="strict")
            colours = b""
            if PALETTE_MEMBER in names:
                colours = archive.open(PALETTE_MEMBER).read(MAX_OUTLINE)
        parts = _LIST_OF_NUMBERS.split(text, MAX_OUTLINE)
        outline, lists = parts[::2], parts[1::2]
        if (
            sum(map(len, outline)) + len(lists) > MAX_OUTLINE
            or max(map(len, lists), default=0) > MAX_LIST
            or max(map(len, "".join(outline).split("\n"))) > MAX_LINE
        ):
            raise ResourceError(file, ResourceFault.TOO_LARGE)
        # Each list leaves a float in its place, a type that the format has no other use for.
        return tomllib.loads("= 0.0".join(outline), parse_float=lambda _: lists.pop(0)), colours
    except (PermissionError, IsADirectoryError, ResourceError):
        raise
    except Exception as error:  # The two libraries fail in a dozen ways.
        raise ResourceError(file, ResourceFault.DAMAGED) from error


def _tables(toml: Toml, key: str) -> Any:
    """A kind that was left out of a save is an empty list, which is still text here."""
    tables = toml.get(key, [])
    return [] if tables == "[]" else tables


def _numbers(file: Path, text: str, longest: int = MAX_NOTES) -> Any:
    if len(text) > longest:
        raise ResourceError(file, ResourceFault.TOO_LARGE)
    return json.loads(re.sub(r",\s*\]", "]", text) if "\n" in text else text)


def _sheet(file: Path, image: Toml) -> bytes:
    """Pyxel leaves out the repeats at the end of each row, and of the image."""
    if (image["width"], image["height"]) != (BANK_SIZE, BANK_SIZE):
        raise ResourceError(file, ResourceFault.WRONG_SIZE)
    data = _numbers(file, image["data"], MAX_IMAGE)
    if len(data) > BANK_SIZE or max(map(len, data)) > BANK_SIZE:
        raise ResourceError(file, ResourceFault.WRONG_SIZE)
    rows = [bytes(row).ljust(BANK_SIZE, bytes(row[-1:])) for row in data]
    rows += [rows[-1]] * (BANK_SIZE - len(rows))
    sheet = b"".join(rows)
    if sheet.translate(None, bytes(COLOURS)):
        raise ResourceError(file, ResourceFault.TOO_MANY_COLOURS)
    return sheet


def _sound(file: Path, sound: Toml) -> Sound:
    parts = {part: _numbers(file, sound[part]) for part in RANGES}
    is_in_range = all(_within(parts[part], allowed) for part, allowed in RANGES.items())
    if not (is_in_range and _within([sound["speed"]], SPEEDS)):
        raise ResourceError(file, ResourceFault.WRONG_SOUND)
    return Sound(**parts, speed=sound["speed"])


def _within(numbers: Sequence[object], allowed: range) -> bool:
    is_list_of_ints = isinstance(numbers, list) and set(map(type, numbers)) <= {int}
    return is_list_of_ints and all(number in allowed for number in set(numbers))


def _palette(file: Path, data: bytes) -> list[int]:
    beside = file.with_suffix(".pyxpal")
    with suppress(FileNotFoundError), beside.open("rb") as opened:
        file, data = beside, opened.read(MAX_OUTLINE)
    try:
        return pyxpal.parse(data)
    except pyxpal.LineError as error:
        fault = (
            ResourceFault.AMBIGUOUS_PALETTE if error.is_ambiguous else ResourceFault.NOT_A_PALETTE
        )
        raise ResourceError(file, fault, error.line) from error


def extra_named(name: str) -> str | None:
    """Which of a skin's other files has a name like this, if any."""
    for extra, suffix in EXTRA_SUFFIXES.items():
        if name.lower().endswith(suffix):
            return extra
    return None


def extra_beside(file: Path, extra: str) -> Path:
    return file.with_suffix(EXTRA_SUFFIXES[extra])


def extra_of(file: Path, extra: str) -> tuple[Path, str] | None:
    """Finds one of a skin's other files, beside it or else inside it. The skin has been read."""
    import zipfile

    if extra_beside(file, extra).exists():
        return extra_beside(file, extra), MEMBER
    member = EXTRA_MEMBERS[extra]
    with zipfile.ZipFile(file) as archive:
        return (file, member) if member in archive.namelist() else None


def packed(parts: Mapping[str, tuple[Path, str]], colours: Sequence[int]) -> bytes:
    """One file that holds these members of other files, and these colours."""
    import io
    import zipfile

    members = {PALETTE_MEMBER: pyxpal.write(colours)}
    made = io.BytesIO()
    for name, (file, member) in parts.items():
        with zipfile.ZipFile(file) as source:
            members[name] = source.read(member)
    with zipfile.ZipFile(made, "w") as archive:
        for name in (*parts, PALETTE_MEMBER):
            archive.writestr(zipfile.ZipInfo(name), members[name], zipfile.ZIP_DEFLATED)
    return made.getvalue()
