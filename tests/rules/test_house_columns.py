from dataclasses import replace

import pytest

from game.rules import CLASSIC, YAMS, notation
from game.rules.offered import find_rules, house_rule_sets, key_of, with_named_columns
from game.rules.ruleset import Cell, Column
from game.rules.state import (
    BrokenRule,
    IllegalMoveError,
    Roll,
    Score,
    Undo,
    apply,
    new_game,
    replay,
)
from game.store.codes import challenge_code, codes, table_code
from game.store.codes.invitation import Invitation, SentGame
from tests.marks import every_game
from tests.playing import finished_game

FREE, SEC, CALL = (Cell(each, "plus") for each in (Column.FREE, Column.ONE_THROW, Column.CALL))
CALLING = Roll(call=CALL)


def after(columns, *moves):
    return replay(new_game(with_named_columns(YAMS, columns), 1), [Roll(), *moves])


def refusal(game, move):
    with pytest.raises(IllegalMoveError) as error:
        apply(game, move)
    return error.value.rule


def test_there_are_29_sets_beside_the_original_and_each_has_its_key():
    sets = house_rule_sets(YAMS)
    assert len(sets) == 29 and [find_rules(key_of(each)) for each in sets] == sets
    assert with_named_columns(YAMS, "Up, down free") is YAMS


@pytest.mark.parametrize("text", ["", "down,down", "sideways", "down,free,up,sec,call"])
def test_impossible_columns_are_refused_with_the_choices(text):
    with pytest.raises(ValueError, match="down, free, up, sec, call"):
        with_named_columns(YAMS, text)


@pytest.mark.parametrize(
    "key", ["poker", "yams@2", "classic@1", "yams:", "yams:up,free", "yams:free,sideways"]
)
def test_a_key_of_other_rules_than_this_release_has_finds_none(key):
    assert find_rules(key) is None


@every_game
def test_a_games_key_is_its_id_and_any_later_version(rules):
    assert key_of(rules) == rules.id and find_rules(rules.id) is rules
    assert key_of(replace(rules, version=2)) == f"{rules.id}@2"


def test_a_press_in_the_call_column_picks_the_cell_and_a_second_press_scores():
    position = after("free,call").position
    assert position.is_call_press(CALL, picked=None)
    assert not position.is_call_press(CALL, picked=CALL)
    assert not position.is_call_press(FREE, picked=None)
    assert not after("free,call", Score(FREE), Undo()).position.is_call_press(CALL, picked=None)


def test_only_yams_has_columns_to_choose():
    assert find_rules("classic:down") is None
    with pytest.raises(ValueError, match="--mode yams"):
        with_named_columns(CLASSIC, "free")


@pytest.mark.parametrize("cell", [SEC, CALL])
def test_a_second_throw_closes_one_throw_and_call(cell):
    assert cell in after("free,sec,call", Score(cell)).pad.written
    assert refusal(after("free,sec,call", Roll()), Score(cell)) is BrokenRule.CELL_NOT_OPEN


def test_a_call_binds_and_leaves_two_throws():
    for moves in ([CALLING], [CALLING, Roll()]):
        game = after("free,call", *moves)
        assert game.pad.open_cells == (CALL,)
        assert refusal(game, Score(FREE)) is BrokenRule.CELL_NOT_OPEN
        assert FREE in apply(game, Score(CALL)).pad.open_cells


def test_a_call_comes_only_with_the_second_throw():
    rules = with_named_columns(YAMS, "free,call")
    for game in new_game(rules, 1), after("free,call", Roll()), after("free,call", CALLING):
        assert refusal(game, CALLING) is BrokenRule.NO_CELL_FOR_THE_THROW


def test_a_throw_is_refused_when_no_cell_could_take_it():
    assert not after("sec").can_roll and after("sec,call").can_roll
    assert refusal(after("sec,call"), Roll()) is BrokenRule.NO_CELL_FOR_THE_THROW


def test_undo_lifts_a_called_score_only_if_no_throw_followed():
    assert not after("free,call", CALLING, Score(CALL)).can_undo
    assert FREE in after("free,call", Score(CALL), Undo()).pad.open_cells


def test_after_undo_the_first_throw_columns_open_only_to_the_first_throw():
    first = after("free,sec,call", Score(FREE), Undo()).pad.open_cells
    second = after("free,sec,call", Roll(), Score(FREE), Undo()).pad.open_cells
    assert {SEC, CALL} <= {*first} and {each.column for each in second} == {Column.FREE}


@pytest.mark.parametrize("rules", house_rule_sets(YAMS), ids=key_of)
def test_a_game_of_any_set_survives_its_notation_and_its_codes(rules):
    game = finished_game(rules, 7)
    spelt = notation.spell(rules, game.moves)
    assert tuple(notation.read(rules, spelt)) == game.moves
    sent = SentGame("ANN", "".join(notation.turns(rules, spelt)))
    read = codes.read(challenge_code.write(Invitation(rules, 7, 0, (sent,))))
    assert read.rules is rules and read.played(read.games).pad == game.pad
    assert codes.read(table_code.write(Invitation(rules, 7, 0))).rules is rules
