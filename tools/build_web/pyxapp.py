"""The Pyxel app: the game, its resources and nothing else. `pyxel package` would add more."""

from pathlib import Path

import pyxel

from game import __version__
from game.ui.art.resources import in_one_file
from game.ui.art.skins import OF_THE_SITE
from tools.build_web.project import DESCRIPTION, LICENSE, NAME, ROOT, TEMPLATES, TITLE
from tools.build_web.zipping import zipped

FILE_NAME = f"{NAME}.pyxapp"
METADATA = {"title": TITLE, "desc": DESCRIPTION, "license": LICENSE, "version": __version__}


def pack(skin: Path | None = None) -> bytes:
    package = [
        file for kind in ("py", "bin", "mo", "pyx[rp]*") for file in ROOT.glob(f"game/**/*.{kind}")
    ]
    sources = {
        "main.py": TEMPLATES / "main.py",
        "LICENSE": ROOT / "LICENSE",
        "game/resources.pyxres": ROOT / "resources.pyxres",
        "game/resources.pyxpal": ROOT / "resources.pyxpal",
        **{path.relative_to(ROOT).as_posix(): path for path in package},
    }
    files = {f"{NAME}/{name}": path.read_bytes() for name, path in sources.items()}
    if skin:
        files[f"{NAME}/game/{OF_THE_SITE.name}"] = in_one_file(skin)
    files[f"{NAME}/{pyxel.APP_STARTUP_SCRIPT_FILE}"] = b"main.py"
    return zipped(files, "\n".join(f"{key:7} : {value}" for key, value in METADATA.items()))
