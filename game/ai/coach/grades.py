"""Turns a review into what a player is told: stars, a mark for each round, and three moments."""

from enum import IntEnum
from itertools import groupby

from game.ai.coach.analysis import Review, Step
from game.ai.solver import forecast
from game.rules.level import Level
from game.rules.offered import key_of
from game.rules.ruleset import RuleSet

RIVAL_AVERAGES = {
    "hi-roller": (236, 273),
    "yams": (412, 530),
    "classic": (194, 231),
    "yatzy": (160, 230),
    "yams:free": (161, 196),
    "yams:sec": (88, 91),
    "yams:call": (107, 157),
    "yams:down,free": (300, 362),
    "yams:down,up": (157, 247),
    "yams:down,sec": (189, 246),
    "yams:down,call": (200, 300),
    "yams:free,up": (250, 333),
    "yams:free,sec": (276, 307),
    "yams:free,call": (291, 376),
    "yams:up,sec": (151, 219),
    "yams:up,call": (171, 282),
    "yams:sec,call": (213, 283),
    "yams:down,free,sec": (429, 499),
    "yams:down,free,call": (436, 565),
    "yams:down,up,sec": (285, 394),
    "yams:down,up,call": (299, 461),
    "yams:down,sec,call": (318, 428),
    "yams:free,up,sec": (371, 461),
    "yams:free,up,call": (383, 532),
    "yams:free,sec,call": (408, 497),
    "yams:up,sec,call": (280, 404),
    "yams:down,free,up,sec": (539, 651),
    "yams:down,free,up,call": (545, 735),
    "yams:down,free,sec,call": (565, 686),
    "yams:down,up,sec,call": (404, 575),
    "yams:free,up,sec,call": (505, 660),
    "yams:down": (69, 112),
    "yams:up": (68, 117),
}
"""The mean scores of Pip and Ruby, as `tools.simulate` measured them. Duke's is par."""
STAR_STEPS = 1.35, 0.75, 0.4, 0.15
"""Each further star needs a game that loses less than this share of what Pip usually loses."""
LESSON_COST = 3
"""A round that gives away this many points is marked as a lesson."""
MOST_STARS = len(STAR_STEPS) + 1


class Mark(IntEnum):
    BEST = 0
    CLOSE = 1
    LESSON = 2


def averages(rules: RuleSet) -> dict[Level, int]:
    """Rules that were not measured take the rivals' usual shares of par."""
    par = forecast.par(rules)
    easy, medium = RIVAL_AVERAGES.get(key_of(rules)) or (0.7 * par, 0.87 * par)
    return {Level.EASY: round(easy), Level.MEDIUM: round(medium), Level.HARD: round(par)}


def stars(rules: RuleSet, given_away: float) -> int:
    usual = averages(rules)
    share = given_away / (usual[Level.HARD] - usual[Level.EASY])
    steps_passed = [step for step in STAR_STEPS if share < step]
    return 1 + len(steps_passed)


def marks(review: Review) -> list[Mark]:
    rounds = groupby(review.steps, key=lambda step: step.round)
    costs = (sum(step.cost for step in steps if step.is_mistake) for _, steps in rounds)
    return [_mark(cost) for cost in costs]


def _mark(cost: float) -> Mark:
    if cost >= LESSON_COST:
        return Mark.LESSON
    return Mark.CLOSE if cost else Mark.BEST


def best_choice(review: Review) -> Step | None:
    """The right choice at which a beginner would have lost the most. None after a hint.

    Going for the only box that is left earns no praise.
    """
    if review.is_hinted:
        return None
    right = (step for step in review.steps if not (step.is_mistake or step.is_for_the_last_box))
    return max(right, key=lambda step: step.beginners_cost, default=None)


def moments(review: Review) -> list[Step]:
    """The best choice, and the two that cost most, or else the three that do."""
    best = best_choice(review)
    return [best, *review.mistakes[:2]] if best else review.mistakes
