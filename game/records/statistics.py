"""A player's statistics in one mode."""

from collections.abc import Sequence
from itertools import chain, zip_longest
from typing import NamedTuple

from game.records.old_totals import Result
from game.records.origin import Kind
from game.records.past_game import PastGame
from game.records.records import PersonGame, Records
from game.rules.dice import FACES
from game.rules.offered import RULE_SETS
from game.rules.ruleset import RuleSet

RECENT = 30
"""How many of the latest games are listed one by one."""
SMOOTHED = 5
"""How many games each figure of `skills` is the average of."""


class Statistics(NamedTuple):
    games: int = 0
    total: int = 0
    best: int = 0
    faces: tuple[int, ...] = (0,) * len(FACES)
    recent: tuple[Result, ...] = ()
    kept: int = 0
    """How many games are kept whole. The fields below rest on those."""
    bonuses: int = 0
    five_alike: int = 0
    boxes: tuple[int, ...] = ()
    """The points scored in each box, from the top of the pad."""

    @property
    def average(self) -> float:
        return self.total / max(self.games, 1)

    def plus(self, later: "Statistics") -> "Statistics":
        return Statistics(
            games=self.games + later.games,
            total=self.total + later.total,
            best=max(self.best, later.best),
            faces=_added(self.faces, later.faces),
            recent=(self.recent + later.recent)[-RECENT:],
            kept=self.kept + later.kept,
            bonuses=self.bonuses + later.bonuses,
            five_alike=self.five_alike + later.five_alike,
            boxes=_added(self.boxes, later.boxes),
        )


def _added(one: Sequence[int], other: Sequence[int]) -> tuple[int, ...]:
    return tuple(a + b for a, b in zip_longest(one, other, fillvalue=0))


def statistics(
    records: Records, player: str, rules: RuleSet, real_dice: bool = False
) -> Statistics:
    games = games_that_count(records, player, rules, real_dice)
    return of_old_totals(records, player, rules, real_dice).plus(of_games(rules, games))


def games_played(records: Records, player: str) -> int:
    """The finished games of every kind, with those of which only totals are left."""
    totals = [each for rules in RULE_SETS.values() for each in records.old_totals(player, rules)]
    if not totals:
        return records.finished_games(player)
    in_totals = {result.id for each in totals for result in each.recent}
    kept = [
        each
        for each in records.played_by(player)
        if not each.game.given_up and each.game.entry_id(each.seat) not in in_totals
    ]
    return len(kept) + sum(each.games for each in totals)


def average_before(records: Records, player: str, game: PastGame) -> float | None:
    real_dice = game.origin.kind is Kind.REAL_DICE
    old = of_old_totals(records, player, game.rules, real_dice)
    games = games_that_count(records, player, game.rules, real_dice)
    scores = [each.result.score for each in games if each.game.clock < game.clock]
    if not (scores or old.games):
        return None
    return (sum(scores) + old.total) / (len(scores) + old.games)


def games_that_count(
    records: Records, player: str, rules: RuleSet, real_dice: bool
) -> list[PersonGame]:
    """A game that 1.0.0 has finished too is in its totals already."""
    in_totals = {result.id for each in records.old_totals(player, rules) for result in each.recent}
    return [
        each
        for each in records.played_by(player)
        if each.counts.statistics
        and each.game.start.rules is rules
        and each.game.start.has_real_dice == real_dice
        and not (in_totals and each.game.entry_id(each.seat) in in_totals)
    ]


def of_old_totals(records: Records, player: str, rules: RuleSet, real_dice: bool) -> Statistics:
    so_far = Statistics()
    if real_dice:
        return so_far
    for each in records.old_totals(player, rules):
        so_far = so_far.plus(Statistics(each.games, each.total, each.best, each.faces, each.recent))
    return so_far


def of_games(rules: RuleSet, games: Sequence[PersonGame]) -> Statistics:
    results = [each.result for each in games]
    scores = [result.score for result in results]
    # The columns of every pad, end to end, so that a slice is one box of them all.
    points = list(chain.from_iterable(result.points for result in results))
    step = len(rules.boxes)
    return Statistics(
        games=len(results),
        total=sum(scores),
        best=max(scores, default=0),
        faces=tuple(sum(result.faces[face - 1] for result in results) for face in FACES),
        recent=tuple(map(_result, games[-RECENT:])),
        kept=len(results),
        bonuses=bonuses_won(rules, points),
        five_alike=sum(result.five_alike for result in results),
        boxes=tuple(sum(points[place::step]) for place in range(step)),
    )


def upper_totals(rules: RuleSet, points: Sequence[int]) -> list[int]:
    """The upper total of each column, given the points in every cell."""
    tops = range(0, len(points), len(rules.boxes))
    return [sum(points[top : top + len(rules.upper)]) for top in tops]


def bonuses_won(rules: RuleSet, points: Sequence[int]) -> int:
    return len([total for total in upper_totals(rules, points) if total >= rules.bonus_at])


def _result(each: PersonGame) -> Result:
    given_away = each.verdict.given_away if each.verdict and not each.result.hinted else None
    return Result(each.game.entry_id(each.seat), each.result.score, given_away)


def skills(recent: Sequence[Result], par: float) -> list[float]:
    """After each reviewed game, what the last few games' choices earn with average luck."""
    earned = [par - each.given_away for each in recent if each.given_away is not None]
    spans = (earned[max(end - SMOOTHED, 0) : end] for end in range(1, len(earned) + 1))
    return [sum(span) / len(span) for span in spans]
