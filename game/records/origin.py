"""Where a game's dice came from, and when it began. What it counts for follows from that."""

from datetime import date
from enum import Enum
from typing import NamedTuple

from game.records.seat import Seat


class Kind(Enum):
    FRESH = "fresh"
    DAILY = "daily"
    CHALLENGE = "challenge"
    """The dice came in a friend's code."""
    REPLY = "reply"
    """A friend has answered a game that is kept already, and this puts the two side by side."""
    CHOSEN_SEED = "seed"
    REAL_DICE = "real"


class Ruling(Enum):
    """What 1.0.0 or 1.1.0 decided about a game, which stands."""

    COUNTED = "counted"
    LATE = "late"
    PRACTICE = "practice"


class Origin(NamedTuple):
    kind: Kind = Kind.FRESH
    daily: date | None = None
    """The day whose daily game has these dice, however they came."""
    began: int = 0
    """The clock when the game was dealt."""
    began_on: date | None = None
    """The day when it was dealt. Only a daily game needs this."""
    against_practice: bool = False
    """Whether a code has said that a game in it was played on dice seen before."""
    rematch_with: Seat | None = None
    """The friend to whom the game is to be sent."""
    ruling: Ruling | None = None
