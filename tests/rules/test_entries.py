from random import Random

import pytest

from game.rules import CLASSIC, YAMS, notation
from game.rules.correction import Correction
from game.rules.entries import Entry, Points, is_five_alike, points_for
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
from tests.rules.real_dice import free, played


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


@pytest.mark.parametrize("words", ["dice1234", "dice123456", "dice12340", "dice12347"])
def test_told_dice_are_five_from_one_to_six(words):
    with pytest.raises(IllegalMoveError, match="NO_SUCH_DIE"):
        played(words)


def test_real_dice_are_never_thrown_by_the_game():
    assert not played("").can_roll
    with pytest.raises(IllegalMoveError, match="WRONG_KIND_OF_DICE"):
        played("roll")


@pytest.mark.parametrize("word", ["dice66666", "points50", "fix0>points5>free:one"])
def test_the_games_own_dice_cannot_be_told(word):
    with pytest.raises(IllegalMoveError, match="WRONG_KIND_OF_DICE"):
        apply(new_game(CLASSIC, 1), notation.read_word(word))


@every_game
def test_undo_takes_back_turn_after_turn(rules):
    turns = ["points1 free:one", "points2 free:two", "points3 free:three"]
    for left in range(3):
        undone = played(" ".join(turns + ["undo"] * (3 - left)), rules, seats=2)
        assert undone.pads == played(" ".join(turns[:left]), rules, seats=2).pads
        assert undone.can_undo == (left > 0)


def test_only_a_turn_told_by_its_faces_has_dice():
    game = played("dice11234 free:one points4 free:two")
    assert [entry.dice for entry in game.entries] == [(1, 1, 2, 3, 4), ()]


@pytest.mark.parametrize(
    ("told", "box", "expected"),
    [
        ((3, 3, 3, 3, 3), "chance", True),
        ((3, 3, 3, 3, 4), "chance", False),
        (Points(20), "four", True),
        (Points(16), "four", False),
        (Points(50), "five_alike", True),
        (Points(0), "five_alike", False),
        (Points(0), "chance", False),
        (Points(20), "chance", False),
        (Points(20, is_joker=True), "chance", True),
    ],
)
def test_points_tell_of_five_alike_only_if_no_other_throw_gives_them(told, box, expected):
    assert is_five_alike(CLASSIC, Entry(told, free(box))) is expected


def test_a_box_offers_the_points_that_some_throw_gives():
    assert points_for(played("", YAMS).pad, free("two")) == [
        Points(each) for each in range(0, 11, 2)
    ]


def test_a_joker_is_offered_only_where_it_may_go():
    def jokers(words):
        offered = points_for(played(words).pad, free("chance"))
        return [each.value for each in offered if each.is_joker]

    assert jokers("points50 free:five_alike") == []
    assert jokers("points50 free:five_alike points4 free:four") == [20]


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
