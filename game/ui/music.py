"""Plays a tune on three channels. In the Tour it follows the table, and changes on a beat."""

from bisect import bisect_right
from collections.abc import Mapping
from typing import NamedTuple

import pyxel

from game.ui.art.arrangement import CHANNELS, LEAD, TICKS_A_SECOND, Arrangement, Chord
from game.ui.art.sounds import DECKS, TOUR_TUNES, Tune
from game.ui.engine import FPS

ON_THE_BEAT = 3
"""In ticks either way, since a browser moves the music on in leaps of nearly six."""
BEFORE_THE_BEAT = 8
"""A new gain acts from the next note, so it is set within this many ticks before a beat."""
PATIENCE = 3 * FPS // 2
"""Without an audio device no beat ever comes."""
SILENCES = {tune: Arrangement(tune, [], []) for tune in Tune}


class Mood(NamedTuple):
    is_thin: bool = False
    """The lead rests."""
    is_tight: bool = False
    """The last round's tune plays in place of the table's."""


class Music:
    def __init__(self) -> None:
        self.arrangements: Mapping[Tune, Arrangement] = SILENCES
        self.mood = Mood()
        self._tune: Tune | None = None
        """The one that was asked for, which may be waiting for a beat."""
        self._playing: Tune | None = None
        self._opening = 0
        """The tick at which the playing tune was started."""
        self._phrases: dict[Tune, int] = {}
        """The phrase from which each of the Tour's loops goes on."""
        self._gain = 0.0
        self._is_thin = self._is_resolving = False
        self._frames_waited = 0

    def use(self, arrangements: Mapping[Tune, Arrangement]) -> None:
        """Pyxel has their sounds by now."""
        self.arrangements = arrangements
        self._restart()

    def set_gain(self, gain: float) -> None:
        was_silent = self._gain == 0
        self._gain = gain
        self._pass_on_the_gain()
        # A sounding note ignores its gain, so silence has to stop it.
        if was_silent or gain == 0:
            self._restart()

    def play(self, tune: Tune) -> None:
        if tune is self._tune:
            return
        self._tune, self._is_resolving = tune, False
        if tune not in TOUR_TUNES or self._playing not in TOUR_TUNES:
            self._change_to(tune)

    def play_from_start(self, tune: Tune) -> None:
        self._tune = tune
        self._start(tune, 0)

    def resolve(self) -> None:
        """On the next beat, the table's tune goes to a phrase that opens on its home chord."""
        self._is_resolving = True

    def chord(self) -> Chord:
        assert self._playing is not None
        return self.arrangements[self._playing].chord_at(self._tick() or 0)

    def home(self) -> Chord:
        assert self._tune is not None
        return self.arrangements[self._tune].home

    def update(self) -> None:
        wanted = self._wanted()
        is_changing = wanted is not self._playing or self._is_resolving
        if wanted is None or not (is_changing or self.mood.is_thin != self._is_thin):
            self._frames_waited = 0
            return
        self._frames_waited += 1
        since_a_beat, until_a_beat = self._ticks_around_the_beat()
        if is_changing and min(since_a_beat, until_a_beat) <= ON_THE_BEAT:
            self._follow_the_thinning()
            self._change_to(wanted)
        elif until_a_beat <= BEFORE_THE_BEAT:
            self._follow_the_thinning()

    def _wanted(self) -> Tune | None:
        if not self.mood.is_tight:
            return self._tune
        # It is in the key of the built-in tables, and would not suit a tune that a skin has kept.
        is_its_own = self.arrangements[Tune.LAST_ROUND].music == Tune.LAST_ROUND
        return Tune.LAST_ROUND if is_its_own else self._tune

    def _tick(self) -> int | None:
        """How far the playing tune has come, unless it is silent."""
        position = pyxel.play_pos(LEAD)
        if position is None or self._playing is None:
            return None
        starts = self.arrangements[self._playing].starts[LEAD]
        played, seconds = position
        sound = (starts.index(self._opening) + played) % (len(starts) - 1)
        return starts[sound] + round(seconds * TICKS_A_SECOND)

    def _ticks_around_the_beat(self) -> tuple[int, int]:
        tick = self._tick()
        if tick is None or self._playing is None or self._frames_waited > PATIENCE:
            return 0, 0
        beat = self.arrangements[self._playing].beat
        return tick % beat, beat - tick % beat

    def _change_to(self, tune: Tune) -> None:
        self._note_the_phrase()
        arrangement = self.arrangements[tune]
        phrases = arrangement.phrases
        first = min(self._phrases.get(_sharing_a_place(tune), 0), len(phrases) - 1)
        ahead = phrases[first:] + phrases[:first]
        if self._is_resolving:
            ahead = [tick for tick in ahead if arrangement.chord_at(tick) == arrangement.home]
        self._start(tune, ahead[0])

    def _note_the_phrase(self) -> None:
        tune = self._playing
        if tune in TOUR_TUNES and tune.loops:
            tick = self._tick() or self._opening
            following = bisect_right(self.arrangements[tune].phrases, tick)
            self._phrases[_sharing_a_place(tune)] = following

    def _restart(self) -> None:
        if self._playing is not None:
            self._start(self._playing, 0)

    def _start(self, tune: Tune, opening: int) -> None:
        """Each track is turned round to open there, since Pyxel seeks too slowly for a frame."""
        self._playing, self._opening = tune, opening
        self._is_resolving = False
        self._frames_waited = 0
        arrangement = self.arrangements[tune]
        for channel, track, starts in zip(
            CHANNELS, arrangement.tracks, arrangement.starts, strict=True
        ):
            pyxel.stop(channel)
            if self._gain and starts[-1]:
                first = starts.index(opening)
                pyxel.play(channel, track[first:] + track[:first], loop=tune.loops)

    def _follow_the_thinning(self) -> None:
        self._is_thin = self.mood.is_thin
        self._pass_on_the_gain()

    def _pass_on_the_gain(self) -> None:
        for channel in CHANNELS:
            is_resting = self._is_thin and channel == LEAD
            pyxel.channels[channel].gain = 0 if is_resting else self._gain


def _sharing_a_place(tune: Tune) -> Tune:
    """A new deck goes on from where the last one was left."""
    return Tune.LOWER_DECK if tune in DECKS else tune
