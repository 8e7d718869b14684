"""The totals of 1.0.0, which kept no finished games. The statistics start from them."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from game.rules.dice import FACES


class Result(NamedTuple):
    id: str
    score: int
    given_away: float | None = None
    """None until the game has been reviewed."""


class OldAttempt(NamedTuple):
    day: date
    id: str
    score: int | None
    """None unless that daily game was finished."""


class OldTotals(NamedTuple):
    name: str
    mode: str
    games: int = 0
    total: int = 0
    best: int = 0
    faces: tuple[int, ...] = (0,) * len(FACES)
    recent: tuple[Result, ...] = ()
    attempts: tuple[OldAttempt, ...] = ()
    revision: int = 0
    """How often 1.1.0 has renamed their owner."""


def without_repeats(totals: Iterable[OldTotals]) -> list[OldTotals]:
    """Counts each game once, though the same totals may have come at two stages of their growth."""
    kept: list[OldTotals] = []
    seen: set[object] = set()
    for each in sorted(totals, key=lambda each: (-each.games, -each.revision, repr(each))):
        figures = each._replace(name="", revision=0, recent=())
        shared = [place for place, result in enumerate(each.recent) if result.id in seen]
        if shared:
            kept.append(_totals_since(each, shared[-1]))
        elif figures not in seen:
            kept.append(each)
        seen |= {figures, *(result.id for result in each.recent)}
    return kept


def _totals_since(totals: OldTotals, place: int) -> OldTotals:
    """The totals of only those recent games that come after this place."""
    new = totals.recent[place + 1 :]
    scores = [result.score for result in new]
    return OldTotals(
        name=totals.name,
        mode=totals.mode,
        games=len(new),
        total=sum(scores),
        best=max(scores, default=0),
        recent=new,
        attempts=totals.attempts,
    )
