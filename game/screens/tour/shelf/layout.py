from functools import cache
from typing import NamedTuple

from game.ui.drawing import Rect
from game.ui.geometry import PORTRAIT

CUPS, STAKES = 9, 5


class Niche(NamedTuple):
    """The place of one cup."""

    box: Rect
    host: Rect
    cup: Rect
    medal: Rect
    tag: Rect


class CardLayout(NamedTuple):
    box: Rect
    name: Rect
    line: Rect
    dice: Rect
    purse: Rect
    pad: Rect


class Layout(NamedTuple):
    wall: Rect
    niches: list[Niche]
    boards: list[Rect]
    """The last is the thick one, which has room for a sign."""
    felt: Rect
    card: CardLayout
    stake_heading: Rect
    stakes: list[Rect]
    stake_line: Rect
    best: Rect
    rail: Rect
    back: Rect
    small_buttons: Rect
    sail: Rect


@cache
def lay_out(screen: Rect) -> Layout:
    return _tall_layout(screen) if screen.is_tall else _wide_layout()


def _wide_layout() -> Layout:
    return Layout(
        wall=Rect(0, 0, 320, 85),
        niches=[_narrow_niche(box) for box in Rect(2, 0, 315, 73).grid(CUPS)],
        boards=[Rect(0, 72, 320, 13)],
        felt=Rect(0, 85, 320, 87),
        card=CardLayout(
            box=Rect(2, 88, 211, 81),
            name=Rect(7, 93, 99, 9),
            line=Rect(7, 116, 202, 20),
            dice=Rect(109, 93, 100, 22),
            purse=Rect(7, 104, 99, 11),
            pad=Rect(6, 138, 203, 28),
        ),
        stake_heading=Rect(216, 87, 102, 9),
        stakes=Rect(216, 97, 100, 27).grid(STAKES),
        stake_line=Rect(215, 125, 104, 36),
        best=Rect(215, 161, 104, 9),
        rail=Rect(0, 172, 320, 28),
        back=Rect(2, 174, 23, 24),
        small_buttons=Rect(27, 174, 150, 24),
        sail=Rect(181, 173, 137, 26),
    )


def _narrow_niche(box: Rect) -> Niche:
    cup = box.cut_y(-40)[1].moved(y=2)
    return Niche(
        box=box,
        host=box.cut_y(35)[0],
        cup=cup,
        medal=Rect(box.right - 20, box.bottom - 12, 20, 24),
        tag=Rect(box.x, box.y + 29, box.w, 11),
    )


def _tall_layout(screen: Rect) -> Layout:
    spare = (screen.h - PORTRAIT.h) // 10
    wall, rest = screen.cut_y(159 + 3 * spare)
    felt, rail = rest.cut_y(-57 - 2 * spare)
    rows = wall.trimmed(bottom=9)
    boards = [row.cut_y(-3)[1] for row in rows.grid(1, 3)]
    boards[-1] = boards[-1]._replace(h=12)
    card, below = felt.trimmed(2, 2 + spare // 4, 2, 2).cut_y(90 + 3 * spare, gap=2)
    stakes, stake_line = below.centred(below.w, 48 + spare // 2).cut_y(29, gap=spare // 2)
    buttons, sail = rail.inset(2, 2).cut_y(24 + spare, gap=2)
    back, small_buttons = buttons.cut_x(28, gap=2)
    return Layout(
        wall=wall,
        niches=[_broad_niche(box.trimmed(bottom=3)) for box in rows.inset(1, 0).grid(3, 3)],
        boards=boards,
        felt=felt,
        card=_tall_card(card, air=spare // 2),
        stake_heading=Rect(stakes.x, stakes.y + 3, 66, 10),
        stakes=stakes.trimmed(left=66).grid(STAKES),
        stake_line=stake_line.inset(2, 0),
        best=Rect(stakes.x, stakes.y + 15, 66, 10),
        rail=rail,
        back=back,
        small_buttons=small_buttons,
        sail=sail,
    )


def _tall_card(box: Rect, air: int) -> CardLayout:
    name, rest = box.trimmed(4, 4 + air, 4, 2 + air).cut_y(15, gap=air // 2)
    line, rest = rest.cut_y(19, gap=air // 2)
    kit, pad = rest.cut_y(22, gap=air)
    dice, purse = kit.trimmed(left=8).cut_x(105, gap=10)
    return CardLayout(
        box=box,
        name=name,
        line=line,
        dice=dice,
        purse=purse.centred(purse.w, 11),
        pad=pad.inset(-1, 0),
    )


def _broad_niche(box: Rect) -> Niche:
    return Niche(
        box=box,
        host=Rect(box.x - 5, box.bottom - 48, 48, 48),
        cup=Rect(box.right - 39, box.bottom - 39, 40, 40),
        medal=Rect(box.x + 16, box.bottom - 19, 20, 24),
        tag=Rect(box.right - 37, box.y + 1, 36, 11),
    )
