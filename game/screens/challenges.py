"""Codes, coming in and going out, with a word on how it went."""

from functools import partial

from game.match import duels
from game.match.outcome import Occasion
from game.screens import dealing, moving_house
from game.screens.alert import Answer, Question
from game.stage.events import Event
from game.stage.stage import Stage
from game.store.saved_game import SavedGame
from game.store.sharing import codes
from game.store.sharing.invitation import CodeError, Invitation
from game.text import faults, people, summaries
from game.text.language import tr
from game.ui.art.sounds import Effect


def read(stage: Stage, text: str) -> Invitation | None:
    try:
        return codes.read(text)
    except CodeError as error:
        stage.audio.play(Effect.REFUSE)
        stage.notices.flash(faults.of_code(error))
        return None


def receive(stage: Stage, invitation: Invitation) -> None:
    """On the title."""
    profile = stage.profile
    saved = duels.game_for(profile, invitation)
    if saved.game.is_over:
        if not profile.past.with_id(saved.id):
            profile.save_game(saved)
        for past in profile.past.with_id(saved.id)[:1]:
            dealing.reopen(stage, past, Occasion.REPLY if saved.is_reply else Occasion.PAST)
    elif saved.game.moves:
        dealing.resume(stage, saved)
    else:
        _invite(stage, invitation, saved)


def _invite(stage: Stage, invitation: Invitation, saved: SavedGame) -> None:
    mode = summaries.mode_name(invitation.rules)
    headline, lines = tr("SAME DICE"), [tr("{mode}, on a friend's dice.", mode=mode)]
    for friend in saved.seats[1:]:
        name = stage.canvas.shortened(people.shown(friend.name), 60)
        headline = tr("A CHALLENGE")
        lines = [tr("{mode}, against {name}.", mode=mode, name=name)]
        if (rivalry := stage.profile.rivalry(saved.seats[0].name, friend)).games:
            lines.append(people.standing(rivalry))
    if saved.practice:
        lines[1:] = [tr("Seen before: practice only.")]
    elif saved.daily:
        lines[1:] = [tr("It is your daily game too.")]

    def play() -> None:
        """Another copy may have played these dice while this one asked."""
        if duels.game_for(stage.profile, invitation)._replace(id=saved.id) == saved:
            dealing.deal(stage, saved)
        else:
            receive(stage, invitation)

    answers = [Answer("play", tr("PLAY"), play)]
    stage.report(Event.QUESTION, Question(headline, "\n".join(lines), answers, tr("LATER")))


def send(stage: Stage, text: str, file_name: str, done: str) -> None:
    """`done` is said if it goes to the clipboard. Without one, it goes in a file."""
    stage.post.send(
        text,
        partial(stage.notices.flash, done),
        partial(moving_house.hand_over, stage, file_name, f"{text}\n".encode()),
    )
