"""A player's costliest past choices, which the drill serves until each is put right."""

from collections.abc import Generator
from contextlib import suppress
from typing import NamedTuple

from game.rules.ruleset import RuleSet
from game.rules.state import Position, replay
from game.store.files.troubles import DamageError
from game.store.past_game import PastGame
from game.store.profile import Profile
from game.store.records import GAMES_A_FRAME


class Lesson(NamedTuple):
    past: PastGame
    seat: int
    number: int
    """Of the moves before it."""
    cost: float

    def position(self) -> Position | None:
        """None if an edited file has left no choice to make there."""
        with suppress(DamageError):
            whole = self.past.reopened().game
            game = replay(whole.start, whole.moves[: self.number])
            if game.has_thrown and not game.is_over:
                return game.position
        return None


def due(profile: Profile, rules: RuleSet, name: str) -> Generator[None, None, list[Lesson]]:
    """The costliest first. Works in slices."""
    found: list[Lesson] = []
    for count, (past, seat) in enumerate(profile.past.played(name), 1):
        if past.rules is rules and (verdict := past.parts[seat].verdict):
            found += (Lesson(past, seat, number, cost) for number, cost in verdict.lessons)
        if count % GAMES_A_FRAME == 0:
            yield
    return sorted(found, key=lambda lesson: lesson.cost, reverse=True)


def tick_off(profile: Profile, lesson: Lesson) -> None:
    kept = profile.past.get(lesson.past.key)
    if kept and (verdict := kept.parts[lesson.seat].verdict):
        left = tuple(each for each in verdict.lessons if each[0] != lesson.number)
        profile.add_verdict(kept, lesson.seat, verdict._replace(lessons=left))
