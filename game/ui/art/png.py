"""What Pyxel lacks for PNG files: it neither writes their transparency nor reads it."""

import zlib
from collections.abc import Sequence
from struct import pack, unpack_from

SIGNATURE = b"\x89PNG\r\n\x1a\n"
BIT_DEPTH = 8
INDEXED, WITH_ALPHA = 3, 6
BYTES_PER_PIXEL = {INDEXED: 1, WITH_ALPHA: 4}
OPAQUE = 255


def encode(rows: Sequence[bytes], colours: Sequence[int], clear: int | None = None) -> bytes:
    """An indexed picture, in which only the clear colour is transparent."""
    chunks = {
        b"IHDR": pack(">IIBBxxx", len(rows[0]), len(rows), BIT_DEPTH, INDEXED),
        b"PLTE": b"".join(colour.to_bytes(3) for colour in colours),
        b"tRNS": bytes(0 if index == clear else OPAQUE for index in range(len(colours))),
        b"IDAT": zlib.compress(b"".join(b"\0" + row for row in rows), 9),
        b"IEND": b"",
    }
    if clear is None:
        del chunks[b"tRNS"]
    return SIGNATURE + b"".join(
        pack(">I", len(body)) + kind + body + pack(">I", zlib.crc32(kind + body))
        for kind, body in chunks.items()
    )


def erased_pixels(picture: bytes) -> list[tuple[int, int]]:
    """The places that are more transparent than not, in a picture that Pyxel could read.

    Only the usual kinds are understood: 8-bit RGBA or indexed, and not interlaced.
    """
    if not picture.startswith(SIGNATURE):
        return []
    chunks = _chunks(picture)
    width, height, depth, kind, is_interlaced = unpack_from(">IIBBxx?", chunks[b"IHDR"])
    if depth != BIT_DEPTH or kind not in BYTES_PER_PIXEL or is_interlaced:
        return []
    size = BYTES_PER_PIXEL[kind]
    data = zlib.decompress(chunks[b"IDAT"])
    opacity_of_index = chunks.get(b"tRNS", b"").ljust(256, bytes([OPAQUE]))
    stride = 1 + width * size
    erased: list[tuple[int, int]] = []
    row = bytes(width)
    for y in range(height):
        line = data[y * stride : (y + 1) * stride]
        row = _unfiltered(line[0], line[size::size], row)  # The last byte of each pixel
        opacities = row.translate(opacity_of_index) if kind == INDEXED else row
        erased += [(x, y) for x, opacity in enumerate(opacities) if opacity < OPAQUE / 2]
    return erased


def _chunks(picture: bytes) -> dict[bytes, bytes]:
    chunks: dict[bytes, bytes] = {}
    start = len(SIGNATURE)
    while b"IEND" not in chunks and start + 8 <= len(picture):
        length, kind = unpack_from(">I4s", picture, start)
        chunks[kind] = chunks.get(kind, b"") + picture[start + 8 : start + 8 + length]
        start += length + 12
    return chunks


def _unfiltered(filter_number: int, differences: bytes, row_above: bytes) -> bytes:
    """One channel of a row, which the file holds as differences from one of five guesses."""
    row = bytearray()
    left = corner = 0
    for difference, above in zip(differences, row_above, strict=True):
        guesses = 0, left, above, (left + above) // 2, _paeth(left, above, corner)
        left = (difference + guesses[filter_number]) % 256
        corner = above
        row.append(left)
    return bytes(row)


def _paeth(left: int, above: int, corner: int) -> int:
    estimate = left + above - corner
    return min(left, above, corner, key=lambda neighbour: abs(estimate - neighbour))
