"""The game as players get it: installed outside the checkout, and run from another folder."""

import shutil
import subprocess
import sys
import zipfile

import pytest

from game.rules import YAMS
from game.ui.art import palette
from tests.desktop.windows import ROOT, colour, place_of, until

SOURCES = ("pyproject.toml", "README.md", "LICENSE", "resources.pyxres", "resources.pyxpal")
OFFLINE = ("--quiet", "--no-deps", "--no-index", "--no-build-isolation")


def pip(*words):
    run(sys.executable, "-m", "pip", *words)


def run(*command, **how):
    subprocess.run(list(map(str, command)), check=True, **how)


@pytest.fixture
def source(tmp_path):
    folder = tmp_path / "source"
    shutil.copytree(ROOT / "game", folder / "game", ignore=shutil.ignore_patterns("__pycache__"))
    for name in SOURCES:
        shutil.copy(ROOT / name, folder)
    return folder


def as_wheel(source):
    pip("wheel", *OFFLINE, "--wheel-dir", source, source)
    [wheel] = source.glob("*.whl")
    assert {"game/resources.pyxres", "game/ai/solver/yams.bin"} <= set(
        zipfile.ZipFile(wheel).namelist()
    )
    return wheel


def as_git_url(source):
    identity = "-c", "user.name=Test", "-c", "user.email=test@example.invalid"
    for words in (("init", "-q"), ("add", "."), (*identity, "commit", "-qm", "Test")):
        run("git", *words, cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("packaged", [as_wheel, as_git_url])
@pytest.mark.sampled
def test_the_installed_game_runs_and_edits_a_personal_copy(open_window, tmp_path, source, packaged):
    site, data = tmp_path / "site é", tmp_path / "data"
    pip("install", *OFFLINE, "--target", site, packaged(source))
    shutil.rmtree(source)
    how = {"command": [site / "bin" / "hi-roller"], "cwd": tmp_path, "PYTHONPATH": str(site)}
    mix = tmp_path / "mix.raw"
    game = open_window(
        "--mode",
        "yams",
        "--data-dir",
        "data",
        SDL_AUDIODRIVER="disk",
        SDL_DISKAUDIOFILE=str(mix),
        **how,
    )
    roll = place_of("roll", YAMS, tmp_path).moved(-38).centre
    until(lambda: game.picture().getpixel(roll) == colour(palette.RED))
    until(lambda: any(mix.read_bytes()))

    editor = open_window("--edit", "--data-dir", "data", size=(240, 180), **how)
    editor.process.kill()
    assert (data / "resources.pyxres").read_bytes() == (ROOT / "resources.pyxres").read_bytes()
    colours = (data / "resources.pyxpal").read_text().split()
    colours[palette.RED] = "123456"
    (data / "resources.pyxpal").write_text("\n".join(colours))
    (data / "resources.pyxres").touch()
    until(lambda: game.picture().getpixel(roll) == (0x12, 0x34, 0x56))
