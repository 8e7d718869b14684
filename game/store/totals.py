"""Running totals for a mode, so that the ten-thousandth game costs no more than the first."""

from collections import Counter
from typing import NamedTuple

from game.rules.dice import FACES
from game.rules.state import Roll, history
from game.store.fields import MAX_SCORE, Fields, points, rows, text, whole, wholes
from game.store.file import Format
from game.store.saved_game import SavedGame
from game.store.top_ten import entry_id
from game.store.troubles import Cause, DamageError, Faults

RECENT = 30


class Result(NamedTuple):
    id: str
    """The same as the id of its high-score entry."""
    score: int
    given_away: float | None = None
    """None until the game has been reviewed."""


class Statistics(NamedTuple):
    games: int = 0
    average: float = 0.0
    best: int = 0
    faces: tuple[int, ...] = (0,) * len(FACES)
    """How often people threw each face. A kept die is not counted again."""
    recent: tuple[Result, ...] = ()
    """Oldest first."""


def has_game(statistics: Statistics, saved: SavedGame) -> bool:
    ids = {entry_id(saved, seat) for seat in saved.counted_seats}
    return any(result.id in ids for result in statistics.recent)


def with_game(statistics: Statistics, saved: SavedGame, thrown: Counter[int]) -> Statistics:
    if has_game(statistics, saved):
        return statistics
    results = [
        Result(entry_id(saved, seat), saved.game.pads[seat].total) for seat in saved.counted_seats
    ]
    scores = [result.score for result in results]
    games = statistics.games + len(results)
    return Statistics(
        games,
        (_total(statistics) + sum(scores)) / games,
        max(statistics.best, *scores),
        tuple(count + thrown[face] for face, count in zip(FACES, statistics.faces, strict=True)),
        (*statistics.recent, *results)[-RECENT:],
    )


def with_review(statistics: Statistics, entry_id: str, given_away: float) -> Statistics:
    return statistics._replace(
        recent=tuple(
            result._replace(given_away=given_away) if result.id == entry_id else result
            for result in statistics.recent
        )
    )


def faces_thrown(saved: SavedGame) -> Counter[int]:
    people = saved.counted_seats
    return Counter(
        face
        for before, move, after in history(saved.game)
        if isinstance(move, Roll) and before.seat in people
        for slot, face in enumerate(after.dice)
        if slot not in move.keep
    )


def _total(statistics: Statistics) -> int:
    return round(statistics.average * statistics.games)


def _parse_result(row: Fields) -> Result:
    given_away = None if row.get("given_away") is None else points(row, "given_away")
    return Result(text(row, "id"), whole(row, "score", MAX_SCORE), given_away)


def _parse(fields: Fields, faults: Faults) -> Statistics:
    games, faces = whole(fields, "games"), wholes(fields, "faces")
    if len(faces) != len(FACES):
        raise DamageError(Cause.NOT_SIX_COUNTS)
    return Statistics(
        games,
        whole(fields, "total", games * MAX_SCORE) / max(games, 1),
        whole(fields, "best", MAX_SCORE),
        tuple(faces),
        tuple(rows(fields, "recent", _parse_result, faults)[-RECENT:]),
    )


def _dump(statistics: Statistics) -> Fields:
    return {
        "games": statistics.games,
        "total": _total(statistics),
        "best": statistics.best,
        "faces": statistics.faces,
        "recent": [result._asdict() for result in statistics.recent],
    }


FORMAT = Format(1, Statistics(), _parse, _dump, durable=True)
