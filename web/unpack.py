"""Starts the app in index.html, sooner than `play`, which first compiles Pyxel's command line."""

import sys
from binascii import a2b_base64
from io import BytesIO
from tempfile import mkdtemp
from zipfile import ZipFile

import js

folder = mkdtemp()
ZipFile(BytesIO(a2b_base64(js.document.getElementById("app").text))).extractall(folder)
sys.path.insert(0, f"{folder}/hi-roller")

from game.web import main  # noqa: E402

main()
