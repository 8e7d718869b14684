"""The map, where the player chooses PLAY or RAISE."""

from collections.abc import Sequence
from functools import partial

from game.match.tour_match import TourMatch
from game.rules.offered import HOUSE_CUP
from game.rules.tour import shop
from game.rules.tour.moves import Begin
from game.rules.tour.steps import Step
from game.screens.sharing import Sharing
from game.screens.tour import parts, run_sharing
from game.screens.tour.base import RunScreen, purse_in_words, tune_of
from game.screens.tour.map import boat, cabins, choices
from game.screens.tour.map.layout import Layout, lay_out
from game.screens.tour.map.papers import Papers
from game.stage import events
from game.stage.question import Answer
from game.stage.stage import Stage
from game.text import spoken
from game.text.language import tr
from game.text.tour import cups, words
from game.text.tour.words import Words
from game.ui.art.sounds import Effect
from game.ui.drawing import CENTRE, Canvas, Font, Rect, Sprite, palette
from game.ui.input import Action, Device
from game.ui.motion import Animation, tween, wait
from game.ui.targets import Target, button

PLAY, RAISE, PRIZE, SIGN = "play", "raise", "prize", "sign"
RAISE_TIP = "tour-raise"
MARK_FALLS_FROM = 14


class MapScreen(RunScreen):
    def __init__(
        self, stage: Stage, sharing: Sharing, match: TourMatch, steps: Sequence[Step]
    ) -> None:
        super().__init__(stage, match)
        run = match.run
        self.tune = tune_of(run.leg)
        self._sharing = sharing
        self._prize = shop.prize(run)
        self._cup = match.cup_for_a_raise
        self._papers = Papers(self.profile, match)

        has_a_choice = run.can_raise and not run.cup.always_raises
        is_untaught = has_a_choice and RAISE_TIP not in self.profile.settings.tips_seen
        self._is_folded = is_untaught and run.leg == 0
        """Whether one small button stands for RAISE and its prize."""
        self._can_fold = self._is_folded
        self._teaches = is_untaught and self._prize is not None
        self._chosen: str | None = None
        """The cabin, prize or sign that was pressed last."""
        self._lit: str | None = None
        self._mark_height = 0
        if steps and run.results and stage.options.is_animated:
            self._mark_height = MARK_FALLS_FROM
            self.animate(self._stamp_the_mark())
        self._guard_the_raise()

    def _stamp_the_mark(self) -> Animation:
        yield from wait(12)
        for progress in tween(10):
            self._mark_height = round(MARK_FALLS_FROM * (1 - progress**2))
            yield
        self.stage.audio.play(Effect.LOCK)

    def _guard_the_raise(self) -> None:
        """RAISE may appear under a finger that is still tapping a button of the last screen."""
        devices = self.stage.devices
        is_pointing = devices.in_use in (Device.MOUSE, Device.TOUCH)
        if is_pointing and self._has_offer and self._at.raising.holds(devices.pointer):
            self.ends_a_game = True

    def uncover(self) -> None:
        self._guard_the_raise()
        super().uncover()

    def update(self) -> bool:
        return super().update() or cabins.is_on_a_beat(self.stage)

    @property
    def _at(self) -> Layout:
        return lay_out(self.stage.box, self._shows_prize)

    @property
    def _shows_prize(self) -> bool:
        return self.tour.run.can_raise and not self._is_folded

    @property
    def _has_offer(self) -> bool:
        """Whether RAISE stands beside PLAY."""
        return self._shows_prize and not self.tour.run.cup.always_raises

    # Presses

    def _begin(self, is_raised: bool) -> None:
        steps = self.tour.play(Begin(is_raised))
        if self._teaches and self._has_offer:  # Only now, so that a reload shows the lesson again.
            self.profile.is_first_time(RAISE_TIP)
        self.go_on(steps)

    def _choose(self, target: str) -> None:
        self._chosen = None if target == self._chosen else target

    def _unfold(self) -> None:
        self._is_folded = False
        self._chosen = None

    @property
    def _has_a_panel_open(self) -> bool:
        return self._chosen is not None or (self._can_fold and not self._is_folded)

    def back(self) -> None:
        if not self._has_a_panel_open:
            super().back()
            return
        if self._chosen is None:
            self._is_folded = True
        self._chosen = self.focus = None

    def _start_again(self) -> None:
        self.tour.give_up()
        self.stage.report(events.NewRunAsked())

    def _offer_more(self) -> None:
        again = Answer("new-run", tr("NEW RUN"), self._start_again)
        loss = tr("This run ends here.")
        if cup := self.tour.cup_to_come:
            forfeit = tr("You give up a cup with it: {cup}.", cup=cups.of_cup(cup).name)
            loss = spoken.sentences(loss, forfeit)
        warn = partial(self.stage.warn, tr("NEW RUN?"), loss, again, tr("PLAY ON"))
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
                partial(run_sharing.share, self.stage, self._sharing, self.tour.saved),
                tr("A friend meets the same luck"),
            ),
            again._replace(then=warn, detail=tr("This run ends here.")),
        ]
        self.stage.report(events.ChoicesOffered(tr("THE TOUR"), answers))

    # Targets

    def targets(self) -> list[Target]:
        at, run = self._at, self.tour.run
        build = self.reporting(events.BuildAsked(self.tour))
        about_the_run = spoken.sentences(*self._papers.in_words().split("\n"))
        return [
            *self._ways_to_begin(),
            *self._prize_targets(),
            *cabins.cabin_targets(self.stage.box, run, self._papers, self._choose),
            Target(SIGN, about_the_run, at.sign, partial(self._choose, SIGN), sound=Effect.SELECT),
            self._title_button(),
            Target("more", tr("MENU"), at.menu, self._offer_more, label=Sprite.OPTIONS_ICON),
            button("build", tr("BUILD"), at.build, build, Action.SCORES),
        ]

    def _title_button(self) -> Target:
        """While a panel is open, Escape closes that instead."""
        leave = self.reporting(events.TitleAsked())
        key = None if self._has_a_panel_open else Action.BACK
        return Target("title", tr("TITLE"), self._at.back, leave, key, "◀", sound=Effect.BACK)

    def _ways_to_begin(self) -> list[Target]:
        """The red one comes first, so that the focus rests on it."""
        at, run = self._at, self.tour.run
        red = self._way_to_begin(run.cup.always_raises, at.play)
        red = red._replace(skin=Sprite.RED_BUTTON, key=Action.ROLL)
        return [red, self._way_to_begin(True, at.raising)] if self._has_offer else [red]

    def _way_to_begin(self, is_raised: bool, box: Rect) -> Target:
        """Its face is drawn over it."""
        run = self.tour.run
        target = tr("Target {points}", points=run.target_at(run.leg, is_raised))
        needs_room = is_raised and choices.needs_room(run, self._prize)
        return Target(
            id=RAISE if is_raised else PLAY,
            spoken=spoken.row(_label(is_raised), target),
            box=box,
            press=partial(self._begin, is_raised),
            label="",
            costly=True,
            warning=tr("The prize needs room in your rack.") if needs_room else "",
        )

    def _prize_targets(self) -> list[Target]:
        run, box = self.tour.run, self._at.prize
        if not run.can_raise:
            return []
        if self._is_folded:
            quiet = button(PRIZE, tr("RAISE") + "…", self._at.folded_raise, self._unfold)
            return [quiet._replace(font=Font.PLAIN)]
        name, line = choices.about_the_prize(run, self._prize, self._cup)
        if self._prize:
            name = tr("Prize: {name}", name=name)
        about = spoken.sentences(name, *line.split("\n"))
        return [Target(PRIZE, about, box, partial(self._choose, PRIZE), sound=Effect.SELECT)]

    # Words

    def describe(self, drawn: list[str]) -> list[str]:
        run = self.tour.run
        lines = [
            tr("THE TOUR"),
            tr("STAKE {stake}", stake=run.stake),
            purse_in_words(run),
            cabins.heading(run.leg),
            spoken.sentences(*self._line()),
        ]
        if occasion := self._papers.occasion():
            lines.insert(2, occasion)
        if friend := self._papers.friend_at(max(run.leg - 1, 0)):
            lines.append(spoken.sentences(cabins.heading(run.leg - 1), friend))
        if self._teaches and self._has_offer:
            lines.append(_raise_lesson())
        return lines

    def _line(self) -> Words:
        """What the map says until the player asks about something else."""
        run = self.tour.run
        if self._papers.is_practice and not self.tour.saved.moves:
            return Words("", tr("Seen before: practice only."))
        if run.leg > 0:
            return words.of_twist(run, run.leg)
        if run.attempt:
            return Words("", tr("Your spare life buys one more try."))
        if run.cup.id != HOUSE_CUP:
            return cups.of_cup(run.cup.id)
        return Words("", tr("Beat each host's target, up to Duke."))

    def _subject(self) -> str | None:
        """A finger lights nothing, so what it has pressed stays explained."""
        return self._chosen if self._lit is None else self._lit

    # Drawing

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        at, run, beat = self._at, self.tour.run, cabins.beat_of(self.stage)
        self._lit = lit
        leg = cabins.leg_with_id(run, self._subject())
        boat.draw_boat(canvas, beat)
        cabins.draw_cabins(canvas, run, self._papers, beat, leg, self._mark_height)
        parts.draw_purse(canvas, at.purse, run.chips, run.has_spare_life)
        self._papers.draw_sign(canvas, at.sign)
        if self._shows_prize:
            offer = at.raising._replace(w=at.prize.right - at.raising.x)
            canvas.panel(Sprite.BLUE_BUTTON if self._has_offer else Sprite.PLAQUE, offer)
            choices.draw_prize(canvas, at.prize, run, self._prize, self._cup, beat)
        if run.cup.always_raises:
            canvas.paragraph(
                tr("Your cup raises every table."), at.raising.inset(6), palette.WHITE, CENTRE
            )
        if self._note() is None:
            self._draw_line(canvas, leg)

    def _draw_line(self, canvas: Canvas, leg: int | None) -> None:
        run, box = self.tour.run, self._at.line
        if self._is_folded and not canvas.box.is_tall:
            box = box.inset(self._at.folded_raise.w + 2)
        if leg is None:
            leg, about = run.leg, self._line()
        elif cabins.win_at(run, leg):
            past = cabins.past_in_words(run, leg)
            about = Words("", spoken.sentences(past, self._papers.friend_at(leg)))
        else:
            about = words.of_twist(run, leg)
        canvas.rect(box.trimmed(top=2), palette.NAVY)
        top, below = box.cut_y(11)
        if not canvas.fits(about.line, below):
            canvas.paragraph(about.line, box.trimmed(top=1), palette.WHITE, CENTRE)
            return
        heading = " · ".join(filter(None, (cabins.heading(leg), about.name))).upper()
        font = canvas.largest(heading, top.w, Font.BOLD)
        canvas.text(heading, top.moved(y=1), palette.GOLD, font)
        canvas.paragraph(about.line, below, palette.WHITE, CENTRE)

    def _note(self) -> tuple[Words, Rect | None] | None:
        """The card that takes the line's place, and what it points at."""
        run, subject = self.tour.run, self._subject()
        if subject == SIGN:
            return Words("", self._papers.in_words()), None
        if self._is_folded or cabins.leg_with_id(run, subject) is not None:
            return None
        if subject == PRIZE:
            return choices.about_the_prize(run, self._prize, self._cup), self._at.prize
        if self._teaches:
            return Words("", _raise_lesson()), self._at.raising
        return None

    def draw_over(self, canvas: Canvas) -> None:
        run = self.tour.run
        for way in self._ways_to_begin():
            is_raised = way.id == RAISE
            target = run.target_at(run.leg, is_raised)
            choices.draw_face(canvas, way.box, _label(is_raised), target, way.skin)
        if note := self._note():
            about, points_at = note
            choices.draw_note(canvas, self._at.line, about, points_at)


def _label(is_raised: bool) -> str:
    return tr("RAISE") if is_raised else tr("PLAY")


def _raise_lesson() -> str:
    return tr(
        "Feeling strong? RAISE plays for a higher target and a prize.\n"
        "The plain target then no longer wins."
    )
