"""A finished game, split into luck and skill.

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
    """One choice, with the expected final score around it."""

    number: int
    position: Position
    played: Roll | Score
    better: Roll | Score
    before: float
    """Before the throw that led to the position."""
    best: float
    """After the better move."""
    after: float
    """After the move that was played."""
    beginners_cost: float
    """What the easy rival would have given away here."""

    @property
    def round(self) -> int:
        return len(self.position.pad.written) + 1

    @property
    def is_for_the_last_box(self) -> bool:
        return self.round == len(self.position.pad.rules.cells)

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
    """False if the split between luck and points given away is an estimate."""
    steps: tuple[Step, ...]
    is_hinted: bool = False
    """A game does not keep which moves its hints gave, so any right one may be the coach's."""

    @property
    def mistakes(self) -> list[Step]:
        """The costliest few, the worst first."""
        every = (step for step in self.steps if step.is_mistake)
        return sorted(every, key=lambda step: step.cost, reverse=True)[:MISTAKES_SHOWN]

    @property
    def lessons(self) -> list[Step]:
        return [step for step in self.mistakes if step.cost >= SMALLEST_LESSON]


class _Choice(NamedTuple):
    number: int
    position: Position
    played: Roll | Score


def review(game: Game, seat: int) -> Review:
    return review_of_steps(game, seat, tuple(steps(game, seat)))


def review_of_steps(game: Game, seat: int, steps: tuple[Step, ...]) -> Review:
    return Review(
        par=_on_grid(forecast.par(game.rules)),
        luck=sum(step.luck for step in steps),
        given_away=sum(step.cost for step in steps),
        score=game.pads[seat].total,
        exact=blocks.is_exact(game.rules),
        steps=steps,
    )


def steps(game: Game, seat: int) -> Iterator[Step]:
    if not game.pads[seat].is_full:
        raise ValueError("only a full pad can be reviewed")
    before = _on_grid(forecast.par(game.rules))
    for number, position, played in _choices(game, seat):
        turn = forecast.turn(position.pad)
        better, best = turn.best(position)
        if isinstance(better, Roll) and better.keep == ALL_DICE:
            better = Score(turn.best_cell(odds.number(position.dice)))
        after = _on_grid(turn.value(position, played))
        beginners_move = easy.choose(position, Random(number))
        yield Step(
            number=number,
            position=position,
            played=played,
            better=better,
            before=before,
            best=_on_grid(best),
            after=after,
            beginners_cost=best - turn.value(position, beginners_move),
        )
        before = after


def _choices(game: Game, seat: int) -> Iterator[_Choice]:
    """Each move that this seat chose and did not undo, with what it could see."""
    turn: list[_Choice] = []
    reopened: _Choice | None = None
    for number, (before, move, after) in enumerate(history(game)):
        if isinstance(move, Undo):
            if after.seat == seat:
                # The new score answers for the throws that the lifted one passed up.
                reopened = turn.pop()
        elif not before.has_thrown:  # A new turn has begun, so the last one stands.
            yield from turn
            turn = []
        elif before.seat == seat and isinstance(move, Roll | Score):
            # Keeping all five and then scoring them is one choice, as Quick play makes it.
            if turn and before.kept == ALL_DICE and game.rules.kept_dice_lock:
                reopened = turn.pop()
            if reopened:
                turn.append(reopened._replace(played=move))
            else:
                turn.append(_Choice(number, before.position, move))
            reopened = None
    yield from turn


def _on_grid(value: float) -> float:
    return round(value * GRID) / GRID
