import os
import subprocess
import sys
import tomllib
import zipfile
from itertools import count

import pytest

from game.rules import YAMS
from game.rules.dice import throw
from game.stage.menu import lay_out
from game.ui.art import palette, pyxres
from game.ui.art.atlas import Sprite
from game.ui.art.resources import BUILT_IN
from game.ui.geometry import LANDSCAPE
from tests.desktop.windows import ROOT, colour, place_of, showroom_of, until

# Places in the window of Pyxel's image editor.
NEXT_BANK, GOLD, BUCKET, SAVE = (214, 164), (32, 169), (139, 164), (78, 4)
OVERVIEW, EASEL, ZOOM = (158, 17), (12, 17), 8
PAINTED = 7, 9


def contents(file):
    try:
        with zipfile.ZipFile(file) as archive:
            return tomllib.loads(archive.read("pyxel_resource.toml").decode())
    except zipfile.BadZipFile:
        return None


def has_gold(window, box):
    picture = window.picture().crop((box.x, box.y, box.right, box.bottom))
    golds = colour(palette.GOLD), colour(palette.AMBER)
    return sum(pixels for pixels, each in picture.getcolors(2**16) if each in golds) > 40


@pytest.mark.slow
def test_a_face_painted_in_the_real_editor_tumbles_and_locks_in_the_game(watch_window, tmp_path):
    skin, original = tmp_path / "my skin.pyxres", BUILT_IN.read_bytes()
    editor = watch_window("--edit", "--resources", skin, "--data-dir", tmp_path, size=(240, 180))
    showroom = showroom_of(editor)
    rolling, _, locked, _ = (
        lay_out(LANDSCAPE).sheet.inset(2, 2).grid(6)[0].share_down([42, 32, 32, 16])
    )
    showroom.click(lay_out(LANDSCAPE).tabs.grid(4)[1].centre)
    assert not has_gold(showroom, locked)
    editor.take_focus()
    for point in (
        NEXT_BANK,
        (OVERVIEW[0] + Sprite.DIE.x + 2, OVERVIEW[1] + Sprite.DIE.y + 2),
        GOLD,
        BUCKET,
        (EASEL[0] + PAINTED[0] * ZOOM + 4, EASEL[1] + PAINTED[1] * ZOOM + 4),
        SAVE,
    ):
        editor.press(point)
    until(lambda: contents(skin) and skin.read_bytes() != original)
    until(lambda: has_gold(showroom, LANDSCAPE.centred(100, 70)))  # The scene, with a gold die
    showroom.click(lay_out(LANDSCAPE).back.centre)
    until(lambda: has_gold(showroom, locked))
    until(lambda: has_gold(showroom, rolling))
    editor.process.kill()
    until(lambda: not editor.xdotool("search", "--pid", showroom.pid))

    # The first throw of this seed starts with a one.
    seed = next(seed for seed in count() if throw(seed, 0, 1, 1)[0] == 1)
    die = place_of("die-1", YAMS, tmp_path)
    flags = "--mode", "yams", "--seed", seed, "--resources", skin, "--data-dir", tmp_path
    game = watch_window(*flags)
    game.press_keys("space")
    game.press_keys("1")
    until(lambda: game.picture().getpixel((die.x + 7, die.y + 9)) == colour(palette.AMBER))

    for part in ("sounds", "musics"):
        assert contents(skin)[part] == contents(BUILT_IN)[part]
    assert BUILT_IN.read_bytes() == original


@pytest.mark.parametrize("where", ["beside", "inside"])
@pytest.mark.slow
def test_the_editor_takes_any_palette_and_writes_nothing_beside_a_skin(
    watch_window, tmp_path, where
):
    skin = tmp_path / "art" / "theirs.pyxres"
    skin.parent.mkdir()
    if where == "beside":
        skin.write_bytes(BUILT_IN.read_bytes())
        skin.with_suffix(".pyxpal").write_text("0x123456", encoding="utf-8-sig")
    else:
        skin.write_bytes(pyxres.packed({pyxres.MEMBER: (BUILT_IN, pyxres.MEMBER)}, [0x123456]))
    before = {file: file.stat().st_mtime_ns for file in skin.parent.iterdir()}
    editor = watch_window("--edit", "--resources", skin, "--data-dir", tmp_path, size=(240, 180))
    until(lambda: (0x12, 0x34, 0x56) in [each for _, each in editor.picture().getcolors(2**16)])
    showroom_of(editor)
    editor.take_focus()
    editor.press(SAVE)
    until(lambda: skin.stat().st_mtime_ns != before[skin] and contents(skin))
    editor.let_frames_pass()
    assert set(skin.parent.iterdir()) == set(before) and pyxres.read(skin).colours[0] == 0x123456


def test_another_games_file_is_not_opened_and_gets_no_palette(tmp_path):
    file = tmp_path / "other.pyxres"
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr(
            pyxres.MEMBER,
            "format_version = 4\n[[images]]\nwidth = 256\nheight = 256\ndata = [[8, 7, 0], [0]]",
        )
    command = [sys.executable, "-m", "game", "--edit", "--resources", file]
    done = subprocess.run(
        command,
        cwd=ROOT,
        capture_output=True,
        text=True,
        env={**os.environ, "SDL_VIDEODRIVER": "dummy"},
        timeout=30,
    )
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "not a skin for this game" in done.stderr
    assert list(tmp_path.iterdir()) == [file]
