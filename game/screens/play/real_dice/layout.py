"""Where everything lies on the table for real dice, during a turn and during a correction."""

from functools import lru_cache
from typing import NamedTuple

from game.rules.dice import FACES, SLOTS
from game.rules.ruleset import RuleSet
from game.screens.play.pad import layouts
from game.screens.play.pad.view import PadLayout
from game.ui.drawing import Rect

ICON_PITCH = 17


class Layout(NamedTuple):
    felt: Rect
    turn: Rect
    icons: list[Rect]
    """Help, options and quit, and before them the score sheets of a company."""
    seats: Rect
    paper: Rect
    pad: PadLayout
    message: Rect
    advice: Rect
    """The place of a message that is too long for `message`."""
    tray: Rect
    dice: list[Rect]
    faces: list[Rect]
    buttons: list[Rect]
    """UNDO and HINT, or CANCEL and SAVE."""


@lru_cache(4)
def lay_out(
    screen: Rect, rules: RuleSet, is_correcting: bool = False, has_company: bool = False
) -> Layout:
    """The columns of Yam's need the height, so on a phone its six faces stand in one row."""
    is_grid = rules.may_choose_columns
    top, felt = screen.cut_y(22)
    icon_count = 4 if has_company else 3
    turn, icons = top.inset(2, 1).cut_x(1 - ICON_PITCH * icon_count, gap=2)
    if is_correcting:
        turn = top.inset(2, 1)
    if screen.is_tall:
        felt, rail = felt.cut_y(-66 if is_grid else -128)
        seats, rest = felt.inset(2, 1).cut_y(20, gap=1)
        paper, message = rest.cut_y(-24, gap=2)
        advice = message
        tray, keys = rail.trimmed(2, 2, 2, 1).cut_y(26 if is_grid else 38, gap=1)
        if is_grid and is_correcting:
            tray, cancel = tray.cut_x(124, gap=1)
            keys, save = keys.cut_x(138, gap=1)
            faces = keys.grid(len(FACES), gap=1)
            buttons = [cancel, save]
        elif is_grid:
            tray, side = tray.cut_x(124, gap=1)
            faces = keys.grid(len(FACES), gap=1)
            buttons = side.grid(2, gap=1)
        else:
            keys, side = keys.cut_x(-68 if is_correcting else -50, gap=3)
            faces = keys.grid(3, 2, gap=2)
            buttons = side.grid(1, 2, gap=2)
    else:
        paper, side = felt.inset(2, 1).cut_x(174, gap=3)
        seats = turn  # In landscape the seats have the top rail.
        turn, rest = side.cut_y(14, gap=1)
        if is_correcting:  # Its heading has to stay in view, so the message takes from the keys.
            message, rest = rest.cut_y(49, gap=1)
            advice = message
        else:
            message, rest = rest.cut_y(33, gap=1)
            advice = message.trimmed(top=turn.y - message.y)
        tray, rest = rest.cut_y(26, gap=2)
        keys, foot = rest.cut_y(-21, gap=2)
        faces = keys.grid(3, 2, gap=2)
        buttons = foot.grid(2, gap=2)
    return Layout(
        felt=felt,
        turn=turn,
        icons=icons.grid(icon_count, gap=1),
        seats=seats,
        paper=paper,
        pad=layouts.grid(rules, paper) if is_grid else layouts.tiles(rules, paper),
        message=message,
        advice=advice,
        tray=tray,
        dice=tray.inset(1, 1).grid(len(SLOTS)),
        faces=faces,
        buttons=buttons,
    )
