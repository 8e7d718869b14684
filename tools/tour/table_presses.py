"""The targets to press for a move at the table."""

from game.rules.tour.hope import is_hopeless
from game.rules.tour.moves import Concede, Move, Press, Roll, Score
from game.rules.tour.run import Run
from game.screens.tour.parts import charm_id
from game.screens.tour.table import box_id
from game.screens.tour.tabletop import powers
from game.screens.tour.tabletop.forecast import Forecast
from game.screens.tour.tabletop.questions import before_roll, before_score
from game.ui.input import Device
from game.ui.targets import DIE_IDS


def targets_for(run: Run, move: Move, device: Device = Device.MOUSE) -> list[str]:
    forecast, round = Forecast(run), run.sitting.round
    match move:
        case Roll(keep):
            # Dice that the latest throw left alone are still picked, though they may not be locked.
            dice = [DIE_IDS[slot] for slot in sorted(round.kept - keep)]
            dice += [DIE_IDS[slot] for slot in sorted(keep - round.kept - round.locked)]
            return [*dice, "roll", "roll-anyway"] if before_roll(forecast) else [*dice, "roll"]
        case Score(place):
            presses = [box_id(run, place)]
            takes_one_tap = place == forecast.best and forecast.previews[place].total > 0
            if device is Device.TOUCH and not takes_one_tap:
                presses.append(box_id(run, place))
            if before_score(forecast, place) and not is_hopeless(run):
                presses.append("score")
            return presses
        case Press(charm, _):
            return [charm_id(charm), powers.button_id(move)]
        case Concede():
            return ["concede"]
    raise ValueError(f"the table does not offer {move}")
