"""The window, and the loop that runs the game in it."""

import gc
from itertools import count
from pathlib import Path
from random import Random
from typing import NamedTuple

import pyxel

from game.rules.dice import as_seed
from game.rules.ruleset import RuleSet
from game.screens.flow import Flow
from game.screens.stage import Stage
from game.store.profile import Profile
from game.ui import window
from game.ui.canvas import Canvas
from game.ui.engine import FPS
from game.ui.geometry import Shape
from game.ui.pyxres import ResourceError
from game.ui.resources import Resources

LOOK_AROUND_EVERY = FPS // 4


class Launch(NamedTuple):
    """What the command line can ask for."""

    mode: RuleSet | None = None
    seed: int | None = None
    mute: bool = False
    shape: Shape = Shape.LANDSCAPE
    skin: Path | None = None


class App:
    """Needs an open window."""

    def __init__(self, profile: Profile, launch: Launch) -> None:
        self._resources = Resources()
        self.stage = Stage(profile, Canvas(self._resources.banks, launch.shape), launch.mute)
        try:
            if launch.skin and self._resources.use_skin(launch.skin):
                self.stage.use(Canvas(self._resources.banks, launch.shape))
        except ResourceError as error:
            self.stage.notices.add(f"{error}. The built-in art is used.")
        window.set_icon(self._resources.banks)
        profile.recover()
        first_seed = Random().randrange(2**48) if launch.seed is None else launch.seed
        self.flow = Flow(self.stage, map(as_seed, count(first_seed)))
        self.flow.title()
        if launch.mode:
            saved = profile.saved_game(launch.mode)
            if saved and launch.seed in (None, saved.game.seed):
                self.flow.resume(saved)
            else:
                self.flow.solo_game(launch.mode)
            self.stage.end_wipe()

    def update(self) -> None:
        self.stage.update()
        if self.stage.clock % LOOK_AROUND_EVERY == 0:
            self._follow_edits()
            self._follow_turning()

    def draw(self) -> None:
        self.stage.draw()

    def _follow_edits(self) -> None:
        try:
            if not self._resources.refresh():
                return
            self.stage.use(Canvas(self._resources.banks, self.stage.shape))
            self.stage.audio.restart_tune()
            window.set_icon(self._resources.banks)
        except ResourceError as error:
            self.stage.notices.add(f"{error}. The old art stays.")

    def _follow_turning(self) -> None:
        if shape := window.follow_page(self.stage.shape):
            self.stage.use(Canvas(self._resources.banks, shape))


def run(profile: Profile, launch: Launch) -> None:
    window.open_window(launch.shape)
    app = App(profile, launch)
    gc.freeze()  # All that exists by now stays, so no collection need ever pause to scan it.
    gc.enable()
    pyxel.run(app.update, app.draw)
