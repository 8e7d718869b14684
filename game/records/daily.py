"""A player's daily games: the calendar and the streak."""

from collections.abc import Collection
from datetime import date, timedelta
from typing import NamedTuple

from game.records.past_game import PastGame
from game.records.records import Records
from game.rules.offered import RULE_SETS
from game.rules.ruleset import RuleSet


class DailyResult(NamedTuple):
    score: int | None
    """None if the attempt was given up."""
    hinted: bool = False
    late: bool = False
    game: PastGame | None = None
    """None for an attempt of 1.0.0, which kept only the score."""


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


def streak_days(records: Records, player: str) -> set[date]:
    """The days whose daily game the player finished in time, in any mode."""
    days = {each.game.origin.daily for each in records.dailies_of(player) if each.counts.streak}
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
