"""The Tour's dice. Each is put together from the six faces, so it follows a skin."""

from enum import IntEnum
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import pyxel

from game.ui.art import palette
from game.ui.art.atlas import Sprite
from game.ui.art.colours import luminance
from game.ui.art.faces import FLAT
from game.ui.art.palette import AMBER, BLUE, CLEAR, INK, NAVY, RED, SILVER, SLATE, WHITE, WINE
from game.ui.canvas import Canvas
from game.ui.engine import pixels
from game.ui.geometry import Rect

PLAIN = "plain"
SPECIAL = "high", "low", "odd", "even", "middle", "wild", "brass", "fire", "glass", "ghost"
"""The frames of CREST and TOKEN, and the rows of DIE_COLOUR."""
PATTERNED = "brass", "glass", "ghost"
"""The frames of DIE_PATTERN."""
SWAPPED = WHITE, SILVER, SLATE, BLUE, INK, NAVY, RED, WINE, AMBER
"""The colours of the built-in faces, which are the columns of DIE_COLOUR."""
STAR = 0
"""The face of a wild die that shows its star."""
MARGIN = 12
"""The room around a die in its picture, for the crest, the tilt and the halo."""
CREST_RISE = 10
PITCH, MIDDLE_PIP = 7, (13, 11)
"""How far apart the pips of a face are, and the corner of the middle one."""


class DieLook(NamedTuple):
    kind: str = PLAIN
    cracks: int = 0
    stands_for: int | None = None
    """The face that its star is taken as, which then shows in a corner."""


class Tilt(IntEnum):
    LEFT = -1
    SQUARE = 0
    RIGHT = 1


def draw_die(
    canvas: Canvas,
    box: Rect,
    look: DieLook,
    face: int,
    tilt: Tilt = Tilt.SQUARE,
    has_halo: bool = False,
) -> None:
    """Draws a die at rest about the middle of a box. Its crest rises above its 32 pixels."""
    die = box.centred(Sprite.DIE.w, Sprite.DIE.h)
    canvas.note_place(Sprite.DIE, die)
    canvas.picture(die, _haloed if has_halo else _at_rest, look.kind, face, look.cracks, tilt)
    if face == STAR and look.stands_for:
        canvas.sprite(Sprite.TINY_DIE, die.right - 7, die.y - 2, look.stands_for - 1)


def draw_rolling(
    canvas: Canvas, box: Rect, kind: str, sprite: Sprite, frame: int, scale: float
) -> None:
    """Draws a frame of TUMBLE or LANDING. The crest rides along, as colour alone is not enough."""
    if kind == PLAIN:
        canvas.scaled(sprite, box, frame, scale)
        return
    canvas.picture(box, _rolling, kind, sprite, frame, scale=scale)
    if scale == 1:
        crest = box.moved(y=-CREST_RISE)._replace(h=Sprite.CREST.h)
        canvas.icon(Sprite.CREST, crest, SPECIAL.index(kind))


def draw_token(canvas: Canvas, box: Rect, kind: str) -> None:
    if kind == PLAIN:
        canvas.icon(Sprite.PLAIN_TOKEN, box)
    else:
        canvas.icon(Sprite.TOKEN, box, SPECIAL.index(kind))


def _at_rest(canvas: Canvas, kind: str, face: int, cracks: int, tilt: Tilt) -> pyxel.Image:
    body = _body(canvas, kind, face)
    picture = _blank(body.width + 2 * MARGIN, body.height + 2 * MARGIN)
    # Each pip's square moves whole, so pips stay round. Its spare column fills the gaps.
    for column, row in product(range(-2, 3), repeat=2):
        u, v = MIDDLE_PIP[0] + column * PITCH, MIDDLE_PIP[1] + row * PITCH
        x, y = MARGIN + u - row * tilt, MARGIN + v + column * tilt
        picture.blt(x, y, body, u, v, PITCH + 1, PITCH)
    if face == STAR:
        _add(picture, canvas, Sprite.WILD_STAR, 0, MARGIN, MARGIN)
    if cracks:
        _add(picture, canvas, Sprite.CRACKS, min(cracks, Sprite.CRACKS.frames) - 1, MARGIN, MARGIN)
    if kind != PLAIN:
        x = (picture.width - Sprite.CREST.w) // 2 + 2 * tilt
        _add(picture, canvas, Sprite.CREST, SPECIAL.index(kind), x, MARGIN - CREST_RISE)
    return picture


def _haloed(canvas: Canvas, kind: str, face: int, cracks: int, tilt: Tilt) -> pyxel.Image:
    picture = _at_rest(canvas, kind, face, cracks, tilt)
    for colour in (palette.PAPER, palette.GOLD):
        picture = _outlined(picture, canvas.swatches.shapes[colour])
    return picture


def _outlined(picture: pyxel.Image, colour: int) -> pyxel.Image:
    w, h = picture.width, picture.height
    outlined = _blank(w, h)
    for each in palette.COLOURS:
        outlined.pal(each, colour)
    for x, y in ((-1, 0), (1, 0), (0, -1), (0, 1)):
        outlined.blt(x, y, picture, 0, 0, w, h, CLEAR)
    outlined.pal()
    outlined.blt(0, 0, picture, 0, 0, w, h, CLEAR)
    return outlined


def _body(canvas: Canvas, kind: str, face: int) -> pyxel.Image:
    """The square die in its colours, with its pattern behind the pips."""
    drawn = canvas.cut_out(Sprite.DIE, CLEAR, 0 if face == STAR else face - 1)
    ground = _flat_colours(drawn)[0]
    if face == STAR:
        drawn.pal()
        drawn.rect(*FLAT, ground)
    if kind == PLAIN:
        return drawn
    swaps = _swaps(canvas, kind)
    body = pyxel.Image(drawn.width, drawn.height)
    body.cls(swaps[ground])
    if kind in PATTERNED:
        _add(body, canvas, Sprite.DIE_PATTERN, PATTERNED.index(kind), 0, 0)
    for old, new in swaps.items():
        body.pal(old, new)
    x, y, w, h = FLAT
    body.blt(x, y, drawn, x, y, w, h, ground)
    body.pal(INK, INK)  # Beyond the flat part, ink is the outline.
    drawn.rect(*FLAT, ground)
    body.blt(0, 0, drawn, 0, 0, drawn.width, drawn.height, ground)
    return body


def _rolling(canvas: Canvas, kind: str, sprite: Sprite, frame: int) -> pyxel.Image:
    picture = canvas.cut_out(sprite, CLEAR, frame)
    drawn, swaps = pixels(picture), _swaps(canvas, kind)
    lookup = bytes(swaps.get(colour, colour) for colour in palette.COLOURS).ljust(256)
    swapped = bytearray(drawn.translate(lookup))
    for at in _outline(drawn, sprite.w):
        swapped[at] = INK
    memoryview(picture.data_ptr()).cast("B")[:] = swapped
    return picture


@lru_cache(Sprite.TUMBLE.frames + Sprite.LANDING.frames)
def _outline(drawn: bytes, width: int) -> list[int]:
    """Where ink touches the transparent ground."""
    margin = bytes([CLEAR]) * width
    padded = margin + drawn + margin
    inked = [at for at, colour in enumerate(padded) if colour == INK]
    return [
        at - width
        for at in inked
        if CLEAR in (padded[at - 1], padded[at + 1], padded[at - width], padded[at + width])
    ]


def _swaps(canvas: Canvas, kind: str) -> dict[int, int]:
    """What each colour of the faces becomes on a special die."""
    chips = Sprite.DIE_COLOUR
    swaps = {colour: colour for colour in palette.COLOURS}
    for frame, old in enumerate(SWAPPED, SPECIAL.index(kind) * chips.across):
        x, y = chips.corner(frame)
        new = canvas.banks[chips.bank].pget(x + 3, y + 5)
        if new != CLEAR:
            swaps[old] = new
    ground, *others = _flat_colours(canvas.cut_out(Sprite.DIE, CLEAR, Sprite.DIE.frames - 1))
    if ground == WHITE:
        return swaps
    # The faces are painted otherwise, so a colour's lightness tells whether it is shade or pip.
    light = [luminance(colour) for colour in canvas.swatches.colours]
    pip = others[0] if others else INK
    painted = {}
    for colour in palette.COLOURS:
        if light[pip] > light[ground]:
            is_pip = light[colour] > light[ground]
        else:
            is_pip = light[colour] < light[pip] + light[ground] / 8
        painted[colour] = swaps[INK] if is_pip else swaps[SLATE]
    return painted | {pip: swaps[INK], ground: swaps[WHITE], CLEAR: CLEAR}


def _flat_colours(face: pyxel.Image) -> list[int]:
    """The colours of a face's flat part, the commonest first."""
    part = pyxel.Image(FLAT.w, FLAT.h)
    part.blt(0, 0, face, *FLAT)
    flat = pixels(part).replace(bytes([CLEAR]), b"")
    return sorted(set(flat), key=flat.count, reverse=True) or [WHITE]


def _blank(w: int, h: int) -> pyxel.Image:
    picture = pyxel.Image(w, h)
    picture.cls(CLEAR)
    return picture


def _add(picture: pyxel.Image, canvas: Canvas, sprite: Sprite, frame: int, x: int, y: int) -> None:
    u, v = sprite.corner(frame)
    picture.blt(x, y, canvas.banks[sprite.bank], u, v, sprite.w, sprite.h, CLEAR)
