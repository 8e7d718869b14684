import os
import shlex
import shutil
import subprocess
import sys

import pytest

from tests.desktop.windows import ROOT, WatchedWindow, Window
from tools.display import virtual_display

GAME = shlex.split(os.environ.get("HI_ROLLER_COMMAND", "")) or [sys.executable, "-m", "game"]
"""The variable can name another build, such as a Windows one under Wine."""


@pytest.fixture
def open_window():
    """Runs the game, or any command, in a real window on a display of its own."""
    if sys.platform != "linux" or not all(map(shutil.which, ("Xvfb", "xdotool"))):
        pytest.skip("needs Linux with Xvfb and xdotool")
    processes = []
    with virtual_display() as display:

        def open_window(*flags, command=GAME, cwd=ROOT, size=(320, 200), **env):
            env = {**os.environ, "DISPLAY": display, "SDL_AUDIODRIVER": "dummy", **env}
            env.pop("WAYLAND_DISPLAY", None)
            # Otherwise SDL drops a click that comes hard on the heels of the focus.
            env["SDL_MOUSE_FOCUS_CLICKTHROUGH"] = "1"
            processes.append(subprocess.Popen([*command, *map(str, flags)], cwd=cwd, env=env))
            return Window(processes[-1], display, size)

        yield open_window
        for process in processes:
            process.kill()
            process.wait()


@pytest.fixture
def watch_window(open_window, tmp_path_factory):
    """Opens a window whose program tells when it has read a press, and when it takes the next."""

    def watch_window(*flags, **how):
        report = tmp_path_factory.mktemp("probe") / "report.json"
        probe = ROOT / "tests/desktop/probe"
        window = open_window(*flags, PYTHONPATH=str(probe), HI_ROLLER_PROBE=str(report), **how)
        return WatchedWindow(window.process, window.display, window.size, report)

    return watch_window
