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
from game.store.seen_scores import Sight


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
                yield About.REPLACES, row.entry.id, row.replaces
                yield from edits.delete_row(row.replaces)


def of_the_file(
    records: Records, scores: ScoreLists, now: int, sight: Sight, typed_before: Collection[str]
) -> Iterator[Change]:
    """Lists the rows that a person has put in `highscores.json`, and deletes those they took out.

    Of a version that a device has just written, only what was done to it since is a person's wish.
    """
    rows = _rows(records, scores, may_be_older=False)
    put_back = set()
    for clock, (row_id, row) in enumerate(rows.items(), now):
        is_wished = sight is Sight.PUT_THERE or checksum(row_id) not in (scores.written or {})
        is_new = _needs_listing(records, scores, row)
        if is_new:
            yield _listing(records, row, clock)
        if row.replaces and row.replaces not in rows:
            yield About.REPLACES, row_id, row.replaces
        if is_wished and top_ten.is_hidden(records, row_id, _owner(records, row)):
            if not is_new and row_id not in records.notes.about(About.LISTED):
                yield _listing(records, row, clock)
            put_back.add(row_id)

    taken_out = {row.replaces for row in rows.values() if row.replaces}
    taken_out |= _missing_rows(records, scores)
    for row_id in records.notes.about(About.REPLACES):
        if put_back.intersection(_earlier_forms(records, row_id)):
            taken_out.add(row_id)
    if scores.is_whole and sight is Sight.PUT_THERE:
        undone = _typed_since(records, rows, set(typed_before) - scores.ids - taken_out)
        put_back |= _changed_games(records, undone, rows, taken_out)
        taken_out |= undone

    for row_id in sorted(put_back):
        yield from edits.delete_row(row_id, is_deleted=False)
    for row_id in sorted(taken_out - rows.keys()):
        if not records.notes.is_deleted(row_id):
            yield from edits.delete_row(row_id)


def _typed_since(records: Records, rows: dict[str, Row], absent: set[str]) -> set[str]:
    """Of the typed rows that this version never had, those that a person means to be gone.

    Someone who adds a row to an older version, as in an editor that stayed open, has not seen them.
    """
    added = [row.entry for row in rows.values() if not _known(records, row.entry.id)]
    gone = set()
    for row_id in absent - rows.keys():
        known = _known(records, row_id)
        if not known or records.notes.is_deleted(row_id):
            continue
        old = known[0].entry
        if not added or any(old.name == new.name or old.score == new.score for new in added):
            gone.add(row_id)
    return gone


def _changed_games(
    records: Records, undone: set[str], rows: dict[str, Row], taken_out: set[str]
) -> set[str]:
    """The games whose rows a person had changed into these. They return when those go."""
    replaced = {form for row_id in rows for form in [row_id, *_earlier_forms(records, row_id)]}
    forms = {form for row_id in undone for form in _earlier_forms(records, row_id)}
    return {form for form in forms - replaced - taken_out if top_ten.is_from_a_game(form)}


def _earlier_forms(records: Records, row_id: str) -> list[str]:
    """The ids that this row had before each time that a person changed it."""
    forms: list[str] = []
    earlier = records.notes.value(About.REPLACES, row_id)
    while earlier and earlier not in forms:
        forms.append(earlier)
        earlier = records.notes.value(About.REPLACES, earlier)
    return forms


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
    if listed := top_ten.listing_of(records, row_id):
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
    entry = row.entry
    listing = Listing(
        rules=row.key,
        clock=clock,
        player=_owner(records, row),
        name=entry.name,
        score=entry.score,
        date=str(entry.date),
        hinted=entry.hinted,
    )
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
    """1.1.0 left no trace of a deletion, except that a game is missing from its list."""
    if scores.written is not None or not (scores.lists and scores.is_whole):
        return
    counted = [
        past
        for past in games
        if past.origin.ruling is not Ruling.PRACTICE
        and not (past.given_up or past.origin.kind is Kind.REPLY)
    ]
    for key in {past.rules.id for past in counted}:
        entries = scores.lists.get(key, [])
        own = [past for past in counted if past.rules.id == key]
        lowest = entries[PLACES - 1].score if len(entries) >= PLACES else -1
        ids = scores.ids
        if any(
            past.results[seat].score > lowest and past.entry_id(seat) not in ids
            for past in own
            for seat in past.people
        ):
            yield About.ONLY_LISTED, key, max(past.clock for past in own)
