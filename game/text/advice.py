"""A hint in a player's words: what to do, why, and where it leads."""

from game.ai.coach import hints
from game.ai.coach.analysis import SMALLEST_MISTAKE
from game.ai.coach.goals import Goal, Reason
from game.ai.coach.hints import Advice
from game.ai.solver.turn import faces
from game.rules.dice import SLOTS, Dice, Slots
from game.rules.ruleset import RuleSet
from game.rules.state import Position, Roll
from game.text.figures import percent, tenths
from game.text.language import tr, tr_count, tr_later
from game.text.terms import Terms

REASONS = {
    Reason.BONUS: tr_later("It is best for the bonus"),
    Reason.SEVERAL_BOXES: tr_later("That keeps several boxes alive"),
    Reason.SACRIFICE: tr_later("A zero is likely: keep it cheap"),
    Reason.CERTAIN_ZERO: tr_later("A zero is certain: keep it cheap"),
    Reason.AVERAGE: tr_later("It scores most on average"),
    Reason.MORE_POINTS: tr_later("It scores more, at little cost"),
}


def in_words(
    advice: Advice,
    position: Position,
    terms: Terms,
    picked: Slots | None = None,
    is_live: bool = True,
) -> tuple[str, str, str]:
    """What to do, why, and where it leads.

    `picked` are the dice that the player has set aside, the locked ones too.
    """
    move, why = advice.move, advice.why
    pad, dice, locked, _ = position
    if picked is None:
        picked = locked
    outcome = _outcome(advice)
    loss = _loss_by_picking(picked, advice, position)
    if loss >= SMALLEST_MISTAKE:
        outcome = tr("ROLL now loses {points}", points=tenths(loss))
    if isinstance(move, Roll):
        kept = faces(dice, move.keep)
        is_ready = is_live and kept == faces(dice, picked)
        if move.call:
            action = _call(kept, terms.box(move.call.box))
            grounds = tr(REASONS[why]) if isinstance(why, Reason) else chance(pad.rules, why)
            return action, grounds, outcome
        if isinstance(why, Reason):
            return _keep_only(kept, is_ready), tr(REASONS[why]), outcome
        action = keep(kept, terms.cell(pad.rules, why.cell), is_ready)
        return action, chance(pad.rules, why), outcome
    cell = terms.cell(pad.rules, move.cell)
    if pad.would_void(move.cell, dice):
        return tr("Give up {box}", box=cell), tr("That voids − and +"), outcome
    return score(pad.points(move.cell, dice), cell), _lead(advice.lead), outcome


def _loss_by_picking(picked: Slots, advice: Advice, position: Position) -> float:
    """What a throw with the player's pick would cost. 0 while they are still following the hint."""
    pad, _, locked, throws_left = position
    if not throws_left or picked == locked or None not in pad.allowed_calls:
        return 0
    if not isinstance(advice.move, Roll):
        return hints.cost(position, Roll(picked))
    if picked < advice.move.keep:
        return 0
    return hints.cost(position, Roll(picked, advice.move.call))


def keep(dice: Dice, cell: str, is_ready: bool) -> str:
    if is_ready:
        return tr("For {box}, just ROLL", box=cell)
    if not dice:
        return tr("Roll all for {box}", box=cell)
    if len(dice) == len(SLOTS):
        return tr("Keep all for {box}", box=cell)
    return tr("Keep {dice} for {box}", dice=" ".join(map(str, dice)), box=cell)


def _call(dice: Dice, box: str) -> str:
    if dice:
        return tr("Call {box}, and keep {dice}", box=box, dice=" ".join(map(str, dice)))
    return tr("Call {box}, and roll all", box=box)


def _keep_only(dice: Dice, is_ready: bool) -> str:
    if is_ready:
        return tr("Nothing to pick: just ROLL")
    return tr("Keep {dice}", dice=" ".join(map(str, dice))) if dice else tr("Roll all five")


def chance(rules: RuleSet, goal: Goal) -> str:
    odds, points = percent(goal.chance), goal.points
    is_sure = goal.chance == 1
    if rules.box[goal.cell.box].prize:
        return tr("You have it already") if is_sure else tr("{odds} chance to make it", odds=odds)
    if goal.is_limit:
        mark = tr_count("{count} point", "{count} points", points)
    elif goal.low:
        mark = tr("{points} or less", points=points)
    else:
        mark = tr("{points}+ points", points=points)
    if is_sure:
        return tr("Sure of {points}", points=mark)
    return tr("{odds} chance of {points}", odds=odds, points=mark)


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
