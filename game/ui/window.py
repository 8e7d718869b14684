"""The desktop window, or the canvas on a web page."""

import pyxel

from game.ui.art import palette
from game.ui.art.atlas import Sprite
from game.ui.engine import FPS, IN_BROWSER, contained, require_display
from game.ui.geometry import LANDSCAPE, PORTRAIT, Rect

ICON_SCALE = 4


def open_window(box: Rect) -> None:
    try:
        with contained():
            # Pyxel's screen recorder would hold 38 MB, and Escape is the game's own key.
            pyxel.init(
                box.w,
                box.h,
                title="Hi Roller",
                fps=FPS,
                quit_key=pyxel.KEY_NONE,
                capture_sec=0,
            )
    finally:
        require_display()


def set_icon(banks: list[pyxel.Image]) -> None:
    icon = Sprite.WINDOW_ICON
    rows = [
        "".join(f"{banks[icon.bank].pget(icon.x + x, icon.y + y):x}" for x in range(icon.w))
        for y in range(icon.h)
    ]
    pyxel.icon(rows, ICON_SCALE, palette.CLEAR)


def set_fullscreen(on: bool) -> None:
    if not IN_BROWSER:
        pyxel.fullscreen(on)
        return
    import js

    # Pyxel would take the canvas alone, out of reach of the page that keeps it sharp.
    page = js.document
    if on and getattr(page, "fullscreenEnabled", False):
        page.documentElement.requestFullscreen().catch(lambda refusal: None)
    elif getattr(page, "fullscreenElement", None):
        page.exitFullscreen()


def page_box() -> Rect:
    """The screen that suits the browser's window."""
    import js

    return PORTRAIT if js.innerHeight >= js.innerWidth else LANDSCAPE


def is_touch_screen() -> bool:
    """Only a browser tells."""
    if not IN_BROWSER:
        return False
    import js

    return bool(js.matchMedia("(pointer: coarse)").matches)


def follow_page(box: Rect) -> Rect | None:
    """If the phone has been turned and this Pyxel can resize, does so and gives the new box."""
    if not (IN_BROWSER and hasattr(pyxel, "resize")) or (turned := page_box()) == box:
        return None
    pyxel.resize(turned.w, turned.h)
    return turned
