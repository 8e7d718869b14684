"""The `hi-roller` command. Its flags are public; this module is not."""

import argparse
import gc
import sys
from pathlib import Path
from typing import NoReturn

from game import __version__
from game.rules.dice import as_seed
from game.rules.offered import RULE_SETS
from game.store.disk import Disk, default_folder
from game.store.names import printable
from game.store.profile import Profile
from game.text import faults, language
from game.text.language import tr
from game.text.system import wished_languages
from game.ui.art.pyxres import ResourceError
from game.ui.geometry import LANDSCAPE, PORTRAIT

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
    )
    add = parser.add_argument
    add("--mode", choices=RULE_SETS, help="go straight into this game, resuming it if it was saved")
    add("--seed", type=_seed, metavar="N", help="throw the dice that this number always throws")
    add("--data-dir", type=_path, metavar="DIR", help="keep scores and saved games in this folder")
    add("--mute", action="store_true", help="start with the sound off")
    add("--lang", choices=language.LANGUAGES, help="speak this language, for this run")
    add("--portrait", action="store_true", help="use the upright layout for phones")
    add("--resources", type=_path, metavar="FILE", help="use this file's sprites and sounds")
    add("--version", action="version", version=f"{PROGRAM} {__version__}")
    add_task = parser.add_mutually_exclusive_group().add_argument
    add_task("--scores", action="store_true", help="print the high scores and exit")
    add_task("--edit", action="store_true", help="open the sprites and sounds in Pyxel's editor")
    return parser


def main() -> None:
    flags = _parser().parse_args()
    folder = flags.data_dir or default_folder()
    # What other programs may read stays in English unless they ask.
    language.use(flags.lang or language.ENGLISH)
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
            + ("  " + tr("with hints")) * entry.hinted
            for place, entry in enumerate(profile.top_ten(rules), 1)
        ] or ["    " + tr("No scores yet.")]
    encoding = sys.stdout.encoding
    print("\n".join(lines[1:]).encode(encoding, "backslashreplace").decode(encoding))
    if profile.troubles:
        _fail(" ".join(map(faults.of_saved_file, profile.troubles)))


def _open_window(flags: argparse.Namespace, folder: Path) -> None:
    # Imported here, so that printing the scores needs neither Pyxel nor its libraries.
    try:
        from game import editor
        from game.ui import window
    except ImportError as error:
        _fail(tr("cannot load Pyxel: {fault}", fault=error))
    from game.ui.engine import EngineError, NoDisplayError

    language.use(flags.lang or language.first_known(wished_languages()))
    try:
        if flags.edit:
            editor.edit(flags.resources or editor.file_to_edit(folder))
            return
        if flags.resources and not flags.resources.is_file():
            _fail(tr("there is no resource file {file}", file=flags.resources))
        box = PORTRAIT if flags.portrait else LANDSCAPE
        size_file = "window-portrait.txt" if flags.portrait else "window.txt"
        window.open_window(box, folder / size_file)
        # Only now, since opening a window takes Pyxel longer with each module that is loaded.
        gc.disable()  # Until the game runs: loading makes no garbage.
        from game import app

        launch = app.Launch(
            RULE_SETS.get(flags.mode),
            flags.seed,
            flags.mute,
            box,
            flags.resources or editor.skin_in(folder),
            flags.lang or "",
        )
        app.run(Profile(Disk(folder)), launch)
    except NoDisplayError:
        fault = tr("no display found; run it in an X11 or Wayland session")
        _fail(tr("cannot open a window: {fault}", fault=fault))
    except EngineError as error:
        _fail(tr("cannot open a window: {fault}", fault=error))
    except ResourceError as error:
        _fail(faults.of_resources(error))
    except editor.EditError as error:
        _fail(str(error))


def _fail(message: str) -> NoReturn:
    sys.exit(f"{PROGRAM}: {printable(message)}")
