"""The top ten of a rule set: its best games that count, and rows that are listed without one."""

import re
from collections.abc import Iterator
from datetime import date
from itertools import islice
from typing import NamedTuple

from game.records.facts import About
from game.records.past_game import PastGame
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
    """A row that a file has listed, as the value of a LISTED note."""

    rules: str
    clock: int
    """It decides a tie, and whether a RESET came later."""
    player: str
    name: str
    score: int
    date: str
    hinted: bool

    def entry(self, row_id: str) -> Entry:
        player = Seat(self.name, player=self.player)
        return Entry(row_id, player, self.score, _as_date(self.date), self.hinted)


def top_ten(records: Records, rules: RuleSet) -> list[Entry]:
    """On a tie the earlier entry ranks first."""
    ranked = [*islice(_best_games(records, rules), PLACES), *_listed_rows(records, rules)]
    return [entry for _, entry in sorted(ranked, key=_rank)[:PLACES]]


def row_ids(records: Records, rules: RuleSet) -> list[str]:
    """Every row that is in the top ten or could move up into it."""
    ids = [each.game.entry_id(each.seat) for each in records.by_score(rules)]
    ids += _listings(records, rules)
    return [each for each in dict.fromkeys(ids) if not records.notes.is_deleted(each)]


def is_from_a_game(row_id: str) -> bool:
    """Whether the id is one that `PastGame.entry_id` makes. The game need not be here."""
    return re.search(r"-\d-\d+$", row_id) is not None


def is_hidden(records: Records, row_id: str, player: str) -> bool:
    """Whether something other than ten better scores keeps this row out."""
    if records.notes.is_deleted(row_id) or _went_with_its_player(records, row_id, player):
        return True
    listing = listing_of(records, row_id)
    played = game_of(records, row_id)
    if played is None:
        return listing is not None and is_reset(records, row_id, listing.rules)
    is_wished_for = listing is not None and _is_put_back(records, row_id)
    if not (played.counts.top_ten or is_wished_for):
        return True
    if listing is None and _needs_to_be_listed(records, played.game):
        return True
    return is_reset(records, row_id, key_of(played.game.rules))


def _went_with_its_player(records: Records, row_id: str, player: str) -> bool:
    if not records.players.is_removed(player):
        return False
    removal = records.notes.about(About.REMOVED)[records.players.main_id(player)]
    return not _is_put_back(records, row_id, after=removal.clock)


def _needs_to_be_listed(records: Records, past: PastGame) -> bool:
    """Whether the game is of 1.1.0, and from a time when that release had deleted rows."""
    until = records.notes.value(About.ONLY_LISTED, key_of(past.rules)) or -1
    return past.origin.ruling is not None and past.clock <= until


def listing_of(records: Records, row_id: str) -> Listing | None:
    value = records.notes.value(About.LISTED, row_id)
    return Listing(*value) if value else None


def is_reset(records: Records, row_id: str, key: str) -> bool:
    """Whether a RESET of 1.2.0 covers this row."""
    reset = records.notes.about(About.RESET).get(key)
    if reset is None or _is_put_back(records, row_id, reset.clock):
        return False
    each = game_of(records, row_id)
    clock = each.game.clock if each else Listing(*records.notes.value(About.LISTED, row_id)).clock
    return bool(clock <= reset.value)


def _is_put_back(records: Records, row_id: str, after: int = -1) -> bool:
    clock = records.notes.put_back_at(row_id)
    return clock is not None and clock > after


def game_of(records: Records, entry_id: str) -> PersonGame | None:
    """The game that a row came from, if that is kept."""
    ways = records.endings_of(entry_id.rsplit("-", 2)[0])
    found = (each for past in ways for each in records.person_games(past))
    same = [each for each in found if each.game.entry_id(each.seat) == entry_id]
    return max(same, key=lambda each: each.counts.top_ten, default=None)


def entry_of(records: Records, each: PersonGame) -> Entry:
    past, result = each.game, each.result
    player = records.seats(past)[each.seat]
    return Entry(past.entry_id(each.seat), player, result.score, past.day, result.hinted)


def _best_games(records: Records, rules: RuleSet) -> Iterator[tuple[int, Entry]]:
    listed = records.notes.about(About.LISTED)
    for each in records.by_score(rules):
        row_id = each.game.entry_id(each.seat)
        if row_id not in listed and not is_hidden(records, row_id, each.player):
            yield each.game.clock, entry_of(records, each)


def _listings(records: Records, rules: RuleSet) -> dict[str, Listing]:
    key = key_of(rules)
    notes = records.notes.about(About.LISTED)
    listings = {row_id: Listing(*note.value) for row_id, note in notes.items()}
    return {row_id: listing for row_id, listing in listings.items() if listing.rules == key}


def _listed_rows(records: Records, rules: RuleSet) -> Iterator[tuple[int, Entry]]:
    """The row's game, if it is here, knows best who played it."""
    for row_id, listing in _listings(records, rules).items():
        if each := game_of(records, row_id):
            entry = entry_of(records, each)
        else:
            entry = listing.entry(row_id)
            entry = entry._replace(player=records.players.seat(entry.player))
        if not is_hidden(records, row_id, entry.player.id):
            yield listing.clock, entry


def _as_date(text: str) -> date | str:
    try:
        return date.fromisoformat(text)
    except ValueError:
        return text


def _rank(ranked: tuple[int, Entry]) -> tuple[int, int, str]:
    clock, entry = ranked
    return -entry.score, clock, entry.id
