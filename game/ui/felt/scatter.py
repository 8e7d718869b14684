"""Where dice lie: in their slots, or scattered on the felt, differently at each throw."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from game.rules.dice import SLOTS
from game.ui.art.atlas import Sprite
from game.ui.geometry import Rect

SIZE = Sprite.DIE.w


class DiceLayout(NamedTuple):
    slots: tuple[Rect, ...]
    """Where kept dice go, from left to right."""
    field: Rect | None = None
    """Where thrown dice come to rest, if not in their slots."""
    cup: Rect | None = None
    """Where the cup stands. Without a place, it comes in from beyond the left edge."""
    drift: int = 16
    """How far to either side of its slot a die may land in the field."""

    @property
    def is_large(self) -> bool:
        return self.slots[0].w == Sprite.LARGE_DIE.w

    def hollow(self, slot: Rect) -> Rect:
        """The recess in the tray around a slot."""
        return slot.inset(-1, -2) if self.is_large else slot.inset(-2, -2)


def slots_in(row: Rect, die: Sprite = Sprite.DIE) -> tuple[Rect, ...]:
    """With LARGE_DIE, the dice of these slots are drawn and tumble at that size."""
    return tuple(part.centred(die.w, die.h) for part in row.share([die.w] * len(SLOTS)))


@lru_cache(8)
def spots(layout: DiceLayout, thrown: tuple[int, ...], seed: str) -> dict[int, Rect]:
    """Each die's spot. They keep their order and never touch, so keys 1 to 5 stay true."""
    random = Random(seed)
    field = layout.field
    lying = dict(enumerate(layout.slots))
    if field is None:
        for at in thrown:
            lying[at] = lying[at].moved(random.randint(-1, 1), random.randint(-2, 0))
        return lying
    _, _, w, h = layout.slots[0]
    pitch, leftmost = w + 2, field.x
    heights = random.sample(range(len(SLOTS)), len(SLOTS))
    for number, at in enumerate(thrown):
        rightmost = field.right - w - pitch * (len(thrown) - 1 - number)
        x = min(max(lying[at].x + random.randint(-layout.drift, layout.drift), leftmost), rightmost)
        y = field.y + (field.h - h) * heights[at] // (len(SLOTS) - 1)
        lying[at] = Rect(x, y, w, h)
        leftmost = x + pitch
    return lying
