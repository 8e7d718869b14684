"""Where things stand in the cabin. The cabinet and the stubs give way if the room is lower."""

from functools import cache
from typing import NamedTuple

from game.rules.tour.editions import NEWEST
from game.ui.drawing import Rect

SHELF, BOARD = 53, 11
"""The height of a shelf of cups, and of the board that they stand on."""
TRAY, PLATES, STUB = 24, 14, 25


class Layout(NamedTuple):
    shelves: list[Rect]
    cups: list[Rect]
    cabinet: Rect
    charms: list[Rect]
    tray: Rect
    dice: list[Rect]
    plates: Rect
    """The best score and the farthest table."""
    porthole: Rect
    lamp: Rect | None
    stubs: list[Rect]
    all_runs: Rect
    rail: Rect
    back: Rect
    caption: Rect


class BoardLayout(NamedTuple):
    """The board on which all of the runs are pinned."""

    heading: Rect
    board: Rect
    stubs: list[Rect]
    rail: Rect
    back: Rect
    page: Rect
    arrows: Rect


@cache
def lay_out(room: Rect) -> Layout:
    return _portrait(room) if room.is_tall else _landscape(room)


def _landscape(room: Rect) -> Layout:
    wall, rail = room.cut_y(-35)
    shelf, below = wall.cut_y(SHELF, gap=1)
    left, right = below.trimmed(1, 0, 2, 2).cut_x(-92, gap=2)
    squeeze = 2 if room.y else 0  # Tabs above the room take some of its height.
    cabinet, plates = left.cut_y(-PLATES + squeeze, gap=1)
    charms, tray = cabinet.inset(2, 2).cut_y(-TRAY + squeeze)
    window, stubs = right.cut_y(-STUB * ((right.h - 30) // STUB), gap=1)
    porthole, lamp = window.cut_x(38)
    back, caption = rail.trimmed(2, 2, 2, 1).cut_x(24, gap=2)
    return Layout(
        shelves=[shelf],
        cups=shelf.inset(2).grid(len(NEWEST.cups)),
        cabinet=cabinet,
        charms=charms.centred(12 * 18, charms.h).grid(12, 3),
        tray=tray,
        dice=tray.centred(10 * 21, tray.h).grid(len(NEWEST.dice)),
        plates=plates,
        porthole=porthole.centred(32, 32),
        lamp=lamp,
        stubs=stubs.trimmed(top=1).grid(1, stubs.h // STUB, gap=1),
        all_runs=lamp.centred(52, 28).moved(1),
        rail=rail,
        back=back,
        caption=caption,
    )


def _portrait(room: Rect) -> Layout:
    wall, rail = room.cut_y(-28)
    shelves, below = wall.cut_y(2 * SHELF, gap=2)
    upper, lower = shelves.grid(1, 2)
    *cups, porthole = shelves.grid(5, 2)
    cabinet, below = below.cut_y(4 * 20 + TRAY + 4, gap=1)
    charms, tray = cabinet.inset(0, 2).cut_y(-TRAY)
    caption, below = below.inset(1).cut_y(44, gap=1)
    plates, stubs = below.trimmed(bottom=2).cut_y(PLATES, gap=2)
    back, all_runs = rail.trimmed(3, 3, 3, 2).cut_x(60, gap=3)
    return Layout(
        shelves=[upper, lower],
        cups=cups,
        cabinet=cabinet,
        charms=charms.centred(9 * 21, charms.h).grid(9, 4),
        tray=tray,
        dice=tray.grid(len(NEWEST.dice)),
        plates=plates,
        porthole=porthole.trimmed(bottom=BOARD).centred(32, 32),
        lamp=None,
        stubs=stubs.grid(2, (stubs.h + 1) // STUB, gap=1),
        all_runs=all_runs,
        rail=rail,
        back=back,
        caption=caption,
    )


@cache
def lay_out_board(room: Rect) -> BoardLayout:
    wall, rail = room.cut_y(-28)
    heading, board = wall.trimmed(1, 1, 1, 3).cut_y(20)
    inside = board.inset(4, 4)
    across, down = inside.w // 94, (inside.h + 3) // (STUB + 2)
    back, rest = rail.trimmed(3, 3, 3, 2).cut_x(60, gap=3)
    page, arrows = rest.cut_x(-70, gap=3)
    return BoardLayout(
        heading=heading,
        board=board,
        stubs=inside.grid(across, down, gap=3),
        rail=rail,
        back=back,
        page=page,
        arrows=arrows,
    )
