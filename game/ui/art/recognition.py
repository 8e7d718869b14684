"""Tells a skin, which may leave any frame blank, from the resource file of another game."""

from collections.abc import Sequence

from game.ui.art.atlas import BANK_SIZE, BANKS, Sprite
from game.ui.art.palette import CLEAR, INK

FONTS = Sprite.FONT, Sprite.FONT_BOLD, Sprite.FONT_LARGE
MOST_STRAY_PAINT = 0.1
"""The share of a bank's free space that may be painted, for sketches and slips of the brush."""


def is_blank(sheet: bytes, sprite: Sprite, frame: int) -> bool:
    """Whether a frame is untouched (all colour 0) or wiped (all transparent)."""
    return set(sprite.cut(sheet, frame)) in ({INK}, {CLEAR})


def is_of_another_game(sheets: Sequence[bytes], built_in: Sequence[bytes]) -> bool:
    """A skin draws inside the regions, on a transparent ground. Other games do neither."""
    letters = [pixels for font in FONTS for _, pixels in _painted_frames(sheets, font)]
    legible = sum(8 * letter.count(CLEAR) >= len(letter) for letter in letters)
    if 2 * legible < len(letters):
        return True
    if 2 * legible > sum(font.frames for font in FONTS):
        return False
    on_clear = on_black = 0
    for sprite in (each for each in Sprite if each.bank < BANKS):
        for frame, pixels in _painted_frames(sheets, sprite):
            shape = sprite.cut(built_in[sprite.bank], frame)
            ground = bytes(each for each, was in zip(pixels, shape, strict=True) if was == CLEAR)
            if CLEAR in ground:
                on_clear += 1
            # With less ground than this, a black corner may well be an outline.
            elif 4 * len(ground) > len(pixels) and 2 * ground.count(INK) > len(ground):
                on_black += 1
    strays = (_stray_paint(bank, sheet) for bank, sheet in enumerate(sheets))
    return on_black > on_clear or any(share > MOST_STRAY_PAINT for share in strays)


def _painted_frames(sheets: Sequence[bytes], sprite: Sprite) -> list[tuple[int, bytes]]:
    sheet = sheets[sprite.bank]
    frames = (frame for frame in range(sprite.frames) if not is_blank(sheet, sprite, frame))
    return [(frame, sprite.cut(sheet, frame)) for frame in frames]


def _stray_paint(bank: int, sheet: bytes) -> float:
    """The share of the space outside every region that is painted."""
    free, taken = bytearray(sheet), b"\xff"
    for sprite in (each for each in Sprite if each.bank == bank):
        for frame in range(sprite.frames):
            sprite.paste(free, frame, taken * (sprite.w * sprite.h))
    space = BANK_SIZE**2 - free.count(taken)
    return (space - free.count(INK) - free.count(CLEAR)) / space
