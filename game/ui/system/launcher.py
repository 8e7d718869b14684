"""Starts another copy of the game, as the editor or as its showroom."""

import subprocess
import sys
from pathlib import Path

from game.ui.art.resources import PACKAGE


def start(
    task: list[str],
    skin: Path,
    folder: Path,
    language: str,
    environment: dict[str, str] | None = None,
    stdin: int | None = None,
) -> subprocess.Popen[bytes]:
    game = [sys.executable] if getattr(sys, "frozen", False) else [sys.executable, "-m", "game"]
    flags = ["--resources", str(skin), "--data-dir", str(folder), "--lang", language]
    return subprocess.Popen(
        [*game, *task, *flags], stdin=stdin, env=environment, cwd=PACKAGE.parent
    )
