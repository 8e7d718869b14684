"""This module holds the top ten of a rule set: its best games that count, and rows that were
listed without one."""

from collections.abc import Iterator
from datetime import date
from itertools import islice
from typing import NamedTuple

from game.records.facts import About, Note
from game.records.records import PersonGame, Records
from game.records.seat import Seat
from game.rules.offered import key_of
from game.rules.ruleset import RuleSet

PLACES = 10


class Entry(NamedTuple):
    id: str
    player: Seat
    score: int
    date: date | str
    """It stays as it was typed, if it cannot be understood."""
    hinted: bool

    @property
    def name(self) -> str:
        return self.player.name


class Listing(NamedTuple):
    """This is a row that a file has listed. This is the value of a LISTED note."""

    rules: str
    clock: int
    """It decides a tie, and whether a RESET came later."""
    player: str
    name: str
    score: int
    date: str
    hinted: bool


def top_ten(records: Records, rules: RuleSet) -> list[Entry]:
    """On a tie the earlier entry ranks first."""
    key, listed = key_of(rules), records.notes.about(About.LISTED)
    reset = records.notes.value(About.RESET, key) or -1
    ranked = [*islice(_best_games(records, rules, reset), PLACES)]
    for note in listed.values():
        if note.value[0] == key:
            ranked += _listed(records, note, reset)
    return [entry for _, entry in sorted(ranked, key=_rank)[:PLACES]]


def game_of(records: Records, entry_id: str) -> PersonGame | None:
    """Returns the game that a row came from, if that is kept."""
    ways = records.ways_ended(entry_id.rsplit("-", 2)[0])
    found = (each for past in ways for each in records.person_games(past))
    same = [each for each in found if each.game.entry_id(each.seat) == entry_id]
    return max(same, key=lambda each: each.counts.top_ten, default=None)


def entry_of(records: Records, each: PersonGame) -> Entry:
    past, result = each.game, each.result
    player = records.seats(past)[each.seat]
    return Entry(past.entry_id(each.seat), player, result.score, past.day, result.hinted)


def _best_games(records: Records, rules: RuleSet, reset: int) -> Iterator[tuple[int, Entry]]:
    only_listed = records.notes.value(About.ONLY_LISTED, key_of(rules)) or -1
    for each in records.by_score(rules):
        past = each.game
        if past.clock > max(reset, only_listed if past.origin.ruling else -1):
            entry = entry_of(records, each)
            if _is_shown(records, entry) and entry.id not in records.notes.about(About.LISTED):
                yield past.clock, entry


def _listed(records: Records, note: Note, reset: int) -> Iterator[tuple[int, Entry]]:
    """The row's game, if it is here, knows best who played it and whether it counts."""
    row = Listing(*note.value)
    if each := game_of(records, note.subject):
        entry, is_in = entry_of(records, each), each.counts.top_ten and each.game.clock > reset
    else:
        player = records.players.seat(Seat(row.name, player=row.player))
        entry = Entry(note.subject, player, row.score, _as_date(row.date), row.hinted)
        is_in = row.clock > reset
    if is_in and _is_shown(records, entry):
        yield row.clock, entry


def _is_shown(records: Records, entry: Entry) -> bool:
    is_deleted = records.notes.value(About.DELETED, entry.id)
    return not (is_deleted or records.players.is_removed(entry.player.id))


def _as_date(text: str) -> date | str:
    try:
        return date.fromisoformat(text)
    except ValueError:
        return text


def _rank(ranked: tuple[int, Entry]) -> tuple[int, int, str]:
    clock, entry = ranked
    return -entry.score, clock, entry.id
