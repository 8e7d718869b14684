"""Both games as plain values: no input, no output, no clock.

Public: `HI_ROLLER.points(box, dice)` and `YAMS.points(box, dice)`. Every other name is internal.
"""

from game.rules.hi_roller import HI_ROLLER
from game.rules.yams import YAMS

__all__ = ["HI_ROLLER", "YAMS"]
