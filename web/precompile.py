"""Runs at build time, in the Pyodide that the site carries: bytecode must come from that Python.

The loader's steps have been taken by now. With the game imported too, the modules in memory are
those that this very runtime uses.
"""

import ast
import importlib.util
import marshal
import sys
from pathlib import Path
from zipfile import ZipFile, ZipInfo

HOME = "/tmp/app"
"""As in unpack.py. Pyxel changes to the folder that its caller was compiled for."""
STDLIB = next(each for each in sys.path if each.endswith(".zip"))
UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)
IMPORTED_LATER = "tomllib", "tempfile", "encodings.utf_8_sig", "encodings.cp437", "pyodide.ffi"
"""Modules that the game imports inside functions. One that is missed here is only slower."""
DESKTOP_ONLY = "__main__", "cli", "editor", "printing"


def module_of(file):
    return file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def read(file):
    with ZipFile(file) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def bytecode(source, place):
    """Without docstrings, but for Pyodide's own modules, which read theirs."""
    optimize = 0 if "pyodide/" in place else 2
    return marshal.dumps(compile(source, place, "exec", dont_inherit=True, optimize=optimize))


def without_signature_types(source):
    """Python compiles a function's annotations into a second function, which nothing here calls."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
    return tree


def write(file, files):
    """Deflates nothing, since the site sends the whole for the browser to inflate."""
    with ZipFile(file, "w") as archive:
        for name, data in sorted(files.items()):
            archive.writestr(ZipInfo(name), data)


def import_the_game():
    with ZipFile("/in/app.zip") as archive:
        archive.extractall(HOME)
    sys.path.insert(0, f"{HOME}/hi-roller")
    files = read("/in/app.zip")
    modules = [module_of(name.removeprefix("hi-roller/")) for name in files if name.endswith(".py")]
    for module in (*IMPORTED_LATER, *(each for each in modules if each.startswith("game."))):
        if module.removeprefix("game.") not in DESKTOP_ONLY:
            importlib.import_module(module)
    return files


def write_app():
    app = import_the_game()
    from game.ui.art import decoded, resources

    sys.dont_write_bytecode = False
    decoded.FOLDER.mkdir(exist_ok=True)
    for file in resources.BUILT_IN_FILES:
        decoded.read(file)
        app[decoded.kept(file).relative_to(HOME).as_posix()] = decoded.kept(file).read_bytes()
    # One file for all the modules, since making each a file of its own takes a fifth of a second.
    sources = {name: app.pop(name) for name in sorted(app) if name.endswith(".py")}
    codes = {
        name: bytecode(without_signature_types(source), f"{HOME}/{name}")
        for name, source in sources.items()
    }
    write("/out/app.zip", app | {"modules.marshal": marshal.dumps(codes)})


def write_stdlib():
    """Keeps the modules that are in memory, so it comes after the game has been imported."""
    stdlib = read(STDLIB)
    modules = {module_of(name): name for name in stdlib if name.endswith(".py")}
    used = {name: stdlib[name] for module, name in modules.items() if module in sys.modules}
    left_out = " ".join(sorted(modules.keys() - sys.modules.keys()))
    finder = (
        Path("/in/sitecustomize.py")
        .read_text()
        .replace('LEFT_OUT = ""', f"LEFT_OUT = {left_out!r}")
    )
    others = {name: data for name, data in stdlib.items() if not name.endswith(".py")}
    header = importlib.util.MAGIC_NUMBER + UNCHECKED_HASH
    used["sitecustomize.py"] = finder
    compiled = {
        f"{name}c": header + bytecode(data, f"{STDLIB}/{name}") for name, data in used.items()
    }
    write("/out/stdlib.zip", compiled | others)


write_app()
write_stdlib()
