"""This module says what a friend's code means here: a game to play, one to go on with, or a
result to see."""

import zlib
from collections.abc import Iterator
from contextlib import suppress

from game.match import new_games
from game.records import edits
from game.records.names import UNNAMED, UNNAMED_FRIEND, is_stock
from game.records.origin import Kind
from game.records.players import Players, named
from game.records.records import PersonGame, Records
from game.records.saved_game import SavedGame
from game.records.seat import FROM_A_NAME, Seat, seat_of
from game.rules.state import new_game
from game.store import game_format
from game.store.codes.invitation import Invitation, Run, moves_of, run_of
from game.store.files.problems import DamageError
from game.store.profile import Profile


def game_for(profile: Profile, invitation: Invitation) -> SavedGame:
    """Returns a game that may be new, under way or over. Nothing is saved."""
    profile.refresh()
    (rules, seed, first_dice, runs, _), records = invitation, profile.records
    if len(runs) == 2:
        return _reply(profile, invitation)
    recordings = [run.moves for run in runs]
    for saved in profile.games.under_way():
        dice, others = (saved.game.rules, saved.game.seed, saved.game.first_dice), saved.seats[1:]
        is_same = dice == invitation[:3] and [seat.recording for seat in others] == recordings
        if is_same and new_games.is_players(profile, saved):
            return saved
    own = [each for each in _finished_on(records, invitation) if each.player == profile.player.id]
    friends = [_friend(records.players, run) for run in runs]
    is_own_code = any(moves_of(each.game, each.seat) in recordings for each in own) or any(
        records.players.main_id(friend.id) == profile.player.id for friend in friends
    )
    if runs and own and not is_own_code:
        return _reply(profile, invitation._replace(runs=(*runs, run_of(records, *own[0][:2]))))
    game = new_game(rules, seed, 1 + len(runs), bool(runs), first_dice)
    saved = new_games.begun(profile, Kind.CHALLENGE, game, (profile.player, *friends))
    return _with_marks(saved, [Run("", ""), *runs])


def recognise_friends(profile: Profile, saved: SavedGame) -> None:
    """A friend who was known by name keeps their record when their codes begin to carry an id."""
    players = profile.players
    for friend in (saved.seats[seat] for seat in saved.friends if saved.people):
        if players.is_removed(friend.id):
            profile.facts.change(edits.remove(players.seat(friend), is_removed=False))
        is_new = not (players.has_a_name(friend.id) or len(players.ids(friend.id)) > 1)
        known = None if is_stock(friend.name) else named(friend.name, players.friends())
        if is_new and known and not (players.sender_id(known.id) or friend.id[0] == FROM_A_NAME):
            profile.facts.change(edits.add_sender_id(known, friend.id))


def _with_marks(saved: SavedGame, runs: list[Run]) -> SavedGame:
    origin = saved.origin._replace(against_practice=any(run.is_practice for run in runs))
    hinted = frozenset(seat for seat, run in enumerate(runs) if run.hinted)
    return saved._replace(origin=origin, hinted=hinted)


def _friend(players: Players, run: Run) -> Seat:
    """A code of the first version has no id, and goes by its name."""
    name = UNNAMED_FRIEND if run.name in ("", UNNAMED) else run.name
    if run.sender:
        return seat_of(run.sender, name, run.moves)
    known = None if is_stock(name) else named(name, [*players.here(), *players.friends()])
    return seat_of((known or Seat(name)).id, name, run.moves)


def _finished_on(records: Records, invitation: Invitation) -> Iterator[PersonGame]:
    for past in records.games_on(invitation.rules, invitation.seed):
        if not (past.given_up or past.origin.kind is Kind.REPLY):
            for each in records.person_games(past):
                if past.start.dice_of(each.seat) == invitation.first_dice:
                    yield each


def _reply(profile: Profile, invitation: Invitation) -> SavedGame:
    """Between two strangers, the game has no person in it."""
    (theirs, ours), records = invitation.runs, profile.records
    challenger = _friend(records.players, ours)
    if (player := records.players.get(challenger.id)) in records.players.here():
        challenger = player
    for each in _finished_on(records, invitation):
        own, against = moves_of(each.game, each.seat), [s.recording for s in each.game.seats]
        if (own == ours.moves and theirs.moves in against) or (
            own == theirs.moves and ours.moves in against
        ):
            with suppress(DamageError):  # The two have met at this table already.
                return game_format.reopened(each.game)
        if own == ours.moves:
            challenger = records.seats(each.game)[each.seat]
    seats = challenger, _friend(records.players, theirs)
    saved = new_games.begun(profile, Kind.REPLY, invitation.played((ours, theirs)), seats)
    # The same reply has the same id, so that it counts once however often it is opened.
    facts = invitation.rules.id, invitation.seed, ours.moves, theirs.moves
    reply_id = f"reply{zlib.crc32(ascii(facts).encode()):08x}"
    return _with_marks(saved._replace(id=reply_id), [ours, theirs])
