"""The easy and medium rivals share these rules of thumb."""

from functools import cache

from game.ai.solver import odds
from game.rules.boxes import Box
from game.rules.pad import Pad
from game.rules.ruleset import Cell, Column

USUAL_SHARE = 0.7
"""A box without a fixed prize usually brings this share of the most that it can."""
ROOM = 3
"""How far from the usual sum each half of a rising pair should be, to leave the other a chance."""
PROGRESS = 6


def progress(cell: Cell) -> int:
    """What it seems worth to move on in a column that is hard to fill."""
    return 0 if cell.column is Column.FREE else PROGRESS


@cache
def usual_points(box: Box) -> int:
    return round(USUAL_SHARE * max(odds.points(box)))


def sum_above_usual(pad: Pad, cell: Cell, points: int, usual: int) -> int:
    """How good these points look in a box that adds up dice."""
    partner = pad.rules.partner(cell)
    if partner is None:
        return points - usual
    if partner not in pad.written:
        is_lower_half = pad.rules.pair_counts(cell.box, 0, 1)
        if is_lower_half:
            return -abs(points - (usual - ROOM))
        return points - (usual + ROOM)
    partners_points = pad.written[partner]
    if pad.rules.pair_counts(cell.box, points, partners_points):
        return points - usual
    return -partners_points - usual
