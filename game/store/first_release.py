"""Reads the files of the first release that have no place in a profile now."""

from collections.abc import Callable
from typing import Any, NamedTuple

from game.rules.offered import RULE_SETS
from game.store import carried, saved_game
from game.store.carried import Carried
from game.store.files.fields import Fields
from game.store.files.file import File, Format
from game.store.files.folder import Folder
from game.store.files.troubles import Faults
from game.store.saved_game import Save

PREFIXES = "game-", "finished-", "statistics-", "daily-"


class Estate(NamedTuple):
    totals: list[Carried]
    saves: list[Save]
    files: list[File[Any]]
    """To be removed in this order, once all that they hold is safe elsewhere."""


def find(folder: Folder, name: str) -> Estate:
    """The totals go to this name, since that release had one set for everyone."""
    stems = [stem for stem in folder.stems("") if stem.startswith(PREFIXES)]
    estate = Estate([], [], [])

    def read(stem: str, parse: Callable[[Fields, Faults], Any]) -> Any:
        file = folder.file(stem, Format(1, None, parse, lambda _: {}))
        value = file.read(mend=False)
        if value is not None or file.is_damaged:
            estate.files.append(file)
        return value

    for stem in stems:
        if stem.startswith(PREFIXES[:2]):
            estate.saves.extend(filter(None, [read(stem, saved_game.parse)]))
    for mode in RULE_SETS if stems else ():
        # Apart, so that a kill between removing the two files cannot make a third kind of total.
        if totals := read(f"statistics-{mode}", carried.parse_totals):
            estate.totals.append(totals._replace(name=name, mode=mode))
        if attempts := read(f"daily-{mode}", carried.parse_attempts):
            estate.totals.append(Carried(name, mode, attempts=attempts))
    return estate
