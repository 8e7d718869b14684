from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from game.ui.drawing import Rect

STEP_HEIGHTS = {1: 56, 2: 49, 3: 44, 4: 32, 5: 30, 6: 28}
"""By rank, so that equal scores stand equally high."""
SHARED_TOP_STEP = 49
"""Lower than one winner's, so that several crowns stay under the headline."""
WIDEST_STEP = 66
WINS_HEIGHT = 12
LOWER_TIER_HEIGHT = 78


class Layout(NamedTuple):
    theatre: Rect
    headline: Rect
    remark: Rect
    steps: list[Rect]
    """The winner's first."""
    steps_in_front: list[Rect]
    record: Rect
    felt: Rect
    turn: Rect
    race_button: Rect
    sheets: Rect
    race: Rect


@cache
def lay_out(room: Rect, ranks: tuple[int, ...]) -> Layout:
    """On a phone the first three have the podium, and the others stand in front of it."""
    heights = [STEP_HEIGHTS[rank] for rank in ranks]
    if ranks.count(1) > 1:
        heights = [min(height, SHARED_TOP_STEP) for height in heights]
    theatre, felt = room.cut_y(-44 if room.is_tall else -26)
    above, record = theatre.cut_y(-15 if room.is_tall else -11)
    floor = above.trimmed(7, 0, 7, WINS_HEIGHT)
    if room.is_tall:
        headline = Rect(8, 2, room.w - 16, 22)
        remark = Rect(8, 25, room.w - 16, 24)
        steps = _tall_steps(floor, heights)
        turn, buttons = felt.trimmed(2, 2, 2, 1).cut_x(-50, gap=1)
        race_button, sheets = buttons.grid(1, 2, gap=1)
    else:
        steps = _from_the_middle(floor, heights)
        headline, remark = Rect(2, 4, room.w - 6, 22).cut_x(steps[0].centre[0] - 19, gap=35)
        turn, buttons = felt.trimmed(2, 2, 2, 1).cut_x(-76, gap=1)
        race_button, sheets = buttons.cut_x(-23, gap=1)
    return Layout(
        theatre=theatre,
        headline=headline,
        remark=remark,
        steps=steps,
        steps_in_front=steps[3:] if room.is_tall else [],
        record=record,
        felt=felt,
        turn=turn,
        race_button=race_button,
        sheets=sheets,
        race=above.trimmed(9, 28, 9, 2),
    )


def _tall_steps(floor: Rect, heights: list[int]) -> list[Rect]:
    if len(heights) == 3:
        return _from_the_middle(floor, [height * 3 // 2 + 10 for height in heights])
    upper = _from_the_middle(floor.trimmed(bottom=LOWER_TIER_HEIGHT), heights[:3])
    lower = [min(height, STEP_HEIGHTS[4]) for height in heights[3:]]
    columns = _columns(floor, len(lower))
    return upper + [column.cut_y(-h)[1] for column, h in zip(columns, lower, strict=True)]


def _columns(floor: Rect, count: int) -> list[Rect]:
    return floor.centred(min(floor.w, count * WIDEST_STEP), floor.h).grid(count)


def _from_the_middle(floor: Rect, heights: Sequence[int]) -> list[Rect]:
    """The first step is in the middle, and the others go to either side in turn."""
    columns = _columns(floor, len(heights))
    middle = (len(heights) - 1) // 2
    nearest_first = sorted(range(len(heights)), key=lambda index: (abs(index - middle), index))
    return [columns[index].cut_y(-h)[1] for index, h in zip(nearest_first, heights, strict=True)]
