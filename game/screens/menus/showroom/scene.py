"""Finds a real screen that has a piece of art on it, and takes its picture."""

from collections.abc import Callable, Iterator

import pyxel

from game.stage.dialog import Dialog
from game.stage.screen import Screen
from game.stage.stage import Stage
from game.ui.drawing import Canvas, Sprite, palette
from game.ui.targets import UP, draw_button

Scenes = Callable[[], Iterator[list[Screen]]]
MOST_RINGS = 8


def picture_of(stage: Stage, scenes: Scenes, sprite: Sprite) -> pyxel.Image:
    """A scene cannot show every frame, nor a passing spark, so those lie on a tray over it."""
    canvas = _first_that_shows(stage, scenes, sprite)
    places = (canvas.places or {}).get(sprite, [])[:MOST_RINGS]
    for box in places:
        canvas.outline(box.inset(-2, -2), palette.INK)
        canvas.outline(box.inset(-1, -1), palette.GOLD)
    is_everywhere = sprite in (Sprite.CLOTH, Sprite.SWATCH, Sprite.SHAPE) or "FONT" in sprite.name
    if not is_everywhere and (sprite.frames > 1 or not places):
        shown = min(sprite.frames, canvas.box.w // (sprite.w + 4), 10)
        row = canvas.box.centred(shown * (sprite.w + 2), sprite.h)
        is_high = places and places[0].centre[1] < canvas.box.h // 3
        row = row._replace(y=canvas.box.h - 50 - sprite.h if is_high else 5)
        canvas.panel(Sprite.TRAY, row.inset(-4, -4))
        for frame, box in enumerate(row.grid(shown)):
            canvas.icon(sprite, box, frame)
    return canvas.image


def _first_that_shows(stage: Stage, scenes: Scenes, sprite: Sprite) -> Canvas:
    """The first scene that has the sprite on it, or else the very first."""
    first = None
    for screens in scenes():
        canvas = _drawn(stage, screens)
        if canvas.places and sprite in canvas.places:
            return canvas
        first = first or canvas
    assert first
    return first


def _drawn(stage: Stage, screens: list[Screen]) -> Canvas:
    canvas = Canvas(stage.canvas.banks, stage.box)
    canvas.places = {}
    for screen in screens:
        if isinstance(screen, Dialog):
            screen.zoom = 1
        screen.draw(canvas, screen.first_choice())
        for target in screen.targets():
            draw_button(canvas, target, UP)
        screen.draw_over(canvas)
    return canvas
