"""The moments that a review opens on."""

from game.ai.coach import grades
from game.ai.coach.analysis import Review, Step
from game.text import praise
from game.text.terms import Terms

NEARLY_AS_COSTLY = 0.6
"""A mistake may stand in for a repeated lesson if it cost this share as much."""
STAND_INS_TRIED = 3
"""Putting a lesson in words is slow."""


def choose(review: Review, terms: Terms) -> list[Step]:
    """In order of play. A tip that repeats a lesson gives way to another, if there is one."""
    usual = grades.moments(review)
    chosen = [step for step in usual if not step.is_mistake]
    tips = [step for step in usual if step.is_mistake]
    spare = [step for step in review.steps if step.is_mistake and step not in tips]
    spare.sort(key=lambda step: step.cost, reverse=True)
    taught: set[str] = set()
    for tip in tips:
        stand_ins = [step for step in spare if step.cost >= NEARLY_AS_COSTLY * tip.cost]
        pick = tip
        for step in (tip, *stand_ins[:STAND_INS_TRIED]):
            lesson = praise.reason(step.position, step.played, step.better, terms)
            if lesson not in taught:
                taught.add(lesson)
                pick = step
                break
        chosen.append(pick)
    return sorted(chosen, key=lambda step: step.number)
