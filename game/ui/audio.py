"""Effects on the fourth channel, over the music on the other three."""

from collections.abc import Iterator

import pyxel

from game.ui.art.arrangement import OCTAVE, TICKS_A_SECOND, Chord
from game.ui.art.sounds import EFFECTS_GAIN, MUSIC_GAIN, VOICE_PITCH, Effect
from game.ui.engine import FPS
from game.ui.motion import tween
from game.ui.music import Music

EFFECTS_CHANNEL = 3
UNDER_JINGLE = 0.3
JINGLES = range(Effect.GROAN, Effect.GAME_OVER + 1)
FOOT_OF_A_CLIMB, TOP_OF_A_CLIMB = 26, 53
"""D2 and F4 in Pyxel's editor."""
CENTS_A_SEMITONE = 100


class Audio:
    def __init__(self) -> None:
        self.music = Music()
        self._music_volume = self._effects_volume = 0.0
        self._jingle_frames = 0

    def set_volumes(self, music: float, effects: float) -> None:
        if (music, effects) == (self._music_volume, self._effects_volume):
            return
        self._music_volume, self._effects_volume = music, effects
        self._set_gains()
        # A sounding note ignores its gain, so silence has to stop it.
        if not effects:
            pyxel.stop(EFFECTS_CHANNEL)

    def play(self, effect: Effect, semitones: int = 0) -> None:
        """Only another jingle may cut a jingle short."""
        if not self._effects_volume or (self._jingle_frames and effect not in JINGLES):
            return
        if effect in JINGLES:
            # Counted in frames, because without an audio device a sound never ends.
            sound = pyxel.sounds[effect]
            self._jingle_frames = len(sound.notes) * sound.speed * FPS // TICKS_A_SECOND
            self._set_gains()
        pyxel.channels[EFFECTS_CHANNEL].detune = semitones * CENTS_A_SEMITONE
        pyxel.play(EFFECTS_CHANNEL, int(effect))

    def play_now(self, effect: Effect, semitones: int = 0) -> None:
        """Plays an effect even through a jingle."""
        self._jingle_frames = 0
        self._set_gains()
        self.play(effect, semitones)

    def climb(self, voice: Effect, pitch: int) -> int:
        """Plays the next note of the present chord above this pitch, and returns that note."""
        pitch = self.music.chord().next_above(pitch)
        if pitch > TOP_OF_A_CLIMB:
            pitch -= OCTAVE
        self.play_now(voice, pitch - VOICE_PITCH)
        return pitch

    def resolve(self) -> None:
        """Ends a climb on the root of the tune's home chord, and brings the tune there."""
        self.music.resolve()
        self.flourish(self.music.home())

    def flourish(self, chord: Chord) -> None:
        """It is written on C, and moves up or down to the root, whichever is nearer."""
        semitones = min(chord.root, chord.root - OCTAVE, key=abs)
        self.play_now(Effect.RESOLUTION, semitones)

    def count_up(self, frames: int) -> Iterator[float]:
        """The progress of a total in each frame, to the ticking of a counter."""
        for step, progress in enumerate(tween(frames)):
            if step % 3 == 0:
                self.play(Effect.COUNT)
            yield progress

    def update(self) -> None:
        self.music.update()
        if self._jingle_frames:
            self._jingle_frames -= 1
            self._set_gains()

    def _set_gains(self) -> None:
        # A jingle is in a key of its own, so the tune steps back for it.
        music = self._music_volume * (UNDER_JINGLE if self._jingle_frames else 1)
        self.music.set_gain(MUSIC_GAIN * music)
        pyxel.channels[EFFECTS_CHANNEL].gain = EFFECTS_GAIN * self._effects_volume
