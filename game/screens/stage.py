"""The stack of screens, and the frame in which they live. Only the top one is alive."""

from collections.abc import Hashable
from itertools import islice

import pyxel

from game.screens.controls import Controls
from game.screens.screen import Screen
from game.store.profile import Profile
from game.store.settings import FILTERS, MAX_VOLUME, Settings
from game.ui import palette, window
from game.ui.atlas import Sprite
from game.ui.audio import Audio
from game.ui.canvas import Canvas
from game.ui.fanfare import Fanfare
from game.ui.geometry import Shape
from game.ui.input import Device, Devices
from game.ui.motion import Script
from game.ui.notices import Notices
from game.ui.sounds import Effect
from game.ui.targets import LIT, PRESSED, UP, Target, draw_button
from game.ui.wipe import Wipe

PACES = {"normal": 1, "fast": 2, "instant": None}
PRESSED_FRAMES = 6


class Stage:
    def __init__(self, profile: Profile, canvas: Canvas, muted: bool) -> None:
        self.profile = profile
        self.canvas = canvas
        self.muted = muted or profile.settings.muted
        self.audio = Audio()
        self.devices = Devices()
        self.fanfare = Fanfare()
        self.notices = Notices()
        self.screens: list[Screen] = []
        self.chores: list[Script] = []
        """Slow work, done a slice at a time in frames that have nothing to draw."""
        self.clock = 0
        self._controls = Controls(self)
        self._wipe: Wipe | None = None
        self._dimmed: pyxel.Image | None = None
        self._pressed: Hashable = None
        self._pressed_until = 0
        self._repaint = self._present = True
        self._repaint_can_wait = False
        self._apply(profile.settings, Settings())

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    @property
    def shape(self) -> Shape:
        return self.canvas.shape

    @property
    def pace(self) -> int | None:
        """Steps of animation a frame, or None for all of them at once."""
        return PACES[self.profile.settings.speed]

    @property
    def is_lively(self) -> bool:
        return self.pace is not None and not self.profile.settings.reduced_motion

    @property
    def is_busy(self) -> bool:
        return self._wipe is not None or self.top.is_busy

    def go(self, screen: Screen) -> None:
        """Leaves every screen for this one."""
        self._restack([screen], wipe=bool(self.screens))

    def open(self, screen: Screen) -> None:
        self._restack([*self.screens, screen], wipe=screen.wipes)

    def close(self) -> None:
        self._restack(self.screens[:-1], wipe=self.top.wipes)

    def use(self, canvas: Canvas) -> None:
        """After the art or the window's shape has changed."""
        self.canvas = canvas
        self._restack(self.screens, wipe=False)

    def press(self, target: Target) -> None:
        if target.press is None:
            self.audio.play(Effect.REFUSE)
            return
        if target.sound is not None:
            self.audio.play(target.sound)
        self._pressed, self._pressed_until = target.id, self.clock + PRESSED_FRAMES
        # If the press leaves this screen, the wipe takes it away with the button down.
        draw_button(self.canvas, target, PRESSED)
        target.press()
        self._repaint_can_wait |= target.shows_itself

    def hurry(self) -> None:
        self.top.hurry()
        self.end_wipe()

    def repaint(self) -> None:
        self._repaint = self._present = True
        self._repaint_can_wait = False

    def show_movement(self) -> None:
        self._present = True

    def end_wipe(self) -> None:
        self._wipe = None
        self.repaint()

    def do_a_chore(self) -> None:
        if self.chores and not list(islice(self.chores[0], 1)):
            del self.chores[0]

    def change_settings(self, settings: Settings) -> None:
        before = self.profile.settings
        self.profile.change_settings(settings)
        self._apply(settings, before)

    def set_muted(self, muted: bool) -> None:
        self.muted = muted
        self.change_settings(self.profile.settings._replace(muted=muted))

    def toggle_mute(self) -> None:
        self.set_muted(not self.muted)
        self.notices.flash("Sound off" if self.muted else "Sound on")

    def update(self) -> None:
        self.clock += 1
        self.audio.update()
        device = self.devices.in_use
        frame = self.devices.read(self.top.takes_text)
        changed = self._controls.route(frame) or self.devices.in_use is not device
        screen = self.top
        changed |= screen.update()
        if self.top is not screen:
            self.top.update()
        if self._wipe and not self._wipe.advance(self.pace or 1):
            self._wipe, changed = None, True
        while self.profile.notices:
            self.notices.add(self.profile.notices.pop(0))
        ribbon = self.fanfare.ribbon
        floating = self.fanfare.update() | self.notices.update()
        changed |= self.fanfare.ribbon != ribbon or self.clock == self._pressed_until
        self._repaint |= changed
        self._present |= self._repaint or floating or frame.moved or self._wipe is not None
        if not self._repaint:
            self.do_a_chore()

    def draw(self) -> None:
        """Pyxel keeps the screen between frames, so a still one costs nothing."""
        if self._repaint and not self._repaint_can_wait:
            self._paint()
            self._repaint = False
        if self._present:
            with self.canvas.on_screen():
                self._draw_floating()
        self._present = self._repaint_can_wait = False

    def _restack(self, screens: list[Screen], wipe: bool) -> None:
        self._wipe = None
        if wipe and self.is_lively:
            self.top.draw_moving(self.canvas)
            self._wipe = Wipe(self.canvas.copy())
        was_over_dialog = any(screen.is_dialog for screen in self.screens)
        self.screens = screens
        self._dimmed = self._pressed = None
        self.repaint()
        self._repaint_can_wait = self._wipe is not None  # The old screen still covers the new.
        if wipe and was_over_dialog:  # The result's confetti stays with the result.
            self.fanfare.clear()
        self.fanfare.hide_ribbon()
        if tunes := [screen.tune for screen in screens if screen.tune is not None]:
            self.audio.play_tune(tunes[-1])

    def _apply(self, settings: Settings, before: Settings) -> None:
        loudness = 0 if self.muted else 1 / MAX_VOLUME
        self.audio.set_volumes(settings.music * loudness, settings.effects * loudness)
        self.fanfare.lively = not settings.reduced_motion
        # Pyxel has its own keys for these two, whose work stands until the option changes.
        if settings.fullscreen != before.fullscreen:
            window.set_fullscreen(settings.fullscreen)
        if settings.filter != before.filter:
            pyxel.screen_mode(FILTERS.index(settings.filter))

    def _paint(self) -> None:
        if self.top.is_dialog and self._dimmed is None:
            below = next(screen for screen in reversed(self.screens) if not screen.is_dialog)
            self._paint_screen(below, shows_focus=False)
            below.draw_moving(self.canvas)
            self._dimmed = self.canvas.copy(palette.DIMMED)
        if self._dimmed is not None:
            self.canvas.cover(self._dimmed)
        by_touch = self.devices.in_use is Device.TOUCH
        self._paint_screen(self.top, shows_focus=not (by_touch or self.top.is_busy))

    def _paint_screen(self, screen: Screen, shows_focus: bool) -> None:
        targets = screen.targets()
        lit = screen.focused(targets) if shows_focus else None
        screen.draw(self.canvas, lit.id if lit else None)
        for target in targets:
            is_down = target.id == self._pressed and self.clock < self._pressed_until
            draw_button(self.canvas, target, PRESSED if is_down else LIT if target is lit else UP)
        if lit and lit.ringed:
            on_gold = lit.label is not None and lit.skin is Sprite.GOLD_BUTTON
            self.canvas.panel(Sprite.FOCUS_RING, lit.box.inset(-2, -2), int(on_gold))

    def _draw_floating(self) -> None:
        self.top.draw_moving(self.canvas)
        if self._wipe:
            self._wipe.draw(self.canvas)
        self.fanfare.draw(self.canvas)
        self.notices.draw(self.canvas)
        if self.devices.in_use is Device.MOUSE:
            self.canvas.sprite(Sprite.POINTER, *self.devices.pointer)
