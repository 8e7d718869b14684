"""Three-column Yam's, after Pujol Yam's."""

from game.rules.boxes import Box, alike, combination, full_house, in_a_row, upper_boxes
from game.rules.ruleset import Column, RuleSet

YAMS = RuleSet(
    id="yams",
    name="Yam's",
    round_name="Turn",
    boxes=(
        *upper_boxes("ONES", "TWOS", "THREES", "FOURS", "FIVES", "SIXES"),
        Box("minus", "MINUS", sum),
        Box("plus", "PLUS", sum),
        combination("full", "FULL", full_house, 20),
        combination("straight", "STRAIGHT", in_a_row(5), 30),
        combination("square", "SQUARE", alike(4), 40),
        combination("yams", "YAM'S", alike(5), 50),
    ),
    columns=(Column.DOWN, Column.FREE, Column.UP),
    bonus_at=60,
    bonus=30,
    kept_dice_lock=False,
    may_score_early=True,
    may_undo=True,
    rising_pair=("minus", "plus"),
)
