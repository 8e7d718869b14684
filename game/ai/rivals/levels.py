"""The three levels of rival, which differ only in how they choose."""

from random import Random

from game.ai.rivals import easy, hard, medium
from game.rules.dice import THROWS
from game.rules.level import Level
from game.rules.state import Position, Roll, Score


def choose(
    level: Level, position: Position, random: Random, to_beat: int | None = None
) -> Roll | Score:
    """A legal move. Only Hard reads a solution, and so only Hard can raise SolutionError."""
    if position.throws_left == THROWS:
        return Roll()
    match level:
        case Level.EASY:
            return easy.choose(position, random)
        case Level.MEDIUM:
            return medium.choose(position)
        case Level.HARD:
            move, _ = hard.turn(position.pad, to_beat).best(position)
            return move
