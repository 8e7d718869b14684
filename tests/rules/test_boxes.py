import re
from itertools import product

import pytest

from game.rules import HI_ROLLER, YAMS

EVERY_THROW = list(product(range(1, 7), repeat=5))
UPPER = ("one", "two", "three", "four", "five", "six")


def dice(digits):
    return tuple(map(int, digits))


def scored_as_text(box, throw):
    """A second scorer that shares nothing with the game: it matches the sorted dice as text."""
    text = "".join(sorted(map(str, throw)))
    if box in UPPER:
        return sum(die for die in throw if die == UPPER.index(box) + 1)
    if box in ("rubbish", "minus", "plus"):
        return sum(throw)
    pattern, prize = {
        "one_pair": (r"(.)\1", 10),
        "triple": (r"(.)\1\1", 20),
        "quad": (r"(.)\1\1\1", 40),
        "square": (r"(.)\1\1\1", 40),
        "two_pair": (r"(.)\1.?(.)\2", 15),
        "full_house": (r"(.)\1\1(.)\2|(.)\3(.)\4\4", 25),
        "full": (r"(.)\1\1(.)\2|(.)\3(.)\4\4", 20),
        "short_straight": (r"12+3+4|23+4+5|34+5+6", 30),
        "long_straight": (r"12345|23456", 40),
        "straight": (r"12345|23456", 30),
        "roller": (r"(.)\1{4}", 50),
        "yams": (r"(.)\1{4}", 50),
    }[box]
    return prize if re.search(pattern, text) else 0


@pytest.mark.parametrize(
    ("rules", "box"), [(rules, box) for rules in (HI_ROLLER, YAMS) for box in rules.box]
)
@pytest.mark.sampled
def test_every_throw_scores_as_an_independent_scorer_says(rules, box):
    scored = {throw: rules.points(box, throw) for throw in EVERY_THROW}
    assert scored == {throw: scored_as_text(box, throw) for throw in EVERY_THROW}


@pytest.mark.parametrize(
    ("box", "throws", "points"),
    [
        ("one", "11146", 3),
        ("two", "12255", 4),
        ("three", "13333", 12),
        ("four", "45556", 4),
        ("five", "11155", 10),
        ("six", "16666", 24),
        ("one_pair", "12236 22222", 10),
        ("triple", "12444", 20),
        ("quad", "33336", 40),
        ("two_pair", "11366 12222 11133 22222", 15),
        ("full_house", "11133 55666 22222", 25),
        ("short_straight", "12346 23455 13456 12345", 30),
        ("long_straight", "12345 23456", 40),
        ("roller", "22222", 50),
        ("rubbish", "12356", 17),
    ],
)
def test_hi_roller_examples(box, throws, points):
    assert {HI_ROLLER.points(box, dice(throw)) for throw in throws.split()} == {points}


def test_yams_examples():
    assert [YAMS.points(box, dice("66662")) for box in UPPER] == [0, 2, 0, 0, 0, 24]
    assert [YAMS.points("straight", dice(t)) for t in ("12345", "23456", "12346")] == [30, 30, 0]
    assert YAMS.points("full", dice("44444")) == 20


def test_an_unknown_box_is_named():
    with pytest.raises(ValueError, match="no box 'chance'"):
        HI_ROLLER.points("chance", dice("12345"))


@pytest.mark.parametrize("throw", [(), (1, 2, 3, 4), (1, 2, 3, 4, 7), (1,) * 6, "12345"])
def test_anything_but_five_dice_is_refused(throw):
    with pytest.raises(ValueError, match="five dice from 1 to 6"):
        YAMS.points("plus", throw)
