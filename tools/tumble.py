"""Render the tumbling dice into a resource file: `python -m tools.tumble FILE`.

Only the TUMBLE and LANDING regions are written. The die is a rounded cube, ray-marched at sprite
size, lit from the upper left and cut to the palette. With --map, the file's dice are taken for
the built-in ones, which the game repaints from the faces of a skin.
"""

import argparse
import math
import zlib
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyxel
from numpy.typing import NDArray

from game.rules.dice import FACES
from game.ui.art import faces, palette
from game.ui.art.atlas import Sprite
from game.ui.art.resources import read_skin

Floats = NDArray[np.float64]
Pixels = NDArray[np.uint8]


class Paint(NamedTuple):
    shades: tuple[int, int, int, int]
    """The shades run from shadow to highlight."""
    pip: int
    ace: int


IVORY = Paint(
    (palette.BLUE, palette.SLATE, palette.SILVER, palette.WHITE), palette.INK, palette.RED
)
SHADE_STEPS = (0.05, 0.36, 0.62)
LIGHT = np.array([-0.42, -0.56, 0.715])
HALF_EDGE = 13.2
ROUNDING = 0.3
PIXELS_TO_HALF_EDGE = 14
"""The scale of a painted face that puts its pips where the rendered ones are."""
PIP_RADIUS = 0.215
PIP_SPACING = 0.5
PIPS = {
    1: [(0, 0)],
    2: [(-1, -1), (1, 1)],
    3: [(-1, -1), (0, 0), (1, 1)],
    4: [(-1, -1), (1, -1), (-1, 1), (1, 1)],
    5: [(-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)],
    6: [(-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)],
}


def rotation(x: float = 0, y: float = 0, z: float = 0) -> Floats:
    """A rotation by these degrees about each axis in turn. y points down, z at the player."""
    result = np.eye(3)
    for degrees, (a, b) in ((x, (1, 2)), (y, (2, 0)), (z, (0, 1))):
        step = np.eye(3)
        step[a, a] = step[b, b] = math.cos(math.radians(degrees))
        step[b, a] = math.sin(math.radians(degrees))
        step[a, b] = -step[b, a]
        result = step @ result
    return result


# The rotation that shows each face to the player. Opposite faces sum to seven.
SHOWING = {
    1: rotation(),
    6: rotation(y=180),
    2: rotation(x=90),
    5: rotation(x=-90),
    3: rotation(y=90),
    4: rotation(y=-90),
}


def _surface(pose: Floats, size: int) -> tuple[Floats, NDArray[np.bool_], NDArray[np.intp]]:
    """Each pixel's place on the cube, whether there is one, and its shade."""
    across = (np.arange(size) + 0.5 - size / 2) / HALF_EDGE
    x, y = np.meshgrid(across, across)
    point = np.stack([x, y, np.full_like(x, 2.0)], axis=-1) @ pose
    for _ in range(80):
        outward = point - np.clip(point, ROUNDING - 1, 1 - ROUNDING)
        distance = np.linalg.norm(outward, axis=-1) - ROUNDING
        point = point - np.minimum(distance, 1)[..., None] * pose[2]
    solid = distance < 0.01
    light = (outward / (distance + ROUNDING)[..., None]) @ pose.T @ LIGHT
    return point, solid, np.digitize(light, SHADE_STEPS)


def map_frame(pose: Floats, size: int) -> bytes:
    """One frame of the map that `game.ui.art.faces` reads."""
    point, solid, shade = _surface(pose, size)
    by_face = np.array([point @ SHOWING[face].T for face in FACES])
    face = by_face[..., 2].argmax(axis=0)
    on_face = np.take_along_axis(by_face, face[None, ..., None], axis=0)[0]
    from_corner = on_face * PIXELS_TO_HALF_EDGE + faces.FLAT.w / 2
    pixel = np.clip(from_corner, 0, faces.FLAT.w - 1).astype(int)
    places = np.vectorize(faces.place_in_map)(face, shade, pixel[..., 0], pixel[..., 1])
    return np.where(solid, places, faces.OFF_THE_CUBE).astype("<u2").tobytes()


def whole_map(sheets: list[bytes]) -> bytes:
    checksums = (
        zlib.crc32(sprite.cut(sheets[sprite.bank], frame)) for sprite, frame in faces.FRAMES
    )
    frames = (map_frame(pose, sprite.w) for sprite in faces.ROLLING for pose in poses()[sprite])
    return faces.CHECKSUMS.pack(*checksums) + zlib.compress(b"".join(frames), 9)


def render(pose: Floats, size: int, paint: Paint = IVORY) -> Pixels:
    point, solid, shade = _surface(pose, size)
    pixels: Pixels = np.array(paint.shades, dtype=np.uint8)[shade]
    for face, showing in SHOWING.items():
        u, v, height = np.moveaxis(point @ showing.T, -1, 0)
        radius = PIP_RADIUS * 1.4 if face == 1 else PIP_RADIUS
        colour = paint.ace if face == 1 else paint.pip
        for column, row in PIPS[face]:
            near = np.hypot(u - column * PIP_SPACING, v - row * PIP_SPACING) < radius
            pixels[near & (height > 0.9)] = colour

    beside = np.any([np.roll(solid, by, axis) for by in (-1, 1) for axis in (0, 1)], axis=0)
    pixels[~solid] = palette.CLEAR
    pixels[beside & ~solid] = palette.INK
    return pixels


def poses() -> dict[Sprite, list[Floats]]:
    angles = [360 * frame / Sprite.TUMBLE.frames for frame in range(Sprite.TUMBLE.frames)]
    # Two spins about different axes, so that every face comes round before the loop closes.
    tumble = [
        rotation(x=25, z=-20) @ rotation(y=2 * angle) @ rotation(x=angle + 35, z=15)
        for angle in angles
    ]
    tilts = (rotation(x=24, y=-30, z=-16), rotation(x=12, y=13, z=6))
    landing = [tilt @ SHOWING[face] for tilt in tilts for face in FACES]
    return {Sprite.TUMBLE: tumble, Sprite.LANDING: landing}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.tumble", description=__doc__)
    parser.add_argument("file", type=Path, help="the resource file to write into")
    parser.add_argument("--map", action="store_true", help="only write the map of the cube")
    flags = parser.parse_args()
    file = flags.file.resolve()
    if flags.map:
        faces.MAP.write_bytes(whole_map(read_skin(file).sheets))
        return
    pyxel.init(16, 16, headless=True, capture_sec=0)
    try:
        pyxel.load(str(file))
    except Exception as error:  # Pyxel raises nothing more specific.
        parser.exit(1, f"tumble: {error}\n")
    for sprite, frames in poses().items():
        for frame, pose in enumerate(frames):
            rows = ["".join(f"{c:x}" for c in row) for row in render(pose, sprite.w)]
            pyxel.images[sprite.bank].set(*sprite.corner(frame), rows)
    pyxel.save(str(file))


if __name__ == "__main__":
    main()
