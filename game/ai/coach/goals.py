"""This module says what a keep goes for, and how likely it is to get there."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from game.ai.solver import forecast, odds
from game.ai.solver.turn import TIE, Throws, Turn, faces, points_by_hand
from game.rules.dice import ALL_DICE, Dice
from game.rules.pad import Pad
from game.rules.ruleset import Cell, RuleSet
from game.rules.state import Position, Roll, Score

NEARLY_BEST = 1.25
"""A goal is named only if no other keep makes it more than this many times as likely."""
MARKS_TRIED = 4
WORTH_A_MENTION = 0.1
"""A cell is called the reason only if it brings this share of what is hoped for."""

Ways = dict[Cell, dict[int, float]]
"""This holds the chance of each hand that the turn can end on, by the cell that it goes in."""


class Goal(NamedTuple):
    cell: Cell
    points: int
    """The goal needs at least these points, or at most these if `low` is set."""
    chance: float = 1
    """This is the chance for someone who keeps these dice, and then goes for this goal alone."""
    low: bool = False
    is_limit: bool = True
    """This says whether the dice cannot go beyond these points."""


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
    """Returns the likeliest goal that suits, among cells where the turn may end above average."""
    ways: Ways = defaultdict(dict)
    turn = turn.after(roll.call)
    position = position._replace(pad=position.pad.after_throwing_again(roll.call))
    keep = faces(position.dice, roll.keep)
    for hand, chance in turn.throws.final_hands(keep, position.throws_left).items():
        ways[turn.best_cell(hand)][hand] = chance
    average = turn.value(position, roll) - TIE
    hopes = {
        cell: sum(chance * max(turn.endings[hand] - average, 0) for hand, chance in hands.items())
        for cell, hands in ways.items()
    }
    good = {
        cell: {hand: chance for hand, chance in hands.items() if turn.endings[hand] > average}
        for cell, hands in ways.items()
        if hopes[cell] >= WORTH_A_MENTION * sum(hopes.values())
    }
    for cell in sorted(good, key=lambda cell: sum(good[cell].values()), reverse=True):
        for goal in _suited_goals(position, keep, cell, good[cell]):
            return goal
    return _made_already(position.pad, keep) or _other_reason(position, roll, ways)


def reason_to_prefer(position: Position, better: Score, other: Score) -> Reason:
    pad, dice, _, _ = position
    without = forecast.turn(pad, for_bonus=False)
    if without.value(position, better) < without.value(position, other):
        return Reason.BONUS
    if not _scores(pad, better.cell, dice):
        return Reason.CHEAPEST_ZERO
    gains_more = pad.score(better.cell, dice).total > pad.score(other.cell, dice).total
    return Reason.MORE_POINTS if gains_more else Reason.SAVES_A_BOX


def _suited_goals(
    position: Position, keep: Dice, cell: Cell, good: dict[int, float]
) -> Iterator[Goal]:
    pad, dice, locked, throws_left = position
    points, pair = points_by_hand(pad, cell), pad.rules.rising_pair
    low = pair is not None and cell.box == pair[0]
    stays = keep if pad.rules.kept_dice_lock or throws_left == 1 else ()
    limit = (min if low else max)(points[hand] for _, hand in odds.outcomes(stays))
    others = [
        tuple(sorted(faces(dice, locked) + part))
        for part in odds.parts(faces(dice, ALL_DICE - locked))
    ]
    for mark in sorted(_marks(pad, cell, points, good), reverse=low)[:MARKS_TRIED]:
        will_do = bytes(each <= mark if low else each >= mark for each in points)
        chance = _going_for(pad.rules, will_do, keep, throws_left)
        enough = NEARLY_BEST * chance - TIE
        # A goal must explain every die that is kept: none may stand in its way.
        fewer = (other for other in others if Counter(other) < Counter(keep))
        if any(
            _going_for(pad.rules, will_do, other, throws_left) > chance + TIE for other in fewer
        ):
            continue
        if enough > 1 or all(
            _going_for(pad.rules, will_do, other, throws_left) <= enough for other in others
        ):
            yield Goal(cell, mark, 1 if chance > 1 - TIE else chance, low, mark == limit)


def _made_already(pad: Pad, keep: Dice) -> Goal | None:
    """Returns the best open combination that the kept dice make by themselves."""
    made = [
        Goal(cell, box.prize)
        for cell in pad.open_cells
        if (box := pad.rules.box[cell.box]).prize
        and all(odds.points(box)[hand] for _, hand in odds.outcomes(keep))
    ]
    return max(made, key=lambda goal: goal.points, default=None)


def _marks(pad: Pad, cell: Cell, points: list[int], good: dict[int, float]) -> list[int]:
    """Returns the scores that good endings commonly bring."""
    chances: dict[int, float] = defaultdict(float)
    for hand, chance in good.items():
        if points[hand] and not pad.would_void(cell, odds.hands()[hand]):
            chances[points[hand]] += chance
    return [mark for mark, chance in chances.items() if 4 * chance >= max(chances.values())]


@lru_cache(4096)
def _going_for(rules: RuleSet, will_do: bytes, keep: Dice, throws_left: int) -> float:
    return _throws(rules, will_do).value(keep, throws_left)


@lru_cache(64)
def _throws(rules: RuleSet, will_do: bytes) -> Throws:
    return Throws(rules, will_do)


def _other_reason(position: Position, roll: Roll, ways: Ways) -> Reason:
    pad = position.pad
    if any(pad.bonus(column) is None for column in pad.rules.columns):
        without = forecast.turn(pad, for_bonus=False)
        if without.value(position, roll) < without.best(position)[1] - TIE:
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
