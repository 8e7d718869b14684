import json
import os
import shutil
import subprocess
import sys

import pytest

from game import __version__
from tests.desktop.windows import ROOT


def hi_roller(*flags, cwd=ROOT, **env):
    screenless = {k: v for k, v in os.environ.items() if "DISPLAY" not in k and "SDL" not in k}
    command = [sys.executable, "-m", "game", *map(str, flags)]
    how = {"capture_output": True, "text": True, "errors": "replace", "timeout": 60}
    return subprocess.run(command, cwd=cwd, env=screenless | env, **how)


def assert_fails_in_one_line(result, cause):
    assert result.returncode != 0
    [line] = result.stderr.splitlines()
    assert line.startswith("hi-roller: ") and cause in line


def test_version():
    assert hi_roller("--version").stdout == f"hi-roller {__version__}\n"


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--bogus"], "--bogus"),
        (["--mode", "yahtzee"], "yahtzee"),
        (["--seed", "lucky"], "'lucky' is not a whole number"),
        (["--resources", "nowhere.pyxres"], "nowhere.pyxres"),
        (["--edit", "--resources", "picture.png"], "ends in .pyxres"),
    ],
)
def test_a_bad_flag_gets_one_line(tmp_path, flags, cause):
    assert_fails_in_one_line(hi_roller(*flags, "--data-dir", tmp_path), cause)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize("flags", [[], ["--edit"]])
def test_no_display_gets_one_line(tmp_path, flags):
    result = hi_roller(*flags, "--data-dir", tmp_path, XDG_RUNTIME_DIR=str(tmp_path))
    assert_fails_in_one_line(result, "no display")


@pytest.mark.parametrize("damage", [None, b"PK half a file"])
def test_missing_or_damaged_art_gets_one_line(tmp_path, damage):
    shutil.copytree(ROOT / "game", tmp_path / "game")
    if damage:
        (tmp_path / "game" / "resources.pyxres").write_bytes(damage)
    drivers = {"SDL_VIDEODRIVER": "offscreen", "SDL_AUDIODRIVER": "dummy"}
    result = hi_roller("--data-dir", tmp_path, cwd=tmp_path, **drivers)
    if "cannot open a window" in result.stderr:
        pytest.skip("needs an off-screen OpenGL driver")
    assert_fails_in_one_line(result, "resources.pyxres")


def test_scores_prints_a_line_an_entry_and_no_control_characters(tmp_path):
    rows = [
        {"name": "Zoë\x1b[2J\n", "score": 300, "date": "2026-01-02"},
        {"name": "ANN", "score": 341, "date": "2026-01-01", "hinted": True},
    ]
    scores = json.dumps({"version": 1, "scores": {"hi-roller": rows}})
    (tmp_path / "highscores.json").write_text(scores)
    result = hi_roller("--scores", "--data-dir", tmp_path, PYTHONIOENCODING="ascii")
    assert result.stdout.splitlines() == [
        "Hi Roller",
        " 1. ANN         341  2026-01-01  with hints",
        " 2. Zo\\xeb?[2J     300  2026-01-02",
        "",
        "Yam's",
        "    No scores yet.",
    ]


def test_scores_names_damage_and_leaves_the_file_alone(tmp_path):
    (tmp_path / "highscores.json").write_text("{oops")
    assert_fails_in_one_line(hi_roller("--scores", "--data-dir", tmp_path), "highscores.json")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["{oops"]
