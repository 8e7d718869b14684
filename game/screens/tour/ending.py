"""This screen ends a run: kindly if it was lost, and with the whole boat turned out if it was
won."""

from functools import cache, partial
from math import pi, sin
from typing import NamedTuple

from game.match.tour_match import TourMatch
from game.records import trophies
from game.records.saved_run import highest_stake
from game.rules.tour.chance import TABLES
from game.rules.tour.run import Phase
from game.screens import trophy_art
from game.screens.sharing import Sharing
from game.screens.tour import parts
from game.screens.tour.base import RunScreen, new_match, share
from game.screens.tour.boat import paint_night
from game.stage import button_rail, events
from game.stage.button_rail import SmallButton, paint_rail, room_above
from game.stage.stage import Stage
from game.text import spoken, tour
from game.text.language import tr, tr_count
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
    heading, rest = room.inset(3, 3).trimmed(top=6 * room.is_tall).cut_y(42 if room.is_tall else 24)
    if room.is_tall:
        deck, words, rack, prizes = rest.share_down([100, 66, 32, 40])
        return Layout(
            heading,
            deck.centred(deck.w, 98).grid(4, 2, gap=2),
            words.inset(0, 3),
            rack.centred(138, 30),
            prizes,
        )
    deck, words, foot = rest.share_down([48, 48, 42])
    rack, prizes = foot.cut_x(140, gap=2)
    return Layout(
        heading,
        deck.centred(deck.w, 46).grid(TABLES, gap=1),
        words.inset(20, 1),
        rack.centred(138, 30),
        prizes,
    )


class EndingScreen(RunScreen):
    def __init__(self, stage: Stage, sharing: Sharing, match: TourMatch) -> None:
        super().__init__(stage, match)
        self._sharing, self._is_won = sharing, match.run.phase is Phase.WON
        self.tune, self.ends_a_game = Tune.VICTORY if self._is_won else Tune.CONSOLATION, True
        runs = self.profile.read_records().runs_of(match.saved.player.id)
        earlier = [each for each in runs if each.id != match.saved.id]
        wins = self.profile.read_records().won_runs_of(match.saved.player.id)
        self._trophies = [
            name for name, run in trophies.for_runs(wins).items() if run.id == match.saved.id
        ]
        open_before = highest_stake(run for run in wins if run.id != match.saved.id)
        self._opened = highest_stake(wins) if highest_stake(wins) > open_before else 0
        before = [each.tables_won for each in earlier if each.stake == match.run.stake]
        self._is_furthest = (
            bool(before) and match.run.tables_won > max(before) and not match.is_practice
        )
        self._bowed, self._lift = 0, 0
        match.note_ending_seen()
        self.animate(self._bow())

    def _bow(self) -> Animation:
        """Each host who was beaten bows in turn."""
        for number in range(self.tour.run.tables_won):
            self._bowed = number + 1
            self.stage.audio.play(RISING_NOTES[number * len(RISING_NOTES) // TABLES])
            for progress in tween(14):
                self._lift = round(6 * sin(progress * pi)) * self.stage.options.is_animated
                yield
        if self._is_won:
            self.stage.audio.play(Effect.NEW_BEST)
            self.stage.celebrations.confetti(self.stage.box)

    def update(self) -> bool:
        return super().update() or self.stage.clock % TROPHY_FRAMES == 0

    def _start_again(self) -> None:
        self.stage.report(events.RunMoved(new_match(self.stage)))

    def targets(self) -> list[Target]:
        small: list[SmallButton] = [
            ("title", tr("TITLE"), self.back),
            ("share", tr("SHARE"), partial(share, self._sharing, self.tour.run)),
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
            news = tr("Stake {stake} is now open.", stake=self._opened) * bool(self._opened)
            return [
                tr("Duke bows, and Gus lets you take the wheel!"),
                f"{best} {news}".strip(),
            ]
        far = tr_count(
            "You won {count} table, and met {host}.",
            "You won {count} tables, and met {host}.",
            run.tables_won,
            host=tour.HOSTS[run.number].name,
        )
        comfort = (
            tr("That is your furthest yet!")
            if self._is_furthest
            else tr("The boat sails again whenever you like.")
        )
        last = tr(
            "There you made {total} of {target}.",
            total=run.table.total,
            target=run.target,
        )
        return [
            far if run.tables_won else tr("Pip had all the luck this time."),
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
        for number, box in enumerate(at.hosts):
            is_beaten = number < self._bowed
            mood = (
                parts.GLOATING
                if self._is_won and not self.is_busy
                else parts.BEATEN
                if is_beaten
                else parts.CALM
            )
            with canvas.recoloured(palette.DIMMED if number > run.number else {}):
                parts.draw_host(
                    canvas,
                    box.moved(y=-self._lift * (number + 1 == self._bowed)),
                    number,
                    mood,
                    is_beaten,
                )
        canvas.panel(Sprite.BUBBLE, at.words)
        canvas.paragraph("\n".join(self._lines()), at.words.inset(4, 2), palette.INK, CENTRE)
        parts.draw_rack(
            canvas,
            at.rack if self._trophies else at.rack._replace(x=(canvas.box.w - at.rack.w) // 2),
            run,
            None,
        )
        if self._trophies and not self.is_busy:
            name = self._trophies[self.stage.clock // TROPHY_FRAMES % len(self._trophies)]
            trophy_art.draw_announcement(canvas, at.trophies.centred(at.trophies.w, 40), name, "")


def _paint_room(canvas: Canvas, is_won: bool) -> None:
    room = room_above(canvas.box)
    if is_won:
        show.theatre(canvas, room, room.centre)
    else:
        paint_night(canvas, canvas.box.trimmed(top=lay_out(room).words.centre[1]))
    paint_rail(canvas)
