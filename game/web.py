"""The game on a web page. The address takes the place of flags: `?mode=yams&seed=7`."""

from game.app import Launch, run
from game.rules.dice import as_seed
from game.rules.offered import RULE_SETS
from game.store.local_storage import LocalStorage
from game.store.profile import Profile
from game.ui import window


def launch_for(query: str) -> Launch:
    """Hosts add their own parameters to an address, so what makes no sense is ignored."""
    # Split by hand, because a page would have to compile urllib before its first frame.
    asked = dict(pair.partition("=")[::2] for pair in query.removeprefix("?").split("&"))
    try:
        seed = as_seed(int(asked.get("seed", "")))
    except ValueError:
        seed = None
    return Launch(RULE_SETS.get(asked.get("mode", "")), seed, shape=window.page_shape())


def main() -> None:
    import js

    run(Profile(LocalStorage()), launch_for(js.location.search))
