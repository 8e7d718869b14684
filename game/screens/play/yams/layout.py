"""Where everything lies on the Yam's screen."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from game.rules.ruleset import RuleSet
from game.screens.play.pad import layouts
from game.screens.play.pad.view import PadLayout
from game.text.language import tr
from game.ui.drawing import Canvas, Point, Rect, Sprite
from game.ui.felt.scatter import DiceLayout, slots_in

ROOM_FOR_WIDE_ICONS = 66


class YamsLayout(NamedTuple):
    wood: Rect
    awning: Rect
    breakfast: Rect | None
    """A long message covers it."""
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
    help: Rect
    restart: Rect
    scores: Rect
    undo: Rect
    hint: Rect
    options: Rect
    quit: Rect


@lru_cache(2)
def yams_layout(canvas: Canvas, rules: RuleSet, seats: int) -> YamsLayout:
    return _tall(canvas, rules, seats) if canvas.box.is_tall else _wide(canvas, rules, seats)


def _wide(canvas: Canvas, rules: RuleSet, seats: int) -> YamsLayout:
    wood, rail = canvas.box.cut_y(-37)
    button_w = max(canvas.lettering.width(tr("RESTART")) + 6, 58)
    left, rest = wood.trimmed(2, 1, 2, 1).cut_x(min(86, 146 - button_w), gap=2)
    paper, right = rest.cut_x(-button_w, gap=4)
    progress, rest = left.trimmed(top=9).cut_y(23, gap=2)
    turns, throws = progress.grid(1, 2, gap=-1)
    names, message = rest.cut_y(35 if seats == 1 else 26 * min(seats, 2), gap=2)
    cup, rest = rail.trimmed(right=3).cut_x(Sprite.CUP.w)
    tray, roll = rest.cut_x(-94, gap=3)
    how_to, restart, scores, undo, hint, icons = right.trimmed(top=1, bottom=1).grid(1, 6, gap=5)
    options, leave = icons.grid(2, gap=2)
    paper = paper.trimmed(top=-1, bottom=-2)
    return YamsLayout(
        wood=wood,
        awning=Rect(0, 0, paper.x, 10),
        breakfast=Rect(0, 0, paper.x, wood.bottom).cut_y(-52)[1],
        paper=paper,
        pad=layouts.grid(rules, paper),
        turns=turns,
        throws=throws,
        seats=names.grid(ceil(seats / 2), min(seats, 2), gap=1)[:seats],
        message=message,
        ribbon=(paper.x // 2, message.centre[1]),
        tray=tray.trimmed(bottom=-5),
        dice=DiceLayout(slots_in(tray.trimmed(3, 4, 3, 1)), cup=cup.moved(y=-1)),
        roll=roll.trimmed(top=4, bottom=2),
        help=how_to,
        restart=restart,
        scores=scores,
        undo=undo,
        hint=hint,
        options=options,
        quit=leave,
    )


def _top_bar(canvas: Canvas, bar: Rect) -> list[Rect]:
    """Help, three words, options and exit. Long words leave room only for narrow icons."""
    labels = [tr("RESTART"), tr("SCORES"), tr("UNDO")]
    spare = bar.w - sum(canvas.lettering.width(label) + 5 for label in labels)
    if spare >= ROOM_FOR_WIDE_ICONS:
        bar, icon_w, gap = bar.inset(2), 19, 2
    else:
        bar, icon_w, gap = bar.trimmed(left=1), 14, 1
    how_to, rest = bar.cut_x(icon_w, gap)
    words, icons = rest.cut_x(-2 * icon_w - gap, gap)
    return [how_to, *canvas.row(words, labels, gap=1), *icons.grid(2, gap=gap)]


def _tall(canvas: Canvas, rules: RuleSet, seats: int) -> YamsLayout:
    top, rest = canvas.box.cut_y(22)
    wood, rail = rest.cut_y(-73)
    rest, news = wood.trimmed(2, 4, 2, 2).cut_y(-31, gap=1)
    paper, names = rest.cut_y(-14 if seats == 1 else -20, gap=1)
    message, hint = news.cut_x(-max(canvas.lettering.width(tr("HINT")) + 6, 36), gap=1)
    tray, bottom = rail.cut_y(40, gap=2)
    progress, roll = bottom.trimmed(2, 0, 2, 2).cut_x(88, gap=4)
    turns, throws = progress.grid(1, 2, gap=1)
    how_to, restart, scores, undo, options, leave = _top_bar(canvas, top.trimmed(top=2, bottom=1))
    paper = paper.trimmed(right=1, bottom=-1)
    return YamsLayout(
        wood=wood,
        awning=top.trimmed(bottom=-5),
        breakfast=None,
        paper=paper,
        pad=layouts.grid(rules, paper),
        turns=turns,
        throws=throws,
        seats=names.grid(seats, gap=1),
        message=message,
        ribbon=(wood.centre[0], message.centre[1]),
        tray=tray.inset(-2),
        dice=DiceLayout(slots_in(tray.inset(3))),
        roll=roll,
        help=how_to,
        restart=restart,
        scores=scores,
        undo=undo,
        hint=hint,
        options=options,
        quit=leave,
    )
