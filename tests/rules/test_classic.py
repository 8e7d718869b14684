import pytest

from game.rules import CLASSIC
from game.rules.pad import Pad
from game.rules.ruleset import Cell, Column
from game.rules.state import Game, IllegalMoveError, Score, Undo, apply

LOWER = [box.id for box in CLASSIC.lower if box.id != "five_alike"]
FOURS = (4,) * 5


def cell(box):
    return Cell(Column.FREE, box)


def with_dice(dice, **written):
    pad = Pad(CLASSIC, {cell(box): points for box, points in written.items()})
    return Game(CLASSIC, 0, (pad,), dice=dice, throws_left=0)


def gains(game):
    """What each box that the rules allow would add to the total."""
    found = {}
    for each in game.pad.open_cells:
        try:
            found[each.box] = apply(game, Score(each)).pad.total - game.pad.total
        except IllegalMoveError:
            continue
    return found


@pytest.mark.parametrize(
    ("box", "dice", "points"),
    [
        ("three_alike", "33356", 20),
        ("three_alike", "33556", 0),
        ("four_alike", "22226", 14),
        ("four_alike", "22266", 0),
        ("full_house", "22266", 25),
        ("full_house", "22222", 0),
        ("short_straight", "13456", 30),
        ("long_straight", "13456", 0),
        ("long_straight", "23456", 40),
        ("five_alike", "11111", 50),
        ("chance", "12356", 17),
    ],
)
def test_points(box, dice, points):
    assert CLASSIC.points(box, map(int, dice)) == points


@pytest.mark.parametrize(("sixes", "bonus"), [(17, 0), (18, 35)])
def test_the_bonus_is_paid_at_63(sixes, bonus):
    assert with_dice((), five=25, four=20, six=sixes).pad.total == 45 + sixes + bonus


def test_five_alike_are_no_joker_while_their_box_is_open():
    found = gains(with_dice(FOURS))
    assert len(found) == 13 and (found["five_alike"], found["long_straight"]) == (50, 0)


@pytest.mark.parametrize(("held", "extra"), [(50, 100), (0, 0)])
class TestAJoker:
    def test_must_go_in_its_own_upper_box(self, held, extra):
        assert gains(with_dice(FOURS, five_alike=held)) == {"four": 20 + extra}

    def test_or_else_in_any_lower_box_at_full_value(self, held, extra):
        found = gains(with_dice(FOURS, five_alike=held, four=8))
        assert found == {
            box: points + extra for box, points in zip(LOWER, (20, 20, 25, 30, 40, 20), strict=True)
        }

    def test_or_else_as_a_zero_in_an_upper_box(self, held, extra):
        game = with_dice(FOURS, five_alike=held, four=8, **dict.fromkeys(LOWER, 0))
        assert gains(game) == dict.fromkeys(("one", "two", "three", "five", "six"), extra)


def test_other_dice_earn_no_extra():
    assert gains(with_dice((4, 4, 4, 4, 1), five_alike=50))["four"] == 16


def test_points_that_are_written_by_themselves_earn_no_extra():
    assert with_dice((), five_alike=50).pad.write(cell("four"), 16).total == 66


def test_undo_takes_the_extra_back_and_it_is_earned_only_once():
    game = apply(with_dice(FOURS, five_alike=50, four=8), Score(cell("chance")))
    undone = apply(game, Undo())
    assert (game.pad.total, undone.pad.total) == (178, 58)
    assert apply(undone, Score(cell("full_house"))).pad.total == 183


def test_the_best_game_is_1575():
    game = with_dice(())
    upper = [(box.id, box.face) for box in CLASSIC.upper]
    for box, face in [("five_alike", 6), *upper, *((box, 6) for box in LOWER)]:
        game = apply(game._replace(dice=(face,) * 5, throws_left=0), Score(cell(box)))
    assert game.is_over and game.pad.total == 1575
