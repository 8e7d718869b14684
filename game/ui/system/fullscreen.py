"""Full screen. Alt+Enter and Esc change it behind the game's back, and Pyxel cannot tell."""

import sys

import pyxel

from game.ui.engine import IN_BROWSER, can_ask_about_window, sdl, sdl_window
from game.ui.system.page import with_gesture

SDL_FULLSCREEN = 1
WINDOWS_STYLE, WINDOWS_TITLE_BAR = -16, 0xC00000


def is_possible() -> bool:
    """False on macOS, on an iPhone, and in a frame that forbids it."""
    if not IN_BROWSER:
        return can_ask_about_window()
    import js

    return bool(getattr(js.document, "fullscreenEnabled", False))


def is_on() -> bool | None:
    """Returns None where the system will not say."""
    if IN_BROWSER:
        import js

        return bool(getattr(js.document, "fullscreenElement", None))
    if sys.platform == "win32":
        import ctypes

        user = ctypes.windll.user32
        window = user.GetActiveWindow()
        if not window:
            return None
        has_title_bar = user.GetWindowLongW(window, WINDOWS_STYLE) & WINDOWS_TITLE_BAR
        return not has_title_bar
    window = sdl_window()
    if not window:
        return None
    return bool(sdl().SDL_GetWindowFlags(window) & SDL_FULLSCREEN)


def turn(on: bool) -> None:
    if not IN_BROWSER:
        pyxel.fullscreen(on and is_possible())
        return
    import js

    # Pyxel would take the canvas alone, out of reach of the page that keeps it sharp.
    if on and is_possible():
        whole = js.document.documentElement
        with_gesture(lambda: whole.requestFullscreen().catch(lambda refusal: None))
    elif is_on():
        js.document.exitFullscreen()
