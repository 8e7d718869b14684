"""This module holds a player's daily games: the calendar and the streak."""

from collections.abc import Collection
from datetime import date, timedelta
from itertools import count
from typing import NamedTuple

from game.records.past_game import PastGame
from game.records.records import Records
from game.rules.offered import RULE_SETS
from game.rules.ruleset import RuleSet


class DailyResult(NamedTuple):
    score: int | None
    """The score is None if the attempt was given up."""
    hinted: bool = False
    late: bool = False
    game: PastGame | None = None
    """The first release kept only the score."""


def calendar(records: Records, player: str, rules: RuleSet) -> dict[date, DailyResult]:
    """Returns the attempts that have ended, by their day."""
    found = {
        day: DailyResult(score)
        for totals in records.old_totals(player, rules)
        for day, _, score in totals.attempts
        if score is not None
    }
    for each in records.dailies_of(player):
        past, result = each.game, each.result
        if past.rules is rules and (day := past.origin.daily):
            is_late = not (each.counts.streak or past.given_up)
            score = None if past.given_up else result.score
            found.setdefault(day, DailyResult(score, result.hinted, is_late, past))
    for totals in records.old_totals(player, rules):
        for day, *_ in totals.attempts:
            found.setdefault(day, DailyResult(None))
    return found


def streak_days(records: Records, player: str) -> set[date]:
    """Returns the days whose daily game the player finished in time, in any mode."""
    days = {each.game.origin.daily for each in records.dailies_of(player) if each.counts.streak}
    for rules in RULE_SETS.values():
        for totals in records.old_totals(player, rules):
            days.update(day for day, _, score in totals.attempts if score is not None)
    return set(filter(None, days))


def streak(days: Collection[date], today: date) -> int:
    """Counts the days in a row that lead up to now. Today breaks no run until it is over."""
    last = today - timedelta(today not in days)
    return next(back for back in count() if last - timedelta(back) not in days)
