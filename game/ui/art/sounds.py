"""Where each tune and effect sits, and how loud they play."""

from enum import IntEnum

# Channel gains with the volume option at 10 of 10. Pyxel sums the channels without a limiter,
# so these leave room for the loudest effect on top of the loudest music.
MUSIC_GAIN = 0.2
EFFECTS_GAIN = 0.5


SOUNDS, MUSICS = 64, 8
"""Each resource file has this many slots. They are numbered on from one file to the next."""


class Tune(IntEnum):
    """A music's slot. Tunes play on channels 0 to 2."""

    TITLE = 0
    HI_ROLLER = 1
    YAMS = 2
    HIGH_SCORES = 3
    CLASSIC = MUSICS
    VICTORY = MUSICS + 1
    CONSOLATION = MUSICS + 2
    YATZY = MUSICS + 3
    TOUR = MUSICS + 4
    SHOP = MUSICS + 5
    LAST_LEG = MUSICS + 6

    @property
    def loops(self) -> bool:
        return self not in (Tune.VICTORY, Tune.CONSOLATION)


class Effect(IntEnum):
    """A sound's slot. Effects play on channel 3, where each cuts off the one before."""

    MOVE = 0
    PRESS = 1
    BACK = 2
    REFUSE = 3
    SHAKE = 4
    CLACK = 5
    CLACK_LOW = 6
    SELECT = 7
    DESELECT = 8
    LOCK = 9
    ALERT = 10
    WRITE = 11
    COUNT = 12
    UNDO = 13
    HINT = 14
    DELETE = 15
    GROAN = 16
    COMBINATION = 17
    BONUS = 18
    FIVE_ALIKE = 19
    NEW_BEST = 20
    GAME_OVER = 21
    STAR_1 = SOUNDS
    STAR_2 = SOUNDS + 1
    STAR_3 = SOUNDS + 2
    STAR_4 = SOUNDS + 3
    STAR_5 = SOUNDS + 4


RISING_NOTES = Effect.STAR_1, Effect.STAR_2, Effect.STAR_3, Effect.STAR_4, Effect.STAR_5
