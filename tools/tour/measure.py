"""Plays runs with a bot, and counts how they went."""

from collections import Counter
from collections.abc import Callable, Iterable

from game.rules.tour.chance import TABLES
from game.rules.tour.charms import CHARMS
from game.rules.tour.moves import Buy, Move, apply
from game.rules.tour.run import Phase, Run, new_run

Bot = Callable[[Run], Move]


def measure(bot: Bot, stake: int, seeds: Iterable[int]) -> dict[str, object]:
    """A charm's pick rate is among the runs that offered it, and its win rate among those that
    bought it."""
    ends, first_tries = Counter[int](), 0
    offers, picks, wins = Counter[str](), Counter[str](), Counter[str]()
    for seed in seeds:
        run, offered, bought = new_run(seed, stake), set[str](), set[str]()
        while not run.is_over:
            move = bot(run._replace(seed=0))  # No bot sees the seed.
            before, run = run, apply(run, move)
            offered |= {each.id for each in run.shop.offers if each}
            bought |= {move.charm.id} if isinstance(move, Buy) else set()
            first_tries += before.tables_won == 0 < run.tables_won and run.has_spare_life
        ends[run.tables_won] += 1
        offers.update(offered)
        picks.update(bought)
        wins.update(bought if run.phase is Phase.WON else ())
    return {
        "win_rate": _rate(ends[TABLES], ends.total()),
        "first_table_rate": _rate(first_tries, ends.total()),
        "losses_by_table": [ends[table] for table in range(TABLES)],
        "charms": {
            each.id: {
                "pick_rate": _rate(picks[each.id], offers[each.id]),
                "win_rate": _rate(wins[each.id], picks[each.id]),
            }
            for each in CHARMS
        },
    }


def _rate(part: int, whole: int) -> float | None:
    return round(part / whole, 4) if whole else None
