"""Plays a tune on three channels. In the Tour it follows the table, and changes on a beat."""

from bisect import bisect_right
from collections.abc import Mapping
from typing import NamedTuple

import pyxel

from game.ui.art.arrangement import CHANNELS, LEAD, TICKS_A_SECOND, Arrangement, Chord
from game.ui.art.sounds import TOUR_TUNES, Tune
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
        self._screens_tune = self._playing = Tune.TITLE
        self._opening = 0
        """The tick at which the playing tune was started."""
        self._left_at: dict[int, int] = {}
        """The tick at which each of the Tour's loops was left, by its music's slot."""
        self._gain = 0.0
        self._is_lead_resting = self._is_resolving = False
        self._frames_waited = 0

    def use(self, arrangements: Mapping[Tune, Arrangement]) -> None:
        """Pyxel has their sounds by now."""
        self.arrangements = arrangements
        self._start(self._playing, 0)

    def set_gain(self, gain: float) -> None:
        was_silent, is_silent = self._gain == 0, gain == 0
        self._gain = gain
        self._pass_on_the_gain()
        if is_silent and not was_silent:
            self._note_where_it_is_left()
            for channel in CHANNELS:  # A sounding note ignores its gain.
                pyxel.stop(channel)
        if was_silent and not is_silent and self._playing.loops:
            self._change_to(self._playing)

    def play(self, tune: Tune) -> None:
        if tune is self._screens_tune:
            return
        self._screens_tune, self._is_resolving = tune, False
        if tune not in TOUR_TUNES or self._playing not in TOUR_TUNES:
            self._rest_the_lead(False)
            self._change_to(tune)

    def play_from_start(self, tune: Tune) -> None:
        self._screens_tune = tune
        self._start(tune, 0)

    def resolve(self) -> None:
        """On the next beat, the table's tune goes to a phrase that opens on its home chord."""
        self._is_resolving = True

    def chord(self) -> Chord:
        return self.arrangements[self._playing].chord_at(self._tick() or 0)

    def home(self) -> Chord:
        return self.arrangements[self._screens_tune].home

    def update(self) -> None:
        tune = self._tune_for_the_mood()
        is_changing = tune is not self._playing or self._is_resolving
        if not is_changing and self.mood.is_thin == self._is_lead_resting:
            self._frames_waited = 0
            return
        self._frames_waited += 1
        if self._is_near_a_beat(before=BEFORE_THE_BEAT, after=0):
            self._rest_the_lead(self.mood.is_thin)
        if is_changing and self._is_near_a_beat(before=ON_THE_BEAT, after=ON_THE_BEAT):
            self._rest_the_lead(self.mood.is_thin)
            self._change_to(tune)

    def _tune_for_the_mood(self) -> Tune:
        """The last round's tune would not suit the key of one that a skin has kept from 1.2.0."""
        is_kept = self.arrangements[self._screens_tune].music != self._screens_tune
        if self.mood.is_tight and not is_kept:
            return Tune.LAST_ROUND
        return self._screens_tune

    def _tick(self) -> int | None:
        """How far the playing tune has come, unless it is silent."""
        for channel, starts in enumerate(self.arrangements[self._playing].starts):
            position = pyxel.play_pos(channel)
            if position is not None and starts[-1]:
                played, seconds = position
                sound = (starts.index(self._opening) + played) % (len(starts) - 1)
                return starts[sound] + round(seconds * TICKS_A_SECOND)
        return None

    def _is_near_a_beat(self, before: int, after: int) -> bool:
        """Any moment will do if there is no beat to wait for."""
        tick = self._tick()
        if tick is None or self._frames_waited > PATIENCE:
            return True
        beat = self.arrangements[self._playing].beat
        return tick % beat < after or beat - tick % beat <= before

    def _change_to(self, tune: Tune) -> None:
        self._note_where_it_is_left()
        arrangement = self.arrangements[tune]
        openings = self._phrases_ahead(arrangement)
        if self._is_resolving:
            openings = [tick for tick in openings if arrangement.chord_at(tick) == arrangement.home]
        self._start(tune, openings[0])

    def _phrases_ahead(self, arrangement: Arrangement) -> list[int]:
        """The next comes first. A tune that has been left comes to its first bar last of all."""
        if arrangement.music not in self._left_at:
            return arrangement.phrases
        first, *others = arrangement.phrases
        passed = bisect_right(others, self._left_at[arrangement.music])
        return [*others[passed:], *others[:passed], first]

    def _note_where_it_is_left(self) -> None:
        tick = self._tick()
        if tick is not None and self._playing in TOUR_TUNES and self._playing.loops:
            self._left_at[self.arrangements[self._playing].music] = tick

    def _start(self, tune: Tune, opening: int) -> None:
        """Each track is turned round to open there, since Pyxel seeks too slowly for a frame."""
        self._playing, self._opening = tune, opening
        self._is_resolving = False
        self._frames_waited = 0
        arrangement = self.arrangements[tune]
        for channel in CHANNELS:
            pyxel.stop(channel)
            track, starts = arrangement.tracks[channel], arrangement.starts[channel]
            if self._gain and starts[-1]:
                first = starts.index(opening)
                pyxel.play(channel, track[first:] + track[:first], loop=tune.loops)

    def _rest_the_lead(self, is_resting: bool) -> None:
        self._is_lead_resting = is_resting
        self._pass_on_the_gain()

    def _pass_on_the_gain(self) -> None:
        for channel in CHANNELS:
            is_resting = self._is_lead_resting and channel == LEAD
            pyxel.channels[channel].gain = 0 if is_resting else self._gain
