import pytest

from game.rules import CLASSIC, YAMS
from game.rules.correction import Correction
from game.rules.entries import Entry, Points
from game.rules.ruleset import Cell, Column
from game.rules.state import IllegalMoveError
from tests.rules.real_dice import free, played

TWOS = (2,) * 5
FOUR_TURNS = "points1 free:one points2 free:two points3 free:three points4 free:four"


def boxes(cells):
    return [cell.box for cell in cells]


def test_a_correction_changes_one_turn_of_one_seat():
    game = played(f"{FOUR_TURNS} fix1>points18>free:six", seats=2)
    assert [pad.written for pad in game.pads] == [
        {free("one"): 1, free("three"): 3},
        {free("six"): 18, free("four"): 4},
    ]
    assert boxes(entry.cell for entry in game.entries) == ["one", "six", "three", "four"]


def test_a_correction_shows_the_pad_without_the_turn_and_with_the_new_entry():
    correction = Correction(played(FOUR_TURNS, seats=2), 3)
    assert (correction.seat, correction.old) == (1, Entry(Points(4), free("four")))
    assert correction.pad.written == {free("two"): 2}
    assert correction.pad_after(Entry(TWOS, free("chance"))).total == 12


def test_corrected_points_are_offered_only_the_boxes_that_can_hold_them():
    correction = Correction(played("points1 free:one"), 0)
    assert boxes(correction.cells_for(Points(40))) == ["long_straight"]


def test_a_turn_may_stay_in_an_ordered_column_but_not_jump_ahead():
    game = played("points1 down:one points2 down:two", YAMS)
    cells = Correction(game, 0).cells_for(TWOS)
    assert [cell for cell in cells if cell.column is Column.DOWN] == [Cell(Column.DOWN, "one")]
    cells = Correction(game, 1).cells_for(TWOS)
    assert [cell for cell in cells if cell.column is Column.DOWN] == [Cell(Column.DOWN, "two")]


@pytest.mark.parametrize(("turn", "offered"), [(0, 11), (1, 11), (2, 1), (3, 11), (4, 1), (5, 1)])
def test_a_correction_is_a_joker_only_after_that_seats_own_five_alike(turn, offered):
    game = played(
        "points50 free:five_alike points1 free:one "
        "points3 free:three points50 free:five_alike "
        "points4 free:four points2 free:two",
        seats=2,
    )
    assert len(Correction(game, turn).cells_for(TWOS)) == offered


def test_a_turn_may_stay_where_it_is_below_a_gap_that_a_correction_left():
    correction = Correction(
        played("points1 down:one points2 down:two fix0>points1>free:one", YAMS), 1
    )
    assert correction.old.cell in correction.cells_for(TWOS)
    assert correction.old.cell in correction.cells_for(Points(10))


def test_of_later_turns_only_the_jokers_box_is_left_out_to_judge_a_joker():
    before_it = played("points3 free:three points1 free:one points50 free:five_alike")
    assert len(Correction(before_it, 0).cells_for(TWOS)) == 11
    after_it = played("points50 free:five_alike points3 free:three points2 free:two")
    lower = [box.id for box in CLASSIC.lower if box.id != "five_alike"]
    assert boxes(Correction(after_it, 1).cells_for(TWOS)) == lower


def test_correcting_a_turn_takes_its_extra_away():
    words = "dice44444 free:five_alike dice22222 free:two"
    assert played(words).pads[0].total == 160
    assert Correction(played(words), 1).pad.total == 50
    assert played(f"{words} fix1>22221>free:two").pads[0].total == 58


@pytest.mark.parametrize(
    ("told", "box", "total"),
    [("points0", "chance", 0), ("points20", "four", 20), ("joker25", "full_house", 25)],
)
def test_any_points_that_a_box_could_hold_may_be_corrected_into_it(told, box, total):
    assert played(f"points1 free:one fix0>{told}>free:{box}").pads[0].total == total


@pytest.mark.parametrize(
    ("rules", "words", "rule"),
    [
        (CLASSIC, "fix2>points3>free:three", "CELL_NOT_OPEN"),
        (CLASSIC, "fix-1>points3>free:three", "CELL_NOT_OPEN"),
        (CLASSIC, "fix0>points2>free:two", "CELL_NOT_OPEN"),
        (CLASSIC, "fix0>joker4>free:four", "CELL_NOT_OPEN"),
        (CLASSIC, "fix0>12347>free:one", "NO_SUCH_DIE"),
        (YAMS, "fix0>joker20>free:four", "CELL_NOT_OPEN"),
    ],
)
def test_an_impossible_correction_says_why(rules, words, rule):
    with pytest.raises(IllegalMoveError, match=rule):
        played(f"points1 free:one points2 free:two {words}", rules)
