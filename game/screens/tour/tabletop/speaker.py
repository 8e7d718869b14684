"""The words that take the twist's place on the wall for a while."""

from typing import NamedTuple

from game.stage.stage import Stage
from game.text.tour.words import Words
from game.ui.engine import FPS
from game.ui.notices import LETTERS_A_SECOND

REMARK_LETTERS_A_SECOND = 20
"""A remark may be missed, and it hides the twist, so it goes sooner than an explanation."""


class Remark(NamedTuple):
    """What the host says."""

    line: str


class Speaker:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.passing: Words | Remark | None = None
        """It goes once there has been time to read it, or when the player moves on."""
        self._until = 0
        self.parting: Remark | None = None

    def tell(self, note: Words) -> None:
        self._say(note, 2 * FPS + len(note.line) * FPS // LETTERS_A_SECOND)

    def remark(self, line: str) -> None:
        self._say(Remark(line), FPS + len(line) * FPS // REMARK_LETTERS_A_SECOND)

    def part_with(self, line: str) -> None:
        self.parting = Remark(line)

    def hush(self) -> None:
        self.passing = None

    def update(self) -> bool:
        """Returns whether the words have just gone."""
        if self.passing is None or self._stage.clock < self._until:
            return False
        self.hush()
        return True

    def _say(self, words: Words | Remark, frames: int) -> None:
        self.passing, self._until = words, self._stage.clock + frames
