"""What a roll goes for, and how likely it is to get there."""

from collections import defaultdict
from typing import NamedTuple

from game.ai.solver import odds
from game.ai.solver.turn import TIE, Turn, faces
from game.rules.ruleset import Cell
from game.rules.state import Position, Roll


class Goal(NamedTuple):
    cell: Cell
    points: int
    """The least that would do, or the most if `low`."""
    low: bool
    chance: float
    """That the turn ends on dice that would do, if the advice is followed."""


def goal_of(turn: Turn, position: Position, roll: Roll) -> Goal:
    """The likeliest cell for the turn to end in, if it ends better than average."""
    rules = position.pad.rules
    chances = turn.throws.final_hands(faces(position.dice, roll.keep), position.throws_left)
    average = turn.value(position, roll)

    hoped_for: dict[Cell, list[int]] = defaultdict(list)
    for hand in chances:
        if turn.endings[hand] > average - TIE:
            hoped_for[turn.best_cell(hand)].append(hand)

    cell = max(hoped_for, key=lambda each: sum(chances[hand] for hand in hoped_for[each]))
    box = rules.box[cell.box]
    points = odds.points(box)
    hoped_points = [points[hand] for hand in hoped_for[cell]]
    low = rules.rising_pair is not None and box.id == rules.rising_pair[0]
    target = max(hoped_points) if low else max(min(hoped_points), odds.scores(box)[1])
    would_do = range(target + 1) if low else range(target, max(points) + 1)
    chance = sum(chance for hand, chance in chances.items() if points[hand] in would_do)
    return Goal(cell, target, low, 1.0 if chance > 1 - TIE else chance)
