"""The Pyxel app: the game, its resources and nothing else. `pyxel package` would sweep in more."""

import pyxel

from game import __version__
from tools.build_web.project import DESCRIPTION, LICENSE, NAME, ROOT, TEMPLATES, TITLE
from tools.build_web.zipping import zipped

FILE_NAME = f"{NAME}.pyxapp"
METADATA = {"title": TITLE, "desc": DESCRIPTION, "license": LICENSE, "version": __version__}


def pack() -> bytes:
    package = [*ROOT.glob("game/**/*.py"), *ROOT.glob("game/**/*.bin"), *ROOT.glob("game/**/*.mo")]
    sources = {
        "main.py": TEMPLATES / "main.py",
        "LICENSE": ROOT / "LICENSE",
        "game/resources.pyxres": ROOT / "resources.pyxres",
        "game/resources.pyxpal": ROOT / "resources.pyxpal",
        **{path.relative_to(ROOT).as_posix(): path for path in package},
    }
    files = {f"{NAME}/{name}": path.read_bytes() for name, path in sources.items()}
    files[f"{NAME}/{pyxel.APP_STARTUP_SCRIPT_FILE}"] = b"main.py"
    return zipped(files, "\n".join(f"{key:7} : {value}" for key, value in METADATA.items()))
