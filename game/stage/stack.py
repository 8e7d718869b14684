"""The screens, one over another. Only the top one is alive."""

from typing import NamedTuple

import pyxel

from game.stage.screen import Screen
from game.stage.stage import Stage
from game.ui.art.frames import BRIGHT_PLAQUE
from game.ui.drawing import CENTRE, Canvas, Font, Sprite, palette
from game.ui.input import Device
from game.ui.music import Mood
from game.ui.targets import LIT, PRESSED, UP, Target, draw_button, under
from game.ui.wipe import Wipe

PRESSED_FRAMES = 6
FINGER = 32
RING, RING_ON_GOLD = range(2)


class Highlights(NamedTuple):
    """The ids of targets that the controls want drawn in a way of their own."""

    held: str | None = None
    greyed: str | None = None


class Drawn(NamedTuple):
    words: list[str]
    targets: list[Target]


class Stack:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.screens: list[Screen] = []
        self.highlights = Highlights()
        self.drawn = Drawn([], [])
        """What the top screen showed last."""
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
        self.stage.notices.end_answer()
        self._restack([screen], wipe=bool(self.screens))

    def open(self, screen: Screen) -> None:
        if screen.is_tab and self.top.is_tab:
            screen.focus = self.top.focus
            self._restack([*self.screens[:-1], screen], wipe=False)
        else:
            self._restack([*self.screens, screen], wipe=screen.wipes)

    def close(self) -> None:
        self._restack(self.screens[:-1], wipe=self.top.wipes)
        self.top.uncover()

    def use(self, canvas: Canvas) -> None:
        """Takes a new canvas, after the art, the language or the window's shape has changed."""
        self.stage.canvas = canvas
        self._restack(self.screens, wipe=False)

    def press(self, target: Target) -> None:
        if target.press is None:
            self.top.refuse(target.refusal)
            return
        if target.sound is not None:
            self.stage.audio.play(target.sound)
        self._pressed = target.id
        self._pressed_until = self.stage.clock + PRESSED_FRAMES
        self.stage.notices.end_answer()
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
        self._pass_on_the_mood()
        if changed or self._wipe or stage.clock == self._pressed_until:
            stage.is_dirty = True
        if self._wipe and not self._wipe.advance(stage.options.pace or 1):
            self._wipe = None

    def draw(self) -> None:
        stage, canvas = self.stage, self.stage.canvas
        if self.top.is_dialog:
            self._draw_dimmed(canvas)
        pointed = self._draw_screen(self.top, is_alive=True)
        # These stay out of the picture that the next wipe takes away.
        with canvas.on_screen():
            if self._wipe:
                self._wipe.draw(canvas)
            stage.celebrations.draw(canvas)
            buttons = [each.box for each in self.drawn.targets if each.label]
            stage.notices.draw(canvas, self.top.notice_area(), buttons)
            if pointed and pointed.label is None and stage.devices.in_use is Device.TOUCH:
                _draw_above_finger(canvas, pointed)
            if stage.devices.in_use is Device.MOUSE:
                canvas.sprite(Sprite.POINTER, *stage.devices.pointer)

    def _restack(self, screens: list[Screen], wipe: bool) -> None:
        stage = self.stage
        self._wipe = Wipe(stage.canvas.copy()) if wipe and stage.options.is_animated else None
        if self.screens and not _is_same_place(self.top, screens[-1]):
            stage.celebrations.clear()
        stage.celebrations.hide_ribbon()
        stage.is_dirty = True
        self.screens = screens
        self._dimmed = self._pressed = None
        self.highlights = self.highlights._replace(held=None)
        if tunes := [screen.tune for screen in screens if screen.tune is not None]:
            stage.audio.music.play(tunes[-1])

    def _pass_on_the_mood(self) -> None:
        """It is that of the screen whose tune plays. One that is covered counts no score."""
        mood = Mood()
        for screen in self.screens:
            if screen.tune is not None:
                mood = Mood(screen.mood.is_thin and screen is self.top, screen.mood.is_tight)
        self.stage.audio.music.mood = mood

    def _draw_dimmed(self, canvas: Canvas) -> None:
        if self._dimmed is None:
            below = next(screen for screen in reversed(self.screens) if not screen.is_dialog)
            self._draw_screen(below, is_alive=False)
            self._dimmed = canvas.copy(palette.DIMMED)
        canvas.cover(self._dimmed)

    def _draw_screen(self, screen: Screen, is_alive: bool) -> Target | None:
        """Draws a screen with its buttons, and returns the target that is pointed at."""
        stage, canvas = self.stage, self.stage.canvas
        targets = screen.targets()
        is_ready = not screen.is_busy or (screen.is_watching and screen.focus is not None)
        shows_focus = is_alive and is_ready and stage.devices.in_use is not Device.TOUCH
        focus = screen.focused(targets) if shows_focus else None
        pointed = self._pointed(targets) if is_alive else None
        lit = pointed or focus
        canvas.transcript.clear()
        screen.draw(canvas, lit.id if lit else None)
        words = list(canvas.transcript)
        for target in targets:
            was_pressed = target.id == self._pressed and stage.clock < self._pressed_until
            if was_pressed or (target is pointed and target.id == self.highlights.held):
                draw_button(canvas, target, PRESSED)
            elif target.id == self.highlights.greyed:
                draw_button(canvas, target._replace(press=None), UP)
            else:
                draw_button(canvas, target, LIT if target is lit else UP)
        if focus and (focus.ringed or focus is not lit):
            on_gold = focus.label is not None and focus.skin is Sprite.GOLD_BUTTON
            frame = RING_ON_GOLD if on_gold else RING
            canvas.panel(Sprite.FOCUS_RING, focus.box.inset(-2, -2), frame)
        canvas.transcript.clear()
        screen.draw_over(canvas)
        self.drawn = Drawn(words + canvas.transcript, targets)
        return pointed

    def _pointed(self, targets: list[Target]) -> Target | None:
        """The available target that the mouse is over, or that a finger is down on."""
        devices = self.stage.devices
        target = under(targets, devices.pointer)
        if target is None or target.press is None:
            return None
        if devices.in_use is Device.MOUSE or target.id == self.highlights.held:
            return target
        return None


def _is_same_place(before: Screen, after: Screen) -> bool:
    """Hi Roller's rolling and scoring screens are one table to the player."""
    return before is after or (before.plays_a_game and after.plays_a_game)


def _draw_above_finger(canvas: Canvas, target: Target) -> None:
    w = min(canvas.lettering.width(target.spoken, Font.BOLD) + 14, canvas.box.w)
    box = target.box.centred(w, 20).moved(y=-FINGER)
    box = box._replace(x=min(max(box.x, 0), canvas.box.w - w), y=max(box.y, 0))
    canvas.panel(Sprite.PLAQUE, box, BRIGHT_PLAQUE)
    canvas.name(target.spoken, box.inset(3), palette.GOLD, Font.BOLD, CENTRE)
