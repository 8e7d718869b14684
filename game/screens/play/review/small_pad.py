"""A pad as it stood, small enough to leave room for the dice and the coach's words."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.rules.ruleset import Cell, Column, RuleSet
from game.screens.play.entries import PadView, worth
from game.screens.play.pads import ARROWS
from game.ui.art import palette
from game.ui.art.atlas import Sprite
from game.ui.canvas import LEFT, RIGHT, Canvas
from game.ui.font import Font
from game.ui.geometry import Rect

ROW, LABEL, ICON, WIDE = 9, 50, 11, 150


class SmallPad(NamedTuple):
    labels: Mapping[str, Rect]
    """By box id."""
    cells: Mapping[Cell, Rect]
    foot: Rect
    heads: Sequence[tuple[Column, Rect]]


@lru_cache(4)
def small_pad_in(box: Rect, rules: RuleSet) -> SmallPad:
    """One list if the box is narrow and high enough, or else upper boxes beside lower ones."""
    across, (rest, foot) = len(rules.columns), box.cut_y(-ROW - 1)
    head = ROW * (across > 1)
    if rest.h - head >= ROW * len(rules.boxes) and box.w < WIDE:
        lists = [(rules.boxes, rest, LABEL)]
    else:
        left, right = rest.share([ICON + 18 * across, LABEL + 18 * across], gap=2)
        lists = [(rules.upper, left, ICON), (rules.lower, right, LABEL)]
    heads: list[tuple[Column, Rect]] = []
    labels, cells = {}, {}
    for kinds, room, label in lists:
        top, room = room.cut_y(head)
        heads += zip(rules.columns, top.cut_x(label)[1].grid(across), strict=True) if head else []
        for kind, row in zip(kinds, room.grid(1, len(kinds)), strict=True):
            labels[kind.id], figures = row.cut_x(label)
            for column, cell in zip(rules.columns, figures.grid(across), strict=True):
                cells[Cell(column, kind.id)] = cell
    return SmallPad(labels, cells, foot.moved(y=1), heads)


def draw_small_pad(canvas: Canvas, at: SmallPad, view: PadView) -> None:
    """The lit cell is gold, and the advised one has a bulb."""
    pad, allowed = view.pad, view.pad.cells_for(view.dice)
    for column, head in at.heads:
        canvas.text(ARROWS[column], head, palette.BLUE)
    for kind in pad.rules.boxes:
        label = at.labels[kind.id].moved(y=1)
        if kind.face:
            canvas.icon(Sprite.TINY_DIE, label.cut_x(Sprite.TINY_DIE.w)[0], kind.face - 1)
        else:
            canvas.text(view.terms.brief(kind.id), label, palette.INK, align=LEFT)
    for cell, box in at.cells.items():
        if cell in pad.written:
            canvas.panel(Sprite.GREY_CELL, box.trimmed(1, 1))
            figure = "0" if pad.is_void(cell) else str(pad.written[cell])
            canvas.text(figure, box.moved(1, 1), palette.NAVY)
        elif cell not in allowed:
            canvas.panel(Sprite.BARRED_CELL, box.trimmed(1, 1))
    for cell in sorted(allowed, key=lambda cell: cell.id == view.lit):
        box = at.cells[cell].trimmed(right=-1, bottom=-1)
        canvas.panel(Sprite.GOLD_CELL if cell.id == view.lit else Sprite.WHITE_CELL, box)
        colour = palette.FELT if worth(pad, cell, view.dice) > 0 else palette.WOOD
        canvas.text(str(pad.points(cell, view.dice)), box.moved(y=1), colour)
    if view.advised:
        canvas.icon(Sprite.HINT_MARK, at.cells[view.advised].cut_x(0)[0].moved(-1))
    upper = " ".join(str(pad.upper_total(column)) for column in pad.rules.columns)
    canvas.text(f"{upper} /{pad.rules.bonus_at}", at.foot, palette.BLUE, align=LEFT)
    canvas.text(str(pad.total), at.foot, palette.RED, Font.BOLD, RIGHT)
