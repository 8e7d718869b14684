"""Runs inside the page, before the game: times each frame and tells what is on the screen."""

import json
from collections.abc import Callable
from time import perf_counter
from typing import TYPE_CHECKING, Any

import js
import pyxel

if TYPE_CHECKING:
    from game.app import App

app: "App"
costs: list[float] = []
"""The seconds of update plus draw, frame by frame."""

_run = pyxel.run
_mark_trace = js.console.timeStamp


def _watched_run(update: Any, draw: Callable[[], None]) -> None:
    global app
    app = getattr(update, "__self__", None)  # type: ignore[assignment]

    def timed_update() -> None:
        _mark_trace("updating")
        start = perf_counter()
        update()
        costs.append(perf_counter() - start)

    def timed_draw() -> None:
        start = perf_counter()
        draw()
        costs[-1] += perf_counter() - start
        _mark_trace("drawn")

    _run(timed_update, timed_draw)


pyxel.run = _watched_run


def would_ignore(point: tuple[int, int], target: str) -> bool:
    """Whether a press would be taken for a repeat of the last."""
    meant = next((each for each in app.stack.top.targets() if each.id == target), None)
    return app.controls.guard.stops(app.stage.clock, point, meant)


def takes_any_press() -> bool:
    """Whether no animation is playing, and no press would be taken for a repeat."""
    is_guarded = app.stack.top.ends_a_game or app.controls.guard.is_up(app.stage.clock)
    return not (app.stack.is_busy or is_guarded)


def look() -> str | None:
    """The fields of a Sight as JSON, or None while a press would only hurry an animation."""
    stage, stack = app.stage, app.stack
    if stack.is_busy or stack.top.ends_a_game:
        return None
    matches = [screen.match for screen in stack.screens if hasattr(screen, "match")]
    game = matches[0].game if matches else None
    targets = [target for target in stack.top.targets() if target.press]
    return json.dumps(
        {
            "screen": type(app.stack.top).__name__.removesuffix("Screen"),
            "size": [pyxel.width, pyxel.height],
            "device": stage.devices.in_use.name,
            "clock": stage.clock,
            "boxes": {target.id: target.box for target in targets},
            "choice": str(stack.top.first_choice()),
            "dice": game.dice if game else None,
            "kept": sorted(matches[0].kept) if matches else [],
            "turns": game.turns_played if game else None,
        }
    )
