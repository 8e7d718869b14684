"""Opens a code that has come in, or tells the player what is wrong with it."""

from game.match import duels
from game.match.outcome import Occasion
from game.records.origin import Kind
from game.records.rivalry import rivalry
from game.records.saved_game import SavedGame
from game.screens import starting
from game.stage.question import Answer, Question
from game.stage.stage import Stage
from game.store.codes.invitation import CodeError, Invitation
from game.text import costs, faults, people, summaries
from game.text.language import tr
from game.ui.art.sounds import Effect


def read(stage: Stage, text: str) -> Invitation | None:
    from game.store.codes import codes  # The title is drawn sooner without it.

    try:
        return codes.read(text)
    except CodeError as error:
        stage.audio.play(Effect.REFUSE)
        stage.notices.flash(faults.of_code(error))
        return None


def receive(stage: Stage, invitation: Invitation) -> None:
    profile = stage.profile
    duels.learn_joins(profile, invitation)
    if invitation.tour:
        from game.screens.tour import run_invitation  # The title is drawn sooner without it.

        run_invitation.receive(stage, invitation.tour, invitation.runs)
        return
    saved = duels.game_for(profile, invitation)
    duels.recognise_friends(profile, saved)
    if saved.game.is_over:
        is_reply = saved.origin.kind is Kind.REPLY
        if saved.people and not profile.read_records().endings_of(saved.id):
            profile.games.save(saved)
        starting.show_result(stage, saved, Occasion.REPLY if is_reply else Occasion.PAST)
    elif saved.game.moves:
        starting.resume(stage, saved)
    else:
        _invite(stage, invitation, saved)


def _invite(stage: Stage, invitation: Invitation, saved: SavedGame) -> None:
    profile, mode = stage.profile, summaries.mode_name(invitation.rules)
    counts = profile.games.counts(saved, 0)
    if invitation.games:
        friend = profile.players.seat_from_code(saved.seats[1])
        own_name = stage.canvas.shortened(people.shown(profile.player.name), 60)
        their_name = stage.canvas.shortened(people.shown(friend.name), 60)
        headline = tr("A CHALLENGE")
        lines = [tr("{mode}, against {name}.", mode=mode, name=their_name)]
        so_far = rivalry(profile.read_records(), profile.player.id, friend.id)
        if so_far.games:
            lines.append(people.record_between(so_far, own_name, their_name))
    else:
        headline = tr("SAME DICE")
        lines = [tr("{mode}, on a friend's dice.", mode=mode)]
    if invitation.rules.has_house_columns:
        lines.append(f"{summaries.columns(invitation.rules)}.")
    lines += costs.of_playing(saved.origin, counts, profile.today())

    def play() -> None:
        """Another copy may have played these dice while this one asked."""
        now = duels.game_for(profile, invitation)
        if not now.game.moves and profile.games.counts(now, 0) == counts:
            starting.begin(stage, now)
        else:
            receive(stage, invitation)

    answers = [Answer("play", tr("PLAY"), play)]
    stage.ask(Question(headline, "\n".join(lines), answers, tr("LATER")))
