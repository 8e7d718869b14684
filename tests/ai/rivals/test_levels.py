from itertools import product
from random import Random
from statistics import fmean

import pytest

from game.ai.coach import hints
from game.ai.rivals import levels
from game.ai.solver import odds
from game.match.sources import Rival
from game.rules import CLASSIC, HI_ROLLER, YAMS
from game.rules.level import Level
from game.rules.pad import Pad
from game.rules.ruleset import Cell, Column
from game.rules.state import Game, Roll, apply, new_game
from tests.marks import every_game
from tests.playing import random_states
from tools import simulate


@every_game
@pytest.mark.parametrize("level", Level)
@pytest.mark.sampled
def test_a_rival_has_a_legal_move_for_every_last_box_and_throw(rules, level):
    random = Random(1)
    ends = {Column.DOWN: rules.boxes[-1:], Column.FREE: rules.boxes, Column.UP: rules.boxes[:1]}
    for last in (Cell(column, box.id) for column in rules.columns for box in ends[column]):
        pad = Pad(rules, {cell: 12 for cell in rules.cells if cell != last})
        for hand, throws_left in product(odds.hands(), range(3)):
            dice = tuple(random.sample(hand, 5))
            kept_count = random.randint(0, 5) if throws_left < 2 else 0
            kept = frozenset(random.sample(range(5), kept_count))
            game = Game(rules, 0, (pad,), dice=dice, kept=kept, throws_left=throws_left)
            apply(game, levels.choose(level, game.position, random))


@every_game
@pytest.mark.parametrize("level", Level)
def test_a_rival_can_take_over_any_game(rules, level):
    random = Random(2)
    *unfinished, _ = random_states(rules, 2)
    for game in unfinished:
        apply(game, levels.choose(level, game.position, random))


@every_game
def test_hard_plays_what_the_coach_advises(rules):
    for game in random_states(rules, 3):
        if game.has_thrown:
            move = levels.choose(Level.HARD, game.position, Random(0))
            assert move == hints.advise(game.position).move


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("dice", [(3, 3, 3, 3, 3), (2, 5, 3, 6, 4)])
def test_no_rival_breaks_up_a_roller_or_a_long_straight(level, dice):
    position = new_game(HI_ROLLER, 0).position._replace(dice=dice, throws_left=2)
    for seed in range(20):
        assert levels.choose(level, position, Random(seed)) == Roll(frozenset(range(5)))


@pytest.mark.parametrize(
    ("rules", "level", "games", "low", "high"),
    [
        (HI_ROLLER, Level.EASY, 100, 215, 245),
        (HI_ROLLER, Level.MEDIUM, 100, 262, 280),
        (HI_ROLLER, Level.HARD, 30, 280, 310),
        (YAMS, Level.EASY, 60, 400, 460),
        (YAMS, Level.MEDIUM, 40, 510, 560),
        (YAMS, Level.HARD, 25, 604, 655),
        (CLASSIC, Level.EASY, 100, 170, 200),
        (CLASSIC, Level.MEDIUM, 100, 220, 240),
        (CLASSIC, Level.HARD, 30, 232, 277),
    ],
)
@pytest.mark.sampled
def test_each_rival_plays_at_its_strength(rules, level, games, low, high):
    assert low <= fmean(simulate.scores(rules, level, games, seed=1)) <= high


def dukes_last_keep(dice, behind, others_have_finished=True):
    """With one throw left for RUBBISH."""
    own = Pad(HI_ROLLER, dict.fromkeys(HI_ROLLER.cells[:-1], 0))
    other = own.write(HI_ROLLER.cells[-1], behind)
    pads = (other, own) if others_have_finished else (other, own, own)
    move = Rival(Level.HARD).move(Game(HI_ROLLER, 0, pads, dice=dice, throws_left=1))
    return sorted(dice[slot] for slot in move.keep)


def test_in_the_last_turn_of_all_duke_plays_to_win():
    dice = 4, 4, 6, 6, 6
    assert dukes_last_keep(dice, behind=29) == [6, 6, 6]
    assert dukes_last_keep(dice, behind=29, others_have_finished=False) == [4, 4, 6, 6, 6]
    assert dukes_last_keep((3, 3, 3, 6, 6), behind=20) == [3, 3, 3, 6, 6]


@pytest.mark.parametrize("behind", [2, 99])
def test_when_the_game_is_decided_duke_plays_for_points(behind):
    assert dukes_last_keep((1, 4, 3, 6, 6), behind) == [4, 6, 6]
