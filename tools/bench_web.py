"""python -m tools.bench_web: the page's start and frames, beside an empty Pyxel app."""

import argparse
import gzip
import json
import sys
from base64 import b64encode
from itertools import pairwise
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import pyxel
from playwright.sync_api import Browser, Page, Playwright, sync_playwright

from game.records.saved_run import Setup
from game.rules.tour import moves
from game.rules.tour.editions import NEWEST
from game.rules.tour.run import Phase, new_run
from game.store.codes import table_code
from game.ui.input import Device
from tools.bench.frames import SPECIAL_DICE_CUP
from tools.browser.chromium import DESKTOP, PHONE, launch_options
from tools.browser.visitor import Visitor, kept_releases
from tools.build_web import runtime
from tools.build_web.build import SITE, build
from tools.build_web.server import serving
from tools.build_web.zipping import write, zipped
from tools.tour import careless
from tools.tour.presses import targets_for

SEED = 3
BROWSER_START_MS = 3000
"""A new browser is busy with itself for about this long."""
EMPTY_APP = b"""
import pyxel
pyxel.init(320, 200, fps=60, capture_sec=0)
pyxel.run(lambda: None, lambda: pyxel.cls(0))
"""
# Clicks as soon as either page asks for it, and notes when the engine first draws.
STOPWATCH = """
new MutationObserver((_, observer) => {
    if (!document.querySelector("#pyxel-prompt")) return;
    observer.disconnect();
    setTimeout(() => (document.querySelector("#ready") ?? document.body).click());
}).observe(document, { childList: true, subtree: true });
window.firstFrame = new Promise((resolve) => {
    for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
        const draw = prototype.drawArrays;
        prototype.drawArrays = function (...details) {
            resolve(performance.now());
            draw.apply(this, details);
        };
    }
    setTimeout(resolve, 60000);
});
"""
FETCHED = """(time) => performance.getEntriesByType("resource")
    .filter((entry) => entry.startTime < time).map((entry) => entry.name)"""


def empty_page() -> str:
    """A page as `pyxel app2html` writes it, but on an untouched copy of the runtime."""
    app = zipped({"app/main.py": EMPTY_APP, f"app/{pyxel.APP_STARTUP_SCRIPT_FILE}": b"main.py"})
    launch = {"command": "play", "name": "app.pyxapp", "base64": b64encode(app).decode()}
    loader = runtime.address(runtime.LOADER, runtime.SELF_HOSTED)
    return (
        f'<!doctype html><script src="{loader}"></script>'
        f"<script>launchPyxel({json.dumps(launch)})</script>"
    )


class Start(NamedTuple):
    ms: float
    fetched: set[str]
    """The addresses asked for before the first frame."""


def visits(playwright: Playwright, url: str, with_repeat: bool) -> list[Start]:
    """A first visit, in a new browser with a new profile, and perhaps a second one."""
    with (
        TemporaryDirectory() as profile,
        playwright.chromium.launch_persistent_context(
            profile, **launch_options(), **DESKTOP
        ) as context,
    ):
        context.add_init_script(STOPWATCH)
        page = context.pages[0]
        page.wait_for_timeout(BROWSER_START_MS)
        starts = [_start(page, url)]
        if with_repeat:
            kept_releases(page)
            page.goto("about:blank")
            page.wait_for_timeout(BROWSER_START_MS)
            starts.append(_start(page, url))
        return starts


def _start(page: Page, url: str) -> Start:
    page.goto(url)
    time = page.evaluate("firstFrame")
    if time is None:
        raise TimeoutError(f"{url} never drew a frame")
    return Start(float(time), {f"{url}index.html", *page.evaluate(FETCHED, time)})


def gzipped_bytes(site: Path, url: str, addresses: set[str]) -> int:
    files = (site / urlsplit(each).path[1:] for each in addresses if each.startswith(url))
    return sum(len(gzip.compress(file.read_bytes())) for file in files)


def frame_ms(browser: Browser, url: str, by_touch: bool) -> tuple[list[float], list[float]]:
    """The cost of update plus draw in each frame of a whole game at normal speed.

    By the clock, and in processor time, which leaves out the waits that a busy computer imposes.
    """
    with browser.new_context(**(PHONE if by_touch else DESKTOP)) as context:
        visitor = Visitor(context, by_touch)
        visitor.open(f"{url}?seed=1")
        browser.start_tracing(page=visitor.page, categories=["devtools.timeline"])
        visitor.press("yams" if by_touch else "hi-roller")
        visitor.play_game()
        visitor.look(frames=120)
        by_clock = [1000 * cost for cost in visitor.python("costs")]
        trace = json.loads(browser.stop_tracing())["traceEvents"]
    return by_clock, _processor_ms(trace)


def special_dice_ms(browser: Browser, url: str) -> list[float]:
    """The processor time of each frame of a run with five special dice, by touch."""
    run = new_run(NEWEST, SEED, cup=NEWEST.cup(SPECIAL_DICE_CUP))
    with browser.new_context(**PHONE) as context:
        visitor = Visitor(context, by_touch=True)
        visitor.open(f"{url}#{table_code.write_tour(Setup(SEED, cup=SPECIAL_DICE_CUP))}")
        browser.start_tracing(page=visitor.page, categories=["devtools.timeline"])
        visitor.press("play")
        while not run.is_over:
            move = careless.choose(run)
            visitor.press(*targets_for(run, move, Device.TOUCH))
            before, run = run, moves.apply(run, move)
            if before.phase is Phase.SITTING and run.phase is not Phase.SITTING:
                visitor.press("roll")
        trace = json.loads(browser.stop_tracing())["traceEvents"]
    return _processor_ms(trace)


def _processor_ms(trace: list[dict[str, Any]]) -> list[float]:
    """Each of the probe's marks carries its thread's own clock, in microseconds."""
    marks = [
        (event["args"]["data"]["message"], event["tts"] / 1000)
        for event in trace
        if event["name"] == "TimeStamp" and "tts" in event
    ]
    return [end - start for (_, start), (name, end) in pairwise(marks) if name == "drawn"]


def measure(playwright: Playwright, url: str, site: Path, runs: int) -> dict[str, float]:
    # In turns, so that whatever else the computer is doing slows both alike.
    rounds = []
    for _ in range(runs):
        [empty] = visits(playwright, f"{url}empty/", with_repeat=False)
        game, again = visits(playwright, url, with_repeat=True)
        rounds.append((empty, game, again))
        print(
            f"first frame: empty app {empty.ms:.0f} ms, game {game.ms:.0f} ms, "
            f"again {again.ms:.0f} ms",
            flush=True,
        )
    with playwright.chromium.launch(**launch_options()) as browser:
        games = [frame_ms(browser, url, by_touch) for by_touch in (False, True)]
        special_dice = special_dice_ms(browser, url)
    frames = [ms for by_clock, _ in games for ms in by_clock]
    work = [ms for _, by_processor in games for ms in by_processor]
    return {
        "empty_start_ms": median(empty.ms for empty, _, _ in rounds),
        "start_ms": median(game.ms for _, game, _ in rounds),
        "start_ratio": median(game.ms / empty.ms for empty, game, _ in rounds),
        "repeat_start_ms": median(again.ms for _, _, again in rounds),
        "repeat_start_ratio": median(again.ms / empty.ms for empty, _, again in rounds),
        "start_bytes": max(gzipped_bytes(site, url, game.fetched) for _, game, _ in rounds),
        "frames": len(frames),
        "frame_median_ms": median(frames),
        "frame_p99_ms": quantiles(frames, n=100)[-1],
        "frame_cpu_median_ms": median(work),
        "frame_cpu_p99_ms": quantiles(work, n=100)[-1],
        "special_dice_frame_cpu_p99_ms": quantiles(special_dice, n=100)[-1],
        "special_dice_frame_cpu_max_ms": max(special_dice),
    }


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench_web", description=__doc__)
    parser.add_argument("--runs", type=int, default=7, metavar="N", help="starts of each page")
    runs = max(parser.parse_args().runs, 1)
    try:
        own_runtime = runtime.load()
        print(runtime.versions(own_runtime), flush=True)
        with TemporaryDirectory() as dist, sync_playwright() as playwright:
            build(Path(dist), own_runtime)
            untouched = runtime.self_hosted(own_runtime) | {"index.html": empty_page().encode()}
            write(Path(dist, SITE, "empty"), untouched)
            with serving(Path(dist, SITE)) as url:
                figures = measure(playwright, url, Path(dist, SITE), runs)
    except runtime.UnavailableError as error:
        sys.exit(f"bench_web: {error}")
    print(json.dumps({name: round(figure, 2) for name, figure in figures.items()}))


if __name__ == "__main__":
    main()
