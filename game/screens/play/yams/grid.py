"""The Yam's pad: three columns of white and grey cells."""

from typing import NamedTuple

from game.rules import YAMS
from game.rules.pad import Pad
from game.rules.ruleset import Cell, Column
from game.screens.play.entries import PadView, draw_pencil, draw_preview, draw_written
from game.text.terms import YAMS_TERMS
from game.ui import furniture
from game.ui.art import palette
from game.ui.art.atlas import Sprite
from game.ui.canvas import CENTRE, LEFT, Canvas
from game.ui.font import Font
from game.ui.geometry import LANDSCAPE, PORTRAIT, Rect

HEADINGS = {Column.DOWN: "↓DOWN", Column.FREE: "↕FREE", Column.UP: "↑UP"}
SIGNS = {"minus": "−", "plus": "+"}
HEADING, BONUS, TOTAL = "heading", "bonus", "total"


class Layout(NamedTuple):
    paper: Rect
    labels: dict[str, Rect]
    """By box id, with rows for the heading, the bonus and the total among them."""
    cells: dict[Cell, Rect]


def _layout(paper: Rect, label_w: int, cell_h: int, other_h: int) -> Layout:
    rows = [HEADING, *(box.id for box in YAMS.upper), BONUS, *(box.id for box in YAMS.lower), TOTAL]
    labels, cells = {}, {}
    rest = paper.inset(4, 2)
    for row in rows:
        line, rest = rest.cut_y(cell_h if row in YAMS.box else other_h)
        labels[row], columns = line.cut_x(label_w)
        for column, box in zip(YAMS.columns, columns.grid(len(YAMS.columns)), strict=True):
            cells[Cell(column, row)] = box
    return Layout(paper, labels, cells)


LAYOUTS = {
    LANDSCAPE: _layout(Rect(90, 1, 164, 160), label_w=51, cell_h=10, other_h=11),
    PORTRAIT: _layout(Rect(2, 24, 195, 209), label_w=58, cell_h=14, other_h=11),
}


def paint_paper(canvas: Canvas) -> None:
    at = LAYOUTS[canvas.box]
    furniture.paper(canvas, at.paper)
    for column, heading in HEADINGS.items():
        box = at.cells[Cell(column, HEADING)]
        canvas.panel(Sprite.HEADING, box._replace(w=box.w + 1), int(column is Column.FREE))
        canvas.text(heading, box.moved(1), palette.WHITE)
    for cell in YAMS.cells:
        canvas.panel(Sprite.GREY_CELL, _with_border(at.cells[cell]))
    for kind in YAMS.boxes:
        label = at.labels[kind.id].moved(y=1)
        picture, words = label.cut_x(Sprite.TINY_DIE.w + 3)
        if kind.face:
            canvas.icon(Sprite.TINY_DIE, picture.moved(-1), kind.face - 1)
        elif kind.id in SIGNS:
            canvas.text(SIGNS[kind.id], picture.moved(-2), palette.INK, Font.BOLD)
        canvas.text(
            YAMS_TERMS.box(kind.id), label if kind.prize else words, palette.INK, align=LEFT
        )
    for row in (BONUS, TOTAL):
        canvas.text(row.upper(), at.labels[row].moved(y=1), palette.RED, Font.BOLD, LEFT)


def paint_entries(canvas: Canvas, view: PadView) -> None:
    """What stays the same from one score to the next."""
    at, pad, newest = LAYOUTS[canvas.box], view.pad, view.newest
    for cell in pad.written.keys() - {newest}:
        draw_written(canvas, view, cell, _with_border(at.cells[cell]), CENTRE)
    for column in YAMS.columns:
        _draw_sums(canvas, pad, column, at)


def draw_turn(canvas: Canvas, view: PadView, owner: str) -> None:
    at = LAYOUTS[canvas.box]
    canvas.name(owner, at.labels[HEADING].cut_x(-2)[0], palette.BLUE, Font.BOLD)
    for cell in view.pad.open_cells if view.dice else ():
        box = _with_border(at.cells[cell])
        canvas.panel(Sprite.GOLD_CELL if cell.id == view.lit else Sprite.WHITE_CELL, box)
        draw_preview(canvas, view, cell, box, CENTRE)
    if view.advised:
        canvas.icon(Sprite.HINT_MARK, at.cells[view.advised].cut_x(10)[0])
    if view.newest:
        box = _with_border(at.cells[view.newest])
        canvas.panel(Sprite.HIGHLIGHT, box.inset(1, 1))
        draw_written(canvas, view, view.newest, box, CENTRE)
        draw_pencil(canvas, view, box.centred(14, 7))


def _draw_sums(canvas: Canvas, pad: Pad, column: Column, at: Layout) -> None:
    box = at.cells[Cell(column, BONUS)].moved(1, 1)
    bonus, pace = pad.bonus(column), pad.pace(column)
    if bonus is None:
        colour = palette.RED if pace < 0 else palette.FELT
        canvas.text(f"{pace:+}".replace("-", "−") if pace else "0", box, colour)
    else:
        canvas.text(str(bonus), box, palette.NAVY, Font.BOLD)
    if not any(cell.column is column for cell in pad.open_cells):
        box = at.cells[Cell(column, TOTAL)].moved(1, 1)
        canvas.text(str(pad.column_total(column)), box, palette.RED, Font.BOLD)


def _with_border(cell: Rect) -> Rect:
    """Neighbouring cells share a line."""
    return Rect(cell.x, cell.y, cell.w + 1, cell.h + 1)
