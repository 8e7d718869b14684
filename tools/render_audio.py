"""Render every tune and effect to WAV, as loud as the game plays them at full volume."""

from pathlib import Path

import pyxel

from game.ui.art.arrangement import TICKS_A_SECOND
from game.ui.art.sounds import EFFECTS_GAIN, MUSIC_GAIN, Effect
from tools.tunes_command import read_command

OVERRUN_SECONDS = 1.0
"""A tune is rendered this far into its second pass, so that the file holds the loop's seam."""


def render(source: pyxel.Music | pyxel.Sound, path: Path, length: float, gain: float) -> None:
    if not length:
        print(f"{path.name:26} empty, skipped")
        return
    # `save` plays on fresh channels at the default gain, so the mix has to go through the tones.
    tone_gains = [tone.gain for tone in pyxel.tones]
    for tone in pyxel.tones:
        tone.gain *= gain / pyxel.channels[0].gain
    source.save(str(path), length)
    for tone, tone_gain in zip(pyxel.tones, tone_gains, strict=True):
        tone.gain = tone_gain
    print(f"{path.name:26} {length:6.2f} s")


def main() -> None:
    folder, arrangements = read_command("render_audio", __doc__)
    for tune, arrangement in arrangements.items():
        music = pyxel.Music()
        music.set(*arrangement.tracks)
        length = arrangement.length / TICKS_A_SECOND
        if length and tune.loops:
            length += OVERRUN_SECONDS
        render(music, folder / f"tune_{tune.name.lower()}.wav", length, MUSIC_GAIN)
    for effect in Effect:
        path, sound = folder / f"effect_{effect.name.lower()}.wav", pyxel.sounds[effect]
        render(sound, path, len(sound.notes) * sound.speed / TICKS_A_SECOND, EFFECTS_GAIN)


if __name__ == "__main__":
    main()
