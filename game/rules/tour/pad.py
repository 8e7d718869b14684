"""The Tour's pad, and which dice make each of its boxes."""

from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from game.rules import HI_ROLLER
from game.rules.boxes import Box
from game.rules.dice import FACES, SLOTS, Dice, Slots

STRAIGHTS = "short_straight", "long_straight"
DICE_NEEDED = {
    "rubbish": 1,
    "one_pair": 2,
    "triple": 3,
    "two_pair": 4,
    "quad": 4,
    "short_straight": 4,
    "full_house": 5,
    "long_straight": 5,
    "roller": 5,
}
BOX_GROUPS = (
    ("one", "two", "three"),
    ("four", "five", "six"),
    ("one_pair", "two_pair"),
    ("triple", "full_house"),
    ("quad", "roller"),
    ("short_straight",),
    ("long_straight", "rubbish"),
)
"""The house deals one box from each."""


class Place(NamedTuple):
    box: Box
    level: int = 1


Pad = tuple[Place, ...]


@dataclass(frozen=True, eq=False)
class Card:
    """Turns a place into its box, a level higher."""

    box: Box
    price: int

    @property
    def id(self) -> str:
        return self.box.id

    def put_on(self, place: Place) -> Place:
        return Place(self.box, place.level + 1)


def pad_of(*box_ids: str, level: int = 1) -> Pad:
    return tuple(Place(HI_ROLLER.box[each], level) for each in box_ids)


def places_with(pad: Pad, box: Box) -> list[int]:
    return [number for number, place in enumerate(pad) if place.box is box]


def is_straight(box: Box) -> bool:
    return box.id in STRAIGHTS


def longest_row(faces: Dice, wraps: bool) -> int:
    """The most faces that follow one another. With `wraps`, 1 follows 6."""
    longest = length = 0
    for face in [*FACES, *FACES] if wraps else FACES:
        length = length + 1 if face in faces else 0
        longest = max(longest, length)
    return longest


@lru_cache(20_000)
def ways_to_make(box: Box, faces: Dice, wraps: bool) -> tuple[Slots, ...]:
    """Each choice of dice that makes the box. There is none if the box pays nothing."""
    if box.face:
        showing = frozenset(slot for slot in SLOTS if faces[slot] == box.face)
        return (showing,) if showing else ()
    ways = []
    for slots in combinations(SLOTS, DICE_NEEDED[box.id]):
        if _is_made_by(box, tuple(sorted(faces[slot] for slot in slots)), wraps):
            ways.append(frozenset(slots))
    return tuple(ways)


@cache
def _is_made_by(box: Box, chosen: Dice, wraps: bool) -> bool:
    if is_straight(box):
        return longest_row(chosen, wraps) == len(chosen)
    return box.points(chosen) > 0
