"""Starts the app in index.html, sooner than `play`, which first compiles Pyxel's command line."""

import marshal
import sys
from importlib.machinery import ModuleSpec
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import js

HOME = Path("/tmp/app")


class Precompiled:
    """Imports from the one file in which a self-hosted site has all of the game's modules."""

    def __init__(self, file):
        self.codes = marshal.loads(file.read_bytes())

    def find_spec(self, name, path, target=None):
        stem = "hi-roller/" + name.replace(".", "/")
        is_package = f"{stem}/__init__.py" in self.codes
        file = f"{stem}/__init__.py" if is_package else f"{stem}.py"
        if file not in self.codes:
            return None
        origin = f"{HOME}/{file}"
        spec = ModuleSpec(name, self, origin=origin, loader_state=file, is_package=is_package)
        spec.has_location = True
        spec.cached = origin  # Otherwise Python would work out a path for each module's .pyc.
        return spec

    def create_module(self, spec):
        if spec.submodule_search_locations is not None:
            Path(spec.origin).parent.mkdir(exist_ok=True)  # Pyxel changes to its caller's folder.

    def exec_module(self, module):
        exec(marshal.loads(self.codes[module.__spec__.loader_state]), vars(module))


# The loader's hook looks on the server for each module that is imported. The app has them all.
sys.meta_path[:] = [each for each in sys.meta_path if type(each).__name__ != "ImportHook"]
ZipFile(BytesIO(js.appZip.to_bytes())).extractall(HOME)
sys.path.insert(0, f"{HOME}/hi-roller")
if (HOME / "modules.marshal").exists():
    sys.meta_path.insert(0, Precompiled(HOME / "modules.marshal"))

from game.ui.system import window  # noqa: E402

# First, since opening the canvas takes Pyxel longer with each module that is loaded.
window.open_window(window.page_box())

from game.web import play  # noqa: E402

play()
