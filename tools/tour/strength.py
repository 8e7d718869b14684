"""What a run's charms, dice and pad can be expected to score, between sittings."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from game.rules.tour.chance import Luck
from game.rules.tour.charm import Held
from game.rules.tour.pad import Pad
from game.rules.tour.run import Phase, Run, Sitting
from game.rules.tour.scoring import Working
from game.rules.tour.twist import NO_TWIST
from game.rules.tour_results import LEGS, host_of
from tools.tour.kit import Kit, Setting, kit_of
from tools.tour.outlook import Outlook
from tools.tour.worth import Worth

IMAGINED_PADS = 3
"""So many stand for all that an edition might deal."""
PLACES_A_LEG = 4
SCORES_A_LEG = 3.5
SHARES_BY_THROWS_LEFT = (0.65, 0.25, 0.1)
"""Of the scores in a sitting, the share that leaves no throw, one, and two."""
MOST_LEGS_OF_GROWTH = 2.5


class Strength(NamedTuple):
    total: float
    """Of all the rounds of a sitting."""
    tips: float
    """The chips that a sitting's scores pay."""


def legs_to_come(run: Run) -> int:
    """After the one that is in play or comes next, up to the last host."""
    return LEGS - 1 - host_of(run.leg)


def strength(run: Run) -> Strength:
    """With no twist, and with the growth that the coming legs should bring."""
    untwisted = run._replace(leg=0, twists=(NO_TWIST,))
    legs_of_growth = min((legs_to_come(run) + 1) / 2, MOST_LEGS_OF_GROWTH)
    kit = kit_of(_seated(untwisted, is_raised=False))
    strengths = [_strength(kit, pad, run.chips, legs_of_growth) for pad in _likely_pads(run)]
    return Strength(fmean(each.total for each in strengths), fmean(each.tips for each in strengths))


def total_if_raised(run: Run) -> float:
    """At the coming leg, with its twist."""
    kit = kit_of(_seated(run, is_raised=True))
    return fmean(_strength(kit, pad, run.chips, 0).total for pad in _likely_pads(run))


def _seated(run: Run, is_raised: bool) -> Run:
    limits = run.limits_at(run.leg, 0, is_raised)
    return run._replace(phase=Phase.SITTING, sitting=Sitting(limits))


def _likely_pads(run: Run) -> list[Pad]:
    deals_pad = run.edition.deals_pad
    if deals_pad is None:
        return [run.pad]
    return [deals_pad(Luck("imagined", number), 0, 0) for number in range(IMAGINED_PADS)]


@lru_cache(1024)
def _strength(kit: Kit, pad: Pad, chips: int, legs_of_growth: float) -> Strength:
    outlook, rounds = Outlook(kit, pad), kit.limits.rounds
    closed = kit.twist.closes(pad) if kit.twist.closes else None
    places = [place for place in outlook.best_first if place != closed]
    best = [outlook.worths[place] for place in places[:PLACES_A_LEG]]

    scores = list(_scores_of_a_leg(kit, best))
    grown = kit._replace(charms=tuple(_grown(held, scores, legs_of_growth) for held in kit.charms))
    changes = []
    for number in range(rounds):
        worth = best[number % len(best)]
        changes.append(worth.change_in(grown, Setting(round_number=number, chips=chips)))

    total = fmean(changes) * outlook.total(places, rounds, may_reuse=kit.limits.reuses > 0)
    tips = sum(times * tip for working, times in scores for _, tip in working.chips_paid)
    return Strength(total, tips)


def _scores_of_a_leg(kit: Kit, worths: Sequence[Worth]) -> Iterator[tuple[Working, float]]:
    """Typical scores, and how often each comes in a leg."""
    for worth in worths:
        for throws_left, share in enumerate(SHARES_BY_THROWS_LEFT[: kit.throws]):
            times = SCORES_A_LEG / len(worths) * share * worth.success
            for working in worth.rescored(kit, Setting(throws_left=throws_left)):
                yield working, times / len(worth.typical)


def _grown(held: Held, scores: Sequence[tuple[Working, float]], legs: float) -> Held:
    charm = held.charm
    if charm.grows is None:
        return held
    times_a_leg = sum(times for working, times in scores if charm.grows(working.hand))
    return held._replace(grown=held.grown + round(charm.growth * times_a_leg * legs))
