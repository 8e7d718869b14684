"""The map is a riverboat, with a cabin for each host, and every target and twist."""

from functools import partial
from itertools import pairwise

from game.match.tour_match import TourMatch
from game.records.saved_run import highest_stake
from game.rules.tour.moves import Begin
from game.rules.tour.run import TARGETS
from game.screens.sharing import Sharing
from game.screens.tour import parts
from game.screens.tour.base import RunScreen, new_match, purse_in_words, share
from game.screens.tour.boat import BAND, WHEEL_FRAMES, WINDOW, draw_arrow, lay_out, paint_boat
from game.stage import events
from game.stage.question import Answer
from game.stage.stage import Stage
from game.text import spoken, tour
from game.text.language import tr
from game.ui.art.sounds import Effect, Tune
from game.ui.drawing import CENTRE, Canvas, Font, Rect, Sprite, palette
from game.ui.input import Action
from game.ui.motion import Animation, ease_out, towards, tween
from game.ui.targets import Target, button


class MapScreen(RunScreen):
    tune = Tune.TOUR

    def __init__(self, stage: Stage, sharing: Sharing, match: TourMatch, is_news: bool) -> None:
        super().__init__(stage, match)
        self._sharing, self._chosen, self._walked = sharing, match.run.number, 1.0
        self._highest_stake = highest_stake(
            self.profile.read_records().won_runs_of(self.profile.player.id)
        )
        self._is_practice = match.is_practice
        if is_news and match.run.number and not match.run.attempt and stage.options.is_animated:
            self.animate(self._walk())

    def _walk(self) -> Animation:
        for progress in tween(30):
            self._walked = ease_out(progress)
            yield

    def update(self) -> bool:
        turns = self.stage.options.is_animated and self.stage.clock % WHEEL_FRAMES == 0
        return super().update() or turns

    def _begin(self) -> None:
        self.tour.play(Begin())
        self.go_on()

    def _choose(self, number: int) -> None:
        self._chosen = number

    def _next_stake(self) -> None:
        run = self.tour.run
        self.tour = new_match(self.stage, run.seed, run.stake % self._highest_stake + 1)

    def _start_again(self) -> None:
        self.tour.give_up()
        self.stage.report(events.RunMoved(new_match(self.stage)))

    def _offer_more(self) -> None:
        again = Answer("new-run", tr("NEW RUN"), self._start_again)
        warn = partial(
            self.stage.warn, tr("NEW RUN?"), tr("This run ends here."), again, tr("PLAY ON")
        )
        answers = [
            Answer("help", tr("HELP"), self.show_help, tr("How the Tour is played")),
            Answer(
                "records",
                tr("RECORDS"),
                self.reporting(events.TourRecordsAsked()),
                tr("Your runs, and the charms that have won"),
            ),
            Answer(
                "share",
                tr("SHARE"),
                partial(share, self._sharing, self.tour.run),
                tr("A friend meets the same luck"),
            ),
            *[again._replace(then=warn, detail=tr("This run ends here."))]
            * bool(self.tour.saved.moves),
        ]
        self.stage.report(events.ChoicesOffered(tr("THE TOUR"), answers))

    def _about(self, number: int) -> tuple[str, str]:
        run = self.tour.run
        name, line = tour.of_twist(run.twists[number])
        heading = tour.table_heading(number)
        return heading, tr("{name}: {sentence}", name=name, sentence=line)

    def targets(self) -> list[Target]:
        at, run = lay_out(self.stage.box), self.tour.run
        play = button("play", tr("PLAY"), at.play, self._begin, Action.ROLL, Sprite.RED_BUTTON)
        cabins = (
            Target(
                f"table-{number + 1}",
                spoken.sentences(
                    *self._about(number),
                    tr("Target {points}", points=target),
                    tr("Won.") * (number < run.tables_won),
                ),
                box.centred(50, box.h).trimmed(bottom=BAND),
                partial(self._choose, number),
                sound=Effect.SELECT,
            )
            for number, (box, target) in enumerate(zip(at.cabins, TARGETS[run.stake], strict=True))
        )
        targets = [
            play._replace(font=Font.LARGE, costly=True),
            *cabins,
            Target("title", tr("TITLE"), at.back, self.back, Action.BACK, "◀", sound=Effect.BACK),
            button("more", tr("MENU"), at.menu, self._offer_more),
        ]
        if self._highest_stake > 1 and not self.tour.saved.moves:
            label = tr("STAKE {stake}", stake=run.stake) + " ▶"
            targets.append(
                button("stake", label, at.purse, self._next_stake, skin=Sprite.GOLD_BUTTON)
            )
        return targets

    def describe(self, drawn: list[str]) -> list[str]:
        run = self.tour.run
        return [
            tr("THE TOUR"),
            tr("STAKE {stake}", stake=run.stake),
            purse_in_words(run),
            *self._line(run.number),
        ]

    def _line(self, number: int) -> tuple[str, str]:
        run, (heading, twist) = self.tour.run, self._about(number)
        if number < run.number:
            return tour.table_heading(run.number), tr(
                "You have beaten {host}.", host=tour.HOSTS[number].name
            )
        if number > run.number:
            return heading, twist
        if run.attempt:
            return heading, tr("Your spare life buys one more try.")
        if self._is_practice and not self.tour.saved.moves:
            return heading, tr("Seen before: practice only.")
        return heading, twist if number else tr("Beat each host's target, up to Duke.")

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        at, run = lay_out(canvas.box), self.tour.run
        canvas.backdrop(paint_boat)
        turn = self.stage.clock // WHEEL_FRAMES % 2 * self.stage.options.is_animated
        if not canvas.box.is_tall:
            canvas.icon(Sprite.WHEEL, Rect(at.decks[0].x - 18, at.water.y - 20, 0, 0), turn)
        for number, box in enumerate(at.cabins):
            self._draw_cabin(canvas, number, box)
        for number, (before, door) in enumerate(pairwise(at.doors)):
            draw_arrow(canvas, door, before, number < run.tables_won)
        start, end = at.doors[max(run.number - 1, 0)], at.doors[run.number]
        canvas.icon(Sprite.PERSON, towards(start, end, self._walked))
        canvas.panel(Sprite.PLAQUE, at.purse)
        stake, purse = at.purse.inset(3, 2).grid(1, 2)
        canvas.text(tr("STAKE {stake}", stake=run.stake), stake, palette.WHITE)
        parts.draw_purse(canvas, purse, run.chips, run.has_spare_life)
        is_cabin = lit is not None and lit.startswith("table-")
        heading, words = self._line(int(lit[-1]) - 1 if lit and is_cabin else self._chosen)
        canvas.rect(at.line, palette.NAVY)
        first, second = at.line.inset(2, 1).cut_y(10)
        canvas.text(heading.upper(), first.moved(y=1), palette.GOLD, Font.BOLD)
        canvas.paragraph(words, second, palette.WHITE, CENTRE)

    def _draw_cabin(self, canvas: Canvas, number: int, box: Rect) -> None:
        run, (room, band) = self.tour.run, box.cut_y(-BAND)
        window, is_won = (
            room.centred(WINDOW, room.h).cut_y(-min(room.h, 48))[1],
            number < run.tables_won,
        )
        mood = (
            parts.BEATEN
            if is_won
            else parts.GLOATING
            if run.attempt and number == run.number
            else parts.CALM
        )
        parts.draw_host(canvas, window, number, mood, is_lit=not is_won)
        if number == run.number:
            beat = self.stage.clock // WHEEL_FRAMES * self.stage.options.is_animated
            parts.draw_bulbs(canvas, window.trimmed(top=1), 16, beat)
        words, foot = "✓" if is_won else str(TARGETS[run.stake][number]), window.cut_y(-11)[1]
        w = canvas.lettering.width(words, Font.BOLD) + 8
        plate = foot.cut_x(-w)[1].moved(2) if is_won else foot.centred(w, foot.h).moved(y=1)
        canvas.panel(Sprite.GOLD_CELL if is_won else Sprite.PLAQUE, plate)
        canvas.text(words, plate, palette.INK if is_won else palette.GOLD, Font.BOLD)
        label = (
            tour.of_twist(run.twists[number]).name
            if number and not is_won
            else tour.HOSTS[number].name
        )
        canvas.name(
            label, band, palette.GOLD if number == run.number else palette.WHITE, align=CENTRE
        )
