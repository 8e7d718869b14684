"""Things worth telling. They follow from the past games, and one that was announced stays."""

from collections import defaultdict
from collections.abc import Callable, Generator, Iterable
from datetime import date, timedelta
from functools import partial

from game.records.daily import streak
from game.records.origin import Kind
from game.records.past_game import PastGame, SeatResult
from game.records.records import PersonGame
from game.records.seat import Seat
from game.records.statistics import upper_totals
from game.rules.dice import FACES, SLOTS
from game.rules.level import Level

FLAWLESS, SHARP = 0.05, 10
"""The most points given away."""
WEEK, FULL_DAY = 7, 3


def _uppers(played: PersonGame) -> list[int]:
    return upper_totals(played.game.rules, played.result.points)


def _bonuses(played: PersonGame) -> int:
    return sum(total >= played.game.rules.bonus_at for total in _uppers(played))


def _gave_away_under(points: float, played: PersonGame) -> bool:
    verdict = played.verdict
    return verdict is not None and verdict.given_away < points and not played.result.hinted


def _scored(mode: str, points: int, played: PersonGame) -> bool:
    return played.game.rules.id == mode and played.result.score >= points


def _others(played: PersonGame) -> list[SeatResult]:
    return [result for seat, result in enumerate(played.game.results) if seat != played.seat]


def _lead(played: PersonGame) -> int | None:
    others = _others(played)
    return played.result.score - max(result.score for result in others) if others else None


def _beaten(played: PersonGame) -> list[Seat]:
    """Without hints."""
    own = played.result
    return [
        result.seat for result in _others(played) if result.score < own.score and not own.hinted
    ]


def _beat_duke(played: PersonGame) -> bool:
    own = played.result
    if played.verdict and played.verdict.duke is not None:
        return own.score > played.verdict.duke and not own.hinted
    return played.game.start.same_dice and any(seat.rival is Level.HARD for seat in _beaten(played))


def _had_an_extra(played: PersonGame) -> bool:
    return (
        played.result.score > sum(played.result.points) + _bonuses(played) * played.game.rules.bonus
    )


def _filled_the_sixes(played: PersonGame) -> bool:
    rules = played.game.rules
    return 6 * len(SLOTS) in played.result.points[len(rules.upper) - 1 :: len(rules.boxes)]


FEATS: dict[str, Callable[[PersonGame], bool]] = {
    "whisker": lambda played: played.game.rules.bonus_at in _uppers(played),
    "one-short": lambda played: played.game.rules.bonus_at - 1 in _uppers(played),
    "top-heavy": lambda played: max(_uppers(played)) >= 4 * sum(FACES),
    "three-bonuses": lambda played: _bonuses(played) == 3,
    "sixes": _filled_the_sixes,
    "no-zero": lambda played: all(played.result.points),
    "twice": lambda played: played.result.five_alike >= 2,
    "hat-trick": lambda played: played.result.five_alike >= 3,
    "joker": _had_an_extra,
    "hi-roller": partial(_scored, "hi-roller", 350),
    "yams": partial(_scored, "yams", 700),
    "classic": partial(_scored, "classic", 350),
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
"""These need a game that counts between the players, and are all that a reply can earn."""
GAMES_A_SLICE = 40


def earned(games: list[PersonGame]) -> Generator[None, None, dict[str, PastGame]]:
    """Each trophy, with the game that first earned it. Works in slices."""
    found: dict[str, PastGame] = {}
    dailies: dict[date, set[str]] = defaultdict(set)
    for count, played in enumerate(games, 1):
        past = played.game
        is_reply = past.origin.kind is Kind.REPLY and played.counts.rivalry
        feats: Iterable[str] = (
            FEATS if played.counts.trophies else CONTEST_FEATS if is_reply else ()
        )
        if not played.counts.rivalry:
            feats = [each for each in feats if each not in CONTEST_FEATS]
        found |= {each: past for each in feats if each not in found and FEATS[each](played)}
        found |= {each: past for each in played.trophies if each not in found}
        if played.counts.streak and (day := past.origin.daily):
            dailies[day].add(past.rules.id)
            if len(dailies[day]) >= FULL_DAY:
                found.setdefault("every-daily", past)
            # A daily game may have been played early, so this day need not be the run's last.
            later_days = (day + timedelta(ahead) for ahead in range(WEEK))
            if any(each in dailies and streak(dailies, each) >= WEEK for each in later_days):
                found.setdefault("week", past)
        if count % GAMES_A_SLICE == 0:
            yield
    return found
