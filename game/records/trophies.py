"""Trophies follow from the past games, and one that was announced stays."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from datetime import date, timedelta
from functools import partial
from typing import NamedTuple

from game.records.daily import streak
from game.records.dated import DatedRun
from game.records.origin import Kind
from game.records.past_game import PastGame, SeatResult
from game.records.records import PersonGame
from game.records.runs import Runs
from game.records.saved_run import Ending, SavedRun
from game.records.seat import Seat
from game.records.statistics import bonuses_won, upper_totals
from game.rules.dice import FACES, SLOTS
from game.rules.level import Level
from game.rules.offered import TOUR
from game.rules.tour_results import LEGS

FLAWLESS, SHARP = 0.05, 10
"""A game must give away fewer points than that."""
DAYS_A_WEEK = 7
DAILIES_A_DAY = 3
FEW_CHARMS = 2
FAR_TABLE = 12


def _uppers(played: PersonGame) -> list[int]:
    return upper_totals(played.game.rules, played.result.points)


def _bonuses(played: PersonGame) -> int:
    return bonuses_won(played.game.rules, played.result.points)


def _gave_away_under(points: float, played: PersonGame) -> bool:
    verdict = played.verdict
    return verdict is not None and verdict.given_away < points and not played.result.hinted


def _score_at(mode: str, played: PersonGame) -> int:
    return played.result.score if played.game.rules.id == mode else 0


def _others(played: PersonGame) -> list[SeatResult]:
    return [result for seat, result in enumerate(played.game.results) if seat != played.seat]


def _lead(played: PersonGame) -> int | None:
    others = _others(played)
    return played.result.score - max(result.score for result in others) if others else None


def _beaten(played: PersonGame) -> list[Seat]:
    """The seats that the player beat without hints."""
    own = played.result
    if own.hinted:
        return []
    return [result.seat for result in _others(played) if result.score < own.score]


def _beat_duke(played: PersonGame) -> bool:
    own = played.result
    if played.verdict and played.verdict.duke is not None:
        return own.score > played.verdict.duke and not own.hinted
    return played.game.start.same_dice and any(seat.rival is Level.HARD for seat in _beaten(played))


def _had_an_extra(played: PersonGame) -> bool:
    bonuses = _bonuses(played) * played.game.rules.bonus
    return played.result.score > sum(played.result.points) + bonuses


def _sixes_in_their_box(played: PersonGame) -> int:
    rules = played.game.rules
    sixes_by_column = played.result.points[len(rules.upper) - 1 :: len(rules.boxes)]
    return max(sixes_by_column, default=0) // 6


def _bonuses_of_three(played: PersonGame) -> int:
    return _bonuses(played) if len(played.game.rules.columns) >= 3 else 0


def _rivals_beaten(played: PersonGame) -> int:
    return len({seat.rival for seat in _beaten(played)} & set(Level))


class Goal(NamedTuple):
    measure: Callable[[PersonGame], int]
    goal: int

    def is_reached(self, played: PersonGame) -> bool:
        return self.measure(played) >= self.goal


GOALS = {
    "hi-roller": Goal(partial(_score_at, "hi-roller"), 350),
    "yams": Goal(partial(_score_at, "yams"), 700),
    "classic": Goal(partial(_score_at, "classic"), 350),
    "top-heavy": Goal(lambda played: max(_uppers(played)), 4 * sum(FACES)),
    "twice": Goal(lambda played: played.result.five_alike, 2),
    "hat-trick": Goal(lambda played: played.result.five_alike, 3),
    "sixes": Goal(_sixes_in_their_box, len(SLOTS)),
    "three-bonuses": Goal(_bonuses_of_three, 3),
    "sweep": Goal(_rivals_beaten, len(Level)),
}
"""The feats that a game can come more or less near to."""
FIGURES_TO_REACH = {trophy: each.goal for trophy, each in GOALS.items()} | {
    "week": DAYS_A_WEEK,
    "every-daily": DAILIES_A_DAY,
    "tour": LEGS,
    "special-dice": len(SLOTS),
    "far-table": FAR_TABLE,
}
"""For every trophy that can be the nearest."""

FEATS: dict[str, Callable[[PersonGame], bool]] = {
    "whisker": lambda played: played.game.rules.bonus_at in _uppers(played),
    "one-short": lambda played: played.game.rules.bonus_at - 1 in _uppers(played),
    "top-heavy": GOALS["top-heavy"].is_reached,
    "three-bonuses": lambda played: _bonuses(played) == 3,
    "sixes": GOALS["sixes"].is_reached,
    "no-zero": lambda played: all(played.result.points),
    "twice": GOALS["twice"].is_reached,
    "hat-trick": GOALS["hat-trick"].is_reached,
    "joker": _had_an_extra,
    "hi-roller": GOALS["hi-roller"].is_reached,
    "yams": GOALS["yams"].is_reached,
    "classic": GOALS["classic"].is_reached,
    "sharp": partial(_gave_away_under, SHARP),
    "flawless": partial(_gave_away_under, FLAWLESS),
    "photo-finish": lambda played: _lead(played) == 1,
    "dead-heat": lambda played: _lead(played) == 0,
    "sweep": lambda played: {seat.rival for seat in _beaten(played)} == set(Level),
    "duke": _beat_duke,
    "friend": lambda played: any(seat.recording for seat in _beaten(played)),
}
"""What one game can earn."""
CONTEST_FEATS = "friend", "photo-finish", "dead-heat"
"""The feats that need a game which counts between the players. A reply can earn no others."""


def for_feats(games: Sequence[PersonGame]) -> dict[str, PastGame]:
    """The first game that earned each."""
    found: dict[str, PastGame] = {}
    for played in games:
        for trophy, is_earned in FEATS.items():
            if trophy not in found and _may_earn(played, trophy) and is_earned(played):
                found[trophy] = played.game
        for trophy in played.trophies:
            found.setdefault(trophy, played.game)
    return found


def bests(games: Sequence[PersonGame]) -> dict[str, int]:
    """How far the best of the games that may earn trophies came towards each goal."""
    counted = [played for played in games if played.counts.trophies]
    return {trophy: max(map(goal.measure, counted), default=0) for trophy, goal in GOALS.items()}


def nearest(bests: Mapping[str, int]) -> str | None:
    begun = [trophy for trophy, best in bests.items() if best]
    return max(begun, key=lambda trophy: bests[trophy] / FIGURES_TO_REACH[trophy], default=None)


def _may_earn(played: PersonGame, trophy: str) -> bool:
    counts = played.counts
    if trophy not in CONTEST_FEATS:
        return counts.trophies
    return counts.rivalry and (counts.trophies or played.game.origin.kind is Kind.REPLY)


Daily = tuple[PastGame | DatedRun, date | None, str]
"""What was played, the day of its dice, and its mode."""


def _dailies(games: Sequence[PersonGame], runs: Sequence[DatedRun]) -> list[Daily]:
    """Takes the runs that keep up the streak. The Tour counts as a mode."""
    dailies: list[Daily] = [
        (each.game, each.game.origin.daily, each.game.rules.id)
        for each in games
        if each.counts.streak
    ]
    dailies += [(run, run.saved.origin.daily, TOUR) for run in runs]
    return sorted(dailies, key=lambda daily: daily[0].clock)


def bests_of_dailies(games: Sequence[PersonGame], runs: Sequence[DatedRun]) -> dict[str, int]:
    modes: dict[date, set[str]] = defaultdict(set)
    for _, day, mode in _dailies(games, runs):
        assert day
        modes[day].add(mode)
    last_days = [day for day in modes if day + timedelta(1) not in modes]
    return {
        "week": max((streak(modes, day) for day in last_days), default=0),
        "every-daily": max(map(len, modes.values()), default=0),
    }


def for_dailies(
    games: Sequence[PersonGame], runs: Sequence[DatedRun]
) -> dict[str, PastGame | DatedRun]:
    found: dict[str, PastGame | DatedRun] = {}
    modes: dict[date, set[str]] = defaultdict(set)
    for played, day, mode in _dailies(games, runs):
        assert day
        modes[day].add(mode)
        if len(modes[day]) >= DAILIES_A_DAY:
            found.setdefault("every-daily", played)
        if "week" not in found and _completes_a_week(modes, day):
            found["week"] = played
    return found


def _completes_a_week(days: Collection[date], day: date) -> bool:
    """A daily game may have been played early, so this day need not be the streak's last."""
    last_days = (day + timedelta(ahead) for ahead in range(DAYS_A_WEEK))
    return any(last in days and streak(days, last) >= DAYS_A_WEEK for last in last_days)


def _raised_every_table(run: SavedRun) -> bool:
    results = run.standing.results
    raises_won = {result.leg for result in results if result.is_raised and result.is_won}
    return raises_won.issuperset(range(LEGS))


RUN_FEATS: dict[str, Callable[[SavedRun], bool]] = {
    "tour": lambda run: True,
    "unscathed": lambda run: run.standing.has_spare_life,
    "high-stakes": lambda run: run.setup.stake >= 3,
    "all-raised": _raised_every_table,
    "special-dice": lambda run: len(run.standing.dice) == len(SLOTS),
    "few-charms": lambda run: len(run.standing.charms) <= FEW_CHARMS,
    "far-table": lambda run: run.standing.legs_won + 1 >= FAR_TABLE,
}
"""What a won run of the Tour can earn."""


def winning_ways(runs: Runs, counted: Iterable[DatedRun]) -> list[DatedRun]:
    """A run won two ways on two devices earns by both, so that neither takes anything back."""
    ways = (way for run in counted for way in runs.endings_of(run.saved.id))
    return [way for way in ways if way.saved.ending is Ending.WON]


def bests_of_runs(runs: Iterable[DatedRun], wins: Sequence[DatedRun]) -> dict[str, int]:
    tables_won = max((run.saved.standing.legs_won for run in runs), default=0)
    standings = [win.saved.standing for win in wins]
    return {
        "tour": min(tables_won, LEGS),
        "special-dice": max((len(each.dice) for each in standings), default=0),
        "far-table": max((each.legs_won + 1 for each in standings), default=0),
    }


def for_runs(wins: Sequence[DatedRun]) -> dict[str, DatedRun]:
    """The first win that earned each."""
    found: dict[str, DatedRun] = {}
    for win in wins:
        for trophy, feat in RUN_FEATS.items():
            if feat(win.saved):
                found.setdefault(trophy, win)
    return found
