"""The sixteen colours of resources.pyxpal, by name."""

INK = 0
NAVY = 1
DEEP_FELT = 2
FELT = 3
LIGHT_FELT = 4
DARK_WOOD = 5
WOOD = 6
WHITE = 7
RED = 8
AMBER = 9
GOLD = 10
WINE = 11
BLUE = 12
SLATE = 13
SILVER = 14
PAPER = 15

COLOURS = range(16)

CLEAR = FELT
"""The transparent colour of sprites, which therefore lie on felt in the editor too."""

DIMMED = {
    NAVY: INK,
    DEEP_FELT: INK,
    FELT: DEEP_FELT,
    LIGHT_FELT: FELT,
    DARK_WOOD: INK,
    WOOD: DARK_WOOD,
    WHITE: SLATE,
    RED: WINE,
    AMBER: WOOD,
    GOLD: AMBER,
    WINE: DARK_WOOD,
    BLUE: NAVY,
    SLATE: NAVY,
    SILVER: SLATE,
    PAPER: SLATE,
}
"""Each colour as it looks behind a dialog."""

SHADE = {WHITE: SILVER, GOLD: AMBER, RED: WINE, BLUE: NAVY}
"""The darker foot of large letters."""
