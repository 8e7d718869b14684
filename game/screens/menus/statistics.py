"""A mode's record: totals, recent games against par, points given away, and the faces thrown."""

import math
from collections.abc import Sequence

from game.ai.solver import solutions
from game.ai.solver.solutions import SolutionError
from game.match.mode import Mode
from game.stage.menu import Menu
from game.stage.stage import Stage
from game.text import faults
from game.text.figures import whole
from game.text.language import later, tr
from game.ui.art import palette
from game.ui.art.atlas import Sprite
from game.ui.canvas import CENTRE, LEFT, RIGHT, Canvas
from game.ui.felt import furniture
from game.ui.font import Font
from game.ui.geometry import Rect
from game.ui.targets import Target

WIDEST_BAR = 14


class StatisticsScreen(Menu):
    title = later("STATISTICS")

    def __init__(self, stage: Stage, mode: Mode) -> None:
        super().__init__(stage)
        self.show(mode)

    def show(self, mode: Mode) -> None:
        self.mode, rules = mode, mode.rules
        self._record = self.profile.statistics(rules)
        try:
            self._par = solutions.par(rules)
        except SolutionError as error:
            self.stage.notices.add(faults.of_solution(error))
            self._par = self._record.average

    def targets(self) -> list[Target]:
        return [self.back_button(), *self.mode_tabs(self.mode, self.show)]

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        super().draw(canvas, lit)
        record = self._record
        if not record.games:
            self.draw_nothing_yet(canvas, Sprite.CUP, tr("Nothing to count yet."))
            return
        totals, rest = self.body.cut_y(30)
        if self.is_portrait:
            scores, given_away, faces = rest.grid(1, 3)
        else:
            charts, faces = rest.cut_x(-112)
            scores, given_away = charts.cut_x(-8)[0].cut_y(60)
        figures = [
            (tr("GAMES"), record.games),
            (tr("AVERAGE"), round(record.average)),
            (tr("BEST"), record.best),
        ]
        for (label, figure), box in zip(figures, totals.grid(3, gap=3), strict=True):
            canvas.panel(Sprite.PLAQUE, box)
            above, below = box.inset(2, 2).cut_y(10)
            canvas.text(label, above, palette.SILVER)
            font = Font.LARGE if figure < 10_000 else Font.BOLD
            canvas.name(str(figure), below, palette.GOLD, font, CENTRE)
        self._draw_scores(canvas, scores)
        self._draw_given_away(canvas, given_away)
        self._draw_faces(canvas, faces)
        self.draw_footnote(
            canvas, tr("Par is the coach's average. The newest game is on the right.")
        )

    def _draw_scores(self, canvas: Canvas, box: Rect) -> None:
        chart = _draw_heading(
            canvas, box, tr("SCORES"), tr("against par {par}", par=round(self._par))
        )
        gaps = [result.score - self._par for result in self._record.recent]
        _draw_bars(canvas, chart, gaps, (-50, 50), palette.FELT)

    def _draw_given_away(self, canvas: Canvas, box: Rect) -> None:
        lost = [result.given_away for result in self._record.recent]
        known = [points for points in lost if points is not None]
        note = tr("{points} a game", points=round(sum(known) / len(known))) if known else ""
        _draw_bars(
            canvas, _draw_heading(canvas, box, tr("GIVEN AWAY"), note), lost, (0, 50), palette.AMBER
        )

    def _draw_faces(self, canvas: Canvas, box: Rect) -> None:
        counts = self._record.faces
        chart = _draw_heading(canvas, box, tr("FACES THROWN"), "")
        for face, (thrown, row) in enumerate(zip(counts, chart.grid(1, len(counts)), strict=True)):
            picture, rest = row.cut_x(Sprite.TINY_DIE.w + 2)
            bar, figure = rest.cut_x(-38)
            canvas.icon(Sprite.TINY_DIE, picture.moved(-1), face)
            furniture.meter(canvas, bar.centred(bar.w, 7), thrown / max(*counts, 1))
            canvas.name(str(thrown), figure, palette.INK, align=RIGHT)


def _draw_heading(canvas: Canvas, box: Rect, heading: str, note: str) -> Rect:
    """Returns the room left for the chart."""
    line, chart = box.cut_y(3)[1].cut_y(11)
    canvas.text(heading, line, palette.RED, Font.BOLD, LEFT)
    canvas.text(note, line, palette.BLUE, align=RIGHT)
    return chart


def _draw_bars(
    canvas: Canvas, chart: Rect, values: Sequence[float | None], reach: tuple[int, int], colour: int
) -> None:
    """Bars that stand on a line or, in red, hang from it. The scale spans at least `reach`."""
    canvas.panel(Sprite.WHITE_CELL, chart)
    axis, plot = chart.inset(3, 3).cut_x(25)
    known = [value for value in values if value is not None]
    top, bottom = math.ceil(max([*known, reach[1]])), math.floor(min([*known, reach[0]]))
    for figure, place in ((top, axis.cut_y(7)[0]), (bottom, axis.cut_y(-7)[1])):
        canvas.name(whole(figure), place.cut_x(-2)[0], palette.BLUE, align=RIGHT)
    scale = (plot.h - 1) / (top - bottom)
    line = plot.y + round(top * scale)
    step = min(plot.w // max(len(values), 1), WIDEST_BAR)
    for index, value in enumerate(values, -len(values)):
        if value is not None:
            h = max(round(abs(value) * scale), 1)
            y, ink = (line - h, colour) if value >= 0 else (line + 1, palette.RED)
            canvas.image.rect(plot.right + index * step + 1, y, step - 1, h, ink)
    canvas.image.rect(plot.x, line, plot.w, 1, palette.NAVY)
