"""This module says where dice lie: in their slots, or scattered on the felt, differently at each
throw."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from game.rules.dice import SLOTS
from game.ui.art.atlas import Sprite
from game.ui.geometry import Rect

SIZE = Sprite.DIE.w


class DiceLayout(NamedTuple):
    slots: tuple[Rect, ...]
    """This says where kept dice go, from left to right."""
    field: Rect | None = None
    """This says where thrown dice come to rest, if not in their slots."""
    cup: Rect | None = None
    """This says where the cup stands. Without a place, it comes in from beyond the left edge."""


def slots_in(row: Rect) -> tuple[Rect, ...]:
    return tuple(part.centred(SIZE, SIZE) for part in row.share([SIZE] * len(SLOTS)))


@lru_cache(8)
def spots(layout: DiceLayout, thrown: tuple[int, ...], seed: str) -> dict[int, Rect]:
    """Returns each die's spot. They keep their order and never touch, so keys 1 to 5 stay true."""
    random, field, lying = Random(seed), layout.field, dict(enumerate(layout.slots))
    if field is None:
        return lying | {
            at: lying[at].moved(random.randint(-1, 1), random.randint(-2, 0)) for at in thrown
        }
    pitch, leftmost = SIZE + 2, field.x
    heights = random.sample(range(len(SLOTS)), len(SLOTS))
    for number, at in enumerate(thrown):
        rightmost = field.right - SIZE - pitch * (len(thrown) - 1 - number)
        x = min(max(lying[at].x + random.randint(-16, 16), leftmost), rightmost)
        y = field.y + (field.h - SIZE) * heights[at] // (len(SLOTS) - 1)
        lying[at], leftmost = Rect(x, y, SIZE, SIZE), x + pitch
    return lying
