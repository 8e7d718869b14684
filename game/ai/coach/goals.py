"""What a keep goes for, and how likely it is to get there."""

from collections import Counter, defaultdict
from collections.abc import Callable
from enum import Enum, auto
from functools import lru_cache, partial
from typing import NamedTuple

from game.ai.solver import forecast, odds
from game.ai.solver.turn import TIE, Throws, Turn, faces, points_by_hand
from game.rules.dice import ALL_DICE, Dice
from game.rules.pad import Pad
from game.rules.ruleset import Cell, RuleSet
from game.rules.state import Position, Roll, Score

NEARLY_BEST = 1.25
"""A goal is named only if no other keep makes it more than this many times as likely."""
SCORES_TRIED = 4
WORTH_A_MENTION = 0.1
"""A cell is called the reason only if it brings this share of what is hoped for."""

Ways = dict[Cell, dict[int, float]]
"""The chance of each hand that the turn can end on, by the cell that it goes in."""


class Goal(NamedTuple):
    cell: Cell
    points: int
    """The goal needs at least these points, or at most these if `low` is set."""
    chance: float = 1
    """The chance for someone who keeps these dice, and then goes for this goal alone."""
    low: bool = False
    is_limit: bool = True
    """Whether the dice cannot go beyond these points."""


class Reason(Enum):
    """A reason explains a keep that suits no one goal, or why one box beats another."""

    BONUS = auto()
    SEVERAL_BOXES = auto()
    SACRIFICE = auto()
    CERTAIN_ZERO = auto()
    AVERAGE = auto()
    CHEAPEST_ZERO = auto()
    SAVES_A_BOX = auto()
    MORE_POINTS = auto()


def reason_for(turn: Turn, position: Position, roll: Roll) -> Goal | Reason:
    """The likeliest goal that suits, among cells where the turn may end above average."""
    turn = turn.after(roll.call)
    position = position._replace(pad=position.pad.after_throwing_again(roll.call))
    keep = faces(position.dice, roll.keep)
    ways: Ways = defaultdict(dict)
    for hand, chance in turn.throws.final_hands(keep, position.throws_left).items():
        ways[turn.best_cell(hand)][hand] = chance
    good = _good_ways(turn, ways, average=turn.value(position, roll) - TIE)
    for cell in sorted(good, key=lambda cell: sum(good[cell].values()), reverse=True):
        if goal := _suited_goal(position, keep, cell, good[cell]):
            return goal
    return _made_already(position.pad, keep) or _other_reason(position, roll, ways)


def _good_ways(turn: Turn, ways: Ways, average: float) -> Ways:
    """The endings above the average, in the cells that are worth a mention."""
    hopes = {
        cell: sum(chance * max(turn.endings[hand] - average, 0) for hand, chance in hands.items())
        for cell, hands in ways.items()
    }
    return {
        cell: {hand: chance for hand, chance in hands.items() if turn.endings[hand] > average}
        for cell, hands in ways.items()
        if hopes[cell] >= WORTH_A_MENTION * sum(hopes.values())
    }


def reason_to_prefer(position: Position, better: Score, other: Score) -> Reason:
    pad, dice, _, _ = position
    without_bonus = forecast.turn(pad, for_bonus=False)
    if without_bonus.value(position, better) < without_bonus.value(position, other):
        return Reason.BONUS
    if not _scores(pad, better.cell, dice):
        return Reason.CHEAPEST_ZERO
    gains_more = pad.score(better.cell, dice).total > pad.score(other.cell, dice).total
    return Reason.MORE_POINTS if gains_more else Reason.SAVES_A_BOX


def _suited_goal(position: Position, keep: Dice, cell: Cell, good: dict[int, float]) -> Goal | None:
    """The most modest goal in this cell that explains the keep."""
    pad = position.pad
    points = points_by_hand(pad, cell)
    pair = pad.rules.rising_pair
    is_low = pair is not None and cell.box == pair[0]
    staying = keep if pad.rules.kept_dice_lock or position.throws_left == 1 else ()
    within_reach = [points[hand] for _, hand in odds.outcomes(staying)]
    limit = min(within_reach) if is_low else max(within_reach)
    keeps = _keeps_on_offer(position)
    for score in sorted(_common_scores(pad, cell, points, good), reverse=is_low)[:SCORES_TRIED]:
        wanted = bytes(each <= score if is_low else each >= score for each in points)
        chance_of = partial(_chance_of, pad.rules, wanted, position.throws_left)
        if _explains(keep, keeps, chance_of):
            chance = chance_of(keep)
            return Goal(
                cell=cell,
                points=score,
                chance=1 if chance > 1 - TIE else chance,
                low=is_low,
                is_limit=score == limit,
            )
    return None


def _keeps_on_offer(position: Position) -> list[Dice]:
    locked = faces(position.dice, position.locked)
    free = faces(position.dice, ALL_DICE - position.locked)
    return [tuple(sorted(locked + part)) for part in odds.parts(free)]


def _explains(keep: Dice, keeps: list[Dice], chance_of: Callable[[Dice], float]) -> bool:
    """Whether no kept die stands in a goal's way, and no other keep makes it much likelier."""
    chance = chance_of(keep)
    smaller = (other for other in keeps if Counter(other) < Counter(keep))
    if any(chance_of(other) > chance + TIE for other in smaller):
        return False
    ceiling = NEARLY_BEST * chance - TIE
    return ceiling > 1 or all(chance_of(other) <= ceiling for other in keeps)


def _made_already(pad: Pad, keep: Dice) -> Goal | None:
    """The best open combination that the kept dice make by themselves."""
    made = []
    for cell in pad.open_cells:
        box = pad.rules.box[cell.box]
        if box.prize and all(odds.points(box)[hand] for _, hand in odds.outcomes(keep)):
            made.append(Goal(cell, box.prize))
    return max(made, key=lambda goal: goal.points, default=None)


def _common_scores(pad: Pad, cell: Cell, points: list[int], good: dict[int, float]) -> list[int]:
    """The scores that good endings commonly bring."""
    chances: dict[int, float] = defaultdict(float)
    for hand, chance in good.items():
        if points[hand] and not pad.would_void(cell, odds.hands()[hand]):
            chances[points[hand]] += chance
    return [score for score, chance in chances.items() if 4 * chance >= max(chances.values())]


@lru_cache(4096)
def _chance_of(rules: RuleSet, wanted: bytes, throws_left: int, keep: Dice) -> float:
    """The chance of ending on a wanted hand. `wanted` holds a 1 for each, and a 0 for any other."""
    return _throws(rules, wanted).value(keep, throws_left)


@lru_cache(64)
def _throws(rules: RuleSet, wanted: bytes) -> Throws:
    return Throws(rules, wanted)


def _other_reason(position: Position, roll: Roll, ways: Ways) -> Reason:
    pad = position.pad
    if any(pad.bonus(column) is None for column in pad.rules.columns):
        without_bonus = forecast.turn(pad, for_bonus=False)
        _, best = without_bonus.best(position)
        if without_bonus.value(position, roll) < best - TIE:
            return Reason.BONUS
    scoring = [
        sum(chance for hand, chance in hands.items() if _scores(pad, cell, odds.hands()[hand]))
        for cell, hands in ways.items()
    ]
    if sum(scoring) < 1 / 2:
        return Reason.SACRIFICE if sum(scoring) else Reason.CERTAIN_ZERO
    is_spread = sum(chance >= WORTH_A_MENTION for chance in scoring) > 1
    return Reason.SEVERAL_BOXES if is_spread else Reason.AVERAGE


def _scores(pad: Pad, cell: Cell, dice: Dice) -> bool:
    return pad.points(cell, dice) > 0 and not pad.would_void(cell, dice)
