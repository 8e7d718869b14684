"""A real window, worked with real clicks and keys."""

import json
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
        self.process, self.display, self.size = process, display, size
        self.id = until(self._find)
        self.measure()
        until(lambda: len(self.picture().getcolors(2**16)) > 4)
        self.xdotool("windowfocus", self.id)

    def _find(self):
        assert self.process.poll() is None, "the program ended"
        return self.xdotool("search", "--onlyvisible", "--pid", self.pid).strip()

    def window_of(self, pid, size):
        """The window of a process that this one has started."""
        return Window(self.process, self.display, size, pid)

    def xdotool(self, *words):
        env = {**os.environ, "DISPLAY": self.display}
        command = ["xdotool", *map(str, words)]
        return subprocess.run(command, env=env, capture_output=True, text=True).stdout

    def measure(self):
        lines = self.xdotool("getwindowgeometry", "--shell", self.id).split()
        at = {key: int(value) for key, value in (line.split("=") for line in lines)}
        w, h = self.size
        self._scale = min(at["WIDTH"] / w, at["HEIGHT"] / h)
        self._left = at["X"] + (at["WIDTH"] - w * self._scale) / 2
        self._top = at["Y"] + (at["HEIGHT"] - h * self._scale) / 2

    def _on_display(self, x, y):
        return round(self._left + x * self._scale), round(self._top + y * self._scale)

    def picture(self):
        """What the window shows, at the game's own size."""
        box = (*self._on_display(0, 0), *self._on_display(*self.size))
        grabbed = ImageGrab.grab(box, xdisplay=self.display).convert("RGB")
        return grabbed.resize(self.size, Image.Resampling.NEAREST)

    def point_at(self, point):
        """SDL hears of a pointer that moves by a distance, but not of one that is put in place."""
        x, y = self._on_display(point[0] + 0.5, point[1] + 0.5)
        self.xdotool("mousemove", x - 1, y, "mousemove_relative", 1, 0)

    def click(self, point):
        self.point_at(point)
        self.xdotool("mousedown", 1)
        self.xdotool("mouseup", 1)

    def key(self, name):
        self.xdotool("key", name)


class WatchedWindow(Window):
    """The game ignores a repeat for some frames, which on a busy machine may last for seconds."""

    def __init__(self, process, display, size, report):
        super().__init__(process, display, size)
        self._report = report
        until(report.exists)

    def _state(self):
        return json.loads(self._report.read_text())

    def let_frames_pass(self, frames=2):
        """One frame may be under way, so it takes two to read what has been sent."""
        last = self._state()["frame"] + frames
        until(lambda: self._state()["frame"] >= last)

    def settle(self):
        self.let_frames_pass()
        until(lambda: self._state()["is_ready"])

    def take_focus(self):
        self.xdotool("windowraise", self.id, "windowfocus", "--sync", self.id)
        self.let_frames_pass()
        until(lambda: self._state()["has_focus"])

    def send(self, *words):
        """Returns once the program has read what xdotool sends."""
        self.xdotool(*words)
        self.let_frames_pass()

    def press(self, point):
        self.point_at(point)
        self.settle()
        self.send("mousedown", 1)
        self.send("mouseup", 1)

    def press_keys(self, *names):
        """Holds them all down together."""
        self.settle()
        for name in names:
            self.send("keydown", name)
        for name in reversed(names):
            self.send("keyup", name)


def place_of(target, rules, folder):
    """Where a target lies at the start of a game, as a rehearsal without a window finds it."""
    return Player(Profile(Disk(folder / "rehearsal")), Launch(rules)).target(target).box


def showroom_of(editor):
    def child():
        return Path(f"/proc/{editor.process.pid}/task/{editor.process.pid}/children").read_text()

    return editor.window_of(int(until(child)), (320, 200))
