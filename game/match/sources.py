"""Where a seat's moves come from."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from game.ai.rivals import levels
from game.rules.seat import Level, Seat
from game.rules.state import Game, Roll, Score


class Person:
    """Moves by pressing, so the table waits."""


class Rival(NamedTuple):
    level: Level

    def think(self, game: Game) -> Iterator[None]:
        """In slices, so that `move` then costs no frame."""
        return levels.think(self.level, game.position, game.to_beat)

    def move(self, game: Game) -> Roll | Score:
        # Drawn from what is on the table, so that a reload does not make a rival think again.
        random = Random(f"{len(game.moves)}/{game.dice}")
        return levels.choose(self.level, game.position, random, game.to_beat)


Source = Person | Rival


def source_of(seat: Seat) -> Source:
    return Rival(seat.rival) if seat.rival else Person()
