"""Opens the game's art in Pyxel's editor."""

from pathlib import Path

from game.text import faults
from game.text.language import tr
from game.ui.art.resources import BUILT_IN, FILE_NAME, IN_CHECKOUT
from game.ui.engine import EngineError, contained, require_display


class EditError(Exception):
    """Says why, in words for the player."""


def skin_in(data_folder: Path) -> Path | None:
    """The player's own copy, which need not exist yet. A checkout's own file comes first."""
    return None if IN_CHECKOUT else data_folder / FILE_NAME


def file_to_edit(data_folder: Path) -> Path:
    return skin_in(data_folder) or BUILT_IN


def edit(file: Path) -> None:
    """A file that does not exist yet starts as a copy of the built-in one."""
    import pyxel.cli

    if file.suffix != BUILT_IN.suffix:
        raise EditError(tr("the name of a resource file ends in .pyxres: {file}", file=file))
    require_display()
    # Without a palette beside it, the editor would show the art in Pyxel's colours.
    for suffix in (BUILT_IN.suffix, ".pyxpal"):
        _copy_if_missing(BUILT_IN.with_suffix(suffix), file.with_suffix(suffix))
    print(tr("Editing {file}", file=file), flush=True)
    try:
        with contained():
            pyxel.cli.edit_pyxel_resource(str(file))
    except EngineError as error:
        raise EditError(tr("cannot edit {file}: {fault}", file=file, fault=error)) from error


def _copy_if_missing(source: Path, copy: Path) -> None:
    try:
        if not copy.exists():
            copy.parent.mkdir(parents=True, exist_ok=True)
            draft = copy.with_name(f"{copy.name}.new")
            draft.write_bytes(source.read_bytes())
            draft.replace(copy)
    except OSError as error:
        fault = faults.of_system(error)
        raise EditError(
            tr("cannot copy {file} to {copy}: {fault}", file=source, copy=copy, fault=fault)
        ) from error
