"""This module holds a player's costliest past choices, which the drill serves until each is put
right."""

from contextlib import suppress
from typing import NamedTuple

from game.records.facts import Verdict
from game.records.past_game import PastGame
from game.records.records import Records
from game.rules.ruleset import RuleSet
from game.rules.state import Position, replay
from game.store import game_format
from game.store.files.problems import DamageError


class Lesson(NamedTuple):
    past: PastGame
    verdict: Verdict
    number: int
    cost: float

    def put_right(self) -> Verdict:
        """Returns the verdict on its game without this lesson."""
        left = tuple(each for each in self.verdict.lessons if each[0] != self.number)
        return self.verdict._replace(lessons=left)

    def position(self) -> Position | None:
        """Returns None if an edited file has left no choice to make there."""
        with suppress(DamageError):
            whole = game_format.reopened(self.past).game
            game = replay(whole.start, whole.moves[: self.number])
            if game.has_thrown and not game.is_over:
                return game.position
        return None


def due(records: Records, rules: RuleSet, player: str) -> list[Lesson]:
    """Returns the lessons, the costliest first."""
    found = (
        Lesson(each.game, each.verdict, *lesson)
        for each in records.played_by(player)
        if each.game.rules is rules and each.verdict
        for lesson in each.verdict.lessons
    )
    return sorted(found, key=lambda lesson: lesson.cost, reverse=True)
