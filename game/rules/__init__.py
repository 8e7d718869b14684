"""The games as plain values: no input, no output, no clock.

Public: `points(box, dice)` of `HI_ROLLER`, `YAMS`, `CLASSIC` and `YATZY`. Every other name is
internal.
"""

from game.rules.classic import CLASSIC
from game.rules.hi_roller import HI_ROLLER
from game.rules.yams import YAMS
from game.rules.yatzy import YATZY

__all__ = ["CLASSIC", "HI_ROLLER", "YAMS", "YATZY"]
