from collections.abc import Iterator
from functools import partial

import pyxel

from game.match import new_games
from game.match.mode import Mode
from game.records.daily import streak, streak_days
from game.records.dated import DatedRun
from game.records.saved_game import SavedGame
from game.rules.tour_results import LEGS
from game.screens import player_edits
from game.screens.menus import marquee, riverboat
from game.screens.menus.title_background import TitleBackground
from game.screens.menus.title_layout import Layout, lay_out
from game.screens.sharing import Sharing
from game.stage import events
from game.stage.events import Event
from game.stage.question import Answer, Question
from game.stage.screen import Screen
from game.stage.stage import Stage
from game.text import summaries
from game.text.language import tr, tr_count, tr_later
from game.text.people import shown
from game.ui.art.frames import BRIGHT_PLAQUE, BULB_ON
from game.ui.art.sounds import Tune
from game.ui.drawing import Canvas, Font, Rect, Sprite, furniture, palette
from game.ui.engine import FPS, IN_BROWSER
from game.ui.input import Action, Device, Input
from game.ui.targets import LIT, UP, Target, button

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
SLIP_TAB_WIDTH = 14


def _draw_slip(canvas: Canvas, box: Rect, label: str, detail: str, is_lit: bool) -> None:
    furniture.paper(canvas, box)
    tab, words = box.cut_x(SLIP_TAB_WIDTH, gap=3)
    canvas.panel(Sprite.GOLD_BUTTON, tab, LIT if is_lit else UP)
    first, second = words.trimmed(right=3).centred(words.w - 3, 19).cut_y(9)
    with canvas.spoken_as():
        canvas.text("▶", tab, Sprite.GOLD_BUTTON)
        canvas.name(label, first, palette.INK, canvas.largest(label, first.w, Font.BOLD))
        canvas.name(detail, second, palette.INK)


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
        # Neither someone else's game nor one without a score is the one to offer first.
        self._under_way = sorted(
            profile.games.under_way(),
            key=lambda saved: (
                len(saved.people) == 1 and not new_games.has_current_player(profile, saved),
                saved.game.turns_played == 0,
            ),
        )
        self._kind = new_games.kind_of(profile, self._under_way[0]) if self._under_way else ""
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
        choice = "continue" if self._under_way else None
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
        at = self._layout
        targets = self._large_buttons(at)
        if self._under_way:
            targets += self._continue_buttons(at.slip)
        if at.player:
            name = self.stage.canvas.shortened(shown(self.profile.player.name), at.player.w - 6)
            switch = button("players", name, at.player, self.reporting(events.PlayersAsked()))
            targets.append(switch._replace(skin=Sprite.QUIET_BUTTON, font=Font.PLAIN))
        return targets + self._small_buttons(at)

    @property
    def _layout(self) -> Layout:
        return lay_out(self.stage.box, self._has_several_players)

    def _large_buttons(self, at: Layout) -> list[Target]:
        modes = []
        for (name, mode), box in zip(self.stage.modes.items(), at.modes, strict=False):
            start = partial(self._start, mode)
            modes.append(button(name, mode.title, box, start, skin=Sprite.RED_BUTTON))
        first, second = modes
        tour = button("tour", tr("THE TOUR"), at.tour, self.reporting(events.TourAsked()))
        if self._run:
            tour = tour._replace(skin=Sprite.GOLD_BUTTON, warning=_table_in_words(self._run))
        buttons = [
            first._replace(detail=tr("The 1992 game")),
            second,
            tour._replace(reach=at.berth),
        ]
        return [each._replace(font=Font.LARGE, is_roomy=True) for each in buttons]

    def _continue_buttons(self, box: Rect) -> Iterator[Target]:
        saved, *others = self._under_way
        slip, more = box.cut_x(-24, gap=3) if others else (box, box)
        label, detail = self._slip_words(slip)
        yield Target("continue", f"{label}, {detail}", slip, partial(self._resume, saved))
        if others:
            show = self.reporting(events.GamesAsked(self.stage.mode_of(saved.game.rules)))
            yield Target(
                "games",
                tr("Other games"),
                more,
                show,
                label=f"+{min(len(others), 99)}",
                skin=Sprite.GOLD_BUTTON,
            )

    def _slip_words(self, slip: Rect) -> tuple[str, str]:
        """What is to be continued, and by whom from which round."""
        saved = self._under_way[0]
        canvas = self.stage.canvas
        width = slip.w - SLIP_TAB_WIDTH - 6
        kind = self._kind.upper()
        label = tr("CONTINUE {mode}", mode=kind)
        if canvas.lettering.width(label) > width:
            label = kind
        progress = summaries.progress(saved, self.stage.mode_of(saved.game.rules).terms)
        room = width - canvas.lettering.width(f" · {progress}") - 1
        seats = [self.profile.players.seat(seat) for seat in saved.seats]
        names = summaries.names(seats)
        if len(seats) > 1 and canvas.lettering.width(names) > room:
            names = tr_count("{count} player", "{count} players", len(seats))
        return label, f"{canvas.shortened(names, room)} · {progress}"

    def _start(self, mode: Mode) -> None:
        """Whoever has just reloaded may have meant to go on, and would think their game lost."""
        from game.screens import starting  # It loads the coach, which the first frame does without.

        offered = self._under_way[0] if self._under_way else None
        starting.solo_game(self.stage, mode)
        if offered and offered.game.turns_played and offered.game.rules is mode.rules:
            self.stage.notices.tell(tr("This is a new game. Your other one waits on the title."))

    def _resume(self, saved: SavedGame) -> None:
        from game.screens import starting

        starting.resume(self.stage, saved)
        self.refresh()

    def _small_buttons(self, at: Layout) -> list[Target]:
        mode = self._mode
        upper: list[tuple[str, str, Event, Action | None]] = [
            ("daily", tr("DAILY"), events.DailyAsked(self._daily_mode), None),
            ("more-games", tr("MORE GAMES"), events.NewGameAsked(), None),
        ]
        lower: list[tuple[str, str, Event, Action | None]] = [
            ("records", tr("RECORDS"), events.RecordsAsked(mode), Action.SCORES),
            ("help", tr("HELP"), events.HelpAsked(mode), Action.HELP),
            ("options", tr("OPTIONS"), events.OptionsAsked(), None),
        ]
        rows = [upper, lower] if self.stage.box.is_tall else [upper + lower]
        places = list(at.small_rows)
        leave = []
        if not IN_BROWSER:
            places[-1], door = places[-1].cut_x(-24, gap=2)
            leave.append(Target("exit", tr("EXIT"), door, self.back, label=Sprite.QUIT_ICON))
        buttons = []
        for row, place in zip(rows, places, strict=True):
            boxes = self.stage.canvas.row(place, [label for _, label, _, _ in row], gap=2)
            for (name, label, event, key), box in zip(row, boxes, strict=True):
                buttons.append(button(name, label, box, self.reporting(event), key))
        daily, *others = (
            each._replace(skin=Sprite.QUIET_BUTTON, font=Font.PLAIN) for each in buttons + leave
        )
        if self._daily_run:
            daily = daily._replace(skin=Sprite.GOLD_BUTTON)
        return [daily._replace(spoken=self._daily_spoken()), *others]

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        described = lit or self._shown_to_a_finger()
        line = tr(ABOUT[described]) if described in ABOUT else ""
        if described == "tour" and self._run:
            line = tr("Your run waits at table {number}.", number=_table_number(self._run))
        if described == "daily" and self._daily_run:
            line = _daily_run_waits(self._daily_run)
        at = self._layout
        self._draw_scenery(canvas, at, is_tour_lit=described == "tour")
        has_room_for_a_line = not self._under_way and (canvas.box.is_tall or not at.player)
        if self._under_way:
            box = next(self._continue_buttons(at.slip)).box
            _draw_slip(canvas, box, *self._slip_words(box), is_lit=lit == "continue")
        else:
            self._draw_news(canvas, at.slip, line if has_room_for_a_line else "")
        if line and not has_room_for_a_line:
            plaque = at.caption.centred(canvas.lettering.width(line) + 10, at.caption.h)
            canvas.panel(Sprite.PLAQUE, plaque, BRIGHT_PLAQUE)
            canvas.text(line, plaque, palette.WHITE)

    def _draw_scenery(self, canvas: Canvas, at: Layout, is_tour_lit: bool) -> None:
        beat = self._background.beat
        arrival = min(beat / riverboat.ARRIVAL_BEATS, 1) if self.stage.options.is_animated else 1
        marquee.draw_front(canvas, beat)
        marquee.draw_shine(canvas, beat)
        with canvas.recoloured({palette.DARK_WOOD: palette.AMBER} if is_tour_lit else {}):
            riverboat.draw_boat(canvas, at.berth, at.sky, arrival, beat)
        if canvas.box.is_tall:
            riverboat.draw_hosts(canvas, at.sky, arrival, is_tour_lit)
        else:
            corner, _ = marquee.lay_out(canvas.box).big_dice
            marquee.draw_die(canvas, Sprite.BIG_RED_DIE, corner, beat)

    def _draw_news(self, canvas: Canvas, row: Rect, line: str) -> None:
        """A line stands still, in the place of the news."""
        canvas.panel(Sprite.PLAQUE, row.centred(row.w, 20), BRIGHT_PLAQUE)
        words = row.centred(row.w - 4, 12)
        if line:
            canvas.text(line, words, palette.WHITE)
        else:
            canvas.image.clip(*words.inset(2))
            canvas.scroller(self._background.news, words, palette.GOLD, self._background.beat)
            canvas.image.clip()

    def describe(self, drawn: list[str]) -> list[str]:
        return ["Hi Roller"]

    def draw_over(self, canvas: Canvas) -> None:
        """Marks DAILY with its streak and, while it waits, a bulb, and the Tour with its leg."""
        at = self._layout
        boxes = {each.id: each.box for each in self._small_buttons(at)}
        boxes["tour"] = at.tour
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
