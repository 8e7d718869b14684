"""The odds of five dice, whatever their order on the table.

There are 252 hands and 462 keeps, a keep being any none to five dice. Both go by their number in
`keeps()`. The hands come first, so a hand has the same number as keeping all of it.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod

from game.rules.boxes import Box
from game.rules.dice import FACES, SLOTS, Dice
from game.rules.ruleset import RuleSet


@cache
def handfuls(size: int) -> tuple[Dice, ...]:
    return tuple(combinations_with_replacement(FACES, size))


def hands() -> tuple[Dice, ...]:
    return handfuls(len(SLOTS))


@cache
def keeps() -> dict[Dice, int]:
    """The number of every keep, the largest first."""
    every = (keep for size in range(len(SLOTS), -1, -1) for keep in handfuls(size))
    return {keep: index for index, keep in enumerate(every)}


def number(dice: Sequence[int]) -> int:
    return keeps()[tuple(sorted(dice))]


@cache
def alike_hands() -> dict[int, Dice]:
    """The six hands that can be a joker, by number."""
    return {number(dice): dice for dice in ((face,) * len(SLOTS) for face in FACES)}


@cache
def points(box: Box) -> tuple[int, ...]:
    """What each hand scores in this box."""
    return tuple(map(box.points, hands()))


@cache
def scores(box: Box) -> tuple[int, ...]:
    """The different scores that this box can hold."""
    return tuple(sorted(set(points(box))))


@cache
def throws(size: int) -> dict[Dice, float]:
    """What so many dice can show, and how likely each is."""
    return {
        dice: factorial(size) // prod(factorial(dice.count(face)) for face in FACES) / 6**size
        for dice in handfuls(size)
    }


@cache
def one_more() -> dict[int, tuple[int, ...]]:
    """Returns, for each keep short of five dice, the six that one more die can turn it into."""
    return {
        index: tuple(number((*keep, face)) for face in FACES)
        for keep, index in keeps().items()
        if len(keep) < len(SLOTS)
    }


@cache
def outcomes(keep: Dice) -> tuple[tuple[float, int], ...]:
    """The chance of each hand that throwing the other dice can bring."""
    thrown = throws(len(SLOTS) - len(keep))
    return tuple((chance, number(keep + dice)) for dice, chance in thrown.items())


@cache
def parts(dice: Dice) -> tuple[Dice, ...]:
    """Every different way to keep some of these sorted dice."""
    if not dice:
        return ((),)
    shorter = parts(dice[:-1])
    longer = tuple((*part, dice[-1]) for part in shorter)
    return tuple(dict.fromkeys(shorter + longer))


@cache
def choices(locked: Dice) -> tuple[tuple[int, ...], ...]:
    """Returns, for each of `outcomes(locked)`, the keeps on offer if those dice have to stay."""
    free = len(SLOTS) - len(locked)
    joined = {part: number(locked + part) for size in range(free + 1) for part in handfuls(size)}
    return tuple(tuple([joined[part] for part in parts(dice)]) for dice in handfuls(free))


def before_throw(hand_values: Sequence[float]) -> list[float]:
    """What each keep is worth on average, given what each hand is worth.

    Throwing the dice one at a time takes six terms a keep, where throwing them together takes
    up to 252.
    """
    values = list(hand_values)
    for a, b, c, d, e, f in one_more().values():
        values.append((values[a] + values[b] + values[c] + values[d] + values[e] + values[f]) / 6)
    return values


def after_throw(kept: Iterable[tuple[float, int]]) -> dict[int, float]:
    """The chance of each hand that can come up, given the chance of each keep."""
    chances = [0.0] * len(keeps())
    for chance, keep in kept:
        chances[keep] += chance
    for keep, grown in reversed(one_more().items()):
        if chances[keep]:
            for each in grown:
                chances[each] += chances[keep] / 6
    return {hand: chances[hand] for hand in range(len(hands())) if chances[hand]}


def prepare(rules: RuleSet, some_keeps: Iterable[Dice]) -> None:
    """Fills the caches for these keeps, so that the first hint need not."""
    one_more()
    for keep in some_keeps:
        if rules.kept_dice_lock:
            choices(keep)
        else:
            outcomes(keep)
