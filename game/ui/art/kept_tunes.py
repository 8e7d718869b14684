"""A skin from 1.2.0 holds five tunes in its extra file, which play in place of today's."""

from pathlib import Path

from game.ui.art import pyxres
from game.ui.art.arrangement import Arrangement
from game.ui.art.pyxres import Contents, Sound
from game.ui.art.sounds import DECKS, IN_EXTRA, MUSICS, SOUNDS, Tune

RELEASED = Path(__file__).with_name("tunes-1.2.0.pyxres")
"""What such a skin leaves empty of those tunes comes from here."""
FIRST_SOUND, FIRST_MUSIC = IN_EXTRA * SOUNDS, IN_EXTRA * MUSICS
OLD_CLASSIC, OLD_YATZY, OLD_TOUR, OLD_SHOP, OLD_LAST_LEG = (
    FIRST_MUSIC + number for number in (0, 3, 4, 5, 6)
)
STAND_INS: dict[int, dict[Tune, int]] = {
    OLD_CLASSIC: {Tune.CLASSIC: OLD_CLASSIC},
    OLD_YATZY: {Tune.YATZY: OLD_YATZY},
    OLD_TOUR: {
        **dict.fromkeys(DECKS, OLD_TOUR),
        Tune.RUN_WON: Tune.VICTORY,
        Tune.RUN_LOST: Tune.CONSOLATION,
    },
    OLD_SHOP: {Tune.SHOP: OLD_SHOP},
    OLD_LAST_LEG: {Tune.LAST_LEG: OLD_LAST_LEG},
}
"""If a skin holds the music on the left, these tunes play these musics."""


def completed(skin: Contents) -> Contents:
    """The skin with the whole of each such tune that it has tracks for, or a changed sound."""
    released = pyxres.read(RELEASED)
    sounds, musics = list(skin.sounds), list(skin.musics)
    originals = dict(enumerate(released.sounds, FIRST_SOUND))
    for music in STAND_INS:
        tracks = musics[music]
        if not any(tracks):
            tracks = _moved(released.musics[music - FIRST_MUSIC])
            if not _has_changed(skin, tracks, originals):
                continue
        musics[music] = tracks
        for slot in _slots(tracks):
            if not sounds[slot].notes:
                sounds[slot] = originals[slot]
    return skin._replace(sounds=sounds, musics=musics)


def arrangements(contents: Contents, built_in: Contents) -> dict[Tune, Arrangement]:
    """A kept tune gives way once today's has been edited."""
    found = {tune: _arrangement(contents, tune) for tune in Tune}
    for old, stand_ins in STAND_INS.items():
        if not any(contents.musics[old]):
            continue
        for tune, music in stand_ins.items():
            if found[tune].sounds() == _arrangement(built_in, tune).sounds():
                found[tune] = _arrangement(contents, music)
    return found


def _arrangement(contents: Contents, music: int) -> Arrangement:
    return Arrangement(music, contents.musics[music], contents.sounds)


def _moved(tracks: list[list[int]]) -> list[list[int]]:
    return [[FIRST_SOUND + slot for slot in track] for track in tracks]


def _slots(tracks: list[list[int]]) -> set[int]:
    return {slot for track in tracks for slot in track}


def _has_changed(skin: Contents, tracks: list[list[int]], originals: dict[int, Sound]) -> bool:
    own = [slot for slot in _slots(tracks) if skin.sounds[slot].notes]
    return any(skin.sounds[slot] != originals[slot] for slot in own)
