"""Music on three channels, and effects on the fourth."""

from collections.abc import Iterator, Sequence

import pyxel

from game.ui.art.sounds import EFFECTS_GAIN, MUSIC_GAIN, Effect, Tune
from game.ui.engine import FPS
from game.ui.motion import tween

MUSIC_CHANNELS = range(3)
EFFECTS_CHANNEL = 3
TICKS_A_SECOND = 120
UNDER_JINGLE = 0.3
JINGLES = range(Effect.GROAN, Effect.GAME_OVER + 1)


class Audio:
    def __init__(self) -> None:
        self._tune: Tune | None = None
        self._musics: Sequence[list[list[int]]] = ()
        self._music_volume = self._effects_volume = 0.0
        self._jingle_frames = 0

    def use(self, musics: Sequence[list[list[int]]]) -> None:
        """Takes the tracks of each tune, whose sounds Pyxel has by now."""
        self._musics = musics
        self.restart_tune()

    def set_volumes(self, music: float, effects: float) -> None:
        if (music, effects) == (self._music_volume, self._effects_volume):
            return
        was_silent = not self._music_volume
        self._music_volume, self._effects_volume = music, effects
        self._set_gains()
        # A sounding note ignores its gain, so silence has to stop it.
        if not effects:
            pyxel.stop(EFFECTS_CHANNEL)
        if was_silent or not music:
            self.restart_tune()

    def play_tune(self, tune: Tune) -> None:
        if tune is not self._tune:
            self.play_from_start(tune)

    def tracks(self, tune: Tune) -> list[list[int]]:
        """A tune of the extra file has none until that is loaded."""
        return self._musics[tune] if tune < len(self._musics) else []

    def play_from_start(self, tune: Tune) -> None:
        self._tune = tune
        self.restart_tune()

    def restart_tune(self) -> None:
        for channel in MUSIC_CHANNELS:
            pyxel.stop(channel)
        if self._tune is not None and self._music_volume:
            for channel, track in zip(MUSIC_CHANNELS, self.tracks(self._tune), strict=False):
                if track:
                    pyxel.play(channel, track, loop=self._tune.loops)

    def play(self, effect: Effect) -> None:
        """Only another jingle may cut a jingle short."""
        if not self._effects_volume or (self._jingle_frames and effect not in JINGLES):
            return
        if effect in JINGLES:
            # Counted in frames, because without an audio device a sound never ends.
            sound = pyxel.sounds[effect]
            self._jingle_frames = len(sound.notes) * sound.speed * FPS // TICKS_A_SECOND
            self._set_gains()
        pyxel.play(EFFECTS_CHANNEL, int(effect))

    def play_now(self, effect: Effect) -> None:
        """Plays an effect even through a jingle."""
        self._jingle_frames = 0
        self._set_gains()
        self.play(effect)

    def count_up(self, frames: int) -> Iterator[float]:
        """The progress of a total in each frame, to the ticking of a counter."""
        for step, progress in enumerate(tween(frames)):
            if step % 3 == 0:
                self.play(Effect.COUNT)
            yield progress

    def update(self) -> None:
        if self._jingle_frames:
            self._jingle_frames -= 1
            self._set_gains()

    def _set_gains(self) -> None:
        # A jingle is in a key of its own, so the tune steps back for it.
        music = self._music_volume * (UNDER_JINGLE if self._jingle_frames else 1)
        for channel in MUSIC_CHANNELS:
            pyxel.channels[channel].gain = MUSIC_GAIN * music
        pyxel.channels[EFFECTS_CHANNEL].gain = EFFECTS_GAIN * self._effects_volume
