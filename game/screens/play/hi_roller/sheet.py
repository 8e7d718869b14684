"""Hi Roller's pad, which the scoring screen and the SCORES view both show."""

from typing import NamedTuple

from game.rules import HI_ROLLER
from game.rules.ruleset import Cell, Column
from game.screens.play.entries import PadView, draw_pencil, draw_preview, draw_written
from game.text.language import tr
from game.ui import furniture
from game.ui.art import palette
from game.ui.art.atlas import Sprite
from game.ui.canvas import LEFT, RIGHT, Canvas
from game.ui.font import Font
from game.ui.geometry import LANDSCAPE, PORTRAIT, Rect

FIELD = 30


class Layout(NamedTuple):
    felt: Rect
    paper: Rect
    heading: Rect
    rows: dict[Cell, Rect]
    bonus: Rect
    meter: Rect
    total: Rect


def _rows(upper: Rect, lower: Rect) -> dict[Cell, Rect]:
    return {
        Cell(Column.FREE, box.id): first.row(index)
        for first, boxes in ((upper, HI_ROLLER.upper), (lower, HI_ROLLER.lower))
        for index, box in enumerate(boxes)
    }


LAYOUTS = {
    LANDSCAPE: Layout(
        felt=Rect(0, 22, 320, 143),
        paper=Rect(3, 23, 313, 139),
        heading=Rect(9, 29, 302, 13),
        rows=_rows(Rect(9, 42, 140, 13), Rect(160, 42, 150, 13)),
        bonus=Rect(11, 121, 135, 11),
        meter=Rect(11, 132, 135, 6),
        total=Rect(11, 140, 135, 18),
    ),
    PORTRAIT: Layout(
        felt=Rect(0, 24, 200, 266),
        paper=Rect(2, 25, 195, 262),
        heading=Rect(5, 31, 190, 14),
        rows=_rows(Rect(7, 45, 185, 14), Rect(7, 141, 185, 14)),
        bonus=Rect(9, 129, 180, 12),
        meter=Rect(62, 132, 90, 6),
        total=Rect(9, 267, 180, 16),
    ),
}


def draw_pad(canvas: Canvas, view: PadView, with_heading: bool) -> None:
    at = LAYOUTS[canvas.box]
    canvas.backdrop(_paint_paper, with_heading)
    for cell, row in at.rows.items():
        _draw_row(canvas, view, cell, row)
    _draw_bonus(canvas, view, at)
    canvas.text(str(view.total), at.total, palette.RED, Font.LARGE, RIGHT)
    if view.newest:
        draw_pencil(canvas, view, at.rows[view.newest].inset(6).cut_x(-14)[1])


def _draw_row(canvas: Canvas, view: PadView, cell: Cell, row: Rect) -> None:
    box, is_written = HI_ROLLER.box[cell.box], cell in view.pad.written
    line = row.cut_y(-1)[0]
    is_lit = cell.id == view.lit or cell == view.newest
    if is_lit:
        canvas.panel(Sprite.HIGHLIGHT, row)
    label, field = line.inset(2).cut_x(-FIELD)
    if box.face:
        picture, label = label.cut_x(Sprite.TINY_DIE.w + 3)
        canvas.sprite(Sprite.TINY_DIE, picture.x, picture.centre[1] - 5, box.face - 1)
    colour = palette.BLUE if is_written and not is_lit else palette.INK
    canvas.text(view.terms.box(box.id), label, colour, align=LEFT)
    if is_written:
        draw_written(canvas, view, cell, field.inset(4), RIGHT)
        return
    canvas.panel(Sprite.OPEN_BOX, field.centred(FIELD, 11))
    if view.dice:
        draw_preview(canvas, view, cell, field.inset(4), RIGHT)
    if cell == view.advised:
        canvas.icon(Sprite.HINT_MARK, label.cut_x(-14)[1])


def _draw_bonus(canvas: Canvas, view: PadView, at: Layout) -> None:
    upper, bonus = view.pad.upper_total(Column.FREE), view.pad.bonus(Column.FREE)
    furniture.meter(canvas, at.meter, upper / HI_ROLLER.bonus_at)
    if bonus is None:
        canvas.text(f"{upper}/{HI_ROLLER.bonus_at}", at.bonus, palette.BLUE, align=RIGHT)
    elif bonus:
        canvas.text(f"✓ {bonus}", at.bonus, palette.FELT, Font.BOLD, RIGHT)
    else:
        canvas.text(tr("missed"), at.bonus, palette.WOOD, align=RIGHT)


def _paint_paper(canvas: Canvas, with_heading: bool) -> None:
    at = LAYOUTS[canvas.box]
    furniture.felt_between_rails(canvas, at.felt)
    furniture.paper(canvas, at.paper, spiral=True)
    for row in at.rows.values():
        furniture.rule(canvas, row)
    canvas.text(f"BONUS {HI_ROLLER.bonus}", at.bonus, palette.BLUE, align=LEFT)
    canvas.text(tr("TOTAL"), at.total, palette.RED, Font.BOLD, LEFT)
    if not canvas.box.is_tall:
        canvas.image.rect(154, at.heading.bottom, 1, 116, palette.SILVER)
    if with_heading and not canvas.box.is_tall:
        for word, half in zip((tr("UPPER"), tr("LOWER")), at.heading.grid(2), strict=True):
            canvas.text(word, half.inset(2), palette.RED, Font.BOLD, LEFT)
    elif with_heading:
        canvas.text("HI ROLLER", at.heading, palette.RED, Font.BOLD)
