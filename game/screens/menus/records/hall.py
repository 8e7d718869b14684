"""Draws the hall of fame: the champion in bulbs, and the other nine on a board."""

from datetime import date
from functools import cache
from typing import NamedTuple

from game.records.top_ten import PLACES, Entry
from game.screens.menus.records import sections
from game.text.figures import short_date
from game.text.language import tr
from game.text.people import shown
from game.ui.drawing import CENTRE, RIGHT, Canvas, Font, Rect, Sprite, furniture, palette
from game.ui.felt import show

RED_HEADING, BLUE_HEADING = range(2)


class Layout(NamedTuple):
    banner: Rect
    board: Rect
    rows: list[Rect]
    """The first is the champion's."""
    note: Rect


@cache
def lay_out(screen: Rect, newest: int | None = None) -> Layout:
    """The row in the place `newest` is taller."""
    room = sections.room(screen)
    if screen.is_tall:
        stage, board = room.cut_y(92)
    else:
        stage, board = room.cut_x(124)
    banner, champion = stage.inset(2, 2).cut_y(20)
    rows, note = board.inset(3, 1).cut_y(-24 if screen.is_tall else -19)
    heights = [20 if place == newest else 13 for place in range(1, PLACES)]
    return Layout(banner=banner, board=board, rows=[champion, *rows.share_down(heights)], note=note)


def paint(canvas: Canvas) -> None:
    at = lay_out(canvas.box)
    furniture.sunburst(canvas, at.rows[0].centre)
    canvas.rect(at.board, palette.INK)
    sections.paint_rails(canvas)


def _draw_stage(canvas: Canvas, box: Rect, score: int, beat: int) -> Rect:
    """Draws the crown and a score in bulbs, and returns the place for the name."""
    if canvas.box.is_tall:
        sign = box
        left, figure = box.inset(10, 10).cut_x(-94)
        crown, plate = left.moved(0, -2).cut_y(21)
        show.sign(canvas, sign, beat)
    else:
        crown, rest = box.cut_y(25)
        sign, plate = rest.cut_y(66, gap=2)
        figure = sign.inset(10)
        show.sign(canvas, sign, beat)
        canvas.panel(Sprite.PLAQUE, plate)
        plate = plate.inset(4, 3)
    canvas.icon(Sprite.BIG_CROWN, crown)
    show.numerals(canvas, score, figure)
    return plate


def draw_no_champion(canvas: Canvas, box: Rect) -> None:
    with canvas.spoken_as():
        plate = _draw_stage(canvas, box, score=0, beat=0)
    canvas.paragraph(tr("Your name here"), plate, palette.GOLD, CENTRE)


def draw_champion(
    canvas: Canvas, box: Rect, entry: Entry, today: date, is_lit: bool, beat: int
) -> None:
    plate = _draw_stage(canvas, box, entry.score, beat)
    name, day = plate.cut_y(-10)
    words = shown(entry.name)
    canvas.name(words, name, palette.GOLD, canvas.largest_for_name(words, name.w), CENTRE)
    written = canvas.name(short_date(entry.date, today), day, palette.SILVER, align=CENTRE)
    if entry.hinted:
        _draw_bulb(canvas, written.cut_x(-9)[1].moved(11))
    if is_lit:
        canvas.outline(box, palette.GOLD)


def draw_row(
    canvas: Canvas, row: Rect, place: int, entry: Entry, today: date, is_lit: bool
) -> None:
    if is_lit:
        furniture.card(canvas, row, is_lit=True)
    rank, rest = row.cut_x(18, gap=2)
    rest, day = rest.trimmed(right=3).cut_x(-61)
    name, score = rest.cut_x(-28)
    draw_rank(canvas, rank, place)
    if entry.hinted:
        # In a column of its own, because right after a name it reads as one more letter.
        name, mark = name.cut_x(-9)
        _draw_bulb(canvas, mark.moved(1))
    words = shown(entry.name)
    font = canvas.largest(words, name.w, Font.BOLD)
    written = canvas.name(words, name, palette.INK if is_lit else palette.GOLD, font)
    for x in range(name.right - 2, written.right + 2, -3):
        canvas.rect(Rect(x, written.bottom - 1, 1, 1), palette.BLUE)
    ink = palette.WINE if is_lit else palette.WHITE
    canvas.text(str(entry.score), score, ink, Font.BOLD, RIGHT)
    ink = palette.NAVY if is_lit else palette.SLATE
    canvas.name(short_date(entry.date, today), day, ink, align=RIGHT)


def draw_free_row(canvas: Canvas, row: Rect, place: int) -> None:
    rank, rest = row.cut_x(18, gap=2)
    draw_rank(canvas, rank, place)
    for x in range(rest.x + 1, rest.right - 3, 3):
        canvas.rect(Rect(x, rest.centre[1] + 3, 1, 1), palette.BLUE)


def draw_new_row(canvas: Canvas, row: Rect, place: int, entry: Entry) -> None:
    furniture.card(canvas, row, is_lit=True)
    rank, rest = row.cut_x(18, gap=2)
    rest, tag = rest.trimmed(right=3).cut_x(-_tag_width(canvas), gap=3)
    draw_rank(canvas, rank, place)
    draw_tag(canvas, tag)
    score = canvas.text(str(entry.score), rest, palette.WINE, Font.LARGE, RIGHT)
    name = rest.trimmed(right=score.w + 3)
    if entry.hinted:
        name, mark = name.cut_x(-9)
        _draw_bulb(canvas, mark)
    words = shown(entry.name)
    canvas.name(words, name, palette.INK, canvas.largest_for_name(words, name.w))


def _tag_width(canvas: Canvas) -> int:
    return canvas.lettering.width(tr("NEW!")) + 8


def draw_tag(canvas: Canvas, box: Rect) -> None:
    tag = box.centred(_tag_width(canvas), 13)
    canvas.panel(Sprite.HEADING, tag, RED_HEADING)
    canvas.text(tr("NEW!"), tag, palette.WHITE)


def draw_rank(canvas: Canvas, box: Rect, place: int) -> None:
    if place < Sprite.MEDAL.frames:
        canvas.icon(Sprite.MEDAL, box, place)
    else:
        canvas.rect(box.centred(15, 11), palette.NAVY)
        canvas.text(str(place + 1), box, palette.WHITE, Font.BOLD)


def draw_sparkles(canvas: Canvas, box: Rect, beat: int) -> None:
    for index, (x, y) in enumerate(show.around(box.inset(3), 17)):
        if (index + beat) % 3 == 0:
            canvas.icon(Sprite.SPARKLE, Rect(x, y, 0, 0), (index + beat) % Sprite.SPARKLE.frames)


def _draw_bulb(canvas: Canvas, box: Rect) -> None:
    canvas.icon(Sprite.HINT_MARK, box)
