"""This module holds `highscores.json`: the top tens, written out for people and programs to read
and to edit."""

import zlib
from collections.abc import Iterator
from functools import partial
from typing import Any, NamedTuple

from game.records.seat import Seat
from game.records.top_ten import PLACES, Entry
from game.rules.offered import find_rules
from game.store.files.fields import MAX_SCORE, Fields, day, flag, rows, text, whole
from game.store.files.file import Format
from game.store.files.problems import Cause, DamageError, DoubtError, Faults

ALWAYS_LISTED = "hi-roller", "yams"
"""Any other mode appears with its first score, so that the file stays version 1 until then."""


class ScoreLists(NamedTuple):
    lists: dict[str, list[Entry]]
    """The lists go by the key of their rules."""
    written: dict[str, str] | None = None
    """This holds the checksum of each row that the game wrote. Older files have none."""
    unknown: dict[str, Any] | None = None
    """These are the lists of modes that only a newer release has."""
    is_whole: bool = True


def written_by_the_game(
    lists: dict[str, list[Entry]], unknown: dict[str, Any] | None
) -> ScoreLists:
    """Returns the lists as they will be read back."""
    plain = {
        key: [entry._replace(player=Seat(entry.name)) for entry in entries]
        for key, entries in lists.items()
        if entries or key in ALWAYS_LISTED
    }
    written = {checksum(each.id): row_checksum(each) for rows in plain.values() for each in rows}
    return ScoreLists(plain, written, unknown)


def checksum(value: object) -> str:
    return f"{zlib.crc32(ascii(value).encode()):08x}"


def row_checksum(entry: Entry) -> str:
    return checksum((entry.name.strip(), entry.score, str(entry.date), entry.hinted))


def _parse_entry(faults: Faults, row: Fields) -> Entry:
    player, score = Seat(text(row, "name").strip()), whole(row, "score", MAX_SCORE)
    hinted, row_id = flag(row, "hinted"), "" if row.get("id") is None else text(row, "id")
    try:
        return Entry(row_id, player, score, day(row, "date"), hinted)
    except DamageError as error:
        faults.append(DoubtError(Cause.IN_ENTRY, name=player.name[:12], score=score, fault=error))
        return Entry(row_id, player, score, str(row.get("date") or ""), hinted)


def _with_own_ids(entries: list[Entry], taken: set[str]) -> Iterator[Entry]:
    """A row that a person typed has no id, and one that they copied has another's."""
    for entry in entries:
        own_id = entry.id or f"{entry.date}-{entry.score}"
        while own_id in taken:
            own_id += "+"
        taken.add(own_id)
        yield entry._replace(id=own_id)


def parse(fields: Fields, faults: Faults) -> ScoreLists:
    scores, before = fields.get("scores"), len(faults)
    if not isinstance(scores, dict):
        raise DamageError(Cause.NO_SCORES)
    lists, taken = {}, set[str]()
    for key in filter(find_rules, scores):
        entries = rows(scores, key, partial(_parse_entry, faults), faults)
        ranked = sorted(entries, key=lambda entry: -entry.score)[:PLACES]
        lists[key] = list(_with_own_ids(ranked, taken))
    is_whole = all(isinstance(fault, DoubtError) for fault in faults[before:])
    if not (is_whole or any(lists.values())):
        return FORMAT.empty
    pairs = (each.partition(":")[::2] for each in str(fields.get("written")).split())
    unknown = {key: value for key, value in scores.items() if key not in lists}
    return ScoreLists(
        lists, dict(pairs) if "written" in fields else None, unknown or None, is_whole
    )


def _dump_entry(entry: Entry) -> Fields:
    fields = {"name": entry.name, "score": entry.score, "date": str(entry.date)}
    return fields | {"hinted": entry.hinted, "id": entry.id}


def _dump(scores: ScoreLists) -> Fields:
    """A release that knows only version 1 would drop another mode's scores."""
    lists = {key: list(map(_dump_entry, entries)) for key, entries in scores.lists.items()}
    lists |= scores.unknown or {}
    fields: Fields = {"version": 1 if lists.keys() <= {*ALWAYS_LISTED} else 2, "scores": lists}
    if scores.written is not None:
        fields["written"] = " ".join(map(":".join, scores.written.items()))
    return fields


FORMAT: Format[ScoreLists] = Format(2, ScoreLists({}), parse, _dump, durable=True)
