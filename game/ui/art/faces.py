"""Paint six faces and be done: every other die follows them, unless it is painted too.

`tools.tumble` writes the map. For each pixel of the rolling cube, it holds the face, the place on
that face and the shade.
"""

import zlib
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, product
from pathlib import Path
from struct import Struct, iter_unpack

from game.ui.art import palette
from game.ui.art.atlas import Sprite
from game.ui.art.colours import shaded
from game.ui.geometry import Rect

MAP = Path(__file__).with_name("cube.bin")
ROLLING = Sprite.TUMBLE, Sprite.LANDING
FOLLOWERS = (Sprite.GREY_DIE, Sprite.SMALL_DIE, Sprite.TINY_DIE, *ROLLING)
ENLARGED = {Sprite.LARGE_DIE: Sprite.DIE, Sprite.LARGE_GREY_DIE: Sprite.GREY_DIE}
"""Each large die, and the die that it is made from."""
FRAMES = [
    (sprite, frame)
    for sprite in (Sprite.DIE, *FOLLOWERS, *ENLARGED)
    for frame in range(sprite.frames)
]
CHECKSUMS = Struct(f"<{len(FRAMES)}I")
"""The start of the map: a checksum of each frame as it is when nobody has painted it."""

FLAT = Rect(4, 2, 24, 24)
"""The part of a face that goes on the cube. The rest is its outline and its lower edge."""
LIGHTS = 0.5, 0.66, 0.85, 1.0
OFF_THE_CUBE = 0xFFFF
LOCKED_LIGHT = 0.62
SHRUNK = {
    Sprite.SMALL_DIE: (Rect(2, 1, 11, 11), (8, 7), 2.5),
    Sprite.TINY_DIE: (Rect(1, 1, 7, 7), (4.5, 4.5), 3.5),
}
"""The flat part of a smaller die, its middle, and how many of a face's pixels make one of its."""
LARGE_COLUMNS = sorted([*range(Sprite.DIE.w), 3, 8, 16, 23, 28])
LARGE_ROWS = sorted([*range(Sprite.DIE.h), 2, 7, 14, 21, 25, 28])
"""A large die repeats the lines through the middle of the pips, so that they stay round."""


def place_in_map(face: int, shade: int, x: int, y: int) -> int:
    """Every argument counts from 0, and x and y lie within FLAT."""
    return ((face * len(LIGHTS) + shade) * FLAT.h + y) * FLAT.w + x


def follow(sheets: Sequence[bytes], colours: Sequence[int]) -> list[bytes]:
    data = MAP.read_bytes()
    stock: dict[tuple[Sprite, int], int] = dict(
        zip(FRAMES, CHECKSUMS.unpack_from(data), strict=True)
    )

    def is_painted(sprite: Sprite, frame: int) -> bool:
        return zlib.crc32(sprite.cut(sheets[sprite.bank], frame)) != stock[sprite, frame]

    faces = {
        face: Sprite.DIE.cut(sheets[Sprite.DIE.bank], face)
        for face in range(Sprite.DIE.frames)
        if is_painted(Sprite.DIE, face)
    }
    made = [bytearray(sheet) for sheet in sheets]
    if faces:
        followers = [*_flat_dice(sheets, faces, colours), *_cubes(sheets, faces, colours, data)]
        for sprite, frame, pixels in followers:
            if not is_painted(sprite, frame):
                sprite.paste(made[sprite.bank], frame, pixels)
    for large, source in ENLARGED.items():
        for face in range(source.frames):
            if (face in faces or is_painted(source, face)) and not is_painted(large, face):
                large.paste(made[large.bank], face, _enlarged(source.cut(made[source.bank], face)))
    return list(map(bytes, made))


def _enlarged(face: bytes) -> bytes:
    return bytes(face[y * Sprite.DIE.w + x] for y in LARGE_ROWS for x in LARGE_COLUMNS)


def tinted(sheet: bytes, swaps: Mapping[int, int]) -> bytes:
    """The sheet with these colours swapped on the six faces, but for their outlines."""
    made, die = bytearray(sheet), Sprite.DIE
    for face in range(die.frames):
        pixels = bytearray(die.cut(sheet, face))
        for at, colour in enumerate(pixels):
            if colour != palette.INK or FLAT.holds((at % die.w, at // die.w)):
                pixels[at] = swaps.get(colour, colour)
        die.paste(made, face, bytes(pixels))
    return bytes(made)


def _flat(face: bytes) -> tuple[bytes, int]:
    """A face's flat part and its commonest colour, which also fills any hole in it."""
    starts = (y * Sprite.DIE.w + FLAT.x for y in range(FLAT.y, FLAT.bottom))
    flat = b"".join(face[start : start + FLAT.w] for start in starts)
    body = max(set(flat) - {palette.CLEAR}, key=flat.count, default=palette.WHITE)
    return flat.replace(bytes([palette.CLEAR]), bytes([body])), body


def _flat_dice(
    sheets: Sequence[bytes], faces: Mapping[int, bytes], colours: Sequence[int]
) -> Iterator[tuple[Sprite, int, bytes]]:
    locked, edge = shaded(colours, LOCKED_LIGHT), shaded(colours, LIGHTS[2])
    for face, pixels in faces.items():
        yield Sprite.GREY_DIE, face, pixels.translate(locked)
        flat, body = _flat(pixels)
        swaps = {palette.WHITE: body, palette.SILVER: edge[body], palette.SLATE: locked[body]}
        for sprite, (part, (middle_x, middle_y), scale) in SHRUNK.items():
            drawn = sprite.cut(sheets[sprite.bank], face)
            small = bytearray(swaps.get(each, each) for each in drawn)
            for x, y in product(range(part.x, part.right), range(part.y, part.bottom)):
                u, v = _on_flat(x, middle_x, scale), _on_flat(y, middle_y, scale)
                at_edge = not part.inset(1, 1).holds((x, y))
                if not (at_edge and drawn[y * sprite.w + x] in (palette.INK, palette.CLEAR)):
                    small[y * sprite.w + x] = flat[v * FLAT.w + u]
            yield sprite, face, bytes(small)


def _on_flat(at: int, middle: float, scale: float) -> int:
    """The column or row of a face's flat part that a smaller die shows at its own column or row."""
    return min(max(int(FLAT.w / 2 + (at + 0.5 - middle) * scale), 0), FLAT.w - 1)


def _cubes(
    sheets: Sequence[bytes], faces: Mapping[int, bytes], colours: Sequence[int], data: bytes
) -> Iterator[tuple[Sprite, int, bytes]]:
    """A side whose face is not painted stays as it was drawn."""
    shades = [shaded(colours, light) for light in LIGHTS]
    paint: dict[int, int] = {}
    for face, pixels in faces.items():
        flat, _ = _flat(pixels)
        in_each_shade = b"".join(flat.translate(shade) for shade in shades)
        paint.update(enumerate(in_each_shade, place_in_map(face, 0, 0, 0)))
    places = (place for (place,) in iter_unpack("<H", zlib.decompress(data[CHECKSUMS.size :])))
    for sprite in ROLLING:
        for frame in range(sprite.frames):
            drawn = sprite.cut(sheets[sprite.bank], frame)
            yield sprite, frame, bytes(map(paint.get, islice(places, len(drawn)), drawn))
