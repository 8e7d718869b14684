"""This module holds the notes that say what a player has changed. Each function returns them, to
be recorded."""

from game.records.facts import About, Note, seat_key
from game.records.names import is_stock
from game.records.past_game import PastGame
from game.records.records import Records
from game.records.seat import Seat
from game.records.top_ten import Entry, Listing, game_of
from game.rules.offered import key_of
from game.rules.ruleset import RuleSet

Change = tuple[About, str, object]
"""This is a note that has no clock yet."""


def stamped(records: Records, change: Change, now: int) -> Note:
    """Dates a change after all that it replaces, even if this device's clock is behind."""
    about, subject, value = change
    subjects = records.players.ids(subject) if about is About.NAME else [subject]
    earlier = map(records.notes.about(about).get, subjects)
    return Note(about, subject, max([now, *(note.clock + 1 for note in earlier if note)]), value)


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
    """Returns the latest join or removal that still stands. A sender's id is no join."""
    known = records.players.has_a_name
    notes = [
        note
        for about in (About.SAME_AS, About.REMOVED)
        for note in records.notes.about(about).values()
        if note.value and known(note.subject)
    ]
    return max(notes, key=lambda note: note[2:3], default=None)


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


def reset_top_ten(rules: RuleSet, until: int) -> list[Change]:
    return [(About.RESET, key_of(rules), until)]


def keep_trophies(past: PastGame, seat: int, trophies: list[str]) -> list[Change]:
    return [(About.TROPHIES, seat_key(past, seat), sorted(trophies))]
