"""Takes in the files of earlier releases that cannot stay where they are, and then removes them.

Their past games can stay: every device reads those files, and none writes them.
"""

import re
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from game.records.dated import DatedGame
from game.records.old_totals import OldTotals
from game.rules.dice import FACES
from game.store import contents, fact_rows, file_names, game_format
from game.store.fact_files import FactFiles
from game.store.file_names import FileKind
from game.store.files.fields import Fields, listed
from game.store.files.file import File, Format
from game.store.files.folder import Folder
from game.store.files.problems import Faults
from game.store.saved_games import SavedGames
from game.store.saved_runs import SavedRuns

T = TypeVar("T")

NO_TOTALS: Fields = {
    "games": 0,
    "total": 0,
    "best": 0,
    "edits": 0,
    "faces": [0] * len(FACES),
    "recent": [],
    "attempts": [],
}


class _RetiredFiles:
    """Reads files that are to be removed once their contents are saved elsewhere."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self.to_remove: list[File[Any]] = []

    def read(
        self, name: str, version: int, parse: Callable[[Fields, Faults], T], is_surely_ours: bool
    ) -> T | None:
        form: Format[T | None] = Format(version, None, parse, lambda _: {})
        if (
            not is_surely_ours
            and self._folder.others_file(name, form, tells_damage=False).read() is None
        ):
            return None  # It is another program's, unless it reads as one of ours.
        file = self._folder.file(name, form)
        value = file.read(mend=False)
        if value is not None or file.is_damaged:
            self.to_remove.append(file)
        return value

    def remove_all(self) -> None:
        for file in self.to_remove:
            if not self._folder.flush():
                return
            file.put(None)
        self._folder.flush()


def migrate(
    folder: Folder, facts: FactFiles, games: SavedGames, runs: SavedRuns, player_name: str
) -> None:
    """1.0.0 had one set of totals for everyone, and they go to the player of this name."""
    retired = _RetiredFiles(folder)
    totals, under_way = _read_totals_and_games(folder, retired, player_name)
    old_runs = file_names.of_device(FileKind.OLD_RUNS, folder.backend.device)
    with_runs = None
    if old_runs in folder.names():
        with_runs = retired.read(old_runs, 1, contents.parse, is_surely_ours=True)
    if not retired.to_remove:
        return

    facts.read_all()
    facts.add(totals)
    if with_runs:
        facts.add(with_runs.facts)
        runs.adopt(with_runs.runs_under_way)
    in_totals = facts.read_records().ids_in_old_totals()
    games.adopt(each for each in under_way if each.saved.id not in in_totals)
    retired.remove_all()


def _read_totals_and_games(
    folder: Folder, retired: _RetiredFiles, player_name: str
) -> tuple[list[OldTotals], list[DatedGame]]:
    all_totals = []
    games = []
    for name in filter(file_names.LIKE_RETIRED.fullmatch, folder.names()):
        is_surely_ours = file_names.RETIRED.fullmatch(name) is not None
        if found := re.match(r"(statistics|daily)-(hi-roller|yams)", name):
            kind, mode = found.groups()
            parse = partial(_parse_totals, player_name, kind, mode)
            if totals := retired.read(name, 1, parse, is_surely_ours):
                all_totals.append(totals)
        elif game := retired.read(name, 2, game_format.parse, is_surely_ours):
            games.append(game)
    return all_totals, games


def _parse_totals(name: str, kind: str, mode: str, fields: Fields, faults: Faults) -> OldTotals:
    listed(fields, "attempts" if kind == "daily" else "recent")  # Raises for any other JSON.
    return fact_rows.parse_totals({**NO_TOTALS, **fields, "name": name, "mode": mode})
