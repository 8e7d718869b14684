"""A player's progress in a mode: four figures, beside a chart that opens on their skill."""

from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from game.ai.coach import grades
from game.ai.solver.solutions import SolutionError
from game.match import work
from game.match.mode import Mode
from game.records import statistics
from game.records.statistics import Statistics
from game.rules.level import Level
from game.screens.menus.records import charts, sections
from game.stage import events
from game.stage.pager import Pager
from game.stage.stage import Stage
from game.task import Work
from game.text import faults
from game.text.figures import percent_in_full
from game.text.language import tr, tr_count, tr_later
from game.text.people import shown
from game.ui.art.sounds import Tune
from game.ui.drawing import RIGHT, Canvas, Rect, Sprite, palette
from game.ui.targets import Target, button


class Layout(NamedTuple):
    tray: Rect
    chart: Rect
    note: Rect
    arrows: Rect
    figures: list[Rect]


class Page(NamedTuple):
    record: Statistics
    draw: Callable[[Canvas, Rect], None]
    note: str = ""


@cache
def lay_out(screen: Rect) -> Layout:
    room = sections.room(screen).inset(2, 2)
    if screen.is_tall:
        tray, plaques = room.cut_y(-78, gap=2)
        figures = plaques.grid(2, 2, gap=2)
    else:
        tray, plaques = room.cut_x(-92, gap=2)
        figures = plaques.grid(1, 4, gap=1)
    chart, foot = tray.inset(5, 4).cut_y(-28 if screen.is_tall else -19, gap=2)
    note, arrows = foot.cut_x(-52, gap=2)
    return Layout(tray=tray, chart=chart, note=note, arrows=arrows, figures=figures)


class RecordsScreen(sections.SectionScreen):
    title = tr_later("PROGRESS")
    section = "progress"
    tune = Tune.HIGH_SCORES
    is_tab = True

    def __init__(self, stage: Stage, mode: Mode) -> None:
        self._pager = Pager()
        super().__init__(stage, mode)

    def load(self) -> Work[None]:
        records = self.profile.read_records()
        player, rules = self.profile.player.id, self.mode.rules
        record = yield from work.statistics_of(records, player, rules)
        real = yield from work.statistics_of(records, player, rules, real_dice=True)
        self._games = statistics.games_played(records, player)
        pages = []
        if record.games or not real.games:
            pages.append(self._skill_page(record))
        pages += self._chart_pages(record)
        for page in self._chart_pages(real):
            pages.append(page._replace(note=tr("These games had real dice.")))
        self._pages = pages

    def _skill_page(self, record: Statistics) -> Page:
        try:
            averages = grades.averages(self.mode.rules)
        except SolutionError as error:
            self.stage.notices.tell(faults.of_solution(error))
            averages = {}
        par = averages.get(Level.HARD)
        skills = statistics.skills(record.recent, par) if par else []
        return Page(record, partial(charts.draw_skill, skills=skills, averages=averages))

    def _chart_pages(self, record: Statistics) -> list[Page]:
        if not record.games:
            return []
        kept = tr_count("From {count} kept game.", "From {count} kept games.", record.kept)
        return [
            Page(
                record,
                partial(charts.draw_scores, record=record),
                tr("The newest game is on the right."),
            ),
            Page(record, partial(charts.draw_faces, record=record), kept),
            Page(record, partial(charts.draw_boxes, record=record, mode=self.mode), kept),
        ]

    def targets(self) -> list[Target]:
        puzzles = self.reporting(events.DrillAsked(self.mode, self.profile.player.id))
        targets = [
            self.back_button(),
            sections.mode_switch(self, self.mode, self.show),
            button("drill", tr("PUZZLES"), self.layout.action, puzzles),
            *sections.tabs(self, self.section, self.mode),
        ]
        if self.is_loaded:
            targets += self._pager.buttons(lay_out(self.stage.box).arrows, len(self._pages), 1)
        return targets

    def draw_room(self, canvas: Canvas) -> None:
        canvas.backdrop(_paint_room)

    def draw_loaded(self, canvas: Canvas, lit: str | None) -> None:
        at = lay_out(canvas.box)
        [page] = self._pager.shown(self._pages, 1)
        self._draw_figures(canvas, at.figures, page.record)
        page.draw(canvas, at.chart)
        count = self._count(canvas, page.record, at.note.w)
        note = f"{count}\n{page.note}" if page.note else count
        canvas.paragraph(note, at.note, palette.SILVER)

    def _count(self, canvas: Canvas, record: Statistics, width: int) -> str:
        """How many games the figures rest on, out of those that PLAYERS counts."""
        if record.games < self._games:
            games = tr_count(
                "{counted} of {count} game",
                "{counted} of {count} games",
                self._games,
                counted=record.games,
            )
        else:
            games = tr_count("{count} game", "{count} games", record.games)
        left_over = width - canvas.lettering.width(games) - 12
        name = canvas.shortened(shown(self.profile.player.name), left_over)
        return tr("{name}: {sentence}", name=name, sentence=games)

    def _draw_figures(self, canvas: Canvas, boxes: list[Rect], record: Statistics) -> None:
        columns = record.kept * len(self.mode.rules.columns)
        bonus_rate = percent_in_full(record.bonuses / columns) if columns else "-"
        best = str(record.best) if record.games else "-"
        average = str(round(record.average)) if record.games else "-"
        five_alike = str(record.five_alike) if record.kept else "-"
        figures = [
            (tr("BEST"), best, partial(canvas.icon, Sprite.BIG_CROWN)),
            (tr("AVERAGE"), average, partial(canvas.icon, Sprite.PERSON)),
            (tr("BONUS RATE"), bonus_rate, partial(_draw_star, canvas)),
            (tr("FIVE ALIKE"), five_alike, partial(_draw_five_alike, canvas)),
        ]
        for (label, figure, draw_picture), box in zip(figures, boxes, strict=True):
            canvas.panel(Sprite.PLAQUE, box)
            above, below = box.inset(4, 3).cut_y(10)
            picture, place = below.cut_x(32)
            draw_picture(picture.cut_y(-20)[1].moved(y=-1))
            with canvas.spoken_as(f"{label} {figure}"):
                canvas.text(label, above, palette.SILVER, align=RIGHT)
                canvas.name(figure, place, palette.GOLD, canvas.largest(figure, place.w), RIGHT)


def _draw_star(canvas: Canvas, box: Rect) -> None:
    """It stands to the left, clear of the longest label."""
    canvas.icon(Sprite.STAR, box.cut_x(Sprite.STAR.w)[0])


def _draw_five_alike(canvas: Canvas, box: Rect) -> None:
    for count, row in zip((2, 3), box.grid(1, 2), strict=True):
        for place in row.centred(10 * count, row.h).grid(count):
            canvas.icon(Sprite.TINY_DIE, place, frame=4)


def _paint_room(canvas: Canvas) -> None:
    canvas.tile(Sprite.WALLPAPER, canvas.box)
    canvas.panel(Sprite.TRAY, lay_out(canvas.box).tray)
    sections.paint_rails(canvas)
