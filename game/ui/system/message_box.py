"""The system's own message box, which needs neither OpenGL nor a working Pyxel."""

import ctypes
import shutil
import subprocess
import sys
import textwrap

TITLE = "Hi Roller"
ERROR_ICON = 0x10
"""The same flag to Windows and to SDL."""
APPLESCRIPT = """on run arguments
display alert (item 1 of arguments) message (item 2 of arguments) as critical
end run"""


def show(message: str) -> None:
    """Returns when the box is closed, or at once if there is no display."""
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, message, TITLE, ERROR_ICON)
    elif sys.platform == "darwin":
        subprocess.run(["/usr/bin/osascript", "-e", APPLESCRIPT, TITLE, message])
    else:
        _show_on_linux(textwrap.fill(message))


def _show_on_linux(message: str) -> None:
    """No one way works on every desktop: SDL's own box needs either old X11 fonts or Zenity."""
    sdl_box = getattr(ctypes.CDLL(None), "SDL_ShowSimpleMessageBox", None)
    if sdl_box and sdl_box(ERROR_ICON, TITLE.encode(), message.encode(), None) == 0:
        return
    if shutil.which("kdialog"):
        subprocess.run(["kdialog", "--title", TITLE, "--error", message])
    elif shutil.which("xmessage"):
        options = ["-title", TITLE, "-center", "-default", "okay", "-file", "-"]
        subprocess.run(["xmessage", *options], input=message.encode("latin-1", "replace"))
