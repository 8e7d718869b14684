"""Pyxel images as PNG files. Pyxel's own `save` knows no transparency."""

import zlib
from struct import pack

import pyxel

from game.ui.engine import pixels

SIGNATURE = b"\x89PNG\r\n\x1a\n"
BIT_DEPTH, INDEXED = 8, 3


def encode(image: pyxel.Image, scale: int = 1, clear: int | None = None) -> bytes:
    data, w, h = pixels(image), image.width, image.height
    rows = (bytes(data[y * w + x // scale] for x in range(w * scale)) for y in range(h))
    chunks = {
        b"IHDR": pack(">IIBBxxx", w * scale, h * scale, BIT_DEPTH, INDEXED),
        b"PLTE": b"".join(colour.to_bytes(3) for colour in pyxel.colors),
        b"tRNS": bytes(0 if index == clear else 255 for index in range(len(pyxel.colors))),
        b"IDAT": zlib.compress(b"".join((b"\0" + row) * scale for row in rows), 9),
        b"IEND": b"",
    }
    return SIGNATURE + b"".join(
        pack(">I", len(body)) + kind + body + pack(">I", zlib.crc32(kind + body))
        for kind, body in chunks.items()
    )
