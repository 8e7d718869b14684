"""Takes in the files of earlier releases that cannot stay where they are, and then removes them.

Their past games can stay: every device reads those files, and none writes them.
"""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from game.records.old_totals import OldTotals
from game.records.saved_game import DatedGame
from game.rules.dice import FACES
from game.store import fact_rows, game_format
from game.store.fact_files import FactFiles
from game.store.files.fields import Fields
from game.store.files.file import File, Format
from game.store.files.folder import Folder
from game.store.files.problems import Faults
from game.store.saved_games import SavedGames

GAME = re.compile(r"(game|finished)-.*\.json|playing-[0-9a-z]+\.json")
TOTALS = re.compile(r"(?:statistics|daily)-(hi-roller|yams).*\.json")
NO_TOTALS: Fields = {
    **dict.fromkeys(("games", "total", "best", "edits"), 0),
    "faces": [0] * len(FACES),
    "recent": [],
    "attempts": [],
}


def migrate(folder: Folder, facts: FactFiles, games: SavedGames, name: str) -> None:
    """The first release had one set of totals for everyone, and they go to this name."""
    files: list[File[Any]] = []

    def read(file_name: str, version: int, parse: Callable[[Fields, Faults], Any]) -> list[Any]:
        file = folder.file(file_name, Format(version, None, parse, lambda _: {}))
        value = file.read(mend=False)
        if value is not None or file.is_damaged:
            files.append(file)
        return [] if value is None else [value]

    under_way: list[DatedGame] = []
    totals: list[OldTotals] = []
    for file_name in folder.names():
        if GAME.fullmatch(file_name):
            under_way += read(file_name, 2, game_format.parse)
        elif found := TOTALS.fullmatch(file_name):
            totals += read(file_name, 1, partial(_parse_totals, name, found[1]))
    if not files:
        return
    facts.read_all()
    facts.add(totals)
    games.adopt(
        each for each in under_way if each.saved.id not in facts.records.ids_in_old_totals()
    )
    if folder.flush():
        for file in files:
            file.put(None)
            if not folder.flush():
                break


def _parse_totals(name: str, mode: str, fields: Fields, faults: Faults) -> OldTotals:
    return fact_rows.parse_totals({**NO_TOTALS, **fields, "name": name, "mode": mode})
