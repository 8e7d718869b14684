from itertools import combinations_with_replacement

import pytest

from game.rules import HI_ROLLER, YAMS, YATZY
from game.rules.pad import Pad
from game.rules.ruleset import Cell, Column
from tests.marks import every_game

MINUS, PLUS = Cell(Column.FREE, "minus"), Cell(Column.FREE, "plus")


def pad_with(rules, **points):
    return Pad(rules, {Cell(Column.FREE, box): value for box, value in points.items()})


@pytest.mark.parametrize(
    ("rules", "upper", "bonus"),
    [
        (HI_ROLLER, 63, 0),
        (HI_ROLLER, 64, 25),
        (YAMS, 59, 0),
        (YAMS, 60, 30),
        (YATZY, 62, 0),
        (YATZY, 63, 50),
    ],
)
def test_the_bonus_starts_exactly_at_its_threshold(rules, upper, bonus):
    pad = pad_with(rules, one=upper - 59, two=8, three=6, four=12, five=15, six=18)
    assert (pad.upper_total(Column.FREE), pad.bonus(Column.FREE)) == (upper, bonus)
    assert pad.total == upper + bonus


def test_an_undecided_bonus_shows_the_pace_against_three_of_each():
    pads = [pad_with(YAMS, three=12), pad_with(YAMS, five=15), pad_with(YAMS, two=4)]
    assert [pad.pace(Column.FREE) for pad in pads] == [3, 0, -2]
    assert {pad.bonus(Column.FREE) for pad in pads} == {None}


def test_the_bonus_is_decided_as_soon_as_it_is_earned_or_out_of_reach():
    assert pad_with(YAMS, four=16, five=20, six=24).bonus(Column.FREE) == 30
    assert pad_with(YAMS, five=0, six=0).bonus(Column.FREE) == 0


@pytest.mark.parametrize(("minus", "plus", "total"), [(20, 21, 41), (21, 21, 0), (22, 21, 0)])
def test_minus_and_plus_count_only_if_minus_is_strictly_lower(minus, plus, total):
    pad = pad_with(YAMS, minus=minus, plus=plus)
    assert pad.total == total
    assert pad.is_void(MINUS) == pad.is_void(PLUS) == (total == 0)


def test_half_a_pair_is_written_but_not_counted():
    pad = pad_with(YAMS, plus=25)
    assert (pad.written[PLUS], pad.is_waiting(PLUS), pad.total) == (25, True, 0)


@pytest.mark.parametrize(("minus", "plus"), [(0, 20), (20, 0), (0, 0)])
def test_striking_out_half_a_pair_voids_both(minus, plus):
    pad = pad_with(YAMS, minus=minus, plus=plus)
    assert pad.is_void(MINUS) and pad.is_void(PLUS) and pad.total == 0


def test_an_empty_half_is_neither_waiting_nor_void():
    assert not Pad(YAMS).is_waiting(MINUS)
    assert not pad_with(YAMS, plus=25).is_void(MINUS)


def test_a_void_or_empty_cell_counts_for_nothing():
    assert pad_with(YAMS, minus=20, plus=21).points_that_count(PLUS) == 21
    assert pad_with(YAMS, minus=22, plus=21).points_that_count(PLUS) == 0
    assert Pad(YAMS).points_that_count(PLUS) == 0


def test_the_best_paid_cell_pays_most_but_takes_a_zero_before_it_voids_a_pair():
    dice = (2, 3, 3, 5, 6)
    others = [cell for cell in YAMS.cells if cell not in (PLUS, Cell(Column.FREE, "yams"))]
    pad = Pad(YAMS, dict.fromkeys(others, 5))
    assert pad.best_paid(dice) == PLUS
    assert pad.write(MINUS, 19).best_paid(dice).box == "yams"


def test_down_and_up_open_one_cell_at_a_time():
    pad = Pad(YAMS).write(Cell(Column.DOWN, "one"), 3).write(Cell(Column.UP, "yams"), 0)
    ordered = [cell for cell in pad.open_cells if cell.column is not Column.FREE]
    assert ordered == [Cell(Column.DOWN, "two"), Cell(Column.UP, "square")]
    assert len(pad.open_cells) == 14


@pytest.mark.parametrize(("rules", "best"), [(HI_ROLLER, 390), (YAMS, 1002)])
def test_the_best_possible_game(rules, best):
    throws = list(combinations_with_replacement(range(1, 7), 5))
    most = {box: max(rules.points(box, throw) for throw in throws) for box in rules.box}
    most["minus"] = 29
    assert Pad(rules, {cell: most[cell.box] for cell in rules.cells}).total == best


@every_game
def test_a_bonus_that_five_alike_would_just_reach_is_still_open(rules):
    filled = {"two": 8, "three": 9, "four": 12, "five": rules.bonus_at - 52, "six": 18}
    assert pad_with(rules, **filled).bonus(Column.FREE) is None
    assert pad_with(rules, **filled | {"six": 17}).bonus(Column.FREE) == 0


def test_each_column_has_its_own_bonus_and_pair():
    pad = pad_with(YAMS, four=16, five=20, six=24, minus=25).write(Cell(Column.UP, "plus"), 9)
    assert [pad.column_total(column) for column in YAMS.columns] == [0, 90, 0]
    assert not pad.is_void(MINUS) and not pad.is_waiting(PLUS)
    assert pad.write(Cell(Column.UP, "minus"), 8).column_total(Column.UP) == 17
    assert pad.write(Cell(Column.UP, "minus"), 9).column_total(Column.UP) == 0


def test_only_a_score_that_breaks_the_rising_pair_would_void_it():
    minus, plus = Cell(Column.FREE, "minus"), Cell(Column.FREE, "plus")
    pad = Pad(YAMS).write(minus, 19)
    assert [pad.would_void(plus, (4, 4, 4, 4, last)) for last in (2, 3, 4)] == [True, True, False]
