"""Advice in a player's words: what to do, its odds, and where it leads."""

from game.ai.coach.goals import Goal
from game.ai.solver import blocks
from game.rules.dice import SLOTS, Dice
from game.rules.ruleset import Cell, RuleSet

WIDTH = 30
"""The characters in a line."""


def keep(rules: RuleSet, dice: Dice, goal: Goal) -> str:
    name = _name(rules, goal.cell)
    if len(dice) in (0, len(SLOTS)):
        return f"{'Keep' if dice else 'Roll'} all for {name}"
    spaced = " ".join(map(str, dice))
    line = f"Keep {spaced} for {name}"
    return line if len(line) <= WIDTH else f"Keep {spaced}: {name}"


def chance(rules: RuleSet, goal: Goal) -> str:
    if goal.chance == 0:
        return "No chance of points there"
    if rules.box[goal.cell.box].prize:
        return "It is made" if goal.chance == 1 else f"{_percent(goal.chance)} chance to make it"
    target = f"{goal.points} or less" if goal.low else f"{goal.points}+ points"
    return (
        f"Sure of {target}" if goal.chance == 1 else f"{_percent(goal.chance)} chance of {target}"
    )


def score(rules: RuleSet, cell: Cell, points: int) -> str:
    name = _name(rules, cell)
    return f"Score {points} in {name}" if points else f"Take 0 in {name}"


def lead(points: float | None) -> str:
    """A score leaves nothing to chance, so say how far ahead of the next best move it is."""
    if points is None:
        return "There is no other choice"
    return f"Next best loses {points:.1f}" if round(points, 1) else "Next best is just as good"


def outcome(rules: RuleSet, expected: float) -> str:
    return f"{'Expected' if blocks.is_exact(rules) else 'Estimated'} final score {expected:.0f}"


def _name(rules: RuleSet, cell: Cell) -> str:
    name = rules.box[cell.box].name
    return f"{name} ({cell.column.value.title()})" if len(rules.columns) > 1 else name


def _percent(chance: float) -> str:
    """Never rounded to a certainty."""
    return "<1%" if chance < 0.005 else ">99%" if chance > 0.99 else f"{chance:.0%}"
