"""Plays runs with a bot, and counts how they went."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from game.rules.tour.charm import Charm
from game.rules.tour.edition import Cup, Edition, Item
from game.rules.tour.editions import NEWEST
from game.rules.tour.moves import Move, Roll, Score, apply
from game.rules.tour.run import Phase, Run, new_run
from game.rules.tour_results import LEGS

Bot = Callable[[Run], Move]


class Played(NamedTuple):
    """A finished run, with all that its shops offered and the charms that it ever held."""

    run: Run
    offered: set[Item]
    bought: set[Charm]
    rolls: int
    rounds: int
    won_in_round_1: int


def play(bot: Bot, run: Run) -> Played:
    offered, bought = set[Item](), set[Charm]()
    rolls = rounds = won_in_round_1 = 0
    while not run.is_over:
        move = bot(run._replace(seed=0))  # No bot sees the seed.
        before, run = run, apply(run, move)
        if isinstance(move, Roll):
            rolls += 1
        if isinstance(move, Score):
            rounds += 1
        if run.legs_won > before.legs_won and before.sitting.round.number == 0:
            won_in_round_1 += 1
        offered.update(offer.item for offer in run.shop.offers if offer)
        bought.update(held.charm for held in run.charms)
    return Played(run, offered, bought, rolls, rounds, won_in_round_1)


def measure(
    bot: Bot, stake: int, seeds: Iterable[int], edition: Edition = NEWEST, cup: Cup | None = None
) -> dict[str, object]:
    played = [play(bot, new_run(edition, seed, stake, cup)) for seed in seeds]
    ends = Counter(each.run.legs_won for each in played)
    first_tries = sum(1 for each in played if each.run.results[0].is_won)
    sittings = [result for each in played for result in each.run.results]
    raises = sum(1 for result in sittings if result.is_raised)
    return {
        "win_rate": _rate(ends[LEGS], len(played)),
        "first_table_rate": _rate(first_tries, len(played)),
        "losses_by_table": [ends[leg] for leg in range(LEGS)],
        "rolls_a_round": _rate(sum(e.rolls for e in played), sum(e.rounds for e in played)),
        "first_round_rate": _rate(sum(each.won_in_round_1 for each in played), len(sittings)),
        "raise_rate": _rate(raises, len(sittings)),
        "charms": {charm.id: _charm_rates(charm, played) for charm in edition.charms},
    }


def _charm_rates(charm: Charm, played: Sequence[Played]) -> dict[str, float | None]:
    """Picks are among the runs that offered the charm, and wins among those that bought it."""
    offers = [each for each in played if charm in each.offered]
    picks = [each for each in offers if charm in each.bought]
    wins = [each for each in picks if each.run.phase is Phase.WON]
    return {"pick_rate": _rate(len(picks), len(offers)), "win_rate": _rate(len(wins), len(picks))}


def _rate(part: int, whole: int) -> float | None:
    return round(part / whole, 4) if whole else None
