"""The pad as the table for real dice shows it."""

from functools import cache

from game.rules.boxes import Box
from game.rules.dice import Dice
from game.rules.ruleset import Cell
from game.screens.play.pad.offers import BLANKS
from game.screens.play.pad.view import EXTRA, PadLayout, PadView, Style, draw_pad
from game.ui.drawing import Canvas, Sprite, palette
from game.ui.felt.dice_view import draw_row

PATTERNS = (
    (5, 5),
    (4, 4, 4),
    (2, 2, 6, 6),
    (3, 3, 3, 3),
    (2, 3, 4, 5),
    (5, 5, 5, 2, 2),
    (2, 3, 4, 5, 6),
    (1, 2, 3, 4, 5),
    (6, 6, 6, 6, 6),
)
"""The easiest come first, so the first that scores in a box is its picture."""
ANY_DICE = (3, 6, 2, 6, 5)


def draw_sheet(canvas: Canvas, at: PadLayout, view: PadView) -> None:
    if at.style is not Style.TILES:
        draw_pad(canvas, at, view)
        return
    if not view.pad.extra:
        at = at._replace(labels={row: box for row, box in at.labels.items() if row != EXTRA})
    draw_pad(canvas, at, view)
    for cell in view.open_cells:
        if view.offer(cell) is None:
            _draw_what_it_takes(canvas, at, view, cell)


def _draw_what_it_takes(canvas: Canvas, at: PadLayout, view: PadView, cell: Cell) -> None:
    box = view.pad.rules.box[cell.box]
    place = at.figure(cell)
    if box.face:
        with canvas.spoken_as():
            canvas.text(
                f"×{box.face}", place, palette.NAVY if cell.id == view.lit else palette.BLUE
            )
        return
    dice = _dice_that_score_in(box)
    row = place.centred(len(dice) * (Sprite.TINY_DIE.w + 1) - 2, Sprite.TINY_DIE.h)
    with canvas.recoloured({palette.NAVY: palette.BLUE}):
        draw_row(canvas, Sprite.TINY_DIE, row.x, row.y, dice)


@cache
def _dice_that_score_in(box: Box) -> Dice:
    if box.points(BLANKS):
        return ANY_DICE
    return next((dice for dice in PATTERNS if box.points(dice + BLANKS[len(dice) :])), ())
