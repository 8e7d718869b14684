"""Render the tumbling dice into a resource file: `python -m tools.tumble FILE`.

Only the TUMBLE and LANDING regions are written. The die is a rounded cube, ray-marched at sprite
size, lit from the upper left and cut to the palette.
"""

import argparse
import math
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyxel
from numpy.typing import NDArray

from game.rules.dice import FACES
from game.ui.art import palette
from game.ui.art.atlas import Sprite

Floats = NDArray[np.float64]
Pixels = NDArray[np.uint8]


class Paint(NamedTuple):
    shades: tuple[int, int, int, int]
    """From shadow to highlight."""
    pip: int
    ace: int


IVORY = Paint(
    (palette.BLUE, palette.SLATE, palette.SILVER, palette.WHITE), palette.INK, palette.RED
)
SHADE_STEPS = (0.05, 0.36, 0.62)
LIGHT = np.array([-0.42, -0.56, 0.715])
ROUNDING = 0.3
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


def turn(x: float = 0, y: float = 0, z: float = 0) -> Floats:
    """A rotation by these degrees about each axis in turn. y points down, z at the player."""
    result = np.eye(3)
    for degrees, (a, b) in ((x, (1, 2)), (y, (2, 0)), (z, (0, 1))):
        step = np.eye(3)
        step[a, a] = step[b, b] = math.cos(math.radians(degrees))
        step[b, a] = math.sin(math.radians(degrees))
        step[a, b] = -step[b, a]
        result = step @ result
    return result


# The turn that shows each face to the player. Opposite faces sum to seven.
SHOWING = {1: turn(), 6: turn(y=180), 2: turn(x=90), 5: turn(x=-90), 3: turn(y=90), 4: turn(y=-90)}


def render(pose: Floats, size: int, half_edge: float, paint: Paint = IVORY) -> Pixels:
    across = (np.arange(size) + 0.5 - size / 2) / half_edge
    x, y = np.meshgrid(across, across)
    point = np.stack([x, y, np.full_like(x, 2.0)], axis=-1) @ pose
    for _ in range(80):
        outward = point - np.clip(point, ROUNDING - 1, 1 - ROUNDING)
        distance = np.linalg.norm(outward, axis=-1) - ROUNDING
        point = point - np.minimum(distance, 1)[..., None] * pose[2]
    solid = distance < 0.01
    light = (outward / (distance + ROUNDING)[..., None]) @ pose.T @ LIGHT
    pixels: Pixels = np.array(paint.shades, dtype=np.uint8)[np.digitize(light, SHADE_STEPS)]

    for face, showing in SHOWING.items():
        u, v, height = np.moveaxis(point @ showing.T, -1, 0)
        radius, colour = (PIP_RADIUS * 1.4, paint.ace) if face == 1 else (PIP_RADIUS, paint.pip)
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
    tumble = [turn(x=25, z=-20) @ turn(y=2 * a) @ turn(x=a + 35, z=15) for a in angles]
    tilts = (turn(x=24, y=-30, z=-16), turn(x=12, y=13, z=6))
    landing = [tilt @ SHOWING[face] for tilt in tilts for face in FACES]
    return {Sprite.TUMBLE: tumble, Sprite.LANDING: landing}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.tumble", description=__doc__)
    parser.add_argument("file", type=Path, help="the resource file to write into")
    file = parser.parse_args().file.resolve()
    pyxel.init(16, 16, headless=True, capture_sec=0)
    try:
        pyxel.load(str(file))
    except Exception as error:  # Pyxel raises nothing more specific.
        parser.exit(1, f"tumble: {error}\n")
    for sprite, frames in poses().items():
        for frame, pose in enumerate(frames):
            rows = ["".join(f"{c:x}" for c in row) for row in render(pose, sprite.w, 13.2)]
            pyxel.images[sprite.bank].set(*sprite.corner(frame), rows)
    pyxel.save(str(file))


if __name__ == "__main__":
    main()
