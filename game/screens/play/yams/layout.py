"""This module says where everything lies on the Yam's screen."""

from collections.abc import Mapping
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from game.rules.ruleset import RuleSet
from game.screens.play.pad import layouts
from game.screens.play.pad.view import PadLayout
from game.text.language import tr
from game.ui.drawing import Canvas, Point, Rect, Sprite
from game.ui.felt.scatter import DiceLayout, slots_in

BUTTONS = "help", "restart", "scores", "undo", "hint", "options", "quit"


class YamsLayout(NamedTuple):
    felt: Rect
    paper: Rect
    pad: PadLayout
    turns: Rect
    throws: Rect
    seats: list[Rect]
    message: Rect
    ribbon: Point
    tray: Rect
    dice: DiceLayout
    roll: Rect
    buttons: Mapping[str, Rect]


@lru_cache(2)
def yams_layout(canvas: Canvas, rules: RuleSet, seats: int) -> YamsLayout:
    return (_upright if canvas.box.is_tall else _wide)(canvas, rules, seats)


def _wide(canvas: Canvas, rules: RuleSet, seats: int) -> YamsLayout:
    felt, rail = canvas.box.cut_y(-37)
    wide = max(canvas.lettering.width(tr("RESTART")) + 6, 58)
    left, rest = felt.trimmed(2, 1, 2, 1).cut_x(min(86, 146 - wide), gap=2)
    paper, right = rest.cut_x(-wide, gap=4)
    progress, rest = left.trimmed(top=1).cut_y(31, gap=2)
    turns, throws = progress.grid(1, 2, gap=1)
    names, message = rest.cut_y(35 if seats == 1 else 26 * min(seats, 2), gap=2)
    cup, rest = rail.trimmed(right=3).cut_x(Sprite.CUP.w)
    tray, roll = rest.cut_x(-94, gap=3)
    *column, last = right.trimmed(top=1, bottom=1).grid(1, 6, gap=5)
    buttons = zip(BUTTONS, (*column, *last.grid(2, gap=2)), strict=True)
    dice = DiceLayout(slots_in(tray.trimmed(3, 4, 3, 1)), cup=cup.moved(y=-1))
    return YamsLayout(
        felt,
        paper := paper.trimmed(top=-1, bottom=-2),
        layouts.grid(rules, paper),
        turns,
        throws,
        names.grid(ceil(seats / 2), min(seats, 2), gap=1)[:seats],
        message,
        (paper.centre[0], 14),
        tray.trimmed(bottom=-5),
        dice,
        roll.trimmed(top=4, bottom=2),
        dict(buttons),
    )


def _upright(canvas: Canvas, rules: RuleSet, seats: int) -> YamsLayout:
    top, rest = canvas.box.cut_y(22)
    felt, rail = rest.cut_y(-73)
    rest, news = felt.trimmed(2, 0, 2, 2).cut_y(-31, gap=1)
    paper, names = rest.cut_y(-14 if seats == 1 else -20, gap=1)
    message, hint = news.cut_x(-max(canvas.lettering.width(tr("HINT")) + 6, 36), gap=1)
    tray, bottom = rail.cut_y(40, gap=2)
    progress, roll = bottom.trimmed(2, 0, 2, 2).cut_x(88, gap=4)
    turns, throws = progress.grid(1, 2, gap=1)
    how_to, rest = top.trimmed(1, 2, 0, 1).cut_x(14, gap=1)
    words, icons = rest.cut_x(-29, gap=1)
    row = (
        how_to,
        *canvas.row(words, [tr("RESTART"), tr("SCORES"), tr("UNDO")], gap=1),
        hint,
        *icons.grid(2, gap=1),
    )
    buttons = zip(BUTTONS, row, strict=True)
    dice = DiceLayout(slots_in(tray.inset(3)))
    return YamsLayout(
        felt,
        paper := paper.trimmed(right=1, bottom=-1),
        layouts.grid(rules, paper),
        turns,
        throws,
        names.grid(seats, gap=1),
        message,
        (felt.centre[0], message.centre[1]),
        tray.inset(-2),
        dice,
        roll,
        dict(buttons),
    )
