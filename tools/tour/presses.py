"""Makes a bot's moves on the real screens, for the tests, the screenshots and the benchmark."""

from game.rules.tour.moves import Begin, Buy, Leave, Move, Press, Reroll, Roll, Score, Sell
from game.rules.tour.run import Phase, Run
from game.screens.tour.base import RunScreen
from game.screens.tour.parts import charm_id
from game.screens.tour.shop import is_passed_by
from game.screens.tour.table import TourTableScreen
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
            dice = (DIE_IDS[slot] for slot in sorted(keep - run.table.locked))
            return [*dice, "roll", *["roll-anyway"] * bool(before_roll(run))]
        case Score(box):
            return [f"box-{box.id}", *["score"] * bool(before_score(run, box))]
        case Press(charm, slot):
            return [charm_id(charm), DIE_IDS[slot] if charm.change else charm_id(charm)]
        case Buy(charm):
            return [charm_id(charm), "deal"]
        case Sell(charm):
            return [charm_id(charm), "deal", "sell"]
        case Reroll():
            return ["reroll"]
        case Leave():
            return ["leave"] * (1 + is_passed_by(run))


def make(player: Player, move: Move) -> None:
    """A move that ends a table also leaves it."""
    player.press(*targets_for(run_of(player), move))
    if isinstance(player.screen, TourTableScreen) and run_of(player).phase is not Phase.TABLE:
        player.press("roll")
