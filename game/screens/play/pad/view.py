"""Draws a pad in any layout: its labels, its cells with previews or scores, and its sums."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.rules.dice import Dice
from game.rules.pad import Pad
from game.rules.ruleset import Cell, Column
from game.text.figures import whole
from game.text.language import tr, tr_later
from game.text.terms import COLUMN_MARKS, Terms
from game.ui.drawing import (
    CENTRE,
    LEFT,
    RIGHT,
    Canvas,
    Font,
    Point,
    Rect,
    Sprite,
    furniture,
    palette,
)

# The ids of the rows that hold no score, which stand where a box's id would.
HEADING = "heading"
ARROW = "arrow"
SUM = "sum"
PACE = "pace"
BONUS = "bonus"
PROGRESS = "progress"
METER = "meter"
COLUMN_TOTAL = "column total"
EXTRA = "extra"
TOTAL = "total"

CAPTIONS = {
    SUM: tr_later("SUM"),
    PACE: tr_later("BONUS"),
    BONUS: tr_later("BONUS"),
    PROGRESS: tr_later("BONUS {points}"),
    EXTRA: tr_later("EXTRA"),
    COLUMN_TOTAL: tr_later("TOTAL"),
    TOTAL: tr_later("TOTAL"),
}
HEADINGS = {
    Column.DOWN: tr_later("↓DOWN"),
    Column.FREE: tr_later("↕FREE"),
    Column.UP: tr_later("↑UP"),
    Column.ONE_THROW: tr_later("1 THROW"),
    Column.CALL: tr_later("!CALL"),
}
OPEN_BOX_WIDTH = 28
SLIP_FIGURE_WIDTH = 15


class Style(Enum):
    RULED = auto()
    """Each row has its full name and a box at its end."""
    SLIPS = auto()
    """Each tile has its label and its figure inside it."""
    TILES = auto()
    """Each tile has its label over its figure."""
    GRID = auto()
    """Each tile has only its figure, and the labels stand beside the tiles."""
    BARE = auto()
    """Only the figures are drawn."""


class PadLayout(NamedTuple):
    style: Style
    cells: Mapping[Cell, Rect]
    labels: Mapping[str, Rect]
    sums: Mapping[Cell, Rect]

    def heading_at(self, pointer: Point) -> Column | None:
        for cell, box in self.sums.items():
            if cell.box == HEADING and box.holds(pointer):
                return cell.column
        return None

    def figure(self, cell: Cell) -> Rect:
        box = self.cells[cell]
        if self.style is Style.RULED:
            return box.trimmed(right=2, bottom=1).cut_x(-OPEN_BOX_WIDTH)[1].inset(4)
        if self.style is Style.SLIPS:
            return box.trimmed(top=1, right=1).cut_x(-SLIP_FIGURE_WIDTH)[1]
        if self.style is Style.TILES:
            return box.centred(box.w, 22).cut_y(-11)[1]
        return box if self.style is Style.BARE else box.trimmed(right=-1, bottom=-1)


class PadView(NamedTuple):
    pad: Pad
    terms: Terms
    total: int
    dice: Dice = ()
    """The open cells show what these dice would score."""
    lit: str | None = None
    advised: Cell | None = None
    newest: Cell | None = None
    pencilled: float = 1
    """The share of the newest score that has been written."""
    called: Cell | None = None
    offers: Mapping[Cell, Pad | None] | None = None
    """In place of `dice`: the open cells, each with the pad that it would give, if known."""


def draw_pad(canvas: Canvas, at: PadLayout, view: PadView) -> None:
    pad = view.pad
    offers = view.offers or {}
    allowed = pad.cells_for(view.dice) if view.offers is None else tuple(offers)
    align = RIGHT if at.style in (Style.RULED, Style.SLIPS) else CENTRE
    # An open tile shares its border with its neighbours, and the lit one lies on top.
    for cell in sorted(at.cells, key=lambda cell: (cell in allowed, cell.id == view.lit)):
        _draw_ground(canvas, at, view, cell, cell in allowed)
    for row in dict.fromkeys([*at.labels, *(cell.box for cell in (*at.cells, *at.sums))]):
        if row in at.labels:
            _draw_label(canvas, at.style, view, row, at.labels[row])
        for cell in (Cell(column, row) for column in pad.rules.columns):
            if cell in at.sums:
                _draw_sum(canvas, view, cell.column, row, at.sums[cell], align)
            elif cell in pad.written:
                _draw_written(canvas, at, view, cell, align)
            elif at.style is Style.BARE and cell in at.cells:
                canvas.text("·", at.figure(cell), palette.BLUE)
            elif after := offers.get(cell):
                _draw_preview(canvas, at, cell, after.written[cell], after.is_void(cell), align)
            elif view.dice and cell in allowed:
                points = pad.points(cell, view.dice)
                is_void = pad.would_void(cell, view.dice)
                _draw_preview(canvas, at, cell, points, is_void, align)
    if view.called:
        for by in (0, -1):
            canvas.outline(at.figure(view.called).inset(by, by), palette.RED)
    if view.advised:
        _draw_hint_mark(canvas, at, view.advised)
    if view.newest and 0 < view.pencilled < 1:
        _draw_pencil(canvas, at.figure(view.newest), view.pencilled, align)


def _draw_hint_mark(canvas: Canvas, at: PadLayout, cell: Cell) -> None:
    box = at.figure(cell).moved(-10) if at.style is Style.RULED else at.cells[cell]
    left_edge = box._replace(w=0)
    canvas.icon(Sprite.HINT_MARK, left_edge.moved(3 if at.style is Style.GRID else -1))


def _draw_pencil(canvas: Canvas, figure: Rect, progress: float, align: int) -> None:
    scribble = int(progress * 12) % 3 * 2
    x = figure.x + (figure.w - 14) * align // 2 + round(14 * progress)
    canvas.sprite(Sprite.PENCIL, x - 2, figure.centre[1] + scribble - Sprite.PENCIL.h)


def _draw_ground(canvas: Canvas, at: PadLayout, view: PadView, cell: Cell, is_open: bool) -> None:
    box = at.cells[cell]
    is_lit = cell.id == view.lit
    if at.style is Style.RULED:
        furniture.rule(canvas, box)
        if is_lit or cell == view.newest:
            canvas.panel(Sprite.HIGHLIGHT, box)
        if is_open:
            canvas.panel(Sprite.OPEN_BOX, at.figure(cell).centred(OPEN_BOX_WIDTH, 11))
    elif at.style is Style.BARE:
        return
    elif is_open:
        white = Sprite.WHITE_CELL if at.style is Style.SLIPS else Sprite.OPEN_BOX
        canvas.panel(Sprite.GOLD_CELL if is_lit else white, box.trimmed(0, 0, -1, -1))
    elif cell not in view.pad.written:
        canvas.image.dither(0.5 if at.style is Style.GRID else 1)
        canvas.panel(Sprite.BARRED_CELL, box.trimmed(1, 1))
        canvas.image.dither(1)
    elif at.style is Style.GRID:
        if cell == view.newest:
            canvas.panel(Sprite.HIGHLIGHT, box.trimmed(1, 1))
    else:
        with canvas.recoloured(_as_filled(at.style)):
            canvas.panel(Sprite.GREY_CELL, box.trimmed(1, 1))


def _as_filled(style: Style) -> dict[int, int]:
    """A filled slip is as dark as a locked die."""
    if style is Style.SLIPS:
        return {palette.SILVER: palette.SLATE, palette.WHITE: palette.SLATE}
    return {}


def _draw_label(canvas: Canvas, style: Style, view: PadView, row: str, box: Rect) -> None:
    rules = view.pad.rules
    if row in CAPTIONS:
        is_total = row in (COLUMN_TOTAL, TOTAL)
        colour, font = (palette.RED, Font.BOLD) if is_total else (palette.BLUE, Font.PLAIN)
        canvas.text(tr(CAPTIONS[row], points=rules.bonus), box, colour, font, LEFT)
        return
    is_filled = style is not Style.BARE and all(
        Cell(column, row) in view.pad.written for column in rules.columns
    )
    face = rules.box[row].face
    if style is Style.TILES:
        if face:
            canvas.icon(Sprite.TINY_DIE, box, face - 1)
        else:
            canvas.text(view.terms.brief(row), box, palette.NAVY if is_filled else palette.INK)
        return
    picture, beside = box.cut_x(Sprite.TINY_DIE.w, gap=3)
    if face and style is not Style.BARE:
        with canvas.recoloured(_as_filled(style) if is_filled else {}):
            canvas.icon(Sprite.TINY_DIE, picture, face - 1)
        if style is Style.SLIPS or beside.w < OPEN_BOX_WIDTH:
            return
        box = beside
    elif rules.rising_pair and row in rules.rising_pair and style is Style.GRID:
        canvas.text("−+"[rules.rising_pair.index(row)], picture, palette.INK, Font.BOLD)
        box = beside
    name = view.terms.box(row) if style is Style.RULED else view.terms.brief(row)
    filled = palette.BLUE if style is Style.RULED and view.newest is None else palette.NAVY
    canvas.text(name, box, filled if is_filled else palette.INK, align=LEFT)


def _draw_preview(
    canvas: Canvas, at: PadLayout, cell: Cell, points: int, is_void: bool, align: int
) -> None:
    box = at.figure(cell)
    if is_void:
        colour = palette.WINE
    elif points:
        colour = palette.FELT
    else:
        colour = palette.WOOD
    is_bold = is_void or (points and at.style is Style.GRID)
    canvas.text(str(points), box, colour, Font.BOLD if is_bold else Font.PLAIN, align)
    if is_void and box.w >= OPEN_BOX_WIDTH:
        canvas.text("!", box.cut_x(-7)[1], colour, Font.BOLD)


def _draw_written(canvas: Canvas, at: PadLayout, view: PadView, cell: Cell, align: int) -> None:
    points = str(view.pad.written[cell])
    box = at.figure(cell)
    if cell == view.newest and not view.pencilled:
        return
    if cell == view.newest and view.pencilled < 1:
        w = canvas.lettering.width(points, Font.BOLD)
        canvas.image.clip(0, 0, box.x + (box.w - w) * align // 2 + w * view.pencilled, box.bottom)
    if view.pad.is_void(cell):  # It is struck from behind, so that the digits stay whole.
        canvas.rect(box.centred(min(box.w, 25), 1), palette.RED)
    if view.pad.is_waiting(cell) and canvas.lettering.width(f"({points})") <= box.w:
        points = f"({points})"
    font = Font.PENCIL if at.style is Style.GRID else canvas.largest(points, box.w, Font.BOLD)
    canvas.text(points, box, palette.NAVY, font, align)
    canvas.image.clip()


def _headings(canvas: Canvas, columns: Sequence[Column], width: int) -> dict[Column, str]:
    """The fullest form that fits every column: mark and word, word, or mark."""
    full = {each: tr(HEADINGS[each]) for each in columns}
    words = {each: full[each].removeprefix(COLUMN_MARKS[each]) for each in columns}
    if Column.ONE_THROW in columns:  # Its 1 belongs to its name, and cannot be left off.
        name = full[Column.ONE_THROW]
        fits = canvas.lettering.width(name) <= width
        full[Column.ONE_THROW] = words[Column.ONE_THROW] = name if fits else "1×"
    for form in (full, words):
        if all(canvas.lettering.width(heading) <= width for heading in form.values()):
            return form
    return COLUMN_MARKS


def _draw_sum(
    canvas: Canvas, view: PadView, column: Column, row: str, box: Rect, align: int
) -> None:
    if row == METER:
        furniture.meter(canvas, box, view.pad.upper_total(column) / view.pad.rules.bonus_at)
    elif row == HEADING:
        canvas.text(_headings(canvas, view.pad.rules.columns, box.w)[column], box, palette.RED)
    else:
        words, colour, font = _sum_in_words(view, column, row)
        font = canvas.largest(words, box.w, Font.LARGE if box.h > 14 and row == TOTAL else font)
        if row in (SUM, PACE, COLUMN_TOTAL):
            box = box.moved(y=1)
        canvas.text(words, box, colour, font, align)


def _sum_in_words(view: PadView, column: Column, row: str) -> tuple[str, int, Font]:
    pad = view.pad
    bonus = view.pad.bonus(column)
    if row == ARROW:
        return COLUMN_MARKS[column], palette.BLUE, Font.PLAIN
    if row == SUM:
        return str(pad.upper_total(column)), palette.BLUE, Font.PLAIN
    if row == EXTRA:
        return str(pad.extra or ""), palette.FELT, Font.BOLD
    if row == TOTAL:
        return str(view.total), palette.RED, Font.BOLD
    if row == COLUMN_TOTAL:
        total = "" if pad.empty_cells(column) else str(pad.column_total(column))
        return total, palette.RED, Font.BOLD
    if row == PROGRESS and bonus is None:
        return f"{pad.upper_total(column)}/{pad.rules.bonus_at}", palette.BLUE, Font.PLAIN
    if row == PROGRESS and bonus:
        return f"✓ {bonus}", palette.FELT, Font.BOLD
    if row == PROGRESS:
        return tr("missed"), palette.WOOD, Font.PLAIN
    if row == PACE and bonus is None:
        pace = pad.pace(column)
        return whole(pace, signed=True), palette.BLUE if pace < 0 else palette.FELT, Font.PLAIN
    return "·" if bonus is None else str(bonus), palette.NAVY, Font.BOLD
