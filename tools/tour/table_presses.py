"""The targets to press for a move at the table."""

from game.rules.tour.moves import Move, Press, Roll, Score
from game.rules.tour.run import Run
from game.screens.tour.parts import charm_id
from game.screens.tour.table import box_id
from game.screens.tour.table_questions import before_roll, before_score
from game.ui.targets import DIE_IDS


def targets_for(run: Run, move: Move) -> list[str]:
    match move:
        case Roll(keep):
            dice = [DIE_IDS[slot] for slot in sorted(keep - run.sitting.round.locked)]
            return [*dice, "roll", "roll-anyway"] if before_roll(run) else [*dice, "roll"]
        case Score(place):
            box = box_id(run, place)
            return [box, "score"] if before_score(run, place) else [box]
        case Press(charm, slot):
            assert charm.power
            return [charm_id(charm), DIE_IDS[slot] if charm.power.picks_a_die else charm_id(charm)]
    raise ValueError(f"the table does not offer {move}")
