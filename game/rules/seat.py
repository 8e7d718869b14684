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
    recording: str = ""
    """The moves of a friend who has played these dice before, in `notation`."""

    @property
    def is_person(self) -> bool:
        """Whether someone here plays it."""
        return not (self.rival or self.recording)
