"""The page and its service worker in Chromium, around a toy runtime."""

import json
import zlib
from base64 import b64encode

import pytest
from playwright.sync_api import expect

from tests.desktop.windows import until
from tests.web.stand_ins import TOY_RUNTIME, answer_for_the_cdn
from tools.browser.chromium import PHONE
from tools.browser.visitor import kept_releases
from tools.build_web import runtime, site
from tools.build_web.server import serving
from tools.build_web.trimming import Lean
from tools.build_web.zipping import write

IS_KEPT = """async (words) => (await (await caches.match("./"))?.text())?.includes(words)"""


@pytest.fixture
def context(browser):
    with browser.new_context(**PHONE) as context:
        yield context


def start(page):
    page.get_by_role("button", name="Start").tap()
    expect(page.locator("#cover")).to_be_hidden()
    return page.evaluate("played").encode("latin-1")


@pytest.mark.slow
def test_whichever_file_does_not_come_the_page_offers_to_retry(context, cdn_site, tmp_path):
    write(tmp_path, {"index.html": cdn_site["index.html"]})
    cdn, page = answer_for_the_cdn(context, TOY_RUNTIME), context.new_page()
    retry = page.get_by_role("button", name="could not load")
    for file in (runtime.LOADER, "pyodide/pyodide.asm.wasm", "pyxel/images/pyxel_logo_76x32.png"):
        url = runtime.address(file, runtime.CDN)
        lost = cdn.pop(url)
        page.goto((tmp_path / "index.html").as_uri())
        expect(retry).to_be_visible()
        cdn[url] = lost
    retry.tap()
    expect(page.get_by_role("button", name="Start")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("#cover")).to_be_hidden()
    assert page.evaluate("[innerWidth, innerHeight]") == [390, 664]
    assert page.evaluate("document.documentElement.scrollHeight") == 664


def test_a_page_that_was_cut_short_offers_to_retry(context, cdn_site, tmp_path):
    write(tmp_path, {"index.html": cdn_site["index.html"][:-5000] + b"</script>"})
    answer_for_the_cdn(context, TOY_RUNTIME)
    page = context.new_page()
    page.goto((tmp_path / "index.html").as_uri())
    page.wait_for_selector("#pyxel-prompt", state="attached")
    expect(page.get_by_role("button", name="could not load")).to_be_visible()


@pytest.mark.slow
def test_the_cdns_runtime_is_kept_for_playing_offline(context, cdn_site, app, tmp_path):
    write(tmp_path, cdn_site)
    cdn, page = answer_for_the_cdn(context, TOY_RUNTIME), context.new_page()
    with serving(tmp_path) as url:
        page.goto(url)
        kept_releases(page)
    cdn.clear()
    page.goto(f"{url}?seed=7")
    assert start(page) == app


@pytest.mark.slow
def test_a_brief_visit_to_a_new_release_keeps_it_and_drops_only_the_old(context, app, tmp_path):
    def publish(game):
        write(tmp_path / "games/dice", site.make(Lean(game, TOY_RUNTIME, {"yams.bin": game}, {})))

    publish(b"old release")
    page = context.new_page()
    with serving(tmp_path) as url:
        page.goto(f"{url}games/dice/")
        kept_releases(page)
        page.evaluate("localStorage['hi-roller/highscores.json'] = 'mine'; caches.open('other')")
        publish(b"new release")
        page.reload(wait_until="commit")
        page.goto(f"{url}games/dice/manifest.json")
        until(lambda: page.evaluate(IS_KEPT, b64encode(zlib.compress(b"new release", 9)).decode()))
    page.goto(f"{url}games/dice/")
    assert start(page) == b"new release"
    until(lambda: page.evaluate("hiRoller.file('yams.bin')?.length"))
    assert page.evaluate("String.fromCharCode(...hiRoller.file('yams.bin'))") == "new release"
    assert page.evaluate("localStorage['hi-roller/highscores.json']") == "mine"
    assert page.evaluate("caches.has('other')")


@pytest.mark.sampled
@pytest.mark.parametrize(
    ("locale", "query", "saved", "word"),
    [("fr-CA", "", "", "JOUER"), ("fr-CA", "", "en", "START"), ("de", "?lang=fr", "en", "JOUER")],
)
def test_the_cover_speaks_the_players_language(
    browser, toy_site, tmp_path, locale, query, saved, word
):
    write(tmp_path, toy_site)
    with serving(tmp_path) as url, browser.new_context(locale=locale) as context:
        settings = json.dumps({"version": 2, "language": saved})
        context.add_init_script(f"localStorage['hi-roller/settings.json'] = {settings!r}")
        page = context.new_page()
        page.goto(url + query)
        expect(page.get_by_role("button", name=word)).to_be_visible()


def test_a_gamepad_that_woke_during_loading_presses_start(context, toy_site, tmp_path):
    write(tmp_path, toy_site)
    context.add_init_script(
        """window.button = { pressed: false };
        window.wasSeenDown = false;
        navigator.getGamepads = () => {
            wasSeenDown ||= button.pressed;
            return [null, { buttons: [button] }];
        };"""
    )
    held = []
    context.route("**/pyxel.js*", lambda request: held.append(request))
    with serving(tmp_path) as url:
        page = context.new_page()
        page.goto(url, wait_until="domcontentloaded")
        until(lambda: page.evaluate("document.body.dataset.state") == "loading" and held)
        page.evaluate("dispatchEvent(new Event('gamepadconnected'))")
        held.pop().continue_()
        expect(page.get_by_role("button", name="Start")).to_be_visible()
        page.evaluate("button.pressed = true")
        page.wait_for_function("wasSeenDown")
        assert page.get_attribute("body", "data-state") == "ready"
        page.evaluate("button.pressed = false")
        expect(page.locator("#cover")).to_be_hidden()
