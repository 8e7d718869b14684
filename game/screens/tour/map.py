"""The map is a riverboat, with a cabin for each host, and every target and twist."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from game.match.tour_match import TourMatch
from game.records.run_counts import highest_stake
from game.rules.tour.moves import Begin
from game.rules.tour.steps import Step
from game.screens.sharing import Sharing
from game.screens.tour import opening, parts
from game.screens.tour.base import RunScreen, purse_in_words, share
from game.screens.tour.boat import BAND, WHEEL_FRAMES, WINDOW, draw_arrow, lay_out, paint_boat
from game.stage import events
from game.stage.question import Answer
from game.stage.stage import Stage
from game.text import spoken
from game.text.language import tr
from game.text.tour import words
from game.text.tour.hosts import HOSTS, leg_heading
from game.ui.art.sounds import Effect, Tune
from game.ui.drawing import CENTRE, Canvas, Font, Rect, Sprite, palette
from game.ui.input import Action
from game.ui.motion import Animation, ease_out, towards, tween
from game.ui.targets import Target, button


class MapScreen(RunScreen):
    tune = Tune.TOUR

    def __init__(
        self, stage: Stage, sharing: Sharing, match: TourMatch, steps: Sequence[Step]
    ) -> None:
        super().__init__(stage, match)
        self._sharing, self._chosen, self._walked = sharing, match.run.leg, 1.0
        wins = self.profile.read_records().runs.won_by(self.profile.player.id)
        self._highest_stake = highest_stake(wins)
        self._is_practice = match.is_practice
        has_just_advanced = bool(steps) and match.run.attempt == 0
        if has_just_advanced and stage.options.is_animated:
            self.animate(self._walk())

    def _walk(self) -> Animation:
        for progress in tween(30):
            self._walked = ease_out(progress)
            yield

    def update(self) -> bool:
        turns = self.stage.options.is_animated and self.stage.clock % WHEEL_FRAMES == 0
        return super().update() or turns

    def _begin(self) -> None:
        self.go_on(self.tour.play(Begin()))

    def _choose(self, leg: int) -> None:
        self._chosen = leg

    def _next_stake(self) -> None:
        stake = self.tour.run.stake % self._highest_stake + 1
        self.tour = opening.at_another_stake(self.stage, self.tour, stake)

    def _start_again(self) -> None:
        self.tour.give_up()
        self.stage.report(events.RunMoved(opening.next_run(self.stage)))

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
                partial(share, self._sharing, self.tour),
                tr("A friend meets the same luck"),
            ),
            again._replace(then=warn, detail=tr("This run ends here.")),
        ]
        self.stage.report(events.ChoicesOffered(tr("THE TOUR"), answers))

    def _about(self, leg: int) -> tuple[str, str]:
        name, line = words.of_twist(self.tour.run, leg)
        return leg_heading(leg), tr("{name}: {sentence}", name=name, sentence=line)

    def _cabin(self, leg: int, box: Rect) -> Target:
        run = self.tour.run
        target = tr("Target {points}", points=run.target_at(leg))
        return Target(
            f"table-{leg + 1}",
            spoken.sentences(*self._about(leg), target, tr("Won.") if leg < run.legs_won else ""),
            box.centred(50, box.h).trimmed(bottom=BAND),
            partial(self._choose, leg),
            sound=Effect.SELECT,
        )

    def targets(self) -> list[Target]:
        at, run = lay_out(self.stage.box), self.tour.run
        play = button("play", tr("PLAY"), at.play, self._begin, Action.ROLL, Sprite.RED_BUTTON)
        cabins = [self._cabin(leg, box) for leg, box in enumerate(at.cabins)]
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
            *self._line(run.leg),
        ]

    def _line(self, leg: int) -> tuple[str, str]:
        run, (heading, twist) = self.tour.run, self._about(leg)
        if leg < run.leg:
            return leg_heading(run.leg), tr("You have beaten {host}.", host=HOSTS[leg].name)
        if leg > run.leg:
            return heading, twist
        if run.attempt:
            return heading, tr("Your spare life buys one more try.")
        if self._is_practice and not self.tour.saved.moves:
            return heading, tr("Seen before: practice only.")
        return heading, twist if leg else tr("Beat each host's target, up to Duke.")

    @property
    def _beat(self) -> int:
        return self.stage.clock // WHEEL_FRAMES if self.stage.options.is_animated else 0

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        at, run = lay_out(canvas.box), self.tour.run
        canvas.backdrop(paint_boat)
        if not canvas.box.is_tall:
            canvas.icon(
                Sprite.WHEEL, Rect(at.decks[0].x - 18, at.water.y - 20, 0, 0), self._beat % 2
            )
        for leg, box in enumerate(at.cabins):
            self._draw_cabin(canvas, leg, box)
        for leg, (before, door) in enumerate(pairwise(at.doors)):
            draw_arrow(canvas, door, before, leg < run.legs_won)
        start, end = at.doors[max(run.leg - 1, 0)], at.doors[run.leg]
        canvas.icon(Sprite.PERSON, towards(start, end, self._walked))
        canvas.panel(Sprite.PLAQUE, at.purse)
        stake, purse = at.purse.inset(3, 2).grid(1, 2)
        canvas.text(tr("STAKE {stake}", stake=run.stake), stake, palette.WHITE)
        parts.draw_purse(canvas, purse, run.chips, run.has_spare_life)
        is_cabin = lit is not None and lit.startswith("table-")
        heading, line = self._line(int(lit[-1]) - 1 if lit and is_cabin else self._chosen)
        canvas.rect(at.line, palette.NAVY)
        first, second = at.line.inset(2, 1).cut_y(10)
        canvas.text(heading.upper(), first.moved(y=1), palette.GOLD, Font.BOLD)
        canvas.paragraph(line, second, palette.WHITE, CENTRE)

    def _draw_cabin(self, canvas: Canvas, leg: int, box: Rect) -> None:
        run = self.tour.run
        room, band = box.cut_y(-BAND)
        window = room.centred(WINDOW, room.h).cut_y(-min(room.h, 48))[1]
        is_won, is_next = leg < run.legs_won, leg == run.leg
        if is_won:
            mood = parts.BEATEN
        elif is_next and run.attempt:
            mood = parts.GLOATING
        else:
            mood = parts.CALM
        parts.draw_host(canvas, window, leg, mood, is_lit=not is_won)
        if is_next:
            parts.draw_bulbs(canvas, window.trimmed(top=1), 16, self._beat)
        figure, foot = "✓" if is_won else str(run.target_at(leg)), window.cut_y(-11)[1]
        w = canvas.lettering.width(figure, Font.BOLD) + 8
        plate = foot.cut_x(-w)[1].moved(2) if is_won else foot.centred(w, foot.h).moved(y=1)
        canvas.panel(Sprite.GOLD_CELL if is_won else Sprite.PLAQUE, plate)
        canvas.text(figure, plate, palette.INK if is_won else palette.GOLD, Font.BOLD)
        label = words.of_twist(run, leg).name if leg and not is_won else HOSTS[leg].name
        canvas.name(label, band, palette.GOLD if is_next else palette.WHITE, align=CENTRE)
