"""The built-in art, kept decoded beside Python's bytecode. That saves a third of the start-up."""

import marshal
import sys
import zlib
from contextlib import suppress
from pathlib import Path

from game.ui.art import pyxres
from game.ui.art.pyxres import Contents, Sound

FOLDER = Path(__file__).with_name("__pycache__")


def kept(file: Path) -> Path:
    return FOLDER / f"{file.stem}.marshal"


def read(file: Path) -> Contents:
    try:
        sources = (file, file.with_suffix(".pyxpal"))
        key = [zlib.crc32(source.read_bytes()) for source in sources]
    except OSError:
        return pyxres.read(file)  # Which names the fault.
    with suppress(OSError, EOFError, ValueError, TypeError, zlib.error):
        kept_for, sheets, colours, sounds, musics = marshal.loads(
            zlib.decompress(kept(file).read_bytes())
        )
        if kept_for == key:
            return Contents(sheets, colours, [Sound(*sound) for sound in sounds], musics)
    contents = pyxres.read(file)
    if not sys.dont_write_bytecode:
        with suppress(OSError):
            sheets, colours, sounds, musics = contents
            plain = key, sheets, colours, [tuple(sound) for sound in sounds], musics
            kept(file).write_bytes(zlib.compress(marshal.dumps(plain), 1))  # For its checksum, too.
    return contents
