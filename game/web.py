"""The game on a web page, where the address takes the place of flags: `?mode=yams&seed=7`."""

from contextlib import suppress
from pathlib import Path

from game.ai.solver import solutions
from game.app import Launch, run
from game.rules import YAMS
from game.rules.dice import as_seed
from game.rules.offered import RULE_SETS, TOUR, with_named_columns
from game.store.files.local_storage import LocalStorage
from game.store.profile import Profile
from game.ui.system import window
from game.ui.system.page import own_page


def launch_for(query: str) -> Launch:
    """Hosts add their own parameters to an address, so what makes no sense is ignored."""
    launch = Launch(box=window.page_box())
    if not query:
        return launch
    from urllib.parse import parse_qsl  # It is slow to load, and most addresses ask for nothing.

    asked = dict(parse_qsl(query.removeprefix("?")))
    try:
        seed = as_seed(int(asked.get("seed", "")))
    except ValueError:
        seed = None
    mode = RULE_SETS.get(asked.get("mode", ""))
    with suppress(ValueError):
        mode = with_named_columns(mode or YAMS, asked.get("columns", ""))
    return launch._replace(
        mode=mode,
        seed=seed,
        language=asked.get("lang", ""),
        real_dice=asked.get("dice") == "real",
        tour=asked.get("mode") == TOUR,
    )


def _fetch(name: str) -> bytes | None:
    data = own_page().file(name)
    return bytes(data.to_bytes()) if data else None


def main() -> None:
    window.open_window(window.page_box())
    play()


def play() -> None:
    """Needs an open window."""
    import js

    if own_page():
        solutions.fetch = _fetch
    launch = launch_for(js.location.search)
    run(Profile(LocalStorage()), launch._replace(folder=Path("/tmp/hi-roller")))
