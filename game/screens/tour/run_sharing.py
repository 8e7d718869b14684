"""Sends a run to a friend: as a challenge, as a reply, or just its luck."""

from functools import partial

from game.match import run_challenges
from game.records.saved_run import SavedRun, Setup
from game.screens import player_edits
from game.screens.sharing import Sharing
from game.stage import events
from game.stage.question import Answer, Question
from game.stage.stage import Stage
from game.store.codes import run_code, table_code
from game.store.codes.invitation import SentRun
from game.text import friends_run, people
from game.text.daily_run import daily_run_in_text
from game.text.language import tr

FILE = "hi-roller-tour.txt"


def share(stage: Stage, sharing: Sharing, saved: SavedRun) -> None:
    _offer(stage, sharing, saved, None)


def reply(stage: Stage, sharing: Sharing, saved: SavedRun) -> None:
    _offer(stage, sharing, saved, run_challenges.answered(stage.profile.read_records(), saved))


def _offer(stage: Stage, sharing: Sharing, saved: SavedRun, answered: SentRun | None) -> None:
    read_aloud = partial(_read_aloud, stage, sharing, saved.setup)
    try:
        own = run_challenges.challenge(stage.profile, saved)
    except ValueError:  # An edit has spoilt its moves, so only its luck can be sent.
        read_aloud()
        return
    player = stage.profile.players.seat(saved.player)
    again = partial(_offer, stage, sharing, saved, answered)
    answers = [
        Answer(
            "send",
            tr("SEND") if sharing.texts.address() else tr("COPY"),
            partial(_send, stage, sharing, saved, own, answered),
            friends_run.score_line(own.run),
        ),
        Answer("table-code", tr("READ ALOUD"), read_aloud, tr("A short code, for the luck alone")),
        Answer(
            "rename",
            tr("CHANGE NAME"),
            partial(player_edits.ask_for_name, stage, player, again),
            tr("From {name}", name=player_edits.brief(stage, player)),
        ),
    ]
    if answered:
        pass_on = partial(share, stage, sharing, saved)
        answers.insert(1, Answer("challenge", tr("CHALLENGE"), pass_on, tr("For another friend")))
    stage.report(events.ChoicesOffered(tr("REPLY") if answered else tr("CHALLENGE"), answers))


def _send(
    stage: Stage, sharing: Sharing, saved: SavedRun, own: SentRun, answered: SentRun | None
) -> None:
    if saved.origin.daily and saved.moves:
        message = daily_run_in_text(stage.profile.read_records(), saved)
    else:
        message = friends_run.in_text(saved.setup, own.run)
    if answered:
        run_challenges.keep_reply(stage.profile, saved)
        code = run_code.write(saved.setup, [own, answered])
        name = people.shown(answered.name)
        lead_in = tr("{name} has {score}. Both tickets:", name=name, score=answered.run.score)
    else:
        code = run_code.write(saved.setup, [own])
        lead_in = tr("Your turn, with the same dice:")
    if address := sharing.texts.address():
        code, when_copied = f"{address}#{code}", tr("The link is on the clipboard.")
    else:
        when_copied = tr("The code is on the clipboard.")
    sharing.send_text(f"{message}\n{lead_in}\n{code}", FILE, when_copied)


def _read_aloud(stage: Stage, sharing: Sharing, setup: Setup) -> None:
    code = table_code.write_tour(setup)
    copy = partial(sharing.send_text, code, FILE, tr("The code is on the clipboard."))
    detail = tr("A friend who enters this code meets the same luck. It holds no score.")
    stage.ask(Question(code, detail, [Answer("copy", tr("COPY"), copy)], tr("BACK")))
