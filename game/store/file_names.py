"""What a file in the profile's folder is, going by its name."""

import re
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

HIGH_SCORES, SETTINGS = "highscores.json", "settings.json"
GAME_UNDER_WAY, RUN_UNDER_WAY = "playing", "run"
"""How the name of such a file starts."""
BACKUP = ".bak"
RETIRED = re.compile(
    r"((game|statistics|daily)-(hi-roller|yams)(-daily)?|(finished|playing)-[0-9a-f]{12})\.json"
)
"""The names that 1.0.0 and 1.1.0 gave to files which are taken in once, and then removed."""
LIKE_RETIRED = re.compile(r"((game|finished|statistics|daily)-.*|playing-[0-9a-z]+)\.json")
"""Those, their renamed copies, and any other program's file that starts alike."""
_SET_ASIDE = re.compile(r"[.#].*|.*(~|\.(bak|swp|orig|old|save|tmp|damaged-\d+))")
"""An editor's working files and backups, and the game's own."""


class FileKind(Enum):
    NOTES = "notes"
    GAMES = "games"
    OLD_RUNS = "tour"
    """1.2.0 kept all of a device's runs under way in one file."""
    UNDER_WAY = "playing"
    SETTINGS = "settings"
    PAST = "past"
    """The past games and carried totals of 1.1.0."""


SERIES = FileKind.NOTES, FileKind.GAMES
"""A device has a numbered series of each, and only ever adds to them."""


class FileName(NamedTuple):
    kind: FileKind
    device: str = ""
    number: int = 0


def in_series(kind: FileKind, device: str, number: int) -> str:
    return f"{kind.value}-{device}-{number:04}.json"


def of_device(kind: FileKind, device: str) -> str:
    return f"{kind.value}-{device}.json"


@lru_cache(1024)
def identify(name: str) -> FileName | None:
    """None for a name that the game does not give: a renamed copy, or another program's file."""
    if not name.endswith(".json"):
        return None
    match name.removesuffix(".json").split("-"):
        case ["notes" | "games" as kind, device, number] if _is_device(device):
            return FileName(FileKind(kind), device, int(number)) if _is_number(number) else None
        case ["tour" | "settings" as kind, device] if _is_device(device):
            return FileName(FileKind(kind), device)
        case ["playing" | "run", _, device] if _is_device(device):
            return FileName(FileKind.UNDER_WAY, device)
        case ["past", number] if _is_number(number):
            return FileName(FileKind.PAST, number=int(number))
        case ["carried"]:
            return FileName(FileKind.PAST)
    return None


def kind_of(name: str) -> FileKind | None:
    found = identify(name)
    return found.kind if found else None


def may_be_a_copy(name: str) -> bool:
    """Whether a name that `identify` does not know is worth opening, to look for games."""
    if name == HIGH_SCORES or name.startswith("settings") or LIKE_RETIRED.fullmatch(name):
        return False
    return ".json" in name.lower() and not _SET_ASIDE.fullmatch(name)


def starts_like_ours(name: str) -> bool:
    """Whether it is one of our names with something added, as a syncing program would make it."""
    starts = (name[: end.start()] + ".json" for end in re.finditer(r"\W", name))
    return any(start == HIGH_SCORES or identify(start) for start in starts)


def _is_device(text: str) -> bool:
    return re.fullmatch("[0-9a-f]{8}|browser", text) is not None


def _is_number(text: str) -> bool:
    return re.fullmatch("[0-9]{4,9}", text) is not None
