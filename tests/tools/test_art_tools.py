import re
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import pyxel
from PIL import Image

from game.ui.art import pyxres
from game.ui.art.atlas import Sprite
from game.ui.art.recognition import is_blank
from game.ui.art.resources import BUILT_IN
from tools.player import TOP_FPS, start_engine

ROOT = Path(__file__).parents[2]


def run(tool, *flags):
    subprocess.run([sys.executable, "-m", f"tools.{tool}", *map(str, flags)], cwd=ROOT, check=True)


def test_a_frame_still_advances_pyxels_clock_after_hours_of_testing():
    four_hours_in_ms = np.float32(4 * 60 * 60 * 1000)
    assert four_hours_in_ms + np.float32(1000 / TOP_FPS) > four_hours_in_ms


@pytest.mark.slow
def test_screenshots_writes_every_picture_that_the_docs_show(tmp_path):
    run("screenshots", "--out", tmp_path)
    docs = "".join(
        (ROOT / page).read_text(encoding="utf-8")
        for page in ("README.md", "docs/sprites.md", "docs/tour.md")
    )
    shown = set(re.findall(r"images/(?!bank-|editor)([\w.-]+)", docs))
    assert {file.name for file in tmp_path.iterdir()} == shown
    with Image.open(tmp_path / "play.gif") as film:
        assert film.n_frames > 50


def test_the_sprite_map_has_a_picture_of_each_bank(tmp_path):
    run("sprite_map", "--out", tmp_path)
    guide = (ROOT / "docs" / "sprites.md").read_text(encoding="utf-8")
    assert [file.name in guide for file in tmp_path.iterdir()] == [True] * 9


def test_tumble_writes_its_own_regions_and_nothing_else(tmp_path):
    start_engine()
    copy = shutil.copy(BUILT_IN, tmp_path / "copy.pyxres")
    pyxel.load(str(copy))
    pyxel.images[Sprite.DIE.bank].pset(Sprite.DIE.x + 9, Sprite.DIE.y + 9, 12)
    pyxel.images[Sprite.TUMBLE.bank].pset(255, 255, 12)
    pyxel.save(str(copy))
    edited = pyxres.read(copy)
    pyxel.images[Sprite.TUMBLE.bank].rect(*Sprite.TUMBLE.region, 0)
    pyxel.save(str(copy))
    run("tumble", copy)
    after = pyxres.read(copy)
    assert (after.sheets[:2], after.sounds, after.musics) == (
        edited.sheets[:2],
        edited.sounds,
        edited.musics,
    )
    assert after.sheets[2][-1] == 12
    assert not is_blank(after.sheets[2], Sprite.TUMBLE, 0)
