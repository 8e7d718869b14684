"""Input that a web page knows of, and that Pyxel does not pass on."""

from math import dist
from typing import Any, NamedTuple

import pyxel

from game.ui.engine import IN_BROWSER
from game.ui.geometry import Point
from game.ui.system.page import listen

TAP_SLIDE = 6
"""How far a finger may slide during a tap, in the game's pixels."""


class PageInput(NamedTuple):
    keys: tuple[int, ...] = ()
    is_cancelled: bool = False
    tap: Point | None = None
    """A second finger has tapped here. Pyxel follows only the first."""
    target: str | None = None
    """The id that Tab or a screen reader has moved to."""
    presses_target: bool = False


class PageEvents:
    def __init__(self) -> None:
        self._input = PageInput()
        self._first_finger: int | None = None
        self._other_fingers: dict[int, Point] = {}
        if IN_BROWSER:
            listen("keydown", self._note_key)
            listen("touchstart", self._note_landing)
            listen("touchend", self._note_lifting)
            listen("touchcancel", self._note_lifting)
            listen("hi-roller:back", lambda event: self._add_key(pyxel.KEY_ESCAPE))
            listen("hi-roller:focus", self._note_focus)
            listen("hi-roller:press", self._note_press)

    def take(self) -> PageInput:
        taken, self._input = self._input, PageInput()
        return taken

    def _add_key(self, key: int) -> None:
        self._input = self._input._replace(keys=(*self._input.keys, key))

    def _note_key(self, event: Any) -> None:
        """The digit row, and letters of other alphabets, go by their place on the keyboard."""
        if event.repeat or event.ctrlKey or event.metaKey or event.altKey:
            return
        is_digit = event.code.startswith("Digit")
        if is_digit or (event.code.startswith("Key") and not event.key.isascii()):
            self._add_key(ord(event.code[-1].lower()))

    def _note_focus(self, event: Any) -> None:
        self._input = self._input._replace(target=event.detail)

    def _note_press(self, event: Any) -> None:
        self._input = self._input._replace(target=event.detail, presses_target=True)

    def _note_landing(self, event: Any) -> None:
        if event.touches.length == event.changedTouches.length:
            self._first_finger = None  # Its lifting may have gone unseen.
        for touch in event.changedTouches:
            if self._first_finger is None:
                self._first_finger = touch.identifier
            else:
                self._other_fingers[touch.identifier] = _place(touch)

    def _note_lifting(self, event: Any) -> None:
        is_cancel = event.type == "touchcancel"
        for touch in event.changedTouches:
            landed = self._other_fingers.pop(touch.identifier, None)
            if landed is None:
                self._first_finger = None
                self._input = self._input._replace(is_cancelled=is_cancel)
            elif not is_cancel and dist(landed, _place(touch)) <= TAP_SLIDE:
                self._input = self._input._replace(tap=landed)


def _place(touch: Any) -> Point:
    import js

    page = js.document.getElementById("canvas").getBoundingClientRect()
    scale = min(page.width / pyxel.width, page.height / pyxel.height)
    return (
        int((touch.clientX - page.x - page.width / 2) / scale + pyxel.width / 2),
        int((touch.clientY - page.y - page.height / 2) / scale + pyxel.height / 2),
    )
