"""The game's three faces. A letter is as wide as its ink, so edited letters space themselves."""

from enum import Enum
from typing import NamedTuple

import pyxel

from game.ui.art import palette
from game.ui.art.atlas import BANK_SIZE, LARGE_LETTERS, LETTERS, Sprite
from game.ui.engine import pixels

ELLIPSIS = "…"


class Font(Enum):
    """Its sprite and letters, the row and height of its capitals, and the width of a space."""

    PLAIN = Sprite.FONT, LETTERS, 3, 7, 2
    BOLD = Sprite.FONT_BOLD, LETTERS, 3, 7, 3
    LARGE = Sprite.FONT_LARGE, LARGE_LETTERS, 0, 14, 5

    def __init__(self, sprite: Sprite, letters: str, top: int, height: int, space: int) -> None:
        self.sprite, self.letters = sprite, letters
        self.top, self.height, self.space = top, height, space


class Glyph(NamedTuple):
    x: int
    y: int
    w: int


class Lettering:
    """Measures and sets text in the fonts of one resource file."""

    def __init__(self, banks: list[pyxel.Image]) -> None:
        self._banks = banks
        self._sheets = {bank: pixels(banks[bank]) for bank in {font.sprite.bank for font in Font}}
        self._glyphs: dict[Font, dict[str, Glyph]] = {font: {} for font in Font}

    def width(self, text: str, font: Font = Font.PLAIN) -> int:
        return sum(glyph.w + 1 for glyph in self._spell(text, font)) - 1

    def shortened(self, text: str, width: int, font: Font = Font.PLAIN) -> str:
        """For names, which an edited file can make any length."""
        text = text[:width]
        if self.width(text, font) <= width:
            return text
        while text and self.width(text + ELLIPSIS, font) > width:
            text = text[:-1]
        return text + ELLIPSIS

    def wrapped(self, text: str, width: int, font: Font = Font.PLAIN) -> list[str]:
        lines = []
        for paragraph in text.split("\n"):
            line, *words = (self.shortened(word, width, font) for word in paragraph.split(" "))
            for word in words:
                if self.width(f"{line} {word}", font) <= width:
                    line += f" {word}"
                else:
                    lines.append(line)
                    line = word
            lines.append(line)
        return lines

    def set(
        self, image: pyxel.Image, offset: int, text: str, font: Font, ink: int, shade: int
    ) -> None:
        bank, x, y = self._banks[font.sprite.bank], offset, offset
        image.pal(palette.WHITE, ink)
        image.pal(palette.SILVER, shade)
        for glyph in self._spell(text, font):
            image.blt(x, y, bank, *glyph, font.sprite.h, palette.CLEAR)
            x += glyph.w + 1
        image.pal()

    def _spell(self, text: str, font: Font) -> list[Glyph]:
        known = self._glyphs[font]
        return [known.get(letter) or self._measure(letter, font) for letter in text]

    def _measure(self, letter: str, font: Font) -> Glyph:
        if letter not in font.letters:
            return self._spell(_stand_in(letter, font), font)[0]
        sprite, sheet = font.sprite, self._sheets[font.sprite.bank]
        x, y = sprite.corner(font.letters.index(letter))
        top, bottom = y * BANK_SIZE + x, (y + sprite.h) * BANK_SIZE
        inked = [
            column
            for column in range(sprite.w)
            if sheet[top + column : bottom : BANK_SIZE].count(palette.CLEAR) < sprite.h
        ]
        glyph = self._glyphs[font][letter] = Glyph(x, y, inked[-1] + 1 if inked else font.space)
        return glyph


def _stand_in(letter: str, font: Font) -> str:
    """The same letter without its accent, if the font has that."""
    import unicodedata

    bare = unicodedata.normalize("NFKD", letter)[0]
    return next((each for each in (bare, bare.upper()[0]) if each in font.letters), "?")
