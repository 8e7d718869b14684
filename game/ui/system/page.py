"""The game's own web page, which mirrors the screen as text. See web/mirror.js and play.js."""

import json
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

import pyxel

from game.ui.engine import IN_BROWSER, pixels


class Control(NamedTuple):
    id: str
    name: str
    is_available: bool
    is_on: bool | None


class View(NamedTuple):
    lines: list[str]
    """The first is the heading."""
    controls: list[Control]
    focus: str | None
    is_dialog: bool
    can_go_back: bool
    language: str


class Page:
    def __init__(self, page: Any) -> None:
        self._page = page
        self.paints = False
        """Whether the page paints the picture, which it does without the filters."""
        self._is_awake: bool | None = None
        """Unknown at first, since the page outlives a restart by Alt+R."""

    def keep_awake(self, is_awake: bool) -> None:
        if is_awake != self._is_awake:
            self._is_awake = is_awake
            self._page.keepAwake(is_awake)

    def mirror(self, view: View) -> None:
        self._page.mirror(json.dumps(view))

    def say(self, sentence: str) -> None:
        self._page.say(sentence)

    def end_frame(self, has_changed: bool) -> None:
        """A phone may take the engine's graphics away for good. The page then paints instead."""
        if self._page.needsPicture(has_changed):
            from pyodide.ffi import to_js

            self.paints = True
            picture, colours = to_js(pixels(pyxel.screen)), to_js(list(pyxel.colors))
            self._page.paint(picture, colours, pyxel.width, pyxel.height)


def own_page() -> Any:
    """Returns None on the desktop, and on a page that `pyxel app2html` has made."""
    if not IN_BROWSER:
        return None
    import js

    return getattr(js, "hiRoller", None)


def listen(event: str, listener: Callable[[Any], object]) -> None:
    """Hears an event of the window before the engine does, until the game is restarted."""
    import js
    from pyodide.ffi import create_proxy

    js.addEventListener(event, create_proxy(listener), capture=True, signal=_end_of_this_run())


@cache
def _end_of_this_run() -> Any:
    """Alt+R imports the game anew in the same page, where old listeners would take its events."""
    import js

    if earlier := getattr(js, "hiRollerRun", None):
        earlier.abort()
    js.hiRollerRun = js.AbortController.new()
    return js.hiRollerRun.signal


def with_gesture(action: Callable[[], object]) -> None:
    """Does what a browser allows only as the outcome of a press. See web/play.js."""
    if page := own_page():
        from pyodide.ffi import create_once_callable

        page.withGesture(create_once_callable(action))
    else:
        action()


def is_in_a_frame() -> bool:
    """Whether the page is inside another site's, as it is on itch.io."""
    import js

    return bool(js.window.self != js.window.top)
