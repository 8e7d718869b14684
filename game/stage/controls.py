"""The one rule of presses, for every device and screen.

|                     | A harmless press       | A costly press                           |
|---------------------|------------------------|------------------------------------------|
| During an animation | ends it, and then acts | only ends it                             |
| Repeated at once    | acts again             | is ignored, as is one on a new screen    |
| By mouse or finger  | acts on landing        | acts on release, if still on its target  |

Enter presses the focus, which only the arrows move. The pointer only lights what it is over,
except that in the Tour a box that it lights takes the place of a box at rest.
The keys of one frame come in no order, so the harmless ones act first. Only a press that has acted
puts up a guard. Whatever needs a browser's leave, such as sharing, counts as costly, because a
finger gives that leave only when it lifts.
"""

from game.stage import guard
from game.stage.guard import Gesture, Guard
from game.stage.screen import Screen
from game.stage.stack import Highlights, Stack
from game.text.language import tr
from game.ui.art.sounds import Effect
from game.ui.drawing import Point
from game.ui.input import DICE, DIRECTIONS, Action, Device, Input
from game.ui.targets import DIE_IDS, ROLL, Target, neighbour, under

COSTLY_KEYS = Action.HINT, Action.CONFIRM, Action.ROLL
"""The keys that can be costly. Within a frame they act last, in this order."""


class Controls:
    def __init__(self, stack: Stack) -> None:
        self._stack = stack
        self._stage = stack.stage
        self.guard = Guard()
        self._last_gesture: Gesture | None = None
        self._landed: str | None = None
        """The id of the costly target that a finger or the mouse is down on."""
        self._screen: Screen | None = None
        self._was_watching = False

    def update(self) -> None:
        stage, stack = self._stage, self._stack
        device, highlights = stage.devices.in_use, stack.highlights
        frame = stage.devices.read(stack.top.takes_text)
        if frame.target:
            self._follow_reader(frame.target)
        self.follow_screen()
        screen, notices = stack.top, list(stage.notices.waiting)
        changed = self._route(frame)
        if stack.top is not screen:
            stage.notices.leave_behind(notices)
        stack.highlights = self._highlights(frame)
        is_other_device = stage.devices.in_use is not device
        if changed or frame.moved or is_other_device or stack.highlights != highlights:
            stage.is_dirty = True

    def _follow_reader(self, target: str) -> None:
        """Tab or a screen reader has moved to a target of the screen that the page mirrors."""
        if not self._stack.top.is_mirrored:
            self._stack.top.back()
        self._stack.top.focus = target
        self._stage.is_dirty = True

    def follow_screen(self) -> None:
        """Guards against presses meant for what has just ended by itself."""
        top, now = self._stack.top, self._stage.clock
        if top is not self._screen:
            self._screen, self._landed = top, None
            if top.warns:
                self.guard.follow_warning(now - 1)
        if top.has_just_thrown:
            top.has_just_thrown = False
            self.guard.follow_throw(now - 1)
        if top.ends_a_game:
            top.ends_a_game = False
            self.guard.put_up(now, guard.GAME_END, self._last_gesture, None)
        elif self._was_watching and not top.is_watching and not self.guard.greyed_target(now):
            self.guard.put_up(now, guard.REPEAT, None, ROLL)
        self._was_watching = top.is_watching

    def _route(self, frame: Input) -> bool:
        """Acts on a frame's input, and returns whether the screen may now look different."""
        stage, screen = self._stage, self._stack.top
        quiet = frame._replace(clicked=False, actions=(), typed="")
        presses: list[tuple[Input, Gesture]] = []
        if frame.clicked and not stage.notices.dismiss_at(frame.pointer):
            presses.append((quiet._replace(clicked=True), frame.pointer))
        if frame.presses_target and frame.target:
            presses.append((quiet, frame.target))
        for action in sorted(frame.actions, key=_place_in_frame):
            if action is not Action.MUTE:
                presses.append((quiet._replace(actions=(action,)), action))
        if Action.MUTE in frame.actions:
            stage.options.set_muted(not stage.options.muted)
            stage.notices.flash(tr("Sound off") if stage.options.muted else tr("Sound on"))
        if frame.typed:
            stage.notices.end_answer()
        is_handled = False
        if frame.typed or not presses:
            is_handled = screen.handle(quiet._replace(typed=frame.typed))
        for press, gesture in presses:
            # What was pressed together with a key that ended the screen is dropped.
            if self._stack.top is screen:
                self._deliver(press, gesture)
        if self._landed and self._stack.top is screen and (frame.cancelled or not frame.held):
            self._release(frame)
        return is_handled or frame.is_press

    def _deliver(self, frame: Input, gesture: Gesture) -> None:
        stack = self._stack
        if gesture is Action.ROLL and self._space_presses_the_focus():
            gesture = Action.CONFIRM
        meant = self._meant(gesture)
        self._last_gesture = gesture
        is_meant = not self.guard.stops(self._stage.clock, gesture, meant)
        if stack.top.is_watching:
            self._interrupt_watching(frame, gesture, meant, is_meant)
        elif stack.is_busy:
            self._interrupt(frame, gesture, meant, is_meant)
        elif is_meant:
            self._act(frame, gesture, meant)

    def _space_presses_the_focus(self) -> bool:
        """On a web page, Space presses the button that Tab or a screen reader is on."""
        stage, screen = self._stage, self._stack.top
        if not (stage.devices.is_explored and stage.devices.in_use is Device.KEYBOARD):
            return False
        focused = screen.focused(screen.targets())
        return focused is not None and focused.id in (screen.focus, *DIE_IDS)

    def _interrupt(
        self, frame: Input, gesture: Gesture, meant: Target | None, is_meant: bool
    ) -> None:
        screen = self._stack.top
        # The focus is out of sight meanwhile, and one turn's focus means nothing in the next.
        confirms_unseen = gesture is Action.CONFIRM and not (meant and meant.id == screen.focus)
        moves_unseen = gesture in DIRECTIONS and screen.is_ending_a_turn
        self._stack.hurry()
        # The end of the animation may have changed the target, or the whole screen.
        top = self._stack.top
        target = next((each for each in top.targets() if meant and each.id == meant.id), None)
        is_safe = bool(target.press and not target.costly) if target else top is screen
        if is_meant and is_safe and not (confirms_unseen or moves_unseen):
            self._act(frame, gesture, target)

    def _interrupt_watching(
        self, frame: Input, gesture: Gesture, meant: Target | None, is_meant: bool
    ) -> None:
        screen, now = self._stack.top, self._stage.clock
        has_skip_button = any(each.id == ROLL for each in screen.targets())
        if gesture is Action.ROLL or (gesture is Action.CONFIRM and screen.focus is None):
            asks_to_skip = True
        elif meant:
            asks_to_skip = meant.id == ROLL
        else:
            asks_to_skip = frame.clicked and not has_skip_button
        if asks_to_skip and (is_meant or self.guard.greyed_target(now)):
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
        return next((target for target in targets if gesture in (target.key, target.id)), None)

    def _act(self, frame: Input, gesture: Gesture, target: Target | None) -> None:
        screen, is_click = self._stack.top, isinstance(gesture, tuple)
        if is_click or (gesture in DICE and self._stage.devices.is_explored):
            screen.focus = None
        if (target and target.press) or gesture in DIRECTIONS:
            self.guard.take_down()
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
        target = self._meant(frame.pointer)
        landed = self._landed
        self._landed = None
        if target and target.id == landed and not (frame.cancelled or self._stack.is_busy):
            self._last_gesture = frame.pointer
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

    def _highlights(self, frame: Input) -> Highlights:
        return Highlights(
            held=self._landed if frame.held else None,
            greyed=self.guard.greyed_target(self._stage.clock),
        )


def _place_in_frame(action: Action) -> int:
    """Dice are picked first, since any other key may leave the screen."""
    if action in DICE:
        return -2
    return COSTLY_KEYS.index(action) if action in COSTLY_KEYS else -1
