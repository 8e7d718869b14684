"""Opens the game's art in Pyxel's editor, with the showroom beside it."""

import os
import subprocess
import threading
from collections.abc import MutableMapping
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

import pyxel

from game import pictures
from game.store.files.disk import Disk
from game.text import faults, language
from game.text.language import tr
from game.ui.art import pyxpal, pyxres, resources
from game.ui.art.atlas import BANKS, FILES_WITH_ART, MAIN, Sprite
from game.ui.art.resources import BUILT_IN, BUILT_IN_EXTRAS, FILE_NAME, IN_CHECKOUT
from game.ui.engine import EngineError, contained, require_display
from game.ui.geometry import LANDSCAPE, Rect
from game.ui.system import launcher, window

EDITOR = Rect(0, 0, 240, 180)
GAP = 16
FIRST_PIECES = {MAIN: Sprite.DIE, "extra": Sprite.DUKE, "props": Sprite.TOUR_CUP}
"""The piece that each file with art opens on."""
VIEW = 16
"""The editor magnifies a square of this many pixels a side."""


class EditError(Exception):
    """Why a file cannot be edited, in words for the player."""


def file_to_edit(data_folder: Path) -> Path:
    """A checkout's own file, or else the player's copy, which need not exist yet."""
    return BUILT_IN if IN_CHECKOUT else data_folder / FILE_NAME


def edit(file: Path, data_folder: Path, part: str = MAIN) -> None:
    """A file that does not exist yet starts as a copy of the built-in one."""
    import pyxel.cli

    if file.suffix != BUILT_IN.suffix:
        raise EditError(tr("the name of a resource file ends in .pyxres: {file}", file=file))
    skin, named_part = _skin_and_part(file)
    if named_part != MAIN:
        part = named_part
    require_display()
    _copy_if_missing(skin)
    colours = resources.whole_palette(resources.read_skin(skin))
    if part != MAIN:
        file = _extra_to_edit(skin, part, colours)
    print(tr("Editing {file}", file=file), flush=True)
    window.use_real_pixels()
    left, right = _side_by_side(window.desktop())
    with _showroom(skin, data_folder, right):
        _place_next_window(os.environ, data_folder / "window-editor.txt", left)
        _keep_palette(file, colours)
        has_art = part in FILES_WITH_ART
        if has_art:
            _adapt_the_image_editor(part)
        try:
            with contained():
                pyxel.cli.edit_pyxel_resource(str(file), "image" if has_art else "sound")
        except EngineError as error:
            raise EditError(tr("cannot edit {file}: {fault}", file=file, fault=error)) from error


def end_with_the_editor() -> None:
    """Ends the showroom when the editor, which holds the other end of its input, ends."""

    def wait_for_the_editor() -> None:
        os.read(0, 1)
        os._exit(0)

    threading.Thread(target=wait_for_the_editor, daemon=True).start()


def _skin_and_part(file: Path) -> tuple[Path, str]:
    """The main file of the skin that a file belongs to, and which of its files that is."""
    for extra, built_in in BUILT_IN_EXTRAS.items():
        if file.resolve() == built_in:
            return BUILT_IN, extra
    if named := pyxres.extra_named(file.name):
        return file.with_suffix("").with_suffix(".pyxres"), named
    return file, MAIN


def _side_by_side(desktop: Rect) -> tuple[Rect, Rect]:
    scale = max(min(desktop.w * 9 // 16 // EDITOR.w, (desktop.h - 80) // EDITOR.h), 1)
    left, right = desktop.inset(GAP).cut_x(scale * EDITOR.w, gap=GAP)
    w = max(min(right.w, 3 * LANDSCAPE.w), LANDSCAPE.w)
    return left.centred(left.w, scale * EDITOR.h), right.centred(w, w * LANDSCAPE.h // LANDSCAPE.w)


def _place_next_window(environment: MutableMapping[str, str], note: Path, place: Rect) -> None:
    with suppress(OSError):  # It then opens in the middle.
        note.parent.mkdir(parents=True, exist_ok=True)
        note.write_text(" ".join(map(str, place)))
        environment[pyxel.WATCH_STATE_FILE_ENV] = str(note)


def _showroom(file: Path, data_folder: Path, place: Rect) -> subprocess.Popen[bytes]:
    environment = dict(os.environ)
    _place_next_window(environment, data_folder / "window-showroom.txt", place)
    return launcher.start(
        ["--showroom"], file, data_folder, language.in_use(), environment, subprocess.PIPE
    )


def _extra_to_edit(skin: Path, extra: str, colours: list[int]) -> Path:
    """One of the skin's other files, which is first put beside it if it is not there."""
    source, member = resources.extra_of(skin, extra) or (BUILT_IN_EXTRAS[extra], pyxres.MEMBER)
    file = resources.extra_file(skin, extra)
    if source != file:
        try:
            data = pyxres.packed({pyxres.MEMBER: (source, member)}, colours)
            Disk(file.parent).write(file.name, data, durable=True)
        except OSError as error:
            raise _cannot_write(file, error) from error
    return file


def _keep_palette(file: Path, colours: list[int]) -> None:
    """The editor reads a palette only from beside the file, in one spelling, and never saves it."""
    load, save = pyxel.load, pyxel.save
    with ZipFile(file) as archive:
        inside = {name: archive.read(name) for name in archive.namelist() if name != pyxres.MEMBER}

    def load_with_our_palette(name: str, *parts: Any, **more: Any) -> None:
        if Path(name) != file:
            load(name, *parts, **more)
            return
        with TemporaryDirectory() as scratch:
            copy = Path(scratch, FILE_NAME)
            copy.write_bytes(file.read_bytes())
            copy.with_suffix(".pyxpal").write_bytes(pyxpal.write(colours))
            load(str(copy))

    def save_with_our_palette(name: str, *parts: Any, **more: Any) -> None:
        save(name, *parts, **more)
        with ZipFile(name, "a", ZIP_DEFLATED) as saved:  # Pyxel drops what it does not know.
            for member, data in inside.items():
                is_palette = member == pyxres.PALETTE_MEMBER
                saved.writestr(member, pyxpal.write(colours) if is_palette else data)

    pyxel.load = load_with_our_palette  # type: ignore[assignment]
    pyxel.save = save_with_our_palette  # type: ignore[assignment]


def _adapt_the_image_editor(part: str) -> None:
    """Pyxel has no setting for the place on which its editor opens, or for where a drop goes."""
    app: Any = import_module("pyxel.editor.app")
    make_plain_editor = app.ImageEditor
    piece = FIRST_PIECES[part]

    def make_editor(parent: Any) -> Any:
        editor = make_plain_editor(parent)
        editor.image_index_var = piece.bank % BANKS
        editor.focus_x_var = (piece.x + (piece.w - VIEW) // 2) // pictures.GRID
        editor.focus_y_var = (piece.y + (piece.h - VIEW) // 2) // pictures.GRID
        trigger_event = editor.trigger_event

        def take_event(event: str, *details: Any) -> None:
            if event == "drop":
                pictures.take_drop(editor, Path(details[0]), part)
            else:
                trigger_event(event, *details)

        editor.trigger_event = take_event
        return editor

    app.ImageEditor = make_editor


def _copy_if_missing(file: Path) -> None:
    """Copies the built-in file and its palette, unless the file is there already."""
    try:
        if file.exists():
            return
        file.parent.mkdir(parents=True, exist_ok=True)
        for suffix in (".pyxpal", BUILT_IN.suffix):
            copy = file.with_suffix(suffix)
            if not copy.exists():
                data = BUILT_IN.with_suffix(suffix).read_bytes()
                Disk(file.parent).write(copy.name, data, durable=True)
    except OSError as error:
        raise _cannot_write(file, error) from error


def _cannot_write(file: Path, error: OSError) -> EditError:
    return EditError(tr("Cannot write {file}: {fault}.", file=file, fault=faults.of_system(error)))
