"""Takes in the files of earlier releases that cannot stay where they are, and then removes them.

Their past games can stay: every device reads those files, and none writes them.
"""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from game.records.dated import DatedGame
from game.records.old_totals import OldTotals
from game.rules.dice import FACES
from game.store import contents, fact_rows, file_names, game_format
from game.store.contents import Contents
from game.store.fact_files import FactFiles
from game.store.file_names import FileKind
from game.store.files.fields import Fields, listed
from game.store.files.file import File, Format
from game.store.files.folder import Folder
from game.store.files.problems import Faults
from game.store.saved_games import SavedGames
from game.store.saved_runs import SavedRuns

NO_TOTALS: Fields = {
    **dict.fromkeys(("games", "total", "best", "edits"), 0),
    "faces": [0] * len(FACES),
    "recent": [],
    "attempts": [],
}


def migrate(
    folder: Folder, facts: FactFiles, games: SavedGames, runs: SavedRuns, name: str
) -> None:
    """The first release had one set of totals for everyone, and they go to this name."""
    files: list[File[Any]] = []
    old_runs = file_names.of_device(FileKind.OLD_RUNS, folder.backend.device)

    def read(file_name: str, version: int, parse: Callable[[Fields, Faults], Any]) -> list[Any]:
        form = Format(version, None, parse, lambda _: {})
        is_surely_ours = file_name == old_runs or file_names.RETIRED.fullmatch(file_name)
        if not is_surely_ours and folder.others_file(file_name, form, False).read() is None:
            return []  # It is another program's, unless it reads as one of ours.
        file = folder.file(file_name, form)
        value = file.read(mend=False)
        if value is not None or file.is_damaged:
            files.append(file)
        return [] if value is None else [value]

    under_way: list[DatedGame] = []
    totals: list[OldTotals] = []
    for file_name in filter(file_names.LIKE_RETIRED.fullmatch, folder.names()):
        if found := re.match(r"(statistics|daily)-(hi-roller|yams)", file_name):
            totals += read(file_name, 1, partial(_parse_totals, name, found[1], found[2]))
        else:
            under_way += read(file_name, 2, game_format.parse)
    with_runs: list[Contents] = []
    if old_runs in folder.names():
        with_runs = read(old_runs, 1, contents.parse)
    if not files:
        return
    facts.read_all()
    facts.add(totals)
    for held in with_runs:
        facts.add(held.facts)
        runs.adopt(held.runs_under_way)
    games.adopt(
        each for each in under_way if each.saved.id not in facts.read_records().ids_in_old_totals()
    )
    if folder.flush():
        for file in files:
            file.put(None)
            if not folder.flush():
                break


def _parse_totals(name: str, kind: str, mode: str, fields: Fields, faults: Faults) -> OldTotals:
    listed(fields, "attempts" if kind == "daily" else "recent")  # Raises for any other JSON.
    return fact_rows.parse_totals({**NO_TOTALS, **fields, "name": name, "mode": mode})
