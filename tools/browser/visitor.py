"""Plays the page with a real mouse or finger. Only the aiming is done from inside the game."""

import json
from pathlib import Path
from typing import Any, NamedTuple

from playwright.sync_api import BrowserContext, ConsoleMessage, Page

from game.store.files.local_storage import PREFIX
from game.ui.geometry import Point, Rect

PROBE = Path(__file__).with_name("probe.py").read_text(encoding="utf-8")

# The loader hands Pyodide over just before it starts the game.
INSTALL_PROBE = """(source) => {
    let pyodide;
    Object.defineProperty(pyxelContext, "pyodide", {
        get: () => pyodide,
        set: (given) => (pyodide = given).runPython(source),
    });
}"""
# A restart forgets the probe's names, and leaves Pyxel with the old probe's `run`.
PROBE_AGAIN = """(source) => {
    const { pyodide, params } = pyxelContext;
    pyodide.runPython("pyxel.run = _run");
    params.script = `import js; js.hasRestarted = True; exec(${JSON.stringify(source)})\\n` +
        params.script;
}"""
# Input that came before this call is read by the next frame.
LOOK = """async (frames) => {
    const python = pyxelContext.pyodide.runPython;
    const until = python("app.stage.clock") + frames;
    for (const deadline = Date.now() + 30000; Date.now() < deadline; ) {
        await new Promise((done) => setTimeout(done, 4));
        const sight = python("app.stage.clock") >= until && python("look()");
        if (sight) return sight;
        if (document.body.dataset.state !== "playing") break;
    }
    throw new Error("The game has stopped, or never comes to rest");
}"""

INSTALLED = """Promise.race([
    navigator.serviceWorker.ready.then(() => caches.keys()),
    new Promise((_, reject) => setTimeout(reject, 30000, "No service worker was installed")),
])"""


def kept_releases(page: Page) -> list[str]:
    """The names of the site's caches, once it is ready to play offline."""
    return list(page.evaluate(INSTALLED))


class Sight(NamedTuple):
    screen: str
    size: list[int]
    device: str
    clock: int
    boxes: dict[str, list[int]]
    """The box of each target that can be pressed, by id."""
    choice: str
    dice: list[int] | None
    kept: list[int]
    turns: int | None


class Visitor:
    def __init__(self, context: BrowserContext, by_touch: bool = False) -> None:
        self.page = context.new_page()
        self.by_touch = by_touch
        self.errors: list[str] = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note_error)
        self.sight: Sight

    def _note_error(self, message: ConsoleMessage) -> None:
        # The engine tries to cancel every touch event, and Chromium grumbles when it cannot.
        if message.type == "error" and "cancel a touchcancel" not in message.text:
            self.errors.append(message.text)

    def open(self, url: str) -> None:
        self.page.goto(url)
        self.start()

    def start(self) -> None:
        """Presses START, once the page has loaded."""
        self._expect_state("ready")
        self.page.evaluate(INSTALL_PROBE, PROBE)
        if self.by_touch:
            self.page.tap("#ready")
        else:
            self.page.click("#ready")
        self._expect_state("playing")
        self.look()

    def restart(self) -> None:
        """Presses Alt+R, on which Pyxel's loader runs the game again in the same page."""
        self.page.evaluate(PROBE_AGAIN, PROBE)
        self.page.keyboard.down("Alt")
        self.page.keyboard.down("r")
        self.page.wait_for_function("window.hasRestarted", timeout=60_000)
        self.page.keyboard.up("r")
        self.page.keyboard.up("Alt")
        self.look()

    def _expect_state(self, state: str) -> None:
        self.page.wait_for_function(
            "(states) => states.includes(document.body.dataset.state)",
            arg=[state, "failed", "crashed"],
            timeout=60_000,
        )
        if self.page.get_attribute("body", "data-state") != state:
            raise RuntimeError("\n".join(["The page has failed.", *self.errors]))

    # Looking

    def look(self, frames: int = 1) -> Sight:
        """Lets these frames pass, and then any animation."""
        self.sight = Sight(**json.loads(self.page.evaluate(LOOK, frames)))
        return self.sight

    def python(self, expression: str) -> Any:
        """The value of an expression among the probe's names."""
        code = f"json.dumps({expression})"
        return json.loads(self.page.evaluate("(c) => pyxelContext.pyodide.runPython(c)", code))

    def saved(self, name: str) -> Any:
        return json.loads(self.page.evaluate("(key) => localStorage.getItem(key)", PREFIX + name))

    def box(self, target: str) -> Rect:
        return Rect(*self.sight.boxes[target])

    @property
    def scale(self) -> float:
        """The CSS pixels to one of the game's."""
        (w, h), window = self.sight.size, self.page.viewport_size
        assert window
        return min(window["width"] / w, window["height"] / h)

    def on_page(self, point: Point) -> tuple[float, float]:
        (w, h), window = self.sight.size, self.page.viewport_size
        assert window
        return (
            window["width"] / 2 + (point[0] + 0.5 - w / 2) * self.scale,
            window["height"] / 2 + (point[1] + 0.5 - h / 2) * self.scale,
        )

    # Acting

    def press(self, *targets: str) -> None:
        for target in targets:
            point = self.box(target).centre
            while self.python(f"would_ignore({point}, {target!r})"):
                self.look()
            if self.by_touch:
                self.page.touchscreen.tap(*self.on_page(point))
            else:
                self.page.mouse.move(*self.on_page(point))
                self.look()
                self.page.mouse.click(*self.on_page(point))
            self.look()

    def swipe(self, start: Point, by: int, end: str = "touchEnd") -> None:
        """Playwright's own touchscreen can only tap."""
        browser = self.page.context.new_cdp_session(self.page)
        self.look(frames=20)
        for step, kind in enumerate(["touchStart"] + ["touchMove"] * 4 + [end]):
            x, y = self.on_page((start[0] + by * step // 4, start[1]))
            points = [] if kind == end else [{"x": x, "y": y}]
            browser.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
            self.look(2)

    def type_foreign(self, letter: str, code: str) -> None:
        """Presses a key of another layout. Playwright's own keyboard is American."""
        browser = self.page.context.new_cdp_session(self.page)
        for kind in ("keyDown", "keyUp"):
            browser.send("Input.dispatchKeyEvent", {"type": kind, "key": letter, "code": code})
        self.look()

    def play_turn(self) -> None:
        """Throws only as often as the rules demand, and scores where the focus rests."""
        turns = self.sight.turns
        while self.sight.turns == turns:
            if self.sight.screen == "Rolling" and not self.sight.kept:
                self.press("die-1")
            self.press("score" if self.sight.screen == "Confirm" else self._next_move())

    def _next_move(self) -> str:
        cells = [target for target in self.sight.boxes if ":" in target]
        if self.sight.choice in cells:
            return self.sight.choice
        return cells[0] if cells else "roll"

    def play_game(self) -> None:
        while self.sight.screen != "Results":
            self.play_turn()
