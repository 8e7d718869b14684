"""Turns a list of high scores into notes, for whatever it says that the records do not."""

from collections.abc import Collection, Iterator
from itertools import count
from typing import NamedTuple

from game.records import edits, top_ten
from game.records.edits import Change
from game.records.facts import About
from game.records.origin import Kind, Ruling
from game.records.past_game import PastGame
from game.records.players import named
from game.records.records import Records
from game.records.top_ten import PLACES, Entry, Listing, game_of
from game.rules.offered import key_of
from game.store.score_format import ScoreLists, checksum, row_checksum


class Row(NamedTuple):
    key: str
    entry: Entry
    replaces: str = ""
    """The id that the row had before a person changed it."""


def of_a_copy(records: Records, scores: ScoreLists) -> Iterator[Change]:
    """A list from elsewhere adds the rows that were never known here, and takes none out."""
    rows = _rows(records, scores, may_be_older=True)
    for place, row in enumerate(rows.values()):
        if _needs_listing(records, scores, row):
            yield _listing(records, row, place)
            if row.replaces and row.replaces not in rows:
                yield from edits.delete_row(row.replaces)


def of_the_file(
    records: Records, scores: ScoreLists, now: int, is_news: bool, typed_before: Collection[str]
) -> Iterator[Change]:
    """Lists the rows that a person has put in `highscores.json`, and deletes those they took out.

    With `is_news`, another device has just written the file, perhaps before it heard of a
    deletion, so only what was done to the file since is a person's wish. Otherwise all of it is.
    """
    rows = _rows(records, scores, may_be_older=False)
    for clock, (row_id, row) in enumerate(rows.items(), now):
        is_wished = not is_news or checksum(row_id) not in (scores.written or {})
        is_new = _needs_listing(records, scores, row)
        if is_new:
            yield _listing(records, row, clock)
        if is_wished and top_ten.is_hidden(records, row_id, _owner(records, row)):
            if not is_new and row_id not in records.notes.about(About.LISTED):
                yield _listing(records, row, clock)
            yield from edits.delete_row(row_id, is_deleted=False)
    taken_out = {row.replaces for row in rows.values() if row.replaces}
    if scores.is_whole:
        taken_out |= _missing_rows(records, scores)
        if not is_news:
            taken_out |= {*typed_before} - scores.ids
    for row_id in sorted(taken_out - rows.keys()):
        if not records.notes.is_deleted(row_id):
            yield from edits.delete_row(row_id)


def typed_rows(scores: ScoreLists) -> list[str]:
    """The ids of the rows that no game stands behind. Those live and die with the file."""
    return sorted(each for each in scores.ids if each and not top_ten.is_from_a_game(each))


def _rows(records: Records, scores: ScoreLists, may_be_older: bool) -> dict[str, Row]:
    """The rows by id. One that was typed, copied or changed takes its id from what it says."""
    rows: dict[str, Row] = {}
    for key, entries in scores.lists.items():
        for entry in entries:
            row = Row(key, entry)
            if entry.id and _is_edited(records, scores, row, may_be_older):
                row = Row(key, entry._replace(id=""), replaces=entry.id)
            if not row.entry.id or row.entry.id in rows:
                row_id = next(each for each in _ids_for(records, row) if each not in rows)
                row = row._replace(entry=entry._replace(id=row_id))
            rows[row.entry.id] = row
    return rows


def _ids_for(records: Records, row: Row) -> Iterator[str]:
    """First those of typed rows that say the same, so that a file read twice adds nothing."""
    says = row.key, row.entry.name, *_figures(row.entry)
    for row_id, note in sorted(records.notes.about(About.LISTED).items()):
        listed = Listing(*note.value)
        is_same = says == (listed.rules, listed.name, listed.score, listed.date, listed.hinted)
        if is_same and not top_ten.is_from_a_game(row_id):
            yield row_id
    for repeat in count():
        yield f"typed-{checksum(says)}" + "+" * repeat


def _is_edited(records: Records, scores: ScoreLists, row: Row, may_be_older: bool) -> bool:
    """Whether the row says something other than the row whose id it has."""
    entry, known = row.entry, _known(records, row.entry.id)
    if known and known[0].key != row.key:
        return True
    as_written = (scores.written or {}).get(checksum(entry.id))
    if as_written:
        return as_written != row_checksum(entry)
    if not known:
        return False
    if _figures(entry) != _figures(known[0].entry):
        return True
    return not may_be_older and entry.name not in [each.entry.name.strip() for each in known]


def _known(records: Records, row_id: str) -> list[Row]:
    """The row with this id, under its first name and its present one."""
    if each := game_of(records, row_id):
        key, entry = key_of(each.game.rules), top_ten.entry_of(records, each)
        return [Row(key, entry._replace(player=each.result.seat)), Row(key, entry)]
    if value := records.notes.value(About.LISTED, row_id):
        listed = Listing(*value)
        entry = listed.entry(row_id)
        renamed = entry._replace(player=records.players.seat(entry.player))
        return [Row(listed.rules, entry), Row(listed.rules, renamed)]
    return []


def _needs_listing(records: Records, scores: ScoreLists, row: Row) -> bool:
    """A row needs a note if it has no game, or if `of_unlisted_games` may hide that."""
    if row.entry.id in records.notes.about(About.LISTED):
        return False
    each = game_of(records, row.entry.id)
    return each is None or (scores.written is None and each.game.origin.ruling is not None)


def _owner(records: Records, row: Row) -> str:
    if known := _known(records, row.entry.id):
        return known[-1].entry.player.id
    return (named(row.entry.name, records.players.here()) or row.entry.player).id


def _listing(records: Records, row: Row, clock: int) -> Change:
    if each := game_of(records, row.entry.id):
        clock = each.game.clock
    listing = Listing(row.key, clock, _owner(records, row), row.entry.name, *_figures(row.entry))
    return About.LISTED, row.entry.id, list(listing)


def _figures(entry: Entry) -> tuple[int, str, bool]:
    return entry.score, str(entry.date), entry.hinted


def _missing_rows(records: Records, scores: ScoreLists) -> set[str]:
    """The rows that the game wrote into this version of the file, and that it no longer has."""
    missing = (scores.written or {}).keys() - map(checksum, scores.ids)
    if not missing:
        return set()
    ids = (each for rules in records.ranked_rule_sets() for each in top_ten.row_ids(records, rules))
    return {each for each in ids if checksum(each) in missing}


def of_unlisted_games(scores: ScoreLists, games: list[PastGame]) -> Iterator[Change]:
    """An earlier release left no trace of a deletion, but that a game is missing from its list."""
    if scores.written is not None or not (scores.lists and scores.is_whole):
        return
    counted = [
        past
        for past in games
        if past.origin.ruling is not Ruling.PRACTICE
        and not (past.given_up or past.origin.kind is Kind.REPLY)
    ]
    for key in {past.rules.id for past in counted}:
        entries, own = scores.lists.get(key, []), [e for e in counted if e.rules.id == key]
        lowest = entries[PLACES - 1].score if len(entries) >= PLACES else -1
        ids = scores.ids
        if any(
            past.results[seat].score > lowest and past.entry_id(seat) not in ids
            for past in own
            for seat in past.people
        ):
            yield About.ONLY_LISTED, key, max(past.clock for past in own)
