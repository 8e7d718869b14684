import pytest

from game.match.deciding_turn import deciding_turn, turning_round
from game.rules import HI_ROLLER
from game.rules.state import Score, SetDice, apply, new_game


@pytest.mark.parametrize(
    ("race", "number"),
    [
        ([[0, 5, 9, 20], [0, 1, 2, 3], [0, 4, 8, 9]], 1),
        ([[0, 5, 9, 20], [0, 1, 2, 3], [0, 4, 9, 9]], 3),
        ([[0, 9, 9, 9], [0, 1, 2, 30], [0, 4, 8, 30]], None),
    ],
)
def test_the_turning_round_follows_the_last_in_which_anyone_was_level(race, number):
    assert turning_round(race) == number


def test_real_dice_give_the_faces_that_were_told():
    game = new_game(HI_ROLLER, 0, 3)._replace(has_real_dice=True)
    race = [[0], [0], [0]]
    for number, cell in enumerate(HI_ROLLER.cells, 1):
        for seat in range(3):
            dice = (4, 4, 4, 4, 1) if (number, seat) == (4, 1) else (1, 2, 3, 5, 6)
            game = apply(apply(game, SetDice(dice)), Score(cell))
            race[seat].append(game.pads[seat].total)
    with pytest.raises(StopIteration) as ended:
        next(deciding_turn(game, race))
    assert ended.value.value == (1, 4, HI_ROLLER.cells[3], 16, (4, 4, 4, 4, 1))
