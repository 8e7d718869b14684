"""Reads whatever a file of any release holds, whatever it is called."""

from itertools import chain
from typing import NamedTuple

from game.records.dated import Dated, DatedGame, DatedRun
from game.records.facts import Fact
from game.store import fact_rows, game_format, old_game_rows, score_format
from game.store.files.fields import MAX_COUNT, Fields, rows, whole
from game.store.files.file import Format
from game.store.files.problems import Faults, NewerReleaseError
from game.store.score_format import ScoreLists

EXPORT_KIND = "hi-roller profile"
VERSIONS = {"kind": 2, "facts": 1, "games": 1, "carried": 1, "moves": 4, "scores": 2}
"""The newest version of each format, by the first of these keys that a file has."""
MAX_BYTES = 30_000_000
"""A copy of an export may lie in the folder too."""


class Contents(NamedTuple):
    facts: tuple[Fact, ...] = ()
    under_way: tuple[DatedGame, ...] = ()
    scores: ScoreLists | None = None

    @property
    def runs_under_way(self) -> list[DatedRun]:
        return [each for each in self.facts if isinstance(each, Dated) and not each.saved.has_ended]


def parse(fields: Fields, faults: Faults) -> Contents:
    newest = next((VERSIONS[key] for key in VERSIONS if key in fields), MAX_COUNT)
    if whole(fields, "version") > newest:
        raise NewerReleaseError
    games = [game_format.parse(fields, faults)] if "moves" in fields else []
    if "under_way" in fields:
        games += rows(fields, "under_way", lambda row: game_format.parse(row, faults), faults)
    scores = score_format.parse(fields, faults) if "scores" in fields else None
    return Contents(tuple(parse_facts(fields, faults)), tuple(games), scores)


def parse_facts(fields: Fields, faults: Faults) -> list[Fact]:
    lists = {"facts": [], "games": [], "carried": [], **fields}
    return [
        *rows(lists, "facts", fact_rows.parse, faults, list),
        *chain.from_iterable(rows(lists, "games", old_game_rows.parse, faults, list)),
        *rows(lists, "carried", fact_rows.parse_totals, faults),
    ]


FORMAT = Format(MAX_COUNT, Contents(), parse, lambda _: {}, max_bytes=MAX_BYTES)
