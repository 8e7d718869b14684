"""Totals from the first release, which kept no finished games. The statistics start from them."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from game.rules.dice import FACES
from game.rules.offered import RULE_SETS
from game.store.files.fields import (
    MAX_SCORE,
    Fields,
    day,
    one_of,
    points,
    rows,
    text,
    whole,
    wholes,
)
from game.store.files.file import Format
from game.store.files.troubles import Cause, DamageError, Faults


class Result(NamedTuple):
    id: str
    """The same as the id of its row in the top ten."""
    score: int
    given_away: float | None = None
    """None until the game has been reviewed."""


class Attempt(NamedTuple):
    """The first game that someone played on a day's dice."""

    id: str
    score: int | None
    """None unless that game was finished."""
    hinted: bool = False
    late: bool = False


class Carried(NamedTuple):
    name: str
    mode: str
    games: int = 0
    total: int = 0
    best: int = 0
    faces: tuple[int, ...] = (0,) * len(FACES)
    recent: tuple[Result, ...] = ()
    attempts: tuple[tuple[date, Attempt], ...] = ()
    edits: int = 0


def merged(carried: Iterable[Carried]) -> tuple[Carried, ...]:
    """The same totals count once, under whatever names they come."""
    ordered = sorted(carried, key=lambda each: (each.edits, each.name))
    once = {repr(each._replace(name="", edits=0)): each for each in ordered}
    return tuple(once[key] for key in sorted(once))


def parse_totals(fields: Fields, faults: Faults) -> Carried:
    games, faces = whole(fields, "games"), wholes(fields, "faces")
    if len(faces) != len(FACES):
        raise DamageError(Cause.NOT_SIX_COUNTS)
    total, best = whole(fields, "total", games * MAX_SCORE), whole(fields, "best", MAX_SCORE)
    recent = tuple(rows(fields, "recent", _parse_result, faults))
    return Carried("", "", games, total, best, tuple(faces), recent)


def parse_attempts(fields: Fields, faults: Faults) -> tuple[tuple[date, Attempt], ...]:
    return tuple(rows(fields, "attempts", _parse_attempt, faults))


def _parse_result(row: Fields) -> Result:
    given_away = None if row.get("given_away") is None else points(row, "given_away")
    return Result(text(row, "id"), whole(row, "score", MAX_SCORE), given_away)


def _parse_attempt(row: Fields) -> tuple[date, Attempt]:
    score = None if row.get("score") is None else whole(row, "score", MAX_SCORE)
    return day(row, "date"), Attempt(text(row, "id"), score)


def parse(fields: Fields, faults: Faults) -> tuple[Carried, ...]:
    def parse_row(row: Fields) -> Carried:
        return parse_totals(row, faults)._replace(
            name=text(row, "name"),
            mode=one_of(row, "mode", RULE_SETS),
            attempts=parse_attempts(row, faults),
            edits=whole(row, "edits"),
        )

    return tuple(rows(fields, "carried", parse_row, faults))


def _dump_row(carried: Carried) -> Fields:
    return carried._asdict() | {
        "recent": [result._asdict() for result in carried.recent],
        "attempts": [
            {"date": when.isoformat(), "score": attempt.score, "id": attempt.id}
            for when, attempt in carried.attempts
        ],
    }


def dump(carried: tuple[Carried, ...]) -> Fields:
    return {"carried": list(map(_dump_row, carried))}


FORMAT: Format[tuple[Carried, ...]] = Format(1, (), parse, dump, durable=True)
