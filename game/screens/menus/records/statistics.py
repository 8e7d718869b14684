"""A player's record in a mode: scores, dice and boxes, a page each."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from game.match import work
from game.match.mode import Mode
from game.records.statistics import Statistics
from game.rules.dice import FACES, SLOTS
from game.screens.menus.loading import ModeMenu
from game.screens.menus.records import sections
from game.stage.pager import arrows
from game.stage.stage import Stage
from game.task import Work
from game.text import spoken
from game.text.figures import percent_in_full, tenths
from game.text.language import tr, tr_count, tr_later
from game.text.people import shown
from game.ui.art.sounds import Tune
from game.ui.drawing import CENTRE, LEFT, RIGHT, Canvas, Font, Rect, Sprite, furniture, palette
from game.ui.targets import Target

WIDEST_BAR = 14


class Page(NamedTuple):
    record: Statistics
    has_real_dice: bool
    draw: Callable[[Canvas, Rect], str]
    """Draws the page, and returns its footnote."""


class StatisticsScreen(ModeMenu):
    title = tr_later("STATISTICS")
    tune = Tune.HIGH_SCORES
    is_tab = True

    def __init__(self, stage: Stage, mode: Mode) -> None:
        super().__init__(stage, mode)
        self._page = 0

    def load(self) -> Work[None]:
        records, player = self.profile.read_records(), self.profile.player.id
        pages = []
        for has_real_dice in (False, True):
            record = yield from work.statistics_of(records, player, self.mode.rules, has_real_dice)
            if record.games:
                for draw in (self._draw_results, self._draw_dice, self._draw_boxes):
                    pages.append(Page(record, has_real_dice, draw))
        self._pages = pages

    @property
    def _on_show(self) -> Page:
        return self._pages[self._page % len(self._pages)]

    @property
    def _record(self) -> Statistics:
        return self._on_show.record

    def _turn(self, by: int) -> None:
        self._page += by

    def first_choice(self) -> str | None:
        return "next"

    def targets(self) -> list[Target]:
        targets = [self.back_button()]
        if self.is_loaded and self._pages:
            targets += arrows(self.layout.action, partial(self._turn, -1), partial(self._turn, 1))
        targets += self.mode_tabs(self.stage.modes_with_records(), self.mode, self.show)
        return targets + sections.tabs(self, "stats", self.mode)

    def draw_loaded(self, canvas: Canvas, lit: str | None) -> None:
        if not self._pages:
            self.draw_nothing_yet(canvas, Sprite.CUP, tr("Nothing to count yet."))
            return
        note = self._on_show.draw(canvas, sections.split(self)[1])
        if self._on_show.has_real_dice:
            note = tr("These games had real dice.")
        if len(self.profile.players.here()) > 1:
            name = canvas.shortened(shown(self.profile.player.name), 60)
            note = tr("{name}: {sentence}", name=name, sentence=note)
        self.draw_footnote(canvas, note)

    def _draw_results(self, canvas: Canvas, box: Rect) -> str:
        record = self._record
        figures = record.games, round(record.average), record.best
        rest = _draw_figures(
            canvas, box, (tr("GAMES"), tr("AVERAGE"), tr("BEST")), map(str, figures)
        )
        chart = _draw_heading(canvas, rest, tr("SCORES"))
        _draw_bars(canvas, chart, [each.score for each in record.recent])
        return tr("The newest game is on the right.")

    def _draw_dice(self, canvas: Canvas, box: Rect) -> str:
        record, counts = self._record, self._record.faces
        columns = record.kept * len(self.mode.rules.columns)
        figures = (
            percent_in_full(record.bonuses / columns) if columns else "-",
            str(record.five_alike),
        )
        rest = _draw_figures(canvas, box, (tr("BONUS RATE"), tr("FIVE ALIKE")), figures)
        chart = _draw_heading(canvas, rest, tr("FACES THROWN"))
        for face, (thrown, row) in enumerate(zip(counts, chart.grid(1, len(counts)), strict=True)):
            picture, rest = row.cut_x(Sprite.TINY_DIE.w + 2)
            bar, figure = rest.cut_x(-44)
            canvas.icon(Sprite.TINY_DIE, picture.moved(-1), face)
            furniture.meter(canvas, bar.centred(bar.w, 7), thrown / max(*counts, 1))
            die = spoken.face(face + 1, is_kept=False, is_locked=False)
            with canvas.spoken_as(spoken.row(die, thrown)):
                canvas.name(str(thrown), figure, palette.INK, align=RIGHT)
        return self._scope()

    def _draw_boxes(self, canvas: Canvas, box: Rect) -> str:
        boxes, record = self.mode.rules.boxes, self._record
        columns = max(record.kept * len(self.mode.rules.columns), 1)
        chart = _draw_heading(canvas, box, tr("AVERAGE IN EACH BOX"))
        halves = [chart] if self.is_portrait else chart.share([0, 0], gap=10)
        rows = [row for half in halves for row in half.grid(1, math.ceil(len(boxes) / len(halves)))]
        for each, points, row in zip(boxes, record.boxes, rows, strict=False):
            label, rest = row.cut_x(60)
            bar, figure = rest.cut_x(-26)
            most = each.prize or len(SLOTS) * (each.face or FACES[-1])
            furniture.meter(canvas, bar.centred(bar.w, 7), points / columns / most)
            words = tenths(points / columns) if record.kept else "-"
            with canvas.spoken_as(spoken.row(self.mode.terms.box(each.id), words)):
                canvas.text(self.mode.terms.brief(each.id), label, palette.INK, align=LEFT)
                canvas.text(words, figure, palette.WINE, align=RIGHT)
        return self._scope()

    def _scope(self) -> str:
        return tr_count("From {count} kept game.", "From {count} kept games.", self._record.kept)


def _draw_figures(canvas: Canvas, box: Rect, labels: Sequence[str], figures: Iterable[str]) -> Rect:
    """Draws a row of figures, and returns the room that is left."""
    row, rest = box.cut_y(30)
    for label, figure, part in zip(labels, figures, row.grid(len(labels), gap=3), strict=True):
        canvas.panel(Sprite.PLAQUE, part)
        above, below = part.inset(2, 2).cut_y(10)
        with canvas.spoken_as(f"{label} {figure}"):
            canvas.text(label, above, palette.SILVER)
            canvas.name(figure, below, palette.GOLD, canvas.largest(figure, below.w), CENTRE)
    return rest


def _draw_heading(canvas: Canvas, box: Rect, heading: str) -> Rect:
    """Draws a chart's heading, and returns the room left for the chart."""
    line, chart = box.trimmed(top=3).cut_y(11)
    canvas.text(heading, line, palette.RED, Font.BOLD, LEFT)
    return chart


def _draw_bars(canvas: Canvas, chart: Rect, scores: Sequence[int]) -> None:
    canvas.panel(Sprite.WHITE_CELL, chart)
    axis, plot = chart.inset(3, 3).cut_x(25)
    top = max([1, *scores])
    with canvas.spoken_as(tr("Oldest first: {figures}.", figures=spoken.row(*scores))):
        canvas.name(str(top), axis.cut_y(7)[0].cut_x(-2)[0], palette.BLUE, align=RIGHT)
    step = min(plot.w // max(len(scores), 1), WIDEST_BAR)
    left = plot.right - step * len(scores) + 1
    for index, score in enumerate(scores):
        h = max(plot.h * score // top, 1)
        bar = Rect(left + index * step, plot.bottom - h, step - 1, h)
        canvas.rect(bar, palette.AMBER if score == top else palette.FELT)
