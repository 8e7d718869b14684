"""This module holds a finished game, split into luck and skill.

The expected final score starts at par and ends at the score. It moves only when dice are thrown,
which is luck, or when a move is worse than the best, which is points given away.
"""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from game.ai.rivals import easy
from game.ai.solver import blocks, forecast, odds
from game.rules.dice import ALL_DICE
from game.rules.state import Game, Position, Roll, Score, Undo, history

MISTAKES_SHOWN = 3
SMALLEST_MISTAKE = 0.05
"""Anything less would be shown as 0.0."""
SMALLEST_LESSON = 2
GRID = 2**16
"""Multiples of 1/GRID add up without rounding, so the account balances to the last bit."""


class Step(NamedTuple):
    """This is one choice, with the expected final score around it."""

    number: int
    position: Position
    played: Roll | Score
    better: Roll | Score
    before: float
    best: float
    after: float
    beginners_cost: float

    @property
    def round(self) -> int:
        return len(self.position.pad.written) + 1

    @property
    def luck(self) -> float:
        return self.best - self.before

    @property
    def cost(self) -> float:
        return self.best - self.after

    @property
    def is_mistake(self) -> bool:
        return self.cost >= SMALLEST_MISTAKE


class Review(NamedTuple):
    """In a review, par + luck - given_away == score."""

    par: float
    luck: float
    given_away: float
    score: int
    exact: bool
    """This is False if the split between luck and points given away is an estimate."""
    steps: tuple[Step, ...]

    @property
    def mistakes(self) -> list[Step]:
        """Returns the costliest few, the worst first."""
        every = (step for step in self.steps if step.is_mistake)
        return sorted(every, key=lambda step: step.cost, reverse=True)[:MISTAKES_SHOWN]

    @property
    def lessons(self) -> list[Step]:
        return [step for step in self.mistakes if step.cost >= SMALLEST_LESSON]


def review(game: Game, seat: int) -> Review:
    return summed_up(game, seat, tuple(steps(game, seat)))


def summed_up(game: Game, seat: int, steps: tuple[Step, ...]) -> Review:
    par, total = _on_grid(forecast.par(game.rules)), game.pads[seat].total
    luck, given_away = sum(step.luck for step in steps), sum(step.cost for step in steps)
    return Review(par, luck, given_away, total, blocks.is_exact(game.rules), steps)


def steps(game: Game, seat: int) -> Iterator[Step]:
    if not game.pads[seat].is_full:
        raise ValueError("only a full pad can be reviewed")
    expected = _on_grid(forecast.par(game.rules))
    for number, position, played in _choices(game, seat):
        turn = forecast.turn(position.pad)
        better, best = turn.best(position)
        before, expected = expected, _on_grid(turn.value(position, played))
        beginners = best - turn.value(position, easy.choose(position, Random(number)))
        if isinstance(better, Roll) and better.keep == ALL_DICE:
            better = Score(turn.best_cell(odds.number(position.dice)))
        yield Step(number, position, played, better, before, _on_grid(best), expected, beginners)


def _choices(game: Game, seat: int) -> Iterator[tuple[int, Position, Roll | Score]]:
    """Yields each move that this seat chose and did not undo, with what it could see."""
    turn: list[tuple[int, Position, Roll | Score]] = []
    reopened = None
    for number, (before, move, after) in enumerate(history(game)):
        if isinstance(move, Undo):
            if after.seat == seat:
                # The new score answers for the throws that the lifted one passed up.
                reopened = turn.pop()[:2]
        elif not before.has_thrown:  # A new turn has begun, so the last one stands.
            yield from turn
            turn = []
        elif before.seat == seat and isinstance(move, Roll | Score):
            # Keeping all five and then scoring them is one choice, as Quick play makes it.
            if turn and before.kept == ALL_DICE and game.rules.kept_dice_lock:
                reopened = turn.pop()[:2]
            turn.append((*(reopened or (number, before.position)), move))
            reopened = None
    yield from turn


def _on_grid(value: float) -> float:
    return round(value * GRID) / GRID
