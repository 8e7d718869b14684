"""The `hi-roller` command. Its flags are public; this module is not.

It imports little before the window opens, since that takes Pyxel longer with each loaded module.
"""

import argparse
import gc
import os
import sys
from io import TextIOWrapper
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from game import __version__
from game.records.names import printable
from game.rules import YAMS
from game.rules.dice import as_seed
from game.rules.offered import RULE_SETS, TOUR, with_named_columns
from game.store.files.disk import Disk, default_folder
from game.text import language
from game.text.language import tr
from game.text.system import wished_languages
from game.ui.art.atlas import FILES, MAIN
from game.ui.art.pyxres import ResourceError, ResourceFault
from game.ui.geometry import LANDSCAPE, PORTRAIT

if TYPE_CHECKING:
    from game.store.codes.invitation import Invitation

PROGRAM = "hi-roller"


class _StartError(Exception):
    """Why no window stays open, in one line."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        _tell(f"{message} (see --help)")
        self.exit(2)


def _seed(text: str) -> int:
    try:
        return as_seed(int(text))
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text[:40]!r} is not a whole number") from None


def _code(text: str) -> "Invitation":
    from game.store.codes import codes
    from game.store.codes.invitation import CodeError
    from game.text import faults

    try:
        return codes.read(text)
    except CodeError as error:
        raise argparse.ArgumentTypeError(faults.of_code(error)) from None


def _path(text: str) -> Path:
    """Makes the path absolute now, because Pyxel changes the working directory."""
    try:
        return Path(text).expanduser().absolute()
    except RuntimeError:
        raise argparse.ArgumentTypeError(f"no home folder is known for {text!r}") from None


def _parser() -> _Parser:
    parser = _Parser(
        prog=PROGRAM,
        description="A pixel-art dice game: Hi Roller, Yam's, Classic, Yatzy and the Tour.",
        allow_abbrev=False,
    )
    add = parser.add_argument
    add(
        "--mode",
        choices=[*RULE_SETS, TOUR],
        help="go straight into this game, resuming it if it was saved",
    )
    add("--columns", metavar="LIST", help="play Yam's with 1 to 4 of down,free,up,sec,call")
    add("--real-dice", action="store_true", help="keep the score for dice that you throw yourself")
    add("--seed", type=_seed, metavar="N", help="throw the dice that this number always throws")
    add("--data-dir", type=_path, metavar="DIR", help="keep scores and saved games in this folder")
    add("--mute", action="store_true", help="start with the sound off")
    add("--lang", choices=language.LANGUAGES, help="speak this language, for this run")
    add("--portrait", action="store_true", help="use the upright layout for phones")
    add("--resources", type=_path, metavar="FILE", help="use this file's sprites and sounds")
    add("--challenge", type=_code, metavar="CODE", help="play a friend's code or link")
    add("--version", action="version", version=f"{PROGRAM} {__version__}")
    add_task = parser.add_mutually_exclusive_group().add_argument
    add_task("--scores", action="store_true", help="print the high scores and exit")
    add_task("--history", action="store_true", help="print every finished game and exit")
    add_task("--export", type=_path, metavar="FILE", help="write all games and scores to this file")
    add_task("--import", type=_path, metavar="FILE", dest="source", help="add those of this file")
    edit = "open the sprites and sounds in Pyxel's editor: the main file, or another"
    add_task("--edit", nargs="?", const=MAIN, choices=FILES, help=edit)
    add_task("--pictures", type=_path, metavar="DIR", help="write the sprites there as PNG files")
    add_task("--showroom", action="store_true", help=argparse.SUPPRESS)  # Internal, for --edit
    return parser


def _read_flags() -> argparse.Namespace:
    parser = _parser()
    flags = parser.parse_args()
    flags.rules = RULE_SETS.get(flags.mode)
    if flags.mode == TOUR and (flags.real_dice or flags.columns is not None):
        parser.error("the Tour has neither --real-dice nor --columns")
    try:
        if flags.columns is not None:
            flags.rules = with_named_columns(flags.rules or YAMS, flags.columns)
    except ValueError as error:
        parser.error(str(error))
    if flags.real_dice and (flags.seed is not None or flags.challenge):
        parser.error("--real-dice throws no dice, so it goes with neither --seed nor --challenge")
    return flags


def _choose_encodings() -> None:
    """Windows would write files and pipes in a code page that lacks most of the world's letters."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            is_utf8 = sys.platform == "win32" or stream.seekable()  # A file can seek.
            encoding = "utf-8" if is_utf8 else stream.encoding
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


def main() -> None:
    _choose_encodings()
    flags = _read_flags()
    folder = flags.data_dir or default_folder()
    # What other programs may read stays in English unless they ask.
    language.use(flags.lang or language.ENGLISH)
    if flags.scores or flags.history or flags.export or flags.source:
        _do_without_a_window(flags, folder)
    elif flags.pictures:
        _write_pictures(flags.resources, flags.pictures)
    else:
        try:
            _open_window(flags, folder)
        except _StartError as error:
            # A download is mostly started by a click, where nobody reads its standard error.
            _fail(str(error), is_clicked=getattr(sys, "frozen", False))


def _do_without_a_window(flags: argparse.Namespace, folder: Path) -> None:
    from game import printing
    from game.store.profile import Profile

    profile = Profile(Disk(folder), read_only=not flags.source)
    try:
        if flags.source:
            printing.import_from(profile, flags.source)
        elif flags.export:
            printing.export(profile, flags.export)
        elif flags.scores:
            printing.scores(profile)
        else:
            printing.history(profile)
    except printing.CommandError as error:
        _fail(str(error))


def _write_pictures(skin: Path | None, folder: Path) -> None:
    from game import pictures
    from game.ui.art.resources import BUILT_IN

    try:
        for file in pictures.write(skin or BUILT_IN, folder):
            print(file)
    except pictures.PictureError as error:
        _fail(str(error))
    except ResourceError as error:
        _fail(_in_words(error))


def _open_window(flags: argparse.Namespace, folder: Path) -> None:
    # Imported here, so that printing the scores needs neither Pyxel nor its libraries.
    try:
        from game.ui.system import window
    except ImportError as error:
        raise _StartError(tr("cannot load Pyxel: {fault}", fault=error)) from error
    from game.ui.engine import EngineError, NoDisplayError

    language.use(flags.lang or language.first_known(wished_languages()))
    try:
        if flags.edit or flags.showroom:
            _work_with_the_editor(flags, folder)
        if flags.resources:
            _require_file(flags.resources)
        box = PORTRAIT if flags.portrait else LANDSCAPE
        size_file = "window-portrait.txt" if flags.portrait else "window.txt"
        window.open_window(box, folder / size_file)
        gc.disable()  # Until the game runs: loading makes no garbage.
        from game import app
        from game.store.profile import Profile

        launch = app.Launch(
            mode=flags.rules,
            seed=flags.seed,
            mute=flags.mute,
            box=box,
            skin=flags.resources,
            language=flags.lang or "",
            outbox=_outbox(flags.data_dir, folder),
            invitation=flags.challenge,
            folder=folder,
            showroom=flags.showroom,
            real_dice=flags.real_dice,
            tour=flags.mode == TOUR,
        )
        app.run(Profile(Disk(folder)), launch)
    except NoDisplayError:
        fault = tr("no display found; run it in an X11 or Wayland session")
        _fail(tr("cannot open a window: {fault}", fault=fault))
    except EngineError as error:
        cure = tr("The game needs OpenGL. Update the graphics driver, or play in a browser.")
        fault = tr("cannot open a window: {fault}", fault=error)
        raise _StartError(f"{fault}. {cure}") from error
    except ResourceError as error:
        raise _StartError(_in_words(error)) from error


def _work_with_the_editor(flags: argparse.Namespace, folder: Path) -> None:
    from game import editor

    if flags.showroom:
        editor.end_with_the_editor()
        return
    try:
        editor.edit(flags.resources or editor.file_to_edit(folder), folder, flags.edit)
    except editor.EditError as error:
        raise _StartError(str(error)) from error
    sys.exit()


def _require_file(file: Path) -> None:
    try:
        if not file.is_file():
            raise _StartError(tr("there is no resource file {file}", file=file))
    except OSError as error:
        raise ResourceError(file, ResourceFault.UNREADABLE) from error


def _outbox(chosen: Path | None, folder: Path) -> Path:
    downloads = Path(os.path.expanduser("~/Downloads"))  # noqa: PTH111
    return downloads if downloads.is_dir() and not chosen else folder / "exports"


def _in_words(error: ResourceError) -> str:
    from game.text import faults

    return faults.of_resources(error)


def _fail(message: str, is_clicked: bool = False) -> NoReturn:
    _tell(message, is_clicked)
    sys.exit(1)


def _tell(message: str, is_clicked: bool = False) -> None:
    """The Windows download has no standard error, unless it is sent to a file or a pipe."""
    if sys.stderr is not None:
        print(f"{PROGRAM}: {printable(message)}", file=sys.stderr, flush=True)
    if sys.stderr is None or (is_clicked and not sys.stderr.isatty()):
        from game.ui.system import message_box

        message_box.show(printable(message))
