"""One player's results against another, over all modes and the Tour."""

from collections.abc import Iterator
from functools import reduce
from math import inf
from typing import NamedTuple

from game.records.records import Records
from game.records.run_duels import Lead, run_leads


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
    """The player's lead in each game and run, up to and with the one of this clock."""
    player, opponent = records.players.main_id(player), records.players.main_id(opponent)
    if opponent == player:
        return
    found = [*_game_leads(records, player, opponent), *run_leads(records, player, opponent)]
    for clock, points in sorted(found, key=lambda lead: lead.clock):
        if clock <= until:
            yield points


def _game_leads(records: Records, player: str, opponent: str) -> Iterator[Lead]:
    """Of a rival who sits twice, the better score counts."""
    for each in records.played_by(player):
        if opponent in each.players and each.counts.rivalry:
            results = zip(each.players, each.game.results, strict=True)
            their_best = max(result.score for other, result in results if other == opponent)
            yield Lead(each.game.clock, each.result.score - their_best)
