"""This module holds totals from the first release, which kept no finished games. The statistics
start from them."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from game.rules.dice import FACES


class Result(NamedTuple):
    id: str
    score: int
    given_away: float | None = None
    """This is None until the game has been reviewed."""


class OldAttempt(NamedTuple):
    day: date
    id: str
    score: int | None
    """The score is None unless that daily game was finished."""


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
    """This says how often an earlier release has renamed their owner."""


def without_repeats(totals: Iterable[OldTotals]) -> list[OldTotals]:
    """Counts each game once, though the same totals may have come at two stages of their growth."""
    kept: list[OldTotals] = []
    seen: set[object] = set()
    for each in sorted(totals, key=lambda each: (-each.games, -each.revision, repr(each))):
        figures = each._replace(name="", revision=0, recent=())
        shared = [place for place, result in enumerate(each.recent) if result.id in seen]
        if shared:  # Only the games since the last shared one are new.
            new = each.recent[shared[-1] + 1 :]
            scores = [result.score for result in new]
            sums = len(new), sum(scores), max(scores, default=0)
            kept.append(OldTotals(each.name, each.mode, *sums, recent=new, attempts=each.attempts))
        elif figures not in seen:
            kept.append(each)
        seen |= {figures, *(result.id for result in each.recent)}
    return kept
