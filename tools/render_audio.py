"""Render every tune and effect to WAV, as loud as the game plays them at full volume."""

import argparse
import os
from pathlib import Path

import pyxel

from game.text import faults
from game.ui.art.pyxres import ResourceError
from game.ui.art.resources import BUILT_IN, Appearance, Resources, read_skin
from game.ui.art.sounds import EFFECTS_GAIN, MUSIC_GAIN, Effect, Tune
from game.ui.audio import MUSIC_CHANNELS, TICKS_A_SECOND

OVERRUN_SECONDS = 1.0
"""A tune is rendered this far into its second pass, so that the file holds the loop's seam."""


def seconds(slots: list[int]) -> float:
    sounds = [pyxel.sounds[slot] for slot in slots]
    return sum(len(sound.notes) * sound.speed for sound in sounds) / TICKS_A_SECOND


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
    parser = argparse.ArgumentParser(prog="python -m tools.render_audio", description=__doc__)
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="where to write the files")
    parser.add_argument(
        "--resources", type=Path, default=BUILT_IN, metavar="FILE", help="another .pyxres file"
    )
    args = parser.parse_args()
    # Resolved first, because `pyxel.init` changes directory.
    folder, file = args.folder.resolve(), args.resources.resolve()

    os.environ["SDL_AUDIODRIVER"] = "dummy"
    pyxel.init(16, 16, headless=True, capture_sec=0)
    try:
        resources = Resources()
        resources.load_extra()
        read_skin(file)
        resources.use(Appearance(file))
        folder.mkdir(parents=True, exist_ok=True)
    except ResourceError as error:
        parser.error(faults.of_resources(error))
    except OSError as error:
        parser.error(str(error))

    for tune in Tune:
        tracks = resources.musics[tune][: len(MUSIC_CHANNELS)]
        music = pyxel.Music()
        music.set(*tracks)
        length = max(map(seconds, tracks), default=0)
        if length and tune.loops:
            length += OVERRUN_SECONDS
        render(music, folder / f"tune_{tune.name.lower()}.wav", length, MUSIC_GAIN)
    for effect in Effect:
        path = folder / f"effect_{effect.name.lower()}.wav"
        render(pyxel.sounds[effect], path, seconds([effect]), EFFECTS_GAIN)


if __name__ == "__main__":
    main()
