"""One player's results against another, over all modes."""

from collections.abc import Iterator
from functools import reduce
from math import inf
from typing import NamedTuple

from game.records.records import Records


class Rivalry(NamedTuple):
    wins: int = 0
    losses: int = 0
    ties: int = 0

    @property
    def games(self) -> int:
        return sum(self)

    def after(self, lead: int) -> "Rivalry":
        if lead > 0:
            return self._replace(wins=self.wins + 1)
        if lead < 0:
            return self._replace(losses=self.losses + 1)
        return self._replace(ties=self.ties + 1)


def rivalry(records: Records, player: str, opponent: str, until: float = inf) -> Rivalry:
    return reduce(Rivalry.after, leads(records, player, opponent, until), Rivalry())


def leads(records: Records, player: str, opponent: str, until: float) -> Iterator[int]:
    """The player's lead in each game, up to and with the one of this clock. Of a rival who sits
    twice, the better score counts."""
    opponent = records.players.main_id(opponent)
    if opponent == records.players.main_id(player):
        return
    for each in records.played_by(player):
        if opponent in each.players and each.counts.rivalry and each.game.clock <= until:
            results = zip(each.players, each.game.results, strict=True)
            their_best = max(result.score for other, result in results if other == opponent)
            yield each.result.score - their_best
