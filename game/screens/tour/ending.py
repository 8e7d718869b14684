"""The end of a run: kind if it was lost, and with the whole boat turned out if it was won."""

from functools import cache, partial
from math import pi, sin
from typing import NamedTuple

from game.match.tour_match import TourMatch
from game.records import trophies
from game.records.dated import DatedRun
from game.records.saved_game import first_id
from game.rules.tour.run import Phase
from game.rules.tour_results import LEGS, host_of
from game.screens import trophy_art
from game.screens.sharing import Sharing
from game.screens.tour import parts
from game.screens.tour.base import RunScreen, share
from game.screens.tour.map.boat import paint_night
from game.stage import button_rail, events
from game.stage.button_rail import RailButton, paint_rail, room_above
from game.stage.stage import Stage
from game.text import spoken
from game.text.language import tr, tr_count
from game.text.tour.hosts import HOSTS
from game.ui.art.sounds import RISING_NOTES, Effect, Tune
from game.ui.drawing import CENTRE, Canvas, Font, Rect, Sprite, palette
from game.ui.engine import FPS
from game.ui.felt import show
from game.ui.motion import Animation, tween
from game.ui.targets import Target

TROPHY_FRAMES = 3 * FPS


class Layout(NamedTuple):
    heading: Rect
    hosts: list[Rect]
    words: Rect
    rack: Rect
    trophies: Rect


@cache
def lay_out(room: Rect) -> Layout:
    if room.is_tall:
        heading, rest = room.inset(3, 3).trimmed(top=6).cut_y(42)
        deck, words, rack, prizes = rest.share_down([100, 66, 32, 40])
        hosts, words = deck.centred(deck.w, 98).grid(4, 2, gap=2), words.inset(0, 3)
    else:
        heading, rest = room.inset(3, 3).cut_y(24)
        deck, words, foot = rest.share_down([48, 48, 42])
        rack, prizes = foot.cut_x(140, gap=2)
        hosts, words = deck.centred(deck.w, 46).grid(LEGS, gap=1), words.inset(20, 1)
    return Layout(heading, hosts, words, rack.centred(140, 32), prizes)


class EndingScreen(RunScreen):
    def __init__(self, stage: Stage, sharing: Sharing, match: TourMatch) -> None:
        super().__init__(stage, match)
        self._sharing, self._is_won = sharing, match.run.phase is Phase.WON
        self.tune = Tune.VICTORY if self._is_won else Tune.CONSOLATION
        self.ends_a_game = True
        wins = self.profile.read_records().runs.won_by(match.saved.player.id)
        self._trophies = [
            name for name, win in trophies.for_runs(wins).items() if self._is_this_run(win)
        ]
        runs, player = self.profile.read_records().runs, match.saved.player.id
        open_now = runs.earned_by(player).highest_stake
        open_before = runs.earned_by(player, without=match.saved.id).highest_stake
        self._opened_stake = open_now if open_now > open_before else None
        self._is_furthest = self._beats_the_other_runs() and not match.is_practice
        self._bowed, self._lift = 0, 0
        match.note_ending_seen()
        self.animate(self._bow())

    def _is_this_run(self, dated: DatedRun) -> bool:
        return first_id(dated.saved.id) == first_id(self.tour.saved.id)

    def _beats_the_other_runs(self) -> bool:
        """Whether the player has other runs, and none got as far."""
        legs_won = [
            each.saved.standing.legs_won
            for each in self.profile.read_records().runs.played_by(self.tour.saved.player.id)
            if not self._is_this_run(each)
        ]
        return bool(legs_won) and self.tour.run.legs_won > max(legs_won)

    def _bow(self) -> Animation:
        """Each host who was beaten bows in turn."""
        for leg in range(min(self.tour.run.legs_won, LEGS)):
            self._bowed = leg + 1
            self.stage.audio.play(RISING_NOTES[leg * len(RISING_NOTES) // LEGS])
            for progress in tween(14):
                if self.stage.options.is_animated:
                    self._lift = round(6 * sin(progress * pi))
                yield
        if self._is_won:
            self.stage.audio.play(Effect.NEW_BEST)
            self.stage.celebrations.confetti(self.stage.box)

    def update(self) -> bool:
        return super().update() or (self.stage.clock + 1) % TROPHY_FRAMES == 0

    def _start_again(self) -> None:
        self.stage.celebrations.clear()
        self.stage.report(events.NewRunAsked())

    def targets(self) -> list[Target]:
        small: list[RailButton] = [
            ("title", tr("TITLE"), self.back),
            ("share", tr("SHARE"), partial(share, self._sharing, self.tour)),
            ("records", tr("RECORDS"), self.reporting(events.TourRecordsAsked())),
        ]
        rail = button_rail.rail_buttons(
            self.stage.canvas, ("again", tr("NEW RUN"), self._start_again), small
        )
        return [each.as_costly() for each in rail]

    def _lines(self) -> list[str]:
        run = self.tour.run
        best = tr("Your best score was {points}.", points=run.best_score)
        if self._is_won:
            if self._opened_stake:
                best += " " + tr("Stake {stake} is now open.", stake=self._opened_stake)
            return [tr("Duke bows, and Gus lets you take the wheel!"), best]
        far = tr_count(
            "You won {count} table, and met {host}.",
            "You won {count} tables, and met {host}.",
            run.legs_won,
            host=HOSTS[host_of(run.leg)].name,
        )
        comfort = (
            tr("That is your furthest yet!")
            if self._is_furthest
            else tr("The boat sails again whenever you like.")
        )
        last = tr(
            "There you made {total} of {target}.",
            total=run.sitting.total,
            target=run.sitting.limits.target,
        )
        return [
            far if run.legs_won else tr("Pip had all the luck this time."),
            last,
            best,
            comfort,
        ]

    def _heading(self) -> str:
        return tr("THE BOAT IS YOURS!") if self._is_won else tr("A FINE VOYAGE")

    def describe(self, drawn: list[str]) -> list[str]:
        names = (tr(trophy_art.TROPHIES[each].name) for each in self._trophies)
        return [
            self._heading(),
            spoken.sentences(*self._lines()),
            *(tr("Trophy: {name}", name=each) for each in names),
        ]

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        at, run = lay_out(room_above(canvas.box)), self.tour.run
        canvas.backdrop(_paint_room, self._is_won)
        lines = canvas.wrapped(self._heading(), at.heading.w - 16, Font.LARGE)
        for line, box in zip(lines, at.heading.grid(1, len(lines)), strict=True):
            canvas.text(line, box, palette.GOLD, Font.LARGE, shadow=palette.INK)
        for leg, box in enumerate(at.hosts):
            self._draw_host(canvas, box, leg)
        canvas.panel(Sprite.BUBBLE, at.words)
        canvas.paragraph("\n".join(self._lines()), at.words.inset(4, 2), palette.INK, CENTRE)
        rack = at.rack if self._trophies else at.rack._replace(x=(canvas.box.w - at.rack.w) // 2)
        canvas.panel(Sprite.TRAY, rack)
        parts.draw_rack(canvas, rack.inset(3, 3), run, None)
        if self._trophies and not self.is_busy:
            name = self._trophies[self.stage.clock // TROPHY_FRAMES % len(self._trophies)]
            trophy_art.draw_announcement(canvas, at.trophies.centred(at.trophies.w, 40), name, "")

    def _draw_host(self, canvas: Canvas, box: Rect, leg: int) -> None:
        is_beaten = leg < self._bowed
        if self._is_won and not self.is_busy:
            mood = parts.GLOATING
        elif is_beaten:
            mood = parts.BEATEN
        else:
            mood = parts.CALM
        if leg + 1 == self._bowed:
            box = box.moved(y=-self._lift)
        with canvas.recoloured(palette.DIMMED if leg > self.tour.run.leg else {}):
            parts.draw_host(canvas, box, leg, mood, is_beaten)


def _paint_room(canvas: Canvas, is_won: bool) -> None:
    room = room_above(canvas.box)
    if is_won:
        show.theatre(canvas, room, room.centre)
    else:
        paint_night(canvas, canvas.box.trimmed(top=lay_out(room).words.centre[1]))
    paint_rail(canvas)
