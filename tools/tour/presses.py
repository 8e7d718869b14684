"""Makes a bot's moves on the real screens, for the tests, the screenshots and the benchmark."""

from game.rules.tour.moves import Begin, Move
from game.rules.tour.run import Phase, Run
from game.screens.tour.base import RunScreen
from game.screens.tour.table import TourTableScreen
from game.ui.input import Device
from tools.player import Player
from tools.tour import shop_presses, table_presses


def run_of(player: Player) -> Run:
    return next(each for each in player.stack.screens if isinstance(each, RunScreen)).tour.run


def targets_for(run: Run, move: Move, device: Device = Device.MOUSE) -> list[str]:
    if run.phase is Phase.SITTING:
        return table_presses.targets_for(run, move, device)
    if run.phase is Phase.SHOP:
        return shop_presses.targets_for(run, move)
    if move == Begin(is_raised=True):
        return ["prize", "raise"]  # On a newcomer's first map, RAISE only shows after that press.
    return ["play"]


def make(player: Player, move: Move) -> None:
    """A move that ends a sitting also leaves the table."""
    player.press(*targets_for(run_of(player), move, player.device))
    if isinstance(player.screen, TourTableScreen) and run_of(player).phase is not Phase.SITTING:
        player.press("roll")
