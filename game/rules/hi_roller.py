"""Hi Roller, by Donald Campbell (DC Soft, 1992)."""

from game.rules.boxes import Box, alike, combination, full_house, in_a_row, two_pair, upper_boxes
from game.rules.ruleset import Column, RuleSet

HI_ROLLER = RuleSet(
    id="hi-roller",
    name="Hi Roller",
    round_name="Round",
    boxes=(
        *upper_boxes("ONE", "TWO", "THREE", "FOUR", "FIVE", "SIX"),
        combination("one_pair", "ONE PAIR", alike(2), 10),
        combination("triple", "TRIPLE", alike(3), 20),
        combination("quad", "QUAD", alike(4), 40),
        combination("two_pair", "TWO PAIR", two_pair, 15),
        combination("full_house", "FULL HOUSE", full_house, 25),
        combination("short_straight", "SHORT STRAIGHT", in_a_row(4), 30),
        combination("long_straight", "LONG STRAIGHT", in_a_row(5), 40),
        combination("roller", "ROLLER", alike(5), 50),
        Box("rubbish", "RUBBISH", sum),
    ),
    columns=(Column.FREE,),
    bonus_at=64,
    bonus=25,
    kept_dice_lock=True,
    may_score_early=False,
    may_undo=False,
)
