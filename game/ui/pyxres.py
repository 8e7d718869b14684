"""Reads a resource file into plain values.

`pyxel.load` takes as long as the rest of start-up together and 37 MB, and a bad file makes it
panic with half of the old art already gone. The format is a zip of one TOML file.
"""

import json
import struct
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from game.ui.atlas import BANK_SIZE, BANKS
from game.ui.palette import COLOURS

MEMBER = "pyxel_resource.toml"
NEWEST_FORMAT = 4
MAX_BYTES = 2_000_000
MAX_UNPACKED_BYTES = 20_000_000
RANGES = {"notes": range(-1, 60), "tones": range(4), "volumes": range(8), "effects": range(6)}
# 8 and 9 are no octal digits, so they borrow the escapes of the two quotation marks.
_AS_ESCAPES = bytes.maketrans(b",89", b"\\'\"")
_UNESCAPED = b"\0\1\2\3\4\5\6\7'\"\10\11\12\13\14\15"
_AS_COLOURS = bytes(_UNESCAPED.find(code) % 256 for code in range(256))

Toml = dict[str, Any]


class ResourceError(Exception):
    pass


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
            raise ResourceError(f"{file.name} is larger than {MAX_BYTES:,} bytes")
        toml = _parse(file.read_bytes())
        if toml["format_version"] > NEWEST_FORMAT:
            raise ValueError("it was saved by a newer Pyxel")
        sheets = [_sheet(image) for image in toml.get("images", [])[:BANKS]]
        sounds = [_sound(sound) for sound in toml.get("sounds", [])]
        musics = [music["seqs"] for music in toml.get("musics", [])]
        if not all(_within(track, range(len(sounds))) for music in musics for track in music):
            raise ValueError("its music plays a sound that it lacks")
        blanks = [bytes(BANK_SIZE**2)] * (BANKS - len(sheets))
        return Contents(sheets + blanks, _palette(file.with_suffix(".pyxpal")), sounds, musics)
    except OSError as error:
        raise ResourceError(f"cannot read {error.filename}: {error.strerror}") from error
    except ValueError as error:
        raise ResourceError(f"{file.name} cannot be used: {error}") from error
    except (LookupError, TypeError, AttributeError) as error:
        raise ResourceError(f"{file.name} cannot be used: a part is missing or wrong") from error


def _parse(packed: bytes) -> Toml:
    try:
        return _parse_as_pyxel_writes(packed)
    except (ValueError, struct.error, zlib.error, RecursionError):
        return _parse_in_general(packed)


def _parse_as_pyxel_writes(packed: bytes) -> Toml:
    """The quick way: each line is a heading, or a key and a value that is also JSON."""
    checksum, name_length, extra_length = struct.unpack_from("<14xI8xHH", packed)
    deflated = packed[30 + name_length + extra_length :]
    text = zlib.decompressobj(-zlib.MAX_WBITS).decompress(deflated, MAX_UNPACKED_BYTES)
    if zlib.crc32(text) != checksum:
        raise ValueError("not a plain zip")
    toml: Toml = {}
    table, heading = toml, ""
    for line in filter(None, text.split(b"\n")):
        if line.startswith(b"[["):
            table, heading = {}, line.strip(b"[]").decode()
            toml.setdefault(heading, []).append(table)
        elif heading != "tilemaps":
            key, value = line.split(b" = ")
            table[key.decode()] = _rows(value) if key == b"data" else json.loads(value)
    return toml


def _rows(array: bytes) -> list[bytes]:
    r"""Lets a codec split the numbers: "3, 14" is respelt as the octal escapes "\3\14"."""
    if array.translate(None, b"0123456789[], "):
        raise ValueError("not rows of numbers")
    rows = (b", " + array[2:-2]).replace(b"], [", b"], ").split(b"]")
    escaped = [row.translate(_AS_ESCAPES, b" ") for row in rows]
    pixels = [row.decode("unicode_escape").encode("latin-1") for row in escaped]
    if sum(map(len, pixels)) != array.count(b",") + 1:
        raise ValueError("not numbers of colours")
    return [row.translate(_AS_COLOURS) for row in pixels]


def _parse_in_general(packed: bytes) -> Toml:
    import io
    import tomllib
    import zipfile

    try:
        with zipfile.ZipFile(io.BytesIO(packed)) as archive, archive.open(MEMBER) as member:
            return tomllib.loads(member.read(MAX_UNPACKED_BYTES).decode("utf-8-sig"))
    except Exception as error:  # The two libraries fail in a dozen ways.
        raise ValueError("it is damaged, or not a Pyxel resource file") from error


def _sheet(image: Toml) -> bytes:
    """Pyxel leaves out the repeats at the end of each row, and of the image."""
    if (image["width"], image["height"]) != (BANK_SIZE, BANK_SIZE):
        raise ValueError(f"an image is not {BANK_SIZE} by {BANK_SIZE}")
    rows = [bytes(row[:BANK_SIZE]).ljust(BANK_SIZE, bytes(row[-1:])) for row in image["data"]]
    sheet = b"".join((rows + [rows[-1]] * BANK_SIZE)[:BANK_SIZE])
    if sheet.translate(None, bytes(COLOURS)):
        raise ValueError(f"it uses more than {len(COLOURS)} colours")
    return sheet


def _sound(sound: Toml) -> Sound:
    for part, allowed in RANGES.items():
        if not _within(sound[part], allowed):
            raise ValueError(f"a sound's {part} are out of range")
    if not _within([sound["speed"]], range(1, 1000)):
        raise ValueError("a sound's speed is out of range")
    return Sound(*(sound[part] for part in Sound._fields))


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
        raise ValueError(f"{file.name} is not a list of colours like FFDB49") from error
