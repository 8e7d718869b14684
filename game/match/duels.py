"""What a friend's code means here: a game to play, one to go on with, or a result to see."""

import zlib
from collections.abc import Iterator
from contextlib import suppress

from game.match import new_games
from game.records import edits
from game.records.names import UNNAMED, UNNAMED_FRIEND, is_stock
from game.records.origin import Kind
from game.records.past_game import PastGame
from game.records.players import Players, named
from game.records.records import PersonGame, Records
from game.records.saved_game import SavedGame
from game.records.seat import FROM_A_NAME, Seat, seat_of
from game.rules.state import new_game
from game.store import game_format
from game.store.codes.invitation import (
    Invitation,
    SentGame,
    SentRun,
    moves_of,
    owner_id,
    sent_game_of,
)
from game.store.files.problems import DamageError
from game.store.profile import Profile


def game_for(profile: Profile, invitation: Invitation) -> SavedGame:
    """A game that may be new, under way or over. Nothing is saved."""
    profile.refresh()
    sent_games, records = invitation.games, profile.read_records()
    if len(sent_games) == 2:
        return _reply(profile, invitation)
    for saved in profile.games.under_way():
        if _is_game_of(records.players, saved, invitation) and new_games.has_current_player(
            profile, saved
        ):
            return saved
    own = [each for each in _finished_on(records, invitation) if each.player == profile.player.id]
    friends = [_friend(records.players, sent) for sent in sent_games]
    if sent_games and own:
        is_own_game = any(
            _is_played_at(records, sent_games[0], each.game, each.seat) for each in own
        )
        is_own_id = records.players.main_id(friends[0].id) == profile.player.id
        if not (is_own_game or is_own_id):
            first = sent_game_of(records, own[0].game, own[0].seat)
            return _reply(profile, invitation._replace(games=(*sent_games, first)))
    game = new_game(
        invitation.rules,
        invitation.seed,
        1 + len(sent_games),
        same_dice=bool(sent_games),
        first_dice_row=invitation.first_dice_row,
    )
    saved = new_games.begun(profile, Kind.CHALLENGE, game, (profile.player, *friends))
    return _with_marks(saved, [SentGame(name="", moves=""), *sent_games])


def learn_joins(profile: Profile, invitation: Invitation) -> None:
    """Groups a friend's ids as the friend does. No code changes a join that was made here."""
    profile.refresh()
    players = profile.read_records().players
    senders: list[SentGame | SentRun] = [*invitation.games, *invitation.runs]
    notes = [
        join.as_note()
        for sent in senders
        for join in sent.joins
        if not join.into or not (players.plays_here(join.player) or players.plays_here(join.into))
    ]
    profile.facts.add(notes)


def recognise_friends(profile: Profile, saved: SavedGame) -> None:
    if saved.people:
        for seat in saved.friends:
            recognise(profile, saved.seats[seat])


def recognise(profile: Profile, friend: Seat) -> None:
    """A friend who was known by name keeps their record when their codes begin to carry an id."""
    players = profile.players
    if players.is_removed(friend.id):
        profile.facts.change(edits.remove(players.seat(friend), is_removed=False))
    is_new = not any(map(players.has_a_name, players.ids(friend.id)))
    known = None if is_stock(friend.name) else named(friend.name, players.friends())
    brings_an_id = not friend.id.startswith(FROM_A_NAME)
    if is_new and brings_an_id and known and not players.sender_id(known.id):
        profile.facts.change(edits.add_sender_id(known, friend.id))


def _with_marks(saved: SavedGame, sent_games: list[SentGame]) -> SavedGame:
    origin = saved.origin._replace(against_practice=any(sent.is_practice for sent in sent_games))
    hinted = frozenset(seat for seat, sent in enumerate(sent_games) if sent.hinted)
    return saved._replace(origin=origin, hinted=hinted)


def _friend(players: Players, sent: SentGame) -> Seat:
    return sender_of(players, sent)._replace(recording=sent.moves)


def sender_of(players: Players, sent: SentGame | SentRun) -> Seat:
    """A code of the first version has no id, and goes by its name."""
    name = UNNAMED_FRIEND if sent.name in ("", UNNAMED) else sent.name
    if sent.sender:
        return seat_of(_sender(players, sent), name)
    known = None if is_stock(name) else named(name, [*players.here(), *players.friends()])
    return seat_of((known or Seat(name)).id, name)


def _sender(players: Players, sent: SentGame | SentRun) -> str:
    """A player of this profile may send from another device, under an id that is unknown here."""
    ids = [sent.sender]
    for join in sent.joins:
        if join.into:
            ids += [join.player, join.into]
    return next(filter(players.plays_here, ids), sent.sender)


def _is_from(players: Players, sent: SentGame, player: str) -> bool:
    """Equal moves prove nothing, since all who follow the hints make them. But they are all that
    there is to go by if the code, or the friend's game that was kept here, came without an id."""
    is_known_by_name = not (players.sender_id(player) or players.plays_here(player))
    if not sent.sender or is_known_by_name:
        return True
    return players.main_id(_sender(players, sent)) == players.main_id(player)


def _is_played_at(records: Records, sent: SentGame, past: PastGame, seat: int) -> bool:
    """A game may have been moved to another player since its code was sent."""
    ids = past.seats[seat].id, owner_id(records, past, seat)
    is_theirs = any(_is_from(records.players, sent, each) for each in ids)
    return is_theirs and moves_of(past, seat) == sent.moves


def _is_game_of(players: Players, saved: SavedGame, invitation: Invitation) -> bool:
    game, others = saved.game, saved.seats[1:]
    dice = invitation.rules, invitation.seed, invitation.first_dice_row
    if (game.rules, game.seed, game.first_dice_row) != dice:
        return False
    return len(others) == len(invitation.games) and all(
        seat.recording == sent.moves and _is_from(players, sent, seat.id)
        for seat, sent in zip(others, invitation.games, strict=True)
    )


def _finished_on(records: Records, invitation: Invitation) -> Iterator[PersonGame]:
    for past in records.games_on(invitation.rules, invitation.seed):
        if not (past.given_up or past.origin.kind is Kind.REPLY):
            for each in records.person_games(past):
                if past.start.dice_row_of(each.seat) == invitation.first_dice_row:
                    yield each


def _is_duel_of(records: Records, past: PastGame, reply: Invitation) -> bool:
    if past.given_up or len(past.seats) != 2 or past.start.first_dice_row != reply.first_dice_row:
        return False
    if not any(seat.recording for seat in past.seats):
        return False
    return any(
        _is_played_at(records, one, past, 0) and _is_played_at(records, other, past, 1)
        for one, other in (reply.games, reply.games[::-1])
    )


def _challenger(records: Records, reply: Invitation) -> Seat:
    """The seat has the id that played the game, so that both stay together if a join is undone."""
    players, sent = records.players, reply.games[1]
    sender = _friend(players, sent)
    played = [
        each
        for each in _finished_on(records, reply)
        if _is_played_at(records, sent, each.game, each.seat)
    ]
    played.sort(key=lambda each: each.player != players.main_id(sender.id))
    if played:
        player = owner_id(records, played[0].game, played[0].seat)
    elif players.get(sender.id) in players.here():
        player = sender.id
    else:
        return sender
    return seat_of(player, players.get(player).name)


def _reply(profile: Profile, invitation: Invitation) -> SavedGame:
    """Between two strangers, the game has no person in it."""
    theirs, ours = invitation.games
    records = profile.read_records()
    for past in records.games_on(invitation.rules, invitation.seed):
        if _is_duel_of(records, past, invitation):
            with suppress(DamageError):
                return game_format.reopened(past)
    seats = _challenger(records, invitation), _friend(records.players, theirs)
    saved = new_games.begun(profile, Kind.REPLY, invitation.played((ours, theirs)), seats)
    # The same reply has the same id, so that it is one game on however many devices it is opened.
    senders = ours.sender, theirs.sender
    facts = invitation.rules.id, invitation.seed, ours.moves, theirs.moves, senders
    reply_id = f"reply{zlib.crc32(ascii(facts).encode()):08x}"
    return _with_marks(saved._replace(id=reply_id), [ours, theirs])
