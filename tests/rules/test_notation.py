"""Saved games and codes hold these spellings, so none of them may change."""

import pytest

from game.rules import HI_ROLLER, YAMS, notation
from game.rules.dice import ALL_DICE
from game.rules.entries import Entry, Points
from game.rules.ruleset import Cell, Column
from game.rules.state import Correct, Roll, Score, SetDice, SetPoints, Undo

ONE = Cell(Column.FREE, "one")


@pytest.mark.parametrize(
    ("move", "word", "token"),
    [
        (Roll(), "roll", "0"),
        (Roll(frozenset({0, 3})), "roll03", "9"),
        (Roll(ALL_DICE), "roll01234", "V"),
        (Score(ONE), "free:one", "W"),
        (Score(Cell(Column.FREE, "rubbish")), "free:rubbish", "k"),
        (Undo(), "undo", "l"),
        (Roll(frozenset({4}), Cell(Column.CALL, "six")), "roll4>call:six", "[roll4>call:six]"),
        (SetDice((6, 1, 2, 2, 5)), "dice61225", "[dice61225]"),
        (SetPoints(Points(12)), "points12", "[points12]"),
        (SetPoints(Points(25, is_joker=True)), "joker25", "[joker25]"),
        (Correct(3, Entry(Points(2), ONE)), "fix3>points2>free:one", "[fix3>points2>free:one]"),
        (Correct(0, Entry((1, 1, 2, 3, 4), ONE)), "fix0>11234>free:one", "[fix0>11234>free:one]"),
    ],
)
def test_each_move_keeps_its_spelling(move, word, token):
    assert (notation.word(move), notation.token(HI_ROLLER, move)) == (word, token)
    assert notation.read_word(word) == notation.read_token(HI_ROLLER, token) == move


def test_the_first_throw_of_each_turn_goes_without_saying():
    two = Score(Cell(Column.FREE, "two"))
    moves = [Roll(), Roll(), Roll(ALL_DICE), Score(ONE), Roll(), Roll(), Roll(), two]
    assert notation.spell(HI_ROLLER, moves) == "0VW00X"
    assert notation.read(HI_ROLLER, "0VW00X") == moves


@pytest.mark.parametrize("text", ["", "0VW", "[dice12345]W"])
def test_moves_are_readable(text):
    assert notation.is_readable(HI_ROLLER, text)


@pytest.mark.parametrize("text", ["m", "0V?", "[dance]", "[dice12345", "[sideways:one]"])
def test_anything_else_is_not(text):
    assert not notation.is_readable(HI_ROLLER, text)


def test_a_turn_keeps_its_throws_and_only_its_last_score():
    undo = notation.token(YAMS, Undo())
    assert notation.turns(YAMS, f"1W23X{undo}Y4") == ["1W", "23Y"]
    assert notation.turns(YAMS, f"{undo}1W") == ["1W"]
