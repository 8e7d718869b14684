import json
import subprocess
import sys
from collections import Counter
from functools import cache
from itertools import combinations, product
from pathlib import Path

import pytest

from game.ai.coach import hints
from game.ai.coach.goals import Goal
from game.ai.solver import forecast, odds, solutions
from game.modes import MODES
from game.rules import CLASSIC, HI_ROLLER, YAMS
from game.rules.dice import FACES, NO_DICE
from game.rules.pad import Pad
from game.rules.ruleset import Cell, Column
from game.rules.state import Position, Roll, apply, new_game
from game.text import advice as wording
from tests.marks import every_game
from tests.playing import random_states

ROOT = Path(__file__).parents[3]


def endgame(rules, *empty, **written):
    """A pad with only these boxes of the Free column empty, and zeros unless told otherwise."""
    points = {}
    for cell in rules.cells:
        if cell.column is not Column.FREE:
            points[cell] = 0
        elif cell.box not in empty:
            points[cell] = written.get(cell.box, 0)
    return Pad(rules, points)


@cache
def thrown(count):
    every = Counter(tuple(sorted(dice)) for dice in product(FACES, repeat=count))
    return [(dice, times / 6**count) for dice, times in every.items()]


@cache
def brute_force(pad, kept=(), throws=3):
    """The final score to expect from throwing all but these dice, by the pad's own totals."""
    if pad.is_full:
        return pad.total
    return sum(
        chance * best_by_brute_force(pad, *as_seen(pad, kept, dice, throws - 1), throws - 1)
        for dice, chance in thrown(5 - len(kept))
    )


def as_seen(pad, kept, dice, throws_left):
    stays = pad.rules.kept_dice_lock and throws_left
    return (kept, dice) if stays else ((), tuple(sorted(kept + dice)))


@cache
def best_by_brute_force(pad, locked, free, throws_left):
    if not throws_left:
        return max(brute_force(pad.score(cell, free)) for cell in pad.cells_for(free))
    parts = {part for size in range(len(free) + 1) for part in combinations(free, size)}
    return max(brute_force(pad, tuple(sorted(locked + part)), throws_left) for part in parts)


@pytest.mark.parametrize(
    ("pad", "tolerance"),
    [
        (endgame(HI_ROLLER, "long_straight", "full_house"), 0.02),
        (endgame(HI_ROLLER, "two", "roller", six=24, five=20, four=12), 0.02),
        (endgame(HI_ROLLER, "six", six=0, five=25, four=20), 1e-9),
        (endgame(YAMS, "plus", minus=22), 1e-9),
        (endgame(YAMS, "minus", plus=17), 1e-9),
        (endgame(YAMS, "three", six=30, five=20), 1e-9),
        (endgame(YAMS, "square", "straight"), 1),
        (endgame(CLASSIC, "two", "long_straight", five_alike=50), 0.02),
        (endgame(CLASSIC, "five_alike", "full_house"), 0.02),
    ],
)
@pytest.mark.sampled
def test_the_coach_agrees_with_brute_force_on_endgames(pad, tolerance):
    for dice, throws_left in product(odds.hands()[::23], range(3)):
        expected = hints.advise(Position(pad, dice, NO_DICE, throws_left)).expected
        truth = best_by_brute_force(pad, (), dice, throws_left)
        assert expected == pytest.approx(truth, abs=tolerance)


def test_par_in_hi_roller_is_the_reference_figure():
    assert solutions.par(HI_ROLLER) == pytest.approx(295.0886, abs=5e-5)


@every_game
def test_par_is_what_the_coach_expects_of_the_first_throw(rules):
    first_throws = [(Position(Pad(rules), dice, NO_DICE, 2), chance) for dice, chance in thrown(5)]
    turn = forecast.turn(Pad(rules))
    expected = sum(chance * turn.best(position)[1] for position, chance in first_throws)
    assert expected == pytest.approx(solutions.par(rules), abs=0.02)


def words(position):
    terms = MODES[position.pad.rules.id].terms
    return wording.in_words(hints.advise(position), position, terms)


@pytest.mark.parametrize(
    ("pad", "dice", "locked", "throws_left", "action", "grounds"),
    [
        (endgame(HI_ROLLER, "long_straight"), (2, 3, 2, 4, 5), (), 2,
         "Keep 2 3 4 5 for LONG STRAIGHT", "56% chance to make it"),
        (endgame(HI_ROLLER, "six"), (6, 1, 6, 6, 6), (0,), 1,
         "Keep 6 6 6 6 for SIX", "17% chance of 30 points"),
        (endgame(HI_ROLLER, "roller"), (1, 2, 2, 2, 2), (0, 1), 1,
         "Keep 1 2 2 2 2", "A zero is certain: keep it cheap"),
        (endgame(HI_ROLLER, "roller"), (1, 2, 2, 2, 2), (), 0,
         "Take 0 in ROLLER", "There is no other choice"),
        (endgame(YAMS, "minus", plus=8), (1, 1, 6, 1, 1), (), 1,
         "Keep 1 1 1 1 for MINUS (Free)", "50% chance of 7 or less"),
        (endgame(HI_ROLLER, "one", "roller"), (6, 3, 6, 6, 4), (), 2,
         "Keep 6 6 6 for ROLLER", "9% chance to make it"),
        (endgame(HI_ROLLER, "one"), (1, 1, 1, 1, 4), (0, 1, 2, 3), 1,
         "For ONE, just ROLL", "17% chance of 5 points"),
        (endgame(YAMS, "one", "plus", minus=30), (3, 3, 3, 3, 3), (), 0,
         "Give up PLUS (Free)", "That voids − and +"),
        (endgame(YAMS, "yams"), (4, 4, 4, 4, 4), (), 1,
         "Score 50 in YAM'S (Free)", "Next best loses 41.7"),
    ],
)  # fmt: skip
def test_advice_is_in_a_players_words(pad, dice, locked, throws_left, action, grounds):
    position = Position(pad, dice, frozenset(locked), throws_left)
    advice = hints.advise(position)
    assert words(position)[:2] == (action, grounds)
    assert words(position)[2].endswith(f"final score {advice.expected:.0f}")


@every_game
@pytest.mark.sampled
def test_advice_is_legal_and_has_three_short_lines(rules):
    for game in (game for seed in range(3) for game in random_states(rules, seed)):
        if game.has_thrown:
            advice = hints.advise(game.position)
            apply(game, advice.move)
            assert all(0 < len(line) <= 36 for line in words(game.position))


@pytest.mark.parametrize(("chance", "start"), [(0.001, "<1% "), (0.998, ">99% ")])
def test_a_chance_is_never_rounded_to_a_certainty(chance, start):
    goal = Goal(Cell(Column.FREE, "roller"), 50, low=False, chance=chance)
    assert wording.chance(HI_ROLLER, goal).startswith(start)


@pytest.mark.parametrize(("rules", "word"), [(HI_ROLLER, "Expected"), (YAMS, "Estimated")])
def test_an_estimate_says_so(rules, word):
    position = apply(new_game(rules, 1), Roll()).position
    advice = hints.advise(position)
    assert advice.exact is (rules is HI_ROLLER)
    assert words(position)[2].startswith(word)


def test_importing_the_coach_and_asking_for_par_computes_nothing():
    script = """if True:
        import sys
        from game.ai.coach import analysis
        from game.ai.rivals import levels
        from game.ai.coach import hints
        from game.ai.solver import solutions
        from game.ai.solver import odds
        from game.rules import HI_ROLLER
        solutions.par(HI_ROLLER)
        print([each.cache_info().currsize for each in (solutions.load, odds.handfuls)])
        sys.exit("numpy" in sys.modules)"""
    output = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT)
    assert json.loads(output) == [0, 0]
