import json
import os
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from game import __version__
from game.records.seat import Seat
from game.rules import YAMS
from game.store.codes import codes
from tests.desktop.windows import ROOT
from tests.store.saving import ANN, RUBY, finished, score, start


def hi_roller(*flags, cwd=ROOT, **env):
    screenless = {k: v for k, v in os.environ.items() if "DISPLAY" not in k and "SDL" not in k}
    command = [sys.executable, "-m", "game", *map(str, flags)]
    how = {"capture_output": True, "encoding": "utf-8", "errors": "replace", "timeout": 60}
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
        (["--resources", "n" * 300 + ".pyxres"], "nnn.pyxres"),
        (["--edit", "--resources", "picture.png"], "ends in .pyxres"),
    ],
)
@pytest.mark.sampled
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
    letter = "ë" if sys.platform == "win32" else "\\xeb"
    assert result.stdout.splitlines() == [
        "Hi Roller",
        " 1. ANN         341  2026-01-01  with hints",
        f" 2. Zo{letter}?[2J     300  2026-01-02",
        "",
        "Yam's",
        "    No scores yet.",
    ]


def test_scores_names_damage_and_leaves_the_file_alone(tmp_path):
    (tmp_path / "highscores.json").write_text("{oops")
    assert_fails_in_one_line(hi_roller("--scores", "--data-dir", tmp_path), "highscores.json")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["{oops"]


def with_games(folder):
    profile = start(folder)
    games = finished("a"), finished("b", YAMS, seats=(Seat("B\tOB"), RUBY, ANN))
    for saved in games:
        profile.games.save(saved)
    profile.refresh()
    return games


def test_history_prints_a_line_a_person_newest_first(tmp_path):
    first, second = with_games(tmp_path)
    lines = hi_roller("--history", "--data-dir", tmp_path).stdout.splitlines()
    assert [line.split("\t")[:4] for line in lines] == [
        ["2026-03-14", "yams", "B OB", str(score(second))],
        ["2026-03-14", "yams", "ANN", str(score(second, 2))],
        ["2026-03-14", "hi-roller", "ANN", str(score(first))],
    ]
    for *_, name, total, code in (line.split("\t") for line in lines):
        read = codes.read(code)
        [sent] = read.games
        assert (sent.name, read.played([sent]).pad.total) == (name, int(total))


@pytest.mark.parametrize("flag", ["--history", "--scores"])
def test_what_is_sent_to_a_file_is_utf8_whatever_the_code_page(tmp_path, flag):
    start(tmp_path / "data").games.save(finished(seats=(Seat("ŁUCJA"),)))
    with (tmp_path / "printed.txt").open("wb") as file:
        subprocess.run(
            [sys.executable, "-m", "game", flag, "--data-dir", tmp_path / "data"],
            stdout=file,
            cwd=ROOT,
            env=os.environ | {"PYTHONIOENCODING": "cp1252"},
            check=True,
        )
    assert "ŁUCJA" in (tmp_path / "printed.txt").read_text(encoding="utf-8")


def test_a_bad_challenge_exits_2_before_a_window_opens(tmp_path):
    result = hi_roller("--challenge", "https://example.org/#H10Gm2eTkDGY", "--data-dir", tmp_path)
    assert_fails_in_one_line(result, "cut short")
    assert (result.returncode, list(tmp_path.iterdir())) == (2, [])


def test_export_and_import_move_house_and_a_cut_file_changes_nothing(tmp_path):
    old, new, file = tmp_path / "old", tmp_path / "new", tmp_path / "my games.json"
    with_games(old)
    assert hi_roller("--export", file, "--data-dir", old).returncode == 0
    (tmp_path / "cut").write_bytes(file.read_bytes()[:-9])
    assert_fails_in_one_line(
        hi_roller("--import", tmp_path / "cut", "--data-dir", new), "cut short"
    )
    assert not new.exists()
    for count in ("2 new games", "0 new games"):
        assert count in hi_roller("--import", file, "--data-dir", new).stdout
    assert start(new).read_records().games() == start(old).read_records().games()


def test_scores_needs_no_settings_and_claims_no_repair(tmp_path):
    with_games(tmp_path)
    (tmp_path / "settings.json").write_text("{oops")
    assert hi_roller("--scores", "--data-dir", tmp_path).returncode == 0
    (tmp_path / "highscores.json").write_text("{oops")
    assert "kept" not in hi_roller("--scores", "--data-dir", tmp_path).stderr


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize("flag", ["--scores", "--history"])
def test_a_closed_pipe_is_silent_and_a_full_disk_gets_one_line(tmp_path, flag):
    with_games(tmp_path)
    run = partial(
        subprocess.run,
        [sys.executable, "-m", "game", flag, "--data-dir", tmp_path],
        stderr=subprocess.PIPE,
        text=True,
        cwd=ROOT,
    )
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing) as closed, Path("/dev/full").open("w") as full:
        assert run(stdout=closed).stderr == ""
        assert_fails_in_one_line(run(stdout=full), "No space left")


@pytest.mark.parametrize(
    "flags",
    [
        ["--columns", "down,sideways"],
        ["--columns", "down,free,up,sec,call"],
        ["--mode", "classic", "--columns", "free"],
    ],
)
def test_impossible_columns_exit_with_one_line_that_lists_the_choices(flags):
    done = subprocess.run(
        [sys.executable, "-m", "game", *flags],
        capture_output=True,
        text=True,
        cwd=Path(__file__).parents[2],
    )
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert "down, free, up, sec, call" in done.stderr
