"""What a player's runs add up to, worked out in steps between frames."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from enum import Enum, auto
from itertools import chain
from typing import NamedTuple

from game.match.tour_match import start_of
from game.records import trophies
from game.records.dated import DatedRun
from game.records.earned import Earned
from game.records.origin import Kind
from game.records.runs import Runs
from game.records.saved_game import first_id
from game.records.saved_run import SavedRun, Setup
from game.rules.offered import TOUR_CHOICES
from game.rules.tour import notation
from game.rules.tour_results import LEGS, Result, run_score
from game.task import BATCH, Work

MOVES_A_STEP = 12
_replayed: dict[tuple[Setup, str], tuple[Result, ...]] = {}
"""By setup and moves, the results of the runs from 1.2.0, which saved none."""


class Occasion(Enum):
    OWN = auto()
    DAILY = auto()
    FRIENDS = auto()
    PRACTICE = auto()


class ListedRun(NamedTuple):
    saved: SavedRun
    day: date
    occasion: Occasion


class Collection(NamedTuple):
    runs: list[ListedRun]
    """Those under way, and then the rest, the latest first."""
    earned: Earned
    met: frozenset[str]
    wins: Counter[str]
    """By charm or die, how many runs were won with it."""
    farthest_table: int
    """Counted from 1. It is 0 before the first run."""
    best_saved_score: int
    without_results: list[SavedRun]
    """The runs that count and have ended, but whose scores take a replay."""

    @property
    def best_score(self) -> int | None:
        """None until the replays are done."""
        best = self.best_saved_score
        for saved in self.without_results:
            results = results_of(saved)
            if results is None:
                return None
            best = max(best, run_score(results).total)
        return best


def collect(runs: Runs, player: str) -> Work[Collection]:
    played = runs.played_by(player)
    yield from _pause_if_many(played)
    counted = runs.counted_for(player)
    yield from _pause_if_many(played)
    earned = runs.earned_by(player)
    yield from _pause_if_many(played)
    ended = [each for each in reversed(played) if each.saved.has_ended]
    listed = _listed([*runs.waiting_for(player), *ended], counted)
    met = frozenset(chain.from_iterable(_met_in(each.saved) for each in played))
    yield from _pause_if_many(played)
    finished = [each.saved for each in counted if each.saved.has_ended]
    return Collection(
        runs=listed,
        earned=earned,
        met=met,
        wins=_wins_by_item(trophies.winning_ways(runs, counted)),
        farthest_table=_farthest_table(listed),
        best_saved_score=max((run_score(e.standing.results).total for e in finished), default=0),
        without_results=[each for each in finished if _lacks_results(each)],
    )


def _pause_if_many(runs: Sequence[DatedRun]) -> Work[None]:
    """A few runs are ready in the frame that opens the screen."""
    if len(runs) > BATCH:
        yield None


def _listed(runs: Sequence[DatedRun], counted: Sequence[DatedRun]) -> list[ListedRun]:
    counted_ids = {first_id(each.saved.id) for each in counted}
    seen_dice = {each.saved.setup.dice for each in counted}
    listed = []
    for saved, day, _ in runs:
        if saved.setup.dice in seen_dice and first_id(saved.id) not in counted_ids:
            occasion = Occasion.PRACTICE
        elif saved.origin.daily:
            occasion = Occasion.DAILY
        elif saved.origin.kind is Kind.CHALLENGE:
            occasion = Occasion.FRIENDS
        else:
            occasion = Occasion.OWN
        listed.append(ListedRun(saved, day, occasion))
    return listed


def _met_in(saved: SavedRun) -> frozenset[str]:
    """A run from 1.2.0 tells only of the charms that it held at the last."""
    return saved.standing.met.union(saved.standing.charms)


def _wins_by_item(winning_ways: Sequence[DatedRun]) -> Counter[str]:
    items_by_run: dict[str, set[str]] = {}
    for saved, _, _ in winning_ways:
        items = items_by_run.setdefault(first_id(saved.id), set())
        items.update(saved.standing.charms, saved.standing.dice)
    return Counter(chain.from_iterable(items_by_run.values()))


def _farthest_table(listed: Sequence[ListedRun]) -> int:
    begun = (e.saved for e in listed if e.occasion is not Occasion.PRACTICE and e.saved.has_moves)
    return max(map(table_reached, begun), default=0)


def table_reached(saved: SavedRun) -> int:
    """Counted from 1. Only whoever sails on reaches the table after Duke's."""
    standing = saved.standing
    has_played_on = any(result.leg >= LEGS for result in standing.results)
    if saved.has_banked_a_win and saved.has_ended and not has_played_on:
        return LEGS
    return min(standing.legs_won + 1, TOUR_CHOICES[saved.setup.edition].legs)


def _lacks_results(saved: SavedRun) -> bool:
    """1.2.0 had only the first edition."""
    return saved.setup.edition == 1 and not saved.standing.results


def results_of(saved: SavedRun) -> tuple[Result, ...] | None:
    """None until a run from 1.2.0 has been replayed."""
    if _lacks_results(saved):
        return _replayed.get((saved.setup, saved.moves))
    return saved.standing.results


def replay(saved: SavedRun) -> Work[None]:
    """A run whose moves an edit has spoilt has the results that came before that."""
    run, words = start_of(saved.setup), saved.moves.split()
    for first in range(0, len(words), MOVES_A_STEP):
        yield None
        try:
            run = notation.replay(run, " ".join(words[first : first + MOVES_A_STEP]))
        except ValueError:
            break
    _replayed[saved.setup, saved.moves] = run.results
