"""The daily game has the same dice for everyone on a date."""

from datetime import date, timedelta
from random import Random

from game.rules.ruleset import RuleSet

DAYS_AHEAD, DAYS_BACK = 2, 366
"""A friend's date can be two days ahead. A code for an older daily game is just a challenge."""


FIRST_DAY = date(2026, 1, 1)


def daily_number(day: date) -> int:
    return (day - FIRST_DAY).days + 1


def daily_seed(rules: RuleSet, day: date) -> int:
    """Players on every release must get the same dice, so this can never change."""
    return int(Random(f"daily/{rules.id}/{day.isoformat()}").random() * 2**53)


def day_of(rules: RuleSet, seed: int, today: date) -> date | None:
    """The day near today whose daily game has this seed, if there is one."""
    days = (today - timedelta(back) for back in range(-DAYS_AHEAD, DAYS_BACK))
    return next((day for day in days if daily_seed(rules, day) == seed), None)
