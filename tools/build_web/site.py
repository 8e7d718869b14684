"""The web site, made from the templates in web/."""

import json
import re
from base64 import b64encode
from collections.abc import Callable
from functools import partial
from hashlib import sha256
from typing import TypeVar

from game.text import language
from game.text.language import tr
from tools.build_web import runtime
from tools.build_web.art import Art
from tools.build_web.project import DESCRIPTION, TEMPLATES, TITLE
from tools.build_web.zipping import Files

T = TypeVar("T")

ICON_SIZES = 192, 512
INLINED = {"style": "page.css", "script": "page.js", "unpack": "unpack.py"}


def make(app: bytes, own_runtime: Files | None = None) -> Files:
    """Without a runtime of its own, the site uses the one on the CDN."""
    art = Art()
    on_cdn = [runtime.address(file, runtime.CDN) for file in runtime.FILES]
    homes = runtime.SELF_HOSTED if own_runtime else runtime.CDN
    values = {
        "title": TITLE,
        "description": DESCRIPTION,
        "ink": art.ink,
        "no_script": "<br>".join(
            _in_each_language(lambda: tr("Hi Roller needs JavaScript.")).values()
        ),
        "cards": json.dumps(_in_each_language(partial(_cards, art))),
        "app": b64encode(app).decode(),
        "runtime": json.dumps([runtime.address(file, homes) for file in runtime.FILES]),
        "runtime_on_cdn": json.dumps(on_cdn),
        **{name: _data_url(picture) for name, picture in art.pictures().items()},
    }
    values |= {name: _fill(template, values) for name, template in INLINED.items()}
    files = {
        **{name: _fill(name, values).encode() for name in ("index.html", "manifest.json")},
        **{f"icon-{size}.png": art.app_icon(size) for size in ICON_SIZES},
        **(runtime.self_hosted(own_runtime) if own_runtime else {}),
    }
    release = sha256(b"".join(data for _, data in sorted(files.items()))).hexdigest()[:12]
    kept = json.dumps(sorted(files) + ([] if own_runtime else on_cdn))
    return files | {"worker.js": _fill("worker.js", {"release": release, "files": kept}).encode()}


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
