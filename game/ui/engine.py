"""Pyxel's rough edges: it fails by panicking, and it starts without a display."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from typing import Any

import pyxel

FPS = 60
IN_BROWSER = sys.platform == "emscripten"


class EngineError(Exception):
    pass


class NoDisplayError(Exception):
    pass


@contextmanager
def contained() -> Iterator[None]:
    """Turns any failure of Pyxel into an EngineError of one line."""
    if sys.platform == "linux":
        _outlive_x11_errors()
    try:
        with _without_stderr():
            yield
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # A panic is not an Exception.
        raise EngineError(str(error).partition("\n")[0]) from error


@cache
def _outlive_x11_errors() -> object:
    """Xlib would end the process when OpenGL has no driver, before SDL could report that.

    Returns the handler, which the cache keeps alive.
    """
    import ctypes

    ignore = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_void_p)(lambda *error: 0)
    with suppress(OSError):  # Wayland needs no Xlib.
        ctypes.CDLL("libX11.so.6").XSetErrorHandler(ignore)
    return ignore


@contextmanager
def _without_stderr() -> Iterator[None]:
    """A panic prints its own report before Python hears of it."""
    if IN_BROWSER or sys.stderr is None:
        yield
        return
    stderr, nowhere = os.dup(2), os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 2)
    try:
        yield
    finally:
        os.dup2(stderr, 2)
        os.close(stderr)
        os.close(nowhere)


def require_display() -> None:
    """On Linux, SDL would fall back to a driver that runs the game where nobody can see it."""
    if sys.platform != "linux" or os.environ.get("SDL_VIDEODRIVER"):
        return
    import ctypes

    sdl = ctypes.CDLL(None)  # Importing Pyxel has loaded SDL into the process.
    sdl.SDL_GetCurrentVideoDriver.restype = ctypes.c_char_p
    driver = sdl.SDL_GetCurrentVideoDriver()
    if driver is None:  # Pyxel has not started, so try what it would get.
        with _without_stderr():
            sdl.SDL_VideoInit(None)
            driver = sdl.SDL_GetCurrentVideoDriver()
            sdl.SDL_VideoQuit()
    if driver in (None, b"offscreen", b"dummy"):
        raise NoDisplayError


def pixels(image: pyxel.Image) -> bytes:
    return bytes(image.data_ptr())


@cache
def sdl() -> Any:
    """The SDL that importing Pyxel has loaded, or None where its functions cannot be found."""
    import ctypes

    library = ctypes.CDLL(None)
    if not hasattr(library, "SDL_GL_GetCurrentWindow"):
        return None
    library.SDL_GL_GetCurrentWindow.restype = ctypes.c_void_p
    library.SDL_GetClipboardText.restype = ctypes.c_void_p
    library.SDL_GetWindowFlags.argtypes = [ctypes.c_void_p]
    return library


def sdl_window() -> int | None:
    """The address of SDL's window, if one is open and SDL can be asked."""
    return sdl().SDL_GL_GetCurrentWindow() if sdl() else None


def can_ask_about_window() -> bool:
    """On macOS nothing tells whether the window has the focus, or fills the screen."""
    return IN_BROWSER or sys.platform == "win32" or sdl() is not None
