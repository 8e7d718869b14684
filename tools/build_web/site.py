"""The web site, made from the templates in web/."""

import json
import re
import zlib
from base64 import b64encode
from collections.abc import Callable
from functools import partial
from hashlib import sha256
from html import escape
from pathlib import Path
from typing import NamedTuple, TypeVar
from urllib.parse import urljoin, urlsplit

from game.text import language
from game.text.language import tr
from tools.build_web import runtime
from tools.build_web.art import Art
from tools.build_web.project import DESCRIPTION, TEMPLATES, TITLE
from tools.build_web.trimming import Lean
from tools.build_web.zipping import Files

T = TypeVar("T")

ICON_SIZES = 192, 512
INLINED = {
    "style": "page.css",
    "script": "page.js",
    "inflater": "inflater.js",
    "play": "play.js",
    "mirror": "mirror.js",
    "unpack": "unpack.py",
}
INVITATION = "A pixel-art dice game. Play a friend's very dice in your browser, with no account."
PREVIEW = "preview.png"
MEAN_CDN_FILE_BYTES = 1_400_000


class Hosted(NamedTuple):
    """What lies beside the page."""

    at_start: dict[str, int]
    """The size of each file that the loader fetches, by address."""
    packed: dict[str, str]
    """The address of what the loader gets, by that of what it asks for."""
    beside: dict[str, str]
    """The address of each file that the game fetches later, by name."""
    files: Files


def make(game: bytes | Lean, skin: Path | None = None, url: str = "") -> Files:
    """Makes the site for `url`. With just an app, it uses the runtime on the CDN."""
    art = Art(skin)
    url = _with_last_slash(url)
    on_cdn = [runtime.address(file, runtime.CDN) for file in runtime.FILES]
    if isinstance(game, Lean):
        app, hosted = game.app, _hosted(game)
    else:
        app, hosted = (
            game,
            Hosted(dict.fromkeys(on_cdn, MEAN_CDN_FILE_BYTES), packed={}, beside={}, files={}),
        )
    values = {
        "title": TITLE,
        "description": DESCRIPTION,
        "invitation": INVITATION,
        "preview": escape(urljoin(url, PREVIEW)),
        "address": json.dumps(url).replace("<", r"\u003c"),
        "ink": art.ink,
        "no_script": "<br>".join(
            _in_each_language(lambda: tr("Hi Roller needs JavaScript.")).values()
        ),
        "cards": json.dumps(_in_each_language(partial(_cards, art))),
        "app": b64encode(zlib.compress(app, 9)).decode(),
        "runtime": json.dumps(list(hosted.at_start)),
        "runtime_bytes": str(sum(hosted.at_start.values())),
        "runtime_on_cdn": json.dumps(on_cdn),
        "packed": json.dumps(hosted.packed),
        "beside": json.dumps(hosted.beside),
        **{name: _data_url(picture) for name, picture in art.pictures().items()},
    }
    icons = {f"icon-{size}.png": art.app_icon(size) for size in ICON_SIZES}
    values["icons"] = _digest(b"".join(icons.values()) + DESCRIPTION.encode())
    icons["manifest.json"] = _fill("manifest.json", values).encode()
    icon_addresses = [f"{name}?{values['icons']}" for name in icons]
    kept = {*hosted.at_start, *hosted.beside.values(), *icon_addresses}
    values["files"] = json.dumps(sorted(kept))
    values |= {name: _fill(template, values) for name, template in INLINED.items()}
    pages = {name: _fill(name, values).encode() for name in ("index.html", "worker.js")}
    return pages | icons | hosted.files | {PREVIEW: art.preview()}


def _with_last_slash(url: str) -> str:
    """Without it, a folder's address lies outside its service worker's scope, and fails offline."""
    parts = urlsplit(url)
    if not url or parts.path.endswith(("/", ".html")):
        return url
    return parts._replace(path=f"{parts.path}/").geturl()


def _hosted(lean: Lean) -> Hosted:
    """Each address has a version or a digest in it, so what a browser has kept is never stale."""
    homes = runtime.SELF_HOSTED
    files = runtime.self_hosted(lean.runtime)
    at_start = {address: len(data) for address, data in files.items()}
    beside = {name: f"solutions/{_digest(data)}/{name}" for name, data in lean.solutions.items()}
    files |= {beside[name]: data for name, data in lean.solutions.items()}
    packed = {}
    for file, data in lean.replacements.items():
        # The browser inflates these sooner than Python would. They are not gzip, since itch.io
        # knows that by its contents and has the browser unpack it a first time.
        asked, sent = runtime.address(file, homes), f"runtime/{_digest(data)}.packed"
        packed[asked] = sent
        files[sent] = zlib.compress(data, 9)
        at_start[sent] = len(files[sent])
        del at_start[asked]
        if file == runtime.STDLIB:
            beside["stdlib"] = asked
        else:
            del files[asked]
    # A page on disk may not fetch its neighbours, but it may run them.
    as_text = json.dumps({name: b64encode(data).decode() for name, data in lean.solutions.items()})
    files["from-disk.js"] = f"hiRoller.takeFiles({as_text});".encode()
    return Hosted(at_start, packed, beside, files)


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:12]


def _cards(art: Art) -> dict[str, tuple[str, str]]:
    return {state: (_data_url(picture), words) for state, (picture, words) in art.cards().items()}


def _in_each_language(make: Callable[[], T]) -> dict[str, T]:
    before, made = language.in_use(), {}
    for code in language.LANGUAGES:
        language.use(code)
        made[code] = make()
    language.use(before)
    return made


def _fill(template: str, values: dict[str, str]) -> str:
    """Replaces each {{name}}."""
    text = (TEMPLATES / template).read_text(encoding="utf-8")
    return re.sub(r"\{\{(\w+)\}\}", lambda blank: values[blank[1]], text)


def _data_url(picture: bytes) -> str:
    return f"data:image/png;base64,{b64encode(picture).decode()}"
