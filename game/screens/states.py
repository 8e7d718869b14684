"""The states of the game, each named after its screen, and where each can lead."""

from game.screens.screen import Screen

_TABLES = {"Rolling", "Scoring", "Yams"}
_ASIDES = {"Alert", "Help", "Options"}

EXITS = {
    "Title": {"Attract", "Seating", "Daily", "HighScores", "Statistics", *_TABLES, *_ASIDES},
    "Seating": {"NameEntry", "Alert", *_TABLES},
    "Daily": {"Alert", *_TABLES},
    "Rolling": {"Rolling", "Scoring", "Glance", "Title", *_ASIDES},
    "Scoring": {"Rolling", "Results", "Title", *_ASIDES},
    "Yams": {"Yams", "HighScores", "Results", "Title", *_ASIDES},
    "Results": {"Title", "Review", "HighScores", "NameEntry", "Alert", *_TABLES},
    "HighScores": {"NameEntry", "Alert"},
}
"""A screen that was opened over another can also close."""


def state_of(screen: Screen) -> str:
    return type(screen).__name__.removesuffix("Screen")


def check_exit(here: Screen, there: Screen) -> None:
    start, end = state_of(here), state_of(there)
    assert end in EXITS[start], f"{start} does not lead to {end}"
