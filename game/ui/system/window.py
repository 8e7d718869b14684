"""The desktop window, or the canvas on a web page."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import pyxel

from game.ui.art import palette
from game.ui.art.atlas import Sprite
from game.ui.engine import FPS, IN_BROWSER, contained, require_display, sdl, sdl_window
from game.ui.geometry import LANDSCAPE, PORTRAIT, Rect

ICON_SCALE = 4
LARGEST_WINDOW = 8192
TALLEST_SCREEN = 440
HEADLESS_VARIABLE = "HI_ROLLER_HEADLESS"
"""Lets a download be tested on a machine that has no graphics."""
SDL_INPUT_FOCUS = 0x200
DESKTOPVERTRES, DESKTOPHORZRES = 117, 118
CENTRED = 0x2FFF0000
"""To SDL, this coordinate means the middle of the screen."""


def open_window(box: Rect, size_file: Path | None = None) -> None:
    if os.environ.get(HEADLESS_VARIABLE):
        pyxel.init(box.w, box.h, fps=FPS, headless=True, capture_sec=0)
        return
    use_real_pixels()
    try:
        with contained(), _remembering_size(box, size_file):
            # Pyxel's screen recorder would hold 38 MB, and Escape is the game's own key.
            pyxel.init(
                box.w, box.h, title="Hi Roller", fps=FPS, quit_key=pyxel.KEY_NONE, capture_sec=0
            )
    finally:
        require_display()


def use_real_pixels() -> None:
    """Stops Windows, at a scale of 125% or 150%, from stretching and blurring the next window."""
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")


@contextmanager
def _remembering_size(box: Rect, file: Path | None) -> Iterator[None]:
    """Pyxel keeps "x y w h" in a file for `pyxel watch`, and has no other way to tell its size."""
    variable = getattr(pyxel, "WATCH_STATE_FILE_ENV", "")
    if not (file and variable) or variable in os.environ:
        yield
        return
    with suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        w, h = _remembered_size(file)
        is_sane = box.w <= w <= LARGEST_WINDOW and box.h <= h <= LARGEST_WINDOW
        # Its old place may be on a monitor that has gone.
        file.write_text(f"{CENTRED} {CENTRED} {w} {h}" if is_sane else "")
    os.environ[variable] = str(file)
    try:
        yield
    finally:
        del os.environ[variable]  # Alt+R would take it that `pyxel watch` restarts the game.


def _remembered_size(file: Path) -> tuple[int, int]:
    """Zero by zero if the file makes no sense."""
    words = file.read_bytes()[:60].split()[2:]
    if len(words) != 2 or not all(word.isdigit() for word in words):
        return 0, 0
    return int(words[0]), int(words[1])


def set_icon(banks: list[pyxel.Image]) -> None:
    icon = Sprite.WINDOW_ICON
    rows = [
        "".join(f"{banks[icon.bank].pget(icon.x + x, icon.y + y):x}" for x in range(icon.w))
        for y in range(icon.h)
    ]
    pyxel.icon(rows, ICON_SCALE, palette.CLEAR)


def page_box() -> Rect:
    """The screen that suits the browser's window."""
    import js

    if js.innerHeight < js.innerWidth:
        return LANDSCAPE
    filling = PORTRAIT.w * js.innerHeight // max(js.innerWidth, 1)
    return PORTRAIT._replace(h=min(max(filling, PORTRAIT.h), TALLEST_SCREEN))


def is_touch_screen() -> bool:
    """Only a browser tells."""
    if not IN_BROWSER:
        return False
    import js

    return bool(js.matchMedia("(pointer: coarse)").matches)


def follow_page(box: Rect) -> Rect | None:
    """Resizes the screen if the phone has been turned and Pyxel can, and returns the new box."""
    if not (IN_BROWSER and hasattr(pyxel, "resize")):
        return None
    turned = page_box()
    if turned == box:
        return None
    pyxel.resize(turned.w, turned.h)
    return turned


def has_focus() -> bool:
    """Returns True where the system will not say."""
    if IN_BROWSER:
        import js

        return bool(js.document.hasFocus())
    if sys.platform == "win32":
        import ctypes

        user = ctypes.windll.user32
        return bool(user.GetActiveWindow() and user.GetActiveWindow() == user.GetForegroundWindow())
    handle = sdl_window()
    return not handle or bool(sdl().SDL_GetWindowFlags(handle) & SDL_INPUT_FOCUS)


def desktop() -> Rect:
    """The desktop's size in real pixels before any window is open, or a guess."""
    import ctypes

    if sys.platform == "win32":
        # GetSystemMetrics would give scaled pixels until SDL has started.
        user, measure = ctypes.windll.user32, ctypes.windll.gdi32.GetDeviceCaps
        screen = user.GetDC(None)
        size = Rect(0, 0, measure(screen, DESKTOPHORZRES), measure(screen, DESKTOPVERTRES))
        user.ReleaseDC(None, screen)
        return size
    bounds = (ctypes.c_int * 4)(0, 0, 1440, 900)
    if sdl() and sdl().SDL_VideoInit(None) == 0:
        sdl().SDL_GetDisplayUsableBounds(0, bounds)
        sdl().SDL_VideoQuit()
    return Rect(*bounds)
