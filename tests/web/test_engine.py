"""The built page on Pyxel's web engine. A start takes seconds, so each test is a long visit.

Screenshots are left in each test's temporary folder; `--basetemp DIR` puts them within reach.
"""

import os
import re

import pytest
from playwright.sync_api import expect

from game.ai.solver import solutions
from game.app import Launch
from game.rules import HI_ROLLER, YATZY
from game.rules.state import Roll, apply, new_game
from game.rules.tour import moves, notation
from game.rules.tour.editions import NEWEST
from game.rules.tour.run import Phase, new_run
from game.store.codes import codes
from game.store.files.disk import Disk
from game.store.profile import Profile
from game.ui.art import pyxres
from game.ui.art.resources import BUILT_IN
from game.ui.input import Device
from tests.web.stand_ins import INSTANT, SPEAKERS, WEBKITS_WAKE_LOCK, answer_for_the_cdn
from tools.bench_web import FETCHED, STOPWATCH
from tools.browser.chromium import DESKTOP, PHONE
from tools.browser.visitor import Visitor, kept_releases
from tools.build_web import runtime
from tools.build_web.server import serving
from tools.build_web.zipping import write
from tools.player import Player
from tools.tour import careless
from tools.tour.presses import targets_for

pytestmark = pytest.mark.slow

GO_INSTANT = (
    "app.stage.profile.change_settings(app.stage.profile.settings._replace(speed='instant'))"
)
BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Access is denied", "SecurityError"); },
})"""


def test_hi_roller_by_mouse_through_a_reload_and_a_restart_offline(
    chromium, launch, hosted, tmp_path
):
    def new_browser():
        return chromium.launch_persistent_context(tmp_path / "profile", **launch, **DESKTOP)

    with new_browser() as context:
        requests = []
        context.on("request", lambda request: requests.append(request.url))
        visitor = Visitor(context)
        with serving(hosted) as host:
            url = f"{host}games/dice/"
            visitor.page.add_init_script(INSTANT)
            visitor.open(f"{url}?seed=7")
            visitor.page.screenshot(path=tmp_path / "title.png")
            visitor.press("hi-roller")
            assert tuple(visitor.sight.dice) == apply(new_game(HI_ROLLER, 7), Roll()).dice
            visitor.play_turn()
            visitor.press("die-2", "hint")
            visitor.page.screenshot(path=tmp_path / "hint.png")
            assert visitor.sight.device == "MOUSE"
            kept_releases(visitor.page)
            inspector = context.new_cdp_session(visitor.page)
            assert inspector.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
            inspector.send("Network.clearBrowserCache")
        assert [each for each in requests if not each.startswith((url, "data:", "blob:"))] == []

        before = visitor.sight
        visitor.page.reload()
        visitor.start()
        visitor.press("continue")
        after = visitor.sight
        assert (after.turns, after.dice, after.kept) == (1, before.dice, [1])
        visitor.play_game()
        visitor.page.screenshot(path=tmp_path / "result.png")
        total = visitor.python("app.stack.top.match.game.pads[0].total")
        visitor.press("review")
        assert (visitor.sight.screen, visitor.errors) == ("Review", [])

    with new_browser() as context:
        visitor = Visitor(context)
        visitor.open(url)
        visitor.press("records", "top-ten")
        visitor.page.screenshot(path=tmp_path / "scores.png")
        [row] = rows(visitor)
        assert row.endswith(f"-{total}")
        assert visitor.errors == []


def rows(visitor):
    return [target for target in visitor.sight.boxes if target.startswith("row-")]


def assert_fit_for_fingers(visitor):
    assert visitor.sight.device == "TOUCH"
    for target, (_, _, w, h) in visitor.sight.boxes.items():
        least = 44 if target == "roll" or target.startswith("die") else 24
        assert min(w, h) * visitor.scale >= least, f"{target} on {visitor.sight.screen}"


def test_yams_by_touch_on_a_phone(browser, hosted, tmp_path):
    with serving(hosted) as host, browser.new_context(**PHONE) as context:
        context.add_init_script(INSTANT)
        visitor = Visitor(context, by_touch=True)
        page = visitor.page

        def arrive_at(screen):
            assert visitor.sight.screen == screen
            assert_fit_for_fingers(visitor)
            page.screenshot(path=tmp_path / f"{screen}.png")

        visitor.open(f"{host}games/dice/index.html?seed=7")
        arrive_at("Title")
        visitor.press("yams", "roll", "die-3", "hint")
        arrive_at("Yams")

        dice = visitor.sight.dice
        page.set_viewport_size({"width": 664, "height": 390})
        visitor.look(frames=20)
        visitor.press("die-5")
        assert (visitor.sight.dice, visitor.sight.kept) == (dice, [2, 4])
        page.set_viewport_size(PHONE["viewport"])
        visitor.look(frames=20)

        visitor.play_game()
        arrive_at("Results")
        visitor.press("rename-1", "key-1", "key-14")
        arrive_at("NameEntry")
        visitor.press("done", "scores")
        arrive_at("HighScores")
        [entry] = visitor.saved("highscores.json")["scores"]["yams"]
        assert entry["name"] == "BO"
        visitor.swipe(visitor.box(*rows(visitor)).centre, -60, end="touchCancel")
        assert visitor.saved("highscores.json")["scores"]["yams"] == [entry]
        visitor.swipe(visitor.box(*rows(visitor)).centre, -60)
        assert visitor.saved("highscores.json")["scores"]["yams"] == []
        assert (visitor.sight.device, visitor.errors) == ("TOUCH", [])


def test_from_disk_with_storage_blocked(browser, cdn_site, real_runtime, tmp_path):
    write(tmp_path, {"index.html": cdn_site["index.html"]})
    with browser.new_context(viewport={"width": 320, "height": 200}, device_scale_factor=2) as tab:
        answer_for_the_cdn(tab, real_runtime)
        tab.add_init_script(BLOCK_STORAGE)
        visitor = Visitor(tab)
        page = visitor.page
        visitor.open((tmp_path / "index.html").as_uri())
        assert page.evaluate("[canvas.width, canvas.clientWidth]") == [640, 320]
        [notice] = visitor.python("app.stage.notices.waiting")
        assert "storage is blocked" in notice

        visitor.python(GO_INSTANT)
        page.evaluate(f"{SPEAKERS}.suspend()")
        visitor.press("records")
        page.wait_for_function(f"{SPEAKERS}.state == 'running'")

        visitor.press("back", "options", "picture", "fullscreen:on")
        page.wait_for_function("document.fullscreenElement == document.documentElement")
        visitor.press("fullscreen:off")
        page.wait_for_function("!document.fullscreenElement")
        visitor.press("fullscreen:on")
        page.wait_for_function("document.fullscreenElement")
        page.evaluate("document.exitFullscreen()")  # As Esc does.
        visitor.look(frames=20)
        assert visitor.python("app.stage.options.is_fullscreen") is False

        visitor.press("back", "more-games", "play")
        visitor.play_turn()
        assert visitor.sight.turns == 2
        visitor.look(frames=20)
        page.keyboard.press("1")
        assert visitor.look().kept == [0]
        visitor.type_foreign("é", "Digit2")
        visitor.type_foreign("ь", "KeyM")
        page.keyboard.press("Control+3")
        assert visitor.look(frames=3).kept == [0, 1]
        assert visitor.python("app.stage.options.muted") is True
        visitor.press("quit")
        page.keyboard.press("Escape")
        assert visitor.look(frames=5).screen == "Title"
        assert visitor.errors == []

        visitor.python("app.stack.screens.clear()")
        expect(page.get_by_role("button", name="The game has stopped")).to_be_visible()
        page.screenshot(path=tmp_path / "crashed.png")


def test_a_self_hosted_site_opened_from_disk_has_its_coach_from_the_start(
    browser, hosted, real_runtime
):
    with browser.new_context(**DESKTOP) as context:
        answer_for_the_cdn(context, real_runtime)
        context.add_init_script(INSTANT)
        visitor = Visitor(context)
        visitor.page.goto((hosted / "games/dice/index.html").as_uri())
        visitor.page.wait_for_function("document.body.dataset.state == 'ready'", timeout=60_000)
        assert visitor.page.evaluate("hiRoller.file('yatzy.bin').length") == len(
            solutions.path(YATZY).read_bytes()
        )
        visitor.start()
        visitor.press("hi-roller", "hint")
        expect(visitor.page.get_by_role("log")).to_contain_text("Keep")
        assert visitor.errors == []


def test_two_tabs_lose_nothing_and_the_profile_moves_house(browser, hosted, tmp_path):
    with serving(hosted) as host, browser.new_context(**DESKTOP) as context:
        context.add_init_script(INSTANT)
        one, other = Visitor(context), Visitor(context)
        one.open(f"{host}games/dice/")
        one.press("daily", "play")
        other.open(f"{host}games/dice/")
        for _ in range(2):
            one.play_turn()
        other.press("continue")
        assert (other.sight.turns, other.sight.dice) == (2, one.sight.dice)
        one.play_turn()
        assert other.look(frames=40).turns == 3
        assert "another window" in other.python("app.stage.notices.waiting")[-1]
        other.press("quit", "yams", "roll", "quit", "options", "data")
        with other.page.expect_download() as download:
            other.press("profile:export")
        download.value.save_as(tmp_path / "export.json")
        one.page.close()

        other.page.evaluate("localStorage.clear()")
        other.look(frames=40)
        assert other.python("len(app.stage.profile.games.under_way())") == 0
        with other.page.expect_file_chooser() as chooser:
            other.press("profile:import")
        chooser.value.set_files(tmp_path / "export.json")
        other.look(frames=30)
        assert "2 new games" in other.python("app.stage.notices.waiting")[0]
        assert other.errors == []


def test_the_site_is_precompiled_and_any_module_can_still_be_imported(
    browser, address, real_runtime
):
    with browser.new_context(**DESKTOP) as context:
        visitor = Visitor(context)
        context.add_init_script(STOPWATCH)
        visitor.page.goto(address)
        first = visitor.page.evaluate(FETCHED, visitor.page.evaluate("firstFrame"))
        visitor.page.evaluate(
            "(source) => pyxelContext.pyodide.runPython(source)", "import json, pyxel"
        )
        assert not [each for each in first if each.endswith((".bin", "python_stdlib.zip"))]
        assert visitor.python("__import__('game').__loader__.__class__.__name__") == "Precompiled"
        assert visitor.python("str(__import__('fractions').Fraction(2, 4))") == "1/2"
        assert visitor.python("'é'.encode('cp850').hex()") == "82"
        assert visitor.python("pyxel.VERSION") == runtime.engine(real_runtime)
        if os.environ.get("GITHUB_ACTIONS"):  # A site that is to be published has no stand-in.
            assert visitor.python("pyxel.VERSION") == runtime.PYXEL
        assert visitor.errors == []


def test_a_challenge_goes_from_the_desktop_to_a_phone_and_back(
    browser, address, published, start, read, tmp_path
):
    ann = start(HI_ROLLER, name="ANN")
    ann.play_game()
    ann.press("challenge", "send")
    code = (tmp_path / "out" / "hi-roller-challenge.txt").read_text().strip()
    with browser.new_context(**PHONE, permissions=["clipboard-read", "clipboard-write"]) as context:
        context.add_init_script(INSTANT)
        visitor = Visitor(context, by_touch=True)
        visitor.open(address)
        visitor.press("yams", "roll")
        kept_releases(visitor.page)
        visitor.page.goto(f"{address}#{code[:-3]}")
        assert visitor.look(frames=5).screen == "Yams"
        expect(visitor.page.get_by_role("log")).to_contain_text("cut short")
        context.set_offline(True)
        visitor.page.goto(f"{address}#{code}")
        assert visitor.look(frames=5).screen == "Alert"
        visitor.page.goto(f"{address}?lang=en#{code}")
        visitor.start()
        visitor.python("app.stage.notices.waiting.clear()")
        visitor.press("play")
        visitor.play_game()
        expect(visitor.page.get_by_role("log")).to_contain_text("of 5 for your", timeout=30_000)
        visitor.page.screenshot(path=tmp_path / "duel.png")
        totals = visitor.python("[pad.total for pad in app.stack.top.match.game.pads]")
        visitor.press("challenge", "done", "send")
        expect(visitor.page.get_by_role("log")).to_contain_text("on the clipboard")
        link = visitor.page.evaluate("navigator.clipboard.readText()")
        assert link.startswith(f"{published or address}#") and visitor.errors == []
    ann = Player(Profile(Disk(tmp_path)), Launch(invitation=codes.read(link)))
    ann.settle()
    assert totals[1] == ann.stage.profile.high_scores.top_ten(HI_ROLLER)[0].score
    assert re.search(rf"ANN WINS! ANN {totals[1]} FRIEND {totals[0]} ANN leads 1-0", read(ann))


def test_a_skin_picked_in_the_browser_is_kept(browser, address, tmp_path):
    (tmp_path / "night.pyxres").write_bytes(
        pyxres.packed({pyxres.MEMBER: (BUILT_IN, pyxres.MEMBER)}, [0x112233])
    )
    with browser.new_context(**DESKTOP) as context:
        visitor = Visitor(context)
        visitor.open(address)
        visitor.press("options", "picture", "look:choose")
        with visitor.page.expect_file_chooser() as chooser:
            visitor.press("add")
        chooser.value.set_files(tmp_path / "night.pyxres")
        expect(visitor.page.get_by_role("log")).to_contain_text("night is installed")
        visitor.page.reload()
        visitor.start()
        assert (visitor.python("pyxel.colors[0]"), visitor.errors) == (0x112233, [])


def test_a_run_of_the_tour_by_touch_through_a_reload(browser, hosted, tmp_path):
    with serving(hosted) as host, browser.new_context(**PHONE) as context:
        context.add_init_script(INSTANT)
        visitor, run = Visitor(context, by_touch=True), new_run(NEWEST, 5)
        visitor.open(f"{host}games/dice/index.html?mode=tour&seed=5")
        visitor.press("sail")
        while not run.is_over:
            move = careless.choose(run)
            visitor.press(*targets_for(run, move, Device.TOUCH))
            played = visitor.python("app.stack.top.tour.saved.moves").split()
            assert played[-1] == notation.word(run, move), played
            before, run = run, moves.apply(run, move)
            assert_fit_for_fingers(visitor)
            if run.phase is not before.phase:
                visitor.page.screenshot(path=tmp_path / f"{visitor.sight.screen}.png")
                if before.phase is Phase.SITTING:
                    visitor.press("roll")
            if (before.legs_won, run.legs_won) == (0, 1):
                visitor.page.reload()
                visitor.start()
        assert (visitor.sight.screen, visitor.errors) == ("Ending", [])
        assert visitor.python("app.stack.top.tour.run.best_score") == run.best_score


def test_real_dice_on_a_phone_keep_the_screen_awake(browser, hosted, tmp_path):
    with serving(hosted) as host, browser.new_context(**PHONE) as context:
        context.add_init_script(WEBKITS_WAKE_LOCK)
        visitor = Visitor(context, by_touch=True)
        visitor.open(f"{host}games/dice/index.html?columns=down,free,sec,call&dice=real")
        assert visitor.page.evaluate("[refusals, locks]") == [1, 0]
        visitor.press(*(f"face-{face}" for face in "66612"), "hint", "left-2")
        visitor.page.screenshot(path=tmp_path / "real-dice.png")
        assert_fit_for_fingers(visitor)
        visitor.press("sec:six")
        assert (visitor.sight.turns, visitor.page.evaluate("locks")) == (1, 1)
        visitor.page.evaluate("lastLock.release()")  # As the system may do at any time.
        visitor.press("face-1")
        assert visitor.page.evaluate("locks") == 1
        visitor.press("quit")
        assert (visitor.page.evaluate("locks"), visitor.errors) == (0, [])
