"""Plays the real game through Pyxel's own input, for the tests, screenshots and benchmark."""

import os
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import pyxel

from game.app import App, Launch
from game.match.match import Match
from game.rules.state import Game
from game.screens.play.table import TableScreen
from game.stage.screen import Screen
from game.store.profile import Profile
from game.ui.geometry import Point
from game.ui.input import BINDINGS, BUTTONS, DIRECTIONS, KEYS, Action, Device
from game.ui.targets import DIE_IDS, Target, neighbour

LONGEST_ANIMATION = 100_000
SKIM_EVERY = 16
TOP_FPS = 1000
"""Pyxel's frame clock is a 32-bit float of milliseconds, and `flip` hangs once a frame is too short
to advance it. More than this is no faster, and brings that from hours down to minutes."""


@cache
def start_engine() -> None:
    """Starts Pyxel without a window or speakers, and as fast as it will go."""
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    folder = Path.cwd()
    pyxel.init(320, 200, fps=TOP_FPS, headless=True, capture_sec=0, quit_key=pyxel.KEY_NONE)
    os.chdir(folder)


class Player:
    def __init__(self, profile: Profile, launch: Launch, device: Device = Device.MOUSE) -> None:
        start_engine()
        pyxel.resize(launch.box.w, launch.box.h)
        self.let_go()
        self.app = App(profile, launch)
        self.stage, self.stack = self.app.stage, self.app.stack
        self.device = device
        self.hesitation = 0
        self.skims = False
        """Whether to draw only some of the frames that it waits through, as a slow machine does."""
        self._is_in_a_turn = False
        self.play_frame: Callable[[], None] = self.update_and_draw
        """Plays one frame. A caller may replace it, to time or film every frame."""
        self.wait(1)

    def update_and_draw(self) -> None:
        self.app.update()
        self._draw()

    def _draw(self) -> None:
        if not (self._is_in_a_turn and self._skims_this_frame()):
            self.app.draw()

    def _skims_this_frame(self) -> bool:
        return self.skims and self.stage.clock % SKIM_EVERY != 0

    @contextmanager
    def _whole_turn(self) -> Iterator[None]:
        """A player who skims also skims the presses of a turn, but sees how they have ended."""
        self._is_in_a_turn = True
        yield
        self._is_in_a_turn = False
        self.app.draw()

    # Looking

    @property
    def screen(self) -> Screen:
        return self.stack.top

    @property
    def state(self) -> str:
        return type(self.screen).__name__.removesuffix("Screen")

    @property
    def table(self) -> TableScreen:
        return next(each for each in self.stack.screens if isinstance(each, TableScreen))

    @property
    def match(self) -> Match:
        return self.table.match

    @property
    def game(self) -> Game:
        return self.match.game

    @property
    def focus(self) -> str | None:
        target = self.screen.focused(self.screen.targets())
        return target.id if target else None

    def die(self, slot: int) -> str:
        return DIE_IDS[self.table.dice.view.order.index(slot)]

    def target(self, wanted: str) -> Target:
        return {target.id: target for target in self.screen.targets()}[wanted]

    # Waiting

    def wait(self, frames: int) -> None:
        for _ in range(frames):
            self.play_frame()

    def settle(self) -> None:
        for _ in range(LONGEST_ANIMATION):
            self._wait_a_frame()
            if not self.stack.is_busy:
                self._draw()
                return
        raise TimeoutError(f"{type(self.screen).__name__} never comes to rest")

    def finish_tasks(self) -> None:
        while self.stage.tasks:
            self.play_frame()

    def pause(self) -> None:
        """Waits until the next press is no repeat of the last."""
        self.wait(self.hesitation)
        self.app.controls.follow_screen()
        while self.app.controls.guard.is_up(self.stage.clock):
            self._wait_a_frame()

    def _wait_a_frame(self) -> None:
        if self._skims_this_frame():
            self.app.update()
        else:
            self.play_frame()

    # Single gestures, each of one frame

    def let_go(self) -> None:
        for key in (*BINDINGS, pyxel.MOUSE_BUTTON_LEFT):
            pyxel.set_btn(key, False)
        pyxel.flip()

    def hold(self, key: int, down: bool) -> None:
        pyxel.set_btn(key, down)
        self.play_frame()
        pyxel.flip()

    def key(self, key: int) -> None:
        """Presses and releases a key within one frame, as a tap on a phone does."""
        pyxel.set_btn(key, True)
        self.hold(key, False)

    def keys(self, *keys: int) -> None:
        """Taps them all within one frame."""
        for key in keys[1:]:
            pyxel.set_btn(key, True)
            pyxel.set_btn(key, False)
        self.key(keys[0])

    def move(self, point: Point) -> None:
        pyxel.set_mouse_pos(*point)
        self.play_frame()

    def click(self, point: Point) -> None:
        if self.device is Device.TOUCH:
            pyxel.set_mouse_pos(*point)
        else:
            self.move(point)
        self.key(pyxel.MOUSE_BUTTON_LEFT)

    def type(self, text: str) -> None:
        pyxel.set_input_text(text)
        self.play_frame()
        pyxel.flip()

    def drag(self, start: Point, by: int) -> None:
        pyxel.set_mouse_pos(*start)
        self.hold(pyxel.MOUSE_BUTTON_LEFT, True)
        for step in range(1, 5):
            self.move((start[0] + by * step // 4, start[1]))
        self.hold(pyxel.MOUSE_BUTTON_LEFT, False)

    def act(self, action: Action) -> None:
        bindings = BUTTONS if self.device is Device.GAMEPAD else KEYS
        self.key(next(key for key, bound in bindings.items() if bound is action))

    # Whole intentions, on this player's device alone

    def press(self, *wanted: str) -> None:
        for each in wanted:
            self.settle()
            if each in self.stage.modes and self._offers("mode"):
                self._choose_mode(each)
            else:
                self.begin_press(each)
        self.settle()

    def _offers(self, wanted: str) -> bool:
        return any(target.id == wanted for target in self.screen.targets())

    def _choose_mode(self, mode: str) -> None:
        while not self.target("mode").spoken.startswith(self.stage.modes[mode].title):
            self.press("mode")

    def begin_press(self, wanted: str) -> None:
        """Returns before the animation that the press starts."""
        self.pause()
        if self.device in (Device.MOUSE, Device.TOUCH):
            self.click(self.target(wanted).box.centre)
        else:
            for action in (*self.routes()[wanted], Action.CONFIRM):
                self.act(action)

    def routes(self) -> dict[str | None, tuple[Action, ...]]:
        """The shortest way from the focus to each target that the arrows can reach."""
        targets = self.screen.targets()
        found: dict[str | None, tuple[Action, ...]] = {self.focus: ()}
        frontier = deque(target for target in targets if target.id in found)
        while frontier:
            here = frontier.popleft()
            for action, way in DIRECTIONS.items():
                there = neighbour(targets, here, way)
                if there.id not in found:
                    found[there.id] = (*found[here.id], action)
                    frontier.append(there)
        return found

    def play_turn(self) -> None:
        """Keeps the commonest face through two throws, and scores where the focus rests."""
        with self._whole_turn():
            self._keep_the_commonest_face()

    def _keep_the_commonest_face(self) -> None:
        self.settle()
        if not self.game.has_thrown:
            self.press("roll")
        while not self._is_at_a_cell():
            dice = self.game.dice
            face = max(dice, key=lambda face: (dice.count(face), face))
            picks = [
                self.die(slot)
                for slot, shown in enumerate(dice)
                if shown == face and slot not in self.match.kept
            ]
            self.press(*picks)
            if self.target("roll").press:
                self.press("roll")
        self._score(self.screen.first_choice() or "")
        if call := self.match.saved.calling:
            self._score(call.id)

    def _is_at_a_cell(self) -> bool:
        return self.screen.first_choice() in {cell.id for cell in self.game.rules.cells}

    def follow_the_coach(self) -> None:
        """Asks for a hint, and makes that one move."""
        with self._whole_turn():
            self._make_the_hinted_move()

    def _make_the_hinted_move(self) -> None:
        self.settle()
        if not self.game.has_thrown:
            self.press("roll")
        self.press("hint")
        assert self.table.hint.advice is not None
        if cell := self.table.hint.cell:
            self._score(cell.id)
            if self.match.saved.calling:
                self._score(cell.id)
        else:
            presses = [self.die(slot) for slot in self.table.hint.toggles]
            if call := self.table.hint.call:
                presses.insert(0, call.id)
            self.press(*presses, "roll")

    def _score(self, cell: str) -> None:
        self.press(cell)
        if self.state == "Confirm":
            self.press("score")

    def play_game(self) -> None:
        while not self.game.is_over:
            self.play_turn()
