"""Rules of thumb that everyone picks up, and that the Easy and Medium rivals share."""

from game.rules.pad import Pad
from game.rules.ruleset import Cell, Column

USUAL_SUM = 21
ROOM = 3
"""How far from the usual sum each half of a rising pair should be, to leave the other a chance."""
PROGRESS = 6


def progress(cell: Cell) -> int:
    """What it seems worth to move on in a column that must be filled in order."""
    return 0 if cell.column is Column.FREE else PROGRESS


def sum_above_usual(pad: Pad, cell: Cell, points: int, usual: int = USUAL_SUM) -> int:
    """How good these points look in a box that takes the sum of the dice."""
    pair = pad.rules.rising_pair
    if pair is None or cell.box not in pair:
        return points - usual
    lower, higher = pair
    is_lower = cell.box == lower
    partner = pad.written.get(Cell(cell.column, higher if is_lower else lower))
    if partner is None:
        return -abs(points - (USUAL_SUM - ROOM)) if is_lower else points - (USUAL_SUM + ROOM)
    rises = points < partner if is_lower else partner < points
    return (points if rises else -partner) - USUAL_SUM
