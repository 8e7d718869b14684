"""Mouse, touch, keyboard and gamepad, read into one value per frame."""

from enum import Enum, auto
from typing import NamedTuple

import pyxel

from game.ui import retro
from game.ui.engine import IN_BROWSER
from game.ui.geometry import Point
from game.ui.system.page_events import PageEvents
from game.ui.system.window import is_touch_screen


class Action(Enum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    CONFIRM = auto()
    BACK = auto()
    ROLL = auto()
    DIE_1 = auto()
    DIE_2 = auto()
    DIE_3 = auto()
    DIE_4 = auto()
    DIE_5 = auto()
    SIX = auto()
    UNDO = auto()
    HINT = auto()
    SCORES = auto()
    HELP = auto()
    DELETE = auto()
    MUTE = auto()
    PASTE = auto()


class Device(Enum):
    MOUSE = auto()
    TOUCH = auto()
    KEYBOARD = auto()
    GAMEPAD = auto()


DICE = (Action.DIE_1, Action.DIE_2, Action.DIE_3, Action.DIE_4, Action.DIE_5)
FACE_KEYS = (*DICE, Action.SIX)
"""With real dice, the digits enter faces."""
DIRECTIONS = {Action.UP: (0, -1), Action.DOWN: (0, 1), Action.LEFT: (-1, 0), Action.RIGHT: (1, 0)}

KEYS = {
    pyxel.KEY_UP: Action.UP,
    pyxel.KEY_DOWN: Action.DOWN,
    pyxel.KEY_LEFT: Action.LEFT,
    pyxel.KEY_RIGHT: Action.RIGHT,
    pyxel.KEY_RETURN: Action.CONFIRM,
    pyxel.KEY_KP_ENTER: Action.CONFIRM,
    pyxel.KEY_ESCAPE: Action.BACK,
    pyxel.KEY_DELETE: Action.DELETE,
    pyxel.KEY_BACKSPACE: Action.DELETE,
    pyxel.KEY_F1: Action.HELP,
}
LETTER_KEYS = {
    pyxel.KEY_SPACE: Action.ROLL,
    pyxel.KEY_U: Action.UNDO,
    pyxel.KEY_H: Action.HINT,
    pyxel.KEY_S: Action.SCORES,
    pyxel.KEY_M: Action.MUTE,
    # Pyxel names a key by its letter. These lie under U, H, S and M in other alphabets:
    # Russian, Ukrainian, Greek, Hebrew and Arabic.
    **dict.fromkeys(map(ord, "гθוع"), Action.UNDO),
    **dict.fromkeys(map(ord, "рηיا"), Action.HINT),
    **dict.fromkeys(map(ord, "ыіσדس"), Action.SCORES),
    **dict.fromkeys(map(ord, "ьμצة"), Action.MUTE),
    **{pyxel.KEY_1 + slot: action for slot, action in enumerate(FACE_KEYS)},
    **{pyxel.KEY_KP_1 + slot: action for slot, action in enumerate(FACE_KEYS)},
}
"""The keys that give way while a name is typed."""
GAMEPADS = [slot * (pyxel.GAMEPAD2_BUTTON_A - pyxel.GAMEPAD1_BUTTON_A) for slot in range(12)]
"""Each slot's offset from the first pad's keys. Pyxel names only four slots, but gives two to each
pad that is present at launch, so a pad that is plugged in later lands beyond them."""
FIRST_PAD_BUTTONS = {
    pyxel.GAMEPAD1_BUTTON_DPAD_UP: Action.UP,
    pyxel.GAMEPAD1_BUTTON_DPAD_DOWN: Action.DOWN,
    pyxel.GAMEPAD1_BUTTON_DPAD_LEFT: Action.LEFT,
    pyxel.GAMEPAD1_BUTTON_DPAD_RIGHT: Action.RIGHT,
    pyxel.GAMEPAD1_BUTTON_A: Action.CONFIRM,
    pyxel.GAMEPAD1_BUTTON_B: Action.BACK,
    pyxel.GAMEPAD1_BUTTON_X: Action.ROLL,
    pyxel.GAMEPAD1_BUTTON_Y: Action.HINT,
    pyxel.GAMEPAD1_BUTTON_LEFTSHOULDER: Action.UNDO,
    pyxel.GAMEPAD1_BUTTON_RIGHTSHOULDER: Action.DELETE,
    pyxel.GAMEPAD1_BUTTON_BACK: Action.SCORES,
    pyxel.GAMEPAD1_BUTTON_START: Action.HELP,
}
BUTTONS = {
    button + gamepad: action for gamepad in GAMEPADS for button, action in FIRST_PAD_BUTTONS.items()
}
STICKS = [
    (pyxel.GAMEPAD1_AXIS_LEFTX + gamepad, pyxel.GAMEPAD1_AXIS_LEFTY + gamepad)
    for gamepad in GAMEPADS
]
BINDINGS = KEYS | LETTER_KEYS | BUTTONS

FROM_PYXEL = [key for key in BINDINGS if not (IN_BROWSER and pyxel.KEY_1 <= key <= pyxel.KEY_9)]
"""A page reports the digit row itself, since Pyxel's loader misnames it on some layouts."""
MODIFIERS = pyxel.KEY_ALT, pyxel.KEY_CTRL, pyxel.KEY_GUI
"""With one of these, a key belongs to Pyxel, the system or the browser."""

STICK_PUSHED, STICK_RELEASED = 18_000, 10_000
# A held direction repeats only so long: an unplugged pad never reports its release.
REPEATS = range(20, 120, 6)
FINGER_JUMP = 6


class Input(NamedTuple):
    pointer: Point = (0, 0)
    moved: bool = False
    clicked: bool = False
    held: bool = False
    actions: tuple[Action, ...] = ()
    typed: str = ""
    cancelled: bool = False
    """Whether the system has taken a touch away, which otherwise looks like a release."""
    target: str | None = None
    """The id that Tab or a screen reader has moved to."""
    presses_target: bool = False
    """Whether a screen reader has pressed that target too."""
    has_letter: bool = False
    """Whether any key has made a letter, even one that is bound to nothing."""

    @property
    def is_press(self) -> bool:
        return self.clicked or self.presses_target or bool(self.actions or self.typed)


class Devices:
    def __init__(self) -> None:
        self.in_use = Device.TOUCH if is_touch_screen() else Device.KEYBOARD
        self.pointer: Point = (pyxel.mouse_x, pyxel.mouse_y)
        self.is_bent = False
        """Whether the Retro filter bends the picture."""
        self.is_explored = False
        """Tab or a screen reader is in use. Reading takes time, and is not idling."""
        self._page = PageEvents()
        self._stick: Action | None = None
        self._repeating: tuple[int | None, Action] | None = None
        """The key that is held, or None for the stick, and its action."""
        self._frames_held = 0

    def read(self, typing: bool) -> Input:
        page = self._page.take()
        pointer = self._in_the_picture((pyxel.mouse_x, pyxel.mouse_y))
        jump = abs(pointer[0] - self.pointer[0]) + abs(pointer[1] - self.pointer[1])
        self.pointer = pointer
        self._tell_mouse_from_finger(jump)
        actions = (*self._pressed(typing, page.keys), *self._pushed(), *self._repeated())
        if page.target:
            self.in_use = Device.KEYBOARD
            self.is_explored = True
        frame = Input(
            pointer=pointer,
            moved=jump > 0,
            clicked=pyxel.btnp(pyxel.MOUSE_BUTTON_LEFT),
            # A tap is over within its frame.
            held=pyxel.btn(pyxel.MOUSE_BUTTON_LEFT) and not pyxel.btnr(pyxel.MOUSE_BUTTON_LEFT),
            actions=actions,
            typed=pyxel.input_text if typing else "",
            cancelled=page.is_cancelled,
            target=page.target,
            presses_target=page.presses_target,
            has_letter=bool(pyxel.input_text),
        )
        if page.tap:
            tap = self._in_the_picture(page.tap)
            return frame._replace(pointer=tap, moved=True, clicked=True, held=False)
        return frame

    def _tell_mouse_from_finger(self, jump: int) -> None:
        """Pyxel reports a finger as a mouse, but a mouse gets to a place before it clicks there."""
        button = pyxel.MOUSE_BUTTON_LEFT
        clicked = pyxel.btnp(button)
        hovers = jump > 0 and not (clicked or pyxel.btn(button) or pyxel.btnr(button))
        # Until there is a pointer, a page reports its own corner, which may be in the margin.
        if IN_BROWSER and min(self.pointer) <= 0:
            hovers = False
        if clicked and jump > FINGER_JUMP:
            self.in_use = Device.TOUCH
        elif hovers or (clicked and self.in_use is not Device.TOUCH):
            self.in_use = Device.MOUSE

    def _in_the_picture(self, point: Point) -> Point:
        return retro.shown_at(point, pyxel.width, pyxel.height) if self.is_bent else point

    def _pressed(self, typing: bool, from_page: tuple[int, ...]) -> list[Action]:
        keys = [*filter(pyxel.btnp, FROM_PYXEL), *from_page]
        keys = [key for key in keys if key in BINDINGS and not (typing and key in LETTER_KEYS)]
        # A quick chord is down and up again within one frame.
        if any(pyxel.btn(key) or pyxel.btnp(key) for key in MODIFIERS):
            if pyxel.btnp(pyxel.KEY_V) and not IN_BROWSER:  # A page is told of a paste.
                return [Action.PASTE]
            keys = [key for key in keys if key in BUTTONS]
        for key in keys:
            self.in_use = Device.GAMEPAD if key in BUTTONS else Device.KEYBOARD
            if BINDINGS[key] in DIRECTIONS or (typing and BINDINGS[key] is Action.DELETE):
                self._repeating, self._frames_held = (key, BINDINGS[key]), 0
        return list(dict.fromkeys(BINDINGS[key] for key in keys))

    def _pushed(self) -> list[Action]:
        sticks = ((pyxel.btnv(across), pyxel.btnv(down)) for across, down in STICKS)
        reach, x, y = max((max(abs(x), abs(y)), x, y) for x, y in sticks)
        if reach < STICK_RELEASED:
            self._stick = None
        if reach < STICK_PUSHED:
            return []
        way = max(DIRECTIONS, key=lambda each: DIRECTIONS[each][0] * x + DIRECTIONS[each][1] * y)
        if way is self._stick:
            return []
        self.in_use, self._stick = Device.GAMEPAD, way
        self._repeating, self._frames_held = (None, way), 0
        return [way]

    def _repeated(self) -> list[Action]:
        if self._repeating is None:
            return []
        key, action = self._repeating
        is_held = (self._stick is action) if key is None else pyxel.btn(key)
        if not is_held:
            self._repeating = None
            return []
        self._frames_held += 1
        return [action] if self._frames_held in REPEATS else []
