"""Gamepads, screen scaling and missing graphics, in the real command and Pyxel's own SDL."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from game.rules import YAMS
from tests.desktop.test_window import hasten, moves
from tests.desktop.windows import ROOT, until
from tools.display import virtual_display

# SDL's virtual pads: some are there at launch, and the one that is plugged in last presses X.
WITH_PADS = """
import ctypes, os, pyxel
from game.cli import main

sdl = ctypes.CDLL(None)
sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
sdl.SDL_Init(0x2000)

def plug_in():
    return ctypes.c_void_p(sdl.SDL_JoystickOpen(sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0)))

def run(update, draw, run=pyxel.run):
    later = []
    def press_and_update():
        if pyxel.frame_count == 10:
            later.append(plug_in())
        if later:
            sdl.SDL_JoystickSetVirtualButton(later[0], 2, pyxel.frame_count % 40 > 30)
        update()
    run(press_and_update, draw)

for _ in range(int(os.environ["PADS_AT_LAUNCH"])):
    plug_in()
pyxel.run = run
main()
"""
PRINT_AWARENESS = """
import os, pyxel
from game import editor
from game.cli import main

def init(*size, **options):
    print(os.environ.get("SDL_WINDOWS_DPI_AWARENESS"), flush=True)
    os._exit(0)

pyxel.init = init
editor.launcher.start = lambda *how: open(os.devnull)
main()
"""
AS_A_DOWNLOAD = "import sys; from game.cli import main; sys.frozen = True; main()"
WITHOUT_STDERR = "import sys; from game.cli import main; sys.stderr = None; main()"
NO_OPENGL = {
    "no library": {"SDL_OPENGL_LIBRARY": "missing.so"},
    "too old": {"MESA_GL_VERSION_OVERRIDE": "1.1", "MESA_GLES_VERSION_OVERRIDE": "1.1"},
    "no driver": {"LIBGL_DRIVERS_PATH": "/nowhere", "GALLIUM_DRIVER": "missing"},
}


@pytest.mark.parametrize("at_launch", [2, 4])
@pytest.mark.sampled
def test_a_pad_that_is_plugged_in_later_plays(open_window, tmp_path, at_launch):
    folder = tmp_path / "data"
    hasten(folder)
    open_window(
        "--mode",
        "yams",
        "--data-dir",
        folder,
        command=[sys.executable, "-c", WITH_PADS],
        PADS_AT_LAUNCH=str(at_launch),
    )
    until(lambda: moves(folder, YAMS))


@pytest.mark.parametrize("flags", [[], ["--edit"]])
def test_dpi_awareness_is_declared_before_a_window_opens(tmp_path, flags):
    command = [sys.executable, "-c", PRINT_AWARENESS, *flags, "--data-dir", tmp_path]
    env = os.environ | {"SDL_VIDEODRIVER": "dummy"}
    env.pop("SDL_WINDOWS_DPI_AWARENESS", None)
    printed = subprocess.check_output(command, cwd=ROOT, env=env, text=True, timeout=60)
    assert printed.splitlines()[-1] == "permonitorv2"


@pytest.fixture
def without_opengl(request):
    programs = "Xvfb", "xdotool", "xmessage", "xwininfo"
    if sys.platform != "linux" or not all(map(shutil.which, programs)):
        pytest.skip(f"needs Linux with {', '.join(programs)}")
    with virtual_display() as display:
        lack = NO_OPENGL[getattr(request, "param", "no library")]
        env = os.environ | lack | {"DISPLAY": display, "SDL_AUDIODRIVER": "dummy"}
        env.pop("WAYLAND_DISPLAY", None)
        yield env


def close_the_message_box(command, env):
    """Returns the program's exit status and its standard error."""

    def find():
        assert game.poll() is None, "it ended without a word"
        # xdotool cannot read the title of SDL's own box.
        search = ["xwininfo", "-int", "-name", "Hi Roller"]
        found = subprocess.run(search, env=env, capture_output=True, text=True).stdout
        return "IsViewable" in found and re.search(r"Window id: (\d+)", found)[1]

    def close(box):
        subprocess.run(
            ["xdotool", "mousemove", "--window", box, "9", "9", "key", "Return"], env=env
        )
        return game.poll() is not None

    with subprocess.Popen(command, cwd=ROOT, env=env, stderr=subprocess.PIPE, text=True) as game:
        try:
            box = until(find)
            until(lambda: close(box))
        finally:
            game.kill()
        return game.returncode, game.stderr.read()


def test_a_download_without_opengl_says_so_in_a_message_box(without_opengl, tmp_path):
    command = [sys.executable, "-c", AS_A_DOWNLOAD, "--data-dir", tmp_path]
    status, said = close_the_message_box(command, without_opengl)
    assert status == 1 and "The game needs OpenGL." in said


@pytest.mark.parametrize(
    ("flags", "status"), [([], 1), (["--import", "nowhere.json"], 1), (["--bogus"], 2)]
)
@pytest.mark.sampled
def test_without_standard_error_any_failure_gets_a_message_box(
    without_opengl, tmp_path, flags, status
):
    command = [sys.executable, "-c", WITHOUT_STDERR, *flags, "--data-dir", tmp_path]
    assert close_the_message_box(command, without_opengl)[0] == status


@pytest.mark.parametrize("without_opengl", NO_OPENGL, indirect=True)
@pytest.mark.sampled
def test_the_installed_command_only_prints_that_opengl_is_missing(without_opengl, tmp_path):
    command = [sys.executable, "-m", "game", "--data-dir", tmp_path]
    done = subprocess.run(command, cwd=ROOT, env=without_opengl, capture_output=True, timeout=60)
    [line] = done.stderr.decode().splitlines()
    assert done.returncode == 1 and "The game needs OpenGL." in line
