"""The computer players. They differ only in how they choose."""

from collections.abc import Iterator
from random import Random

from game.ai.rivals import easy, hard, medium
from game.ai.solver import forecast, odds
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


def think(level: Level, position: Position, to_beat: int | None = None) -> Iterator[None]:
    """Does the work of `choose` beforehand, in slices short enough to run between frames."""
    if level is Level.MEDIUM:
        yield from odds.prepare(position.pad.rules)
        yield from medium.turn(position.pad).prepare()
    elif level is Level.HARD:
        yield from forecast.warm_up(position.pad.rules)
        yield from hard.turn(position.pad, to_beat).study(position)
