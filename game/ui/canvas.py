"""A picture to draw sprites, panels and text on. Whatever is slow to build is built once."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import pyxel

from game.ui.art import palette
from game.ui.art.atlas import Sprite
from game.ui.art.swatches import Inks, Kind, Swatches
from game.ui.engine import pixels
from game.ui.font import HEADROOM, Font, Lettering, is_spelled_in_large
from game.ui.geometry import Point, Rect

LEFT, CENTRE, RIGHT = 0, 1, 2
LINE = 10
SPARE_COLOURS = palette.LIGHT_FELT, palette.DEEP_FELT, palette.DARK_WOOD, palette.AMBER
"""Colours that the built-in letters lack, so one of them can be transparent behind a line."""
PROBES = (4, 2), (1, 6), (7, 2), (2, 3), (6, 6)
"""Where the ground is probed, in eighths of a line of text."""


class _Drawing(NamedTuple):
    conditions: tuple[object, ...]
    picture: pyxel.Image
    words: list[str]


class Canvas:
    def __init__(self, banks: list[pyxel.Image], box: Rect) -> None:
        self.banks = banks
        self.box = box
        self.image = pyxel.Image(self.box.w, self.box.h)
        self.transcript: list[str] = []
        """All that has been written, until someone clears it."""
        self.places: dict[Sprite, list[Rect]] | None = None
        """Where each sprite has been drawn. Kept only if the showroom sets it."""
        self._swaps: dict[int, int] = {}
        self.lettering = Lettering(banks)
        self.swatches = Swatches(banks)
        self._line = lru_cache(512)(self._set_line)
        self._own_image = self.image
        self._own_pixels = self.image.data_ptr()
        self._width = lru_cache(512)(lambda text, font: max(self.lettering.width(text, font), 0))
        self.wrapped = lru_cache(64)(self.lettering.wrapped)
        self.in_lines = lru_cache(4)(self.lettering.in_lines)
        self.shortened = lru_cache(64)(self.lettering.shortened)
        self._panel = lru_cache(128)(self._stretch)
        self._picture = lru_cache(256)(lambda make, *details: make(self, *details))
        self._backdrop = lru_cache(16)(self._paint)
        self._last_drawing: _Drawing | None = None

    def rect(self, box: Rect, colour: int) -> None:
        self.image.rect(*box, self.swatches.shapes[colour])

    def outline(self, box: Rect, colour: int) -> None:
        self.image.rectb(*box, self.swatches.shapes[colour])

    def ellipse(self, box: Rect, colour: int) -> None:
        self.image.elli(*box, self.swatches.shapes[colour])

    def ring(self, box: Rect, colour: int) -> None:
        self.image.ellib(*box, self.swatches.shapes[colour])

    def line(self, start: Point, end: Point, colour: int) -> None:
        self.image.line(*start, *end, self.swatches.shapes[colour])

    def triangle(self, a: Point, b: Point, c: Point, colour: int) -> None:
        self.image.tri(*a, *b, *c, self.swatches.shapes[colour])

    def note_place(self, sprite: Sprite, box: Rect) -> None:
        if self.places is not None:
            self.places.setdefault(sprite, []).append(box)

    def sprite(self, sprite: Sprite, x: int, y: int, frame: int = 0) -> None:
        self.note_place(sprite, Rect(x, y, sprite.w, sprite.h))
        u, v = sprite.corner(frame)
        self.image.blt(x, y, self.banks[sprite.bank], u, v, sprite.w, sprite.h, palette.CLEAR)

    def mirrored(self, sprite: Sprite, x: int, y: int) -> None:
        bank = self.banks[sprite.bank]
        self.image.blt(x, y, bank, sprite.x, sprite.y, -sprite.w, sprite.h, palette.CLEAR)

    def icon(self, sprite: Sprite, box: Rect, frame: int = 0) -> None:
        self.sprite(sprite, box.x + (box.w - sprite.w) // 2, box.y + (box.h - sprite.h) // 2, frame)

    def scaled(self, sprite: Sprite, box: Rect, frame: int, scale: float) -> None:
        x, y, w, h = box.centred(sprite.w, sprite.h)  # Pyxel scales about the centre.
        self.note_place(sprite, box)
        u, v = sprite.corner(frame)
        self.image.blt(x, y, self.banks[sprite.bank], u, v, w, h, palette.CLEAR, scale=scale)

    def cut_out(self, sprite: Sprite, without: int, frame: int = 0) -> pyxel.Image:
        """A copy of a sprite in which one more colour is transparent."""
        picture = pyxel.Image(sprite.w, sprite.h)
        picture.pal(without, palette.CLEAR)
        picture.blt(0, 0, self.banks[sprite.bank], *sprite.corner(frame), sprite.w, sprite.h)
        return picture

    def picture(
        self, box: Rect, make: Callable[..., pyxel.Image], *details: Hashable, scale: float = 1
    ) -> None:
        """Draws `make(canvas, *details)` about the middle of a box. It is made only once."""
        picture = self._picture(make, *details)
        x, y, w, h = box.centred(picture.width, picture.height)
        self.image.blt(x, y, picture, 0, 0, w, h, palette.CLEAR, scale=scale)

    def stamp(self, figure: str, box: Rect, colour: int, scale: float) -> None:
        """Draws large digits, at any size, about the middle of a box."""
        line, _, behind = self._line(figure, Font.LARGE, Inks(colour, colour, palette.INK))
        x, y, w, h = box.centred(line.width, line.height)
        self.image.blt(x, y, line, 0, 0, w, h, behind, scale=scale)

    def row(self, box: Rect, labels: Sequence[str], gap: int) -> list[Rect]:
        """A box shared out among buttons, by what their labels need."""
        bold = [self._width(label, Font.BOLD) for label in labels]
        if sum(bold) + (4 + gap) * len(labels) <= box.w:
            return box.share(bold, gap)
        return box.share([self._width(label, Font.PLAIN) for label in labels], gap)

    def tile(self, sprite: Sprite, box: Rect) -> None:
        self.image.clip(*box)
        for y in range(box.y, box.bottom, sprite.h):
            for x in range(box.x, box.right, sprite.w):
                self.sprite(sprite, x, y)
        self.image.clip()

    def cover_in(self, cloth: pyxel.Image, box: Rect) -> None:
        self.image.clip(*box)
        for y, x in product(range(0, box.bottom, cloth.height), range(0, box.right, cloth.width)):
            self.image.blt(x, y, cloth, 0, 0, cloth.width, cloth.height)
        self.image.clip()

    def panel(self, sprite: Sprite, box: Rect, frame: int = 0) -> None:
        """Draws a nine-slice sprite, stretched to fill a box."""
        x, y, w, h = box
        self.note_place(sprite, box)
        self.image.blt(x, y, self._panel(sprite, frame, w, h), 0, 0, w, h, palette.CLEAR)

    def text(
        self,
        text: str,
        box: Rect,
        colour: Kind,
        font: Font = Font.PLAIN,
        align: int = CENTRE,
        shadow: int | None = None,
    ) -> Rect:
        """Draws one line, with its capitals centred in the box's height, and returns their box."""
        self.transcript.append(text)
        w = self._width(text, font)
        h = font.height
        place = Rect(box.x + (box.w - w) * align // 2, box.y + (box.h - h) // 2, w, h)
        self.print(text, place, self.swatches.inks(colour, self._ground(place), shadow), font)
        return place

    def print(self, text: str, place: Rect, inks: Inks, font: Font) -> None:
        line, _, behind = self._line(text, font, inks)
        self.image.blt(
            place.x, place.y - font.top - HEADROOM, line, 0, 0, line.width, line.height, behind
        )

    def _ground(self, place: Rect) -> int:
        """The commonest colour of a few pixels there. `pget` would see only what is not clipped."""
        x, y, w, h = place
        picture = self._own_pixels if self.image is self._own_image else self.image.data_ptr()
        width, size = self.box.w, len(picture)
        seen: list[int] = [
            picture[((y + h * down // 8) * width + x + w * along // 8) % size]
            for along, down in PROBES
        ]
        return max(seen, key=seen.count)

    def largest(self, text: str, width: int, font: Font = Font.LARGE) -> Font:
        """The given font if the text fits in it, or else the next smaller one that does."""
        fonts = list(Font)
        for each in fonts[fonts.index(font) : 0 : -1]:
            if self._width(text, each) <= width:
                return each
        return Font.PLAIN

    def largest_for_name(self, text: str, width: int) -> Font:
        """As `largest`, but no larger than bold if the large font would change a letter."""
        return self.largest(text, width, Font.LARGE if is_spelled_in_large(text) else Font.BOLD)

    def name(
        self, name: str, box: Rect, colour: Kind, font: Font = Font.PLAIN, align: int = LEFT
    ) -> Rect:
        """Draws a line that players chose, cut short if need be. A screen reader gets it whole."""
        place = self.text(self.shortened(name, box.w, font), box, colour, font, align)
        self.transcript[-1] = name
        return place

    def paragraph(
        self, text: str, box: Rect, colour: int, align: int = LEFT, second: int | None = None
    ) -> Rect:
        """Draws wrapped lines, centred in the box's height and set closer if that makes them fit.

        What follows the first line break, up to the next, may have a second colour.
        """
        lines = [
            (line, second if number == 1 and second is not None else colour)
            for number, part in enumerate(text.split("\n"))
            for line in self.wrapped(part, box.w)
        ]
        pitch = LINE if len(lines) * LINE <= box.h else LINE - 1
        block = box.centred(box.w, len(lines) * pitch)
        first, _ = block.cut_y(pitch)
        start = len(self.transcript)
        for index, (line, ink) in enumerate(lines):
            self.text(line, first.row(index), ink, Font.PLAIN, align)
        self.transcript[start:] = [" ".join(text.split())]
        return block

    def fits(self, text: str, box: Rect) -> bool:
        return len(self.wrapped(text, box.w)) * (LINE - 1) <= box.h

    def scroller(self, text: str, box: Rect, colour: int, travelled: int) -> None:
        """Draws a line that runs to the left without end. It starts with its first word in view."""
        inks = self.swatches.inks(colour, self._ground(box), None)
        line, w, behind = self._line(text, Font.PLAIN, inks)
        for x in range(box.x + 4 - travelled % w, box.right, w):
            self.image.blt(x, box.y, line, 0, HEADROOM, w, box.h, behind)

    def backdrop(self, paint: Callable[..., None], *details: Hashable) -> None:
        """Fills the canvas by `paint(canvas, *details)` the first time, and from memory after."""
        self.cover(self._backdrop(paint, *details))

    def draw_or_repeat(self, draw: Callable[..., None], *details: object) -> None:
        """Calls `draw(canvas, *details)`, unless it last drew the same over the same picture."""
        conditions = draw, details, pixels(self.image)
        if self._last_drawing and self._last_drawing.conditions == conditions:
            self.cover(self._last_drawing.picture)
            self.transcript += self._last_drawing.words
            return
        start = len(self.transcript)
        draw(self, *details)
        self._last_drawing = _Drawing(conditions, self.copy(), self.transcript[start:])

    @contextmanager
    def on_screen(self) -> Iterator[None]:
        """Shows the picture. What is drawn meanwhile goes over it and leaves it unmarked."""
        picture, self.image = self.image, pyxel.screen
        self.cover(picture)
        try:
            yield
        finally:
            self.image = picture

    @contextmanager
    def recoloured(self, swaps: Mapping[int, int]) -> Iterator[None]:
        """Swaps colours in what is drawn meanwhile. Within another such block, both apply."""
        outer = self._swaps
        inner = {old: outer.get(new, new) for old, new in swaps.items()}
        self._use_swaps(outer | inner)
        try:
            yield
        finally:
            self._use_swaps(outer)

    @contextmanager
    def spoken_as(self, *sentences: str) -> Iterator[None]:
        """A screen reader gets these sentences in place of the words that are drawn meanwhile."""
        start = len(self.transcript)
        yield
        self.transcript[start:] = sentences

    @contextmanager
    def spoken_as_a_row(self) -> Iterator[None]:
        """A screen reader gets the words that are drawn meanwhile as one sentence."""
        start = len(self.transcript)
        yield
        self.transcript[start:] = [", ".join(filter(None, self.transcript[start:]))]

    def _use_swaps(self, swaps: dict[int, int]) -> None:
        self._swaps = swaps
        self.image.pal()
        for old, new in swaps.items():
            self.image.pal(old, self.swatches.shapes[new])

    def cover(self, picture: pyxel.Image) -> None:
        self.image.blt(0, 0, picture, *self.box)

    def copy(self, recolour: dict[int, int] | None = None) -> pyxel.Image:
        picture = pyxel.Image(self.box.w, self.box.h)
        for old, new in (recolour or {}).items():
            picture.pal(old, self.swatches.shapes[new])
        picture.blt(0, 0, self.image, *self.box)
        picture.pal()
        return picture

    def _paint(self, paint: Callable[..., None], *details: Hashable) -> pyxel.Image:
        paint(self, *details)
        return self.copy()

    def _set_line(self, text: str, font: Font, inks: Inks) -> tuple[pyxel.Image, int, int]:
        """A picture of the line, its width, and the colour that is transparent in it."""
        w = self._width(text, font)
        behind = next(colour for colour in SPARE_COLOURS if colour not in inks)
        line = pyxel.Image(w + 1, HEADROOM + font.sprite.h + 2)
        line.cls(behind)
        if inks.shadow is not None:
            self.lettering.set(line, 1, text, font, inks.shadow, inks.shadow)
        self.lettering.set(line, 0, text, font, inks.ink, inks.foot)
        if font.slants:
            line = _slanted(line, behind)
        return line, w, behind

    def _stretch(self, sprite: Sprite, frame: int, w: int, h: int) -> pyxel.Image:
        """The corners stay as drawn and the middle repeats, first across and then down."""
        bank, size = self.banks[sprite.bank], sprite.w
        u, v = sprite.corner(frame)
        strip, panel = pyxel.Image(w, size), pyxel.Image(w, h)
        for to, source, length in _slices(size, w):
            strip.blt(to, 0, bank, u + source, v, length, size)
        for to, source, length in _slices(size, h):
            panel.blt(0, to, strip, 0, source, w, length)
        return panel


def _slanted(line: pyxel.Image, behind: int) -> pyxel.Image:
    """Moves the top of the capitals two pixels to the right, and their middle one."""
    leaning = pyxel.Image(line.width + 2, line.height)
    leaning.cls(behind)
    for y in range(line.height):
        row = y - HEADROOM - Font.PENCIL.top
        if row < 2:
            shift = 2
        elif row < 5:
            shift = 1
        else:
            shift = 0
        leaning.blt(shift, y, line, 0, y, line.width, 1)
    return leaning


def _slices(size: int, stretched: int) -> list[tuple[int, int, int]]:
    """The place, source and length of each piece of a nine-slice, along one axis."""
    corner = size * 3 // 8
    middle = size - 2 * corner
    end = min(corner, stretched // 2)
    repeats = [(to, corner, middle) for to in range(corner, stretched - corner, middle)]
    return [(0, 0, corner), *repeats, (stretched - end, size - end, end)]
