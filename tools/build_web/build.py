"""Writes the app, the site and the zip."""

import shutil
from pathlib import Path

from tools.build_web import pyxapp, site
from tools.build_web.project import NAME
from tools.build_web.zipping import Files, zipped

SITE = "web"
ZIP = f"{NAME}-web.zip"


def build(dist: Path, own_runtime: Files | None = None) -> list[Path]:
    """Returns what it made. A site that has its own runtime is also zipped, for itch.io."""
    app = pyxapp.pack()
    pages = site.make(app, own_runtime)
    shutil.rmtree(dist / SITE, ignore_errors=True)
    (dist / ZIP).unlink(missing_ok=True)
    write(dist / SITE, pages)
    bundles = {pyxapp.FILE_NAME: app} | ({ZIP: zipped(pages)} if own_runtime else {})
    write(dist, bundles)
    return [dist / SITE / "index.html", *(dist / name for name in bundles)]


def write(folder: Path, files: Files) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
