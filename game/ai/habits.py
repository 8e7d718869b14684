"""How people play without a table: the rules of thumb of the Easy and Medium rivals."""

from functools import lru_cache, partial
from random import Random

from game.ai.turn import Turn, faces, keeping
from game.rules.dice import ALL_DICE, FACES, Dice
from game.rules.pad import Pad
from game.rules.ruleset import Cell, Column
from game.rules.state import Position, Roll, Score

USUAL_SUM = 21
PRIZE_SAVED = 0.3
"""How much of a combination's prize a steady player expects from leaving it open."""
PACE = 1.3
"""To a steady player, a point above or below three of a face counts this much: the bonus."""
ORDER = 6
"""What a steady player would pay to move on in a column that must be filled in order."""
FUMBLE = 0.1
"""How often a beginner overlooks one of the dice that they meant to keep."""


def beginner(position: Position, random: Random) -> Roll | Score:
    """Collects a face or a run, whatever the odds, and then takes the most points in sight."""
    pad, dice, locked, throws_left = position
    boxes = {cell: pad.rules.box[cell.box] for cell in pad.open_cells}
    cell = max(boxes, key=lambda each: _first_look(pad, each, boxes[each].points(dice)))
    if not throws_left:
        return Score(cell)
    if boxes[cell].prize and _is_made_of_all(position, cell):
        return Score(cell) if pad.rules.may_score_early else Roll(ALL_DICE)
    wanted = list(_run(position) or _most_of_a_face(position))
    for face in faces(dice, locked):
        if face in wanted:
            wanted.remove(face)
    if wanted and random.random() < FUMBLE:
        wanted.pop()
    return keeping(position, tuple(wanted))


def steady(position: Position) -> Roll | Score:
    """Knows the odds of the next throw, but plays each one as if it were the last."""
    one_ahead = position._replace(throws_left=min(position.throws_left, 1))
    move, _ = steady_turn(position.pad).best(one_ahead)
    return move


@lru_cache(4)
def steady_turn(pad: Pad) -> Turn:
    return Turn(pad, partial(_above_usual, pad))


def _above_usual(pad: Pad, cell: Cell, points: int) -> float:
    box = pad.rules.box[cell.box]
    progress = ORDER * (cell.column is not Column.FREE)
    if box.face:
        return PACE * (points - 3 * box.face) + progress
    if box.prize:
        return points - PRIZE_SAVED * box.prize + progress
    return _sum_above_usual(pad, cell, points) + progress


def _sum_above_usual(pad: Pad, cell: Cell, points: int) -> float:
    pair = pad.rules.rising_pair
    if pair is None or cell.box not in pair:
        return points - USUAL_SUM
    is_lower = cell.box == pair[0]
    partner = pad.written.get(Cell(cell.column, pair[is_lower]))
    if partner is None:
        # The lower half has to leave room above it.
        return -abs(points - (USUAL_SUM - 3)) if is_lower else points - (USUAL_SUM + 3)
    rises = points < partner if is_lower else partner < points
    return (points + partner) * rises - USUAL_SUM - partner


def _first_look(pad: Pad, cell: Cell, points: int) -> float:
    box = pad.rules.box[cell.box]
    if box.face or box.prize:
        return points or -(box.prize or box.face)
    return _sum_above_usual(pad, cell, points) + USUAL_SUM / 3


def _is_made_of_all(position: Position, cell: Cell) -> bool:
    """Whether these dice make the combination, and throwing any of them could spoil it."""
    box, dice = position.pad.rules.box[cell.box], position.dice
    return bool(box.points(dice)) and all(
        any(not box.points((*dice[:slot], face, *dice[slot + 1 :])) for face in FACES)
        for slot in ALL_DICE
    )


def _run(position: Position) -> Dice:
    """Four in a row, if the dice show it and a straight is open."""
    pad = position.pad
    if any(
        pad.rules.box[cell.box].prize and pad.rules.points(cell.box, range(1, 6))
        for cell in pad.open_cells
    ):
        for low in (2, 3, 1):
            run = tuple(range(low, low + 4))
            if set(run) <= set(position.dice):
                return run
    return ()


def _most_of_a_face(position: Position) -> Dice:
    pad, dice, locked, _ = position
    open_faces = {pad.rules.box[cell.box].face for cell in pad.open_cells}
    held = faces(dice, locked)
    face = max(dice, key=lambda f: (held.count(f), dice.count(f) + (f in open_faces), f))
    return (face,) * dice.count(face)
