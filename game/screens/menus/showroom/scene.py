"""Finds a real screen that has a piece of art on it, and takes its picture."""

from collections.abc import Callable, Iterator

import pyxel

from game.stage.dialog import Dialog
from game.stage.screen import Screen
from game.stage.stage import Stage
from game.ui.drawing import Canvas, Font, Sprite, palette
from game.ui.targets import UP, draw_button

Scenes = Callable[[], Iterator[list[Screen]]]
MOST_RINGS = 8


def picture_of(stage: Stage, scenes: Scenes, sprite: Sprite) -> pyxel.Image:
    """A piece that shows only in passing, such as a spark, is laid on the first scene."""
    first = None
    for screens in scenes():
        canvas = _drawn(stage, screens)
        first = first or canvas
        assert canvas.places is not None
        if places := canvas.places.get(sprite):
            for box in places[:MOST_RINGS]:
                canvas.outline(box.inset(-2, -2), palette.INK)
                canvas.outline(box.inset(-1, -1), palette.GOLD)
            return canvas.image
    assert first
    if sprite not in (Sprite.CLOTH, Sprite.SWATCH, Sprite.SHAPE, *(font.sprite for font in Font)):
        shown = min(sprite.frames, first.box.w // (sprite.w + 4), 6)
        row = first.box.centred(shown * (sprite.w + 2), sprite.h)
        first.panel(Sprite.TRAY, row.inset(-4, -4))
        for frame, box in enumerate(row.grid(shown)):
            first.icon(sprite, box, frame)
    return first.image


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
