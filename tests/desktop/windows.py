"""A real window, worked with real clicks and keys."""

import os
import subprocess
import time
from pathlib import Path

from PIL import Image, ImageGrab

from game.app import Launch
from game.store.files.disk import Disk
from game.store.profile import Profile
from tools.player import Player

ROOT = Path(__file__).parents[2]
PATIENCE = 30


def until(look):
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return found


def colour(index):
    return tuple(bytes.fromhex((ROOT / "resources.pyxpal").read_text().split()[index]))


class Window:
    def __init__(self, process, display, size, pid=None):
        self.pid = pid or process.pid
        self.process, self._display, self._size = process, display, size
        self.id = until(self._find)
        self.measure()
        until(lambda: len(self.picture().getcolors(2**16)) > 4)
        self.xdotool("windowfocus", self.id)

    def _find(self):
        assert self.process.poll() is None, "the program ended"
        return self.xdotool("search", "--onlyvisible", "--pid", self.pid).strip()

    def window_of(self, pid, size):
        """Of a process that this one has started."""
        return Window(self.process, self._display, size, pid)

    def xdotool(self, *words):
        env = {**os.environ, "DISPLAY": self._display}
        command = ["xdotool", *map(str, words)]
        return subprocess.run(command, env=env, capture_output=True, text=True).stdout

    def measure(self):
        lines = self.xdotool("getwindowgeometry", "--shell", self.id).split()
        at = {key: int(value) for key, value in (line.split("=") for line in lines)}
        w, h = self._size
        self._scale = min(at["WIDTH"] / w, at["HEIGHT"] / h)
        self._left = at["X"] + (at["WIDTH"] - w * self._scale) / 2
        self._top = at["Y"] + (at["HEIGHT"] - h * self._scale) / 2

    def _on_display(self, x, y):
        return round(self._left + x * self._scale), round(self._top + y * self._scale)

    def picture(self):
        """What the window shows, at the game's own size."""
        box = (*self._on_display(0, 0), *self._on_display(*self._size))
        grabbed = ImageGrab.grab(box, xdisplay=self._display).convert("RGB")
        return grabbed.resize(self._size, Image.Resampling.NEAREST)

    def point_at(self, point):
        self.xdotool("mousemove", *self._on_display(point[0] + 0.5, point[1] + 0.5))

    def click(self, point, hold=0):
        x, y = self._on_display(point[0] + 0.5, point[1] + 0.5)
        for step in (("mousemove", x, y), ("mousedown", 1), ("mouseup", 1)):
            self.xdotool(*step, "sleep", hold)

    def key(self, name):
        self.xdotool("key", name)


def place_of(target, rules, folder):
    """Where a target lies at the start of a game, as a rehearsal without a window finds it."""
    return Player(Profile(Disk(folder / "rehearsal")), Launch(rules)).target(target).box


def showroom_of(editor):
    def child():
        return Path(f"/proc/{editor.process.pid}/task/{editor.process.pid}/children").read_text()

    return editor.window_of(int(until(child)), (320, 200))
