"""The charts of a player's progress, drawn on felt."""

import math
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import pairwise

from game.match.mode import Mode
from game.records.statistics import Statistics
from game.rules.dice import FACES, SLOTS
from game.rules.level import Level
from game.screens import characters
from game.text import spoken
from game.text.figures import tenths
from game.text.language import tr
from game.ui.drawing import LEFT, RIGHT, Canvas, Font, Point, Rect, Sprite, furniture, palette
from game.ui.motion import between

WIDEST_BAR = 26
CHIP_RADIUS = 10
COURSE_STEP = 8


def draw_skill(
    canvas: Canvas, box: Rect, skills: Sequence[float], averages: Mapping[Level, int]
) -> None:
    heading, chart = box.trimmed(bottom=CHIP_RADIUS).cut_y(26, gap=12)
    if skills:
        _draw_skill_heading(canvas, heading, skills)
    else:
        canvas.paragraph(
            tr("Finish a game without hints to see your skill."), heading, palette.WHITE
        )
    if averages:
        _draw_race(canvas, chart, skills, averages)


def _draw_skill_heading(canvas: Canvas, box: Rect, skills: Sequence[float]) -> None:
    first, second = box.cut_y(16)
    gain = round(skills[-1] - skills[0])
    with canvas.spoken_as_a_row():
        words = tr("SKILL") + f" {round(skills[-1])}"
        written = canvas.text(words, first, palette.GOLD, Font.LARGE, LEFT, palette.INK)
        if gain > 0 and skills[-1] >= skills[-2]:
            canvas.name(
                tr("↑ up {points}", points=gain), first.trimmed(written.w + 5), palette.WHITE
            )
        canvas.name(tr("Your score with average luck"), second, palette.WHITE)


def _draw_race(
    canvas: Canvas, box: Rect, skills: Sequence[float], averages: Mapping[Level, int]
) -> None:
    low = min([2 * averages[Level.EASY] - averages[Level.MEDIUM] - 1, *skills])
    marks = [low, *averages.values()]
    plot, faces = box.cut_x(-26, gap=10)

    def y(points: float) -> int:
        """The rivals stand evenly apart, so that each face is on its own line."""
        part = min(bisect_right(marks, points), len(averages)) - 1
        way = (points - marks[part]) / max(marks[part + 1] - marks[part], 1)
        return between(box.bottom, box.y, (part + way) / len(averages))

    points = [
        (between(plot.x, plot.right, (at + 1) / len(skills)), y(each))
        for at, each in enumerate(skills)
    ]
    ground = canvas.image.pget(plot.x, plot.y)
    course = _course(points, plot)
    if points:
        _draw_skill_line(canvas, points, plot)
    for level, average in averages.items():
        rival, line = characters.RIVALS[level], y(average)
        is_passed = bool(skills) and skills[-1] >= average
        canvas.rect(Rect(plot.x, line, plot.w, 1), palette.FELT)
        for x in range(plot.x, plot.right, 4):
            canvas.rect(Rect(x, line, 2, 1), palette.LIGHT_FELT)
        mood = characters.SORE if is_passed else characters.CALM
        canvas.icon(rival.face, faces._replace(y=line, h=0), mood)
        # The player's own chip stands on the last game.
        for game in range(1, len(skills) - 1):
            if skills[game - 1] < average <= skills[game]:
                canvas.icon(Sprite.ROUND_MARK, Rect(*points[game], 0, 0))
                break
        with canvas.spoken_as(tr("{name} averages {points}.", name=rival.name, points=average)):
            words = f"{rival.name} {average}"
            if is_passed:
                words += " ✓"
            elif skills and average == min(each for each in marks if each > skills[-1]):
                words += " · " + tr("{points} to go", points=math.ceil(average - skills[-1]))
            label = _place_label(plot, line, canvas.lettering.width(words) + 2, course)
            canvas.rect(label, ground)
            canvas.text(words, label, palette.WHITE)
    if points:
        canvas.icon(Sprite.PERSON, Rect(*points[-1], 0, 0).moved(-4))


def _course(points: list[Point], plot: Rect) -> tuple[Rect, ...]:
    """Boxes that cover the skill line from its start, and last the chip at its end."""
    if not points:
        return ()
    _, first_y = points[0]
    boxes = []
    for (left, start), (right, end) in pairwise([(plot.x, first_y), *points]):
        for x in range(left, right, COURSE_STEP):
            until = min(x + COURSE_STEP, right)
            top, bottom = sorted(
                between(start, end, (each - left) / (right - left)) for each in (x, until)
            )
            boxes.append(Rect(x, top - 1, until - x, bottom - top + 2))
    chip = Rect(*points[-1], 0, 0).moved(-4).centred(2 * CHIP_RADIUS, 2 * CHIP_RADIUS)
    return (*boxes, chip)


@lru_cache(16)
def _place_label(plot: Rect, line: int, width: int, course: tuple[Rect, ...]) -> Rect:
    """The place along a rival's line that hides least of the course, and never its start."""
    lefts = range(plot.x, max(plot.right - width, plot.x) + 1, 2 * COURSE_STEP)
    places = [Rect(x, y, width, 9) for x in lefts for y in (line - 9, line + 1)]

    def hidden(place: Rect) -> tuple[bool, int]:
        under = [box for box in course if box.overlaps(place)]
        return bool(under) and under[0] == course[0], sum(box.w for box in under)

    return min(places, key=hidden)


def _draw_skill_line(canvas: Canvas, points: list[Point], plot: Rect) -> None:
    """Draws a gold line through the points, level up to the first, and fills the space below."""
    _, first_y = points[0]
    for (left, start), (right, end) in pairwise([(plot.x, first_y), *points]):
        for x in range(left, right):
            top = between(start, end, (x - left) / (right - left))
            canvas.line((x, top), (x, plot.bottom + 8), palette.FELT)
        canvas.line((left, start), (right, end), palette.GOLD)
        canvas.line((left, start - 1), (right, end - 1), palette.GOLD)


def draw_scores(canvas: Canvas, box: Rect, record: Statistics) -> None:
    scores = [each.score for each in record.recent]
    axis, plot = _draw_heading(canvas, box, tr("SCORES")).cut_x(25)
    top = max([1, *scores])
    with canvas.spoken_as(tr("Oldest first: {figures}.", figures=spoken.row(*scores))):
        canvas.name(str(top), axis.cut_y(7)[0].cut_x(-2)[0], palette.GOLD, align=RIGHT)
    step = min(plot.w // max(len(scores), 1), WIDEST_BAR)
    left = plot.right - step * len(scores) + 1
    for index, score in enumerate(scores):
        h = max(plot.h * score // top, 1)
        bar = Rect(left + index * step, plot.bottom - h, step - 1, h)
        canvas.rect(bar, palette.GOLD if score == top else palette.LIGHT_FELT)
        canvas.outline(bar.inset(-1, -1), palette.INK)
        if h > 12 and canvas.lettering.width(str(score)) < bar.w:
            with canvas.spoken_as():
                canvas.text(str(score), bar.cut_y(12)[0], palette.INK)


def draw_faces(canvas: Canvas, box: Rect, record: Statistics) -> None:
    counts = record.faces
    chart = _draw_heading(canvas, box, tr("FACES THROWN"))
    for face, (thrown, row) in enumerate(zip(counts, chart.grid(1, len(counts)), strict=True)):
        picture, rest = row.cut_x(Sprite.TINY_DIE.w + 2)
        bar, figure = rest.cut_x(-44)
        canvas.icon(Sprite.TINY_DIE, picture.moved(-1), face)
        furniture.meter(canvas, bar.centred(bar.w, 7), thrown / max(*counts, 1))
        die = spoken.face(face + 1, is_kept=False, is_locked=False)
        with canvas.spoken_as(spoken.row(die, thrown)):
            canvas.name(str(thrown), figure, palette.WHITE, align=RIGHT)


def draw_boxes(canvas: Canvas, box: Rect, record: Statistics, mode: Mode) -> None:
    boxes = mode.rules.boxes
    columns = max(record.kept * len(mode.rules.columns), 1)
    halves = _draw_heading(canvas, box, tr("AVERAGE IN EACH BOX")).grid(2, gap=8)
    rows = [row for half in halves for row in half.grid(1, math.ceil(len(boxes) / 2))]
    for each, points, row in zip(boxes, record.boxes, rows, strict=False):
        line, bar = row.centred(row.w, 11).cut_y(9)
        most = each.prize or len(SLOTS) * (each.face or FACES[-1])
        canvas.rect(bar.cut_y(-1)[1], palette.FELT)
        canvas.rect(bar._replace(w=round(bar.w * min(points / columns / most, 1))), palette.AMBER)
        words = tenths(points / columns) if record.kept else "-"
        with canvas.spoken_as(spoken.row(mode.terms.box(each.id), words)):
            canvas.text(mode.terms.brief(each.id), line, palette.WHITE, align=LEFT)
            canvas.text(words, line, palette.GOLD, align=RIGHT)


def _draw_heading(canvas: Canvas, box: Rect, heading: str) -> Rect:
    """Draws a chart's heading, and returns the room left for the chart."""
    line, chart = box.cut_y(12, gap=2)
    canvas.text(heading, line, palette.GOLD, canvas.largest(heading, line.w, Font.BOLD), LEFT)
    return chart
