"""`highscores.json`: the top tens, written out for people and programs to read and to edit."""

import re
import zlib
from functools import partial
from typing import Any, NamedTuple

from game.records.seat import Seat
from game.records.top_ten import Entry
from game.rules.offered import RULE_SETS, find_rules, key_of, with_named_columns
from game.store.files.fields import MAX_SCORE, Fields, day, flag, rows, text, whole
from game.store.files.file import Format
from game.store.files.problems import Cause, DamageError, DoubtError, Faults

ALWAYS_LISTED = "hi-roller", "yams"
"""Any other mode appears with its first score."""
MOST_ROWS = 100
"""Of a longer list, only the best are read."""


class Stamp(NamedTuple):
    """Which device wrote a version of the file. Each of its versions has a higher number."""

    device: str
    number: int


class ScoreLists(NamedTuple):
    lists: dict[str, list[Entry]]
    """By the key of their rules. A row that a person typed may have no id, or another's."""
    written: dict[str, str] | None = None
    """The checksum of each row that the game wrote, by that of its id. None before 1.2.0.

    A row that may have become a bad row is left out, so that it does not seem taken out.
    """
    stamp: Stamp | None = None
    unknown: dict[str, Any] | None = None
    """Whatever stands under a key that names no mode of this release."""
    is_whole: bool = True

    @property
    def ids(self) -> set[str]:
        """The id of every row, under whatever key."""
        ids = {entry.id for entries in self.lists.values() for entry in entries}
        for value in (self.unknown or {}).values():
            if isinstance(value, list):
                ids |= {str(row.get("id")) for row in value if isinstance(row, dict)}
        return ids


def written_by_the_game(
    lists: dict[str, list[Entry]], unknown: dict[str, Any] | None
) -> ScoreLists:
    """The lists as they will be read back, still without a stamp."""
    plain = {
        key: [entry._replace(player=Seat(entry.name.strip())) for entry in entries]
        for key, entries in lists.items()
        if entries or key in ALWAYS_LISTED
    }
    written = {checksum(each.id): row_checksum(each) for rows in plain.values() for each in rows}
    return ScoreLists(plain, written, unknown=unknown)


def checksum(value: object) -> str:
    return f"{zlib.crc32(ascii(value).encode()):08x}"


def row_checksum(entry: Entry) -> str:
    return checksum((entry.name.strip(), entry.score, str(entry.date), entry.hinted))


def _parse_entry(faults: Faults, row: Fields) -> Entry:
    player = Seat(text(row, "name").strip())
    score = whole(row, "score", MAX_SCORE)
    hinted = flag(row, "hinted")
    row_id = "" if row.get("id") is None else text(row, "id")
    try:
        return Entry(row_id, player, score, day(row, "date"), hinted)
    except DamageError as error:
        faults.append(DoubtError(Cause.IN_ENTRY, name=player.name[:12], score=score, fault=error))
        return Entry(row_id, player, score, str(row.get("date") or ""), hinted)


def _letters(spelling: str) -> str:
    return re.sub(r"[\W_]", "", spelling)


def _key_meant_by(spelling: str) -> str | None:
    """Reads "Hi Roller", or "Yam's: up, free", as the key that the game would write."""
    if find_rules(spelling):
        return spelling
    mode, _, columns = spelling.partition(":")
    for rules in RULE_SETS.values():
        if _letters(rules.id) == _letters(mode):
            try:
                return key_of(with_named_columns(rules, columns) if columns else rules)
            except ValueError:
                return None
    return None


def _parse_checksums(spelling: object) -> dict[str, str]:
    checksums = {}
    for pair in str(spelling).split():
        of_id, _, of_row = pair.partition(":")
        checksums[of_id] = of_row
    return checksums


def _parse_stamp(spelling: object) -> Stamp | None:
    found = re.fullmatch(r"(\w{1,20}) ([0-9]{1,18})", str(spelling))
    return Stamp(found[1], int(found[2])) if found else None


def _may_be_spoilt(bad_rows: list[Any], written: dict[str, str]) -> set[str]:
    """The checksums of the ids that these rows may have had. One without an id was typed."""
    spoilt = set()
    for row in bad_rows:
        if not isinstance(row, dict) or not row:
            return set(written)
        if "id" in row:
            if checksum(row["id"]) not in written:
                return set(written)
            spoilt.add(checksum(row["id"]))
    return spoilt


def _is_bad(row: object) -> bool:
    return not rows({"rows": [row]}, "rows", partial(_parse_entry, []), [])


def parse(fields: Fields, faults: Faults) -> ScoreLists:
    scores = fields.get("scores")
    if not isinstance(scores, dict):
        raise DamageError(Cause.NO_SCORES)
    beside_the_scores = [(key, value) for key, value in fields.items() if _key_meant_by(key)]
    lists: dict[str, list[Entry]] = {}
    unknown = {}
    bad_rows: list[Any] = []
    for spelling, value in (*scores.items(), *beside_the_scores):
        if key := _key_meant_by(spelling):
            entries = rows({spelling: value}, spelling, partial(_parse_entry, faults), faults)
            if len(entries) < len(value):
                bad_rows.extend(row for row in value if _is_bad(row))
            earlier = lists.get(key, [])  # The same mode may stand under two spellings.
            entries = [entry for entry in entries if entry not in earlier]
            ranked = sorted([*earlier, *entries], key=lambda entry: -entry.score)
            lists[key] = ranked[:MOST_ROWS]
        else:
            unknown[spelling] = value
            if value:
                faults.append(DoubtError(Cause.UNKNOWN_MODE, key=spelling[:20]))
    stamp = _parse_stamp(fields.get("written_by"))
    read = ScoreLists(lists, None, stamp, unknown or None, is_whole=not bad_rows)
    if "written" in fields:
        written = _parse_checksums(fields["written"])
        unread = _may_be_spoilt(bad_rows, written) - set(map(checksum, read.ids))
        read = read._replace(written={key: written[key] for key in written if key not in unread})
    if bad_rows and not (any(lists.values()) or read.written):
        return FORMAT.empty
    return read


def _dump_entry(entry: Entry) -> Fields:
    return {
        "name": entry.name,
        "score": entry.score,
        "date": str(entry.date),
        "hinted": entry.hinted,
        "id": entry.id,
    }


def _dump(scores: ScoreLists) -> Fields:
    lists = {key: list(map(_dump_entry, entries)) for key, entries in scores.lists.items()}
    fields: Fields = {"scores": lists | (scores.unknown or {})}
    if scores.written is not None:
        fields["written"] = " ".join(
            f"{of_id}:{of_row}" for of_id, of_row in scores.written.items()
        )
    if scores.stamp:
        fields["written_by"] = f"{scores.stamp.device} {scores.stamp.number}"
    return fields


FORMAT: Format[ScoreLists] = Format(
    2, ScoreLists({}), parse, _dump, durable=True, marks=("roller", "yam", "yatzy", "hinted")
)
