"""Pyxel images as PNG files. Pyxel's own `save` knows no transparency."""

import pyxel

from game.ui.art import png
from game.ui.engine import pixels


def encode(image: pyxel.Image, scale: int = 1, clear: int | None = None) -> bytes:
    data, w, h = pixels(image), image.width, image.height
    rows = []
    for y in range(h):
        rows += [bytes(data[y * w + x // scale] for x in range(w * scale))] * scale
    return png.encode(rows, list(pyxel.colors), clear)
