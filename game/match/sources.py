"""Where a seat's moves come from."""

from random import Random
from typing import NamedTuple

from game.ai.rivals import levels
from game.records.seat import Seat
from game.rules import notation
from game.rules.dice import THROWS
from game.rules.level import Level
from game.rules.state import Game, Roll, Score


class Rival(NamedTuple):
    level: Level

    def move(self, game: Game) -> Roll | Score:
        # Drawn from what is on the table, so that a reload does not make a rival think again.
        random = Random(f"{len(game.moves)}/{game.dice}")
        return levels.choose(self.level, game.position, random, game.to_beat)


class Recording(NamedTuple):
    """A friend who has played these dice before."""

    moves: str

    def move(self, game: Game) -> Roll | Score:
        turn = notation.turns(game.rules, self.moves)[game.round - 1]
        move = notation.read(game.rules, turn)[THROWS - game.throws_left]
        assert isinstance(move, Roll | Score)
        return move


Source = Rival | Recording


def source_of(seat: Seat) -> Source | None:
    """None for a person, who moves by pressing."""
    if seat.rival:
        return Rival(seat.rival)
    return Recording(seat.recording) if seat.recording else None
