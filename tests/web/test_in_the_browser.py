"""How the running game gets on with the browser around it, and with a player who cannot see it."""

import json
import re
from contextlib import ExitStack
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.web.stand_ins import INSTANT, SPEAKERS
from tools.browser.chromium import DESKTOP, PHONE
from tools.browser.visitor import Visitor

pytestmark = pytest.mark.slow

SET_HIDDEN = """(value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
LOSE_CONTEXT = """(canvas.getContext("webgl2") ?? canvas.getContext("webgl"))
    .getExtension("WEBGL_lose_context").loseContext()"""
IS_SWALLOWED = """(how) => !document.activeElement.dispatchEvent(
    new KeyboardEvent("keydown", { ...how, bubbles: true, cancelable: true }))"""


@pytest.fixture
def visit(browser, address):
    with ExitStack() as contexts:

        def visit(query="", device=DESKTOP):
            context = contexts.enter_context(browser.new_context(**device))
            context.add_init_script(INSTANT)
            visitor = Visitor(context, by_touch=device is PHONE)
            visitor.page.goto(f"{address}manifest.json")
            visitor.open(address + query)
            return visitor

        yield visit


def test_a_hidden_tab_is_silent_and_so_on_request_is_one_without_the_focus(visit):
    visitor = visit()
    for is_hidden, state in (True, "suspended"), (False, "running"):
        visitor.page.evaluate(SET_HIDDEN, is_hidden)
        visitor.page.wait_for_function(f"{SPEAKERS}.state == '{state}'")
    visitor.press("options", "sound", "quiet_when_away:on")
    for has_focus in ("false", "true"):
        visitor.page.evaluate(f"void (document.hasFocus = () => {has_focus})")
        visitor.look(frames=20)
        assert (visitor.python("pyxel.channels[0].gain") > 0) == (has_focus == "true")


def test_the_picture_comes_back_after_the_graphics_are_lost(visit):
    visitor = visit("?mode=yams")

    def picture():
        visitor.look(frames=40)
        return Image.open(BytesIO(visitor.page.screenshot())).convert("RGB")

    before = picture()
    visitor.page.evaluate(LOSE_CONTEXT)
    after = picture()
    assert sum(a != b for a, b in zip(before.tobytes(), after.tobytes(), strict=True)) < 3000
    visitor.press("roll")
    assert picture() != after and len(picture().getcolors()) > 10


def test_errors_that_are_not_the_games_leave_it_alone(visit):
    visitor = visit("?mode=yams")
    visitor.page.add_script_tag(
        content="Promise.reject(new Error('foreign')); fetch(RUNTIME[0] + 'x'); null.x"
    )
    visitor.look(frames=90)
    visitor.press("roll")
    expect(visitor.page.locator("#cover")).to_be_hidden()


def test_the_browsers_keys_and_back_button_are_the_browsers(visit):
    visitor = visit()
    keys = [
        ("F5", 116),
        ("F11", 122),
        ("Tab", 9),
        ("r", 82, True),
        ("-", 189, True),
        ("ArrowDown", 40),
    ]
    swallowed = [
        key
        for key, code, *ctrl in keys
        if visitor.page.evaluate(
            IS_SWALLOWED, {"key": key, "code": key, "keyCode": code, "ctrlKey": bool(ctrl)}
        )
    ]
    assert swallowed == ["ArrowDown"]
    visitor.press("yams", "help")
    for screen in ("Yams", "Title"):
        visitor.look(frames=10)
        visitor.page.evaluate("history.back()")
        assert visitor.look(frames=20).screen == screen
    visitor.page.evaluate("history.back()")
    visitor.page.wait_for_url(re.compile("manifest"))


def test_a_tap_counts_while_another_finger_rests(visit):
    visitor = visit("?mode=yams", PHONE)
    browser = visitor.page.context.new_cdp_session(visitor.page)
    resting = dict(zip("xy", visitor.on_page((2, 150)), strict=True), id=1)
    browser.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [resting]})
    for target in ("roll", "die-2"):
        visitor.look(frames=25)
        tap = dict(zip("xy", visitor.on_page(visitor.box(target).centre), strict=True), id=2)
        browser.send(
            "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [resting, tap]}
        )
        browser.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": [tap]})
    assert visitor.look(frames=5).kept == [1]


def pause(page):
    """Any sooner, and a press is taken for a repeat."""
    page.wait_for_function(f"framesDrawn > {page.evaluate('framesDrawn') + 20}")


class Listener:
    """Has only the accessibility tree and the keyboard."""

    def __init__(self, page):
        self.page = page

    def tree(self):
        return self.page.locator("body").aria_snapshot()

    def hears(self, pattern):
        expect(self.page.get_by_role("log").get_by_role("paragraph").last).to_contain_text(
            re.compile(pattern)
        )

    def has_heard(self, pattern):
        expect(self.page.get_by_role("log")).to_contain_text(re.compile(pattern))

    def key(self, key):
        pause(self.page)
        self.page.keyboard.press(key)

    def press(self, name):
        button = self.page.get_by_role("button", name=re.compile(name), disabled=False).first
        expect(button).to_be_attached()
        for key in ("Tab", "Shift+Tab"):
            for _ in range(40):
                if button.evaluate("(button) => button === document.activeElement"):
                    return self.key("Enter")
                self.page.keyboard.press(key)
        raise AssertionError(f"Tab does not reach {name}")


@pytest.mark.parametrize(("mode", "turns"), [("HI ROLLER", 15), ("YAM'S", 36), ("CLASSIC", 13)])
def test_a_whole_game_is_played_without_sight(visit, mode, turns):
    blind = Listener(visit().page)
    if mode == "CLASSIC":
        for name in ("^MORE GAMES", "^Seat 2", "^Seat 2", "^CLASSIC", "^PLAY$"):
            blind.press(name)
    else:
        blind.press(f"^{mode}$")
    for turn in range(1, turns + 1):
        expect(blind.page.get_by_role("heading")).to_contain_text(re.compile(rf" {turn}$"))
        if mode != "HI ROLLER":
            blind.key("Space")
        blind.hears(r"Dice: (\d, ){4}\d\. 2 throws left")
        if turn == 1:
            blind.key("h")
            blind.hears("final score")
            blind.press(r"^A \d$")
            blind.hears(r"A \d, kept")
            assert re.search(r'button "A \d, kept"', blind.tree()) and "Open: " in blind.tree()
            blind.press("^ROLL$")
            blind.hears(r"Locked: \d\. Dice")
        if mode == "HI ROLLER":
            throws_left = [0] if turn == 1 else [1, 0]
            for left in throws_left:
                blind.key("Space")
                blind.hears(f"{left} throws? left")
        expect(
            blind.page.get_by_role("button", name=re.compile(r"^\d+ in ")).first
        ).to_be_attached()
        if turn < 3 or mode != "HI ROLLER":
            blind.press(r"^\d+ in ")
        else:
            blind.key("Enter")
        if mode == "HI ROLLER":
            blind.hears(r"SCORES \d+ POINT")
            expect(
                blind.page.get_by_role("dialog").get_by_role("button", name="SCORE")
            ).to_be_focused()
            blind.key("Enter")
        blind.has_heard(r"\d+ in .*Total \d+")
    blind.has_heard(r"stars? of 5 for your choices")
    assert 'button "PLAY AGAIN"' in blind.tree()


def test_a_screen_reader_presses_by_a_click(visit):
    page = visit().page
    for name in ("OPTIONS", "SORT DICE, ON"):
        pause(page)
        page.get_by_role("button", name=name).evaluate("(button) => button.click()")
    expect(page.get_by_role("button", name="SORT DICE, ON", pressed=True)).to_be_attached()


FILL_STORAGE = """for (let size = 2 ** 23, count = 0; size >= 1; ) {
    try { localStorage[`filler ${count++}`] = "x".repeat(size); } catch { size >>= 1; }
}"""


def test_with_storage_full_the_game_is_exported_without_sight(visit):
    visitor = visit("?mode=yams")
    blind = Listener(visitor.page)
    visitor.page.evaluate(FILL_STORAGE)
    blind.key("Space")
    blind.has_heard("the browser's storage is full")
    with visitor.page.expect_download() as download:
        blind.press("^EXPORT$")
    [game] = json.loads(download.value.path().read_bytes())["under_way"]
    assert (game["moves"], visitor.errors) == ("roll", [])
