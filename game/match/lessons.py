"""A player's costliest past choices, which the drill serves until each is put right."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from itertools import chain
from operator import attrgetter
from typing import NamedTuple

from game.records.facts import Verdict
from game.records.past_game import PastGame
from game.records.records import PersonGame, Records
from game.rules import notation
from game.rules.ruleset import RuleSet
from game.rules.state import Position, replay
from game.task import Work, in_batches


class Lesson(NamedTuple):
    past: PastGame
    verdict: Verdict
    number: int
    cost: float

    def put_right(self) -> Verdict:
        """The verdict on its game without this lesson."""
        left = tuple(
            (number, cost) for number, cost in self.verdict.lessons if number != self.number
        )
        return self.verdict._replace(lessons=left)

    def position(self) -> Position | None:
        """None if an edited file has left no choice to make there."""
        with suppress(ValueError):
            moves = notation.read(self.past.rules, self.past.moves)
            game = replay(self.past.start, moves[: self.number])
            if game.has_thrown and not game.is_over:
                return game.position
        return None


class Puzzle(NamedTuple):
    position: Position
    lesson: Lesson | None
    """The lesson that a right answer puts right."""


def of_games(rules: RuleSet, games: Iterable[PersonGame]) -> list[Lesson]:
    return [
        Lesson(each.game, each.verdict, number, cost)
        for each in games
        if each.game.rules is rules and each.verdict
        for number, cost in each.verdict.lessons
    ]


def puzzles(records: Records, rules: RuleSet, player: str, count: int) -> Work[list[Puzzle]]:
    """The costliest. Each takes a replay, and in an edited file may lead nowhere."""
    parts = yield from in_batches(partial(of_games, rules), records.played_by(player))
    found: list[Puzzle] = []
    for lesson in sorted(chain.from_iterable(parts), key=attrgetter("cost"), reverse=True):
        if len(found) == count:
            break
        yield None
        if position := lesson.position():
            found.append(Puzzle(position, lesson))
    return found
