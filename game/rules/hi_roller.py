"""The rules of Hi Roller, by Donald Campbell (DC Soft, 1992)."""

from game.rules.boxes import Box, alike, combination, full_house, in_a_row, two_pair, upper_boxes
from game.rules.ruleset import Column, RuleSet

HI_ROLLER = RuleSet(
    id="hi-roller",
    name="Hi Roller",
    boxes=(
        *upper_boxes(),
        combination("one_pair", alike(2), 10),
        combination("triple", alike(3), 20),
        combination("quad", alike(4), 40),
        combination("two_pair", two_pair, 15),
        combination("full_house", full_house, 25),
        combination("short_straight", in_a_row(4), 30),
        combination("long_straight", in_a_row(5), 40),
        combination("roller", alike(5), 50),
        Box("rubbish", sum),
    ),
    columns=(Column.FREE,),
    bonus_at=64,
    bonus=25,
    kept_dice_lock=True,
    may_score_early=False,
    may_undo=False,
)
