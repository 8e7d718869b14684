"""Starting, resuming and restarting a game, with a question wherever one could be lost."""

from datetime import date
from functools import partial

from game.ai.solver import forecast
from game.match.match import Match
from game.match.mode import Mode
from game.rules.seat import Seat
from game.rules.state import new_game
from game.screens.alert import Answer, Question
from game.stage.events import Event
from game.stage.stage import Stage
from game.store.attempts import daily_seed
from game.store.saved_game import SavedGame, new_id
from game.text.language import tr
from game.ui.targets import Press


def solo_game(stage: Stage, mode: Mode) -> None:
    start_game(stage, mode, (Seat(stage.profile.settings.name),), same_dice=False)


def start_game(stage: Stage, mode: Mode, seats: tuple[Seat, ...], same_dice: bool) -> None:
    start = partial(_deal, stage, mode, seats, same_dice)
    _ask_before_replacing(stage, stage.profile.saved_game(mode.rules), start)


def daily_game(stage: Stage, mode: Mode) -> None:
    start = partial(_deal_daily, stage, mode, stage.profile.today())
    _ask_before_replacing(stage, stage.profile.saved_game(mode.rules, daily=True), start)


def rematch(stage: Stage, match: Match) -> None:
    """After a daily game too, this is an ordinary one: it counts, and has new dice."""
    start_game(stage, match.mode, match.seats, match.game.same_dice)


def resume(stage: Stage, saved: SavedGame) -> None:
    rules = saved.game.rules
    if len(saved.seats) == 1 and saved.people:
        saved = saved._replace(seats=(Seat(stage.profile.settings.name),))
    stage.profile.save_game(saved)
    stage.change_settings(stage.profile.settings._replace(last_mode=rules.id))
    if len(saved.people) < len(saved.seats):
        stage.chores.append(forecast.warm_up(rules))
    stage.report(Event.PLAY, Match(stage.modes[rules.id], saved, stage.profile.save_game))


def ask_to_restart(stage: Stage, match: Match) -> None:
    saved = match.saved
    if saved.game.is_over:
        rematch(stage, match)
        return
    restart = partial(_deal, stage, match.mode, saved.seats, saved.game.same_dice)
    detail = tr("This game is thrown away, and you get a fresh pad.")
    if saved.daily:
        restart = partial(_deal_daily, stage, match.mode, saved.daily)
        if not saved.practice:
            detail = tr("This day's attempt is given up. The next is only practice.")
    answers = [Answer("restart", tr("RESTART"), restart)]
    question = Question(tr("RESTART?"), detail, answers, tr("PLAY ON"), warns=True, is_final=True)
    stage.report(Event.QUESTION, question)


def _ask_before_replacing(stage: Stage, saved: SavedGame | None, start: Press) -> None:
    # Alone at the table, nothing is lost before the player's first choice.
    if saved is None or (len(saved.seats) == 1 and len(saved.game.moves) <= 1):
        start()
        return
    if saved.daily:
        detail = tr("You have an earlier daily game under way. A new one replaces it.")
    else:
        name = saved.game.rules.name
        detail = tr("You have a game of {mode} under way. A new one replaces it.", mode=name)
    answers = [
        Answer("resume", tr("RESUME"), partial(resume, stage, saved)),
        Answer("new", tr("NEW"), start),
    ]
    stage.report(Event.QUESTION, Question(tr("RESUME?"), detail, answers, tr("BACK")))


def _deal(stage: Stage, mode: Mode, seats: tuple[Seat, ...], same_dice: bool) -> None:
    game = new_game(mode.rules, next(stage.seeds), len(seats), same_dice)
    resume(stage, SavedGame(new_id(), game, seats))


def _deal_daily(stage: Stage, mode: Mode, day: date) -> None:
    rules, profile = mode.rules, stage.profile
    game, seats = new_game(rules, daily_seed(rules, day)), (Seat(profile.settings.name),)
    practice = day in profile.daily_attempts(rules)
    resume(stage, SavedGame(new_id(), game, seats, daily=day, practice=practice))
