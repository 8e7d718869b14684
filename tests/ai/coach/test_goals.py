"""Every goal that a hint names, checked by brute force from its words."""

import re
from collections import Counter
from functools import cache
from itertools import combinations, islice, product
from random import Random

import pytest

from game.ai.coach import hints
from game.ai.coach.goals import Goal, Reason
from game.ai.rivals import levels
from game.modes import MODES
from game.rules import HI_ROLLER, YAMS
from game.rules.level import Level
from game.rules.state import Roll, apply, history, new_game
from game.text.advice import in_words
from tests.marks import every_game
from tools import simulate

HANDS = sorted({tuple(sorted(dice)) for dice in product(range(1, 7), repeat=5)})


@cache
def thrown(count):
    every = Counter(tuple(sorted(dice)) for dice in product(range(1, 7), repeat=count))
    return [(dice, times / 6**count) for dice, times in every.items()]


@cache
def keeps(locked, free):
    parts = (part for size in range(len(free) + 1) for part in combinations(free, size))
    return {tuple(sorted(locked + part)) for part in parts}


@cache
def chance(wanted, locks, kept, throws):
    """Of ending on one of the wanted hands, for someone who cares about nothing else."""
    total = 0
    for dice, likelihood in thrown(5 - len(kept)):
        hand = tuple(sorted(kept + dice))
        if throws > 1:
            offer = keeps(kept, dice) if locks else keeps((), hand)
            total += likelihood * max(chance(wanted, locks, each, 1) for each in offer)
        elif hand in wanted:
            total += likelihood
    return total


def promised(pad, cell, line):
    """The hands that would keep the promise in a hint's second line."""
    mark = re.search(r"of (\d+)(\+| or less)?", line)
    points = {hand: pad.points(cell, hand) if cell in pad.cells_for(hand) else 0 for hand in HANDS}
    if cell.box == "minus":
        return frozenset(hand for hand in HANDS if points[hand] <= int(mark[1]))
    wanted = frozenset(hand for hand in HANDS if points[hand] >= (int(mark[1]) if mark else 1))
    assert not (mark and mark[2]) or int(mark[1]) < max(points.values()), line
    return wanted


def keep_hints(rules):
    """From games that are played well, and from some that are not."""
    for seed in range(1000):
        game = simulate.play(rules, Level.EASY if seed % 2 else Level.HARD, seed)
        for before, _, _ in history(game):
            if before.has_thrown:
                advice = hints.advise(before.position)
                if isinstance(advice.move, Roll):
                    yield before.position, advice


@every_game
@pytest.mark.parametrize("count", [150, pytest.param(3000, marks=pytest.mark.slow)])
@pytest.mark.sampled
def test_a_named_goal_suits_the_keep_and_has_the_odds_that_are_told(rules, count):
    terms, locks, named = MODES[rules.id].terms, rules.kept_dice_lock, 0
    for position, advice in islice(keep_hints(rules), count):
        pad, dice, locked, throws = position
        action, odds, _ = in_words(advice, position, terms)
        assert ("just ROLL" in action) == (advice.move.keep == locked)
        if isinstance(advice.why, Reason):
            continue
        named += 1
        assert terms.cell(rules, advice.why.cell) in action
        wanted = promised(pad, advice.why.cell, odds)
        kept = tuple(sorted(dice[slot] for slot in advice.move.keep))
        stay = tuple(sorted(dice[slot] for slot in locked))
        free = tuple(sorted(dice[slot] for slot in range(5) if slot not in locked))
        truth = chance(wanted, locks, kept, throws)
        best = max(chance(wanted, locks, other, throws) for other in keeps(stay, free))
        assert 0 < best <= 1.25 * truth, (position, action)
        assert advice.why.chance == pytest.approx(truth)
        if told := re.match(r"(\d+)%", odds):
            assert int(told[1]) == pytest.approx(100 * truth, abs=0.5001)
        assert odds.startswith(("Sure", "You have it already")) == (truth > 1 - 1e-9)
    print(f"{rules.id}: {named / count:.1%} name a goal")
    assert named >= 0.85 * count


def following_hints(rules, seed):
    game = new_game(rules, seed)
    while not game.is_over:
        yield game
        game = apply(game, levels.choose(Level.HARD, game.position, Random(0)))


@pytest.mark.parametrize(
    ("rules", "seed", "number", "dice", "words"),
    [
        (HI_ROLLER, 14, 3, (3, 6, 3, 4, 1), "Keep 4 for FOUR"),
        (HI_ROLLER, 14, 11, (2, 6, 3, 4, 3), "Keep 2 3 4 6 for LONG STRAIGHT"),
        (YAMS, 2, 35, (4, 4, 5, 5, 4), "Keep 4 4 4 for YAM'S"),
        (HI_ROLLER, 8, 1, (2, 1, 1, 1, 3), "Keep 1 1 1 for QUAD 52% chance"),
    ],
)
def test_a_hint_gives_the_real_reason(rules, seed, number, dice, words):
    game = next(g for g in following_hints(rules, seed) if (g.round, g.dice) == (number, dice))
    advice = hints.advise(game.position)
    assert isinstance(advice.why, Goal)
    assert " ".join(in_words(advice, game.position, MODES[rules.id].terms)).startswith(words)
