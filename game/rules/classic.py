"""The thirteen-box game that most people know, with the extra 100 and the forced joker."""

from game.rules.boxes import (
    Box,
    alike,
    combination,
    five_alike,
    in_a_row,
    summed,
    three_and_two,
    upper_boxes,
)
from game.rules.ruleset import Column, Joker, RuleSet

CLASSIC = RuleSet(
    id="classic",
    name="Classic",
    boxes=(
        *upper_boxes(),
        summed("three_alike", alike(3)),
        summed("four_alike", alike(4)),
        combination("full_house", three_and_two, 25),
        combination("short_straight", in_a_row(4), 30),
        combination("long_straight", in_a_row(5), 40),
        combination("five_alike", five_alike, 50),
        Box("chance", sum),
    ),
    columns=(Column.FREE,),
    bonus_at=63,
    bonus=35,
    kept_dice_lock=False,
    may_score_early=True,
    may_undo=True,
    joker=Joker("five_alike", extra=100),
)
