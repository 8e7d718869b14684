"""The languages that the player's system or browser asks for."""

import os
import sys
from pathlib import Path


def wished_languages() -> list[str]:
    """The system's languages, the favourite first."""
    if sys.platform == "emscripten":
        import js

        return list(js.navigator.languages)
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if tags := os.environ.get(variable):
            return tags.split(":")
    if sys.platform == "win32":
        import ctypes
        import locale

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    return _of_macos() if sys.platform == "darwin" else []


def _of_macos() -> list[str]:
    """A program that is not started from a terminal gets no LANG there."""
    import plistlib

    try:
        file = Path.home() / "Library" / "Preferences" / ".GlobalPreferences.plist"
        return list(plistlib.loads(file.read_bytes())["AppleLanguages"])
    except (OSError, RuntimeError, ValueError, KeyError):
        return []
