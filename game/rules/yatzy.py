"""Yatzy, the Scandinavian game."""

from game.rules.boxes import (
    Box,
    combination,
    exactly,
    five_alike,
    highest_groups,
    summed,
    three_and_two,
    upper_boxes,
)
from game.rules.ruleset import Column, RuleSet

YATZY = RuleSet(
    id="yatzy",
    name="Yatzy",
    boxes=(
        *upper_boxes(),
        highest_groups("one_pair", groups=1, size=2),
        highest_groups("two_pair", groups=2, size=2),
        highest_groups("three_alike", groups=1, size=3),
        highest_groups("four_alike", groups=1, size=4),
        combination("short_straight", exactly(1, 2, 3, 4, 5), 15),
        combination("long_straight", exactly(2, 3, 4, 5, 6), 20),
        summed("full_house", three_and_two),
        Box("chance", sum),
        combination("five_alike", five_alike, 50),
    ),
    columns=(Column.FREE,),
    bonus_at=63,
    bonus=50,
    kept_dice_lock=False,
    may_score_early=True,
    may_undo=True,
)
