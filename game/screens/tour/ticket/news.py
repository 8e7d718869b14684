"""What a run that has just ended has earned."""

from contextlib import suppress
from functools import partial

from game.match.tour_match import SAILING_ON, TourMatch, start_of
from game.records import trophies
from game.records.runs import Runs
from game.records.saved_game import first_id
from game.records.saved_run import SavedRun
from game.rules.offered import HOSTS_CUPS
from game.rules.tour import notation
from game.rules.tour_results import LEGS, run_score
from game.screens import trophy_art
from game.screens.tour.ticket import pictures
from game.screens.tour.ticket.card import Card
from game.screens.tour.ticket.contents import Ticket
from game.text.language import tr
from game.text.tour import cups


def new_cup(match: TourMatch) -> str | None:
    """After sailing on, a cup from the first eight tables has had its ceremony."""
    cup, results = match.cup_won, match.run.results
    if cup and match.run.leg >= LEGS:
        leg = HOSTS_CUPS.index(cup)
        if any(each.leg == leg and each.is_raised and each.is_won for each in results):
            return None
    return cup


def of_a_cup(cup: str) -> Card:
    """The ceremony tells what the cup does, so its card tells how to use it."""
    name = cups.of_cup(cup).name
    line = tr("Choose it before you sail. One cup a run can be won.")
    return Card(tr("A NEW CUP!"), name, line, partial(pictures.cup, cup), is_glad=True)


def earned(runs: Runs, saved: SavedRun, ticket: Ticket) -> list[Card]:
    """All but a cup. After sailing on, only what the win had not earned already."""
    if ticket.is_practice:
        return []
    others = [
        run
        for run, _, _ in runs.counted_for(saved.player.id)
        if first_id(run.id) != first_id(saved.id)
    ]
    won = [of_a_trophy(trophy) for trophy in _trophies_of(runs, saved)]
    if ticket.has_sailed_on:
        return [*_farthest_table(ticket, others), *won]
    return [*_opened_stake(runs, saved), *won, *_best_score(ticket, others)]


def _opened_stake(runs: Runs, saved: SavedRun) -> list[Card]:
    stake = runs.earned_by(saved.player.id).highest_stake
    if stake == runs.earned_by(saved.player.id, without=saved.id).highest_stake:
        return []
    return [of_a_stake(stake)]


def of_a_stake(stake: int) -> Card:
    name, line = tr("Stake {stake} is open", stake=stake), cups.of_stake(stake).line
    return Card(tr("A NEW STAKE!"), name, line, partial(pictures.medal, stake), is_glad=True)


def _trophies_of(runs: Runs, saved: SavedRun) -> list[str]:
    wins = trophies.winning_ways(runs, runs.counted_for(saved.player.id))
    earlier = [win for win in wins if win.saved.id != saved.id]
    if saved.id.endswith(SAILING_ON):
        earlier += [
            win._replace(saved=_as_banked(saved)) for win in wins if win.saved.id == saved.id
        ]
    before = trophies.for_runs(earlier)
    return [trophy for trophy in trophies.for_runs(wins) if trophy not in before]


def _as_banked(saved: SavedRun) -> SavedRun:
    """The records keep only the further way of a run that has sailed on."""
    results = tuple(each for each in saved.standing.results if each.leg < LEGS)
    return saved._replace(standing=saved.standing._replace(legs_won=LEGS, results=results))


def of_a_trophy(trophy: str) -> Card:
    prize = trophy_art.TROPHIES[trophy]
    line = trophy_art.reward(trophy) or tr(prize.feat)
    return Card(
        tr("A TROPHY!"), tr(prize.name), line, partial(pictures.trophy, trophy), is_glad=True
    )


def _best_score(ticket: Ticket, others: list[SavedRun]) -> list[Card]:
    if not others:
        return []
    best = max(map(_score_of, others))
    if ticket.score <= best:
        return []
    line = tr("Your best run had scored {points}.", points=best)
    return [Card(tr("YOUR BEST!"), "", line, partial(pictures.score, ticket.score), is_glad=True)]


def _score_of(saved: SavedRun) -> int:
    """A run from 1.2.0 has no saved results, so it is replayed, unless its moves are spoilt."""
    results = saved.standing.results
    if saved.standing.legs_won and not results:
        with suppress(ValueError):
            results = notation.replay(start_of(saved.setup), saved.moves).results
    return run_score(results).total


def _farthest_table(ticket: Ticket, others: list[SavedRun]) -> list[Card]:
    reached = ticket.results[-1].leg + 1
    before = max((each.leg + 1 for run in others for each in run.standing.results), default=0)
    if reached <= before:
        return []
    line = tr("No run of yours has reached table {number} before.", number=reached)
    return [Card(tr("YOUR BEST!"), "", line, partial(pictures.figure, reached), is_glad=True)]
