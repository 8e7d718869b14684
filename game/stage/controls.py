"""Takes a frame's input to the one target, on the top screen, that it is meant for."""

from game.stage.screen import Screen
from game.stage.stack import Stack
from game.ui.art.sounds import Effect
from game.ui.geometry import Rect
from game.ui.input import DIRECTIONS, Action, Device, Input
from game.ui.targets import Target, neighbour, under

DOUBLE_CLICK_FRAMES = 24
DOUBLE_CLICK_SPREAD = 17


class Controls:
    def __init__(self, stack: Stack) -> None:
        self._stack = stack
        self._stage = stack.stage
        self._first_click = Rect(0, 0, 0, 0)
        self._deaf_until = 0

    def update(self) -> None:
        devices, before = self._stage.devices, self._stage.devices.in_use
        frame = devices.read(self._stack.top.takes_text)
        self._stage.is_dirty |= self._route(frame) or frame.moved or devices.in_use is not before

    def _route(self, frame: Input) -> bool:
        """Says whether the screen may now look different."""
        stage, screen = self._stage, self._stack.top
        if Action.MUTE in frame.actions:
            stage.toggle_mute()
            return True
        if frame.clicked and stage.notices.dismiss_at(frame.pointer):
            return False
        if self._stack.is_busy:
            if frame.is_press:
                self._interrupt(screen, frame)
            return frame.is_press
        if frame.clicked and self._is_second_click(frame):
            return False
        changed = self._deliver(screen, frame)
        if frame.clicked and self._stack.top is not screen:
            self._expect_second_click(frame)
        return changed

    def _deliver(self, screen: Screen, frame: Input) -> bool:
        if screen.handle(frame):
            return True
        if frame.clicked:
            self._click(screen, frame)
        for action in frame.actions:
            # What was pressed together with a key that ended the screen is dropped.
            if self._stack.top is screen and not screen.is_busy:
                self._act(screen, action)
        return frame.is_press or (frame.moved and self._hover(screen, frame))

    def _interrupt(self, screen: Screen, frame: Input) -> None:
        targets = screen.targets()
        clicked = under(targets, frame.pointer) if frame.clicked else None
        meant = [each for each in targets if each is clicked or each.key in frame.actions]
        if meant and meant[0].urgent:
            self._stack.press(meant[0])
        else:
            self._stack.hurry()
        if frame.clicked and (self._stack.top is not screen or (clicked and clicked.once)):
            self._expect_second_click(frame)

    def _hover(self, screen: Screen, frame: Input) -> bool:
        if self._stage.devices.in_use is not Device.MOUSE:
            return False
        target = under(screen.targets(), frame.pointer)
        before, screen.focus = screen.focus, target.id if target and target.press else None
        return screen.focus != before

    def _click(self, screen: Screen, frame: Input) -> None:
        if target := under(screen.targets(), frame.pointer):
            if target.press:
                screen.focus = target.id
            if target.once:
                self._expect_second_click(frame)
            self._stack.press(target)

    def _act(self, screen: Screen, action: Action) -> None:
        targets = screen.targets()
        focused = screen.focused(targets)
        if action in DIRECTIONS and focused:
            screen.focus = neighbour(targets, focused, DIRECTIONS[action]).id
            self._stage.audio.play(Effect.MOVE)
        elif target := focused if action is Action.CONFIRM else _with_key(targets, action):
            self._stack.press(target)
        elif action is Action.BACK:
            self._stage.audio.play(Effect.BACK)
            screen.back()

    def _expect_second_click(self, frame: Input) -> None:
        spread = DOUBLE_CLICK_SPREAD
        self._first_click = Rect(*frame.pointer, 1, 1).centred(spread, spread)
        self._deaf_until = self._stage.clock + DOUBLE_CLICK_FRAMES

    def _is_second_click(self, frame: Input) -> bool:
        return self._stage.clock < self._deaf_until and self._first_click.holds(frame.pointer)


def _with_key(targets: list[Target], action: Action) -> Target | None:
    return next((target for target in targets if target.key is action), None)
