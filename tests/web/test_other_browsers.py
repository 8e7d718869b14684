"""Whole rounds, a save and a reload in Firefox and WebKit, with real clicks and keys."""

import json
import os
import shutil
from pathlib import Path

import pytest
from PIL import Image
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.webkitgtk.options import Options as WebKitOptions
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from tests.desktop.windows import until
from tests.web.conftest import unavailable
from tests.web.stand_ins import INSTANT
from tests.web.test_gestures import as_storage, played  # noqa: F401
from tools.browser.visitor import INSTALL_PROBE, PROBE
from tools.display import virtual_display

pytestmark = pytest.mark.slow

# A driver cannot see a picker. Copying is allowed on the same terms, and says whether it was.
NOTE_PICKER = (
    """HTMLInputElement.prototype.click = () => (window.wasAllowed = hiRoller.copy("x"))"""
)


# A script may grant a gesture itself, so the driver learns from a cookie that a key is dealt with.
COUNT_KEYS = """window.keysDone = 0;
addEventListener("keyup", async () => {
    const last = framesDrawn + 2;
    while (framesDrawn < last || timersLeft > 0) await painted();
    document.cookie = `keysDone=${++keysDone}`;
}, true);
document.cookie = "keysDone=0";"""
OUTLAST_GESTURE = """const done = arguments[0];
const look = () => (navigator.userActivation.isActive ? setTimeout(look, 20) : done());
look();"""


def program(*names):
    return next(filter(None, map(shutil.which, names)), None) or unavailable(
        f"{names[0]} is not on PATH"
    )


def firefox(environment):
    options = webdriver.FirefoxOptions()
    if shutil.which("firefox-esr"):
        options.binary_location = program("firefox-esr")
    options.set_preference("webgl.force-enabled", True)
    return webdriver.Firefox(
        options, webdriver.FirefoxService(program("geckodriver"), env=environment)
    )


def webkit(environment):
    options, service = WebKitOptions(), WebKitService(program("WebKitWebDriver"), env=environment)
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit*gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options=options, service=service)


@pytest.fixture(params=[firefox, webkit])
def driver(request):
    program("Xvfb")
    with virtual_display() as display, request.param({**os.environ, "DISPLAY": display}) as driver:
        driver.set_window_size(800, 600)
        yield driver


class Tab:
    def __init__(self, driver):
        self._driver = driver

    def script(self, source):
        """Firefox hides the page's own names from a driver's script, but not from `eval`."""
        return self._driver.execute_script("return window.eval(arguments[0])", source)

    def python(self, expression):
        return self.script(f"pyxelContext.pyodide.runPython({json.dumps(expression)})")

    def text(self, selector):
        return self.script(f"document.querySelector('{selector}').textContent")

    def start(self):
        button = self._driver.find_element(By.ID, "ready")
        until(button.is_displayed)
        self.script(f"({INSTALL_PROBE})({json.dumps(PROBE)}); {COUNT_KEYS}")
        button.click()
        until(lambda: self.script("document.body.dataset.state") == "playing")
        until(lambda: self.text("#heading"))
        self.settle()

    def settle(self):
        """The game ignores a repeat for some frames, which a busy machine may draw slowly."""
        last = self.script("framesDrawn") + 2
        until(lambda: self.script("framesDrawn") >= last)
        until(lambda: self.python("takes_any_press()"))

    def key(self, key):
        before = self._keys_done()
        webdriver.ActionChains(self._driver).send_keys(key).perform()
        until(lambda: self._keys_done() != before)
        self.settle()

    def _keys_done(self):
        return self._driver.get_cookie("keysDone")["value"]

    def focus(self, name):
        button = f"[...controls.children].findLast((b) => b.textContent.match({name!r}))"
        until(lambda: self.script(f"!!{button}"))
        self.script(f"{button}.focus()")
        self.settle()


def test_rounds_are_played_saved_and_resumed(driver, address, tmp_path):
    tab = Tab(driver)
    driver.get(f"{address}icon-192.png")
    driver.execute_script(INSTANT)
    driver.get(f"{address}?seed=7")
    tab.start()
    canvas = driver.find_element(By.ID, "canvas")
    webdriver.ActionChains(driver).move_to_element(canvas).perform()
    tab.settle()
    webdriver.ActionChains(driver).click().perform()
    until(lambda: tab.text("#heading") == "Hi Roller, Round 1")
    tab.settle()
    for next_round in (2, 3, 4):
        for key in ("1", "h", " ", " ", webdriver.Keys.ENTER, webdriver.Keys.ENTER):
            tab.key(key)
        assert tab.text("#heading") == f"Hi Roller, Round {next_round}"
    assert "chance" in tab.text("#news")
    before = tab.text("#lines")
    driver.refresh()
    tab.start()
    tab.key(webdriver.Keys.ENTER)
    assert tab.text("#lines") == before
    driver.save_screenshot(str(tmp_path / "resumed.png"))
    assert len(Image.open(tmp_path / "resumed.png").convert("RGB").getcolors(2**20)) > 10


def test_a_real_click_copies_and_opens_the_file_picker(driver, address, played):  # noqa: F811
    tab = Tab(driver)

    def press(name):
        tab.focus(name)
        if name in ("SEND", "IMPORT"):
            driver.execute_async_script(OUTLAST_GESTURE)
        tab.key(webdriver.Keys.ENTER)

    driver.get(f"{address}icon-192.png")
    driver.execute_script(as_storage(played).replace('"tips_seen": []', '"tips_seen": ["storage"]'))
    driver.get(address)
    tab.start()
    for name in ("^RECORDS", "^GAMES", "ANN", "^SHARE", "SEND"):
        press(name)
    assert "The link is on the clipboard." in tab.text("#news")
    driver.execute_script(NOTE_PICKER)
    for name in ("BACK", "BACK", "BACK", "OPTIONS", "DATA", "IMPORT"):
        press(name)
    assert driver.execute_script("return window.wasAllowed")
