"""The command line of the tools that write a file for each of a skin's tunes."""

import argparse
from pathlib import Path

from game.text import faults
from game.ui.art.arrangement import Arrangement
from game.ui.art.pyxres import ResourceError
from game.ui.art.resources import BUILT_IN, Appearance, Resources, read_skin
from game.ui.art.sounds import Tune
from tools.player import start_engine


def read_command(tool: str, description: str | None) -> tuple[Path, dict[Tune, Arrangement]]:
    """Makes the folder, and starts Pyxel with the skin's sounds."""
    parser = argparse.ArgumentParser(prog=f"python -m tools.{tool}", description=description)
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="where to write the files")
    parser.add_argument(
        "--resources", type=Path, default=BUILT_IN, metavar="FILE", help="another .pyxres file"
    )
    args = parser.parse_args()
    skin = args.resources.resolve()
    start_engine()
    try:
        resources = Resources()
        resources.load_extra()
        read_skin(skin)  # The game would take a missing file for the built-in one.
        resources.use(Appearance(skin))
        args.folder.mkdir(parents=True, exist_ok=True)
    except ResourceError as error:
        parser.error(faults.of_resources(error))
    except OSError as error:
        parser.error(str(error))
    return args.folder, resources.arrangements
