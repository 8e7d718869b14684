from dataclasses import dataclass

from game.rules.dice import FACES, SLOTS
from game.rules.tour.gift import NOTHING, Gift

STAR = 0
"""The side that stands for whatever face scores most."""


@dataclass(frozen=True, eq=False)
class Die:
    id: str
    price: int = 0
    sides: tuple[int, ...] = tuple(FACES)
    gift: Gift = NOTHING
    """What it gives when it counts."""
    always_counts: bool = False
    breaks_at: int | None = None
    """A fragile die cracks whenever it does not count, and breaks at this many cracks."""


PLAIN = Die("plain")
PLAIN_DICE = (PLAIN,) * len(SLOTS)
