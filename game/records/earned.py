"""What a player's runs have earned. More runs, from whatever device, never take any of it back."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from game.records.dated import DatedRun
from game.records.origin import Kind
from game.records.saved_game import first_id
from game.records.saved_run import Ending, SavedRun
from game.rules.offered import HOSTS_CUPS, HOUSE_CUP, NEWEST_EDITION, TOUR_CHOICES
from game.rules.tour_results import Result, host_of


class Earned(NamedTuple):
    highest_stake: int
    """The highest that is open."""
    cups: dict[str, str]
    """The id of the run that won each cup. The house cup has none."""
    medals: dict[str, int]
    """By cup, the highest stake won with it."""


def earned(counted: Iterable[DatedRun], shown_cups: Mapping[str, str]) -> Earned:
    """Takes the runs that count, the first begun first, and the cups shown as won, by run."""
    highest_stake, cups = 1, {HOUSE_CUP: ""}
    medals: dict[str, int] = {}
    for run, _, _ in counted:
        run_id = first_id(run.id)
        if run.ending in (Ending.WON, Ending.LOST):
            cup = shown_cups.get(run_id) or cup_won_by(run.standing.results, cups)
            if cup:
                cups.setdefault(cup, run_id)
        if run.ending is Ending.WON:
            highest_stake = max(highest_stake, _stake_opened_by(run, highest_stake))
            medals[run.setup.cup] = max(medals.get(run.setup.cup, 0), run.setup.stake)
    for run_id, cup in sorted(shown_cups.items()):
        cups.setdefault(cup, run_id)
    return Earned(min(highest_stake, TOUR_CHOICES[NEWEST_EDITION].stakes), cups, medals)


def cup_won_by(results: Sequence[Result], owned: Collection[str]) -> str | None:
    """That of the first host beaten at a raised table whose cup the player lacks."""
    for result in results:
        cup = HOSTS_CUPS[host_of(result.leg)]
        if result.is_raised and result.is_won and cup not in owned:
            return cup
    return None


def _stake_opened_by(win: SavedRun, highest_before: int) -> int:
    """A lent stake opens only what the player's own highest would have."""
    is_lent = win.origin.kind in (Kind.CHALLENGE, Kind.DAILY) and win.setup.edition > 1
    return min(win.setup.stake, highest_before) + 1 if is_lent else win.setup.stake + 1
