"""This module says where the parts of a pad lie, for each place that shows one."""

from collections.abc import Mapping, Sequence
from math import ceil

from game.rules.boxes import Box
from game.rules.ruleset import Cell, RuleSet
from game.screens.play.pad.view import (
    ARROW,
    BONUS,
    COLUMN_TOTAL,
    EXTRA,
    FIELD,
    FIGURE,
    HEADING,
    METER,
    PACE,
    PROGRESS,
    SUM,
    TOTAL,
    PadLayout,
    Style,
)
from game.ui.drawing import Rect

ROW, LABEL, WIDE = 9, 50, 150


def ruled(rules: RuleSet, rows: Sequence[Rect], bonus: Rect, total: Rect) -> PadLayout:
    cells, meter = dict(zip(rules.cells, rows, strict=True)), bonus.trimmed(left=56, right=40)
    labels = {cell.box: row.trimmed(2, 0, FIELD + 2, 1) for cell, row in cells.items()}
    feet = {PROGRESS: bonus.inset(2), TOTAL: total.inset(2)}
    sums = _of_one_column(rules, {**feet, METER: meter.centred(meter.w, 6)})
    return PadLayout(Style.RULED, cells, labels | feet, sums)


def slips_beside(rules: RuleSet, left: Rect, right: Rect) -> PadLayout:
    upper, foot = left.trimmed(3, 3, 3, 6).cut_y(-16)
    bonus, meter = foot.cut_y(-5)
    lower = right.trimmed(3, 3, 3, 5).grid(1, len(rules.lower) + bool(rules.joker), gap=-1)
    return _slips(
        rules, [*upper.grid(1, len(rules.upper), gap=-1), *lower], meter, bonus.moved(y=1)
    )


def slips_above(rules: RuleSet, paper: Rect) -> PadLayout:
    sheet, down = paper.trimmed(3, 3, 3, 5), ceil((len(rules.lower) + bool(rules.joker)) / 3)
    upper, rest = sheet.cut_y((sheet.h - 11) // (down + 1))
    foot, lower = rest.cut_y(11)
    meter, bonus = foot.inset(2).cut_x(-38, gap=2)
    tiles = [*upper.grid(len(rules.upper), gap=-1), *lower.grid(3, down, gap=-1)]
    return _slips(rules, tiles, meter.centred(meter.w, 5), bonus)


def _slips(rules: RuleSet, tiles: list[Rect], meter: Rect, bonus: Rect) -> PadLayout:
    cells = {cell: tile.trimmed(0, 0, 1, 1) for cell, tile in zip(rules.cells, tiles, strict=False)}
    labels = {cell.box: box.trimmed(3, 0, FIGURE - 1, -1) for cell, box in cells.items()}
    sums = {METER: meter, PROGRESS: bonus}
    if rules.joker:
        labels[EXTRA], sums[EXTRA] = tiles[-1].inset(3).cut_x(-24)
    return PadLayout(Style.SLIPS, cells, labels, _of_one_column(rules, sums))


def tiles(rules: RuleSet, paper: Rect) -> PadLayout:
    """These are large, for a phone that is passed round a table."""
    sheet, down = paper.trimmed(4, 4, 4, 6), ceil((len(rules.lower) + bool(rules.joker)) / 3)
    upper, rest = sheet.cut_y((sheet.h - 15) // (down + 1) - 2)
    foot, lower = rest.cut_y(17)
    places = [*upper.grid(len(rules.upper), gap=3), *lower.grid(3, down, gap=3)]
    cells = dict(zip(rules.cells, places, strict=False))
    labels = {cell.box: box.centred(box.w, 22).cut_y(11)[0] for cell, box in cells.items()}
    labels[PROGRESS], rest = foot.inset(1, 3).cut_x(54)
    meter, bonus = rest.cut_x(-36, gap=2)
    sums = {METER: meter.centred(meter.w, 6), PROGRESS: bonus}
    if rules.joker:
        labels[EXTRA], sums[EXTRA] = places[-1].centred(places[-1].w, 22).grid(1, 2)
    return PadLayout(Style.TILES, cells, labels, _of_one_column(rules, sums))


def grid(rules: RuleSet, paper: Rect) -> PadLayout:
    """The boxes share all the height that the other rows leave."""
    rows = [HEADING, *_ids(rules.upper), SUM, PACE, *_ids(rules.lower), COLUMN_TOTAL]
    rest, lines = paper.trimmed(4, 2, 3, 4), {}
    box_h, spare = divmod(rest.h - ROW * (len(rows) - len(rules.boxes)), len(rules.boxes))
    for row in rows:
        lines[row], rest = rest.cut_y(box_h if row in rules.box else ROW + min(spare // 4, 3))
    return _in_columns(Style.GRID, rules, lines, rest.w * 3 // 10 + 2, gap=2)


def small(rules: RuleSet, box: Rect) -> PadLayout:
    """Makes one list if the box is narrow and high enough, and otherwise two side by side."""
    across, (rest, foot) = len(rules.columns), box.cut_y(-ROW - 1)
    head = [ARROW] * (across > 1)
    if rest.h >= ROW * len([*head, *rules.boxes]) and box.w < WIDE:
        lists = [([*head, *rules.box], rest, LABEL)]
    else:
        left, right = rest.share([11 + 18 * across, LABEL + 18 * across], gap=8)
        lists = [
            ([*head, *_ids(rules.upper)], left, 11),
            ([*[HEADING] * (across > 1), *_ids(rules.lower)], right, LABEL),
        ]
    parts = [
        _in_columns(Style.GRID, rules, dict(zip(rows, room.grid(1, len(rows)), strict=True)), label)
        for rows, room, label in lists
    ]
    label, upper = foot.moved(y=1).cut_x(LABEL if across > 1 else 60)
    row = SUM if across > 1 else PROGRESS
    sums = dict(zip((Cell(each, row) for each in rules.columns), upper.grid(across), strict=True))
    first, last = parts[0], parts[-1]
    return PadLayout(
        Style.GRID,
        {**first.cells, **last.cells},
        {**first.labels, **last.labels, row: label},
        {**first.sums, **last.sums, **sums},
    )


def bare(rules: RuleSet, box: Rect, label_w: int) -> PadLayout:
    """Pads that stand side by side share the labels of the first."""
    rows = [*[ARROW] * (len(rules.columns) > 1), *_ids(rules.upper), BONUS, *_ids(rules.lower)]
    rows += [*[EXTRA] * bool(rules.joker), TOTAL]
    lines = dict(zip(rows, box.share_down([ROW] * len(rows)), strict=True))
    at = _in_columns(Style.BARE, rules, lines, label_w)
    sums = {cell: place for cell, place in at.sums.items() if cell.box != TOTAL}
    sums |= _of_one_column(
        rules, {TOTAL: lines[TOTAL].trimmed(left=label_w).centred(box.w - label_w, ROW)}
    )
    return at._replace(labels=at.labels if label_w else {}, sums=sums)


def _in_columns(
    style: Style, rules: RuleSet, lines: Mapping[str, Rect], label_w: int, gap: int = 0
) -> PadLayout:
    labels, cells, sums = {}, dict[Cell, Rect](), dict[Cell, Rect]()
    for row, line in lines.items():
        label, rest = line.cut_x(label_w)
        if row not in (HEADING, ARROW):
            labels[row] = label.moved(y=int(style is Style.GRID))
        for column, box in zip(rules.columns, rest.grid(len(rules.columns), gap=gap), strict=True):
            (cells if row in rules.box else sums)[Cell(column, row)] = box
    return PadLayout(style, cells, labels, sums)


def _ids(boxes: Sequence[Box]) -> list[str]:
    return [box.id for box in boxes]


def _of_one_column(rules: RuleSet, places: Mapping[str, Rect]) -> dict[Cell, Rect]:
    return {Cell(rules.columns[0], row): place for row, place in places.items()}
