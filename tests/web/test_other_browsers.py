"""Whole rounds, a save and a reload in Firefox and WebKit, with real clicks and keys."""

import os
import shutil
import time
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
from tools.display import virtual_display

pytestmark = pytest.mark.slow

# A driver cannot see a picker. Copying is allowed on the same terms, and says whether it was.
NOTE_PICKER = (
    """HTMLInputElement.prototype.click = () => (window.wasAllowed = hiRoller.copy("x"))"""
)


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


def let_frames_pass(driver):
    """The game counts time in frames, and a busy machine may draw none in half a second."""

    def frames():
        return driver.execute_script("return window.eval('framesDrawn')")

    first = frames()
    until(lambda: frames() >= first + 30)


def test_rounds_are_played_saved_and_resumed(driver, address, tmp_path):
    def text(selector):
        return driver.execute_script(f"return document.querySelector('{selector}').textContent")

    def start():
        until(lambda: driver.find_element(By.ID, "ready").is_displayed())
        driver.find_element(By.ID, "ready").click()
        until(lambda: driver.execute_script("return document.body.dataset.state") == "playing")
        until(lambda: text("#heading"))
        let_frames_pass(driver)

    def key(key):
        let_frames_pass(driver)
        webdriver.ActionChains(driver).send_keys(key).perform()

    driver.get(f"{address}icon-192.png")
    driver.execute_script(INSTANT)
    driver.get(f"{address}?seed=7")
    start()
    canvas = driver.find_element(By.ID, "canvas")
    webdriver.ActionChains(driver).move_to_element(canvas).pause(0.2).click().perform()
    for number in (1, 2, 3):
        until(lambda number=number: text("#heading") == f"Hi Roller, Round {number}")
        for each in ("1", "h", " ", " ", webdriver.Keys.ENTER, webdriver.Keys.ENTER):
            key(each)
        let_frames_pass(driver)
        if "POINTS" in text("#heading"):
            key(webdriver.Keys.ENTER)
    until(lambda: text("#heading") == "Hi Roller, Round 4")
    let_frames_pass(driver)
    assert "chance" in text("#news")
    before = text("#lines")
    driver.refresh()
    start()
    key(webdriver.Keys.ENTER)
    until(lambda: text("#lines") == before)
    time.sleep(0.5)
    driver.save_screenshot(str(tmp_path / "resumed.png"))
    assert len(Image.open(tmp_path / "resumed.png").convert("RGB").getcolors(2**20)) > 10


def test_a_real_click_copies_and_opens_the_file_picker(driver, address, played):  # noqa: F811
    def text(selector):
        return driver.execute_script(f"return document.querySelector('{selector}').textContent")

    def press(name):
        """A script would grant the gesture itself, so the last seconds pass without one."""
        button = f"[...controls.children].findLast((b) => b.textContent.match({name!r}))"
        until(lambda: driver.execute_script(f"const b = {button}; b?.focus(); return !!b"))
        time.sleep(5.5 if name in ("SEND", "IMPORT") else 0.6)
        webdriver.ActionChains(driver).send_keys(webdriver.Keys.ENTER).perform()
        time.sleep(0.6)

    driver.get(f"{address}icon-192.png")
    driver.execute_script(as_storage(played).replace('"tips_seen": []', '"tips_seen": ["storage"]'))
    driver.get(address)
    until(lambda: driver.find_element(By.ID, "ready").is_displayed())
    driver.find_element(By.ID, "ready").click()
    for name in ("^RECORDS", "^GAMES", "ANN", "^SHARE", "SEND"):
        press(name)
    assert "The link is on the clipboard." in text("#news")
    driver.execute_script(NOTE_PICKER)
    for name in ("BACK", "BACK", "BACK", "OPTIONS", "DATA", "IMPORT"):
        press(name)
    assert driver.execute_script("return window.wasAllowed")
