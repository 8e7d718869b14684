"""Makes a bot's moves on the real screens, for the tests, the screenshots and the benchmark."""

from game.rules.tour.charm import Charm
from game.rules.tour.moves import Begin, Buy, Leave, Move, Press, Reroll, Roll, Score, Sell
from game.rules.tour.run import Phase, Run
from game.screens.tour.base import RunScreen
from game.screens.tour.parts import charm_id
from game.screens.tour.shop import would_miss_a_purchase
from game.screens.tour.table import TourTableScreen, box_id
from game.screens.tour.table_questions import before_roll, before_score
from game.ui.targets import DIE_IDS
from tools.player import Player


def run_of(player: Player) -> Run:
    return next(each for each in player.stack.screens if isinstance(each, RunScreen)).tour.run


def targets_for(run: Run, move: Move) -> list[str]:
    match move:
        case Begin():
            return ["play"]
        case Roll(keep):
            dice = [DIE_IDS[slot] for slot in sorted(keep - run.sitting.round.locked)]
            return [*dice, "roll", "roll-anyway"] if before_roll(run) else [*dice, "roll"]
        case Score(place):
            box = box_id(run, place)
            return [box, "score"] if before_score(run, place) else [box]
        case Press(charm, slot):
            assert charm.power
            return [charm_id(charm), DIE_IDS[slot] if charm.power.picks_a_die else charm_id(charm)]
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
    raise ValueError(f"no screen offers {move}")


def make(player: Player, move: Move) -> None:
    """A move that ends a sitting also leaves the table."""
    player.press(*targets_for(run_of(player), move))
    if isinstance(player.screen, TourTableScreen) and run_of(player).phase is not Phase.SITTING:
        player.press("roll")
