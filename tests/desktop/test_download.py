"""The stand-alone game: the one in HI_ROLLER_DOWNLOAD, or a new one."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import suppress

import pytest

from game import __version__
from game.app import Launch
from game.rules import CLASSIC
from game.store.files.disk import Disk
from game.store.profile import Profile
from tests.desktop.test_devices import close_the_message_box, without_opengl  # noqa: F401
from tests.desktop.test_window import hasten
from tests.desktop.windows import ROOT, showroom_of, until
from tests.store.saving import start
from tools import build_app
from tools.player import Player

pytestmark = pytest.mark.slow
KEPT = "SYSTEMROOT", "TEMP", "TMP"


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    made = os.environ.get("HI_ROLLER_DOWNLOAD") or build_app.build(tmp_path_factory.mktemp("dist"))
    folder = tmp_path_factory.mktemp("games") / "my games é"
    if sys.platform == "darwin":
        subprocess.run(["ditto", "-x", "-k", made, folder], check=True)
        return folder / "hi-roller.app/Contents/MacOS/hi-roller"
    shutil.unpack_archive(made, folder)
    return folder / "hi-roller" / ("hi-roller.exe" if sys.platform == "win32" else "hi-roller")


@pytest.fixture
def without_python(tmp_path):
    homes = dict.fromkeys(("HOME", "APPDATA", "XDG_DATA_HOME", "PATH"), str(tmp_path))
    return {name: os.environ[name] for name in KEPT if name in os.environ} | homes


def saved_moves(folder):
    with suppress(OSError, ValueError):
        return [json.loads(file.read_bytes())["moves"] for file in folder.rglob("playing-*.json")]


def test_it_deals_and_saves_where_the_installed_game_does(program, without_python, tmp_path):
    version = subprocess.run(
        [program, "--version"], env=without_python, capture_output=True, text=True
    )
    assert version.stdout == f"hi-roller {__version__}\n"
    quiet = without_python | {"HI_ROLLER_HEADLESS": "1", "SDL_AUDIODRIVER": "dummy"}
    with subprocess.Popen([program, "--mode", "hi-roller"], env=quiet, cwd=tmp_path) as game:
        try:
            until(lambda: saved_moves(tmp_path) == ["roll"])
        finally:
            game.kill()
    export = [sys.executable, "-m", "game", "--export", tmp_path / "all.json"]
    subprocess.run(
        export, env=os.environ | without_python | {"PATH": os.environ["PATH"]}, cwd=ROOT, check=True
    )
    assert len(json.loads((tmp_path / "all.json").read_bytes())["under_way"]) == 1


def test_it_plays_in_a_window_and_opens_the_editor(open_window, program, without_python, tmp_path):
    how = {"command": [program], "cwd": tmp_path, **without_python}
    folder = tmp_path / "data"
    hasten(folder)
    # Nothing outside the program tells when a die may be picked after a throw, so this one is old.
    Player(Profile(Disk(folder)), Launch(CLASSIC)).press("roll")
    game = open_window("--mode", "classic", "--lang", "fr", "--data-dir", folder, **how)
    game.key("1")
    until(lambda: start(folder, read_only=True).games.under_way()[0].selected == {0})
    game.key("h")
    until(
        lambda: any('"hinted": [0]' in file.read_text() for file in folder.glob("playing-*.json"))
    )
    game.key("space")
    until(lambda: saved_moves(folder) == ["roll roll0"])
    game.key("F1")
    showroom_of(open_window("--edit", size=(240, 180), **how))
    assert game.process.poll() is None


def test_without_opengl_it_shows_a_message_box(program, without_python, without_opengl):  # noqa: F811
    env = without_opengl | without_python | {"PATH": os.environ["PATH"]}
    status, said = close_the_message_box([program], env)
    assert status == 1 and "The game needs OpenGL." in said
