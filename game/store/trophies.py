"""Things worth telling. They follow from the past games, so none is saved and none can be lost."""

from collections import defaultdict
from collections.abc import Callable, Generator
from datetime import date
from functools import partial

from game.rules.dice import FACES, SLOTS
from game.rules.offered import RULE_SETS
from game.rules.ruleset import RuleSet
from game.rules.seat import Level, Seat
from game.store.archive import Played
from game.store.past_game import Part, PastGame
from game.store.records import streak

FLAWLESS, SHARP = 0.05, 10
"""The most points given away."""
WEEK = 7


def _uppers(played: Played) -> list[int]:
    """The upper total of each column."""
    rules, points = played.game.rules, played.part.points
    tops = range(0, len(points), len(rules.boxes))
    return [sum(points[top : top + len(rules.upper)]) for top in tops]


def _bonuses(played: Played) -> int:
    return sum(total >= played.game.rules.bonus_at for total in _uppers(played))


def _gave_away_under(points: float, played: Played) -> bool:
    verdict = played.part.verdict
    return verdict is not None and verdict.given_away < points and not played.part.hinted


def _scored(mode: str, points: int, played: Played) -> bool:
    return played.game.rules.id == mode and played.part.score >= points


def _others(played: Played) -> list[Part]:
    return [part for seat, part in enumerate(played.game.parts) if seat != played.seat]


def _lead(played: Played) -> int | None:
    others = _others(played)
    return played.part.score - max(part.score for part in others) if others else None


def _beaten(played: Played) -> list[Seat]:
    """Without hints."""
    own = played.part
    return [part.seat for part in _others(played) if part.score < own.score and not own.hinted]


def _beat_duke(played: Played) -> bool:
    own = played.part
    if own.verdict and own.verdict.duke is not None:
        return own.score > own.verdict.duke and not own.hinted
    return played.game.same_dice and any(seat.rival is Level.HARD for seat in _beaten(played))


def _had_an_extra(played: Played) -> bool:
    return played.part.score > sum(played.part.points) + _bonuses(played) * played.game.rules.bonus


def _filled_the_sixes(played: Played) -> bool:
    rules = played.game.rules
    return 6 * len(SLOTS) in played.part.points[len(rules.upper) - 1 :: len(rules.boxes)]


FEATS: dict[str, Callable[[Played], bool]] = {
    "whisker": lambda played: played.game.rules.bonus_at in _uppers(played),
    "one-short": lambda played: played.game.rules.bonus_at - 1 in _uppers(played),
    "top-heavy": lambda played: max(_uppers(played)) >= 4 * sum(FACES),
    "three-bonuses": lambda played: _bonuses(played) == 3,
    "sixes": _filled_the_sixes,
    "no-zero": lambda played: all(played.part.points),
    "twice": lambda played: played.part.five_alike >= 2,
    "hat-trick": lambda played: played.part.five_alike >= 3,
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
GAMES_A_SLICE = 40


def earned(games: list[Played]) -> Generator[None, None, dict[str, PastGame]]:
    """Each trophy, with the game that first earned it. Works in slices."""
    found: dict[str, PastGame] = {}
    dailies: dict[date, set[RuleSet]] = defaultdict(set)
    for count, played in enumerate(games, 1):
        past = played.game
        # Of a reply, only the contest is new.
        feats = FEATS if past.counts else ("friend", "photo-finish", "dead-heat") * past.is_reply
        found |= {each: past for each in feats if each not in found and FEATS[each](played)}
        if past.daily and past.counts and not past.late:
            dailies[past.daily].add(past.rules)
            if len(dailies[past.daily]) == len(RULE_SETS):
                found.setdefault("every-daily", past)
            if "week" not in found and streak(dailies, past.daily) >= WEEK:
                found["week"] = past
        if count % GAMES_A_SLICE == 0:
            yield
    return found
