"""Pyxel's web runtime: its loader, its engine and Pyodide, on the CDN or in a cache folder."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from email import message_from_bytes
from http.client import HTTPException
from io import BytesIO
from json import loads
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import urlopen
from zipfile import ZipFile

from tools.build_web.zipping import Files

PYXEL = "2.9.9"
PYODIDE = "314.0.4"
WHEEL = f"pyxel/pyxel-{PYXEL}-cp311-abi3-emscripten_5_0_3_wasm32.whl"
LOADER = "pyxel/pyxel.js"
LOCK, STDLIB = "pyodide/pyodide-lock.json", "pyodide/python_stdlib.zip"
FILES = (
    LOADER,
    WHEEL,
    "pyxel/pyxel.css",
    "pyxel/import_hook.py",
    "pyxel/images/click_to_start_114x14.png",
    "pyxel/images/touch_to_start_114x14.png",
    "pyxel/images/pyxel_icon_64x64.ico",
    "pyxel/images/pyxel_logo_76x32.png",
    "pyodide/pyodide.js",
    "pyodide/pyodide.asm.mjs",
    "pyodide/pyodide.asm.wasm",
    LOCK,
    STDLIB,
)
"""All that the loader asks for, as laid out in the cache folder."""

Homes = dict[str, str]
"""The address of each of the runtime's two folders."""

CDN: Homes = {
    "pyxel": f"https://cdn.jsdelivr.net/gh/kitao/pyxel@{PYXEL}/wasm/",
    "pyodide": f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE}/full/",
}
# The loader reads Pyodide's version out of its address.
SELF_HOSTED: Homes = {"pyxel": f"pyxel/v{PYXEL}/", "pyodide": f"pyodide/v{PYODIDE}/"}

CACHE_VARIABLE = "HI_ROLLER_CACHE"
PATIENCE_SECONDS = 15


class UnavailableError(Exception):
    pass


def address(file: str, homes: Homes) -> str:
    folder, _, rest = file.partition("/")
    return homes[folder] + rest


def cache_folder() -> Path:
    return Path(os.environ.get(CACHE_VARIABLE) or "~/.cache/hi-roller").expanduser().absolute()


@contextmanager
def filling(folder: Path) -> Iterator[Path]:
    """Gives a draft that becomes the folder, so that a folder which exists is a whole one."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=folder.parent) as scratch:
        draft = Path(scratch, folder.name)
        draft.mkdir()
        yield draft
        try:
            draft.rename(folder)
        except OSError:
            if not folder.is_dir():  # Otherwise another process was quicker.
                raise


def load(source: Homes = CDN) -> Files:
    """Returns every file in the cache, which is downloaded first if it does not exist."""
    folder = cache_folder() / f"pyxel-{PYXEL}"
    if not folder.exists():
        try:
            _download(source, folder)
        except (OSError, HTTPException) as error:
            raise UnavailableError(
                f"Pyxel's web runtime is not in {folder} ({CACHE_VARIABLE} moves that folder) "
                f"and cannot be downloaded from {source['pyxel']}: {error}"
            ) from error
    paths = (path for home in CDN for path in (folder / home).rglob("*") if path.is_file())
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
    if missing := [file for file in FILES if file not in files]:
        raise UnavailableError(f"{folder} lacks {missing[0]}; delete it to download it again")
    return files


def _download(source: Homes, folder: Path) -> None:
    with filling(folder) as draft:
        for file in FILES:
            (draft / file).parent.mkdir(parents=True, exist_ok=True)
            with urlopen(address(file, source), timeout=PATIENCE_SECONDS) as response:
                (draft / file).write_bytes(response.read())


def self_hosted(runtime: Files, homes: Homes = SELF_HOSTED) -> Files:
    """The files by their place in the site. The loader has no setting for where Pyodide is."""
    loader = runtime[LOADER].decode()
    if CDN["pyodide"] not in loader:
        raise UnavailableError(f"the cached pyxel.js is not the one for Pyodide {PYODIDE}")
    loader = loader.replace(CDN["pyodide"], homes["pyodide"])
    moved = runtime | {LOADER: loader.encode()}
    return {address(file, homes): moved[file] for file in FILES}


def engine(runtime: Files) -> str:
    """The version that the wheel says it is, since a cache filled by hand can hold another."""
    with ZipFile(BytesIO(runtime[WHEEL])) as wheel:
        metadata = next(name for name in wheel.namelist() if name.endswith("/METADATA"))
        return str(message_from_bytes(wheel.read(metadata))["Version"])


def versions(runtime: Files) -> str:
    python = loads(runtime[LOCK])["info"]["python"]
    return f"Pyxel {engine(runtime)} on Python {python.rpartition('.')[0]}"
