"""A player's changes to the records. Each function returns the notes that are to be recorded."""

import zlib

from game.records.facts import About, Note, seat_key
from game.records.names import is_stock
from game.records.past_game import PastGame
from game.records.records import Records
from game.records.saved_game import first_id
from game.records.saved_run import SavedRun
from game.records.seat import Seat
from game.records.top_ten import Entry, Listing, game_of, is_reset, row_ids
from game.rules.offered import find_rules

Change = tuple[About, str, object]
"""A note that has no clock yet."""


def add_player(player: Seat) -> list[Change]:
    """Lists a player here even before they have a game."""
    return [(About.PLAYS_HERE, player.id, True), *rename(player, player.name)]


def rename(player: Seat, name: str) -> list[Change]:
    return [(About.NAME, player.id, name)]


def join(player: Seat, into: Seat) -> list[Change]:
    """The two become one, under the second's name unless only the first has chosen one."""
    if is_stock(into.name) and not is_stock(player.name):
        player, into = into, player
    return [(About.SAME_AS, player.id, into.id), *rename(into, into.name)]


def add_sender_id(player: Seat, sender: str) -> list[Change]:
    return [(About.SAME_AS, sender, player.id)]


def remove(player: Seat, is_removed: bool = True) -> list[Change]:
    return [(About.REMOVED, player.id, is_removed)]


def last_undoable(records: Records) -> Note | None:
    """The latest join or removal that still stands. A sender's id is no join."""
    notes = [
        note
        for about in (About.SAME_AS, About.REMOVED)
        for note in records.notes.about(about).values()
        if note.value and records.players.has_a_name(note.subject)
    ]
    return max(notes, key=lambda note: note.clock, default=None)


def undo(note: Note) -> list[Change]:
    return [(About(note.about), note.subject, None)]


def give_game(past: PastGame, seat: int, player: Seat) -> list[Change]:
    return [(About.OWNER, seat_key(past, seat), player.id)]


def give_row(records: Records, entry: Entry, player: Seat) -> list[Change]:
    if each := game_of(records, entry.id):
        return give_game(each.game, each.seat, player)
    row = Listing(*records.notes.value(About.LISTED, entry.id))
    return [(About.LISTED, entry.id, list(row._replace(player=player.id, name=player.name)))]


def delete_row(entry_id: str, is_deleted: bool = True) -> list[Change]:
    return [(About.DELETED, entry_id, is_deleted)]


def delete_rows(ids: list[str]) -> list[Change]:
    """RESET names its rows, so that no clock, right or wrong, can make it cover a later one."""
    return [(About.CLEARED, f"{zlib.crc32(ascii(ids).encode()):08x}", ids)]


def settle_resets_ahead(records: Records, now: int) -> list[Change]:
    """A RESET of 1.2.0 that is dated in the future would hide every score until then."""
    changes: list[Change] = []
    for key, note in records.notes.about(About.RESET).items():
        rules = find_rules(key)
        if rules and note.value > now:
            hidden = [each for each in row_ids(records, rules) if is_reset(records, each, key)]
            changes += [*delete_rows(hidden), (About.RESET, key, -1)]
    return changes


def keep_win(run: SavedRun) -> list[Change]:
    return [(About.WIN_SHOWN, first_id(run.id), True)]


def keep_cup(run: SavedRun, cup: str) -> list[Change]:
    return [(About.CUP_SHOWN, first_id(run.id), cup)]


def keep_trophies(past: PastGame, seat: int, trophies: list[str]) -> list[Change]:
    return [(About.TROPHIES, seat_key(past, seat), sorted(trophies))]
