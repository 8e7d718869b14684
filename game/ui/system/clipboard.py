"""The desktop's clipboard, which Pyxel does not offer."""

import ctypes
import sys

from game.ui.engine import sdl, sdl_window

UNICODE_TEXT, MOVABLE = 13, 2


def copy(text: str) -> bool:
    """Returns whether the text reached the clipboard."""
    if sys.platform == "win32":
        return _copy_on_windows(text)
    if sys.platform == "darwin":
        return _run_on_macos("pbcopy", text) is not None
    if not sdl_window():
        return False
    status: int = sdl().SDL_SetClipboardText(text.encode())
    return status == 0


def paste() -> str:
    if sys.platform == "win32":
        return _paste_on_windows()
    if sys.platform == "darwin":
        return _run_on_macos("pbpaste") or ""
    if not sdl_window():
        return ""
    address = sdl().SDL_GetClipboardText()
    text = ctypes.string_at(address).decode(errors="replace") if address else ""
    sdl().SDL_free(ctypes.c_void_p(address))
    return text


def _run_on_macos(program: str, text: str = "") -> str | None:
    import subprocess

    try:
        done = subprocess.run(
            f"/usr/bin/{program}",
            input=text.encode(),
            capture_output=True,
            env={"LANG": "en_US.UTF-8"},
            timeout=2,
            check=True,
        )
    except (OSError, subprocess.SubprocessError):
        return None
    return done.stdout.decode(errors="replace")


if sys.platform == "win32":
    _user, _kernel = ctypes.WinDLL("user32"), ctypes.WinDLL("kernel32")
    for _call in (
        _user.GetClipboardData,
        _user.SetClipboardData,
        _user.GetActiveWindow,
        _kernel.GlobalAlloc,
        _kernel.GlobalLock,
    ):
        _call.restype = ctypes.c_void_p

    def _copy_on_windows(text: str) -> bool:
        data = (text.replace("\n", "\r\n") + "\0").encode("utf-16-le")
        if not _user.OpenClipboard(ctypes.c_void_p(_user.GetActiveWindow())):
            return False
        block = ctypes.c_void_p(_kernel.GlobalAlloc(MOVABLE, len(data)))
        ctypes.memmove(_kernel.GlobalLock(block), data, len(data))
        _kernel.GlobalUnlock(block)
        is_done = _user.EmptyClipboard() and _user.SetClipboardData(UNICODE_TEXT, block)
        _user.CloseClipboard()
        return bool(is_done)

    def _paste_on_windows() -> str:
        text = ""
        if _user.OpenClipboard(None):
            if block := ctypes.c_void_p(_user.GetClipboardData(UNICODE_TEXT)):
                text = ctypes.wstring_at(_kernel.GlobalLock(block))
                _kernel.GlobalUnlock(block)
            _user.CloseClipboard()
        return text
