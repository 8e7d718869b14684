"""The one rule of presses, for every device and screen.

|                     | A harmless press       | A costly press                           |
|---------------------|------------------------|------------------------------------------|
| During an animation | ends it, and then acts | only ends it                             |
| Repeated at once    | acts again             | is ignored, as is one on a new screen    |
| By mouse or finger  | acts on landing        | acts on release, if still on its target  |

Enter presses the focus, which only the arrows move. The pointer only lights what it is over.
"""

from game.stage import guard
from game.stage.guard import Gesture, Guard
from game.stage.screen import Screen
from game.stage.stack import Look, Stack
from game.ui.art.sounds import Effect
from game.ui.geometry import Point
from game.ui.input import DIRECTIONS, Action, Input
from game.ui.targets import ROLL, Target, neighbour, under


class Controls:
    def __init__(self, stack: Stack) -> None:
        self._stack = stack
        self._stage = stack.stage
        self.guard = Guard()
        self._last: Gesture | None = None
        self._landed: str | None = None
        """The costly target that a finger or the mouse is down on."""
        self._screen: Screen | None = None
        self._was_watching = False

    def update(self) -> None:
        stage, stack = self._stage, self._stack
        device, look = stage.devices.in_use, stack.look
        frame = stage.devices.read(stack.top.takes_text)
        self._follow_screen()
        if frame.target:
            stack.top.focus, stage.is_explored, stage.is_dirty = frame.target, True, True
        changed = self._route(frame)
        stack.look = self._look(frame)
        changed |= frame.moved or stack.look != look or stage.devices.in_use is not device
        stage.is_dirty |= changed

    def _follow_screen(self) -> None:
        """Guards against presses meant for what has just ended by itself."""
        top, now = self._stack.top, self._stage.clock
        if top is not self._screen:
            self._screen, self._landed = top, None
        if top.ends_a_game:
            top.ends_a_game = False
            self.guard.put_up(now, guard.GAME_END, self._last, None)
        elif self._was_watching and not top.is_watching and not self.guard.is_up(now):
            self.guard.put_up(now, guard.LATE_SKIP, None, ROLL)
        self._was_watching = top.is_watching

    def _route(self, frame: Input) -> bool:
        """Says whether the screen may now look different."""
        stage, screen = self._stage, self._stack.top
        if Action.MUTE in frame.actions:
            stage.toggle_mute()
            return True
        if frame.clicked and stage.notices.dismiss_at(frame.pointer):
            return False
        if frame.clicked:
            self._deliver(frame, frame.pointer)
        elif frame.actions:
            for action in frame.actions:
                # What was pressed together with a key that ended the screen is dropped.
                if self._stack.top is screen:
                    self._deliver(frame._replace(actions=(action,)), action)
                    frame = frame._replace(typed="")
        elif screen.handle(frame):
            return True
        if self._landed and (frame.cancelled or not frame.held):
            self._release(frame)
        return frame.is_press

    def _deliver(self, frame: Input, gesture: Gesture) -> None:
        stack, meant = self._stack, self._meant(gesture)
        self._last = gesture
        is_meant = not self.guard.stops(self._stage.clock, gesture, meant.id if meant else None)
        if stack.top.is_watching:
            self._interrupt_watching(frame, gesture, meant, is_meant)
        elif stack.is_busy:
            self._interrupt(frame, gesture, meant, is_meant)
        elif is_meant:
            self._act(frame, gesture, meant)

    def _interrupt(
        self, frame: Input, gesture: Gesture, meant: Target | None, is_meant: bool
    ) -> None:
        screen = self._stack.top
        self._stack.hurry()
        if not is_meant:
            return
        # The end of the animation may have changed the target, or the whole screen.
        top = self._stack.top
        target = next((each for each in top.targets() if meant and each.id == meant.id), None)
        is_safe = bool(target.press and not target.costly) if target else top is screen
        if is_safe and gesture is not Action.CONFIRM:
            self._act(frame, gesture, target)
        elif top is not screen or (target and target.costly) or gesture is Action.CONFIRM:
            self.guard.put_up(self._stage.clock, guard.REPEAT, gesture, None)

    def _interrupt_watching(
        self, frame: Input, gesture: Gesture, meant: Target | None, is_meant: bool
    ) -> None:
        screen, now = self._stack.top, self._stage.clock
        has_skip_button = any(each.id == ROLL for each in screen.targets())
        asks_to_skip = (
            gesture is Action.ROLL
            or (gesture is Action.CONFIRM and screen.focus is None)
            or (meant.id == ROLL if meant else frame.clicked and not has_skip_button)
        )
        if asks_to_skip and (is_meant or self.guard.greys(now)):
            self._stack.hurry()
            self.guard.put_up(now, guard.SKIP, gesture, ROLL)
        elif is_meant and not asks_to_skip:
            self._act(frame, gesture, meant)

    def _meant(self, gesture: Gesture) -> Target | None:
        screen = self._stack.top
        targets = screen.targets()
        if isinstance(gesture, tuple):
            return under(targets, gesture)
        if gesture is Action.CONFIRM:
            return screen.focused(targets)
        return next((target for target in targets if target.key is gesture), None)

    def _act(self, frame: Input, gesture: Gesture, target: Target | None) -> None:
        screen, is_click = self._stack.top, isinstance(gesture, tuple)
        if is_click:
            screen.focus = None
        if screen.handle(frame):
            pass
        elif isinstance(gesture, Action) and gesture in DIRECTIONS:
            self._move_focus(screen, DIRECTIONS[gesture])
        elif target and target.costly and target.press and is_click:
            self._landed = target.id
        elif target:
            self._press(target, gesture)
        elif gesture is Action.BACK:
            self._stage.audio.play(Effect.BACK)
            screen.back()
        if self._stack.top is not screen and not (target and target.costly):
            wait = guard.REPEAT if is_click else guard.BOUNCE
            self.guard.put_up(self._stage.clock, wait, gesture, None)

    def _release(self, frame: Input) -> None:
        target, landed, self._landed = self._meant(frame.pointer), self._landed, None
        if target and target.id == landed and not (frame.cancelled or self._stack.is_busy):
            self._last = frame.pointer
            self._press(target, frame.pointer)

    def _press(self, target: Target, gesture: Gesture) -> None:
        if target.costly and target.press:
            self.guard.put_up(self._stage.clock, guard.REPEAT, gesture, target.id)
        self._stack.press(target)

    def _move_focus(self, screen: Screen, way: Point) -> None:
        targets = screen.targets()
        if focused := screen.focused(targets):
            screen.focus = neighbour(targets, focused, way).id
            self._stage.audio.play(Effect.MOVE)

    def _look(self, frame: Input) -> Look:
        is_held = bool(self._landed) and frame.held
        return Look(self._landed if is_held else None, self.guard.greys(self._stage.clock))
