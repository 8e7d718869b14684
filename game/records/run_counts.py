"""Which of a player's runs count, by the rule that judges games, and what their wins open."""

from collections.abc import Container, Iterable
from typing import NamedTuple

from game.records.counts import FINISHED, GIVEN_UP, UNDER_WAY, Attempt, counts_for
from game.records.dated import DatedRun
from game.records.origin import Origin, Ruling
from game.records.saved_game import first_id
from game.records.saved_run import Ending
from game.records.seat import Seat

STATES = {Ending.NONE: UNDER_WAY, Ending.GIVEN_UP: GIVEN_UP}
THE_PLAYER = Seat("")


class Way(NamedTuple):
    """One way that a run has gone, and how it is judged."""

    attempt: Attempt
    dated: DatedRun


def counted_runs(runs: Iterable[DatedRun], shown_wins: Container[str]) -> list[DatedRun]:
    """Takes one player's runs, and returns those that are no practice, the first begun first.

    A run that went two ways counts once, by the way that got furthest. A win that was shown as
    counting stays so, whatever arrives later.
    """
    ways_by_id: dict[str, list[DatedRun]] = {}
    for dated in runs:
        ways_by_id.setdefault(first_id(dated.saved.id), []).append(dated)
    furthest = [_furthest(ways, run_id in shown_wins) for run_id, ways in ways_by_id.items()]

    counted = []
    on_the_same_dice: dict[tuple[int, int], list[Attempt]] = {}
    for attempt, dated in sorted(furthest, key=lambda way: way.attempt.order):
        earlier = on_the_same_dice.setdefault(dated.saved.setup.dice, [])
        # A run that was given up still counts for as far as it got.
        counts = counts_for(attempt._replace(state=FINISHED), seat=0, on_these_dice=earlier)
        if not counts.is_practice:
            counted.append(dated)
        earlier.append(attempt)
    return counted


def _furthest(ways: list[DatedRun], was_shown_as_a_win: bool) -> Way:
    # A run begins at its first move, and two devices may each have made that.
    origin = min((way.saved.origin for way in ways), key=lambda origin: origin.began)
    if was_shown_as_a_win:
        origin = origin._replace(ruling=Ruling.COUNTED)
    judged = [Way(_attempt(dated, origin), dated) for dated in ways]
    return min(judged, key=lambda way: way.attempt.order)


def _attempt(dated: DatedRun, origin: Origin) -> Attempt:
    run, standing = dated.saved, dated.saved.standing
    return Attempt(
        id=first_id(run.id),
        origin=origin,
        seats=(THE_PLAYER,),
        rows=(0,),
        state=STATES.get(run.ending, FINISHED),
        day=dated.day,
        clock=dated.clock,
        moves=run.moves,
        rank=(-standing.legs_won, 0 if standing.has_spare_life else 1),
    )
