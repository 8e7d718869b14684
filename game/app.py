"""The loop that runs the game."""

import gc
from itertools import count
from pathlib import Path
from random import Random
from typing import NamedTuple

import pyxel

from game.flow import TABLES, Flow
from game.match import reviewing
from game.match.match import OvertakenError
from game.modes import MODES
from game.rules.dice import as_seed
from game.rules.ruleset import RuleSet
from game.screens import dealing, moving_house
from game.stage.controls import Controls
from game.stage.stack import Stack
from game.stage.stage import Stage
from game.store import transfer
from game.store.profile import Profile
from game.text import faults, language
from game.text.language import tr
from game.text.system import wished_languages
from game.ui import window
from game.ui.art.pyxres import ResourceError
from game.ui.art.resources import Resources
from game.ui.canvas import Canvas
from game.ui.engine import FPS
from game.ui.exchange import Exchange
from game.ui.geometry import LANDSCAPE, Rect

LOOK_AROUND_EVERY, CATCH_UP_EVERY = FPS // 4, FPS // 2


class Launch(NamedTuple):
    """What the command line can ask for."""

    mode: RuleSet | None = None
    seed: int | None = None
    mute: bool = False
    box: Rect = LANDSCAPE
    skin: Path | None = None
    language: str = ""
    outbox: Path | None = None
    """Where the desktop puts the files that a player exports."""


class App:
    """Needs an open window."""

    def __init__(self, profile: Profile, launch: Launch) -> None:
        chosen = launch.language or profile.settings.language
        language.use(language.first_known([chosen, *wished_languages()]))
        self._resources = Resources()
        first_seed = Random().randrange(2**48) if launch.seed is None else launch.seed
        canvas = Canvas(self._resources.banks, launch.box)
        seeds = map(as_seed, count(first_seed))
        self.stage = Stage(profile, canvas, MODES, seeds, Exchange(launch.outbox))
        if launch.mute:
            self.stage.mute_this_run()
        self.stack = Stack(self.stage)
        self.controls = Controls(self.stack)
        if launch.skin:
            self._put_on(launch.skin)
        window.set_icon(self._resources.banks)
        profile.recover()
        self._seen = profile.past.changes, profile.past.is_read, profile.today()
        self.stage.chores.append(reviewing.catch_up(profile))
        self.flow = Flow(self.stack)
        if launch.mode:
            self._go_to_table(launch.mode, launch.seed)

    def update(self) -> None:
        try:
            self.controls.update()
            self.stack.update()
        except OvertakenError:
            self.stack.top.refresh()
        self._take_files()
        self.stage.update()
        if not self.stage.is_dirty:
            self.stage.do_a_chore()
        if self.stage.clock % LOOK_AROUND_EVERY == 0:
            self._follow_edits()
            self._follow_turning()
            self.stage.follow_window()
        if self.stage.clock % CATCH_UP_EVERY == 0:
            self._catch_up()

    def draw(self) -> None:
        if self.stage.is_dirty:
            self.stack.draw()
            self.stage.is_dirty = False

    def _catch_up(self) -> None:
        """With other copies, with the past games as they are read, and with the date."""
        stage, profile = self.stage, self.stage.profile
        has_changed = profile.look()
        stage.follow_settings()
        seen = profile.past.changes * profile.past.is_read, profile.past.is_read, profile.today()
        if has_changed or seen != self._seen:
            self._seen, stage.is_dirty = seen, True
            self.stack.top.refresh()
        elif self.flow.state in TABLES:  # It may have been covered when the news came.
            self.stack.top.refresh()

    def _take_files(self) -> None:
        for arrival in self.stage.exchange.arrivals(transfer.MAX_BYTES):
            moving_house.take_in(self.stage, arrival)
            self.stack.top.refresh()

    def _put_on(self, skin: Path) -> None:
        try:
            if self._resources.use_skin(skin):
                self.stack.use(Canvas(self._resources.banks, self.stage.box))
        except ResourceError as error:
            fault = faults.of_resources(error)
            self.stage.notices.add(tr("{fault} The built-in art is used.", fault=fault))

    def _go_to_table(self, rules: RuleSet, seed: int | None) -> None:
        games = [
            saved
            for saved in self.stage.profile.under_way()
            if saved.game.rules is rules and not saved.daily and seed in (None, saved.game.seed)
        ]
        if games:
            dealing.resume(self.stage, games[0])
        else:
            dealing.solo_game(self.stage, MODES[rules.id])
        self.stack.end_wipe()

    def _follow_edits(self) -> None:
        try:
            if not self._resources.refresh():
                return
            self.stack.use(Canvas(self._resources.banks, self.stage.box))
            self.stage.audio.restart_tune()
            window.set_icon(self._resources.banks)
        except ResourceError as error:
            fault = faults.of_resources(error)
            self.stage.notices.add(tr("{fault} The old art stays.", fault=fault))

    def _follow_turning(self) -> None:
        if box := window.follow_page(self.stage.box):
            self.stack.use(Canvas(self._resources.banks, box))


def run(profile: Profile, launch: Launch) -> None:
    """Needs an open window."""
    app = App(profile, launch)
    gc.freeze()  # All that exists by now stays, so no collection need ever pause to scan it.
    gc.enable()
    pyxel.run(app.update, app.draw)
