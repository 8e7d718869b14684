"""A painted paper, felt or die passes its colours on to the pieces that are not painted."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from game.ui.art.atlas import Sprite
from game.ui.art.colours import shaded
from game.ui.art.faces import FLAT
from game.ui.art.palette import (
    BLUE,
    CLEAR,
    DARK_WOOD,
    DEEP_FELT,
    INK,
    LIGHT_FELT,
    NAVY,
    PAPER,
    RED,
    SILVER,
    SLATE,
    WHITE,
    WINE,
)
from game.ui.geometry import Rect

CELLS = Sprite.WHITE_CELL, Sprite.OPEN_BOX, Sprite.GREY_CELL, Sprite.BARRED_CELL, Sprite.OFFER
PAPERS = *CELLS, Sprite.ALERT, Sprite.KEYCAP, Sprite.METER, Sprite.TICKET
WHITE_DICE = Sprite.BIG_WHITE_DIE, Sprite.PLAIN_TOKEN
RED_DICE = Sprite.BIG_RED_DIE, Sprite.ALERT_DIE, Sprite.WINDOW_ICON
ON_FELT = (
    Sprite.SHADOW,
    Sprite.GLOW,
    Sprite.TRAY,
    Sprite.SLOT,
    Sprite.CUP,
    Sprite.CHIPS,
    Sprite.QUIET_BUTTON,
    Sprite.SHAPE,
)
LEADERS = Sprite.DIE, Sprite.PAPER, Sprite.CLOTH
PIPS = 16
"""In a set of swaps, the key for ink that is not part of the outline."""


def follow(
    sheets: Sequence[bytes], built_in: Sequence[bytes], colours: Sequence[int]
) -> list[bytes]:
    made = [bytearray(sheet) for sheet in sheets]
    for sprites, swaps in _swaps(sheets, built_in, colours):
        for sprite in sprites:
            for frame in range(sprite.frames):
                pixels = sprite.cut(sheets[sprite.bank], frame)
                if pixels == sprite.cut(built_in[sprite.bank], frame):
                    sprite.paste(made[sprite.bank], frame, _swapped(pixels, sprite.w, swaps))
    return list(map(bytes, made))


def _swaps(
    sheets: Sequence[bytes], built_in: Sequence[bytes], colours: Sequence[int]
) -> Iterator[tuple[Sequence[Sprite], dict[int, int]]]:
    dim, dark, darkest = (shaded(colours, light) for light in (0.85, 0.66, 0.45))
    middle, square = Rect(6, 6, 4, 4), Rect(0, 0, 16, 16)
    papers = _commonest(sheets, Sprite.PAPER, 0, middle)
    if papers and papers != _commonest(built_in, Sprite.PAPER, 0, middle):
        paper = papers[0]
        yield PAPERS, {WHITE: paper, PAPER: paper, SILVER: dark[paper], SLATE: darkest[paper]}
    if felts := _commonest(sheets, Sprite.CLOTH, 0, square):
        yield ON_FELT, {DEEP_FELT: dark[felts[0]], LIGHT_FELT: felts[0]}
    if die := _colours_of_painted_die(sheets, built_in):
        body = die[0]
        pip = die[1] if len(die) > 1 else INK
        shades = {WHITE: body, SILVER: dim[body], SLATE: dark[body], BLUE: darkest[body]}
        yield WHITE_DICE, {**shades, PIPS: pip, NAVY: pip}
        yield (
            RED_DICE,
            {RED: body, WINE: dark[body], DARK_WOOD: darkest[body], WHITE: pip, SILVER: pip},
        )


def _colours_of_painted_die(sheets: Sequence[bytes], built_in: Sequence[bytes]) -> list[int]:
    """The colours of the highest face whose body or pips are repainted, the commonest first."""
    for face in reversed(range(Sprite.DIE.frames)):
        own = _commonest(sheets, Sprite.DIE, face, FLAT)
        if own[:2] != _commonest(built_in, Sprite.DIE, face, FLAT)[:2]:
            return own
    return []


def _commonest(sheets: Sequence[bytes], sprite: Sprite, frame: int, part: Rect) -> list[int]:
    """The colours in a part of a frame, the commonest first."""
    pixels = sprite.cut(sheets[sprite.bank], frame)
    inside = (each for at, each in enumerate(pixels) if part.holds((at % sprite.w, at // sprite.w)))
    return [colour for colour, _ in Counter(inside).most_common() if colour != CLEAR]


def _swapped(pixels: bytes, width: int, swaps: Mapping[int, int]) -> bytes:
    def is_pip(at: int) -> bool:
        beside = (at - 1, at + 1, at - width, at + width)
        return pixels[at] == INK and all(
            0 <= each < len(pixels) and pixels[each] != CLEAR for each in beside
        )

    return bytes(swaps.get(PIPS if is_pip(at) else each, each) for at, each in enumerate(pixels))
