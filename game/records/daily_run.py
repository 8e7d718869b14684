"""The daily run of the Tour has the same luck, cup and stake for everyone on a date."""

from datetime import date, timedelta
from random import Random

from game.records.daily_dice import DAYS_AHEAD, DAYS_BACK, daily_number
from game.records.origin import Kind, Origin
from game.records.saved_run import Setup

EDITION = 2
CUPS = "house", "pip", "olive", "bruno", "ruby", "mags", "gus", "vera", "duke"
STAKES = 1, 2
"""Cups and stakes both take turns, so in any 18 days each cup comes once at each stake."""
SEEDS = 2**40
"""Few enough for a short code."""


def daily_setup(day: date) -> Setup:
    """Players on every release must get the same run, so this can never change."""
    days_before = daily_number(day) - 1
    return Setup(
        seed=int(Random(f"daily/tour/{day.isoformat()}").random() * SEEDS),
        stake=STAKES[days_before % len(STAKES)],
        edition=EDITION,
        cup=CUPS[days_before % len(CUPS)],
    )


def day_of_setup(setup: Setup, today: date) -> date | None:
    """The day near today whose daily run has this setup, if there is one."""
    days = (today - timedelta(back) for back in range(-DAYS_AHEAD, DAYS_BACK))
    return next((day for day in days if daily_setup(day) == setup), None)


def with_its_day(origin: Origin, setup: Setup, today: date) -> Origin:
    """A new run with a daily's setup is an attempt at that day, however the setup came."""
    day = day_of_setup(setup, today)
    return origin._replace(daily=day, began_on=today) if day else origin


def daily_origin(day: date, today: date) -> Origin:
    return Origin(Kind.DAILY, daily=day, began_on=today)
