"""What is heard in the Tour. Pyxel's mixer runs by the wall clock, so here it runs by the frame."""

import shutil
from pathlib import Path
from typing import NamedTuple

import pytest
import pyxel

from game.ui.art import pyxres
from game.ui.art.arrangement import BASS, LEAD, MAJOR, MINOR, TICKS_A_SECOND, Chord
from game.ui.art.resources import BUILT_IN, BUILT_IN_EXTRAS
from game.ui.art.sounds import DECKS, VOICE_PITCH, Effect, Tune
from game.ui.engine import FPS
from tests.rules.tour.tables import on_the_map, seated
from tests.screens.tour.playing import in_round, show
from tools.player import start_engine

RELEASED = Path(__file__).parents[2] / "data" / "release-833c49a"
BOXES = "five one_pair triple quad rubbish"
TICKS_A_FRAME = TICKS_A_SECOND // FPS
C, D_FLAT, E_FLAT, F, B_FLAT = 0, 1, 3, 5, 10


class Start(NamedTuple):
    at: int
    """In ticks since the test began."""
    tune: Tune
    opening: int
    """In ticks since the tune's first bar."""


class Mixer:
    def __init__(self, player):
        self.player, self.arrangements = player, player.stage.audio.music.arrangements
        self.tracks, self.started, self.starts, self.notes = {}, {}, [], []

    @property
    def now(self):
        return self.player.stage.clock * TICKS_A_FRAME

    @property
    def tune(self):
        return self.starts[-1].tune

    def play(self, channel, sounds, loop=False):
        if channel == 3:
            if sounds >= Effect.PLAIN_DIE:
                pitch = VOICE_PITCH + pyxel.channels[3].detune // 100
                self.notes.append((Effect(sounds), pitch, self.chord()))
            return
        self.tracks[channel], self.started[channel] = sounds, self.now
        if channel == LEAD:
            self.starts.append(Start(self.now, *self._tune_and_opening(sounds)))

    def _tune_and_opening(self, sounds):
        for tune, arrangement in self.arrangements.items():
            lead = arrangement.tracks[LEAD]
            for first in range(len(lead)):
                if lead[first:] + lead[:first] == sounds:
                    return tune, arrangement.starts[LEAD][first]
        raise AssertionError(f"{sounds} is the lead of no tune")

    def play_pos(self, channel):
        if channel not in self.tracks:
            return None
        lengths = [len(pyxel.sounds[s].notes) * pyxel.sounds[s].speed for s in self.tracks[channel]]
        ticks = (self.now - self.started[channel]) % sum(lengths)
        number = 0
        while ticks >= lengths[number]:
            ticks -= lengths[number]
            number += 1
        return number, ticks / TICKS_A_SECOND

    def chord(self):
        at, tune, opening = self.starts[-1]
        arrangement = self.arrangements[tune]
        return arrangement.chord_at((opening + self.now - at) % arrangement.length)

    def changes_are_on_the_beat(self):
        for before, after in zip(self.starts, self.starts[1:], strict=False):
            beat = self.arrangements[before.tune].beat
            if 3 < (after.at - before.at) % beat < beat - 3:
                return False
        return len(self.starts) > 1

    def notes_on(self, channel):
        """From the lowest slot, so that it does not matter where the track opened."""
        return [list(pyxel.sounds[slot].notes) for slot in sorted(set(self.tracks[channel]))]


@pytest.fixture
def listen(start, monkeypatch):
    """Shows this run, and returns the player and what they hear from then on."""

    def listen(run, **how):
        player = start(speed="normal", **how)
        player.wait(2)
        mixer = Mixer(player)
        monkeypatch.setattr(pyxel, "play", mixer.play)
        monkeypatch.setattr(pyxel, "play_pos", mixer.play_pos)
        monkeypatch.setattr(pyxel, "stop", lambda channel: mixer.tracks.pop(channel, None))
        show(player, run)
        player.finish_tasks()
        return player, mixer

    return listen


def last_round(target, faces="55253", throws=1):
    return in_round(seated(faces, throws, boxes=BOXES, target=target), 5)


@pytest.mark.parametrize(
    ("leg", "tune"),
    [(0, DECKS[0]), (2, DECKS[0]), (3, DECKS[1]), (6, DECKS[2]), (7, Tune.LAST_LEG), (8, DECKS[0])],
)
def test_each_deck_has_its_arrangement(listen, leg, tune):
    _, mixer = listen(on_the_map(leg=leg))
    assert mixer.tune is tune


def test_chords_are_read_from_the_notes(listen):
    _, mixer = listen(on_the_map())
    deck, duke = mixer.arrangements[Tune.LOWER_DECK], mixer.arrangements[Tune.LAST_LEG]
    assert [deck.chord_at(half * 2 * deck.beat) for half in range(4)] == [
        Chord(root, MAJOR) for root in (F, F, E_FLAT, B_FLAT)
    ]
    assert [duke.chord_at(half * 2 * duke.beat) for half in (0, 3, 4, 6)] == [
        Chord(F, MINOR), Chord(B_FLAT, MINOR), Chord(D_FLAT, MAJOR), Chord(C, MAJOR),
    ]  # fmt: skip
    assert {mixer.arrangements[tune].home for tune in DECKS} == {Chord(F, MAJOR)}


@pytest.mark.parametrize("frames", [0, 45, 200])
@pytest.mark.sampled
def test_the_dice_play_up_the_present_chord(listen, frames):
    player, mixer = listen(seated("55555", boxes=BOXES, kit="fire:2 ghost:4", target=9000))
    player.wait(frames)
    player.press("box-five")
    voices, pitches, chords = zip(*mixer.notes, strict=True)
    assert [voice.name for voice in voices] == [
        "PLAIN_DIE", "FIRE_DIE", "PLAIN_DIE", "GHOST_DIE", "PLAIN_DIE",
    ]  # fmt: skip
    assert list(pitches) == sorted(set(pitches))
    assert all(chord.holds(pitch) for pitch, chord in zip(pitches, chords, strict=True))


def test_an_effect_after_a_voice_is_at_its_own_pitch(listen):
    player, _ = listen(seated("55253", boxes=BOXES, target=9000))
    player.press("box-triple")
    assert pyxel.channels[3].detune == 0


def test_the_lead_rests_from_a_beat_while_a_score_is_counted(listen):
    player, mixer = listen(seated("55555", boxes=BOXES, target=2000))
    beat, changes, was_heard = mixer.arrangements[mixer.tune].beat, [], True
    player.begin_press("box-five")
    for _ in range(4 * FPS):
        player.wait(1)
        assert pyxel.channels[BASS].gain > 0
        if (pyxel.channels[LEAD].gain > 0) != was_heard:
            was_heard = not was_heard
            changes.append((mixer.now - mixer.starts[0].at) % beat)
    assert len(changes) == 2 and was_heard
    assert all(tick >= beat - 8 for tick in changes) and len(mixer.starts) == 1


def test_a_last_round_in_doubt_tightens_until_its_win_resolves_it(listen):
    player, mixer = listen(last_round(target=50, faces="55213"))
    player.wait(FPS)
    assert mixer.tune is Tune.LAST_ROUND
    player.press("die-1", "die-2", "roll")
    while not player.screen._forecast.has_a_win:
        player.press("roll")
    player.wait(FPS)
    assert mixer.tune is Tune.LAST_ROUND
    player.press(player.screen.first_choice())
    player.wait(FPS)
    assert mixer.tune is Tune.LOWER_DECK and mixer.changes_are_on_the_beat()
    deck = mixer.arrangements[mixer.tune]
    assert deck.chord_at(mixer.starts[-1].opening) == Chord(F, MAJOR)
    voice, pitch, _ = mixer.notes[-1]
    assert (voice, pitch % 12) == (Effect.RESOLUTION, F)


@pytest.mark.parametrize(
    "run",
    [last_round(target=20), last_round(target=9000), seated("55253", boxes=BOXES, target=200)],
    ids=["won already", "hopeless", "first round"],
)
def test_only_doubt_in_a_last_round_tightens_the_music(listen, run):
    player, mixer = listen(run)
    player.wait(2 * FPS)
    assert [each.tune for each in mixer.starts] == [Tune.LOWER_DECK]


def test_a_win_far_from_home_brings_the_tune_home(listen):
    player, mixer = listen(seated("55253", boxes=BOXES, target=60))
    deck = mixer.arrangements[mixer.tune]
    player.stage.clock += deck.phrases[3] // TICKS_A_FRAME
    player.press("box-triple")
    player.wait(FPS)
    assert deck.chord_at(deck.phrases[4]) != deck.home
    assert mixer.starts[-1].opening == deck.phrases[6]


def test_the_tune_goes_on_after_the_shop(listen):
    player, mixer = listen(seated("55253", boxes=BOXES, target=60))
    player.press("box-triple")
    player.wait(FPS)
    left = mixer.starts[-1]
    player.press("roll")
    player.wait(FPS)
    assert mixer.tune is Tune.SHOP
    player.press("leave", "leave")
    player.wait(FPS)
    assert mixer.tune is left.tune and mixer.starts[-1].opening > left.opening
    assert mixer.changes_are_on_the_beat()


def test_a_new_deck_opens_on_its_first_bar_and_no_return_does(listen):
    player, mixer = listen(on_the_map(leg=2))
    show(player, on_the_map(leg=3))
    player.wait(FPS)
    assert mixer.starts[-1][1:] == (Tune.MIDDLE_DECK, 0)
    _, *later = mixer.arrangements[Tune.MIDDLE_DECK].phrases
    openings = []
    for _ in range(len(later) + 1):
        player.key(pyxel.KEY_M)
        player.wait(2)
        player.key(pyxel.KEY_M)
        player.wait(2)
        openings.append(mixer.starts[-1].opening)
    assert openings == [*later, later[0]]


def test_a_look_at_the_build_leaves_a_last_round_tight(listen):
    player, mixer = listen(last_round(target=50, faces="55213"))
    player.wait(FPS)
    player.press("menu", "build")
    player.wait(2 * FPS)
    assert [each.tune for each in mixer.starts] == [Tune.LOWER_DECK, Tune.LAST_ROUND]


def test_with_no_audio_device_the_tune_changes_all_the_same(listen, monkeypatch):
    player, mixer = listen(seated("55253", boxes=BOXES, target=60))
    monkeypatch.setattr(pyxel, "play_pos", lambda channel: (0, 0.1))
    player.press("box-triple", "roll")
    player.wait(2 * FPS)
    assert mixer.tune is Tune.SHOP


# Skins from 1.2.0


def released_notes(slots):
    sounds = pyxres.read(RELEASED / "skin.extra.pyxres").sounds
    return [sounds[slot].notes for slot in slots]


@pytest.mark.parametrize(("leg", "lead"), [(0, 32), (5, 32), (7, 50)])
@pytest.mark.sampled
def test_a_released_skin_keeps_its_tunes_at_every_table(listen, tmp_path, leg, lead):
    for file in RELEASED.glob("skin.*"):
        shutil.copy(file, tmp_path)
    run = last_round(target=50, faces="55213")._replace(leg=leg)
    player, mixer = listen(run, skin="skin")
    player.wait(FPS)
    player.press("box-one_pair", "score")
    assert len(mixer.starts) == 1 and mixer.notes
    assert mixer.notes_on(LEAD) == released_notes(range(lead, lead + 5))
    for tune, first in ((Tune.CLASSIC, 14), (Tune.YATZY, 23), (Tune.SHOP, 41), (Tune.RUN_WON, 8)):
        slot = mixer.arrangements[tune].tracks[LEAD][0]
        assert [list(pyxel.sounds[slot].notes)] == released_notes([first])


def test_a_kept_tune_gives_way_to_one_that_is_edited(listen, tmp_path):
    for file in RELEASED.glob("skin.*"):
        shutil.copy(file, tmp_path)
    start_engine()
    pyxel.load(str(BUILT_IN_EXTRAS["decks"]))
    pyxel.sounds[0].notes[1] = 59
    pyxel.save(str(tmp_path / "skin.decks.pyxres"))
    _, mixer = listen(on_the_map(), skin="skin")
    assert mixer.notes_on(LEAD)[0][1] == 59
    assert mixer.arrangements[Tune.MIDDLE_DECK].music != Tune.MIDDLE_DECK


def test_a_released_skin_with_one_sound_has_it_in_the_tune_that_it_was_written_for(
    listen, tmp_path
):
    start_engine()
    shutil.copy(BUILT_IN, tmp_path / "one.pyxres")
    pyxel.load(str(RELEASED / "skin.extra.pyxres"))
    for music in pyxel.musics:
        music.set()
    for number, sound in enumerate(pyxel.sounds):
        sound.notes[:] = [40] * len(sound.notes) if number == 32 else []
    pyxel.save(str(tmp_path / "one.extra.pyxres"))
    _, mixer = listen(on_the_map(), skin="one")
    own, *others = mixer.notes_on(LEAD)
    assert set(own) == {40} and others == released_notes(range(33, 37))
    assert mixer.notes_on(BASS) == released_notes([37, 38])
    assert mixer.arrangements[Tune.SHOP].music == Tune.SHOP
