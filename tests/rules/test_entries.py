from random import Random

import pytest

from game.rules import CLASSIC, notation
from game.rules.correction import Correction
from game.rules.entries import Entry, Points, points_for
from game.rules.state import (
    Correct,
    IllegalMoveError,
    Score,
    SetDice,
    SetPoints,
    Undo,
    apply,
    new_game,
    replay,
)
from tests.marks import every_game


def played(words, rules=CLASSIC, seats=1):
    start = new_game(rules, 1, seats)._replace(has_real_dice=True)
    return replay(start, [notation.read_word(word) for word in words.split()])


def test_a_saved_correction_into_a_box_that_the_joker_bars_keeps_its_score():
    game = played("dice44444 free:five_alike dice22223 free:chance fix1>22222>free:full_house")
    assert game.pads[0].total == 175


def test_five_alike_before_the_jokers_box_was_filled_may_be_corrected_into_any_box():
    game = played("dice22223 free:chance dice44444 free:five_alike")
    assert len(Correction(game, 0).cells_for((2,) * 5)) == 12


@pytest.mark.parametrize(
    "words",
    [
        "points13 free:four",
        "points-4 free:four",
        "joker20 free:four",
        "points12 free:four fix0>points13>free:four",
        "points12 free:four undo undo",
    ],
)
def test_impossible_moves_are_refused(words):
    with pytest.raises(IllegalMoveError):
        played(words)


def some_dice(random):
    faces = random.sample(range(1, 7), random.choice((1, 2, 6)))
    return tuple(random.choices(faces, k=5))


@every_game
@pytest.mark.parametrize("seed", range(5))
def test_points_alone_can_keep_the_same_sheet_as_the_dice(rules, seed):
    random, by_dice, by_points = Random(seed), played("", rules), played("", rules)
    while not by_dice.is_over:
        dice, pad = some_dice(random), by_dice.pad
        cell = random.choice(pad.cells_for(dice))
        points = Points(pad.points(cell, dice), is_joker=pad.extra_for(dice) > 0)
        by_dice = apply(apply(by_dice, SetDice(dice)), Score(cell))
        by_points = apply(apply(by_points, SetPoints(points)), Score(cell))
        assert by_points.pads == by_dice.pads


@every_game
def test_points_undo_and_corrections_survive_both_notations(rules):
    random, game = Random(1), played("", rules, seats=2)
    while not game.is_over:
        before, cell = game, random.choice(game.pad.open_cells)
        game = apply(game, SetPoints(random.choice(points_for(game.pad, cell))))
        game = apply(game, Score(cell))
        if game.can_undo and random.random() < 0.3:
            game = apply(game, Undo())
            assert game.pads == before.pads
        elif game.is_over or random.random() < 0.3:
            correction = Correction(game, random.randrange(len(game.entries)))
            cell = correction.old.cell
            told = random.choice(correction.points_for(cell))
            game = apply(game, Correct(correction.turn, Entry(told, cell)))
    assert replay(game.start, notation.read(rules, notation.spell(rules, game.moves))) == game
    assert played(" ".join(map(notation.word, game.moves)), rules, seats=2) == game
