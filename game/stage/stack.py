"""The screens, one over another. Only the top one is alive."""

import pyxel

from game.stage.screen import Screen
from game.stage.stage import Stage
from game.ui.art import palette
from game.ui.art.atlas import Sprite
from game.ui.art.sounds import Effect
from game.ui.canvas import Canvas
from game.ui.input import Device
from game.ui.targets import LIT, PRESSED, UP, Target, draw_button
from game.ui.wipe import Wipe

PRESSED_FRAMES = 6


class Stack:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.screens: list[Screen] = []
        self._wipe: Wipe | None = None
        self._dimmed: pyxel.Image | None = None
        self._pressed: str | None = None
        self._pressed_until = 0

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    @property
    def is_busy(self) -> bool:
        return self._wipe is not None or self.top.is_busy

    def replace(self, screen: Screen) -> None:
        """Leaves every screen for this one."""
        self._restack([screen], wipe=bool(self.screens))

    def open(self, screen: Screen) -> None:
        self._restack([*self.screens, screen], wipe=screen.wipes)

    def close(self) -> None:
        self._restack(self.screens[:-1], wipe=self.top.wipes)
        self.top.uncover()

    def use(self, canvas: Canvas) -> None:
        """After the art or the window's shape has changed."""
        self.stage.canvas = canvas
        self._restack(self.screens, wipe=False)

    def press(self, target: Target) -> None:
        if target.press is None:
            self.stage.audio.play(Effect.REFUSE)
            return
        if target.sound is not None:
            self.stage.audio.play(target.sound)
        self._pressed, self._pressed_until = target.id, self.stage.clock + PRESSED_FRAMES
        target.press()

    def hurry(self) -> None:
        self.top.hurry()
        self.end_wipe()

    def end_wipe(self) -> None:
        self._wipe = None
        self.stage.is_dirty = True

    def update(self) -> None:
        stage, screen = self.stage, self.top
        changed = screen.update()
        if self.top is not screen:
            self.top.update()
        changed |= self._wipe is not None or stage.clock == self._pressed_until
        if self._wipe and not self._wipe.advance(stage.pace or 1):
            self._wipe = None
        stage.is_dirty |= changed

    def draw(self) -> None:
        stage, canvas = self.stage, self.stage.canvas
        if self.top.is_dialog:
            self._draw_dimmed(canvas)
        by_touch = stage.devices.in_use is Device.TOUCH
        self._draw_screen(self.top, shows_focus=not (by_touch or self.top.is_busy))
        # These stay out of the picture that the next wipe takes away.
        with canvas.on_screen():
            if self._wipe:
                self._wipe.draw(canvas)
            stage.fanfare.draw(canvas)
            stage.notices.draw(canvas)
            if stage.devices.in_use is Device.MOUSE:
                canvas.sprite(Sprite.POINTER, *stage.devices.pointer)

    def _restack(self, screens: list[Screen], wipe: bool) -> None:
        stage = self.stage
        self._wipe = Wipe(stage.canvas.copy()) if wipe and stage.is_lively else None
        # The result's confetti stays with the result.
        if wipe and any(screen.is_dialog for screen in self.screens):
            stage.fanfare.clear()
        stage.fanfare.hide_ribbon()
        stage.is_dirty = True
        self.screens = screens
        self._dimmed = self._pressed = None
        if tunes := [screen.tune for screen in screens if screen.tune is not None]:
            stage.audio.play_tune(tunes[-1])

    def _draw_dimmed(self, canvas: Canvas) -> None:
        if self._dimmed is None:
            below = next(screen for screen in reversed(self.screens) if not screen.is_dialog)
            self._draw_screen(below, shows_focus=False)
            self._dimmed = canvas.copy(palette.DIMMED)
        canvas.cover(self._dimmed)

    def _draw_screen(self, screen: Screen, shows_focus: bool) -> None:
        canvas, targets = self.stage.canvas, screen.targets()
        lit = screen.focused(targets) if shows_focus else None
        screen.draw(canvas, lit.id if lit else None)
        for target in targets:
            is_down = target.id == self._pressed and self.stage.clock < self._pressed_until
            draw_button(canvas, target, PRESSED if is_down else LIT if target is lit else UP)
        if lit and lit.ringed:
            on_gold = lit.label is not None and lit.skin is Sprite.GOLD_BUTTON
            canvas.panel(Sprite.FOCUS_RING, lit.box.inset(-2, -2), int(on_gold))
        screen.draw_over(canvas)
