"""The easy and medium rivals share these rules of thumb."""

from game.rules.pad import Pad
from game.rules.ruleset import Cell, Column

USUAL_SUM = 21
ROOM = 3
"""This says how far from the usual sum each half of a rising pair should be, to leave the other
a chance."""
PROGRESS = 6


def progress(cell: Cell) -> int:
    """Returns what it seems worth to move on in a column that must be filled in order."""
    return 0 if cell.column is Column.FREE else PROGRESS


def sum_above_usual(pad: Pad, cell: Cell, points: int, usual: int = USUAL_SUM) -> int:
    """Returns how good these points look in a box that takes the sum of the dice."""
    rules, other = pad.rules, pad.rules.partner(cell)
    if other is None:
        return points - usual
    if (partner := pad.written.get(other)) is None:
        is_lower = rules.pair_counts(cell.box, 0, 1)
        return -abs(points - (USUAL_SUM - ROOM)) if is_lower else points - (USUAL_SUM + ROOM)
    rises = rules.pair_counts(cell.box, points, partner)
    return (points if rises else -partner) - USUAL_SUM
