import os
import subprocess
import sys
import tomllib
import zipfile
from itertools import count
from random import Random

import pytest
from PIL import Image, ImageDraw

from game.rules import YAMS
from game.rules.dice import throw
from game.stage.menu import lay_out
from game.ui.art import palette, png, pyxres
from game.ui.art.atlas import Sprite
from game.ui.art.resources import BUILT_IN
from game.ui.geometry import LANDSCAPE
from tests.desktop.dropping import drop
from tests.desktop.windows import ROOT, colour, place_of, showroom_of, until

# Places in the window of Pyxel's image editor.
UNDO, GOLD, BUCKET, SAVE = (51, 4), (32, 169), (139, 164), (78, 4)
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


def write_pictures(folder, *flags):
    command = [sys.executable, "-m", "game", "--pictures", folder, *flags]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=30)


@pytest.mark.slow
def test_pictures_hold_every_bank_and_never_replace_a_painted_one(tmp_path):
    assert write_pictures(tmp_path).returncode == 0
    assert len(list(tmp_path.glob("*.png"))) == 9
    dice = tmp_path / "main-image-1.png"
    with Image.open(dice) as picture:
        assert picture.tobytes() == pyxres.read(BUILT_IN).sheets[1]
        assert picture.getpalette() == [part for index in range(16) for part in colour(index)]
    dice.write_bytes(b"painted")
    again = write_pictures(tmp_path)
    assert again.returncode == 1 and "is there already" in again.stderr
    assert dice.read_bytes() == b"painted"


@pytest.mark.parametrize("mode", ["RGBA", "P"])
def test_erased_pixels_are_found_as_a_paint_program_saves_them(tmp_path, mode):
    noise = Random(1).randbytes(32 * 32 * len(mode))
    transparency = {"transparency": bytes(range(256))} if mode == "P" else {}
    picture = Image.frombytes(mode, (32, 32), noise)
    if mode == "P":
        picture.putpalette(bytes(768))
    picture.save(tmp_path / "noise.png", optimize=mode == "RGBA", **transparency)
    opacities = noise[len(mode) - 1 :: len(mode)]
    expected = [(at % 32, at // 32) for at, opacity in enumerate(opacities) if opacity < 128]
    assert png.erased_pixels((tmp_path / "noise.png").read_bytes()) == expected


@pytest.mark.slow
def test_a_painted_picture_comes_back_by_a_drop_on_the_real_editor(watch_window, tmp_path):
    skin = tmp_path / "mine.pyxres"
    write_pictures(tmp_path / "my pictures")
    painted = tmp_path / "my pictures" / "main-image-0 (copy).png"
    picture = Image.open(painted.with_name("main-image-0.png")).convert("RGBA")
    nearly_gold = tuple(abs(part - 3) for part in colour(palette.GOLD))
    ImageDraw.Draw(picture).rectangle((4, 212, 11, 212), fill=nearly_gold)
    ImageDraw.Draw(picture).rectangle((4, 213, 11, 213), fill=(0, 0, 0, 0))
    picture.save(painted, dpi=(72, 72))
    original = pyxres.read(BUILT_IN).sheets
    expected = bytearray(original[0])
    expected[212 * 256 + 4 : 212 * 256 + 12] = [palette.GOLD] * 8
    expected[213 * 256 + 4 : 213 * 256 + 12] = [palette.CLEAR] * 8
    editor = watch_window("--edit", "--resources", skin, "--data-dir", tmp_path, size=(240, 180))
    showroom_of(editor)
    editor.take_focus()

    def saved_sheets():
        before = skin.stat().st_mtime_ns
        editor.press(SAVE)
        until(lambda: skin.stat().st_mtime_ns != before and contents(skin))
        return pyxres.read(skin).sheets

    (tmp_path / "notes.png").write_text("no picture")
    drop(tmp_path / "notes.png", editor)
    drop(painted.with_name("extra-image-1.png"), editor)
    drop(painted, editor)
    assert saved_sheets() == [expected, *original[1:]]
    editor.press(UNDO)
    assert saved_sheets() == original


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
