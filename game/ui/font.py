"""The game's fonts. A letter is as wide as its ink, so edited letters space themselves."""

import re
import unicodedata
from enum import Enum
from typing import NamedTuple

import pyxel

from game.ui.art import palette
from game.ui.art.atlas import BANK_SIZE, LARGE_LETTERS, LETTERS, MARKS, Sprite
from game.ui.engine import pixels
from game.ui.spelling import spelled

ELLIPSIS = "…"
TURNED = {"¡": "!", "¿": "?"}
HEADROOM = 4
"""A line has this many rows above it, for the accents of large letters."""


class Font(Enum):
    """A font has a sprite, letters, the row and height of its capitals, and a space's width."""

    PLAIN = Sprite.FONT, LETTERS, 3, 7, 2
    BOLD = Sprite.FONT_BOLD, LETTERS, 3, 7, 3
    LARGE = Sprite.FONT_LARGE, LARGE_LETTERS, 0, 14, 5
    PENCIL = Sprite.FONT, LETTERS, 3, 7, 2, True

    def __init__(
        self, sprite: Sprite, letters: str, top: int, height: int, space: int, slants: bool = False
    ) -> None:
        self.slants = slants
        self.sprite, self.letters = sprite, letters
        self.top, self.height, self.space = top, height, space


def is_spelled_in_large(text: str) -> bool:
    """Whether the large font has every letter. It has É, as an E and an accent, but no Ø."""
    for letter in unicodedata.normalize("NFC", text.upper()):
        parts = unicodedata.normalize("NFD", letter)
        base, marks = parts[0], parts[1:]
        if base not in LARGE_LETTERS and base not in TURNED and not base.isspace():
            return False
        if len(marks) > 1 or any(mark not in MARKS for mark in marks):
            return False
    return True


class Glyph(NamedTuple):
    x: int
    y: int
    w: int
    mark: int | None = None
    """The frame of its accent, if that is a sprite of its own."""
    is_turned: bool = False


class Lettering:
    """Measures and sets text in the fonts of one resource file."""

    def __init__(self, banks: list[pyxel.Image]) -> None:
        self._banks = banks
        self._sheets = {bank: pixels(banks[bank]) for bank in {font.sprite.bank for font in Font}}
        self._glyphs: dict[Font, dict[str, list[Glyph]]] = {font: {} for font in Font}

    def width(self, text: str, font: Font = Font.PLAIN) -> int:
        return sum(glyph.w + 1 for glyph in self._spell(text, font)) - 1

    def shortened(self, text: str, width: int, font: Font = Font.PLAIN) -> str:
        """Shortens a name of any length. The end stays, since similar names differ there."""
        if len(text) <= width and self.width(text, font) <= width:
            return text
        for kept in range(min(len(text) - 1, width), 1, -1):
            end = 2 if kept > 4 else 1
            short = text[: kept - end] + ELLIPSIS + text[-end:]
            if self.width(short, font) <= width:
                return short
        return ELLIPSIS

    def wrapped(self, text: str, width: int, font: Font = Font.PLAIN) -> list[str]:
        lines = []
        for paragraph in text.split("\n"):
            # A path breaks after a slash, so that all of it can be read.
            pieces = re.findall(r"(^| |(?<=[/\\]))([^ /\\]*[/\\]?)", paragraph)
            line = ""
            for gap, piece in pieces:
                word = self.shortened(piece, width, font)
                if not line or self.width(line + gap + word, font) <= width:
                    line += gap + word
                else:
                    lines.append(line)
                    line = word
            lines.append(line)
        return lines

    def in_lines(self, text: str, width: int, font: Font = Font.PLAIN) -> list[str]:
        """Breaks text that has no words into lines."""
        lines, used = [""], 0
        for letter in text:
            room = self.width(letter, font) + 1
            if used + room > width:
                lines.append("")
                used = 0
            lines[-1] += letter
            used += room
        return lines

    def set(
        self, image: pyxel.Image, offset: int, text: str, font: Font, ink: int, shade: int
    ) -> None:
        bank = self._banks[font.sprite.bank]
        x, y = offset, offset + HEADROOM
        image.pal(palette.WHITE, ink)
        image.pal(palette.SILVER, shade)
        for glyph in self._spell(text, font):
            w, h = (-glyph.w, -font.height) if glyph.is_turned else (glyph.w, font.sprite.h)
            image.blt(x, y, bank, glyph.x, glyph.y, w, h, palette.CLEAR)
            if glyph.mark is not None:
                mark = Sprite.MARK
                is_cedilla = glyph.mark == len(MARKS) - 1
                left = x + (glyph.w - mark.w + 1) // 2
                top = y + font.height if is_cedilla else y - HEADROOM
                u, v = mark.corner(glyph.mark)
                image.blt(left, top, self._banks[mark.bank], u, v, mark.w, mark.h, palette.CLEAR)
            x += glyph.w + 1
        image.pal()

    def _spell(self, text: str, font: Font) -> list[Glyph]:
        known = self._glyphs[font]
        letters = unicodedata.normalize("NFC", text)
        for letter in set(letters) - known.keys():
            known[letter] = self._compose(letter, font)
        return [glyph for letter in letters for glyph in known[letter]]

    def _compose(self, letter: str, font: Font) -> list[Glyph]:
        if letter in TURNED and letter not in font.letters:
            return [self._measure(TURNED[letter], font)._replace(is_turned=True)]
        glyphs = [self._measure(each, font) for each in spelled(letter, font.letters)]
        mark = unicodedata.normalize("NFD", letter)[-1]
        if font is Font.LARGE and len(glyphs) == 1 and mark in MARKS:
            return [glyphs[0]._replace(mark=MARKS.index(mark))]
        return glyphs

    def _measure(self, letter: str, font: Font) -> Glyph:
        sprite, sheet = font.sprite, self._sheets[font.sprite.bank]
        x, y = sprite.corner(font.letters.index(letter))
        top, bottom = y * BANK_SIZE + x, (y + sprite.h) * BANK_SIZE
        inked = [
            column
            for column in range(sprite.w)
            if sheet[top + column : bottom : BANK_SIZE].count(palette.CLEAR) < sprite.h
        ]
        return Glyph(x, y, inked[-1] + 1 if inked else font.space)
