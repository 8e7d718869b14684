"""Three-column Yam's, after Pujol Yam's."""

from game.rules.boxes import Box, alike, combination, full_house, in_a_row, upper_boxes
from game.rules.ruleset import Column, RuleSet

YAMS = RuleSet(
    id="yams",
    name="Yam's",
    boxes=(
        *upper_boxes(),
        Box("minus", sum),
        Box("plus", sum),
        combination("full", full_house, 20),
        combination("straight", in_a_row(5), 30),
        combination("square", alike(4), 40),
        combination("yams", alike(5), 50),
    ),
    columns=(Column.DOWN, Column.FREE, Column.UP),
    bonus_at=60,
    bonus=30,
    kept_dice_lock=False,
    may_score_early=True,
    may_undo=True,
    rising_pair=("minus", "plus"),
    may_choose_columns=True,
)
