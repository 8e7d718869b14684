"""Games are started, resumed and restarted here. A new game never replaces another."""

from datetime import date
from functools import partial

from game.match import new_games, work
from game.match.match import Match
from game.match.mode import Mode
from game.match.new_games import Seeds
from game.match.outcome import Occasion, Outcome
from game.records.origin import Kind
from game.records.past_game import PastGame
from game.records.saved_game import SavedGame
from game.records.seat import Seat
from game.rules.ruleset import RuleSet
from game.rules.state import new_game
from game.stage import events
from game.stage.question import Answer
from game.stage.stage import Stage
from game.store import game_format
from game.store.files.problems import DamageError
from game.store.profile import Profile
from game.task import Task
from game.text import costs, faults
from game.text.language import tr
from game.text.people import shown


def solo_game(stage: Stage, mode: Mode) -> None:
    start_game(stage, mode.rules, (stage.profile.player,))


def start_game(
    stage: Stage,
    rules: RuleSet,
    seats: tuple[Seat, ...],
    same_dice: bool = False,
    rematch_with: Seat | None = None,
) -> None:
    profile = stage.profile
    game = new_game(rules, stage.seeds.take(), len(seats), same_dice)
    saved = new_games.begun(profile, stage.seeds.kind, game, new_games.distinct(profile, seats))
    begin(stage, saved._replace(origin=saved.origin._replace(rematch_with=rematch_with)))


def real_dice_game(stage: Stage, rules: RuleSet, seats: tuple[Seat, ...]) -> None:
    """Its seed throws nothing, and is a random one so that it spoils no other game's."""
    game = new_game(rules, Seeds(None).take(), len(seats))._replace(has_real_dice=True)
    seats = new_games.distinct(stage.profile, seats)
    begin(stage, new_games.begun(stage.profile, Kind.REAL_DICE, game, seats))


def daily_game(stage: Stage, rules: RuleSet, day: date) -> None:
    """Goes by what is saved now, which another copy may have changed since the screen was drawn."""
    stage.profile.refresh()
    begin(stage, new_games.daily_game(stage.profile, rules, day))


def rematch(stage: Stage, match: Match) -> None:
    """After a daily game too, this is an ordinary one: it counts, and has new dice."""
    game = match.game
    seats = new_games.rotated(match.seats, game.same_dice) if game.is_over else match.seats
    if game.has_real_dice:
        real_dice_game(stage, match.rules, seats)
        return
    friend = _friend_of(match)
    if not match.saved.friends:
        start_game(stage, match.rules, seats, game.same_dice, rematch_with=friend)
        return
    own = tuple(match.seats[seat] for seat in match.people) or (stage.profile.player,)
    start_game(stage, match.rules, own, rematch_with=friend)
    if friend:
        words = tr("Play first. Then send this game to {name}.", name=shown(friend.name))
        stage.notices.flash(words)


def _friend_of(match: Match) -> Seat | None:
    if match.people and match.saved.friends:
        return match.seats[match.saved.friends[0]]._replace(recording="")
    return None if match.game.is_over else match.saved.origin.rematch_with


def begin(stage: Stage, saved: SavedGame) -> None:
    stage.profile.games.drop_untouched()
    resume(stage, saved)


def resume(stage: Stage, saved: SavedGame) -> None:
    profile, rules = stage.profile, saved.game.rules
    latest = profile.games.save(profile.games.latest(saved))
    if latest.given_up:
        stage.notices.tell(tr("That game was given up in another window."))
        return
    if latest.game.moves != saved.game.moves:
        stage.notices.tell(tr("This game went on in another window. Here it is now."))
    stage.profile.change_settings(profile.settings._replace(last_mode=rules.id))
    stage.start(Task(work.prepare_coach(rules), is_urgent=False))
    match = Match(stage.mode_of(rules), latest, profile)
    is_late = any(each.daily and not each.streak for each in match.counts.values())
    if is_late and latest.game.moves and not latest.has_ended:
        stage.notices.tell(tr("This daily game is late, so it does not count for the streak."))
    stage.report(events.TableAsked(match))


def catch_up(stage: Stage, match: Match, latest: SavedGame) -> None:
    """Leaves a table that another copy has left behind."""
    if latest.given_up:
        stage.report(events.TitleAsked())
    resume(stage, match.saved)


def reopen(stage: Stage, past: PastGame, occasion: Occasion = Occasion.PAST) -> None:
    try:
        saved = game_format.reopened(past)
    except DamageError as error:
        fault = faults.of_damage(error)
        stage.notices.tell(tr("This game cannot be opened: {fault}.", fault=fault))
        return
    show_result(stage, saved, occasion)


def show_result(stage: Stage, saved: SavedGame, occasion: Occasion) -> None:
    outcome = Outcome(stage.profile, Match(stage.mode_of(saved.game.rules), saved, stage.profile))
    stage.start(outcome.review)
    stage.report(events.GameEnded(outcome, occasion))


def cost_of_giving_up(profile: Profile, saved: SavedGame) -> str:
    if not saved.people:
        return tr("This game is thrown away, and gets no score.")
    seat = saved.people[0]
    name = ""
    if not new_games.has_current_player(profile, saved):
        name = shown(profile.players.seat(saved.seats[seat]).name)[:12]
    return costs.of_giving_up(saved.origin, profile.games.counts(saved, seat), name)


def ask_to_restart(stage: Stage, match: Match) -> None:
    saved, profile = match.saved, stage.profile
    if saved.game.is_over:
        rematch(stage, match)
        return
    match.count_again()
    press = partial(_restart, stage, match)
    detail = cost_of_giving_up(profile, saved)
    if match.is_daily and saved.origin.daily and not new_games.has_current_player(profile, saved):
        press = partial(daily_game, stage, match.rules, saved.origin.daily)
        name = shown(match.seats[0].name)[:12]
        detail = tr("This is {name}'s daily game, so it is kept. You get your own.", name=name)
    stage.warn(tr("RESTART?"), detail, Answer("restart", tr("RESTART"), press), tr("PLAY ON"))


def _restart(stage: Stage, match: Match) -> None:
    saved, profile = match.saved, stage.profile
    if not saved.follows(profile.games.latest(saved)):
        resume(stage, saved)
        return
    profile.games.give_up(saved)
    if saved.origin.kind not in (Kind.DAILY, Kind.CHALLENGE):
        rematch(stage, match)
        return
    origin = saved.origin
    again = new_games.begun(profile, origin.kind, saved.game.start, saved.seats, origin.daily)
    begin(stage, again._replace(hinted=saved.hinted - set(saved.people)))
