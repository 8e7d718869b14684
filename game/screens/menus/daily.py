"""The daily game, with a calendar of every attempt."""

from calendar import monthrange
from contextlib import suppress
from datetime import date, timedelta
from functools import cache, partial
from math import ceil
from typing import NamedTuple

from game.ai.coach import grades
from game.ai.solver.solutions import SolutionError
from game.match import new_games
from game.match.mode import Mode
from game.records import daily
from game.records.counts import Counts
from game.records.daily import DailyResult, streak
from game.records.daily_dice import FIRST_DAY, daily_number
from game.screens import starting
from game.screens.menus.loading import ModeMenu
from game.stage import button_rail
from game.stage.button_rail import mode_button, paint_rail, room_above
from game.stage.pager import arrows
from game.stage.stage import Stage
from game.text import figures
from game.text.language import tr, tr_as, tr_count
from game.ui.art.sounds import Effect
from game.ui.drawing import CENTRE, LEFT, RIGHT, Canvas, Font, Rect, Sprite, furniture, palette
from game.ui.targets import Target

WEEK = 7
PLAYED, STARRED, CROWNED, CHOSEN, GIVEN_UP = range(5)
"""The frames of DAY_CHIP."""


class Layout(NamedTuple):
    month: Rect
    weekdays: Rect
    weeks: Rect
    side: Rect


@cache
def lay_out(screen: Rect) -> Layout:
    room = room_above(screen)
    wall, side = room.cut_y(-96) if screen.is_tall else room.cut_x(212)
    month, rest = wall.trimmed(4, 2, 4, 3).cut_y(21, gap=1)
    weekdays, weeks = rest.cut_y(10)
    return Layout(month, weekdays, weeks, side)


class DailyScreen(ModeMenu):
    def __init__(self, stage: Stage, mode: Mode) -> None:
        self._today = self._day = stage.profile.today()
        super().__init__(stage, mode)

    def load(self) -> None:
        profile, rules, player = self.profile, self.mode.rules, self.profile.player.id
        if self._day == self._today or self._day > profile.today():
            self._day = profile.today()
        self._today = profile.today()
        self._attempts = daily.calendar(profile.read_records(), player, rules)
        self._streak_days = daily.streak_days(profile.read_records(), player)
        self._under_way: dict[date | None, Counts] = {}
        for saved in profile.games.under_way():
            day = saved.origin.daily
            if day and saved.game.rules is rules and new_games.has_current_player(profile, saved):
                counts = profile.games.counts(saved, saved.people[0])
                self._under_way[day] = max(counts, self._under_way.get(day, counts))
        self._would_count = cache(self._count_a_new_game)

    def _count_a_new_game(self, day: date) -> Counts:
        saved = new_games.daily_game(self.profile, self.mode.rules, day)
        return self.profile.games.counts(saved, saved.people[0])

    def _calendar(self) -> dict[date, Rect]:
        first = self._day.replace(day=1)
        _, length = monthrange(first.year, first.month)
        rows = max(ceil((first.weekday() + length) / WEEK), 5)
        boxes = lay_out(self.stage.box).weeks.grid(WEEK, rows)
        return {first + timedelta(day): boxes[first.weekday() + day] for day in range(length)}

    def _choose(self, day: date) -> None:
        self._day = day

    def _choose_and_go_on(self, day: date) -> None:
        self._day = day
        self.focus = None

    def targets(self) -> list[Target]:
        if not self.is_loaded:
            return button_rail.rail_buttons(
                self.stage.canvas, None, [("back", tr("BACK"), self.back)]
            )
        calendar = self._calendar()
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
        return [*self._actions(), *self._month_arrows(min(calendar), max(calendar)), *days]

    def _month_arrows(self, first: date, last: date) -> list[Target]:
        before, after = first - timedelta(1), last + timedelta(1)
        back = onward = None
        if before >= min(FIRST_DAY, *self._attempts, self._today):
            back = partial(self._choose, before)
        if after <= self._today:
            is_this_month = after == self._today.replace(day=1)
            onward = partial(self._choose, self._today if is_this_month else after)
        month = lay_out(self.stage.box).month
        left, right = arrows(month, back, onward)
        return [left._replace(box=month.cut_x(22)[0]), right._replace(box=month.cut_x(-22)[1])]

    def _actions(self) -> list[Target]:
        """The buttons for the day that is shown, even if midnight has just passed."""
        day, attempt = self._day, self._attempts.get(self._day)
        if day in self._under_way:
            label = tr("CONTINUE")
        elif self._would_count(day).is_practice:
            label = tr_as("button", "PRACTICE")
        else:
            label = tr("PLAY")
        press = partial(starting.daily_game, self.stage, self.mode.rules, day)
        small = [
            ("back", tr("BACK"), self.back),
            mode_button(self.stage.modes.values(), self.mode, self.show),
        ]
        if attempt and attempt.score is not None:
            small.append(("result", tr("RESULT"), partial(self._reopen, attempt)))
        return button_rail.rail_buttons(self.stage.canvas, ("play", label, press), small)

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
                return tr("You may still play this day, outside the streak.")
            return tr("Same dice for everyone. Your first try counts.")
        if attempt.score is None:
            return tr("You gave up this attempt.")
        sentences = [tr("You scored {score}.", score=attempt.score)]
        if attempt.hinted:
            sentences.append(tr("You had hints."))
        if attempt.late:
            sentences.append(tr("You played it late."))
        return " ".join(sentences)

    def _chip(self, attempt: DailyResult) -> int:
        if attempt.score is None:
            return GIVEN_UP
        if attempt.hinted or not attempt.game:
            return PLAYED
        games = self.profile.read_records().person_games(attempt.game)
        verdict = games[0].verdict if games else None
        if not verdict:
            return PLAYED
        if verdict.duke is not None and attempt.score > verdict.duke:
            return CROWNED
        with suppress(SolutionError):
            if grades.stars(self.mode.rules, verdict.given_away) >= 4:
                return STARRED
        return PLAYED

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        at = lay_out(canvas.box)
        canvas.backdrop(_paint_room)
        title = figures.month_name(self._day)
        if self._day.year != self._today.year:
            title += f" {self._day.year}"
        font = canvas.largest(title, at.month.w - 48)
        canvas.text(title, at.month, palette.GOLD, font, shadow=palette.INK)
        if not self.is_loaded:
            canvas.paragraph(tr("Going through your games…"), at.weeks, palette.WHITE, CENTRE)
            return
        with canvas.spoken_as():  # Each day's button tells how it went.
            for number, name in enumerate(figures.weekdays()):
                ink = palette.GOLD if number == self._day.weekday() else palette.SILVER
                canvas.text(name.upper(), at.weekdays.grid(WEEK)[number], ink)
            calendar = self._calendar()
            for bottom in {box.bottom for box in calendar.values()}:
                canvas.rect(at.weeks._replace(y=bottom - 1, h=1), palette.WOOD)
            for day, box in calendar.items():
                self._draw_day(canvas, day, box)
            if self._today in calendar:
                _draw_today_tag(canvas, calendar[self._today], at.weeks)
        self._draw_side(canvas, at.side)

    def _is_in_streak(self, day: date) -> bool:
        last = self._today if self._today in self._streak_days else self._today - timedelta(1)
        return 0 <= (last - day).days < streak(self._streak_days, self._today)

    def _draw_day(self, canvas: Canvas, day: date, box: Rect) -> None:
        if self._is_in_streak(day):
            canvas.tile(Sprite.EMBERS, box.cut_y(-min(box.h, Sprite.EMBERS.h))[1].trimmed(bottom=1))
        attempt, disc = self._attempts.get(day), box.centred(18, 18)
        if attempt:
            if day == self._day:
                canvas.panel(Sprite.GOLD_CELL, box)
            canvas.icon(Sprite.DAY_CHIP, box, self._chip(attempt))
            if attempt.hinted:
                canvas.icon(Sprite.HINT_MARK, disc.moved(9, -7))
            return
        if day == self._day:  # The chosen chip is turned over, and shows its date.
            canvas.icon(Sprite.DAY_CHIP, box, CHOSEN)
            canvas.ellipse(disc.inset(1, 1), palette.WHITE)
        elif day <= self._today:
            canvas.ellipse(disc, palette.NAVY)
        words = "…" if self._is_unfinished(day) and day != self._day else str(day.day)
        canvas.text(words, disc, palette.INK if day == self._day else palette.WHITE)

    def _draw_side(self, canvas: Canvas, side: Rect) -> None:
        if self.is_portrait:
            left, fire = side.inset(3, 3).cut_x(-84, gap=2)
            ticket, note = left.cut_y(48, gap=1)
        else:
            ticket, fire, note = side.inset(3, 2).share_down([48, 70, 46])
        _draw_ticket(canvas, ticket, self._day)
        _draw_streak(canvas, fire, streak(self._streak_days, self._today))
        canvas.panel(Sprite.PLAQUE, note)
        canvas.paragraph(self._note(), note.inset(3, 2), palette.WHITE, CENTRE, palette.GOLD)

    def _note(self) -> str:
        """How the chosen day went, and what the mark on its chip means."""
        lines = [self._status(self._day)]
        if attempt := self._attempts.get(self._day):
            chip = self._chip(attempt)
            if chip == CROWNED:
                lines.append(tr("You beat Duke!"))
            elif chip == STARRED:
                lines.append(tr("4 or 5 stars!"))
        return "\n".join(lines)


def _draw_ticket(canvas: Canvas, box: Rect, day: date) -> None:
    canvas.panel(Sprite.TICKET, box)
    heading, number = box.inset(6, 5).cut_y(20)
    title, when = heading.grid(1, 2)
    canvas.text(tr("DAILY GAME"), title, palette.RED)
    canvas.text(figures.date_in_words(day), when, palette.INK)
    words = tr_as("daily", "No. {number}", number=daily_number(day))
    label, figure = words.rsplit(" ", 1)
    size = canvas.lettering.width(label) + canvas.lettering.width(figure, Font.LARGE) + 4
    with canvas.spoken_as(words):
        canvas.text(label, number.centred(size, 9).moved(y=4), palette.RED, align=LEFT)
        canvas.text(figure, number.centred(size, number.h), palette.RED, Font.LARGE, RIGHT)


def _draw_streak(canvas: Canvas, box: Rect, days: int) -> None:
    flame, caption = box.cut_y(-11)
    with canvas.recoloured({} if days else palette.DIMMED):
        canvas.icon(Sprite.FLAME, flame)
    with canvas.spoken_as():
        font = canvas.largest(str(days), 26)
        canvas.text(str(days), flame.centred(40, 14).moved(y=14), palette.INK, font)
    words = tr_count("{count} day in a row", "{count} days in a row", days)
    canvas.text(words, caption.inset(-2).moved(y=-2), palette.WHITE, shadow=palette.INK)


def _draw_today_tag(canvas: Canvas, day: Rect, weeks: Rect) -> None:
    """The tag hangs from the day's shelf, and stays within the calendar's width."""
    word = tr("TODAY")
    tag = day.centred(canvas.lettering.width(word) + 6, 11)._replace(y=day.centre[1] + 6)
    tag = tag._replace(x=max(weeks.x, min(tag.x, weeks.right - tag.w)))
    canvas.panel(Sprite.GOLD_CELL, tag)
    canvas.text(word, tag, palette.INK)


def _paint_room(canvas: Canvas) -> None:
    at = lay_out(canvas.box)
    furniture.sunburst(canvas, at.side.centre)
    furniture.rail(canvas, Rect(0, 0, at.weeks.right + 4, at.weeks.bottom + 3))
    canvas.rect(at.weekdays, palette.INK)
    canvas.rect(at.weeks, palette.DEEP_FELT)
    paint_rail(canvas)
