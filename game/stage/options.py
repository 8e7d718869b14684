"""Puts the options into effect, whoever has changed them: a press, an import or another copy."""

import pyxel

from game.store.profile import Profile
from game.store.settings import FILTERS, MAX_VOLUME
from game.text import language
from game.ui.audio import Audio
from game.ui.system import fullscreen, window

PACES = {"normal": 1, "fast": 2, "instant": None}


class Options:
    def __init__(self, profile: Profile, audio: Audio) -> None:
        self._profile, self._audio = profile, audio
        self._applied = profile.settings
        self.muted = profile.settings.muted
        self._is_away = False
        if profile.settings.fullscreen:
            fullscreen.turn(on=True)
        self.is_fullscreen = fullscreen.is_on()

    @property
    def pace(self) -> int | None:
        """The steps that an animation takes in a frame, or None for all of them at once."""
        return PACES[self._profile.settings.speed]

    @property
    def is_animated(self) -> bool:
        return self.pace is not None and not self._profile.settings.reduced_motion

    def apply(self) -> bool:
        """Puts the options into effect, and returns whether they changed since the last call."""
        before, now = self._applied, self._profile.settings
        self._applied = now
        if now.muted != before.muted:
            self.muted = now.muted
        if now.language != before.language and now.language in language.LANGUAGES:
            language.use(now.language)
        loudness = 0 if self.muted or self._is_away else 1 / MAX_VOLUME
        self._audio.set_volumes(now.music * loudness, now.effects * loudness)
        # In every frame, since Pyxel's own key for this would bend the picture unseen.
        pyxel.screen_mode(FILTERS.index(now.filter))
        return now != before

    def follow_window(self) -> None:
        settings, is_on = self._profile.settings, fullscreen.is_on()
        self._is_away = settings.quiet_when_away and not window.has_focus()
        if is_on is not None and is_on != self.is_fullscreen:
            self.is_fullscreen = is_on
            self._profile.change_settings(settings._replace(fullscreen=is_on))

    def set_muted(self, muted: bool) -> None:
        self.muted = muted
        self._profile.change_settings(self._profile.settings._replace(muted=muted))
