"""What a friend's code means here: a game to play, one to go on with, or a result to see."""

import zlib
from collections.abc import Iterator
from contextlib import suppress

from game.rules.seat import Seat
from game.rules.state import new_game
from game.store.archive import Played
from game.store.daily_dice import daily_seed
from game.store.files.troubles import DamageError
from game.store.names import NAMELESS, player_key
from game.store.profile import Profile
from game.store.saved_game import SavedGame, new_id
from game.store.settings import Settings
from game.store.sharing.invitation import Invitation, Run, run_of


def game_for(profile: Profile, invitation: Invitation) -> SavedGame:
    """It may be new, under way or over. Nothing is saved."""
    profile.look()
    rules, seed, first_dice, runs = invitation
    if len(runs) == 2:
        return _reply(profile, invitation)
    name = profile.settings.name
    mine = [
        played
        for played in _on_these_dice(profile, invitation)
        if player_key(played.part.seat.name) == player_key(name)
    ]
    recordings = [run.moves for run in runs]
    for saved in profile.under_way():
        game = saved.game
        dice, company = (game.rules, game.seed, game.first_dice), saved.seats[1:]
        is_same = dice == invitation[:3] and [seat.recording for seat in company] == recordings
        if is_same and saved.is_played_by(name):
            return saved
    is_own = any(run_of(*played).moves in recordings for played in mine)
    if runs and mine and not is_own:
        return _reply(profile, invitation._replace(runs=(*runs, run_of(*mine[0]))))
    game = new_game(rules, seed, 1 + len(runs), bool(runs), first_dice)
    today = profile.today()
    is_daily = (seed, first_dice) == (daily_seed(rules, today), 0)
    # A player's own challenge may come from another device, where the game is.
    is_signed = name != Settings().name and any(
        player_key(run.name) == player_key(name) for run in runs
    )
    return SavedGame(
        new_id(),
        game,
        (Seat(name), *map(_friend, runs)),
        hinted=frozenset(seat for seat, run in enumerate(runs, 1) if run.hinted),
        daily=today if is_daily else None,
        practice=is_signed or profile.has_seen(name, game, 0),
        is_shared=True,
    )


def _friend(run: Run) -> Seat:
    return Seat(NAMELESS if run.name in ("", Settings().name) else run.name, recording=run.moves)


def _on_these_dice(profile: Profile, invitation: Invitation) -> Iterator[Played]:
    for past in profile.past.games():
        if (past.rules, past.seed) == invitation[:2] and not (past.given_up or past.is_reply):
            seats = (seat for seat in past.people if past.dice_of(seat) == invitation.first_dice)
            yield from (Played(past, seat) for seat in seats)


def _reply(profile: Profile, invitation: Invitation) -> SavedGame:
    theirs, ours = invitation.runs
    challenger = _friend(ours)
    if player_key(ours.name) == player_key(profile.settings.name) != player_key(Settings().name):
        challenger = Seat(profile.settings.name)
    for past, seat in _on_these_dice(profile, invitation):
        own = run_of(past, seat).moves
        against = [part.seat.recording for part in past.parts]
        if (own == ours.moves and theirs.moves in against) or (
            own == theirs.moves and ours.moves in against
        ):
            with suppress(DamageError):  # The two have met at this table already.
                return past.reopened()
        if own == ours.moves:
            challenger = past.parts[seat].seat
    # The same reply has the same id, so that it counts once however often it is opened.
    facts = invitation.rules.id, invitation.seed, ours.moves, theirs.moves
    return SavedGame(
        f"reply{zlib.crc32(ascii(facts).encode()):08x}",
        invitation.played((ours, theirs)),
        (challenger, _friend(theirs)),
        hinted=frozenset(seat for seat, run in enumerate((ours, theirs)) if run.hinted),
        practice=True,
        is_shared=True,
        is_reply=True,
    )
