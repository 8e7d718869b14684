"""A finished game, split into luck and skill.

The expected final score starts at par and ends at the score. It moves only when dice are thrown,
which is luck, or when a move is worse than the best, which is points given away.
"""

from collections.abc import Generator
from typing import NamedTuple

from game.ai.solver import blocks, forecast, solutions
from game.rules.dice import Dice
from game.rules.state import Game, Position, Roll, Score, Undo, history

MISTAKES_SHOWN = 3
SMALLEST_MISTAKE = 0.05
"""Anything less would be shown as 0.0."""
MOVES_PER_SLICE = 24
GRID = 2**16
"""Multiples of 1/GRID add up without rounding, so the account balances to the last bit."""


class Mistake(NamedTuple):
    round: int
    dice: Dice
    played: Roll | Score
    better: Roll | Score
    cost: float
    number: int
    """Of the moves before it."""


class Review(NamedTuple):
    """par + luck - given_away == score."""

    par: float
    luck: float
    given_away: float
    score: int
    exact: bool
    """False if the split between luck and points given away is an estimate."""
    mistakes: tuple[Mistake, ...]
    """The costliest first."""

    @property
    def lessons(self) -> list[Mistake]:
        return [each for each in self.mistakes if each.cost >= 2]


def review(game: Game, seat: int) -> Generator[None, None, Review]:
    """Works in slices short enough to run between frames, and returns the review."""
    pad = game.pads[seat]
    if not pad.is_full:
        raise ValueError("only a full pad can be reviewed")
    yield from forecast.warm_up(game.rules)
    par = expected = _on_grid(solutions.par(game.rules))
    luck = 0.0
    costs = []
    for number, position, played in (yield from _choices(game, seat)):
        turn = forecast.turn(position.pad)
        yield from turn.study(position)
        better, best = turn.best(position)
        luck += _on_grid(best) - expected
        expected = _on_grid(turn.value(position, played))
        round_number = len(position.pad.written) + 1
        costs.append(
            Mistake(round_number, position.dice, played, better, _on_grid(best) - expected, number)
        )
        yield
    costs.sort(key=lambda each: each.cost, reverse=True)
    mistakes = tuple(each for each in costs[:MISTAKES_SHOWN] if each.cost >= SMALLEST_MISTAKE)
    given_away = sum(each.cost for each in costs)
    return Review(par, luck, given_away, pad.total, blocks.is_exact(game.rules), mistakes)


def _choices(
    game: Game, seat: int
) -> Generator[None, None, list[tuple[int, Position, Roll | Score]]]:
    """Each move that this seat chose and stood by, with what it could see."""
    choices: list[tuple[int, Position, Roll | Score]] = []
    reopened = None
    for count, (before, move, after) in enumerate(history(game), 1):
        if isinstance(move, Undo):
            if after.seat == seat:
                # The new score answers for the throws that the lifted one passed up.
                _, reopened, _ = choices.pop()
        elif before.seat == seat and before.has_thrown:
            choices.append((count - 1, reopened or before.position, move))
            reopened = None
        if count % MOVES_PER_SLICE == 0:
            yield
    return choices


def _on_grid(value: float) -> float:
    return round(value * GRID) / GRID


def accuracy(par: float, given_away: float) -> float:
    """The share of par that a game's choices would earn with average luck."""
    return min(max(1 - given_away / par, 0), 1)
