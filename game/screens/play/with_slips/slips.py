"""The pad as slips of paper, so that nobody locks a die blind."""

from collections.abc import Mapping
from math import ceil
from typing import NamedTuple

from game.rules.pad import Pad
from game.rules.ruleset import Cell, RuleSet
from game.screens.play.entries import (
    PadView,
    draw_bonus,
    draw_bonus_meter,
    draw_pencil,
    draw_preview,
    draw_written,
)
from game.text.language import tr
from game.ui.art import palette
from game.ui.art.atlas import Sprite
from game.ui.canvas import CENTRE, LEFT, RIGHT, Canvas
from game.ui.felt import furniture
from game.ui.font import Font
from game.ui.geometry import Rect

FIGURE = 15


class Slips(NamedTuple):
    papers: tuple[Rect, ...]
    boxes: Mapping[Cell, Rect]
    meter: Rect
    bonus: Rect
    extra: Rect
    """Unused without a joker."""

    @property
    def targets(self) -> dict[Cell, Rect]:
        """Neighbours share a border, which belongs to the first of them."""
        return {cell: box.trimmed(right=1, bottom=1) for cell, box in self.boxes.items()}


def beside_the_dice(rules: RuleSet, left: Rect, right: Rect) -> Slips:
    upper, foot = left.trimmed(3, 3, 3, 6).cut_y(-16)
    bonus, meter = foot.cut_y(-5)
    boxes = [
        *upper.grid(1, len(rules.upper), gap=-1),
        *right.trimmed(3, 3, 3, 5).grid(1, _lower_rows(rules), gap=-1),
    ]
    return Slips((left, right), _by_cell(rules, boxes), meter, bonus.moved(y=1), boxes[-1])


def above_the_dice(rules: RuleSet, paper: Rect) -> Slips:
    sheet, down = paper.trimmed(3, 3, 3, 5), ceil(_lower_rows(rules) / 3)
    upper, rest = sheet.cut_y((sheet.h - 11) // (down + 1))
    foot, lower = rest.cut_y(11)
    meter, bonus = foot.inset(2).cut_x(-38, gap=2)
    boxes = [*upper.grid(len(rules.upper), gap=-1), *lower.grid(3, down, gap=-1)]
    return Slips((paper,), _by_cell(rules, boxes), meter.centred(meter.w, 5), bonus, boxes[-1])


def _lower_rows(rules: RuleSet) -> int:
    return len(rules.lower) + bool(rules.joker)


def _by_cell(rules: RuleSet, boxes: list[Rect]) -> dict[Cell, Rect]:
    return dict(zip(rules.cells, boxes, strict=False))


def figure_of(box: Rect) -> Rect:
    return box.inset(2, 1).cut_x(-FIGURE)[1]


def draw_slips(canvas: Canvas, view: PadView, at: Slips) -> None:
    for paper in at.papers:
        furniture.paper(canvas, paper)
    # An open box has a border, which it shares with its neighbours, and the lit one lies on top.
    for cell in sorted(
        at.boxes, key=lambda cell: (cell in view.pad.cells_for(view.dice), cell.id == view.lit)
    ):
        _draw_box(canvas, view, cell, at.boxes[cell])
    draw_bonus(canvas, view.pad, at.bonus, CENTRE)
    draw_bonus_meter(canvas, view.pad, at.meter)
    if view.pad.rules.joker:
        _draw_extra(canvas, view.pad, at.extra.inset(3))
    if view.advised:
        canvas.icon(Sprite.HINT_MARK, at.boxes[view.advised].cut_x(0)[0].moved(-2))
    if view.newest:
        draw_pencil(canvas, view, figure_of(at.boxes[view.newest]))


def _draw_extra(canvas: Canvas, pad: Pad, box: Rect) -> None:
    canvas.text(tr("EXTRA"), box, palette.BLUE, align=LEFT)
    if pad.extra:
        figure = str(pad.extra)
        font = canvas.largest(figure, box.w - canvas.lettering.width(tr("EXTRA")) - 2, Font.BOLD)
        canvas.text(figure, box, palette.FELT, font, RIGHT)


def _draw_box(canvas: Canvas, view: PadView, cell: Cell, box: Rect) -> None:
    is_open, face = cell not in view.pad.written, view.pad.rules.box[cell.box].face
    label = box.trimmed(left=3, right=FIGURE)
    is_barred = is_open and cell not in view.pad.cells_for(view.dice)
    if is_barred:
        canvas.panel(Sprite.BARRED_CELL, box.trimmed(top=1))
    elif is_open:
        canvas.panel(Sprite.GOLD_CELL if cell.id == view.lit else Sprite.WHITE_CELL, box)
    else:  # As dark as a locked die.
        canvas.image.pal(palette.SILVER, palette.SLATE)
        canvas.image.pal(palette.WHITE, palette.SLATE)
        canvas.panel(Sprite.GREY_CELL, box.trimmed(top=1))
    if face:
        canvas.icon(Sprite.TINY_DIE, label.cut_x(Sprite.TINY_DIE.w)[0], face - 1)
    canvas.image.pal()
    if not face:
        canvas.text(
            view.terms.brief(cell.box), label, palette.INK if is_open else palette.NAVY, align=LEFT
        )
    if not is_open:
        draw_written(canvas, view, cell, figure_of(box), RIGHT)
    elif view.dice and not is_barred:
        draw_preview(canvas, view, cell, figure_of(box).moved(-1), RIGHT)
