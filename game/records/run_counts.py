"""Which of a player's runs count, by the rule that judges games, and what their wins open."""

from collections.abc import Container, Iterable

from game.records.counts import FINISHED, GIVEN_UP, UNDER_WAY, Attempt, counts_for
from game.records.dated import DatedRun
from game.records.origin import Ruling
from game.records.saved_game import first_id
from game.records.saved_run import Ending
from game.records.seat import Seat
from game.rules.offered import NEWEST_EDITION, TOUR_CHOICES

STATES = {Ending.NONE: UNDER_WAY, Ending.GIVEN_UP: GIVEN_UP}
THE_PLAYER = Seat("")


def counted_runs(runs: Iterable[DatedRun], shown_wins: Container[str]) -> list[DatedRun]:
    """Takes one player's runs, and returns those that are no practice, the first begun first.

    A run that went two ways counts once, by the way that got furthest. A win that was shown as
    counting stays so, whatever arrives later.
    """
    ways: dict[str, list[tuple[Attempt, DatedRun]]] = {}
    attempts = [(_attempt(each, shown_wins), each) for each in runs]
    for attempt, dated in sorted(attempts, key=lambda each: each[0].order):
        # A run begins at its first move, and two devices may each have made that.
        earlier_ways = ways.setdefault(attempt.id, [])
        origin = earlier_ways[0][0].origin if earlier_ways else attempt.origin
        earlier_ways.append((attempt._replace(origin=origin), dated))

    counted = []
    on_the_same_dice: dict[tuple[int, int], list[Attempt]] = {}
    for ways_of_one_run in ways.values():
        attempt, dated = min(ways_of_one_run, key=lambda each: each[0].order)
        earlier = on_the_same_dice.setdefault(dated.saved.setup.dice, [])
        # A run that was given up still counts for as far as it got.
        if not counts_for(attempt._replace(state=FINISHED), 0, earlier).is_practice:
            counted.append(dated)
        earlier.append(attempt)
    return counted


def _attempt(dated: DatedRun, shown_wins: Container[str]) -> Attempt:
    run, standing = dated.saved, dated.saved.standing
    run_id, origin = first_id(run.id), run.origin
    if run_id in shown_wins:
        origin = origin._replace(ruling=Ruling.COUNTED)
    return Attempt(
        id=run_id,
        origin=origin,
        seats=(THE_PLAYER,),
        rows=(0,),
        state=STATES.get(run.ending, FINISHED),
        day=dated.day,
        clock=dated.clock,
        moves=run.moves,
        rank=(-standing.legs_won, 0 if standing.has_spare_life else 1),
    )


def highest_stake(wins: Iterable[DatedRun]) -> int:
    """A win opens the next stake."""
    won = max((each.saved.setup.stake for each in wins), default=0)
    return min(won + 1, TOUR_CHOICES[NEWEST_EDITION].stakes)
