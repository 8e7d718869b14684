"""Draws a pad in any layout: its labels, its cells with offers or scores, and its sums."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.rules.dice import NO_DICE, Dice, Slots
from game.rules.pad import Pad
from game.rules.ruleset import Cell, Column
from game.screens.play.pad.offers import Offer, Worth, dice_that_make, offer_of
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
from game.ui.felt.dice_view import draw_row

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
HEADING_COLOURS = {
    Column.DOWN: palette.BLUE,
    Column.FREE: palette.NAVY,
    Column.UP: palette.RED,
    Column.ONE_THROW: palette.FELT,
    Column.CALL: palette.WOOD,
}
NEXT_MARKS = {Column.DOWN: 1, Column.UP: -1}
"""The way that each ordered column runs down the pad."""
SMALL_OFFER, GOOD_OFFER, LIT_OFFER = range(3)
"""The frames of OFFER."""
ON_COLOUR = palette.PAPER
"""The ink on a chip or a tab. It has no swatch, so in any skin it gives way to a readable one."""
OPEN_BOX_WIDTH = 30
TALLEST_OFFER = 19
TALLEST_CHIP = 13
TWO_LINES = 19
HINT_MARK_WIDTH = 10
SHORTEST_NAME = 28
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

    def sum_at(self, pointer: Point) -> Cell | None:
        for cell, box in self.sums.items():
            if box.holds(pointer):
                return cell
        return None

    def open_box(self, cell: Cell) -> Rect:
        """The box at the end of a ruled row."""
        end = self.cells[cell].trimmed(right=2, bottom=1).cut_x(-OPEN_BOX_WIDTH)[1]
        return end.centred(end.w, min(end.h, TALLEST_OFFER))

    def figure(self, cell: Cell) -> Rect:
        box = self.cells[cell]
        if self.style is Style.RULED:
            return self.open_box(cell).inset(3)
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
    """Overrules `dice`: the open cells, each with the pad that it would give, if known."""

    @property
    def open_cells(self) -> tuple[Cell, ...]:
        return self.pad.cells_for(self.dice) if self.offers is None else tuple(self.offers)

    @property
    def lit_cell(self) -> Cell | None:
        if self.lit is None:
            return None
        return next((cell for cell in self.open_cells if cell.id == self.lit), None)

    @property
    def counting(self) -> Slots:
        """The dice that make the lit box."""
        cell = self.lit_cell
        if cell is None or not self.dice:
            return NO_DICE
        points = self.pad.points(cell, self.dice)
        return dice_that_make(self.pad.rules.box[cell.box], self.dice, points)

    def offer(self, cell: Cell) -> Offer | None:
        """What an open cell would score, if that is known."""
        box = self.pad.rules.box[cell.box]
        if self.offers is not None:
            after = self.offers[cell]
            return offer_of(box, after.written[cell], after.is_void(cell)) if after else None
        if not self.dice:
            return None
        return offer_of(box, self.pad.points(cell, self.dice), self.pad.would_void(cell, self.dice))


def draw_pad(canvas: Canvas, at: PadLayout, view: PadView) -> None:
    """Only the score that is being written is drawn afresh in each frame."""
    if view.newest and 0 < view.pencilled < 1:
        canvas.draw_or_repeat(_draw_pad_at_rest, at, view._replace(pencilled=0))
        _draw_written(canvas, at, view, view.newest)
        _draw_pencil(canvas, at.figure(view.newest), view.pencilled)
    else:
        canvas.draw_or_repeat(_draw_pad_at_rest, at, view)


def _draw_pad_at_rest(canvas: Canvas, at: PadLayout, view: PadView) -> None:
    pad = view.pad
    offers = {cell: view.offer(cell) for cell in view.open_cells}
    if at.style is not Style.BARE:
        _draw_grounds(canvas, at, view, offers)
    for row in dict.fromkeys([*at.labels, *(cell.box for cell in (*at.cells, *at.sums))]):
        if row in at.labels:
            if at.style is Style.TILES and row in pad.rules.box:
                offer = offers.get(Cell(pad.rules.columns[0], row))
                _draw_tile_label(canvas, view, row, at.labels[row], offer)
            else:
                _draw_label(canvas, at.style, view, row, at.labels[row])
        for cell in (Cell(column, row) for column in pad.rules.columns):
            if cell in at.sums:
                _draw_sum(canvas, at, view, cell)
            elif cell in pad.written:
                _draw_written(canvas, at, view, cell)
            elif at.style is Style.BARE and cell in at.cells:
                canvas.text("·", at.figure(cell), palette.BLUE)
            elif offer := offers.get(cell):
                _draw_offer(canvas, at, cell, offer, is_lit=cell.id == view.lit)
    if view.called:
        for by in (0, -1):
            canvas.outline(at.figure(view.called).inset(by, by), palette.RED)
    if view.advised:
        _draw_hint_mark(canvas, at, view.advised)


def _draw_hint_mark(canvas: Canvas, at: PadLayout, cell: Cell) -> None:
    box = at.open_box(cell).moved(-4) if at.style is Style.RULED else at.cells[cell]
    left_edge = box._replace(w=0)
    canvas.icon(Sprite.HINT_MARK, left_edge.moved(3 if at.style is Style.GRID else -1))


def _draw_pencil(canvas: Canvas, figure: Rect, progress: float) -> None:
    scribble = int(progress * 12) % 3 * 2
    x = figure.x + (figure.w - 14) // 2 + round(14 * progress)
    canvas.sprite(Sprite.PENCIL, x - 2, figure.centre[1] + scribble - Sprite.PENCIL.h)


def _draw_grounds(
    canvas: Canvas, at: PadLayout, view: PadView, offers: Mapping[Cell, Offer | None]
) -> None:
    def height(cell: Cell) -> tuple[bool, bool, bool]:
        """Open tiles share their borders, so a zero lies under an offer, and the lit one on top."""
        offer = offers.get(cell)
        return cell in offers, cell.id == view.lit, offer is not None and offer.points > 0

    for cell in sorted(at.cells, key=height):
        box = at.cells[cell]
        is_lit = cell.id == view.lit
        if at.style is Style.RULED:
            furniture.rule(canvas, box)
            if is_lit or cell == view.newest:
                canvas.panel(Sprite.HIGHLIGHT, box.trimmed(top=-1))
            if cell in offers:
                _draw_open_box(canvas, at.open_box(cell), offers[cell], is_lit)
        elif at.style is Style.TILES and _is_green(offers.get(cell), is_lit):
            _draw_green_chip(canvas, box.trimmed(0, 0, -1, -1))
        elif cell in offers:
            _draw_open_tile(canvas, box.trimmed(0, 0, -1, -1), offers[cell], is_lit)
        else:
            _draw_closed_tile(canvas, at, view, cell)


def _is_green(offer: Offer | None, is_lit: bool) -> bool:
    """Whether a large tile is green all over."""
    return offer is not None and offer.worth is Worth.GOOD and not is_lit


def _draw_open_box(canvas: Canvas, box: Rect, offer: Offer | None, is_lit: bool) -> None:
    if offer is None or offer.worth is Worth.ZERO:
        canvas.panel(Sprite.WHITE_CELL, box.inset(1, 1))
    elif is_lit:
        canvas.panel(Sprite.OFFER, box, LIT_OFFER)
    elif offer.worth is Worth.GOOD:
        _draw_green_chip(canvas, box)
    else:
        canvas.panel(Sprite.OFFER, box, SMALL_OFFER)


def _draw_green_chip(canvas: Canvas, box: Rect) -> None:
    """No sprite can hold the felt's green, which is the transparent colour."""
    canvas.rect(box.inset(1, 1), palette.FELT)
    canvas.panel(Sprite.OFFER, box, GOOD_OFFER)


def _draw_open_tile(canvas: Canvas, box: Rect, offer: Offer | None, is_lit: bool) -> None:
    if is_lit:
        canvas.panel(Sprite.GOLD_CELL, box)
    elif offer is None:
        canvas.panel(Sprite.OPEN_BOX, box)
    elif offer.worth in (Worth.SMALL, Worth.GOOD):
        canvas.panel(Sprite.OFFER, box, SMALL_OFFER)
    else:
        canvas.panel(Sprite.WHITE_CELL, box)
    if offer and offer.worth is Worth.VOID:
        canvas.outline(box, palette.RED)


def _draw_closed_tile(canvas: Canvas, at: PadLayout, view: PadView, cell: Cell) -> None:
    box = at.cells[cell].trimmed(1, 1)
    if at.style is Style.TILES and cell in view.pad.written:
        return  # A score is pencilled on the bare paper.
    if at.style is not Style.GRID:
        canvas.panel(Sprite.GREY_CELL if cell in view.pad.written else Sprite.BARRED_CELL, box)
        return
    canvas.panel(Sprite.HIGHLIGHT if cell == view.newest else Sprite.GREY_CELL, box)
    way = NEXT_MARKS.get(cell.column)
    if way and cell in view.pad.empty_cells(cell.column)[::way][1:2]:
        x, y = box.centre
        canvas.triangle((x - 2, y - way), (x + 2, y - way), (x, y + way), palette.SLATE)


def _draw_label(canvas: Canvas, style: Style, view: PadView, row: str, box: Rect) -> None:
    rules = view.pad.rules
    if row in CAPTIONS:
        is_total = row in (COLUMN_TOTAL, TOTAL)
        colour, font = (palette.RED, Font.BOLD) if is_total else (palette.BLUE, Font.PLAIN)
        canvas.text(tr(CAPTIONS[row], points=rules.bonus), box, colour, font, LEFT)
        return
    if style is Style.RULED:
        _draw_ruled_label(canvas, view, Cell(rules.columns[0], row), box)
        return
    is_filled = style is not Style.BARE and all(
        Cell(column, row) in view.pad.written for column in rules.columns
    )
    ink = palette.NAVY if is_filled else palette.INK
    face = rules.box[row].face
    picture, beside = box.cut_x(Sprite.TINY_DIE.w, gap=3)
    if face and style is not Style.BARE:
        canvas.icon(Sprite.TINY_DIE, picture, face - 1)
        if style is Style.SLIPS or beside.w < SHORTEST_NAME:
            return
        box = beside
    elif rules.rising_pair and row in rules.rising_pair and style is Style.GRID:
        canvas.text("−+"[rules.rising_pair.index(row)], picture, palette.INK, Font.BOLD)
        box = beside
    canvas.text(view.terms.brief(row), box, ink, align=LEFT)


def _draw_tile_label(
    canvas: Canvas, view: PadView, row: str, box: Rect, offer: Offer | None
) -> None:
    """A filled tile fades to blue."""
    cell = Cell(view.pad.rules.columns[0], row)
    is_filled = cell in view.pad.written
    if face := view.pad.rules.box[row].face:
        with canvas.recoloured({palette.INK: palette.BLUE} if is_filled else {}):
            canvas.icon(Sprite.TINY_DIE, box, face - 1)
    elif _is_green(offer, is_lit=cell.id == view.lit):
        canvas.text(view.terms.brief(row), box, ON_COLOUR)
    else:
        canvas.text(view.terms.brief(row), box, palette.BLUE if is_filled else palette.INK)


def _draw_ruled_label(canvas: Canvas, view: PadView, cell: Cell, box: Rect) -> None:
    """A filled row fades to blue, and the lit one shows the dice that make it."""
    has_faded = cell in view.pad.written and cell != view.newest
    if face := view.pad.rules.box[cell.box].face:
        die = Sprite.SMALL_DIE if box.h >= TWO_LINES else Sprite.TINY_DIE
        picture, box = box.cut_x(die.w, gap=3)
        with canvas.recoloured({palette.INK: palette.BLUE} if has_faded else {}):
            canvas.icon(die, picture, face - 1)
        if box.w < SHORTEST_NAME:
            return
    name = view.terms.box(cell.box)
    font = Font.PLAIN
    if cell.id == view.lit:
        box = _draw_counting_dice(canvas, view, box, view.terms.brief(cell.box))
        font = Font.BOLD
    if canvas.lettering.width(name) > box.w:
        name = view.terms.brief(cell.box)
    ink = palette.BLUE if has_faded else palette.INK
    canvas.text(name, box, ink, canvas.largest(name, box.w, font), LEFT)


def _draw_counting_dice(canvas: Canvas, view: PadView, label: Rect, brief: str) -> Rect:
    """Draws them under the name or after it, if both fit, and returns the room for the name."""
    faces = tuple(sorted(view.dice[slot] for slot in view.counting))
    if not faces:
        return label
    width = len(faces) * (Sprite.TINY_DIE.w + 1)
    if label.h >= TWO_LINES:
        name, dice = label.centred(label.w, TWO_LINES).cut_y(-Sprite.TINY_DIE.h, gap=1)
    else:
        if view.advised == view.lit_cell:
            label = label.trimmed(right=HINT_MARK_WIDTH)
        name, dice = label.cut_x(-width, gap=1)
        if name.w < canvas.lettering.width(brief):
            return label
    draw_row(canvas, Sprite.TINY_DIE, dice.x, dice.centred(width, Sprite.TINY_DIE.h).y, faces)
    return name


def _draw_offer(canvas: Canvas, at: PadLayout, cell: Cell, offer: Offer, is_lit: bool) -> None:
    """An offer is upright and has a plus where there is room, as no written score has."""
    box = at.figure(cell)
    figure = str(offer.points)
    if offer.worth is Worth.ZERO:
        canvas.text(figure, box, palette.WOOD)
        return
    if offer.worth is Worth.VOID:
        has_room = canvas.lettering.width(f"{figure} !", Font.BOLD) <= box.w - 2
        canvas.text(f"{figure} !" if has_room else figure, box, palette.WINE, Font.BOLD)
        return
    is_good = offer.worth is Worth.GOOD
    font = Font.BOLD if is_good or at.style is Style.RULED else Font.PLAIN
    if at.style is not Style.SLIPS and canvas.lettering.width(f"+{figure}", font) < box.w:
        figure = f"+{figure}"
    ink = palette.FELT
    is_on_a_chip = at.style is Style.RULED and (is_good or is_lit)
    is_on_a_green_tile = at.style is Style.TILES and _is_green(offer, is_lit)
    if is_on_a_chip or is_on_a_green_tile:
        ink = ON_COLOUR
    elif is_good and at.style is not Style.GRID:
        chip_w = canvas.lettering.width(figure, font) + 4
        _draw_green_chip(canvas, box.centred(chip_w, min(box.h, TALLEST_CHIP)))
        ink = ON_COLOUR
    canvas.text(figure, box, ink, font)


def _draw_written(canvas: Canvas, at: PadLayout, view: PadView, cell: Cell) -> None:
    points = str(view.pad.written[cell])
    box = at.figure(cell)
    if cell == view.newest and not view.pencilled:
        return
    if cell == view.newest and view.pencilled < 1:
        w = canvas.lettering.width(points, Font.PENCIL)
        canvas.image.clip(0, 0, box.x + (box.w - w) // 2 + w * view.pencilled, box.bottom)
    if view.pad.is_void(cell):  # It is struck from behind, so that the digits stay whole.
        canvas.rect(box.centred(min(box.w, 25), 1), palette.RED)
    if view.pad.is_waiting(cell) and canvas.lettering.width(f"({points})") <= box.w:
        points = f"({points})"
    canvas.text(points, box.moved(-1), palette.NAVY, Font.PENCIL)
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


def _draw_sum(canvas: Canvas, at: PadLayout, view: PadView, cell: Cell) -> None:
    box = at.sums[cell]
    column, row = cell.column, cell.box
    if row == METER:
        _draw_meter(canvas, view, column, box)
    elif row == HEADING:
        tab = box.trimmed(right=-1)
        canvas.rect(tab.inset(1), HEADING_COLOURS[column])
        canvas.rect(tab.trimmed(top=1), HEADING_COLOURS[column])
        heading = _headings(canvas, view.pad.rules.columns, box.w)[column]
        canvas.text(heading, tab, ON_COLOUR)
    elif row == PACE:
        _draw_pace(canvas, view, column, box.trimmed(1, 1))
    elif row == COLUMN_TOTAL and view.pad.empty_cells(column):
        for x in range(box.x + 4, box.right - 3, 2):
            canvas.rect(Rect(x, box.bottom - 2, 1, 1), palette.SLATE)
    else:
        words, colour, font = _sum_in_words(view, column, row)
        font = canvas.largest(words, box.w, Font.LARGE if box.h > 14 and row == TOTAL else font)
        if row in (SUM, COLUMN_TOTAL):
            box = box.moved(y=1)
        ends_a_row = at.style is Style.RULED or (at.style is Style.SLIPS and row == EXTRA)
        canvas.text(words, box, colour, font, RIGHT if ends_a_row else CENTRE)


def _draw_pace(canvas: Canvas, view: PadView, column: Column, box: Rect) -> None:
    """The column that has the focus shows its sum in place of its pace."""
    figure, meter = box.cut_y(-5)
    lit = view.lit_cell
    is_lit = lit is not None and lit.column is column
    words, colour, font = _sum_in_words(view, column, PROGRESS if is_lit else PACE)
    if canvas.lettering.width(words, font) > figure.w:
        words, colour, font = _sum_in_words(view, column, SUM)
    canvas.text(words, figure, colour, font)
    _draw_meter(canvas, view, column, meter)


def _draw_meter(canvas: Canvas, view: PadView, column: Column, box: Rect) -> None:
    """What the lit box would add shows in green."""
    rules = view.pad.rules
    share = view.pad.upper_total(column) / rules.bonus_at
    furniture.meter(canvas, box, share)
    lit = view.lit_cell
    if lit is None or lit.column is not column or not rules.box[lit.box].face:
        return
    if offer := view.offer(lit):
        start = max(round(box.w * share), 1)
        end = min(round(box.w * (share + offer.points / rules.bonus_at)), box.w - 1)
        if end > start:
            canvas.rect(Rect(box.x + start, box.y + 1, end - start, box.h - 2), palette.LIGHT_FELT)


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
        return str(pad.column_total(column)), palette.RED, Font.BOLD
    if row == PROGRESS and bonus is None:
        return f"{pad.upper_total(column)}/{pad.rules.bonus_at}", palette.BLUE, Font.PLAIN
    if row in (PROGRESS, PACE) and bonus:
        return f"✓ {bonus}", palette.FELT, Font.BOLD
    if row == PROGRESS:
        return tr("missed"), palette.WOOD, Font.PLAIN
    if row == PACE and bonus is None:
        pace = pad.pace(column)
        return whole(pace, signed=True), palette.BLUE if pace < 0 else palette.FELT, Font.PLAIN
    return "·" if bonus is None else str(bonus), palette.NAVY, Font.BOLD
