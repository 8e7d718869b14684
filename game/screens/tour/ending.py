"""The end of a run. Its ticket is counted up, and then what it has earned is announced."""

from functools import partial

from game.match.tour_match import TourMatch
from game.rules.offered import NEWEST_EDITION
from game.rules.tour_results import FOR_A_LEG, LEGS, Mark, mark_of
from game.screens.sharing import Sharing
from game.screens.tour import run_sharing
from game.screens.tour.base import RunScreen
from game.screens.tour.opening import coming_seed, own_run
from game.screens.tour.ticket import cards, news
from game.screens.tour.ticket.card import Card
from game.screens.tour.ticket.ceremony import Ceremony
from game.screens.tour.ticket.contents import Ticket, ticket_of
from game.screens.tour.ticket.printing import Count
from game.screens.tour.ticket.sailing import may_sail_on, sail_on
from game.screens.tour.ticket.view import TicketView
from game.stage import events
from game.stage.button_rail import RailButton
from game.stage.stage import Stage
from game.text.language import tr
from game.ui.art.sounds import Effect, Tune
from game.ui.audio import FOOT_OF_A_CLIMB
from game.ui.drawing import Canvas
from game.ui.engine import FPS
from game.ui.input import Input
from game.ui.motion import Animation, between, tween, wait
from game.ui.targets import Target

MARK_FRAMES, LINE_FRAMES, REST_FRAMES = 9, 18, 14
MARK_DROP = 8
STEADY_FRAMES = FPS // 2
"""Presses that follow each other sooner than this are not aimed at anything."""


class EndingScreen(RunScreen):
    def __init__(self, stage: Stage, sharing: Sharing, match: TourMatch) -> None:
        super().__init__(stage, match)
        ticket = ticket_of(match.saved, match.run, match.is_practice, self.profile.today())
        cup = news.new_cup(match)
        self.tune = Tune.RUN_WON if ticket.is_won else Tune.RUN_LOST
        self.ends_a_game = True
        self._sharing = sharing
        self._may_sail_on = may_sail_on(stage, match)
        self._sails_again = self._is_the_players_choice()
        self._ceremony = Ceremony(stage, cup) if cup else None
        self._view = TicketView(
            stage, match.saved, ticket, match.run.charms, self._news(ticket, cup)
        )
        self._view.shows_both = self._view.shows_a_card = False
        self._view.count = Count(marks=0, lines=0, score=0)
        self._pitch = FOOT_OF_A_CLIMB
        self._was_given_input = False
        self._last_stopped_press = stage.clock
        self.animate(self._present())

    def _news(self, ticket: Ticket, cup: str | None) -> list[Card]:
        """A win leads with what it has earned, and any other ending with how far it came."""
        earned = news.earned(self.profile.read_records().runs, self.tour.saved, ticket)
        outcome = cards.of_the_outcome(ticket, self._may_sail_on)
        told = [news.of_a_cup(cup)] if cup else []
        if ticket.is_won and not ticket.has_sailed_on:
            told += [*earned, outcome]
        else:
            told += [outcome, *earned]
        if ticket.is_practice:
            told.append(cards.of_practice(ticket))
        if self.tour.run.best_score:
            told.append(cards.of_the_best_round(self.tour.run))
        return told

    # The show

    def _present(self) -> Animation:
        """Until the show is over, a reload comes back to it."""
        view = self._view
        yield from self._count_up()
        if self._ceremony:
            yield from wait(2 * REST_FRAMES)
            yield from self._ceremony.play()
        view.shows_a_card = True
        view.shows_both = view.theirs is not None
        if view.ticket.is_won:
            self.stage.audio.flourish(self.stage.audio.music.chord())
            self.stage.celebrations.confetti(self.stage.box)
        self.tour.note_ending_seen()

    def _count_up(self) -> Animation:
        view, audio = self._view, self.stage.audio
        yield from wait(REST_FRAMES)
        for leg in range(LEGS):
            yield from self._stamp(leg)
        for number, line in enumerate(view.ticket.lines()[1:], 2):
            yield from wait(REST_FRAMES)
            before = view.count.score
            view.count = Count(marks=LEGS, lines=number, score=before)
            audio.play(Effect.WRITE)
            if line.points:
                for progress in audio.count_up(LINE_FRAMES):
                    score = between(before, before + line.points, progress)
                    view.count = view.count._replace(score=score)
                    yield
        yield from wait(2 * REST_FRAMES)

    def _stamp(self, leg: int) -> Animation:
        view, score = self._view, self._view.count.score
        mark = mark_of(view.ticket.results, leg)
        if mark is Mark.UNPLAYED:
            return
        if mark is Mark.LOST:
            self.stage.audio.play(Effect.LOCK)
        else:
            self._pitch = self.stage.audio.climb(Effect.PLAIN_DIE, self._pitch)
            score += FOR_A_LEG
        for progress in tween(MARK_FRAMES):
            lift = between(MARK_DROP, 0, progress) if self.stage.options.is_animated else 0
            view.count = Count(marks=leg + 1, lines=1, score=score, lift=lift)
            yield

    # Presses that were meant for the last score

    def hurry(self) -> None:
        self.ends_a_game = True
        super().hurry()

    def handle(self, frame: Input) -> bool:
        self._was_given_input = True
        if frame.is_press:
            self.ends_a_game = False
        return super().handle(frame)

    def update(self) -> bool:
        self._outlast_steady_presses()
        changes = [super().update(), self._view.update()]
        return any(changes)

    def _outlast_steady_presses(self) -> None:
        """A screen is given the input of every frame but one whose press the guard has stopped."""
        if not self._was_given_input:
            if self.stage.clock - self._last_stopped_press < STEADY_FRAMES:
                self.ends_a_game = True
            self._last_stopped_press = self.stage.clock
        self._was_given_input = False

    # What next

    def _is_the_players_choice(self) -> bool:
        """Whether a next run may have this cup and stake, with no run of the player's waiting."""
        saved, runs = self.tour.saved, self.profile.read_records().runs
        earned = runs.earned_by(saved.player.id)
        return (
            saved.setup.edition == NEWEST_EDITION
            and saved.setup.cup in earned.cups
            and saved.setup.stake <= earned.highest_stake
            and not runs.waiting_for(saved.player.id)
        )

    def _sail_again(self) -> None:
        setup = self.tour.saved.setup._replace(seed=coming_seed(self.stage))
        self.stage.report(events.RunMoved(own_run(self.stage, setup)))

    def refresh(self) -> None:
        self._may_sail_on = may_sail_on(self.stage, self.tour)
        self._sails_again = self._is_the_players_choice()

    def _buttons(self) -> list[RailButton]:
        """The big one comes first. After a loss that wins no cup, NEW RUN skips the shelf."""
        view, to_the_shelf = self._view, self.reporting(events.NewRunAsked())
        send = run_sharing.reply if view.theirs else run_sharing.share
        label = tr("REPLY") if view.theirs else tr("SHARE")
        share: RailButton = (
            "share",
            label,
            partial(send, self.stage, self._sharing, self.tour.saved),
        )
        again: RailButton = "again", tr("NEW RUN"), to_the_shelf
        if self._may_sail_on:
            return [
                ("sail-on", tr("SAIL ON"), partial(sail_on, self.stage, self.tour)),
                share,
                again,
            ]
        if view.theirs:
            return [share, again]
        if self._sails_again and not view.ticket.is_won and not self._ceremony:
            return [
                ("again", tr("NEW RUN"), self._sail_again),
                share,
                ("cups", tr("CUPS"), to_the_shelf),
            ]
        records = self.reporting(events.TourRecordsAsked())
        return [again, share, ("records", tr("RECORDS"), records)]

    def targets(self) -> list[Target]:
        big, *small = self._buttons()
        rail = self._view.rail(big, ("title", tr("TITLE"), self.back), small)
        return rail if self.is_busy else [*rail, *self._view.targets()]

    def describe(self, drawn: list[str]) -> list[str]:
        return self._view.describe()

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        if self._ceremony and self._ceremony.is_on_stage:
            self._ceremony.draw_stage(canvas, self._view.beat)
            return
        self._view.draw(canvas, lit)
        if self._ceremony:
            self._ceremony.draw_flight(canvas)
