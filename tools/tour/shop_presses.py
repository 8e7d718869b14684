"""The targets to press for a move in the shop."""

from game.rules.tour.charm import Charm
from game.rules.tour.moves import Buy, Leave, Move, Reroll, Sell
from game.rules.tour.run import Run
from game.screens.tour.parts import charm_id
from game.screens.tour.placing import destination_id
from game.screens.tour.shop import offer_id
from game.screens.tour.shopping.wording import unclaimed_prize


def targets_for(run: Run, move: Move) -> list[str]:
    """A press on the purse shows that the next one is not left over from the table."""
    match move:
        case Buy(number, destination):
            offer = run.shop.offers[number]
            assert offer
            if isinstance(offer.item, Charm):
                return [offer_id(number), "deal"]
            return [offer_id(number), "deal", destination_id(destination), "put"]
        case Sell(charm):
            return [charm_id(charm), "deal", "sell"]
        case Reroll():
            return ["purse", "reroll"]
        case Leave():
            return ["purse", "leave", "leave"] if unclaimed_prize(run) else ["purse", "leave"]
    raise ValueError(f"the shop does not offer {move}")
