"""The total to expect of the rounds that are left."""

from collections.abc import Collection
from itertools import cycle, islice

from game.rules.tour.pad import Pad
from tools.tour.kit import Kit, Setting
from tools.tour.worth import Worth, mean_of_any, worth_of

ANY_PLACE_SHARE = 0.8
"""How much a round gains of being free to end in another place than the one that it aims at."""


class Outlook:
    def __init__(self, kit: Kit, pad: Pad) -> None:
        self.worths = [worth_of(kit, place) for place in pad]
        self.best_first = sorted(range(len(pad)), key=lambda place: -self.worths[place].mean)
        self._kit = kit
        self._any_place = mean_of_any(kit, self.worths)
        self._staying_open = [self._chance_to_stay_open(worth) for worth in self.worths]
        self._reuse = self._mean_of_a_reuse() if kit.limits.reuses else 0.0

    def total(self, places: Collection[int], rounds: int, may_reuse: bool) -> float:
        """Spends a round on each of the best open places. When none is left, all open again."""
        means = [self._reuse] if may_reuse else []
        for place in places:
            means += self._repeats(place, rounds)
        means.sort(reverse=True)
        reopened = (self.worths[place].mean for place in cycle(self.best_first))
        means += islice(reopened, rounds)
        aimed = sum(means[:rounds])

        best = self.worths[self.best_first[0]].mean
        freedom = (self._any_place - best) * len(places) / len(self.worths)
        return aimed + ANY_PLACE_SHARE * rounds * freedom

    def _repeats(self, place: int, rounds: int) -> list[float]:
        mean, chance = self.worths[place].mean, self._staying_open[place]
        if chance == 0:
            return [mean]
        return [mean * chance**repeat for repeat in range(rounds)]

    def _chance_to_stay_open(self, worth: Worth) -> float:
        conditions = [charm.keeps_open for charm, _ in self._kit.charms if charm.keeps_open]
        return max(map(worth.chance_of, conditions), default=0)

    def _mean_of_a_reuse(self) -> float:
        best = self.worths[self.best_first[0]]
        return best.mean * best.change_in(self._kit, Setting(is_reused=True))
