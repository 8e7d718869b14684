"""The daily game: the same dice for everyone on a date, and the first attempt counts."""

from datetime import date
from random import Random

from game.rules.ruleset import RuleSet


def daily_seed(rules: RuleSet, day: date) -> int:
    """Players on every release must get the same dice, so this can never change."""
    return int(Random(f"daily/{rules.id}/{day.isoformat()}").random() * 2**53)
