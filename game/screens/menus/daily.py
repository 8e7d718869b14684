"""This screen shows the daily game, with a calendar of every attempt."""

from calendar import monthrange
from collections.abc import Iterator
from datetime import date, timedelta
from functools import cache, partial

from game.match import new_games
from game.match.mode import Mode
from game.records import daily
from game.records.counts import Counts
from game.records.daily import DailyResult, streak
from game.screens import starting
from game.screens.menus.loading import ModeMenu
from game.stage.pager import arrows
from game.stage.stage import Stage
from game.text import figures
from game.text.language import tr, tr_as, tr_count, tr_later
from game.ui.art.sounds import Effect
from game.ui.drawing import LEFT, RIGHT, Canvas, Font, Rect, Sprite, palette
from game.ui.targets import Target, button

WEEK, WEEKS = 7, 6
FIRST_YEAR = 1992


class DailyScreen(ModeMenu):
    title = tr_later("DAILY GAME")

    def __init__(self, stage: Stage, mode: Mode) -> None:
        self._today = self._day = stage.profile.today()
        super().__init__(stage, mode)

    def load(self) -> None:
        profile, rules, player = self.profile, self.mode.rules, self.profile.player.id
        if self._day == self._today or self._day > profile.today():
            self._day = profile.today()
        self._today = profile.today()
        self._attempts = daily.calendar(profile.records, player, rules)
        self._days = daily.streak_days(profile.records, player)
        self._under_way: dict[date | None, Counts] = {}
        for saved in profile.games.under_way():
            if (
                saved.origin.daily
                and saved.game.rules is rules
                and new_games.is_players(profile, saved)
            ):
                counts = profile.games.counts(saved, saved.people[0])
                self._under_way[saved.origin.daily] = max(
                    counts, self._under_way.get(saved.origin.daily, counts)
                )
        self._would_count = cache(self._count_a_new_game)

    def _count_a_new_game(self, day: date) -> Counts:
        saved = new_games.daily_game(self.profile, self.mode.rules, day)
        return self.profile.games.counts(saved, saved.people[0])

    def _parts(self) -> tuple[Rect, Rect, Rect, Rect]:
        """Returns the month, the names of the days, the weeks, and the words below them."""
        month, rest = self.layout.sheet.cut_y(22 if self.is_portrait else 15)
        names, rest = rest.cut_y(12 if self.is_portrait else 10)
        return month, names, *rest.cut_y(-44 if self.is_portrait else -21, gap=1)

    def _calendar(self) -> dict[date, Rect]:
        first, boxes = self._day.replace(day=1), self._parts()[2].grid(WEEK, WEEKS)
        days = range(monthrange(first.year, first.month)[1])
        return {first + timedelta(day): boxes[first.weekday() + day] for day in days}

    def _choose(self, day: date) -> None:
        self._day = day

    def _choose_and_go_on(self, day: date) -> None:
        self._day, self.focus = day, None

    def targets(self) -> list[Target]:
        if not self.is_loaded:
            return [self.back_button()]
        calendar = self._calendar()
        before, after = min(calendar) - timedelta(1), max(calendar) + timedelta(1)
        is_this_month = after.replace(day=1) == self._today.replace(day=1)
        onward = partial(self._choose, self._today if is_this_month else after)
        back = partial(self._choose, before) if before.year >= FIRST_YEAR else None
        turns = arrows(
            self._parts()[0].cut_x(51)[0], back, onward if after <= self._today else None
        )
        days = (
            Target(
                f"day-{day}",
                f"{figures.date_in_words(day)}, {self._status(day)}",
                box,
                partial(self._choose_and_go_on, day),
                sound=Effect.SELECT,
            )
            for day, box in calendar.items()
            if day <= self._today
        )
        return [
            *self._actions(),
            self.back_button(),
            *self.mode_tabs(self.mode, self.show),
            *turns,
            *days,
        ]

    def _actions(self) -> Iterator[Target]:
        """Yields the buttons for the day that is shown, even if midnight has just passed."""
        day, attempt = self._day, self._attempts.get(self._day)
        label = tr_as("button", "PRACTICE") if self._would_count(day).is_practice else tr("PLAY")
        label = tr("CONTINUE") if day in self._under_way else label
        press = partial(starting.daily_game, self.stage, self.mode.rules, day)
        play = button("play", label, self.layout.action, press, skin=Sprite.RED_BUTTON)
        yield play.as_costly()
        if attempt and attempt.score is not None:
            yield button(
                "result", tr("RESULT"), self.middle_button_box, partial(self._reopen, attempt)
            )

    def _reopen(self, attempt: DailyResult) -> None:
        if attempt.game:
            starting.reopen(self.stage, attempt.game)
        else:
            self.stage.notices.flash(tr("Only the score of this game was kept."))

    def _is_unfinished(self, day: date) -> bool:
        return day in self._under_way and self._under_way[day].daily

    def _status(self, day: date) -> str:
        attempt = self._attempts.get(day)
        if self._is_unfinished(day):
            if self._under_way[day].streak:
                return tr("This game is waiting for you to finish it.")
            return tr("You can still finish this game, but too late for the streak.")
        if attempt is None:
            if day == self._day and self._would_count(day).is_practice:
                return tr("Seen before: practice only.")
            if day < self._today:
                return tr("You may still play this day. It is marked as late, outside the streak.")
            return tr("Everyone gets the same dice today. Only your first attempt counts.")
        if attempt.score is None:
            return tr("You gave up this attempt. Practice games are not recorded.")
        sentences = [tr("You scored {score}.", score=attempt.score)]
        sentences += [tr("You had hints.")] * attempt.hinted + [
            tr("You played it late.")
        ] * attempt.late
        return " ".join((*sentences, tr("Practice is not recorded.")))

    def draw_loaded(self, canvas: Canvas, lit: str | None) -> None:
        month, names, _, status = self._parts()
        heading = month.trimmed(left=56)
        when, run = heading.grid(1, 2) if self.is_portrait else (heading, heading)
        canvas.text(figures.date_in_words(self._day), when, palette.RED, Font.BOLD, LEFT)
        if days := streak(self._days, self._today):
            words = tr_count("{count} day in a row", "{count} days in a row", days)
            canvas.text(words, run, palette.FELT, align=LEFT if self.is_portrait else RIGHT)
        with canvas.spoken_as():  # Each day's button tells how it went.
            for name, box in zip(figures.weekdays(), names.grid(WEEK), strict=True):
                canvas.text(name, box, palette.BLUE)
            for day, box in self._calendar().items():
                self._draw_day(canvas, day, box)
        canvas.paragraph(self._status(self._day), status, palette.INK)

    def _draw_day(self, canvas: Canvas, day: date, box: Rect) -> None:
        paper = Sprite.WHITE_CELL if day <= self._today else Sprite.GREY_CELL
        canvas.panel(
            Sprite.GOLD_CELL if day == self._day else paper, box.trimmed(right=-1, bottom=-1)
        )
        inside, attempt = box.trimmed(2, 1, 1), self._attempts.get(day)
        number, score = inside.grid(1, 2) if self.is_portrait else inside.cut_x(12)
        canvas.text(str(day.day), number, palette.NAVY, align=LEFT)
        if self._is_unfinished(day):
            canvas.text("…", score, palette.WINE, Font.BOLD, RIGHT)
        elif attempt is None:
            if day in self._days:  # In another mode
                canvas.text("✓", score, palette.FELT, align=RIGHT)
        elif attempt.score is None:
            canvas.text("×", score, palette.WINE, Font.BOLD, RIGHT)
        else:
            figure = f"({attempt.score})" if attempt.late else str(attempt.score)
            font = canvas.largest(figure, score.w, Font.PLAIN if attempt.late else Font.BOLD)
            canvas.name(figure, score.inset(-1), palette.WINE, font, RIGHT)
        if attempt and attempt.hinted:
            canvas.icon(
                Sprite.HINT_MARK,
                box.cut_x(-8)[1].cut_y(12)[0] if self.is_portrait else box.cut_x(35)[0],
            )
