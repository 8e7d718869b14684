import os
import re
import signal
import subprocess
import sys
from importlib.metadata import version
from io import BytesIO
from urllib.request import urlopen
from zipfile import ZipFile

import pytest
import pyxel.cli
from PIL import Image

from game.rules.offered import RULE_SETS
from game.text.language import ENGLISH, LANGUAGES
from game.ui.art.skins import SHIPPED
from tests.web.stand_ins import TOY_RUNTIME
from tools.build_web import __main__ as command
from tools.build_web import pyxapp, runtime, site
from tools.build_web.build import build
from tools.build_web.project import ROOT
from tools.build_web.server import serving
from tools.build_web.trimming import Lean
from tools.build_web.zipping import write, zipped

# Stands in for the window: the app is run for one frame.
PLAY_ONE_FRAME = """
import functools, sys, pyxel, pyxel.cli
pyxel.init = functools.partial(pyxel.init, headless=True)
def run(update, draw):
    update()
    draw()
    update.__self__.stage.options.set_muted(True)
    print(sys.modules["game"].__file__)
pyxel.run = run
pyxel.cli.cli()
"""


def test_the_runtime_is_that_of_the_pyxel_we_depend_on():
    assert version("pyxel") == runtime.PYXEL


def test_the_app_holds_the_game_and_its_resources_only(app):
    names = {name.removeprefix("hi-roller/") for name in ZipFile(BytesIO(app)).namelist()}
    assert {name for name in names if not re.fullmatch(r"game/[\w/]+\.py", name)} == {
        ".pyxapp_startup_script",
        "LICENSE",
        "main.py",
        *(f"game/ai/solver/{mode}.bin" for mode in [*RULE_SETS, "yams-house"]),
        "game/skins/1992.pyxres",
        "game/extra.pyxres",
        "game/extra.pyxpal",
        "game/props.pyxres",
        "game/props.pyxpal",
        "game/music.pyxres",
        "game/music.pyxpal",
        "game/decks.pyxres",
        "game/decks.pyxpal",
        "game/ui/art/tunes-1.2.0.pyxres",
        "game/ui/art/cube.bin",
        "game/resources.pyxpal",
        "game/resources.pyxres",
        *(f"game/text/catalogs/{code}.mo" for code in LANGUAGES if code != ENGLISH),
    }


def test_pyxel_plays_the_app_and_it_saves_to_disk(app, tmp_path):
    write(tmp_path, {pyxapp.FILE_NAME: app})
    places = ("HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA", "XDG_DATA_HOME", "TMPDIR")
    silent = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    played = subprocess.run(
        [sys.executable, "-c", PLAY_ONE_FRAME, "play", pyxapp.FILE_NAME],
        cwd=tmp_path,
        env=os.environ | silent | dict.fromkeys(places, str(tmp_path)),
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert played.stderr == ""
    assert played.stdout.splitlines()[-1].startswith(str(tmp_path))
    assert '"muted": true' in next(tmp_path.rglob("settings-*.json")).read_text()


def test_pyxel_exports_the_app_and_asks_for_the_same_loader(app, tmp_path, monkeypatch):
    write(tmp_path, {pyxapp.FILE_NAME: app})
    monkeypatch.chdir(tmp_path)
    assert pyxel.cli.get_pyxel_app_metadata(pyxapp.FILE_NAME)["title"] == "Hi Roller"
    pyxel.cli.create_html_from_pyxel_app(pyxapp.FILE_NAME)
    assert runtime.address(runtime.LOADER, runtime.CDN) in (tmp_path / "hi-roller.html").read_text()


def test_the_icons_have_their_sizes_and_the_games_colours(cdn_site):
    colours = set((ROOT / "resources.pyxpal").read_text().split())
    for size in site.ICON_SIZES:
        icon = Image.open(BytesIO(cdn_site[f"icon-{size}.png"])).convert("RGBA")
        used = {bytes(colour[:3]).hex().upper() for _, colour in icon.getcolors()}
        assert icon.size == (size, size)
        assert len(used) > 3 and used <= colours


def test_a_self_hosted_site_is_zipped_and_the_next_build_leaves_nothing_of_it(tmp_path, cdn_site):
    def written():
        paths = (path for path in (tmp_path / "web").rglob("*") if path.is_file())
        return {path.relative_to(tmp_path / "web").as_posix(): path.read_bytes() for path in paths}

    build(tmp_path, TOY_RUNTIME)
    with ZipFile(tmp_path / "hi-roller-web.zip") as bundle:
        assert {name: bundle.read(name) for name in bundle.namelist()} == written()
    build(tmp_path)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["hi-roller.pyxapp", "web"]
    assert written() == cdn_site


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    """The addresses of a toy runtime on this computer, and an empty cache."""
    monkeypatch.setenv(runtime.CACHE_VARIABLE, str(tmp_path / "cache"))
    write(tmp_path / "mirror", TOY_RUNTIME)
    with serving(tmp_path / "mirror") as url:
        yield {home: f"{url}{home}/" for home in runtime.CDN}


def test_the_runtime_is_downloaded_once(mirror, tmp_path):
    assert runtime.load(mirror) == TOY_RUNTIME
    (tmp_path / "mirror" / runtime.WHEEL).unlink()
    assert runtime.load(mirror) == TOY_RUNTIME


def test_a_broken_download_says_why_and_leaves_no_half_cache(mirror, tmp_path):
    (tmp_path / "mirror" / runtime.FILES[-1]).unlink()
    with pytest.raises(runtime.UnavailableError, match=r"HI_ROLLER_CACHE.*404"):
        runtime.load(mirror)
    assert list((tmp_path / "cache").iterdir()) == []


def test_a_cache_that_has_lost_a_file_is_refused(mirror, tmp_path):
    runtime.load(mirror)
    next((tmp_path / "cache").rglob("*.whl")).unlink()
    with pytest.raises(runtime.UnavailableError, match=r"lacks .*\.whl"):
        runtime.load(mirror)


def test_a_loader_that_would_still_use_the_cdn_is_refused():
    with pytest.raises(runtime.UnavailableError, match="not the one"):
        runtime.self_hosted(TOY_RUNTIME | {runtime.LOADER: b"another version"})


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl+C to one process")
def test_the_command_builds_and_serves_until_ctrl_c(tmp_path, cdn_site):
    code = f"import tools.build_web.__main__ as m; m.DIST = m.Path({str(tmp_path)!r}); m.main()"
    serve = [sys.executable, "-c", code, "--serve", "0"]
    with subprocess.Popen(serve, cwd=ROOT, stdout=subprocess.PIPE, text=True) as tool:
        try:
            url = next(line.split()[1] for line in tool.stdout if line.startswith("Serving"))
            with urlopen(url, timeout=30) as page:
                assert page.read() == cdn_site["index.html"]
            tool.send_signal(signal.SIGINT)
            assert tool.wait(timeout=30) == 0
        finally:
            tool.kill()


def test_a_port_in_use_is_reported(tmp_path):
    with serving(tmp_path) as url:
        port = int(url.rstrip("/").rpartition(":")[2])
        with pytest.raises(OSError, match=f"cannot serve on port {port}"), serving(tmp_path, port):
            pass


def test_a_link_has_a_title_a_description_and_a_picture(app):
    files = site.make(app, url="https://example.org/dice/")
    tags = dict(re.findall(r'property="og:(\w+)" content="(.*?)"', files["index.html"].decode()))
    assert "Hi Roller" in tags["title"] and "dice game" in tags["description"]
    assert tags["image"] == "https://example.org/dice/preview.png"
    assert Image.open(BytesIO(files["preview.png"])).size == (1200, 630)


@pytest.mark.parametrize(
    ("given", "linked"),
    [
        ("https://example.org/dice", "https://example.org/dice/"),
        ("https://example.org/dice?lang=fr", "https://example.org/dice/?lang=fr"),
        ("https://example.org/dice/index.html", "https://example.org/dice/index.html"),
    ],
)
def test_links_lie_within_the_service_workers_scope(app, given, linked):
    page = site.make(app, url=given)["index.html"].decode()
    assert f'address: "{linked}"' in page
    assert 'content="https://example.org/dice/preview.png"' in page


def test_a_skinned_site_has_the_skin_in_the_game_and_on_its_icons(tmp_path):
    build(tmp_path, skin=SHIPPED / "1992.pyxres")
    icon = Image.open(tmp_path / "web" / "icon-192.png").convert("RGBA")
    assert all(red == green == blue for _, (red, green, blue, _) in icon.getcolors())
    assert "hi-roller/game/site.pyxres" in ZipFile(tmp_path / "hi-roller.pyxapp").namelist()


def test_an_unusable_skin_gets_one_line_and_a_stand_in_a_loud_warning(
    tmp_path, monkeypatch, capsys
):
    monkeypatch.setattr(command, "DIST", tmp_path)
    monkeypatch.setattr(sys, "argv", ["build_web", "--resources", "nowhere.pyxres"])
    with pytest.raises(SystemExit, match=r"^build_web: nowhere.pyxres cannot be used.*$"):
        command.main()
    wheel = zipped({"pyxel.dist-info/METADATA": b"Version: 2.6.2"})
    stand_in = TOY_RUNTIME | {runtime.WHEEL: wheel, runtime.LOCK: b'{"info": {"python": "3.14.0"}}'}
    monkeypatch.setattr(runtime, "load", lambda: stand_in)
    monkeypatch.setattr(sys, "argv", ["build_web", "--self-host"])
    command.main()
    assert "WARNING: the cache holds a stand-in, Pyxel 2.6.2" in capsys.readouterr().err


def test_no_file_of_a_site_is_gzip(app):
    """itch.io would have the browser unpack it, and the page would do so again."""
    files = site.make(Lean(app, TOY_RUNTIME, {}, {runtime.LOCK: b"{}"}))
    assert [name for name in files if name.endswith(".packed")]
    assert not [name for name, data in files.items() if data.startswith(b"\x1f\x8b")]
