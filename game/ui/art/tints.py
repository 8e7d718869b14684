"""Felts and dice that trophies unlock. They swap colours, and so take no room in the banks."""

from collections.abc import Mapping
from typing import NamedTuple

from game.ui.art.palette import (
    AMBER,
    BLUE,
    DARK_WOOD,
    GOLD,
    INK,
    NAVY,
    RED,
    SILVER,
    SLATE,
    WHITE,
    WINE,
    WOOD,
)


class Felt(NamedTuple):
    id: str
    trophy: str
    colours: tuple[int, int, int]
    """What takes the place of the palette's three greens."""


class DiceTint(NamedTuple):
    id: str
    trophy: str
    swaps: Mapping[int, int]


FELTS = {
    felt.id: felt
    for felt in (
        Felt("blue", "whisker", (0x0F3560, 0x1B5287, 0x3577B0)),
        Felt("plum", "no-zero", (0x45204F, 0x67357A, 0x8C55A0)),
        Felt("slate", "week", (0x2B3138, 0x454F59, 0x67737F)),
    )
}
DICE_TINTS = {
    tint.id: tint
    for tint in (
        DiceTint(
            "ruby",
            "twice",
            {
                WHITE: RED,
                SILVER: WINE,
                SLATE: WINE,
                BLUE: DARK_WOOD,
                INK: WHITE,
                NAVY: WHITE,
                RED: WHITE,
                WINE: SILVER,
            },
        ),
        DiceTint(
            "sapphire",
            "sharp",
            {
                WHITE: BLUE,
                SILVER: SLATE,
                SLATE: NAVY,
                BLUE: NAVY,
                INK: WHITE,
                NAVY: WHITE,
                RED: WHITE,
                WINE: SILVER,
            },
        ),
        DiceTint("gold", "duke", {WHITE: GOLD, SILVER: AMBER, SLATE: AMBER, BLUE: WOOD, RED: WINE}),
    )
}
