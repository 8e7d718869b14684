"""A tune's beats, phrases and chords. They are read from its notes, so a skin's tune has them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate, product
from typing import NamedTuple

from game.ui.art.pyxres import Sound

TICKS_A_SECOND = 120
CHANNELS = LEAD, BASS, CHORDS = range(3)
NOISE = 3
OCTAVE, FIFTH, MAJOR, MINOR = 12, 7, 4, 3
"""In semitones."""
BASS_STEPS_A_BEAT, BEATS_A_CHORD, BEATS_A_BAR = 2, 2, 4


class Chord(NamedTuple):
    root: int
    """In semitones above C."""
    third: int

    def holds(self, pitch: int) -> bool:
        return (pitch - self.root) % OCTAVE in (0, self.third, FIFTH)

    def share_of(self, ticks: Counter[int]) -> int:
        return sum(ticks[(self.root + interval) % OCTAVE] for interval in (0, self.third, FIFTH))

    def next_above(self, pitch: int) -> int:
        return next(filter(self.holds, range(pitch + 1, pitch + OCTAVE)))


TRIADS = [Chord(root, third) for third, root in product((MAJOR, MINOR), range(OCTAVE))]


class Step(NamedTuple):
    """One column of the editor's Sound tab, with its time in ticks."""

    start: int
    end: int
    pitch: int
    tone: int
    volume: int


def ticks_of(sound: Sound) -> int:
    return len(sound.notes) * sound.speed


class Arrangement:
    def __init__(self, music: int, tracks: Sequence[list[int]], sounds: Sequence[Sound]) -> None:
        self.music = music
        """The slot that the tracks come from."""
        self.tracks = [*tracks, [], [], []][: len(CHANNELS)]
        self._sounds = sounds

    @cached_property
    def starts(self) -> list[list[int]]:
        """For each track, the tick at which each of its sounds starts, and then the track's end."""
        lengths = ([ticks_of(self._sounds[slot]) for slot in track] for track in self.tracks)
        return [list(accumulate(each, initial=0)) for each in lengths]

    @property
    def length(self) -> int:
        return max(starts[-1] for starts in self.starts)

    @cached_property
    def phrases(self) -> list[int]:
        """The ticks at which every track starts a sound."""
        openings = [set(starts[:-1]) for starts in self.starts if starts[-1]]
        return sorted(set.intersection(*openings)) if openings else [0]

    @property
    def beat(self) -> int:
        """In ticks. If the tune has no bass, another track gives it."""
        track = self.tracks[BASS] or self.tracks[CHORDS] or self.tracks[LEAD]
        return BASS_STEPS_A_BEAT * self._sounds[track[0]].speed if track else 1

    @cached_property
    def home(self) -> Chord:
        return self.chord_at(0)

    def chord_at(self, tick: int) -> Chord:
        """The triad that fits the accompaniment best. The rest of the bar settles a tie."""
        near = self._pitches_around(tick, BEATS_A_CHORD * self.beat)
        in_the_bar = self._pitches_around(tick, BEATS_A_BAR * self.beat)

        def fit(chord: Chord) -> tuple[int, int, int]:
            return chord.share_of(near), chord.share_of(in_the_bar), near[chord.root]

        return max(TRIADS, key=fit)

    def sounds(self) -> list[list[Sound]]:
        return [[self._sounds[slot] for slot in track] for track in self.tracks]

    def steps(self, channel: int, start: int, end: int) -> Iterator[Step]:
        """Those that start in this time, without the rests."""
        for slot, opening in zip(self.tracks[channel], self.starts[channel], strict=False):
            sound = self._sounds[slot]
            if opening >= end or opening + ticks_of(sound) <= start:
                continue
            tones, volumes = sound.tones or [0], sound.volumes or [7]
            for number, pitch in enumerate(sound.notes):
                at = opening + number * sound.speed
                if pitch >= 0 and start <= at < end:
                    tone, volume = tones[number % len(tones)], volumes[number % len(volumes)]
                    yield Step(at, at + sound.speed, pitch, tone, volume)

    def _pitches_around(self, tick: int, span: int) -> Counter[int]:
        """For how many ticks each note of the scale sounds. The bass's first step counts twice."""
        start = tick - tick % span
        bass = list(self.steps(BASS, start, start + span))
        ticks: Counter[int] = Counter()
        for step in [*bass[:1], *bass, *self.steps(CHORDS, start, start + span)]:
            if step.tone != NOISE:
                ticks[step.pitch % OCTAVE] += step.end - step.start
        return ticks
