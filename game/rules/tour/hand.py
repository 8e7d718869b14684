from typing import NamedTuple

from game.rules.boxes import Box
from game.rules.dice import Dice, Slots
from game.rules.tour import pad
from game.rules.tour.die import Die
from game.rules.tour.round import Limits, Round


class Moment(NamedTuple):
    """How a sitting stands when a box is scored."""

    round: Round
    limits: Limits
    dice: tuple[Die, ...]
    throws_left: int
    chips: int
    last_score: int
    faces_counted: frozenset[int]
    """Those that have counted in this sitting's earlier rounds."""


class Hand(NamedTuple):
    """All that a charm or a twist can see of a score."""

    box: Box
    is_reused: bool
    faces: Dice
    """All five. A star has been given its face."""
    counting: Slots
    """The dice that count. In a zero, none does."""
    counting_faces: Dice
    moment: Moment
    wins: bool = False
    """Known only once the score is, to the hooks that follow it."""

    @property
    def is_zero(self) -> bool:
        return not self.counting

    @property
    def is_upper(self) -> bool:
        return self.box.face > 0

    @property
    def is_straight(self) -> bool:
        return pad.is_straight(self.box)

    @property
    def round(self) -> Round:
        return self.moment.round


def most_alike(faces: Dice) -> int:
    return max(map(faces.count, faces), default=0)


def pairs(faces: Dice) -> int:
    """Four or five alike hold two."""
    return sum(faces.count(face) // 2 for face in set(faces))


def showing(faces: Dice, *wanted: int) -> int:
    return sum(map(faces.count, wanted))
