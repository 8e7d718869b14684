"""The pieces that DAILY is drawn from."""

from datetime import date
from enum import IntEnum

from game.records.daily_dice import daily_number
from game.text import figures
from game.text.language import tr_as, tr_count
from game.ui.drawing import LEFT, RIGHT, Canvas, Font, Rect, Sprite, palette


class Chip(IntEnum):
    """The frames of DAY_CHIP."""

    PLAYED = 0
    STARRED = 1
    CROWNED = 2
    CHOSEN = 3
    GIVEN_UP = 4


def draw_chip_with_score(canvas: Canvas, box: Rect, score: int, is_a_win: bool) -> None:
    """The score is the chip's face value."""
    canvas.icon(Sprite.DAY_CHIP, box, Chip.CROWNED if is_a_win else Chip.PLAYED)
    ground, ink = (palette.GOLD, palette.INK) if is_a_win else (palette.BLUE, palette.WHITE)
    figure = str(score)
    font = canvas.largest(figure, 17, Font.BOLD)
    plate = box.centred(canvas.lettering.width(figure, font) + 2, 9)
    canvas.ellipse(box.centred(16, 16), ground)
    canvas.rect(plate, ground)
    canvas.text(figure, plate, ink, font)


def draw_ticket(canvas: Canvas, box: Rect, heading: str, day: date) -> None:
    canvas.panel(Sprite.TICKET, box)
    above, number = box.inset(6, 5).cut_y(20)
    title, when = above.grid(1, 2)
    canvas.text(heading, title, palette.RED)
    canvas.text(figures.date_in_words(day), when, palette.INK)
    words = tr_as("daily", "No. {number}", number=daily_number(day))
    label, figure = words.rsplit(" ", 1)
    size = canvas.lettering.width(label) + canvas.lettering.width(figure, Font.LARGE) + 4
    with canvas.spoken_as(words):
        canvas.text(label, number.centred(size, 9).moved(y=4), palette.RED, align=LEFT)
        canvas.text(figure, number.centred(size, number.h), palette.RED, Font.LARGE, RIGHT)


def draw_streak(canvas: Canvas, flame: Rect, caption: Rect, days: int) -> None:
    with canvas.recoloured({} if days else palette.DIMMED):
        canvas.icon(Sprite.FLAME, flame)
    with canvas.spoken_as():
        font = canvas.largest(str(days), 26)
        canvas.text(str(days), flame.centred(40, 14).moved(y=14), palette.INK, font)
    words = tr_count("{count} day in a row", "{count} days in a row", days)
    canvas.text(words, caption, palette.WHITE, align=LEFT, shadow=palette.INK)


def draw_tag(canvas: Canvas, word: str, place: Rect, within: Rect) -> None:
    """A gold tag as high as its place, moved sideways if it would not be within bounds."""
    tag = place.centred(canvas.lettering.width(word) + 6, place.h)
    tag = tag._replace(x=max(within.x, min(tag.x, within.right - tag.w)))
    canvas.panel(Sprite.GOLD_CELL, tag)
    canvas.text(word, tag, palette.INK)
