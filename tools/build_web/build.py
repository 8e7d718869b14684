"""Writes the app, the site and the zip."""

import shutil
import sys
from pathlib import Path

from tools.build_web import pyxapp, site, trimming
from tools.build_web.project import NAME
from tools.build_web.zipping import Files, write, zipped

SITE = "web"
ZIP = f"{NAME}-web.zip"


def build(
    dist: Path, own_runtime: Files | None = None, skin: Path | None = None, url: str = ""
) -> list[Path]:
    """Returns the files that it wrote. A site with its own runtime is also zipped, for itch.io."""
    app = pyxapp.pack(skin)
    bundles = {pyxapp.FILE_NAME: app}
    if own_runtime:
        pages = site.make(trimming.trim(app, own_runtime, warn), skin, url)
        bundles[ZIP] = zipped(pages)
    else:
        pages = site.make(app, skin, url)
    shutil.rmtree(dist / SITE, ignore_errors=True)
    (dist / ZIP).unlink(missing_ok=True)
    write(dist / SITE, pages)
    write(dist, bundles)
    return [dist / SITE / "index.html", *(dist / name for name in bundles)]


def warn(words: str) -> None:
    rule = "!" * 80
    print(rule, f"WARNING: {words}", rule, sep="\n", file=sys.stderr)
