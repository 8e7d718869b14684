"""Each image bank as a PNG for a paint program, and its way back through Pyxel's editor."""

import re
from pathlib import Path
from typing import Any

import pyxel

from game.text import faults
from game.text.language import tr
from game.ui.art import palette, png, pyxres, resources
from game.ui.art.atlas import BANK_SIZE, BANKS, FILES_WITH_ART, MAIN
from game.ui.art.resources import BUILT_IN_EXTRAS

GRID = 8
"""The editor moves its view in steps of this many pixels."""


class PictureError(Exception):
    """Why the pictures were not written, in words for the player."""


def write(skin: Path, folder: Path) -> list[Path]:
    """Writes none if one of them is there already, since it may have been painted."""
    colours = resources.whole_palette(resources.read_skin(skin))
    sources = {MAIN: (skin, pyxres.MEMBER)}
    for extra in FILES_WITH_ART[1:]:
        sources[extra] = resources.extra_of(skin, extra) or (BUILT_IN_EXTRAS[extra], pyxres.MEMBER)
    pictures = {}
    for part, source in sources.items():
        for number, sheet in enumerate(pyxres.read(*source).sheets):
            rows = [sheet[start : start + BANK_SIZE] for start in range(0, len(sheet), BANK_SIZE)]
            pictures[folder / f"{part}-image-{number}.png"] = png.encode(rows, colours)
    try:
        for file in pictures:
            if file.exists():
                raise PictureError(tr("{file} is there already. Choose another folder.", file=file))
        folder.mkdir(parents=True, exist_ok=True)
        for file, picture in pictures.items():
            file.write_bytes(picture)
    except OSError as error:
        fault = faults.of_system(error)
        raise PictureError(tr("Cannot write {file}: {fault}.", file=folder, fault=fault)) from error
    return list(pictures)


def take_drop(editor: Any, file: Path, part: str) -> None:
    """Pastes a picture into Pyxel's image editor, as one step that can be undone.

    The editor alone would paste a whole bank at the view's corner, and turn erased pixels black.
    """
    named = re.search(rf"({'|'.join(FILES_WITH_ART)})-image-([0-{BANKS - 1}])", file.name)
    if named and named[1] != part:
        command = f"--edit {named[1]}"
        print(tr("{file} belongs in: {command}", file=file.name, command=command))
        return
    try:
        picture = _in_the_skins_colours(file)
    except Exception:  # Pyxel raises nothing more exact.
        print(tr("{file} is not a picture that the editor can read.", file=file.name))
        return
    if named:
        editor.image_index_var = int(named[2])
    left = top = 0
    if (picture.width, picture.height) != (BANK_SIZE, BANK_SIZE):
        left = editor.focus_x_var * GRID
        top = editor.focus_y_var * GRID
    bank = pyxel.images[editor.image_index_var]
    before = _rows(bank)
    colours = _skins_colours()
    for y in range(min(picture.height, BANK_SIZE - top)):
        for x in range(min(picture.width, BANK_SIZE - left)):
            colour = picture.pget(x, y)
            # A palette may hold a colour twice, and what was not painted must keep its number.
            if colour == palette.CLEAR or colours[colour] != colours[before[top + y][left + x]]:
                bank.pset(left + x, top + y, colour)
    editor.add_history(
        {"image_index": editor.image_index_var, "old_data": before, "new_data": _rows(bank)}
    )


def _skins_colours() -> list[int]:
    """The editor keeps its own sixteen colours in front of them."""
    return list(pyxel.colors)[pyxel.NUM_COLORS :]


def _in_the_skins_colours(file: Path) -> pyxel.Image:
    editors_colours = list(pyxel.colors)
    pyxel.colors[:] = _skins_colours()
    try:
        picture = pyxel.Image.from_image(str(file))
    finally:
        pyxel.colors[:] = editors_colours
    for x, y in png.erased_pixels(file.read_bytes()):
        picture.pset(x, y, palette.CLEAR)
    return picture


def _rows(bank: pyxel.Image) -> list[list[int]]:
    return [[bank.pget(x, y) for x in range(BANK_SIZE)] for y in range(BANK_SIZE)]
