"""Turns a list of high scores into notes, for whatever it says that the games do not."""

from collections.abc import Iterator

from game.records import edits
from game.records.edits import Change
from game.records.facts import About
from game.records.origin import Kind, Ruling
from game.records.past_game import PastGame
from game.records.players import named
from game.records.records import Records
from game.records.top_ten import PLACES, Entry, Listing, game_of, top_ten
from game.store.score_format import ScoreLists, checksum, row_checksum


def of_rows(records: Records, scores: ScoreLists, now: int = 0) -> Iterator[Change]:
    """Lists the rows that have no game, were edited, or come from an earlier release.

    A list from elsewhere comes with no clock, so that any RESET here covers its rows.
    """
    for key, entries in scores.lists.items():
        for clock, entry in enumerate(entries, max(now - PLACES, 0)):
            if _is_edited(records, scores, entry, is_own_file=now > 0):
                yield from edits.delete_row(entry.id)
                entry = entry._replace(id=f"{entry.id}+{row_checksum(entry)}")
            each = game_of(records, entry.id)
            is_needed = each is None or (scores.written is None and each.game.origin.ruling)
            if is_needed and entry.id not in records.notes.about(About.LISTED):
                player = named(entry.name, records.players.here()) or entry.player
                row = Listing(key, clock, player.id, entry.name, *_figures(entry))
                yield About.LISTED, entry.id, list(row)


def _figures(entry: Entry) -> tuple[int, str, bool]:
    return entry.score, str(entry.date), entry.hinted


def _is_edited(records: Records, scores: ScoreLists, entry: Entry, is_own_file: bool) -> bool:
    if scores.written is not None:
        return scores.written.get(checksum(entry.id)) not in (None, row_checksum(entry))
    if not (each := game_of(records, entry.id)):
        return False
    past, result = each.game, each.result
    names = result.seat.name, records.seats(past)[each.seat].name
    is_same = _figures(entry) == (result.score, str(past.day), result.hinted)
    # A list from elsewhere may only be older than a rename.
    return not is_same or (is_own_file and entry.name not in map(str.strip, names))


def of_missing_rows(records: Records, scores: ScoreLists) -> Iterator[Change]:
    """Deletes the rows that the game wrote and a person has taken out."""
    if scores.written is None or not scores.is_whole:
        return
    present = {entry.id for entries in scores.lists.values() for entry in entries}
    for rules in records.ranked_rule_sets():
        for entry in top_ten(records, rules):
            if entry.id not in present and checksum(entry.id) in scores.written:
                yield from edits.delete_row(entry.id)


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
        lowest, ids = entries[-1].score if len(entries) == PLACES else -1, {e.id for e in entries}
        if any(
            past.results[seat].score > lowest and past.entry_id(seat) not in ids
            for past in own
            for seat in past.people
        ):
            yield About.ONLY_LISTED, key, max(past.clock for past in own)
