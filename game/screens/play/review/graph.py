"""This module holds the expected final score through a game. Luck moves it either way, and
mistakes only down."""

from math import ceil, floor

from game.ai.coach.analysis import SMALLEST_LESSON, Review
from game.ui.drawing import RIGHT, Canvas, Rect, Sprite, palette
from game.ui.motion import between

LEAST_SPAN = 20


def _plot(box: Rect) -> Rect:
    return box.trimmed(24, 4, 4, 4)


def _x(plot: Rect, review: Review, index: int) -> int:
    return between(plot.x, plot.right - 1, (index + 1) / len(review.steps))


def step_at(box: Rect, review: Review, x: int) -> int:
    """Returns the step nearest to a place. A mistake within a few pixels is what was aimed at."""
    plot = _plot(box)

    def distance(index: int) -> float:
        step = review.steps[index]
        return abs(_x(plot, review, index) - x) - step.is_mistake * min(2 + step.cost / 4, 5)

    return min(range(len(review.steps)), key=distance)


def draw_graph(canvas: Canvas, box: Rect, review: Review, marked: int | None = None) -> None:
    canvas.panel(Sprite.WHITE_CELL, box)
    plot = _plot(box)
    values = [review.par, *(value for step in review.steps for value in (step.best, step.after))]
    low, high = floor(min(values)), ceil(max(*values, min(values) + LEAST_SPAN))

    def y(value: float) -> int:
        return between(plot.bottom - 1, plot.y, (value - low) / (high - low))

    axis = box.trimmed(1, 3, bottom=3).cut_x(21)[0]
    with canvas.spoken_as():
        canvas.name(str(high), axis.cut_y(7)[0], palette.BLUE, align=RIGHT)
        canvas.name(str(low), axis.cut_y(-7)[1], palette.BLUE, align=RIGHT)
    if marked is not None:
        canvas.rect(Rect(_x(plot, review, marked) - 2, box.y + 1, 5, box.h - 2), palette.GOLD)
    for x in range(plot.x, plot.right, 4):
        canvas.rect(Rect(x, y(review.par), 2, 1), palette.SLATE)
    for index, step in enumerate(review.steps):
        start, end = _x(plot, review, index - 1), _x(plot, review, index)
        colour = palette.FELT if step.luck >= 0 else palette.BLUE
        canvas.line((start, y(step.before)), (end, y(step.best)), colour)
    for index, step in enumerate(review.steps):
        if step.is_mistake:
            top, x = y(step.best), _x(plot, review, index)
            is_costly = step.cost >= SMALLEST_LESSON
            canvas.rect(Rect(x, top, 1 + is_costly, max(y(step.after) - top, 1) + 1), palette.RED)
