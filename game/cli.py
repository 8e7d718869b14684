"""The `hi-roller` command. Its flags are public; this module is not."""

import argparse
import gc
import sys
from functools import partial
from pathlib import Path
from typing import NoReturn

from game import __version__
from game.rules.dice import as_seed
from game.rules.offered import RULE_SETS
from game.store.disk import Disk, default_folder
from game.store.names import printable
from game.store.profile import Profile

PROGRAM = "hi-roller"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{PROGRAM}: {printable(message)} (see --help)\n")


def _seed(text: str) -> int:
    try:
        return as_seed(int(text))
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text[:40]!r} is not a whole number") from None


def _path(text: str) -> Path:
    """Made absolute now, because Pyxel changes the working directory."""
    try:
        return Path(text).expanduser().absolute()
    except RuntimeError:
        raise argparse.ArgumentTypeError(f"no home folder is known for {text!r}") from None


def _parser() -> _Parser:
    parser = _Parser(
        prog=PROGRAM,
        description="A pixel-art dice game: Hi Roller and three-column Yam's.",
        allow_abbrev=False,
        # Asking the terminal for its width would slow every start.
        formatter_class=partial(argparse.HelpFormatter, width=80),
    )
    add = parser.add_argument
    add("--mode", choices=RULE_SETS, help="go straight into this game, resuming it if it was saved")
    add("--seed", type=_seed, metavar="N", help="throw the dice that this number always throws")
    add("--data-dir", type=_path, metavar="DIR", help="keep scores and saved games in this folder")
    add("--mute", action="store_true", help="start with the sound off")
    add("--portrait", action="store_true", help="use the upright layout for phones")
    add("--resources", type=_path, metavar="FILE", help="use this file's sprites and sounds")
    add("--version", action="version", version=f"{PROGRAM} {__version__}")
    add_task = parser.add_mutually_exclusive_group().add_argument
    add_task("--scores", action="store_true", help="print the high scores and exit")
    add_task("--edit", action="store_true", help="open the sprites and sounds in Pyxel's editor")
    return parser


def main() -> None:
    gc.disable()  # Starting up makes no garbage. The loop turns collection back on.
    flags = _parser().parse_args()
    folder = flags.data_dir or default_folder()
    if flags.scores:
        _print_scores(Profile(Disk(folder), read_only=True))
    else:
        _open_window(flags, folder)


def _print_scores(profile: Profile) -> None:
    lines = []
    for rules in RULE_SETS.values():
        lines += ["", rules.name]
        lines += [
            f"{place:2}. {printable(entry.name):10} {entry.score:4}  {entry.date}"
            + "  with hints" * entry.hinted
            for place, entry in enumerate(profile.top_ten(rules), 1)
        ] or ["    No scores yet."]
    encoding = sys.stdout.encoding
    print("\n".join(lines[1:]).encode(encoding, "backslashreplace").decode(encoding))
    if profile.notices:
        _fail(" ".join(profile.notices))


def _open_window(flags: argparse.Namespace, folder: Path) -> None:
    # Imported here, so that printing the scores needs neither Pyxel nor its libraries.
    try:
        from game import app, editor
    except ImportError as error:
        _fail(f"cannot load Pyxel: {error}")
    from game.ui.engine import EngineError
    from game.ui.geometry import Shape
    from game.ui.pyxres import ResourceError

    try:
        if flags.edit:
            gc.enable()
            editor.edit(flags.resources or editor.file_to_edit(folder))
            return
        if flags.resources and not flags.resources.is_file():
            _fail(f"there is no resource file {flags.resources}")
        shape = Shape.PORTRAIT if flags.portrait else Shape.LANDSCAPE
        skin = flags.resources or editor.skin_in(folder)
        launch = app.Launch(RULE_SETS.get(flags.mode), flags.seed, flags.mute, shape, skin)
        app.run(Profile(Disk(folder)), launch)
    except (EngineError, ResourceError) as error:
        _fail(str(error))


def _fail(message: str) -> NoReturn:
    sys.exit(f"{PROGRAM}: {printable(message)}")
