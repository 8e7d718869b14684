"""The graph of how a company's game went, round by round."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import pairwise
from math import ceil

from game.match.deciding_turn import Race, turning_round
from game.screens.characters import draw_name
from game.ui.drawing import LEFT, Canvas, Font, Point, Rect, Sprite, furniture, palette
from game.ui.motion import between

CHIP_COLOURS = (
    palette.RED,
    palette.BLUE,
    palette.GOLD,
    palette.LIGHT_FELT,
    palette.SLATE,
    palette.WHITE,
)
"""The colours of the players' chips."""
NAME_WIDTH = 47
NUMBER_WIDTH = 13
STAR_GAP = 7


def draw_race(
    canvas: Canvas,
    box: Rect,
    race: Race,
    names: Sequence[str],
    share: float,
    about_round: Callable[[int], str],
) -> None:
    """Each line shows a seat's lead over the company's average, and is drawn up to `share`."""
    canvas.panel(Sprite.TRAY, box)
    inside = box.inset(4, 3)
    is_duel = len(race) == 2
    rounds = len(race[0]) - 1
    if is_duel:
        inside, sheet = inside.cut_x(-20, gap=2)
        _draw_sheet_with_arrow(canvas, sheet.centred(19, 26))
        labels, inside = inside.cut_x(NAME_WIDTH)
    else:
        inside, labels = inside.cut_y(-22, gap=2)
    plot, numbers = inside.trimmed(right=8).cut_y(-8, gap=1)
    xs = [between(plot.x, plot.right, number / rounds) for number in range(rounds + 1)]
    lines = [line[: round(rounds * share) + 1] for line in _lines(race, plot, xs)]
    turning = turning_round(race) if share == 1 else None
    canvas.tile(Sprite.FLAG, Rect(plot.right + 1, plot.y, 6, plot.h))
    with canvas.spoken_as():
        step = ceil((NUMBER_WIDTH + 2) * rounds / plot.w)
        for number in range(step, rounds + 1, step):
            canvas.rect(Rect(xs[number], plot.y, 1, plot.h), palette.FELT)
            ink = palette.GOLD if number == turning else palette.SILVER
            canvas.text(str(number), numbers._replace(x=xs[number] - 6, w=NUMBER_WIDTH), ink)
        if is_duel:
            _draw_duel(canvas, lines[0], plot.centre[1], labels._replace(h=plot.h), names)
        else:
            _draw_company(canvas, lines, labels.grid(3, 2), names)
        if turning and not is_duel:
            x, y = min(line[turning] for line in lines)
            canvas.icon(Sprite.ROUND_MARK, Rect(x, y, 0, 0))
        elif turning:
            _mark_turning(canvas, plot, lines[0], turning, about_round(turning))


def _lines(race: Race, plot: Rect, xs: list[int]) -> list[list[Point]]:
    """Each seat's points in the plot, where the greatest lead just reaches the edge."""
    means = [sum(totals) / len(totals) for totals in zip(*race, strict=True)]
    leads = [[total - mean for total, mean in zip(each, means, strict=True)] for each in race]
    greatest = max(abs(lead) for each in leads for lead in each)
    scale = plot.h // 2 / max(greatest, 1)
    return [
        [(x, plot.centre[1] - round(lead * scale)) for x, lead in zip(xs, each, strict=True)]
        for each in leads
    ]


def draw_sheet(canvas: Canvas, box: Rect) -> None:
    furniture.paper(canvas, box)
    for row in box.inset(3, 3).grid(1, 3):
        canvas.rect(row._replace(h=1).moved(y=1), palette.BLUE)


def _draw_sheet_with_arrow(canvas: Canvas, box: Rect) -> None:
    """A small score sheet shows where a press on the race leads."""
    furniture.paper(canvas, box)
    rows, arrow = box.inset(3, 3).cut_y(-9)
    for row in rows.grid(1, 3):
        canvas.rect(row._replace(h=1).moved(y=1), palette.BLUE)
    with canvas.spoken_as():
        canvas.text("▶", arrow, palette.RED)


def _mark_turning(canvas: Canvas, plot: Rect, line: list[Point], turning: int, words: str) -> None:
    """Draws a star on the line, and the words beside it if the graph leaves room for them."""
    x, y = line[turning]
    canvas.icon(Sprite.ROUND_MARK, Rect(x, min(y, plot.bottom - 4), 0, 0))
    place = _free_place(x, plot, tuple(line), canvas.lettering.width(words))
    if place:
        canvas.text(words, place, palette.GOLD, shadow=palette.INK)


@lru_cache(2)
def _free_place(x: int, plot: Rect, line: tuple[Point, ...], width: int) -> Rect | None:
    fill = _fill(line, plot.centre[1])
    for place in _places_beside(x, plot, width):
        with_margin = place.inset(-1, -1)
        if not any(with_margin.overlaps(column) for column in fill):
            return place
    return None


def _places_beside(x: int, plot: Rect, width: int) -> list[Rect]:
    """The places in the plot for words about the point at `x`, the nearest first."""
    height = Font.PLAIN.height
    rows = [half.centred(0, height).y for half in plot.grid(1, 2)]
    rows += [plot.y, plot.bottom - height]
    lefts = [
        *range(x + STAR_GAP, plot.right - width + 1, 4),
        *range(x - STAR_GAP - width, plot.x - 1, -4),
    ]
    lefts.sort(key=lambda left: abs(left + width // 2 - x))
    return [Rect(left, top, width, height) for left in lefts for top in rows]


def _fill(line: Sequence[Point], middle: int) -> list[Rect]:
    """The area between a duel's line and the middle, in columns of one pixel."""
    columns = []
    for (left, start), (right, end) in pairwise(line):
        for x in range(left, right):
            y = between(start, end, (x - left) / (right - left))
            columns.append(Rect(x, min(y, middle), 1, abs(y - middle) + 1))
    return columns


def _draw_duel(
    canvas: Canvas, line: list[Point], middle: int, labels: Rect, names: Sequence[str]
) -> None:
    for column in _fill(line, middle):
        leader = 1 if column.bottom > middle + 1 else 0
        canvas.rect(column, CHIP_COLOURS[leader])
    for start, end in pairwise(line):
        canvas.line(start, end, palette.WHITE)
    for seat, label in enumerate(labels.grid(1, 2)):
        _draw_label(canvas, label, seat, names[seat])


def _draw_company(
    canvas: Canvas, lines: list[list[Point]], labels: list[Rect], names: Sequence[str]
) -> None:
    """The names stand in the order of the lines' ends."""
    for seat, line in enumerate(lines):
        for start, end in pairwise(line):
            canvas.line(start, end, CHIP_COLOURS[seat])
            canvas.line((start[0], start[1] + 1), (end[0], end[1] + 1), CHIP_COLOURS[seat])
    order = sorted(range(len(lines)), key=lambda seat: lines[seat][-1][1])
    for seat, label in zip(order, labels, strict=False):
        _draw_label(canvas, label, seat, names[seat])


def _draw_label(canvas: Canvas, box: Rect, seat: int, name: str) -> None:
    mark, words = box.cut_x(3, gap=1)
    canvas.rect(mark.centred(3, 7), CHIP_COLOURS[seat])
    draw_name(canvas, name, words.trimmed(right=1), palette.WHITE, LEFT)
