"""What a round spent on one place of the pad is worth.

The hands are scored once, in the usual setting. For any other setting a few typical hands are
scored again, and the rest are taken to change in proportion.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from game.rules.boxes import Box
from game.rules.tour.hand import Hand
from game.rules.tour.pad import Place, ways_to_make
from game.rules.tour.scoring import Working
from tools.tour import odds
from tools.tour.kit import Kit, Setting
from tools.tour.odds import Floats

TYPICAL_RANKS = (0.7, 0.85, 0.9, 0.96)
"""Where the typical hands stand among those that score, from the lowest at 0."""
FEW_COUNTING, BATCH = 2, 12


@dataclass(frozen=True, eq=False)
class Worth:
    place: Place
    scores: tuple[Floats, ...]
    """Of each hand, after each throw."""
    mean: float
    """Of a round that aims at nothing else."""
    typical: tuple[Working, ...]

    def rescored(self, kit: Kit, setting: Setting) -> list[Working]:
        return [kit.score(self.place, each.hand.faces, setting) for each in self.typical]

    def change_in(self, kit: Kit, setting: Setting) -> float:
        """The factor by which another kit or setting changes the scores."""
        return _ratio(self.rescored(kit, setting), self.typical)

    @property
    def success(self) -> float:
        """Roughly the chance of a typical score."""
        total = sum(each.total for each in self.typical)
        return min(self.mean * len(self.typical) / total, 1) if total else 0

    def chance_of(self, condition: Callable[[Hand], bool]) -> float:
        """Roughly the chance that a round spent here ends with such a score."""
        meeting = [each for each in self.typical if condition(each.hand)]
        return self.success * len(meeting) / len(TYPICAL_RANKS)


@lru_cache(2048)
def worth_of(kit: Kit, place: Place) -> Worth:
    hands = odds.laid_out(kit.dice)
    last_scores, workings = np.zeros(len(hands)), []
    for batch in _batches(place.box, kit.limits.wraps):
        working = kit.score(place, hands[batch[len(batch) // 2]], Setting())
        last_scores[batch] = working.total
        if working.total:
            workings += [working] * len(batch)
    typical = _typical(workings)

    scores = []
    for throws_left in range(kit.throws - 1, 0, -1):
        setting = Setting(throws_left=throws_left)
        earlier = [kit.score(place, each.hand.faces, setting) for each in typical]
        scores.append(last_scores * _ratio(earlier, typical))
    scores.append(last_scores)
    return Worth(place, tuple(scores), _mean_round(kit, scores), typical)


def mean_of_any(kit: Kit, worths: Sequence[Worth]) -> float:
    """The mean of a round that may end in any of these places."""
    best_scores = np.max([worth.scores for worth in worths], axis=0)
    return _mean_round(kit, list(best_scores))


def _mean_round(kit: Kit, scores: Sequence[Floats]) -> float:
    hands, stops = odds.hands_by_sides(kit.dice), []
    for throws, by_hand in enumerate(scores, start=1):
        powers = [each for each in kit.powers if each.picks_a_die and throws >= each.from_throw]
        stops.append(odds.with_stars(odds.with_powers(by_hand, powers))[hands])
    return odds.mean_of_best_play(stops)


def _typical(workings: Sequence[Working]) -> tuple[Working, ...]:
    if not workings:
        return ()
    ranked = sorted(workings, key=lambda each: each.total)
    return tuple(ranked[int(rank * len(ranked))] for rank in TYPICAL_RANKS)


def _ratio(changed: Sequence[Working], usual: Sequence[Working]) -> float:
    return sum(each.total for each in changed) / max(sum(each.total for each in usual), 1)


@lru_cache(64)
def _batches(box: Box, wraps: bool) -> list[list[int]]:
    """The hands that make the box, in batches that take one score.

    A hand is alone in its batch unless few dice count. Those are many, and seldom matter.
    """
    batches = []
    small_by_pay: dict[int, list[int]] = {}
    for number, hand in enumerate(odds.HANDS):
        ways = ways_to_make(box, hand, wraps)
        if ways and len(ways[0]) <= FEW_COUNTING:
            small_by_pay.setdefault(box.points(hand), []).append(number)
        elif ways:
            batches.append([number])
    for numbers in small_by_pay.values():
        batches += [numbers[at : at + BATCH] for at in range(0, len(numbers), BATCH)]
    return batches
