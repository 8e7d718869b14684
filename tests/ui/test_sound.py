"""The sounds as stored and as rendered. `-m slow -s` shows the figures in docs/sound.md."""

import subprocess
import sys
import wave
from itertools import combinations, cycle, pairwise
from pathlib import Path

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image

from game.rules.tour.die import PLAIN
from game.rules.tour.second_edition import SECOND_EDITION
from game.ui.art.atlas import FILES
from game.ui.art.resources import read_skin
from game.ui.art.sounds import DIE_VOICES, MUSICS, SOUNDS, Effect, Tune

ROOT = Path(__file__).resolve().parents[2]
RESOURCES = ROOT / "resources.pyxres"
RATE, NOISE = 22050, 3
TICKS_PER_SECOND = 120
WINDOW = 512  # 23 ms, which fits inside the shortest effect.
OCTAVE_EDGES = [177, 354, 707, 1414, 2828, 5657]  # Hz. Phone speakers give little below these.
LOOPS = [tune for tune in Tune if tune.loops]
JINGLES = [Effect.BONUS, Effect.FIVE_ALIKE, Effect.NEW_BEST, Effect.GAME_OVER]

each_tune = pytest.mark.parametrize("tune", Tune, ids=lambda tune: tune.name)


def render(folder, *options):
    # In its own process, because `pyxel.init` works only once in each.
    command = [sys.executable, "-m", "tools.render_audio", folder, *options]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=120)


def read_wav(path):
    with wave.open(str(path)) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)
        return np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32768


def octave_levels(samples):
    """Decibels in each octave band (columns) for each half-overlapping window (rows)."""
    windows = sliding_window_view(samples, WINDOW)[:: WINDOW // 2] * np.hanning(WINDOW)
    power = np.abs(np.fft.rfft(windows)) ** 2
    edges = np.searchsorted(np.fft.rfftfreq(WINDOW, 1 / RATE), OCTAVE_EDGES)
    bands = np.stack([power[:, low:high].sum(axis=1) for low, high in pairwise(edges)], axis=1)
    return 10 * np.log10(bands + 1e-3)  # The floor keeps silence finite.


def ticks(stored, slots):
    sounds = [stored["sounds"][slot] for slot in slots]
    return sum(len(sound["notes"]) * sound["speed"] for sound in sounds)


def tracks(stored, tune):
    return stored["musics"][tune]["seqs"]


def loop_samples(stored, tune):
    return round(ticks(stored, tracks(stored, tune)[0]) * RATE / TICKS_PER_SECOND)


@pytest.fixture(scope="module")
def stored():
    both = read_skin(RESOURCES)
    sounds = [sound._asdict() for sound in both.sounds]
    return {"sounds": sounds, "musics": [{"seqs": tracks} for tracks in both.musics]}


@pytest.fixture(scope="module")
def renders(tmp_path_factory):
    folder = tmp_path_factory.mktemp("audio")
    result = render(folder, "--resources", RESOURCES)
    assert result.returncode == 0, result.stderr
    return folder


@pytest.fixture(scope="module")
def tunes(renders):
    return {tune: read_wav(renders / f"tune_{tune.name.lower()}.wav") for tune in Tune}


@pytest.fixture(scope="module")
def effects(renders):
    return {effect: read_wav(renders / f"effect_{effect.name.lower()}.wav") for effect in Effect}


def test_the_editor_would_cut_nothing(stored):
    assert len(stored["sounds"]) <= len(FILES) * SOUNDS
    assert len(stored["musics"]) <= len(FILES) * MUSICS
    for sound in stored["sounds"]:
        assert len(sound["notes"]) <= 48
        assert 1 <= sound["speed"] <= 99
        assert set(sound["notes"]) <= set(range(-1, 60))
        assert set(sound["tones"]) <= set(range(4))
    assert max(len(track) for music in stored["musics"] for track in music["seqs"]) <= 32


@each_tune
def test_a_tune_is_three_tracks_of_equal_length(stored, tune):
    lengths = [ticks(stored, track) for track in tracks(stored, tune)]
    assert lengths[0] == lengths[1] == lengths[2] > 0
    assert not any(lengths[3:]), "channel 3 is kept for effects"


@pytest.mark.parametrize("tune", LOOPS, ids=lambda tune: tune.name)
@pytest.mark.sampled
@pytest.mark.slow
def test_a_tune_repeats_no_sooner_than_45_seconds(stored, tunes, tune):
    loop = tunes[tune][: loop_samples(stored, tune)]
    assert len(loop) >= 45 * RATE
    # Any shorter period divides the loop. Levels are compared, since phases differ on a repeat.
    levels = octave_levels(loop)
    for parts in range(2, 33):
        shifted = np.roll(levels, round(len(levels) / parts), axis=0)
        assert np.abs(levels - shifted).mean() > 2, f"the same music {parts} times over"


@pytest.mark.parametrize("tune", LOOPS, ids=lambda tune: tune.name)
@pytest.mark.slow
def test_a_tune_loops_on_time_and_without_a_gap(stored, tunes, tune):
    samples, seam = tunes[tune], loop_samples(stored, tune)
    second_pass = samples[seam:]
    opening = samples[: len(second_pass)]
    assert np.abs(octave_levels(opening) - octave_levels(second_pass)).mean() < 2

    sounding = np.flatnonzero(np.abs(samples[seam - RATE : seam + RATE // 10]) > 0.002)
    silence = np.diff(sounding, prepend=0, append=RATE + RATE // 10).max() / RATE
    print(f"\n{tune.name}: loop {seam / RATE:.1f} s, silence at the seam {silence * 1000:.0f} ms")
    assert silence < 0.05


@each_tune
@pytest.mark.slow
def test_the_loudest_effect_on_a_tunes_loudest_moment_does_not_clip(tunes, effects, tune):
    music = np.abs(tunes[tune]).max()
    effect = max(np.abs(samples).max() for samples in effects.values())
    print(f"\n{tune.name}: peak {music:.2f}, with the loudest effect {music + effect:.2f}")
    assert music + effect < 0.95


@each_tune
@pytest.mark.slow
def test_every_effect_stands_out_from_a_tune(tunes, effects, tune):
    """In some octave, an effect must top the tune's loudest moment there by 3 dB."""
    music = octave_levels(tunes[tune]).max(axis=0)
    margins = {
        effect.name: (octave_levels(np.pad(samples, WINDOW)).max(axis=0) - music).max()
        for effect, samples in effects.items()
    }
    faintest = min(margins, key=margins.get)
    print(f"\n{tune.name}: least margin {margins[faintest]:.1f} dB, {faintest}")
    assert margins[faintest] >= 3, faintest


@each_tune
def test_a_tunes_parts_seldom_clash(stored, tune):
    """Two notes clash if they sound a semitone apart, or that and some octaves."""

    def pitches(track):
        for sound in (stored["sounds"][slot] for slot in track):
            for note, tone in zip(sound["notes"], cycle(sound["tones"])):
                yield from [None if note < 0 or tone == NOISE else note] * sound["speed"]

    chords = [
        sorted(filter(None, each)) for each in zip(*map(pitches, tracks(stored, tune)), strict=True)
    ]
    clashes = sum(
        any((high - low) % 12 == 1 for low, high in combinations(each, 2)) for each in chords
    )
    print(f"\n{tune.name}: clashes {clashes / len(chords):.1%} of the time")
    assert clashes < 0.05 * len(chords)


@pytest.mark.slow
def test_effects_that_come_in_bursts_are_short(effects):
    for effect in (Effect.MOVE, Effect.CLACK, Effect.CLACK_LOW, Effect.COUNT):
        assert len(effects[effect]) <= 0.06 * RATE, effect.name


@pytest.mark.slow
def test_jingles_last_from_one_to_two_and_a_half_seconds(effects):
    for jingle in JINGLES:
        assert RATE <= len(effects[jingle]) <= 2.5 * RATE, jingle.name


@pytest.mark.parametrize("tune", LOOPS, ids=lambda tune: tune.name)
def test_a_lead_has_more_than_one_tone_and_several_volumes(stored, tune):
    sounds = [stored["sounds"][slot] for slot in tracks(stored, tune)[0]]
    steps = [
        step
        for sound in sounds
        for step in zip(sound["notes"], cycle(sound["tones"]), cycle(sound["volumes"]))
    ]
    played = [(tone, volume) for note, tone, volume in steps if note >= 0]
    assert len({tone for tone, _ in played}) >= 2
    assert len({volume for _, volume in played}) >= 3


def test_every_special_die_has_a_voice_of_its_own(stored):
    voices = [stored["sounds"][DIE_VOICES[die.id]] for die in (PLAIN, *SECOND_EDITION.dice)]
    assert all(voice["notes"] for voice in voices)
    assert all(one != other for one, other in combinations(voices, 2))


@pytest.mark.slow
def test_each_tune_is_drawn_as_a_piano_roll(tmp_path):
    command = [sys.executable, "-m", "tools.piano_roll", tmp_path]
    subprocess.run(command, cwd=ROOT, check=True, timeout=120)
    assert {file.stem.upper() for file in tmp_path.iterdir()} == {tune.name for tune in Tune}
    colours = {colour for _, colour in Image.open(tmp_path / "shop.png").getcolors(9999)}
    assert (255, 0, 0) in colours and len(colours) > 12


def test_the_tool_reports_a_missing_file(tmp_path):
    result = render(tmp_path / "audio", "--resources", tmp_path / "absent.pyxres")
    assert result.returncode == 2
    assert "absent.pyxres" in result.stderr
    assert not (tmp_path / "audio").exists()
