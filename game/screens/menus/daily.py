"""The daily game, with a calendar of the last weeks' attempts."""

from datetime import date, timedelta
from functools import partial
from itertools import count

from game.screens import dealing
from game.screens.menus.counting import Counting
from game.text import figures
from game.text.language import later, tr, tr_as, tr_count
from game.ui.art import palette
from game.ui.art.atlas import Sprite
from game.ui.canvas import CENTRE, LEFT, RIGHT, Canvas
from game.ui.font import Font
from game.ui.geometry import Rect
from game.ui.targets import Target, button

WEEK = 7


class DailyScreen(Counting):
    title = later("DAILY GAME")

    def count(self) -> None:
        rules = self.mode.rules
        self._today = self.profile.today()
        self._attempts = self.profile.daily_attempts(rules, self.profile.settings.name)
        self._saved = dealing.daily_under_way(self.profile, rules, self._today)

    def targets(self) -> list[Target]:
        if not self.is_counted:
            return [self.back_button()]
        label = tr_as("button", "PRACTICE") if self._today in self._attempts else tr("PLAY")
        # The day that is shown, even if midnight has just passed.
        press = partial(dealing.daily_game, self.stage, self.mode, self._today)
        label = tr("CONTINUE") if self._saved else label
        play = button("play", label, self.layout.action, press, skin=Sprite.RED_BUTTON)
        return [
            play._replace(costly=True),
            self.back_button(),
            *self.mode_tabs(self.mode, self.show),
        ]

    def _score(self, day: date) -> int | None:
        attempt = self._attempts.get(day)
        return attempt.score if attempt else None

    def _streak(self) -> int:
        """Finished days in a row. Today does not break the run until it is over."""
        last = self._today - timedelta(self._score(self._today) is None)
        return next(days for days in count() if self._score(last - timedelta(days)) is None)

    def _status(self) -> str:
        if (score := self._score(self._today)) is not None:
            return tr(
                "You scored {score} today. You may practise on the same dice, unrecorded.",
                score=score,
            )
        if self._saved and not self._saved.practice:
            return tr("Today's game is waiting for you to finish it.")
        if self._today in self._attempts:
            return tr("You gave up today's attempt. Practice games are not recorded.")
        return tr("Everyone gets the same dice today. Only your first attempt counts.")

    def draw_counted(self, canvas: Canvas, lit: str | None) -> None:
        heading, rest = self.layout.sheet.inset(1).cut_y(16 if self.is_portrait else 13)
        status, calendar = rest.cut_y(46 if self.is_portrait else 24)
        day, streak = self._today, self._streak()
        canvas.text(figures.date_in_words(day), heading, palette.RED, Font.BOLD, LEFT)
        if streak:
            words = tr_count("{count} day in a row", "{count} days in a row", streak)
            canvas.text(words, heading, palette.FELT, align=RIGHT)
        canvas.paragraph(self._status(), status, palette.INK)
        names, weeks = calendar.cut_y(12)
        for name, box in zip(figures.weekdays(), names.grid(WEEK), strict=True):
            canvas.text(name, box, palette.BLUE)
        boxes = weeks.grid(WEEK, 6 if self.is_portrait else 3)
        sunday = day + timedelta(WEEK - 1 - day.weekday())
        for back, box in enumerate(reversed(boxes)):
            self._draw_day(canvas, sunday - timedelta(back), box)

    def _draw_day(self, canvas: Canvas, day: date, box: Rect) -> None:
        paper = Sprite.WHITE_CELL if day < self._today else Sprite.GREY_CELL
        canvas.panel(
            Sprite.GOLD_CELL if day == self._today else paper,
            box._replace(w=box.w + 1, h=box.h + 1),
        )
        number, score = box.inset(0, 1).moved(1).cut_y(11)
        canvas.text(str(day.day), number.inset(2), palette.NAVY, align=LEFT)
        if day in self._attempts:
            points = self._score(day)
            canvas.name(
                "…" if points is None else str(points), score, palette.WINE, Font.BOLD, CENTRE
            )
