"""A hint in a player's words: what to do, its odds, and where it leads."""

from game.ai.coach.goals import Goal
from game.ai.coach.hints import Advice
from game.ai.solver.turn import faces
from game.rules.dice import SLOTS, Dice
from game.rules.ruleset import RuleSet
from game.rules.state import Position, Roll
from game.text.figures import percent, tenths
from game.text.language import tr
from game.text.terms import Terms

WIDTH = 30
"""The letters in a line, beyond which a keep is told more briefly."""


def in_words(advice: Advice, position: Position, terms: Terms) -> tuple[str, str, str]:
    rules, goal = position.pad.rules, advice.goal
    cell = terms.cell(rules, goal.cell)
    if isinstance(advice.move, Roll):
        kept = faces(position.dice, advice.move.keep)
        return keep(kept, cell), chance(rules, goal), _outcome(advice)
    return score(goal.points, cell), _lead(advice.lead), _outcome(advice)


def keep(dice: Dice, cell: str) -> str:
    if not dice:
        return tr("Roll all for {box}", box=cell)
    if len(dice) == len(SLOTS):
        return tr("Keep all for {box}", box=cell)
    spaced = " ".join(map(str, dice))
    line = tr("Keep {dice} for {box}", dice=spaced, box=cell)
    return line if len(line) <= WIDTH else tr("Keep {dice}: {box}", dice=spaced, box=cell)


def chance(rules: RuleSet, goal: Goal) -> str:
    odds, points = percent(goal.chance), goal.points
    if goal.chance == 0:
        return tr("No chance of points there")
    if rules.box[goal.cell.box].prize:
        return tr("It is made") if goal.chance == 1 else tr("{odds} chance to make it", odds=odds)
    if goal.chance == 1 and goal.low:
        return tr("Sure of {points} or less", points=points)
    if goal.chance == 1:
        return tr("Sure of {points}+ points", points=points)
    if goal.low:
        return tr("{odds} chance of {points} or less", odds=odds, points=points)
    return tr("{odds} chance of {points}+ points", odds=odds, points=points)


def score(points: int, cell: str) -> str:
    if points:
        return tr("Score {points} in {box}", points=points, box=cell)
    return tr("Take 0 in {box}", box=cell)


def _lead(points: float | None) -> str:
    """A score leaves nothing to chance, so say how far ahead of the next best move it is."""
    if points is None:
        return tr("There is no other choice")
    if round(points, 1):
        return tr("Next best loses {points}", points=tenths(points))
    return tr("Next best is just as good")


def _outcome(advice: Advice) -> str:
    if advice.exact:
        return tr("Expected final score {points}", points=round(advice.expected))
    return tr("Estimated final score {points}", points=round(advice.expected))
