"""The easy rival collects a face or a run whatever the odds, and forgets about the bonus."""

from collections import Counter
from random import Random

from game.ai.rivals.habits import progress, sum_above_usual, usual_points
from game.ai.solver.turn import faces, keeping
from game.rules.boxes import Box
from game.rules.dice import ALL_DICE, FACES, SLOTS, Dice
from game.rules.pad import Pad
from game.rules.ruleset import Cell, Column
from game.rules.state import Position, Roll, Score

OVERLOOK = 0.15
"""This says how often they miss one of the dice that they meant to keep."""
USUAL_SUM_APPEAL = 4
"""A usual sum tempts them as much as this many points elsewhere."""
STRAIGHT = (1, 2, 3, 4, 5)
RUNS = ((2, 3, 4, 5), (3, 4, 5, 6), (1, 2, 3, 4))


def choose(position: Position, random: Random) -> Roll | Score:
    pad, dice, locked, throws_left = position
    cell = max(pad.cells_for(dice), key=lambda each: _appeal(pad, each, dice))
    if not throws_left:
        return Score(cell)
    if pad.is_joker(dice) or _takes_every_die(pad.rules.box[cell.box], dice):
        return Score(cell) if pad.rules.may_score_early else Roll(ALL_DICE)
    call = cell if cell in pad.calls else None
    if cell.column is Column.ONE_THROW or call not in pad.ways_to_throw:
        return Score(cell)
    position = position._replace(pad=pad.after_throwing_again(call))
    wanted = _run(position) or _collection(position)
    to_pick = list((Counter(wanted) - Counter(faces(dice, locked))).elements())
    if to_pick and random.random() < OVERLOOK:
        to_pick.pop(random.randrange(len(to_pick)))
    return keeping(position, tuple(to_pick))._replace(call=call)


def _appeal(pad: Pad, cell: Cell, dice: Dice) -> int:
    """Returns the most points in sight, or else the cheapest box to give up."""
    box, points = pad.rules.box[cell.box], pad.points(cell, dice)
    if box.face or box.prize:
        return (points or -(box.face or box.prize)) + progress(cell)
    return sum_above_usual(pad, cell, points, usual_points(box)) + USUAL_SUM_APPEAL + progress(cell)


def _takes_every_die(box: Box, dice: Dice) -> bool:
    """Says whether these dice make a combination that throwing any one of them could spoil."""
    return box.points(dice) > 0 and all(
        any(not box.points((*dice[:slot], face, *dice[slot + 1 :])) for face in FACES)
        for slot in SLOTS
    )


def _run(position: Position) -> Dice:
    """Returns four in a row, if the dice show it and a straight is open."""
    boxes = (position.pad.rules.box[cell.box] for cell in position.pad.open_cells)
    if not any(box.prize and box.points(STRAIGHT) for box in boxes):
        return ()
    return next((run for run in RUNS if set(run) <= set(position.dice)), ())


def _collection(position: Position) -> Dice:
    """Returns every die of the face that looks most promising."""
    pad, dice, locked, throws_left = position

    def promise(face: int) -> tuple[int, int, int]:
        columns = {cell.column for cell in pad.open_cells if pad.rules.box[cell.box].face == face}
        wanted = bool(columns) + bool(columns - {Column.FREE})
        return faces(dice, locked).count(face), dice.count(face) + wanted, face

    face = max(dice, key=promise)
    collection = (face,) * dice.count(face)
    if throws_left > 1 and face < max(dice) and len(collection) < len(SLOTS) - 1:
        # So early in the turn, they cannot bear to let the highest die go.
        return (*collection, max(dice))
    return collection
