from collections.abc import Iterator
from functools import cache, partial
from typing import NamedTuple

import pyxel

from game.match import new_games
from game.match.mode import Mode
from game.records.daily import streak, streak_days
from game.records.dated import DatedRun
from game.records.saved_game import SavedGame
from game.rules.tour_results import LEGS
from game.screens import player_edits, starting
from game.screens.menus import marquee
from game.screens.menus.title_background import TitleBackground
from game.screens.sharing import Sharing
from game.stage import events
from game.stage.events import Event
from game.stage.question import Answer, Question
from game.stage.screen import Screen
from game.stage.stage import Stage
from game.text import summaries
from game.text.language import tr, tr_count, tr_later
from game.text.people import shown
from game.ui.art.frames import BULB_ON
from game.ui.art.sounds import Tune
from game.ui.drawing import Canvas, Font, Rect, Sprite, palette
from game.ui.engine import FPS, IN_BROWSER
from game.ui.input import Action, Device, Input
from game.ui.targets import Target, button

IDLE_FRAMES, SETTLED_FRAMES = 12 * FPS, 2
LINE_FRAMES = 3 * FPS
ABOUT = {
    "tour": tr_later("Eight tables, eight hosts. Beat Duke!"),
    "daily": tr_later("Today's dice, the same for everyone."),
    "more-games": tr_later("Rivals, friends, Yatzy and real dice."),
    "records": tr_later("Your skill, best games and trophies."),
    "help": tr_later("How to play, in pictures."),
    "options": tr_later("Language, sound, look and players."),
}


class Layout(NamedTuple):
    play: Rect
    more: Rect
    exit: Rect
    player: Rect


@cache
def lay_out(screen: Rect) -> Layout:
    front = marquee.lay_out(screen)
    room, _ = screen.trimmed(top=front.marquee.bottom).cut_y(-front.scroller.h)
    if screen.is_tall:
        wall, floor = room.cut_y(front.horizon - room.y)
        play, more = wall.trimmed(bottom=5).centred(180, 127).cut_y(-54, gap=5)
        player, leave = floor.trimmed(top=10, bottom=4).inset(71).cut_y(-24, gap=2)
        return Layout(play=play.inset(18), more=more, exit=leave.centred(24, 24), player=player)
    play, more = room.trimmed(top=4, bottom=2).inset(70).cut_y(-39, gap=3)
    _, foot = room.trimmed(2, 0, 2, 2).cut_y(-19)
    _, leave = foot.cut_x(-20)
    player, _ = foot.cut_x(64)
    return Layout(play=play.inset(22), more=more, exit=leave, player=player)


def _draw_badge(canvas: Canvas, on: Rect, figure: str) -> None:
    w = canvas.lettering.width(figure, Font.BOLD) + 6
    badge = Rect(on.right - w, on.y - 7, w, 11)
    canvas.panel(Sprite.GOLD_CELL, badge)
    canvas.text(figure, badge, palette.INK, Font.BOLD)


def _table_number(run: DatedRun) -> int:
    return run.saved.standing.legs_won + 1


def _table_as_a_badge(run: DatedRun) -> str:
    number = _table_number(run)
    return str(number) if run.saved.has_banked_a_win else f"{number}/{LEGS}"


def _table_in_words(run: DatedRun) -> str:
    if run.saved.has_banked_a_win:
        return tr("TABLE {number}", number=_table_number(run))
    return tr("TABLE {number}/8", number=_table_number(run))


def _daily_run_waits(run: DatedRun) -> str:
    return tr("Your daily run waits at table {number}.", number=_table_number(run))


class TitleScreen(Screen):
    tune = Tune.TITLE

    def __init__(self, stage: Stage, sharing: Sharing) -> None:
        super().__init__(stage)
        self._sharing = sharing
        self.uncover()

    def uncover(self) -> None:
        self._idle_frames = 0
        self.refresh()

    def refresh(self) -> None:
        self._background = TitleBackground(self.stage)
        profile = self.profile
        # Someone else's game is not the one to offer first.
        self._under_way = sorted(
            profile.games.under_way(),
            key=lambda saved: (
                len(saved.people) == 1 and not new_games.has_current_player(profile, saved)
            ),
        )
        self._kind = starting.kind_of(profile, self._under_way[0]) if self._under_way else ""
        waiting_runs = profile.facts.read_so_far.runs.waiting_for(profile.player.id)
        own_runs = [each for each in waiting_runs if not each.saved.origin.daily]
        self._run = own_runs[0] if own_runs and own_runs[0].saved.moves else None
        self._daily_run = next(
            (each for each in waiting_runs if each.saved.origin.daily and each.saved.moves), None
        )
        self._daily_waits, self._streak = False, 0
        if profile.facts.is_read:
            days, today = streak_days(profile.read_records(), profile.player.id), profile.today()
            self._daily_waits, self._streak = today not in days, streak(days, today)
        self._has_several_players = len(profile.players.here()) > 1
        self._daily_mode = self._last_daily_mode()

    @property
    def _mode(self) -> Mode:
        modes = self.stage.modes
        under_way = self._under_way[0].game.rules.id if self._under_way else ""
        return modes.get(self.profile.settings.last_mode or under_way) or next(iter(modes.values()))

    def _last_daily_mode(self) -> Mode:
        """Whoever plays the daily game finds it again, whatever else they have played since."""
        waiting = (each.game.rules for each in self._under_way if each.origin.daily)
        played = self.profile.facts.read_so_far.dailies_of(self.profile.player.id)
        rules = next(waiting, played[-1].game.rules if played else None)
        return self.stage.mode_of(rules) if rules else self._mode

    def first_choice(self) -> str | None:
        """A run that was played after every game under way is what the player is coming back to."""
        latest = max((each.clock for each in self.profile.games.dated()), default=0)
        choice = None
        for name, run in (("tour", self._run), ("daily", self._daily_run)):
            if run and run.clock > latest:
                choice, latest = name, run.clock
        return choice

    def handle(self, frame: Input) -> bool:
        if frame.is_press or frame.moved:
            self._idle_frames = 0
        return False

    def update(self) -> bool:
        if self._idle_frames == IDLE_FRAMES and not self.stage.devices.is_explored:
            self.stage.report(events.TitleLeftIdle())
        elif self._idle_frames == SETTLED_FRAMES:
            self._sharing.offer_export_once()
        else:
            player_edits.ask_who_was_imported(self.stage)
        self._idle_frames += 1
        is_next_line = self.stage.clock % LINE_FRAMES == 0 and self._has_a_finger
        return self._background.moves or is_next_line

    @property
    def _has_a_finger(self) -> bool:
        return self.stage.devices.in_use is Device.TOUCH

    def _shown_to_a_finger(self) -> str | None:
        """A finger lights no button, so each is described in turn, after a spell of the news."""
        if not self._has_a_finger:
            return None
        turns = [None, None, *ABOUT]
        return turns[self.stage.clock // LINE_FRAMES % len(turns)]

    def back(self) -> None:
        if not IN_BROWSER:
            answers = [Answer("exit", tr("EXIT"), pyxel.quit)]
            question = Question(tr("EXIT?"), tr("Leave Hi Roller?"), answers, tr("STAY"))
            self.stage.ask(question)

    def targets(self) -> list[Target]:
        at = lay_out(self.stage.box)
        targets = [*self._large_buttons(at), *self._small_buttons(at)]
        if self._has_several_players:
            name = self.stage.canvas.shortened(shown(self.profile.player.name), at.player.w - 6)
            switch = button("players", name, at.player, self.reporting(events.PlayersAsked()))
            targets.append(switch._replace(skin=Sprite.QUIET_BUTTON, font=Font.PLAIN))
        if not IN_BROWSER:
            targets.append(Target("exit", tr("EXIT"), at.exit, self.back, label=Sprite.QUIT_ICON))
        return targets

    def _large_buttons(self, at: Layout) -> Iterator[Target]:
        boxes, font = at.play.grid(1, 2, gap=3), Font.LARGE
        if self._under_way:
            wide, below = (box._replace(x=at.more.x, w=at.more.w) for box in boxes)
            yield from self._continue_buttons(wide)
            boxes, font = below.grid(2, gap=3), Font.BOLD
        for (name, mode), box in zip(self.stage.modes.items(), boxes, strict=False):
            start = partial(starting.solo_game, self.stage, mode)
            yield button(name, mode.title, box, start, skin=Sprite.RED_BUTTON)._replace(font=font)

    def _continue_buttons(self, box: Rect) -> Iterator[Target]:
        saved, *others = self._under_way
        box, more = box.cut_x(-24, gap=2) if others else (box, box)
        mode, canvas = self.stage.mode_of(saved.game.rules), self.stage.canvas
        kind = self._kind.upper()
        label = tr("CONTINUE {mode}", mode=kind)
        if canvas.lettering.width(label) > box.w - 6:
            label = kind
        progress = summaries.progress(saved, mode.terms)
        room = box.w - 20 - canvas.lettering.width(progress)
        seats = [self.profile.players.seat(seat) for seat in saved.seats]
        first, *guests = seats
        names = summaries.names(seats)
        if guests and canvas.lettering.width(names) > room:
            names = f"{shown(first.name)} +{len(guests)}"
        detail = f"{canvas.shortened(names, room)} · {progress}"
        resume = button(
            "continue", label, box, partial(self._resume, saved), skin=Sprite.GOLD_BUTTON
        )
        yield resume._replace(detail=detail, spoken=f"{label}, {detail}")
        if others:
            show = self.reporting(events.GamesAsked(mode))
            yield Target(
                "games",
                tr("Other games"),
                more,
                show,
                label=f"+{min(len(others), 99)}",
                skin=Sprite.GOLD_BUTTON,
            )

    def _resume(self, saved: SavedGame) -> None:
        starting.resume(self.stage, saved)
        self.refresh()

    def _small_buttons(self, at: Layout) -> list[Target]:
        mode = self._mode
        upper: list[tuple[str, str, Event, Action | None]] = [
            ("tour", tr("TOUR"), events.TourAsked(), None),
            ("daily", tr("DAILY"), events.DailyAsked(self._daily_mode), None),
            ("more-games", tr("MORE GAMES"), events.NewGameAsked(), None),
        ]
        lower: list[tuple[str, str, Event, Action | None]] = [
            ("records", tr("RECORDS"), events.RecordsAsked(mode), Action.SCORES),
            ("help", tr("HELP"), events.HelpAsked(mode), Action.HELP),
            ("options", tr("OPTIONS"), events.OptionsAsked(), None),
        ]
        buttons = []
        for row, place in zip((upper, lower), at.more.grid(1, 2, gap=3), strict=True):
            boxes = self.stage.canvas.row(place, [label for _, label, _, _ in row], gap=3)
            for (name, label, event, key), box in zip(row, boxes, strict=True):
                buttons.append(button(name, label, box, self.reporting(event), key))
        tour, daily, *others = buttons
        if self._run:
            tour = tour._replace(skin=Sprite.GOLD_BUTTON, warning=_table_in_words(self._run))
        if self._daily_run:
            daily = daily._replace(skin=Sprite.GOLD_BUTTON)
        return [tour, daily._replace(spoken=self._daily_spoken()), *others]

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        described = lit or self._shown_to_a_finger()
        line = tr(ABOUT[described]) if described in ABOUT else ""
        if described == "tour" and self._run:
            line = tr("Your run waits at table {number}.", number=_table_number(self._run))
        if described == "daily" and self._daily_run:
            line = _daily_run_waits(self._daily_run)
        self._background.draw(canvas, line)

    def describe(self, drawn: list[str]) -> list[str]:
        return ["Hi Roller"]

    def draw_over(self, canvas: Canvas) -> None:
        """Marks DAILY with a bulb while today's game waits and with the streak, TOUR with a leg."""
        boxes = {each.id: each.box for each in self._small_buttons(lay_out(canvas.box))}
        tour, daily = boxes["tour"], boxes["daily"]
        if described := self._shown_to_a_finger():
            canvas.panel(Sprite.FOCUS_RING, boxes[described].inset(-2, -2))
        if self._run:
            _draw_badge(canvas, tour, _table_as_a_badge(self._run))
        if self._daily_waits:
            canvas.sprite(Sprite.BULB, daily.x - 2, daily.y - 2, BULB_ON)
        if self._streak:
            _draw_badge(canvas, daily, str(self._streak))

    def _daily_spoken(self) -> str:
        parts = [tr("DAILY")]
        if self._streak:
            parts.append(tr_count("{count} day in a row", "{count} days in a row", self._streak))
        if self._daily_run:
            parts.append(_daily_run_waits(self._daily_run))
        elif self._daily_waits:
            parts.append(tr("Today's game is waiting."))
        return ", ".join(parts)
