import pytest

from game.rules import YATZY
from game.rules.pad import Pad


@pytest.mark.parametrize(
    ("box", "dice", "points"),
    [
        ("one_pair", "33455", 10),
        ("one_pair", "66661", 12),
        ("one_pair", "12346", 0),
        ("two_pair", "33355", 16),
        ("two_pair", "33335", 0),
        ("three_alike", "44446", 12),
        ("four_alike", "44444", 16),
        ("four_alike", "44466", 0),
        ("short_straight", "54321", 15),
        ("short_straight", "12346", 0),
        ("short_straight", "23456", 0),
        ("long_straight", "23456", 20),
        ("long_straight", "12345", 0),
        ("full_house", "22666", 22),
        ("full_house", "66666", 0),
        ("chance", "13566", 21),
        ("five_alike", "11111", 50),
    ],
)
def test_points(box, dice, points):
    assert YATZY.points(box, map(int, dice)) == points


def test_the_best_possible_game_is_374():
    best = [(face,) * 5 for face in range(1, 7)]
    lower = ["66666", "66655", "66666", "66666", "12345", "23456", "66655", "66666", "66666"]
    best += [tuple(map(int, each)) for each in lower]
    pad = Pad(YATZY)
    for cell, dice in zip(YATZY.cells, best, strict=True):
        pad = pad.score(cell, dice)
    assert pad.total == 374
