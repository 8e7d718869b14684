"""The rules, the coach and the store on the Python that players get, with real localStorage."""

import json
from contextlib import contextmanager
from inspect import getsource

import pytest

from game.store.files.disk import Disk
from game.store.profile import Profile
from tests import playing
from tests.web import shared_steps
from tools.build_web.server import serving
from tools.build_web.zipping import write

BOOT = """async (sources) => {
    window.pyodide = await loadPyodide();
    pyodide.unpackArchive(await (await fetch("app.zip")).arrayBuffer(), "zip");
    pyodide.FS.mkdir("hi-roller/tests");
    for (const [name, source] of Object.entries(sources)) {
        pyodide.FS.writeFile(`hi-roller/tests/${name}.py`, source);
    }
    pyodide.runPython(`
        import json, sys
        sys.path.append("hi-roller")
        from game.store.files.local_storage import LocalStorage
        from game.store.profile import Profile
        from tests.shared_steps import *
    `);
}"""
FILL_STORAGE = """() => {
    for (let size = 1 << 23, key = 0; size; ) {
        try { localStorage.setItem(key++, "x".repeat(size)); } catch { size >>= 1; }
    }
}"""


class Tab:
    def __init__(self, page):
        self.page = page

    def python(self, expression):
        code = f"json.dumps({expression})"
        return json.loads(self.page.evaluate("(code) => pyodide.runPython(code)", code))

    @contextmanager
    def storage_refused(self):
        """As Chromium does when a visitor blocks site data."""
        self.page.evaluate("""() => {
            window.allowed = Object.getOwnPropertyDescriptor(window, "localStorage");
            const get = () => { throw new DOMException("Access is denied", "SecurityError"); };
            Object.defineProperty(window, "localStorage", { get, configurable: true });
        }""")
        yield
        self.page.evaluate("void Object.defineProperty(window, 'localStorage', allowed)")


@pytest.fixture(scope="module")
def booted(browser, npm_pyodide, app, tmp_path_factory):
    folder = tmp_path_factory.mktemp("pyodide")
    files = {path.name: path.read_bytes() for path in npm_pyodide.iterdir()}
    write(folder, files | {"app.zip": app, "index.html": b'<script src="pyodide.js"></script>'})
    with serving(folder) as url, browser.new_context() as context:
        page = context.new_page()
        page.goto(url)
        page.evaluate(
            BOOT, {"playing": getsource(playing), "shared_steps": getsource(shared_steps)}
        )
        yield Tab(page)


@pytest.fixture
def tab(booted):
    booted.page.evaluate("localStorage.clear()")
    return booted


def as_json(value):
    return json.loads(json.dumps(value))


def test_it_is_python_3_14(tab):
    assert tab.python("[sys.platform, *sys.version_info[:2]]") == ["emscripten", 3, 14]


def test_seeds_throw_and_score_as_on_the_desktop(tab):
    assert tab.python("whole_games()") == as_json(shared_steps.whole_games())


def test_the_coach_and_the_rivals_choose_as_on_the_desktop(tab):
    assert tab.python("choices()") == as_json(shared_steps.choices())


def test_the_files_are_those_of_the_desktop(tab, tmp_path):
    tab.python("play_a_little(Profile(LocalStorage()))")
    for key, text in tab.page.evaluate("({ ...localStorage })").items():
        (tmp_path / key.removeprefix("hi-roller/")).write_text(text, encoding="utf-8")
    remembered = tab.python("recall(Profile(LocalStorage()))")
    assert remembered == as_json(shared_steps.recall(Profile(Disk(tmp_path))))
    assert remembered == {"name": "Zoë", "moves": 5, "scores": ["first-0"], "notices": []}


def test_a_score_that_another_tab_wrote_meanwhile_is_kept(tab):
    tab.python("finish(Profile(LocalStorage()), 'theirs')")
    theirs = tab.page.evaluate("({ ...localStorage })")
    tab.page.evaluate("localStorage.clear()")
    tab.python("recall(ours := Profile(LocalStorage()))")
    with tab.page.context.new_page() as other:
        other.goto(f"{tab.page.url}package.json")
        other.evaluate("(items) => void Object.assign(localStorage, items)", theirs)
        tab.page.wait_for_function(
            "(keys) => keys.every((key) => key in localStorage)", arg=list(theirs), polling=20
        )
    tab.python("finish(ours, 'ours')")
    assert tab.python("recall(Profile(LocalStorage()))")["scores"] == ["ours-0", "theirs-0"]


def test_full_storage_gives_one_notice_and_the_score_waits_for_room(tab):
    tab.page.evaluate(FILL_STORAGE)
    tab.python("play_a_little(profile := Profile(LocalStorage()))")
    [notice] = tab.python("recall(profile)")["notices"]
    assert "storage is full" in notice
    tab.page.evaluate("localStorage.clear()")
    tab.python("finish(profile, 'second')")
    assert tab.python("recall(Profile(LocalStorage()))")["scores"] == ["first-0", "second-0"]


def test_blocked_storage_gives_one_notice_and_play_goes_on(tab):
    with tab.storage_refused():
        tab.python("play_a_little(profile := Profile(LocalStorage()))")
        remembered = tab.python("recall(profile)")
    [notice] = remembered["notices"]
    assert "storage is blocked" in notice
    assert (remembered["moves"], remembered["scores"]) == (5, ["first-0"])
