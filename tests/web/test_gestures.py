"""What a browser allows only on a press, and what a host does to the site.

Playwright's `evaluate` counts as a press, so nothing is evaluated in the seconds before one.
"""

import re

import pytest
from playwright.sync_api import expect

from game.records.saved_game import SavedGame
from game.rules import HI_ROLLER, YAMS
from game.stage import guard
from game.store import import_export
from game.store.codes import codes
from game.store.files.local_storage import PREFIX
from game.task import finish
from tests.desktop.windows import until
from tests.playing import finished_game
from tests.store.saving import start as open_profile
from tests.store.test_import_limit import too_large
from tests.web.itch import hosting
from tests.web.stand_ins import INSTANT
from tests.web.test_in_the_browser import pause
from tools.browser.chromium import DESKTOP, PHONE
from tools.browser.visitor import Visitor

pytestmark = pytest.mark.slow

NOTE_SHARING = """navigator.canShare = () => true;
navigator.share = async () => console.log("shared", navigator.userActivation.isActive)"""
NOTE_ASKING = "navigator.storage.persist = async () => (window.asked = (window.asked ?? 0) + 1)"


@pytest.fixture
def played(tmp_path):
    """A profile with one finished game."""
    profile = open_profile(tmp_path / "played")
    profile.change_settings(profile.settings._replace(name="ANN", speed="instant"))
    profile.games.save(SavedGame("game", finished_game(HI_ROLLER, 1), (profile.player,)))
    return profile


def as_storage(profile):
    files = profile.folder.backend.folder.glob("*.json")
    return ";".join(f"localStorage[{PREFIX + f.name!r}] ??= {f.read_text()!r}" for f in files)


def press_after_a_pause(visitor, target):
    """The browser has forgotten the last press, and the finger rests for many frames."""
    x, y = visitor.on_page(visitor.box(target).centre)
    browser = visitor.page.context.new_cdp_session(visitor.page)

    def value_of(expression):
        how = {"expression": expression, "userGesture": False}
        return browser.send("Runtime.evaluate", how)["result"]["value"]

    def let_frames_pass(frames):
        last = value_of("framesDrawn") + frames
        until(lambda: value_of("framesDrawn") >= last)

    let_frames_pass(guard.REPEAT)
    until(lambda: not value_of("navigator.userActivation.isActive"))
    finger = {"x": x, "y": y}
    browser.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    let_frames_pass(18)
    browser.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    let_frames_pass(2)
    until(lambda: value_of("timersLeft") == 0)


def test_a_finger_shares_imports_pastes_and_fills_the_screen_after_a_pause(
    browser, address, played
):
    with browser.new_context(**PHONE) as context:
        context.add_init_script(f"{as_storage(played)}; {NOTE_SHARING}")
        context.add_init_script(
            "navigator.clipboard.readText = async () =>"
            " navigator.userActivation.isActive ? 'hello' : ''"
        )
        visitor = Visitor(context, by_touch=True)
        visitor.open(address)
        visitor.press("records", "games")
        visitor.press(visitor.sight.choice, "challenge")
        with visitor.page.expect_console_message(lambda each: "shared" in each.text) as shared:
            press_after_a_pause(visitor, "send")
        assert shared.value.text == "shared true"

        visitor.press("back", "title", "back", "more-games", "code")
        press_after_a_pause(visitor, "paste")
        expect(visitor.page.get_by_role("log")).to_contain_text("not a Hi Roller code")
        visitor.python("app.stage.notices.waiting.clear()")

        visitor.press("back", "back", "options", "data")
        with visitor.page.expect_file_chooser():
            press_after_a_pause(visitor, "profile:import")
        visitor.press("picture")
        press_after_a_pause(visitor, "fullscreen:on")
        assert visitor.page.evaluate("!!document.fullscreenElement") and visitor.errors == []


def test_on_a_host_like_itch_io_the_game_starts_and_shares_a_code(
    browser, hosted, published, played
):
    """A frame has no address to link to, unless the site was built for one."""
    button, sent, prefix = "COPY", "code", ""
    if published:
        button, sent, prefix = "SEND", "link", f"{published}#"
    with hosting(hosted / "games/dice") as address, browser.new_context(**DESKTOP) as context:
        context.add_init_script(as_storage(played))
        page = context.new_page()
        page.goto(address)
        frame = page.frame_locator("iframe")
        frame.get_by_role("button", name="Start").click(timeout=60_000)
        for name in ("LATER", "^RECORDS", "^GAMES", "ANN", "^SHARE", button):
            frame.get_by_role("button", name=re.compile(name)).last.focus(timeout=60_000)
            pause(page.frames[1])
            page.keyboard.press("Enter")
            pause(page.frames[1])
        expect(frame.get_by_role("log")).to_contain_text(f"The {sent} is on the clipboard.")
        page.set_content("<textarea autofocus></textarea>")
        page.get_by_role("textbox").press("Control+v")
        text = page.get_by_role("textbox").input_value()
        [pasted] = codes.read(text).games
        assert text.startswith(prefix) and text.removeprefix(prefix).isalnum()
        assert pasted.moves == played.read_records().games()[0].moves


def test_a_code_leaves_the_address_and_the_same_link_works_again(browser, address, played):
    code = codes.challenge_from(played.read_records(), played.read_records().games()[0], 0)
    link = f"{address}#{code}?utm_source=x"
    with browser.new_context(**DESKTOP) as context:
        context.add_init_script(f"{INSTANT}; {NOTE_ASKING}")
        visitor = Visitor(context)
        visitor.open(link)
        for _ in range(2):
            assert (visitor.look(frames=5).screen, visitor.page.url) == ("Alert", address)
            visitor.press("back")
            visitor.page.goto(link)
        visitor.look(frames=5)
        visitor.page.reload()
        visitor.start()
        assert visitor.look(frames=5).screen == "Title"

        visitor.press("hi-roller")
        visitor.look(frames=20)
        # With Shift on AZERTY, Pyxel's loader has the engine report "&" for this key.
        visitor.type_foreign("1", "Digit1")
        visitor.page.keyboard.press("2")
        assert visitor.look(frames=3).kept == [0, 1] and visitor.page.evaluate("!window.asked")
        visitor.play_game()
        assert visitor.page.evaluate("window.asked") == 1


DROP = """(size) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(size)], "dropped.json"));
    canvas.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""
COUNT_READS = """window.reads = 0;
const read = Blob.prototype.arrayBuffer;
Blob.prototype.arrayBuffer = function () { reads++; return read.call(this); }"""


def test_after_alt_r_a_link_and_a_file_reach_the_restarted_game(browser, address, played):
    code = codes.challenge_from(played.read_records(), played.read_records().games()[0], 0)
    with browser.new_context(**DESKTOP) as context:
        context.add_init_script(f"{INSTANT}; {COUNT_READS}")
        visitor = Visitor(context)
        page = visitor.page
        visitor.open(address)
        visitor.press("options")
        visitor.restart()
        assert visitor.sight.screen == "Title"
        page.goto(f"{address}#{code}")
        assert visitor.look(frames=5).screen == "Alert"
        page.evaluate(DROP, 0)
        expect(page.get_by_role("log")).to_contain_text(
            "dropped.json was not imported: it is empty"
        )
        assert (page.evaluate("reads"), visitor.errors) == (1, [])


def test_a_file_past_the_limit_is_refused_unread_whether_dropped_or_picked(
    browser, address, tmp_path
):
    refusal = "was not imported: it is over the size limit of 100 MB."
    with browser.new_context(**DESKTOP) as context:
        context.add_init_script(f"{INSTANT}; {COUNT_READS}")
        visitor = Visitor(context)
        page = visitor.page
        visitor.open(address)
        visitor.press("options", "data")
        with page.expect_file_chooser() as chooser:
            visitor.press("profile:import")
        chooser.value.set_files(too_large(tmp_path / "picked.json"))
        expect(page.get_by_role("log")).to_contain_text(f"picked.json {refusal}")
        page.evaluate(DROP, 100_000_001)
        expect(page.get_by_role("log")).to_contain_text(f"dropped.json {refusal}")
        assert (page.evaluate("reads"), visitor.errors) == (0, [])


FILL_STORAGE = """() => {
    let size = 2 ** 22;
    for (let item = 0; size >= 1; item++) {
        try { localStorage[item] = "x".repeat(size); } catch { size /= 2; }
    }
}"""


def test_full_storage_offers_an_export_that_has_the_unsaved_game(browser, address, tmp_path):
    with browser.new_context(**PHONE) as context:
        context.add_init_script(INSTANT)
        visitor = Visitor(context, by_touch=True)
        page = visitor.page
        visitor.open(address)
        page.evaluate(FILL_STORAGE)
        visitor.press("yams")
        expect(page.locator("#heading")).to_have_text("NO ROOM!")
        visitor.look()
        visitor.press("back")
        visitor.play_turn()
        visitor.press("quit")
        expect(page.locator("#heading")).to_have_text("NO ROOM!")
        visitor.look()
        with page.expect_download() as download:
            visitor.press("export")
        file = tmp_path / "export.json"
        download.value.save_as(file)
        assert visitor.errors == []
    profile = open_profile(tmp_path / "desktop")
    finish(import_export.import_profile(profile, file.read_bytes()))
    [saved] = profile.games.under_way()
    assert (saved.game.rules, len(saved.game.pad.written)) == (YAMS, 1)
