"""Finds Chromium, and says how to start it."""

import os
import shutil
from typing import Any

from tools.build_web.runtime import UnavailableError

PATH_VARIABLE = "HI_ROLLER_CHROMIUM"
NAMES = "google-chrome", "chromium", "chromium-browser"
FLAGS = [
    "--enable-unsafe-swiftshader",  # WebGL without a graphics card.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
]

DESKTOP: dict[str, Any] = {"viewport": {"width": 640, "height": 400}}
PHONE: dict[str, Any] = {
    "viewport": {"width": 390, "height": 664},
    "is_mobile": True,
    "has_touch": True,
}


def launch_options() -> dict[str, Any]:
    """Returns Playwright's options for a browser that reaches nothing but this computer."""
    path = os.environ.get(PATH_VARIABLE) or next(filter(None, map(shutil.which, NAMES)), None)
    if not path:
        raise UnavailableError(f"Chromium is not on PATH, and {PATH_VARIABLE} does not name it")
    return {"executable_path": path, "args": FLAGS}
