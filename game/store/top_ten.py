"""The top ten of each mode."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from game.rules.offered import RULE_SETS
from game.store.fields import MAX_SCORE, Fields, day, flag, rows, text, whole
from game.store.file import Format
from game.store.saved_game import SavedGame
from game.store.troubles import Cause, DamageError, Faults

PLACES = 10


class Entry(NamedTuple):
    id: str
    name: str
    score: int
    date: date
    hinted: bool


TopTens = dict[str, list[Entry]]
"""By the id of the mode."""


def entry_id(saved: SavedGame, seat: int) -> str:
    """With the score, since two copies can continue one saved game to different ends."""
    return f"{saved.id}-{seat}-{saved.game.pads[seat].total}"


def with_game(ranked: list[Entry], saved: SavedGame, today: date) -> list[Entry]:
    entries = [
        Entry(
            entry_id(saved, seat),
            saved.seats[seat].name,
            saved.game.pads[seat].total,
            today,
            seat in saved.hinted,
        )
        for seat in saved.counted_seats
    ]
    entered = {entry.id for entry in ranked}
    return _ranked(ranked + [entry for entry in entries if entry.id not in entered])


def renamed(ranked: list[Entry], entry_id: str, name: str) -> list[Entry]:
    return [entry._replace(name=name) if entry.id == entry_id else entry for entry in ranked]


def without(ranked: list[Entry], entry_id: str) -> list[Entry]:
    return [entry for entry in ranked if entry.id != entry_id]


def restored(ranked: list[Entry], place: int, entry: Entry) -> list[Entry]:
    """At its old place, which decides a tie."""
    others = without(ranked, entry.id)
    return _ranked([*others[:place], entry, *others[place:]])


def _ranked(entries: Iterable[Entry]) -> list[Entry]:
    """The sort is stable, so on a tie the earlier entry stays first."""
    return sorted(entries, key=lambda entry: -entry.score)[:PLACES]


def _parse_entry(row: Fields) -> Entry:
    return Entry(
        "" if row.get("id") is None else text(row, "id"),
        text(row, "name"),
        whole(row, "score", MAX_SCORE),
        day(row, "date"),
        flag(row, "hinted"),
    )


def _with_own_ids(entries: list[Entry]) -> list[Entry]:
    """A row that a person typed has no id, and one that they copied has another's."""
    ranked: dict[str, Entry] = {}
    for entry in entries:
        own_id = entry.id or f"{entry.date}-{entry.score}"
        while own_id in ranked:
            own_id += "+"
        ranked[own_id] = entry._replace(id=own_id)
    return list(ranked.values())


def _parse(fields: Fields, faults: Faults) -> TopTens:
    scores = fields.get("scores")
    if not isinstance(scores, dict):
        raise DamageError(Cause.NO_SCORES)
    faults += [
        DamageError(Cause.UNKNOWN_MODE, mode=mode[:20]) for mode in scores if mode not in RULE_SETS
    ]
    return {
        mode: _with_own_ids(_ranked(rows({mode: [], **scores}, mode, _parse_entry, faults)))
        for mode in RULE_SETS
    }


def _dump_entry(entry: Entry) -> Fields:
    return {
        "name": entry.name,
        "score": entry.score,
        "date": entry.date.isoformat(),
        "hinted": entry.hinted,
        "id": entry.id,
    }


def _dump(top_tens: TopTens) -> Fields:
    return {"scores": {mode: list(map(_dump_entry, ranked)) for mode, ranked in top_tens.items()}}


FORMAT: Format[TopTens] = Format(1, {mode: [] for mode in RULE_SETS}, _parse, _dump, durable=True)
