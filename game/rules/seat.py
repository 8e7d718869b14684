"""Who sits at the table. The rules treat people and rivals alike."""

from enum import Enum
from typing import NamedTuple


class Level(Enum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Seat(NamedTuple):
    name: str
    rival: Level | None = None
    """None for a person."""
