"""Starting, resuming and restarting a game. A new game never replaces another."""

from datetime import date

from game.ai.solver import forecast
from game.match.match import Match
from game.match.mode import Mode
from game.match.outcome import Occasion, Outcome
from game.rules.dice import NO_DICE
from game.rules.ruleset import RuleSet
from game.rules.seat import Seat
from game.rules.state import Game, new_game
from game.screens.alert import Answer, Question
from game.stage.events import Event
from game.stage.stage import Stage
from game.store.daily_dice import daily_seed
from game.store.files.troubles import DamageError
from game.store.past_game import PastGame
from game.store.profile import Profile
from game.store.saved_game import SavedGame, new_id
from game.text import faults
from game.text.language import tr


def solo_game(stage: Stage, mode: Mode) -> None:
    start_game(stage, mode, (Seat(stage.profile.settings.name),), same_dice=False)


def start_game(stage: Stage, mode: Mode, seats: tuple[Seat, ...], same_dice: bool) -> None:
    game = new_game(mode.rules, next(stage.seeds), len(seats), same_dice)
    # Dice from `--seed` may have come before. Others are too many for that.
    is_seen = stage.has_chosen_seeds and _has_seen(stage.profile, game, seats)
    deal(stage, SavedGame(new_id(), game, seats, practice=is_seen))


def _has_seen(profile: Profile, game: Game, seats: tuple[Seat, ...]) -> bool:
    return any(
        seat.is_person and profile.has_seen(seat.name, game, number)
        for number, seat in enumerate(seats)
    )


def daily_game(stage: Stage, mode: Mode, day: date) -> None:
    """Goes by what is saved now, which another copy may have changed since the screen was drawn."""
    rules, profile = mode.rules, stage.profile
    profile.look()
    name = profile.settings.name
    if saved := daily_under_way(profile, rules, day):
        resume(stage, saved)
        return
    game = new_game(rules, daily_seed(rules, day))
    practice = day in profile.daily_attempts(rules, name) or profile.has_seen(name, game, 0)
    late = day < profile.today() and not practice
    deal(stage, SavedGame(new_id(), game, (Seat(name),), daily=day, practice=practice, late=late))


def daily_under_way(profile: Profile, rules: RuleSet, day: date) -> SavedGame | None:
    own = (saved for saved in profile.under_way() if saved.is_played_by(profile.settings.name))
    return next((saved for saved in own if (saved.game.rules, saved.daily) == (rules, day)), None)


def rematch(stage: Stage, match: Match) -> None:
    """After a daily game too, this is an ordinary one: it counts, and has new dice."""
    if match.saved.friends:  # They answer when they get its code.
        solo_game(stage, match.mode)
    else:
        start_game(stage, match.mode, match.seats, match.game.same_dice)


def deal(stage: Stage, saved: SavedGame) -> None:
    for other in stage.profile.under_way():
        # Alone at the table, there is nothing to keep before the player's first choice.
        is_untouched = len(other.seats) == 1 and len(other.game.moves) <= 1 and not other.selected
        if is_untouched and not (other.daily or other.is_shared):
            stage.profile.give_up(other)
    resume(stage, saved)


def resume(stage: Stage, saved: SavedGame) -> None:
    rules = saved.game.rules
    standing = stage.profile.save_game(stage.profile.standing(saved))
    if standing.given_up:
        stage.notices.add(tr("That game was given up in another window."))
        return
    if standing.game.moves != saved.game.moves:
        stage.notices.add(tr("This game went on in another window. Here it is now."))
    stage.change_settings(stage.profile.settings._replace(last_mode=rules.id))
    if any(seat.rival for seat in saved.seats):
        stage.work_on(forecast.warm_up(rules))
    stage.report(Event.PLAY, Match(stage.modes[rules.id], standing, stage.profile.save_game))


def resume_if_kept(stage: Stage, saved: SavedGame) -> None:
    """A menu or a dialog may have outlived the game that it shows."""
    if find(stage, saved.id):
        resume(stage, saved)


def find(stage: Stage, game_id: str) -> SavedGame | None:
    """Returns the game as it stands now, or else says that it is gone."""
    saved = stage.profile.find_game(game_id)
    if saved is None or saved.given_up:
        stage.notices.add(tr("That game was given up in another window."))
        return None
    return saved


def catch_up(stage: Stage, match: Match, standing: SavedGame) -> None:
    """From a table that another copy has left behind."""
    if standing.given_up:
        stage.report(Event.TITLE)
    resume(stage, match.saved)


def reopen(stage: Stage, past: PastGame, occasion: Occasion = Occasion.PAST) -> None:
    try:
        match = Match(stage.modes[past.rules.id], past.reopened(), stage.profile.save_game)
    except DamageError as error:
        fault = faults.of_damage(error)
        stage.notices.add(tr("This game cannot be opened: {fault}.", fault=fault))
        return
    outcome = Outcome(stage.profile, match)
    stage.work_on(outcome.review())
    stage.report(Event.RESULT, outcome, occasion)


def ask_to_restart(stage: Stage, match: Match) -> None:
    saved = match.saved
    if saved.game.is_over:
        rematch(stage, match)
        return

    def restart() -> None:
        if not saved.follows(stage.profile.standing(saved)):
            resume(stage, saved)
            return
        stage.profile.give_up(saved)
        if saved.is_shared:
            again = saved._replace(
                id=new_id(), game=saved.game.start, selected=NO_DICE, practice=True
            )
            deal(stage, again._replace(hinted=saved.hinted - {0}))
        elif saved.daily:
            daily_game(stage, match.mode, saved.daily)
        else:
            rematch(stage, match)

    detail = tr("This game is thrown away, and you get a fresh pad.")
    if saved.daily and not saved.practice:
        detail = tr("This day's attempt is given up. The next is only practice.")
    elif saved.is_shared and not saved.practice:
        detail = tr("You have seen these dice, so the next try is only practice.")
    answers = [Answer("restart", tr("RESTART"), restart)]
    question = Question(tr("RESTART?"), detail, answers, tr("PLAY ON"), warns=True, is_final=True)
    stage.report(Event.QUESTION, question)
