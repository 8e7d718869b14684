"""A player's daily games and runs: the calendar and the streak."""

from collections.abc import Collection
from datetime import date, timedelta
from typing import NamedTuple

from game.records.counts import FINISHED, Attempt, counts_for
from game.records.dated import DatedRun
from game.records.past_game import PastGame
from game.records.records import Records
from game.records.saved_game import first_id
from game.records.saved_run import SavedRun
from game.rules.offered import RULE_SETS
from game.rules.ruleset import RuleSet


class DailyResult(NamedTuple):
    score: int | None
    """None if the attempt was given up."""
    hinted: bool = False
    late: bool = False
    game: PastGame | None = None
    """None for an attempt of 1.0.0, which kept only the score."""


class DailyRun(NamedTuple):
    """A player's one attempt at a day's run, ended or under way."""

    saved: SavedRun
    is_for_the_streak: bool


def calendar(records: Records, player: str, rules: RuleSet) -> dict[date, DailyResult]:
    """The attempts that have ended, by their day."""
    found = {
        day: DailyResult(score)
        for totals in records.old_totals(player, rules)
        for day, _, score in totals.attempts
        if score is not None
    }
    for each in records.dailies_of(player):
        past, result = each.game, each.result
        day = past.origin.daily
        if day and past.rules is rules:
            is_late = not (each.counts.streak or past.given_up)
            score = None if past.given_up else result.score
            found.setdefault(day, DailyResult(score, result.hinted, is_late, past))
    for totals in records.old_totals(player, rules):
        for attempt in totals.attempts:
            found.setdefault(attempt.day, DailyResult(None))
    return found


def run_calendar(records: Records, player: str) -> dict[date, DailyRun]:
    found: dict[date, DailyRun] = {}
    for saved, _, _ in records.runs.counted_for(player):
        if saved.origin.daily:
            finish = records.runs.first_finish(saved.id)
            is_in_time = finish is not None and ends_in_time(finish)
            found.setdefault(saved.origin.daily, DailyRun(saved, is_in_time))
    return found


def streak_runs(records: Records, player: str) -> list[DatedRun]:
    """The daily runs that keep up the streak, each as it was first finished."""
    in_time = [run for run in run_calendar(records, player).values() if run.is_for_the_streak]
    finishes = [records.runs.first_finish(run.saved.id) for run in in_time]
    return [finish for finish in finishes if finish]


def ends_in_time(first_try: DatedRun) -> bool:
    """Whether a first try at a daily run keeps up the streak by being finished at this time."""
    run, day, clock = first_try
    attempt = Attempt(
        id=first_id(run.id),
        origin=run.origin,
        seats=run.seats,
        rows=(0,),
        state=FINISHED,
        day=day,
        clock=clock,
    )
    return counts_for(attempt, seat=0, on_these_dice=()).streak


def streak_days(records: Records, player: str) -> set[date]:
    """The days whose daily run, or daily game in any mode, the player finished in time."""
    days = {each.game.origin.daily for each in records.dailies_of(player) if each.counts.streak}
    days.update(day for day, run in run_calendar(records, player).items() if run.is_for_the_streak)
    for rules in RULE_SETS.values():
        for totals in records.old_totals(player, rules):
            days.update(day for day, _, score in totals.attempts if score is not None)
    return {day for day in days if day is not None}


def streak(days: Collection[date], today: date) -> int:
    """How many days in a row lead up to now. Today breaks no streak until it is over."""
    day = today if today in days else today - timedelta(1)
    length = 0
    while day in days:
        length += 1
        day -= timedelta(1)
    return length
