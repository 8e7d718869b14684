"""The good bot buys whatever adds more to its strength than the chips are worth."""

from collections.abc import Iterator
from math import log

from game.rules.tour import shop
from game.rules.tour.charm import Charm
from game.rules.tour.die import PLAIN, Die
from game.rules.tour.edition import Item
from game.rules.tour.moves import Buy, Leave, Move, Reroll, Sell, apply
from game.rules.tour.run import Run
from tools.tour.strength import legs_to_come, strength

CHIP_WORTH, LAST_CHIP_WORTH = 0.022, 0.002
"""As a share of the strength. Chips that are left after the last shop buy nothing."""
RICH = 14
"""Chips beyond this many are worth half as much."""
MOST_LEGS_OF_TIPS = 4
RESERVE, LAST_RESERVE = 6, 3
"""A reroll must leave enough to buy what it brings."""
FRAGILE_SHARE = 0.5
"""How much of the rest of a run a fragile die is expected to last."""


def choose(run: Run) -> Move:
    best: Move = Reroll() if _can_spare_a_reroll(run) else Leave()
    most = _standing(run)
    for move, after in _deals(run):
        standing = _standing(after)
        if standing > most:
            best, most = move, standing
    return best


def _can_spare_a_reroll(run: Run) -> bool:
    reserve = RESERVE if legs_to_come(run) else LAST_RESERVE
    return run.chips - run.reroll_price >= reserve


def _deals(run: Run) -> Iterator[tuple[Move, Run]]:
    """The first move of each deal, and the run when the deal is done."""
    for number, offer in enumerate(run.shop.offers):
        if offer is None:
            continue
        if shop.can_buy(run, offer):
            for destination in _destinations(run, offer.item):
                buy = Buy(number, destination)
                yield buy, apply(run, buy)
        elif isinstance(offer.item, Charm) and not run.has_room:
            yield from _swap(run, number, offer.price)


def _swap(run: Run, number: int, price: int) -> Iterator[tuple[Move, Run]]:
    """Sells the charm that is missed least, of those whose sale would pay for the offer."""
    sales = [Sell(held.charm) for held in run.charms if run.chips + run.sale_price(held) >= price]
    if sales:
        sale = max(sales, key=lambda each: _standing(apply(run, each)))
        sold = apply(run, sale)
        yield sale, apply(sold, Buy(number, len(sold.charms)))


def _destinations(run: Run, item: Item) -> list[int]:
    destinations = shop.destinations(run, item)
    if isinstance(item, Die) and PLAIN in run.dice:
        return [max(slot for slot in destinations if run.dice[slot] is PLAIN)]
    return destinations


def _standing(run: Run) -> float:
    total, tips = strength(run)
    if any(die.breaks_at for die in run.dice):
        broken = run._replace(dice=tuple(PLAIN if die.breaks_at else die for die in run.dice))
        total = FRAGILE_SHARE * total + (1 - FRAGILE_SHARE) * strength(broken).total

    legs = legs_to_come(run)
    chips = min(run.chips, RICH) + max(run.chips - RICH, 0) / 2
    chips += tips * min(legs, MOST_LEGS_OF_TIPS)
    return log(1 + total) + chips * (CHIP_WORTH if legs else LAST_CHIP_WORTH)
