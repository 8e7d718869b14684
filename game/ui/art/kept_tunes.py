"""A skin from 1.2.0 holds five tunes in its extra file, and they play in place of today's."""

from pathlib import Path

from game.ui.art import pyxres
from game.ui.art.pyxres import Contents, Sound
from game.ui.art.sounds import DECKS, IN_EXTRA, MUSICS, SOUNDS, Tune

RELEASED = Path(__file__).with_name("tunes-1.2.0.pyxres")
"""What such a skin leaves empty of those tunes comes from here."""
FIRST_SOUND, FIRST_MUSIC = IN_EXTRA * SOUNDS, IN_EXTRA * MUSICS
CLASSIC, YATZY, TOUR, SHOP, LAST_LEG = (FIRST_MUSIC + number for number in (0, 3, 4, 5, 6))
STAND_INS: dict[int, dict[Tune, int]] = {
    CLASSIC: {Tune.CLASSIC: CLASSIC},
    YATZY: {Tune.YATZY: YATZY},
    TOUR: {
        **dict.fromkeys(DECKS, TOUR),
        Tune.LAST_ROUND: TOUR,
        Tune.RUN_WON: Tune.VICTORY,
        Tune.RUN_LOST: Tune.CONSOLATION,
    },
    SHOP: {Tune.SHOP: SHOP},
    LAST_LEG: {Tune.LAST_LEG: LAST_LEG, Tune.LAST_ROUND: LAST_LEG},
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


def stand_ins(contents: Contents) -> dict[Tune, int]:
    found: dict[Tune, int] = {}
    for music, tunes in STAND_INS.items():
        if any(contents.musics[music]):
            found |= tunes
    return found


def _moved(tracks: list[list[int]]) -> list[list[int]]:
    return [[FIRST_SOUND + slot for slot in track] for track in tracks]


def _slots(tracks: list[list[int]]) -> set[int]:
    return {slot for track in tracks for slot in track}


def _has_changed(skin: Contents, tracks: list[list[int]], originals: dict[int, Sound]) -> bool:
    own = [slot for slot in _slots(tracks) if skin.sounds[slot].notes]
    return any(skin.sounds[slot] != originals[slot] for slot in own)
