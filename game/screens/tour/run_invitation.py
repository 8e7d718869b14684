"""Opens a code for the Tour: a run to play, one to go on with, or two tickets to compare."""

from datetime import date
from functools import partial

from game.match import run_challenges
from game.records import daily_run
from game.records.friends_run import RunDuel
from game.records.origin import Kind, Origin
from game.records.rivalry import rivalry
from game.records.saved_game import first_id
from game.records.saved_run import SavedRun, Setup
from game.rules.offered import NEWEST_EDITION, TOUR_CHOICES
from game.screens.player_edits import brief
from game.screens.tour.ticket import card, invitation, pictures
from game.screens.tour.ticket.card import Card
from game.screens.tour.ticket.invitation import InvitationTicket
from game.screens.tour.ticket.layout import lay_out
from game.stage import events
from game.stage.button_rail import paint_rail, rail_buttons
from game.stage.screen import Screen
from game.stage.stage import Stage
from game.store.codes.invitation import SentRun
from game.store.profile import Profile
from game.text import friends_run, people
from game.text.figures import date_in_words
from game.text.language import tr
from game.text.tour import cups
from game.ui.drawing import Canvas, furniture
from game.ui.targets import Target


def receive(stage: Stage, setup: Setup, runs: tuple[SentRun, ...]) -> None:
    profile = stage.profile
    if not runs:
        stage.report(events.RunInvitationAsked(setup, None))
        return
    duel, saved = run_challenges.received(profile, setup, runs)
    if saved and not _can_be_played_on(profile, saved):
        if duel:
            run_challenges.keep(profile, duel)
        stage.report(events.TicketAsked(saved))
    elif duel:
        stage.report(events.RunInvitationAsked(setup, duel))
    elif saved:
        stage.report(events.TourAsked(setup))
    else:
        stage.notices.tell(tr("That is your own run, but it is not on this device."))


def _can_be_played_on(profile: Profile, saved: SavedRun) -> bool:
    is_own = profile.players.main_id(saved.player.id) == profile.player.id
    return is_own and not saved.has_ended and saved.origin.kind is not Kind.REPLY


class RunInvitationScreen(Screen):
    """Nothing is saved until PLAY is pressed."""

    def __init__(self, stage: Stage, setup: Setup, duel: RunDuel | None) -> None:
        super().__init__(stage)
        self._setup, self._duel = setup, duel
        self.refresh()

    def refresh(self) -> None:
        profile, setup, duel = self.profile, self._setup, self._duel
        self._origin = daily_run.with_its_day(Origin(Kind.CHALLENGE), setup, profile.today())
        self._is_begun = _run_begun(profile, setup) is not None
        terms = _costs(profile, setup, self._origin.daily, duel)
        if duel:
            self._ticket = _ticket_of_a_duel(self.stage, duel, terms)
        else:
            self._ticket = InvitationTicket(
                heading=tr("THE TOUR"),
                setup=setup,
                score=None,
                news=tr("You meet the same luck as a friend."),
                record="",
                terms=terms or [friends_run.setup_in_words(setup)],
            )
        self._card = _card_of(setup)

    def _play(self) -> None:
        if self._duel:
            run_challenges.keep(self.profile, self._duel)
        self.stage.report(events.TourAsked(self._setup, origin=self._origin))

    def targets(self) -> list[Target]:
        label = tr("GO ON") if self._is_begun else tr("PLAY")
        play = "play", label, partial(self.answer, self._play)
        return rail_buttons(self.stage.canvas, play, [("back", tr("LATER"), self.back)])

    def describe(self, drawn: list[str]) -> list[str]:
        ticket = self._ticket
        lines = [ticket.heading, ticket.goal, ticket.news, ticket.record, self._card.in_words]
        return [line for line in lines if line] + ticket.terms

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        canvas.backdrop(_paint_room)
        invitation.draw(canvas, self._ticket)
        card.draw(canvas, lay_out(canvas.box).card, self._card, beat=0)


def _card_of(setup: Setup) -> Card:
    if len(TOUR_CHOICES[setup.edition].cups) > 1:
        name, line = cups.of_cup(setup.cup)
    else:
        name, line = tr("First edition"), ""
    stake = tr("Stake {stake}", stake=setup.stake).upper()
    return Card(stake, name, line, partial(pictures.cup, setup.cup), is_glad=True)


def _paint_room(canvas: Canvas) -> None:
    box = lay_out(canvas.box).card
    light = box.moved(y=-20) if box.is_tall else box.cut_x(80)[0]
    furniture.sunburst(canvas, light.centre)
    paint_rail(canvas)


def _ticket_of_a_duel(stage: Stage, duel: RunDuel, terms: list[str]) -> InvitationTicket:
    profile = stage.profile
    friend = profile.players.seat_from_code(duel.theirs.sender)
    name = brief(stage, friend)
    so_far = rivalry(profile.read_records(), profile.player.id, friend.id)
    return InvitationTicket(
        heading=tr("A CHALLENGE"),
        setup=duel.setup,
        score=duel.theirs.score if duel.theirs.results else None,
        news=friends_run.how_far(duel.theirs, name),
        record=people.record_between(so_far, brief(stage, profile.player), name),
        terms=terms or [tr("You meet the same luck as a friend.")],
    )


def _costs(profile: Profile, setup: Setup, day: date | None, duel: RunDuel | None) -> list[str]:
    """How this run would differ from one that the player began themselves."""
    lines = []
    if lent := _lent(profile, setup):
        lines.append(lent)
    if _would_be_practice(profile, setup):
        lines.append(tr("Seen before: practice only."))
    else:
        if duel and not duel.theirs.counts:
            lines.append(friends_run.why_it_does_not_count(duel.theirs))
        if day:
            lines.append(_as_a_daily(day, profile.today()))
    played = profile.read_records().runs.played_by(profile.player.id)
    if any(not run.has_ended and run.setup != setup for run, _, _ in played):
        lines.append(tr("Your own run waits."))
    return lines


def _as_a_daily(day: date, today: date) -> str:
    if day == today:
        return tr("It is your daily run too.")
    return tr("It is your daily run of {date} too.", date=date_in_words(day))


def _lent(profile: Profile, setup: Setup) -> str:
    """What is earned belongs to the newest edition."""
    if setup.edition != NEWEST_EDITION:
        return ""
    earned = profile.read_records().runs.earned_by(profile.player.id)
    lacks_the_cup, lacks_the_stake = (
        setup.cup not in earned.cups,
        setup.stake > earned.highest_stake,
    )
    if lacks_the_cup and lacks_the_stake:
        return tr("The cup and the stake are lent to you.")
    if lacks_the_cup:
        return tr("The cup is lent to you.")
    return tr("The stake is lent to you.") if lacks_the_stake else ""


def _run_begun(profile: Profile, setup: Setup) -> SavedRun | None:
    waiting = profile.read_records().runs.waiting_for(profile.player.id)
    return next((run for run, _, _ in waiting if run.setup == setup and run.moves), None)


def _would_be_practice(profile: Profile, setup: Setup) -> bool:
    counted = profile.read_records().runs.counted_for(profile.player.id)
    first_tries = {first_id(run.id) for run, _, _ in counted if run.setup.dice == setup.dice}
    begun = _run_begun(profile, setup)
    if begun and first_id(begun.id) in first_tries:
        return False
    return bool(first_tries)
