"""The top ten of each mode."""

from collections.abc import Iterable
from datetime import date
from functools import partial
from typing import NamedTuple

from game.rules.offered import RULE_SETS
from game.store.files.fields import MAX_SCORE, Fields, day, flag, rows, text, whole
from game.store.files.file import Format
from game.store.files.troubles import Cause, DamageError, DoubtError, Faults
from game.store.past_game import PastGame
from game.store.settings import Settings

PLACES = 10
ALWAYS_LISTED = "hi-roller", "yams"
"""Any other mode appears with its first score, so that the file stays as it was until then."""


class Entry(NamedTuple):
    id: str
    name: str
    score: int
    date: date | str
    """As it was typed, if it cannot be understood."""
    hinted: bool


TopTens = dict[str, list[Entry]]
"""By the id of the mode."""


def with_game(ranked: list[Entry], past: PastGame) -> list[Entry]:
    entries = [
        Entry(past.entry_id(seat), part.seat.name, part.score, past.day, part.hinted)
        for seat, part in enumerate(past.parts)
        if part.seat.is_person and past.counts
    ]
    entered = {entry.id for entry in ranked}
    return _ranked(ranked + [entry for entry in entries if entry.id not in entered])


def renamed(ranked: list[Entry], entry_id: str, name: str) -> list[Entry]:
    return [entry._replace(name=name) if entry.id == entry_id else entry for entry in ranked]


def without(ranked: list[Entry], *entry_ids: str) -> list[Entry]:
    return [entry for entry in ranked if entry.id not in entry_ids]


def restored(ranked: list[Entry], place: int, entry: Entry) -> list[Entry]:
    """At its old place, which decides a tie."""
    others = without(ranked, entry.id)
    return _ranked([*others[:place], entry, *others[place:]])


def merged(ours: list[Entry], theirs: list[Entry]) -> list[Entry]:
    """The same whichever is which. Of two names for a row, a chosen one beats the stock one."""
    if set(theirs) <= set(ours):
        return ours
    by_worth = sorted(ours + theirs, key=lambda each: (each.name != Settings().name, repr(each)))
    once = {entry.id: entry for entry in by_worth}.values()
    return _ranked(sorted(once, key=lambda entry: (str(entry.date), entry.id)))


def _ranked(entries: Iterable[Entry]) -> list[Entry]:
    """The sort is stable, so on a tie the earlier entry stays first."""
    return sorted(entries, key=lambda entry: -entry.score)[:PLACES]


def _parse_entry(faults: Faults, row: Fields) -> Entry:
    name, score = text(row, "name").strip(), whole(row, "score", MAX_SCORE)
    hinted, row_id = flag(row, "hinted"), "" if row.get("id") is None else text(row, "id")
    try:
        return Entry(row_id, name, score, day(row, "date"), hinted)
    except DamageError as error:
        faults.append(DoubtError(Cause.IN_ENTRY, name=name[:12], score=score, fault=error))
        return Entry(row_id, name, score, str(row.get("date") or ""), hinted)


def _with_own_ids(entries: list[Entry]) -> list[Entry]:
    """A row that a person typed has no id, and one that they copied has another's."""
    ranked: dict[str, Entry] = {}
    for entry in entries:
        own_id = entry.id or f"{entry.date}-{entry.score}"
        while own_id in ranked:
            own_id += "+"
        ranked[own_id] = entry._replace(id=own_id)
    return list(ranked.values())


def parse(fields: Fields, faults: Faults) -> TopTens:
    scores = fields.get("scores")
    if not isinstance(scores, dict):
        raise DamageError(Cause.NO_SCORES)
    faults += [
        DamageError(Cause.UNKNOWN_MODE, mode=mode[:20]) for mode in scores if mode not in RULE_SETS
    ]
    return {
        mode: _with_own_ids(
            _ranked(rows({mode: [], **scores}, mode, partial(_parse_entry, faults), faults))
        )
        for mode in RULE_SETS
    }


def _dump_entry(entry: Entry) -> Fields:
    return {
        "name": entry.name,
        "score": entry.score,
        "date": str(entry.date),
        "hinted": entry.hinted,
        "id": entry.id,
    }


def dump(top_tens: TopTens) -> Fields:
    listed = {mode: ranked for mode, ranked in top_tens.items() if ranked or mode in ALWAYS_LISTED}
    return {"scores": {mode: list(map(_dump_entry, ranked)) for mode, ranked in listed.items()}}


def _with_version(top_tens: TopTens) -> Fields:
    """A release that knows only version 1 would drop another mode's scores."""
    fields = dump(top_tens)
    return {"version": 1 if fields["scores"].keys() <= {*ALWAYS_LISTED} else 2, **fields}


FORMAT: Format[TopTens] = Format(
    2, {mode: [] for mode in RULE_SETS}, parse, _with_version, durable=True
)
