"""Makes a self-hosted site start sooner: bytecode, a lean runtime, and the solutions apart."""

import json
import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory
from typing import NamedTuple
from zipfile import BadZipFile

from game.ai.solver import solutions
from tools.build_web import runtime
from tools.build_web.project import NAME, ROOT, TEMPLATES
from tools.build_web.zipping import Files, unzipped, write, zipped

NOT_FOR_PLAYING = "pyxel/examples/", "pyxel/editor/"


class Lean(NamedTuple):
    app: bytes
    runtime: Files
    solutions: Files
    replacements: Files
    """Leaner files, by the runtime's file that each replaces. Zips among them are not deflated."""


def trim(app: bytes, whole: Files, warn: Callable[[str], None]) -> Lean:
    files = unzipped(app)
    apart = {
        f"{NAME}/{solutions.path(rules).relative_to(ROOT).as_posix()}"
        for rules in solutions.solved_rule_sets()
    }
    kept_apart = {PurePath(name).name: files.pop(name) for name in sorted(apart)}
    lean = Lean(zipped(files), whole, kept_apart, {})
    try:
        lean = _without_extras(lean)
        return _precompiled(lean)
    except (OSError, ValueError, BadZipFile, subprocess.SubprocessError) as error:
        why = getattr(error, "stderr", "") or error
        warn(f"the site is not precompiled, and will start slowly: {str(why).strip()}")
        return lean


def _without_extras(lean: Lean) -> Lean:
    """The page asks for none of Pyodide's packages."""
    wheel = unzipped(lean.runtime[runtime.WHEEL])
    needed = {name: data for name, data in wheel.items() if not name.startswith(NOT_FOR_PLAYING)}
    lock = json.loads(lean.runtime[runtime.LOCK]) | {"packages": {}}
    replacements = {
        runtime.WHEEL: zipped(needed, deflate=False),
        runtime.LOCK: json.dumps(lock).encode(),
    }
    return lean._replace(replacements=replacements)


def _precompiled(lean: Lean) -> Lean:
    node = shutil.which("node")
    if not node:
        raise OSError("Node.js is not on PATH")
    with TemporaryDirectory() as scratch:
        finder = (TEMPLATES / "sitecustomize.py").read_bytes()
        inputs = {"in/app.zip": lean.app, "in/sitecustomize.py": finder}
        folder = Path(scratch)
        write(folder, lean.runtime | lean.replacements | inputs)
        (folder / "out").mkdir()
        command = [node, str(TEMPLATES / "precompile.cjs"), folder.as_posix(), runtime.WHEEL]
        subprocess.run(command, check=True, capture_output=True, text=True, timeout=300)
        app, stdlib = ((folder / "out" / name).read_bytes() for name in ("app.zip", "stdlib.zip"))
    return lean._replace(app=app, replacements=lean.replacements | {runtime.STDLIB: stdlib})
