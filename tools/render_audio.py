"""Render every tune and effect to WAV, as loud as the game plays them at full volume."""

import argparse
from pathlib import Path

import pyxel

from game.text import faults
from game.ui.art.arrangement import TICKS_A_SECOND, Arrangement
from game.ui.art.pyxres import ResourceError
from game.ui.art.resources import BUILT_IN, Appearance, Resources, read_skin
from game.ui.art.sounds import EFFECTS_GAIN, MUSIC_GAIN, Effect, Tune
from tools.player import start_engine

OVERRUN_SECONDS = 1.0
"""A tune is rendered this far into its second pass, so that the file holds the loop's seam."""


def arrangements_of(skin: Path) -> dict[Tune, Arrangement]:
    """Starts Pyxel with this skin's sounds. Raises ResourceError."""
    start_engine()
    resources = Resources()
    resources.load_extra()
    read_skin(skin)  # The game would take a missing file for the built-in one.
    resources.use(Appearance(skin))
    return resources.arrangements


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
    folder, file = args.folder, args.resources.resolve()
    try:
        arrangements = arrangements_of(file)
        folder.mkdir(parents=True, exist_ok=True)
    except ResourceError as error:
        parser.error(faults.of_resources(error))
    except OSError as error:
        parser.error(str(error))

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
