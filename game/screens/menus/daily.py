"""The daily game and the daily run, with a calendar of every attempt."""

from calendar import monthrange
from datetime import date, timedelta
from functools import cache, partial
from math import ceil
from typing import NamedTuple

from game.match import new_games
from game.match.mode import Mode
from game.records import daily
from game.records.daily import streak
from game.records.daily_dice import FIRST_DAY
from game.records.daily_run import daily_setup
from game.screens.menus.daily_art import Chip, draw_streak, draw_tag, draw_ticket
from game.screens.menus.daily_games import GamesPage
from game.screens.menus.daily_page import DailyPage
from game.screens.menus.daily_runs import RunsPage
from game.screens.menus.loading import ModeMenu
from game.stage import button_rail
from game.stage.button_rail import RailButton, mode_button, paint_rail, room_above
from game.stage.pager import arrows
from game.stage.stage import Stage
from game.text import figures
from game.text.language import tr
from game.text.tour import cups
from game.ui.art.sounds import Effect
from game.ui.drawing import CENTRE, Canvas, Rect, Sprite, furniture, palette
from game.ui.felt.tour_props import draw_tour_cup
from game.ui.targets import Target

WEEK = 7


class Layout(NamedTuple):
    month: Rect
    weekdays: Rect
    weeks: Rect
    side: Rect
    ticket: Rect
    flame: Rect
    streak: Rect
    cup: Rect
    note: Rect


@cache
def lay_out(screen: Rect) -> Layout:
    room = room_above(screen)
    wall, side = room.cut_y(-104) if screen.is_tall else room.cut_x(212)
    month, rest = wall.trimmed(4, 2, 4, 3).cut_y(21, gap=1)
    weekdays, weeks = rest.cut_y(10)
    if screen.is_tall:
        left, show = side.inset(2, 3).cut_x(-94, gap=1)
        ticket, note = left.cut_y(48, gap=1)
        show = show.centred(show.w, 76)
    else:
        ticket, show, note = side.inset(3, 2).share_down([48, 70, 46])
    pictures, caption = show.cut_y(-11)
    flame, cup = pictures.cut_x(46)
    return Layout(
        month=month,
        weekdays=weekdays,
        weeks=weeks,
        side=side,
        ticket=ticket,
        flame=flame,
        streak=caption.trimmed(left=2),
        cup=cup.inset(1, 2),
        note=note,
    )


class DailyScreen(ModeMenu):
    def __init__(self, stage: Stage, mode: Mode) -> None:
        self._today = self._day = stage.profile.today()
        self._shows_the_tour: bool | None = None
        """None until the records have told which the player played last."""
        super().__init__(stage, mode)

    def load(self) -> None:
        profile = self.profile
        records, player = profile.read_records(), profile.player.id
        if self._day == self._today or self._day > profile.today():
            self._day = profile.today()
        self._today = profile.today()
        if self._shows_the_tour is None:
            self._shows_the_tour = self._was_the_last_daily_a_run()
        self._streak_days = daily.streak_days(records, player)
        self._runs = RunsPage(self.stage, self._today)
        self._games = GamesPage(self.stage, self.mode.rules, self._today)

    def _was_the_last_daily_a_run(self) -> bool:
        profile = self.profile
        records, player = profile.read_records(), profile.player.id
        runs = [each.clock for each in records.runs.played_by(player) if each.saved.origin.daily]
        games = [each.game.clock for each in records.dailies_of(player)]
        for saved, _, clock in profile.games.dated():
            if saved.origin.daily and new_games.has_current_player(profile, saved):
                games.append(clock)
        return max(runs, default=0) > max(games, default=0)

    @property
    def _page(self) -> DailyPage:
        return self._runs if self._shows_the_tour else self._games

    def show(self, mode: Mode) -> None:
        self._shows_the_tour = False
        super().show(mode)

    def _show_the_tour(self) -> None:
        self._shows_the_tour = True

    def _go_to_the_tour(self) -> None:
        self._show_the_tour()
        self.focus = None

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
                f"{figures.date_in_words(day)}, {self._page.status(day, day == self._day)}",
                box,
                partial(self._choose_and_go_on, day),
                sound=Effect.SELECT,
            )
            for day, box in calendar.items()
            if day <= self._today
        )
        month_arrows = self._month_arrows(min(calendar), max(calendar))
        return [*self._actions(), *month_arrows, *days, self._cup_target()]

    def _cup_target(self) -> Target:
        """The day's cup leads to the Tour's page, and there it explains itself."""
        box, setup = lay_out(self.stage.box).cup, daily_setup(self._day)
        if not self._shows_the_tour:
            return Target("tour", tr("DAILY RUN"), box, self._go_to_the_tour)
        words = [cups.of_cup(setup.cup).name, cups.of_stake(setup.stake).name]
        if self._runs.is_cup_lent(self._day):
            words.append(tr("The cup is lent to you for this run."))
        return Target("cup", ", ".join(words), box, partial(self._runs.explain_cup, self._day))

    def _month_arrows(self, first: date, last: date) -> list[Target]:
        before, after = first - timedelta(1), last + timedelta(1)
        back = onward = None
        if before >= min(FIRST_DAY, *self._page.played_days, self._today):
            back = partial(self._choose, before)
        if after <= self._today:
            is_this_month = after == self._today.replace(day=1)
            onward = partial(self._choose, self._today if is_this_month else after)
        month = lay_out(self.stage.box).month
        left, right = arrows(month, back, onward)
        return [left._replace(box=month.cut_x(22)[0]), right._replace(box=month.cut_x(-22)[1])]

    def _actions(self) -> list[Target]:
        """The buttons for the day that is shown, even if midnight has just passed."""
        small: list[RailButton] = [("back", tr("BACK"), self.back), self._mode_button()]
        if result := self._page.result_button(self._day):
            small.append(result)
        return button_rail.rail_buttons(self.stage.canvas, self._page.play_button(self._day), small)

    def _mode_button(self) -> RailButton:
        """The Tour comes after the last mode."""
        modes = list(self.stage.modes.values())
        if self._shows_the_tour:
            return "mode", f"{tr('TOUR')} ▶", partial(self.show, modes[0])
        name, label, show_next = mode_button(modes, self.mode, self.show)
        return name, label, self._show_the_tour if self.mode is modes[-1] else show_next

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
        draw_ticket(canvas, at.ticket, self._page.heading, self._day)
        draw_streak(canvas, at.flame, at.streak, streak(self._streak_days, self._today))
        self._draw_cup(canvas, at)
        canvas.panel(Sprite.PLAQUE, at.note)
        note = self._page.note(self._day)
        canvas.paragraph(note, at.note.inset(3, 2), palette.WHITE, CENTRE, palette.GOLD)

    def _is_in_streak(self, day: date) -> bool:
        last = self._today if self._today in self._streak_days else self._today - timedelta(1)
        return 0 <= (last - day).days < streak(self._streak_days, self._today)

    def _draw_day(self, canvas: Canvas, day: date, box: Rect) -> None:
        if self._is_in_streak(day):
            canvas.tile(Sprite.EMBERS, box.cut_y(-min(box.h, Sprite.EMBERS.h))[1].trimmed(bottom=1))
        if day in self._page.played_days:
            if day == self._day:
                canvas.panel(Sprite.GOLD_CELL, box)
            self._page.draw_chip(canvas, day, box)
            return
        disc = box.centred(18, 18)
        if day == self._day:  # The chosen chip is turned over, and shows its date.
            canvas.icon(Sprite.DAY_CHIP, box, Chip.CHOSEN)
            canvas.ellipse(disc.inset(1, 1), palette.WHITE)
        elif day <= self._today:
            canvas.ellipse(disc, palette.NAVY)
        words = "…" if self._page.is_unfinished(day) and day != self._day else str(day.day)
        canvas.text(words, disc, palette.INK if day == self._day else palette.WHITE)

    def _draw_cup(self, canvas: Canvas, at: Layout) -> None:
        setup = daily_setup(self._day)
        tag, cup = at.cup.centred(at.cup.w, 55).cut_y(13, gap=2)
        with canvas.spoken_as():  # Its button says all this.
            if not self._shows_the_tour:
                draw_tour_cup(canvas, cup, setup.cup)
                draw_tag(canvas, f"{tr('TOUR')} ▶", tag, at.side.inset(1))
                return
            canvas.icon(Sprite.GLOW, cup)
            draw_tour_cup(canvas, cup.moved(x=-3), setup.cup)
            _, corner = cup.cut_x(-Sprite.STAKE_MEDAL.w)
            canvas.icon(Sprite.STAKE_MEDAL, corner.moved(x=2, y=10), setup.stake - 1)
            if self._runs.is_cup_lent(self._day):
                draw_tag(canvas, tr("LENT"), tag, at.side.inset(1))


def _draw_today_tag(canvas: Canvas, day: Rect, weeks: Rect) -> None:
    """The tag hangs from the day's shelf."""
    draw_tag(canvas, tr("TODAY"), day._replace(y=day.centre[1] + 6, h=11), weeks)


def _paint_room(canvas: Canvas) -> None:
    at = lay_out(canvas.box)
    furniture.sunburst(canvas, at.side.centre)
    furniture.rail(canvas, Rect(0, 0, at.weeks.right + 4, at.weeks.bottom + 3))
    canvas.rect(at.weekdays, palette.INK)
    canvas.rect(at.weeks, palette.DEEP_FELT)
    paint_rail(canvas)
