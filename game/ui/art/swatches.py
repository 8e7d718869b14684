"""The colour of each kind of text, and the cloth of the table, as a skin has painted them.

A kind of text is known by its built-in colour, or by the button that it is on.
"""

from collections import Counter
from functools import cache
from typing import NamedTuple

import pyxel

from game.ui.art import palette
from game.ui.art.atlas import Sprite
from game.ui.art.colours import READABLE, contrast, luminance
from game.ui.engine import pixels
from game.ui.geometry import Rect

Kind = int | Sprite

KINDS: dict[str, Kind] = {
    "TEXT": palette.INK,
    "NOTE": palette.BLUE,
    "HEAD": palette.RED,
    "SCORE": palette.WINE,
    "PENCIL": palette.NAVY,
    "GAIN": palette.FELT,
    "ZERO": palette.WOOD,
    "FIGURE": palette.GOLD,
    "NEWS": palette.WHITE,
    "LABEL": palette.SILVER,
    "RED B": Sprite.RED_BUTTON,
    "BLUE B": Sprite.BLUE_BUTTON,
    "GOLD B": Sprite.GOLD_BUTTON,
    "QUIET": Sprite.QUIET_BUTTON,
    "IDLE": Sprite.IDLE_BUTTON,
}
"""The kinds are in the order of the frames of SWATCH, whose last frame is the rails' trim."""
ON_BUTTONS = {
    Sprite.RED_BUTTON: palette.WHITE,
    Sprite.BLUE_BUTTON: palette.WHITE,
    Sprite.GOLD_BUTTON: palette.INK,
    Sprite.QUIET_BUTTON: palette.SILVER,
    Sprite.IDLE_BUTTON: palette.SLATE,
}
CHIP = Rect(1, 1, 6, 6)
FELT, WALL = range(2)
"""The frames of CLOTH, whose chips are squares that repeat."""
AS_PAINTED = 2.5
"""A colour that the artist chose is trusted further, down to this contrast."""


class Inks(NamedTuple):
    ink: int
    foot: int
    shadow: int | None


class Swatches:
    def __init__(self, banks: list[pyxel.Image]) -> None:
        self.colours = list(pyxel.colors)[: len(palette.COLOURS)]
        bank = banks[Sprite.SWATCH.bank]
        *chips, trim = (_painted(bank, frame) for frame in range(Sprite.SWATCH.frames))
        self._chosen = dict(zip(KINDS.values(), chips, strict=True))
        self.trim = trim
        self.cloths = [_cloth(bank, frame) for frame in range(Sprite.CLOTH.frames)]
        self.shapes = [
            _shape_colour(banks[Sprite.SHAPE.bank], colour) for colour in palette.COLOURS
        ]
        """The game's own lines and shapes take these colours in place of the palette's."""
        self.inks = cache(self._inks)

    def _inks(self, kind: Kind, ground: int, shadow: int | None) -> Inks:
        """Whatever the skin has done to the ground, the text can be read on it."""
        colours, chosen = self.colours, self._chosen.get(kind)

        def against_ground(colour: int) -> float:
            return contrast(colours[colour], colours[ground])

        ink = ON_BUTTONS[kind] if isinstance(kind, Sprite) else kind
        if chosen is not None and against_ground(chosen) >= AS_PAINTED:
            ink = chosen
        elif against_ground(ink) < READABLE:
            ink = max(palette.COLOURS, key=against_ground)
        if shadow is not None:  # Text that needs one has no contrast to spare for shading.
            is_darker = luminance(colours[shadow]) < luminance(colours[ink])
            stands_out = is_darker and contrast(colours[shadow], colours[ink]) >= AS_PAINTED
            return Inks(ink, ink, shadow if stands_out else None)
        foot = palette.SHADE.get(ink, ink)
        return Inks(ink, foot if against_ground(foot) >= READABLE else ink, None)


def _painted(bank: pyxel.Image, frame: int) -> int | None:
    x, y, w, h = CHIP.moved(*Sprite.SWATCH.corner(frame))
    colours = Counter(bank.pget(x + u, y + v) for u in range(w) for v in range(h))
    del colours[palette.CLEAR]
    return colours.most_common(1)[0][0] if colours else None


def _cloth(bank: pyxel.Image, frame: int) -> pyxel.Image | None:
    side = Sprite.CLOTH.h
    tile = pyxel.Image(side, side)
    tile.blt(0, 0, bank, *Sprite.CLOTH.corner(frame), side, side)
    return None if set(pixels(tile)) == {palette.CLEAR} else tile


def _shape_colour(bank: pyxel.Image, colour: int) -> int:
    x, y = Sprite.SHAPE.corner(colour)
    painted = bank.pget(x + 2, y + 2)
    return colour if painted == palette.CLEAR else painted
