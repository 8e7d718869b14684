"""The easy rival collects a face or a straight whatever the odds, and forgets the bonus."""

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
"""How often they miss one of the dice that they meant to keep."""
USUAL_SUM_APPEAL = 4
"""A usual sum tempts them as much as this many points elsewhere."""
STRAIGHT = (1, 2, 3, 4, 5)
FOURS_IN_A_ROW = ((2, 3, 4, 5), (3, 4, 5, 6), (1, 2, 3, 4))


def choose(position: Position, random: Random) -> Roll | Score:
    pad, dice, locked, throws_left = position
    cell = max(pad.cells_for(dice), key=lambda each: _appeal(pad, each, dice))
    if not throws_left:
        return Score(cell)
    if pad.is_joker(dice) or _takes_every_die(pad.rules.box[cell.box], dice):
        return Score(cell) if pad.rules.may_score_early else Roll(ALL_DICE)
    call = cell if cell in pad.calls else None
    if cell.column is Column.ONE_THROW or call not in pad.allowed_calls:
        return Score(cell)
    position = position._replace(pad=pad.after_throwing_again(call))
    wanted = _four_in_a_row(position) or _collection(position)
    to_pick = list((Counter(wanted) - Counter(faces(dice, locked))).elements())
    if to_pick and random.random() < OVERLOOK:
        to_pick.pop(random.randrange(len(to_pick)))
    return keeping(position, tuple(to_pick))._replace(call=call)


def _appeal(pad: Pad, cell: Cell, dice: Dice) -> int:
    """The most points in sight, or else the cheapest box to give up."""
    box = pad.rules.box[cell.box]
    points = pad.points(cell, dice)
    if not box.face and not box.prize:
        appeal = sum_above_usual(pad, cell, points, usual_points(box)) + USUAL_SUM_APPEAL
    elif points:
        appeal = points
    else:
        appeal = -(box.face or box.prize)
    return appeal + progress(cell)


def _takes_every_die(box: Box, dice: Dice) -> bool:
    """Whether these dice make a combination that throwing any one of them could spoil."""
    return box.points(dice) > 0 and all(
        any(not box.points((*dice[:slot], face, *dice[slot + 1 :])) for face in FACES)
        for slot in SLOTS
    )


def _four_in_a_row(position: Position) -> Dice:
    """Four in a row, if the dice show it and a straight is open."""
    boxes = (position.pad.rules.box[cell.box] for cell in position.pad.open_cells)
    if not any(box.prize and box.points(STRAIGHT) for box in boxes):
        return ()
    return next((row for row in FOURS_IN_A_ROW if set(row) <= set(position.dice)), ())


def _collection(position: Position) -> Dice:
    """Every die of the face that looks most promising."""
    pad, dice, locked, throws_left = position

    def promise(face: int) -> tuple[int, int, int]:
        columns = {cell.column for cell in pad.open_cells if pad.rules.box[cell.box].face == face}
        appeal = dice.count(face)
        if columns:
            appeal += 1
        if columns - {Column.FREE}:
            appeal += 1
        return faces(dice, locked).count(face), appeal, face

    face = max(dice, key=promise)
    collection = (face,) * dice.count(face)
    if throws_left > 1 and face < max(dice) and len(collection) < len(SLOTS) - 1:
        # So early in the turn, they cannot bear to let the highest die go.
        return (*collection, max(dice))
    return collection
