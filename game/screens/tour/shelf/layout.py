from functools import cache
from typing import NamedTuple

from game.ui.drawing import Rect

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
    return _tall_layout() if screen.is_tall else _wide_layout()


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


def _tall_layout() -> Layout:
    return Layout(
        wall=Rect(0, 0, 200, 158),
        niches=[_broad_niche(box.trimmed(bottom=3)) for box in Rect(1, 0, 198, 150).grid(3, 3)],
        boards=[Rect(0, 47, 200, 3), Rect(0, 97, 200, 3), Rect(0, 147, 200, 12)],
        felt=Rect(0, 159, 200, 144),
        card=CardLayout(
            box=Rect(2, 161, 196, 90),
            name=Rect(6, 165, 188, 15),
            line=Rect(6, 180, 188, 19),
            dice=Rect(14, 199, 105, 22),
            purse=Rect(129, 204, 66, 11),
            pad=Rect(5, 221, 190, 28),
        ),
        stake_heading=Rect(2, 256, 66, 10),
        stakes=Rect(68, 253, 130, 29).grid(STAKES),
        stake_line=Rect(4, 282, 192, 19),
        best=Rect(2, 268, 66, 10),
        rail=Rect(0, 303, 200, 57),
        back=Rect(2, 305, 28, 24),
        small_buttons=Rect(32, 305, 166, 24),
        sail=Rect(2, 331, 196, 27),
    )


def _broad_niche(box: Rect) -> Niche:
    return Niche(
        box=box,
        host=Rect(box.x - 5, box.bottom - 48, 48, 48),
        cup=Rect(box.right - 39, box.bottom - 39, 40, 40),
        medal=Rect(box.x + 16, box.bottom - 19, 20, 24),
        tag=Rect(box.right - 37, box.y + 1, 36, 11),
    )
