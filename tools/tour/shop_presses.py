"""The targets to press for a move in the shop."""

from game.rules.tour.charm import Charm
from game.rules.tour.moves import Buy, Leave, Move, Reroll, Sell
from game.rules.tour.run import Run
from game.screens.tour.parts import charm_id
from game.screens.tour.shop import would_miss_a_purchase


def targets_for(run: Run, move: Move) -> list[str]:
    match move:
        case Buy(number, _):
            offer = run.shop.offers[number]
            assert offer and isinstance(offer.item, Charm)
            return [charm_id(offer.item), "deal"]
        case Sell(charm):
            return [charm_id(charm), "deal", "sell"]
        case Reroll():
            return ["reroll"]
        case Leave():
            return ["leave", "leave"] if would_miss_a_purchase(run) else ["leave"]
    raise ValueError(f"the shop does not offer {move}")
