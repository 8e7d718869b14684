"""The records open on progress: a skill line, the best game and the trophy shelf."""

from bisect import bisect_right
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from game.ai.coach import grades
from game.ai.solver.solutions import SolutionError
from game.match import work
from game.records import statistics
from game.rules.level import Level
from game.screens import characters, trophy_art
from game.screens.menus.loading import ModeMenu
from game.stage import button_rail, events
from game.stage.button_rail import RailButton, mode_button, paint_rail, room_above
from game.task import Work
from game.text import faults
from game.text.language import tr, tr_count
from game.ui.art.frames import BRIGHT_PLAQUE
from game.ui.art.sounds import Tune
from game.ui.drawing import CENTRE, LEFT, Canvas, Point, Rect, Sprite, furniture, palette
from game.ui.felt import show
from game.ui.motion import between
from game.ui.targets import Target, button


class Layout(NamedTuple):
    chart: Rect
    best: Rect
    skill: Rect
    shelf: Rect


@cache
def lay_out(room: Rect) -> Layout:
    above, shelf = room.cut_y(-48)
    if room.is_tall:
        right, chart = above.inset(3, 3).trimmed(top=6).cut_y(104, gap=3)
        right = right.inset(20)
    else:
        chart, right = above.inset(3, 3).cut_x(-124, gap=3)
        right = right.trimmed(top=5)
    best, skill = right.cut_y(-32, gap=2)
    return Layout(chart, best, skill, shelf)


class RecordsScreen(ModeMenu):
    tune = Tune.HIGH_SCORES
    is_tab = True

    def load(self) -> Work[None]:
        records = self.profile.read_records()
        player, rules = self.profile.player.id, self.mode.rules
        self._record = yield from work.statistics_of(records, player, rules)
        won = yield from work.trophies_of(records, player)
        self._won = sorted(won, key=lambda trophy: won[trophy].clock)
        try:
            self._averages = grades.averages(rules)
        except SolutionError as error:
            self.stage.notices.tell(faults.of_solution(error))
            self._averages = {}
        par = self._averages.get(Level.HARD)
        self._skills = statistics.skills(self._record.recent, par) if par else []

    def targets(self) -> list[Target]:
        mode, go = self.mode, self.reporting
        at = lay_out(room_above(self.stage.box))
        small: list[RailButton] = [
            ("back", tr("BACK"), self.back),
            mode_button(self.stage.modes_with_records(), mode, self.show),
            ("top-ten", tr("TOP TEN"), go(events.TopTenAsked(mode))),
            ("games", tr("GAMES"), go(events.GamesAsked(mode))),
        ]
        rail = button_rail.rail_buttons(self.stage.canvas, None, small)
        puzzles = go(events.DrillAsked(mode, self.profile.player.id))
        chart_foot = at.chart.inset(3, 3).cut_y(-16)[1]
        rest, puzzles_box = chart_foot.cut_x(-62, gap=2)
        return [
            *rail,
            button("drill", tr("PUZZLES"), puzzles_box, puzzles),
            button("tour", tr("TOUR"), rest.cut_x(-56)[1], go(events.TourRecordsAsked())),
            Target("stats", tr("STATISTICS"), at.skill, go(events.StatisticsAsked(mode))),
            Target(
                "trophies", tr("TROPHIES"), at.shelf.inset(2, 2), go(events.TrophiesAsked(mode))
            ),
        ]

    def describe(self, drawn: list[str]) -> list[str]:
        return [tr("RECORDS"), *drawn]

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        at = lay_out(room_above(canvas.box))
        canvas.backdrop(_paint_room)
        if not self.is_loaded:
            canvas.paragraph(tr("Going through your games…"), at.chart, palette.WHITE, CENTRE)
            return
        with canvas.spoken_as_a_row():
            show.banner(canvas, at.best.cut_y(2)[0].inset(8), tr("BEST GAME"))
            show.numerals(canvas, self._record.best, at.best.inset(10).moved(y=2))
        self._draw_skill(canvas, at.skill)
        if self._averages:
            self._draw_chart(canvas, at.chart.inset(4, 13).trimmed(bottom=16))
        self._draw_shelf(canvas, at.shelf)

    def _draw_skill(self, canvas: Canvas, box: Rect) -> None:
        canvas.panel(Sprite.PLAQUE, box, BRIGHT_PLAQUE)
        if not self._skills:
            canvas.paragraph(
                tr("Finish a game without hints to see your skill."),
                box.inset(3, 2),
                palette.WHITE,
                CENTRE,
            )
            return
        figure, words = box.inset(4, 2).cut_x(44)
        skill, gain = round(self._skills[-1]), round(self._skills[-1] - self._skills[0])
        is_rising = gain > 0 and self._skills[-1] >= self._skills[-2]
        if is_rising:
            caption = tr("Your skill") + "\n" + tr("↑ up {points}", points=gain)
        else:
            caption = tr("Your score with average luck")
        with canvas.spoken_as_a_row():
            canvas.text(str(skill), figure, palette.GOLD, canvas.largest(str(skill), figure.w))
            canvas.paragraph(caption, words, palette.WHITE, CENTRE, palette.GOLD)

    def _draw_chart(self, canvas: Canvas, box: Rect) -> None:
        averages, skills = self._averages, self._skills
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
        if points:
            _draw_skill_line(canvas, points, plot)
        for level, average in averages.items():
            rival, line = characters.RIVALS[level], y(average)
            is_passed = bool(skills) and skills[-1] >= average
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
                label = Rect(plot.x, line - 9, canvas.lettering.width(words) + 2, 9)
                canvas.rect(label, palette.DEEP_FELT)
                canvas.text(words, label, palette.WHITE)
        if points:
            canvas.icon(Sprite.PERSON, Rect(*points[-1], 0, 0).moved(-4))
            games = tr_count("{count} game", "{count} games", self._record.games)
            canvas.text(games, Rect(plot.x, box.bottom + 13, 66, 9), palette.WHITE, align=LEFT)

    def _draw_shelf(self, canvas: Canvas, box: Rect) -> None:
        """The latest trophies stand first, and then the shadows of some still to be won."""
        niches = box.trimmed(2, 2, 2, 10).grid(box.w // 38)
        waiting = [each for each in trophy_art.TROPHIES if each not in self._won]
        latest = self._won[-(len(niches) - 2) :]
        for trophy, niche in zip(latest + waiting, niches, strict=False):
            furniture.arch(canvas, niche.inset(1), palette.INK, 14)
            furniture.arch(canvas, niche.trimmed(2, 1, 2), palette.NAVY, 13)
            if trophy in self._won:
                furniture.glow(canvas, niche.inset(3, 2), palette.BLUE, 3, 3, peak=0.7)
            trophy_art.draw_trophy(canvas, niche, trophy, trophy in self._won)
        label = box.cut_y(-12)[1].centred(130, 12)
        canvas.panel(Sprite.PLAQUE, label)
        tally = tr("TROPHIES: {won} OF {count}", won=len(self._won), count=len(trophy_art.TROPHIES))
        canvas.text(tally, label, palette.GOLD)


def _draw_skill_line(canvas: Canvas, points: list[Point], plot: Rect) -> None:
    """Draws a gold line through the points, level up to the first, and fills the space below."""
    _, first_y = points[0]
    for (left, start), (right, end) in pairwise([(plot.x, first_y), *points]):
        for x in range(left, right):
            top = between(start, end, (x - left) / (right - left))
            canvas.line((x, top), (x, plot.bottom + 8), palette.FELT)
        canvas.line((left, start), (right, end), palette.GOLD)
        canvas.line((left, start - 1), (right, end - 1), palette.GOLD)


def _paint_room(canvas: Canvas) -> None:
    at = lay_out(room_above(canvas.box))
    canvas.tile(Sprite.WALLPAPER, canvas.box)
    canvas.panel(Sprite.TRAY, at.chart)
    show.sign(canvas, at.best)
    furniture.rail(canvas, at.shelf)
    paint_rail(canvas)
