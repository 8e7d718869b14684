"""Where the parts of a pad lie, for each place that shows one."""

from collections.abc import Mapping, Sequence
from math import ceil

from game.rules.boxes import Box
from game.rules.ruleset import Cell, RuleSet
from game.screens.play.pad.view import (
    ARROW,
    BONUS,
    COLUMN_TOTAL,
    EXTRA,
    HEADING,
    METER,
    OPEN_BOX_WIDTH,
    PACE,
    PROGRESS,
    SLIP_FIGURE_WIDTH,
    SUM,
    TOTAL,
    PadLayout,
    Style,
)
from game.ui.drawing import Rect

ROW_HEIGHT = 9
PACE_HEIGHT = 14
LABEL_WIDTH = 50
TWO_LISTS_WIDTH = 150


def ruled(rules: RuleSet, rows: Sequence[Rect], bonus: Rect, total: Rect) -> PadLayout:
    """The bonus stands over its meter. In a narrow place, each figure has a line of its own."""
    cells = dict(zip(rules.cells, rows, strict=True))
    labels = {cell.box: row.trimmed(2, 0, OPEN_BOX_WIDTH + 3, 1) for cell, row in cells.items()}
    if bonus.w < 2 * LABEL_WIDTH:
        labels[PROGRESS], meter, progress = bonus.inset(2).centred(bonus.w - 4, 30).grid(1, 3)
        labels[TOTAL], figure = total.inset(2).centred(total.w - 4, 26).cut_y(10)
    else:
        progress, meter = bonus.trimmed(2, 2, 2, 0).cut_y(-8)
        labels[PROGRESS] = progress
        labels[TOTAL] = figure = total.inset(2)
    sums = {PROGRESS: progress, TOTAL: figure, METER: meter.centred(meter.w, 6)}
    return PadLayout(Style.RULED, cells, labels, _of_one_column(rules, sums))


def slips_beside(rules: RuleSet, left: Rect, right: Rect) -> PadLayout:
    upper, foot = left.trimmed(3, 3, 3, 6).cut_y(-16)
    bonus, meter = foot.cut_y(-5)
    lower = right.trimmed(3, 3, 3, 5).grid(1, _lower_tile_count(rules), gap=-1)
    return _slips(
        rules, [*upper.grid(1, len(rules.upper), gap=-1), *lower], meter, bonus.moved(y=1)
    )


def _slips(rules: RuleSet, tiles: list[Rect], meter: Rect, bonus: Rect) -> PadLayout:
    cells = {cell: tile.trimmed(0, 0, 1, 1) for cell, tile in zip(rules.cells, tiles, strict=False)}
    labels = {cell.box: box.trimmed(3, 0, SLIP_FIGURE_WIDTH - 1, -1) for cell, box in cells.items()}
    sums = {METER: meter, PROGRESS: bonus}
    if rules.joker:
        labels[EXTRA], sums[EXTRA] = tiles[-1].inset(3).cut_x(-24)
    return PadLayout(Style.SLIPS, cells, labels, _of_one_column(rules, sums))


def tiles(rules: RuleSet, paper: Rect) -> PadLayout:
    """Large tiles, for a phone that is passed round the company."""
    sheet = paper.trimmed(4, 4, 4, 6)
    down = ceil(_lower_tile_count(rules) / 3)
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
    rows = [HEADING, *_ids(rules.upper), PACE, *_ids(rules.lower), COLUMN_TOTAL]
    rest = paper.trimmed(4, 2, 3, 4)
    heights = {HEADING: ROW_HEIGHT, PACE: PACE_HEIGHT, COLUMN_TOTAL: ROW_HEIGHT}
    box_h, spare = divmod(rest.h - sum(heights.values()), len(rules.boxes))
    lines = {}
    for row in rows:
        h = heights[row] + spare // len(heights) if row in heights else box_h
        lines[row], rest = rest.cut_y(h)
    return _in_columns(Style.GRID, rules, lines, rest.w * 3 // 10 + 2, gap=2)


def small(rules: RuleSet, box: Rect) -> PadLayout:
    """One list if the box is narrow and high enough, and otherwise two side by side."""
    across = len(rules.columns)
    rest, foot = box.cut_y(-ROW_HEIGHT - 1)
    arrows = [ARROW] if across > 1 else []
    headings = [HEADING] if across > 1 else []
    all_rows = [*arrows, *rules.box]
    if rest.h >= ROW_HEIGHT * len(all_rows) and box.w < TWO_LISTS_WIDTH:
        first = last = _list(rules, all_rows, rest, LABEL_WIDTH)
    else:
        left, right = rest.share([11 + 18 * across, LABEL_WIDTH + 18 * across], gap=8)
        first = _list(rules, [*arrows, *_ids(rules.upper)], left, 11)
        last = _list(rules, [*headings, *_ids(rules.lower)], right, LABEL_WIDTH)
    label, upper = foot.moved(y=1).cut_x(LABEL_WIDTH if across > 1 else 60)
    row = SUM if across > 1 else PROGRESS
    places = zip(rules.columns, upper.grid(across), strict=True)
    sums = {Cell(column, row): place for column, place in places}
    return PadLayout(
        Style.GRID,
        cells={**first.cells, **last.cells},
        labels={**first.labels, **last.labels, row: label},
        sums={**first.sums, **last.sums, **sums},
    )


def _list(rules: RuleSet, rows: Sequence[str], box: Rect, label_w: int) -> PadLayout:
    lines = dict(zip(rows, box.grid(1, len(rows)), strict=True))
    return _in_columns(Style.GRID, rules, lines, label_w)


def bare(rules: RuleSet, box: Rect, label_w: int, with_extra: bool) -> PadLayout:
    """Pads that stand side by side share the labels of the first."""
    rows = [ARROW] if len(rules.columns) > 1 else []
    rows += [*_ids(rules.upper), BONUS, *_ids(rules.lower)]
    if with_extra:
        rows.append(EXTRA)
    rows.append(TOTAL)
    lines = dict(zip(rows, box.share_down([ROW_HEIGHT] * len(rows)), strict=True))
    at = _in_columns(Style.BARE, rules, lines, label_w)
    sums = {cell: place for cell, place in at.sums.items() if cell.box != TOTAL}
    sums |= _of_one_column(
        rules, {TOTAL: lines[TOTAL].trimmed(left=label_w).centred(box.w - label_w, ROW_HEIGHT)}
    )
    return at._replace(labels=at.labels if label_w else {}, sums=sums)


def _in_columns(
    style: Style, rules: RuleSet, lines: Mapping[str, Rect], label_w: int, gap: int = 0
) -> PadLayout:
    labels: dict[str, Rect] = {}
    cells: dict[Cell, Rect] = {}
    sums: dict[Cell, Rect] = {}
    for row, line in lines.items():
        label, rest = line.cut_x(label_w)
        if row not in (HEADING, ARROW):
            labels[row] = label.moved(y=1) if style is Style.GRID else label
        for column, box in zip(rules.columns, rest.grid(len(rules.columns), gap=gap), strict=True):
            if row in rules.box:
                cells[Cell(column, row)] = box
            else:
                sums[Cell(column, row)] = box
    return PadLayout(style, cells, labels, sums)


def _lower_tile_count(rules: RuleSet) -> int:
    """A joker's extra points have a tile after the lower boxes."""
    return len(rules.lower) + 1 if rules.joker else len(rules.lower)


def _ids(boxes: Sequence[Box]) -> list[str]:
    return [box.id for box in boxes]


def _of_one_column(rules: RuleSet, places: Mapping[str, Rect]) -> dict[Cell, Rect]:
    return {Cell(rules.columns[0], row): place for row, place in places.items()}
