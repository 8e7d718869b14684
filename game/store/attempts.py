"""The daily game: the same dice for everyone on a date, and the first attempt counts."""

from datetime import date
from random import Random
from typing import NamedTuple

from game.rules.ruleset import RuleSet
from game.store.fields import MAX_SCORE, Fields, day, rows, text, whole
from game.store.file import Format
from game.store.saved_game import SavedGame
from game.store.troubles import Faults


class Attempt(NamedTuple):
    id: str
    """The id of the game."""
    score: int | None
    """None until that game is finished."""


Attempts = dict[date, Attempt]


def daily_seed(rules: RuleSet, day: date) -> int:
    """Players on every release must get the same dice, so this can never change."""
    return int(Random(f"daily/{rules.id}/{day.isoformat()}").random() * 2**53)


def with_game(attempts: Attempts, saved: SavedGame) -> Attempts:
    if saved.daily is None or not saved.counted_seats:
        return attempts
    begun = Attempt(saved.id, None)
    if attempts.get(saved.daily, begun) != begun:
        return attempts
    score = saved.game.pads[saved.counted_seats[0]].total if saved.game.is_over else None
    return {**attempts, saved.daily: Attempt(saved.id, score)}


def _parse_attempt(row: Fields) -> tuple[date, Attempt]:
    score = None if row.get("score") is None else whole(row, "score", MAX_SCORE)
    return day(row, "date"), Attempt(text(row, "id"), score)


def _parse(fields: Fields, faults: Faults) -> Attempts:
    return dict(rows(fields, "attempts", _parse_attempt, faults))


def _dump(attempts: Attempts) -> Fields:
    return {
        "attempts": [
            {"date": when.isoformat(), "score": attempt.score, "id": attempt.id}
            for when, attempt in attempts.items()
        ]
    }


FORMAT: Format[Attempts] = Format(1, {}, _parse, _dump, durable=True)
