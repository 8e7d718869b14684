"""Opens a code for the Tour: a run to play, one to go on with, or two tickets to compare."""

from datetime import date

from game.match import run_challenges
from game.records import daily_run
from game.records.friends_run import RunDuel
from game.records.origin import Kind, Origin
from game.records.rivalry import rivalry
from game.records.saved_game import first_id
from game.records.saved_run import SavedRun, Setup
from game.rules.offered import NEWEST_EDITION
from game.screens.player_edits import brief
from game.stage import events
from game.stage.question import Answer, Question
from game.stage.stage import Stage
from game.store.codes.invitation import SentRun
from game.store.profile import Profile
from game.text import friends_run, people
from game.text.figures import date_in_words
from game.text.language import tr


def receive(stage: Stage, setup: Setup, runs: tuple[SentRun, ...]) -> None:
    profile = stage.profile
    if not runs:
        _invite(stage, setup, None)
        return
    duel, saved = run_challenges.received(profile, setup, runs)
    if saved and not _can_be_played_on(profile, saved):
        if duel:
            run_challenges.keep(profile, duel)
        stage.report(events.TicketAsked(saved))
    elif duel:
        _invite(stage, setup, duel)
    elif saved:
        stage.report(events.TourAsked(setup))
    else:
        stage.notices.tell(tr("That is your own run, but it is not on this device."))


def _can_be_played_on(profile: Profile, saved: SavedRun) -> bool:
    is_own = profile.players.main_id(saved.player.id) == profile.player.id
    return is_own and not saved.has_ended and saved.origin.kind is not Kind.REPLY


def _invite(stage: Stage, setup: Setup, duel: RunDuel | None) -> None:
    profile = stage.profile
    origin = daily_run.with_its_day(Origin(Kind.CHALLENGE), setup, profile.today())
    if duel is None:
        headline, lines = tr("THE TOUR"), [tr("You meet the same luck as a friend.")]
    else:
        headline, lines = _headline(duel), _about_the_friend(stage, duel)
    lines.append(friends_run.setup_in_words(setup))
    lines += _costs(profile, setup, origin.daily, duel)

    def play() -> None:
        if duel:
            run_challenges.keep(profile, duel)
        stage.report(events.TourAsked(setup, origin=origin))

    label = tr("GO ON") if _run_begun(profile, setup) else tr("PLAY")
    stage.ask(Question(headline, "\n".join(lines), [Answer("play", label, play)], tr("LATER")))


def _headline(duel: RunDuel) -> str:
    if not duel.theirs.results:
        return tr("A CHALLENGE")
    return tr("{score} TO BEAT", score=duel.theirs.score)


def _about_the_friend(stage: Stage, duel: RunDuel) -> list[str]:
    profile = stage.profile
    friend = profile.players.seat_from_code(duel.theirs.sender)
    name = brief(stage, friend)
    lines = [friends_run.how_far(duel.theirs, name)]
    so_far = rivalry(profile.read_records(), profile.player.id, friend.id)
    if so_far.games:
        lines.append(people.record_between(so_far, brief(stage, profile.player), name))
    return lines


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
        return tr("Both are lent to you.")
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
