"""What every pad puts in a cell: a preview, or a score in pencil."""

from typing import NamedTuple

from game.rules.dice import Dice
from game.rules.pad import Pad
from game.rules.ruleset import Cell
from game.text.language import tr
from game.text.terms import Terms
from game.ui.art import palette
from game.ui.art.atlas import Sprite
from game.ui.canvas import Canvas
from game.ui.felt import furniture
from game.ui.font import Font
from game.ui.geometry import Rect


class PadView(NamedTuple):
    pad: Pad
    terms: Terms
    total: int
    dice: Dice = ()
    """The dice to preview in the open cells."""
    lit: str | None = None
    advised: Cell | None = None
    newest: Cell | None = None
    pencilled: float = 1
    """How much of the newest score has been written."""


def worth(pad: Pad, cell: Cell, dice: Dice) -> int:
    return -1 if pad.would_void(cell, dice) else pad.points(cell, dice)


def draw_preview(canvas: Canvas, view: PadView, cell: Cell, box: Rect, align: int) -> None:
    points = view.pad.points(cell, view.dice)
    is_void = view.pad.would_void(cell, view.dice)
    colour = palette.WINE if is_void else palette.FELT if points else palette.WOOD
    canvas.text(str(points), box, colour, Font.BOLD if is_void else Font.PLAIN, align)
    if is_void:
        canvas.text("!", box.cut_x(-7)[1], colour, Font.BOLD)


def draw_written(canvas: Canvas, view: PadView, cell: Cell, box: Rect, align: int) -> None:
    points = str(view.pad.written[cell])
    is_void, is_waiting = view.pad.is_void(cell), view.pad.is_waiting(cell)
    if cell == view.newest and not view.pencilled:
        return
    if cell == view.newest and view.pencilled < 1:
        w = canvas.lettering.width(points, Font.BOLD)
        canvas.image.clip(0, 0, box.x + (box.w - w) * align // 2 + w * view.pencilled, box.bottom)
    if is_void:  # Struck from behind, so that the digits stay whole.
        canvas.image.rect(*box.centred(min(box.w, 25), 1), palette.RED)
    figure = f"({points})" if is_waiting else points
    canvas.text(figure, box, palette.NAVY, canvas.largest(figure, box.w, Font.BOLD), align)
    canvas.image.clip()


def draw_pencil(canvas: Canvas, view: PadView, figure: Rect) -> None:
    if 0 < view.pencilled < 1:
        scribble = int(view.pencilled * 12) % 3 * 2
        x, y = figure.x + round(figure.w * view.pencilled), figure.centre[1] + scribble
        canvas.sprite(Sprite.PENCIL, x - 2, y - Sprite.PENCIL.h)


def draw_bonus(canvas: Canvas, pad: Pad, box: Rect, align: int) -> None:
    """For a pad of one column: the way to the bonus, or how that has ended."""
    [column] = pad.rules.columns
    bonus = pad.bonus(column)
    if bonus is None:
        canvas.text(
            f"{pad.upper_total(column)}/{pad.rules.bonus_at}", box, palette.BLUE, align=align
        )
    elif bonus:
        canvas.text(f"✓ {bonus}", box, palette.FELT, Font.BOLD, align)
    else:
        canvas.text(tr("missed"), box, palette.WOOD, align=align)


def draw_bonus_meter(canvas: Canvas, pad: Pad, box: Rect) -> None:
    furniture.meter(canvas, box, pad.upper_total(pad.rules.columns[0]) / pad.rules.bonus_at)
