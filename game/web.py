"""The game on a web page. The address takes the place of flags: `?mode=yams&seed=7`."""

from urllib.parse import parse_qsl

from game.app import Launch, run
from game.rules.dice import as_seed
from game.rules.offered import RULE_SETS
from game.store.files.local_storage import LocalStorage
from game.store.profile import Profile
from game.ui import window


def launch_for(query: str) -> Launch:
    """Hosts add their own parameters to an address, so what makes no sense is ignored."""
    asked = dict(parse_qsl(query.removeprefix("?")))
    try:
        seed = as_seed(int(asked.get("seed", "")))
    except ValueError:
        seed = None
    mode = RULE_SETS.get(asked.get("mode", ""))
    return Launch(mode, seed, box=window.page_box(), language=asked.get("lang", ""))


def main() -> None:
    import js

    launch = launch_for(js.location.search)
    window.open_window(launch.box)
    run(Profile(LocalStorage()), launch)
