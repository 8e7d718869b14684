import json
import os
import re
import shutil
import subprocess
import tarfile

import pytest
from playwright.sync_api import sync_playwright

from tests.web.stand_ins import TOY_RUNTIME
from tools.browser.chromium import launch_options
from tools.build_web import pyxapp, runtime, site
from tools.build_web.build import build
from tools.build_web.server import serving
from tools.build_web.trimming import Lean


def unavailable(reason):
    """Where everything has been installed, as in .ci/run, a skip would hide a fault."""
    if os.environ.get("HI_ROLLER_CI"):
        pytest.fail(str(reason))
    pytest.skip(str(reason))


@pytest.fixture(scope="session")
def app():
    return pyxapp.pack()


@pytest.fixture(scope="session")
def cdn_site(app):
    return site.make(app)


@pytest.fixture(scope="session")
def toy_site(app):
    return site.make(Lean(app, TOY_RUNTIME, {}, {}))


@pytest.fixture(scope="session")
def real_runtime():
    try:
        return runtime.load()
    except runtime.UnavailableError as error:
        unavailable(error)


@pytest.fixture(scope="session")
def hosted(tmp_path_factory, request):
    """A folder with a self-hosted site in games/dice: the one in HI_ROLLER_SITE, or a new one."""
    host = tmp_path_factory.mktemp("host")
    made = os.environ.get("HI_ROLLER_SITE")
    if not made:
        dist = tmp_path_factory.mktemp("dist")
        build(dist, request.getfixturevalue("real_runtime"))
        made = dist / "web"
    shutil.copytree(made, host / "games/dice")
    return host


@pytest.fixture(scope="session")
def address(hosted):
    with serving(hosted) as host:
        yield f"{host}games/dice/"


@pytest.fixture(scope="session")
def published(hosted):
    """The address that the site was built for, if any. No test goes there."""
    page = (hosted / "games/dice/index.html").read_text(encoding="utf-8")
    return json.loads(re.search(r'takeFiles, address: (".*") }', page)[1])


@pytest.fixture(scope="session")
def npm_pyodide():
    """The folder of the very Pyodide that players get."""
    folder = runtime.cache_folder() / f"npm-pyodide-{runtime.PYODIDE}"
    if not folder.exists():
        npm = shutil.which("npm") or unavailable("npm is not on PATH")
        with runtime.filling(folder) as draft:
            command = [npm, "pack", "--fetch-retries=1", f"pyodide@{runtime.PYODIDE}"]
            packed = subprocess.run(command, cwd=draft, capture_output=True, text=True, timeout=120)
            if packed.returncode:
                unavailable(f"npm cannot fetch Pyodide: {packed.stderr}")
            with tarfile.open(next(draft.glob("*.tgz"))) as package:
                package.extractall(draft, filter="data")
    return folder / "package"


@pytest.fixture(scope="session")
def launch():
    try:
        options = launch_options()
    except runtime.UnavailableError as error:
        unavailable(error)
    # Optimising the WebAssembly takes longer than it saves in a test.
    options["args"] = [*options["args"], "--js-flags=--liftoff-only"]
    return options


@pytest.fixture(scope="package")
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium


@pytest.fixture(scope="package")
def browser(chromium, launch):
    with chromium.launch(**launch) as browser:
        yield browser
