"""A pad of several columns. Available cells are white, filled ones grey, and the rest barred."""

from collections.abc import Mapping
from typing import NamedTuple

from game.rules.pad import Pad
from game.rules.ruleset import Cell, Column, RuleSet
from game.screens.play.entries import PadView, draw_pencil, draw_preview, draw_written
from game.text.figures import whole
from game.text.language import later, tr
from game.text.terms import Terms
from game.ui.art import palette
from game.ui.art.atlas import Sprite
from game.ui.canvas import CENTRE, LEFT, Canvas
from game.ui.felt import furniture
from game.ui.font import Font
from game.ui.geometry import Rect

HEADINGS = {Column.DOWN: later("↓DOWN"), Column.FREE: later("↕FREE"), Column.UP: later("↑UP")}
HEADING, SUM, BONUS, TOTAL = "heading", "sum", "bonus", "total"
SUMS = {SUM: later("SUM"), BONUS: later("BONUS"), TOTAL: later("TOTAL")}


class Grid(NamedTuple):
    paper: Rect
    labels: Mapping[str, Rect]
    """By box id, with rows for the heading and the sums among them."""
    cells: Mapping[Cell, Rect]


def grid_on(paper: Rect, rules: RuleSet) -> Grid:
    """The boxes share all the height that the other rows leave."""
    rows = [
        HEADING,
        *(box.id for box in rules.upper),
        SUM,
        BONUS,
        *(box.id for box in rules.lower),
        TOTAL,
    ]
    rest, labels, cells = paper.trimmed(4, 2, 3, 4), {}, {}
    box_h, spare = divmod(rest.h - 9 * (len(rows) - len(rules.boxes)), len(rules.boxes))
    for row in rows:
        line, rest = rest.cut_y(box_h if row in rules.box else 9 + min(spare // 4, 3))
        labels[row], columns = line.cut_x(line.w * 3 // 10 + 2)
        for column, box in zip(rules.columns, columns.grid(len(rules.columns), gap=2), strict=True):
            cells[Cell(column, row)] = box
    return Grid(paper, labels, cells)


def paint_paper(canvas: Canvas, at: Grid, rules: RuleSet, terms: Terms) -> None:
    furniture.paper(canvas, at.paper)
    for column in rules.columns:
        box = at.cells[Cell(column, HEADING)]
        canvas.panel(Sprite.HEADING, box.trimmed(top=-1), int(column is Column.FREE))
        canvas.text(tr(HEADINGS[column]), box, palette.WHITE)
    signs = dict(zip(rules.rising_pair or (), "−+", strict=False))
    for kind in rules.boxes:
        label = at.labels[kind.id].moved(y=1)
        picture, words = label.cut_x(Sprite.TINY_DIE.w, gap=3)
        if kind.face:
            canvas.icon(Sprite.TINY_DIE, picture, kind.face - 1)
        elif kind.id in signs:
            canvas.text(signs[kind.id], picture, palette.INK, Font.BOLD)
        has_picture = kind.face or kind.id in signs
        canvas.text(terms.brief(kind.id), words if has_picture else label, palette.INK, align=LEFT)
    for row, word in SUMS.items():
        colour, font = (palette.RED, Font.BOLD) if row == TOTAL else (palette.BLUE, Font.PLAIN)
        canvas.text(tr(word), at.labels[row].moved(y=1), colour, font, LEFT)


def draw_entries(canvas: Canvas, at: Grid, view: PadView) -> None:
    pad = view.pad
    for cell in pad.rules.cells:
        tile = at.cells[cell].trimmed(top=1)
        if cell in pad.written:
            canvas.panel(Sprite.HIGHLIGHT if cell == view.newest else Sprite.GREY_CELL, tile)
            draw_written(canvas, view, cell, tile, CENTRE)
        elif cell not in pad.open_cells:
            canvas.panel(Sprite.BARRED_CELL, tile)
    # These have a border, which they share with their neighbours, and the lit one lies on top.
    for cell in sorted(pad.open_cells, key=lambda cell: cell.id == view.lit):
        box = at.cells[cell].trimmed(bottom=-1)
        canvas.panel(Sprite.GOLD_CELL if cell.id == view.lit else Sprite.WHITE_CELL, box)
        if view.dice:
            draw_preview(canvas, view, cell, box, CENTRE)
    for column in pad.rules.columns:
        _draw_sums(canvas, at, pad, column)
    if view.advised:
        canvas.icon(Sprite.HINT_MARK, at.cells[view.advised].cut_x(10)[0])
    if view.newest:
        draw_pencil(canvas, view, at.cells[view.newest].centred(14, 7))


def _draw_sums(canvas: Canvas, at: Grid, pad: Pad, column: Column) -> None:
    upper, bonus_box, total = (at.cells[Cell(column, row)].moved(y=1) for row in SUMS)
    canvas.text(str(pad.upper_total(column)), upper, palette.BLUE)
    bonus, pace = pad.bonus(column), pad.pace(column)
    if bonus is None:
        canvas.text(whole(pace, signed=True), bonus_box, palette.RED if pace < 0 else palette.FELT)
    else:
        canvas.text(str(bonus), bonus_box, palette.NAVY, Font.BOLD)
    if not pad.empty_cells(column):
        canvas.text(str(pad.column_total(column)), total, palette.RED, Font.BOLD)
