"""This module holds a player's statistics in one game."""

from collections.abc import Sequence
from itertools import chain, zip_longest
from typing import NamedTuple

from game.records.old_totals import Result
from game.records.origin import Kind
from game.records.past_game import PastGame
from game.records.records import PersonGame, Records
from game.rules.dice import FACES
from game.rules.ruleset import RuleSet

RECENT, SMOOTHED = 30, 5


class Statistics(NamedTuple):
    games: int = 0
    total: int = 0
    best: int = 0
    faces: tuple[int, ...] = (0,) * len(FACES)
    recent: tuple[Result, ...] = ()
    kept: int = 0
    """This counts the games that are kept whole, on which the fields below rest."""
    bonuses: int = 0
    five_alike: int = 0
    boxes: tuple[int, ...] = ()
    """This holds the points scored in each box, from the top of the pad."""

    @property
    def average(self) -> float:
        return self.total / max(self.games, 1)

    def plus(self, later: "Statistics") -> "Statistics":
        return Statistics(
            self.games + later.games,
            self.total + later.total,
            max(self.best, later.best),
            tuple(map(sum, zip(self.faces, later.faces, strict=True))),
            (self.recent + later.recent)[-RECENT:],
            self.kept + later.kept,
            self.bonuses + later.bonuses,
            self.five_alike + later.five_alike,
            tuple(map(sum, zip_longest(self.boxes, later.boxes, fillvalue=0))),
        )


def statistics(
    records: Records, player: str, rules: RuleSet, real_dice: bool = False
) -> Statistics:
    how = records, player, rules, real_dice
    return of_old_totals(*how).plus(of_games(rules, counted(*how)))


def average_before(records: Records, player: str, game: PastGame) -> float | None:
    how = records, player, game.rules, game.origin.kind is Kind.REAL_DICE
    old = of_old_totals(*how)
    scores = [each.result.score for each in counted(*how) if each.game.clock < game.clock]
    return (sum(scores) + old.total) / (len(scores) + old.games) if scores or old.games else None


def counted(records: Records, player: str, rules: RuleSet, real_dice: bool) -> list[PersonGame]:
    """A game that the first release has finished too is in its totals already."""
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
    for each in [] if real_dice else records.old_totals(player, rules):
        so_far = so_far.plus(Statistics(each.games, each.total, each.best, each.faces, each.recent))
    return so_far


def of_games(rules: RuleSet, games: Sequence[PersonGame]) -> Statistics:
    results = [each.result for each in games]
    scores = [result.score for result in results]
    # The columns of every pad, end to end, so that a slice is one box of them all.
    points, step = list(chain.from_iterable(result.points for result in results)), len(rules.boxes)
    return Statistics(
        games=len(results),
        total=sum(scores),
        best=max(scores, default=0),
        faces=tuple(sum(result.faces[face - 1] for result in results) for face in FACES),
        recent=tuple(map(_result, games[-RECENT:])),
        kept=len(results),
        bonuses=sum(total >= rules.bonus_at for total in upper_totals(rules, points)),
        five_alike=sum(result.five_alike for result in results),
        boxes=tuple(sum(points[place::step]) for place in range(step)),
    )


def upper_totals(rules: RuleSet, points: Sequence[int]) -> list[int]:
    """Returns the upper total of each column, given the points in every cell."""
    tops = range(0, len(points), len(rules.boxes))
    return [sum(points[top : top + len(rules.upper)]) for top in tops]


def _result(each: PersonGame) -> Result:
    given_away = each.verdict.given_away if each.verdict and not each.result.hinted else None
    return Result(each.game.entry_id(each.seat), each.result.score, given_away)


def skills(recent: Sequence[Result], par: float) -> list[float]:
    """Returns, after each reviewed game, what the last few games' choices earn with average
    luck."""
    earned = [par - each.given_away for each in recent if each.given_away is not None]
    spans = (earned[max(end - SMOOTHED, 0) : end] for end in range(1, len(earned) + 1))
    return [sum(span) / len(span) for span in spans]
