"""The card beside a ticket shows one thing at a time: a piece of news, or a part of the ticket."""

from collections.abc import Callable
from typing import NamedTuple

from game.text import spoken
from game.ui.drawing import CENTRE, LINE, Canvas, Font, Rect, Sprite, palette

RIBBON = 17
SPARKLES = (-38, -26), (30, -34), (-34, 22), (32, 14)
"""From the middle of the picture."""


class Card(NamedTuple):
    ribbon: str
    name: str
    line: str
    picture: Callable[[Canvas, Rect], None]
    """Draws as large as the box allows, which is at least 48 pixels square."""
    is_glad: bool = False

    @property
    def in_words(self) -> str:
        return spoken.sentences(self.ribbon, self.name, self.line)


class Places(NamedTuple):
    ribbon: Rect
    picture: Rect
    plaque: Rect


def places_of(canvas: Canvas, box: Rect, card: Card) -> Places:
    """The picture has what room the words leave."""
    if box.is_tall:
        ribbon, rest = box.trimmed(top=2).cut_y(RIBBON)
        picture, plaque = rest.cut_y(-_height_of_words(canvas, card, box.w))
        return Places(ribbon, picture, plaque)
    for w in (80, 64, 48):
        picture, rest = box.cut_x(w)
        ribbon, plaque = rest.cut_y(RIBBON, gap=1)
        if _height_of_words(canvas, card, plaque.w) <= plaque.h:
            break
    return Places(ribbon, picture, plaque)


def _name_in_lines(canvas: Canvas, card: Card, w: int) -> tuple[list[str], Font]:
    name = card.name.upper()
    if not name:
        return [], Font.BOLD
    font = canvas.largest(max(name.split(), key=len), w - 6, Font.BOLD)
    return canvas.wrapped(name, w - 6, font), font


def _height_of_words(canvas: Canvas, card: Card, w: int) -> int:
    name, _ = _name_in_lines(canvas, card, w)
    return LINE * len(name) + (LINE - 1) * len(canvas.wrapped(card.line, w - 6)) + 10


def draw(canvas: Canvas, box: Rect, card: Card, beat: int) -> None:
    at = places_of(canvas, box, card)
    draw_ribbon(canvas, at.ribbon, card.ribbon, card.is_glad)
    card.picture(canvas, at.picture)
    if card.is_glad:
        draw_sparkles(canvas, at.picture, beat)
    canvas.panel(Sprite.PLAQUE, at.plaque)
    words = at.plaque.centred(
        at.plaque.w - 6, _height_of_words(canvas, card, at.plaque.w) - 8
    ).moved(y=-1)
    name, font = _name_in_lines(canvas, card, at.plaque.w)
    for line in name:
        row, words = words.cut_y(LINE)
        canvas.text(line, row, palette.GOLD, font)
    canvas.paragraph(card.line, words, palette.WHITE, CENTRE)


def draw_pages(canvas: Canvas, box: Rect, card: Card, page: int, pages: int) -> None:
    """A stud for each card, along the foot of this one's plaque."""
    foot = places_of(canvas, box, card).plaque.cut_y(-4)[1].moved(y=1)
    row = foot.centred(7 * pages + 2, foot.h)
    canvas.rect(row, palette.INK)
    for number, place in enumerate(row.inset(1).grid(pages)):
        if number == page:
            canvas.rect(place.centred(5, 3), palette.WHITE)
        else:
            canvas.rect(place.centred(3, 2), palette.SLATE)


def draw_ribbon(canvas: Canvas, box: Rect, words: str, is_glad: bool) -> None:
    with canvas.recoloured(
        {} if is_glad else {palette.WINE: palette.NAVY, palette.RED: palette.BLUE}
    ):
        canvas.panel(Sprite.RIBBON, box)
    font = canvas.largest(words, box.w - 6, Font.BOLD)
    canvas.text(words, box.inset(2), palette.GOLD, font, shadow=palette.INK)


def draw_sparkles(canvas: Canvas, box: Rect, beat: int) -> None:
    x, y = box.centre
    for number, (across, down) in enumerate(SPARKLES):
        frame = (beat + number) % Sprite.SPARKLE.frames
        canvas.sprite(Sprite.SPARKLE, x + across * box.w // 96, y + down * box.h // 96 - 4, frame)
