"""Where each tune and effect sits, and how loud they play."""

from enum import IntEnum

# Channel gains with the volume option at 10 of 10. Pyxel sums the channels without a limiter,
# so these leave room for the loudest effect on top of the loudest music.
MUSIC_GAIN = 0.2
EFFECTS_GAIN = 0.5


SOUNDS, MUSICS = 64, 8
"""Each resource file has this many slots. They are numbered on from one file to the next."""
IN_EXTRA, IN_PROPS, IN_MUSIC, IN_DECKS = range(1, 5)
"""The number of each file in `atlas.FILES`."""


class Tune(IntEnum):
    """A music's slot. Tunes play on channels 0 to 2."""

    TITLE = 0
    HI_ROLLER = 1
    YAMS = 2
    HIGH_SCORES = 3
    VICTORY = IN_EXTRA * MUSICS + 1
    CONSOLATION = IN_EXTRA * MUSICS + 2
    LAST_LEG = IN_PROPS * MUSICS
    LAST_ROUND = IN_PROPS * MUSICS + 1
    RUN_WON = IN_PROPS * MUSICS + 2
    RUN_LOST = IN_PROPS * MUSICS + 3
    CLASSIC = IN_MUSIC * MUSICS
    YATZY = IN_MUSIC * MUSICS + 1
    SHOP = IN_MUSIC * MUSICS + 2
    LOWER_DECK = IN_DECKS * MUSICS
    MIDDLE_DECK = IN_DECKS * MUSICS + 1
    UPPER_DECK = IN_DECKS * MUSICS + 2

    @property
    def loops(self) -> bool:
        return self not in (Tune.VICTORY, Tune.CONSOLATION, Tune.RUN_WON, Tune.RUN_LOST)


DECKS = Tune.LOWER_DECK, Tune.MIDDLE_DECK, Tune.UPPER_DECK
TOUR_TUNES = *DECKS, Tune.SHOP, Tune.LAST_LEG, Tune.LAST_ROUND, Tune.RUN_WON, Tune.RUN_LOST
"""The arrangements of the Tour's theme. One gives way to another on a beat."""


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
    STAR_1 = IN_EXTRA * SOUNDS
    STAR_2 = IN_EXTRA * SOUNDS + 1
    STAR_3 = IN_EXTRA * SOUNDS + 2
    STAR_4 = IN_EXTRA * SOUNDS + 3
    STAR_5 = IN_EXTRA * SOUNDS + 4
    # The rest are voices. Each is written on VOICE_PITCH, and moved to a note of the tune's chord.
    PLAIN_DIE = IN_PROPS * SOUNDS
    HIGH_DIE = IN_PROPS * SOUNDS + 1
    LOW_DIE = IN_PROPS * SOUNDS + 2
    ODD_DIE = IN_PROPS * SOUNDS + 3
    EVEN_DIE = IN_PROPS * SOUNDS + 4
    MIDDLE_DIE = IN_PROPS * SOUNDS + 5
    WILD_DIE = IN_PROPS * SOUNDS + 6
    BRASS_DIE = IN_PROPS * SOUNDS + 7
    FIRE_DIE = IN_PROPS * SOUNDS + 8
    GLASS_DIE = IN_PROPS * SOUNDS + 9
    GHOST_DIE = IN_PROPS * SOUNDS + 10
    CHARM = IN_PROPS * SOUNDS + 11
    DOUBLING = IN_PROPS * SOUNDS + 12
    RESOLUTION = IN_PROPS * SOUNDS + 13


RISING_NOTES = Effect.STAR_1, Effect.STAR_2, Effect.STAR_3, Effect.STAR_4, Effect.STAR_5
VOICE_PITCH = 36
"""C3 in Pyxel's editor."""
DIE_VOICES = {
    "plain": Effect.PLAIN_DIE,
    "high": Effect.HIGH_DIE,
    "low": Effect.LOW_DIE,
    "odd": Effect.ODD_DIE,
    "even": Effect.EVEN_DIE,
    "middle": Effect.MIDDLE_DIE,
    "wild": Effect.WILD_DIE,
    "brass": Effect.BRASS_DIE,
    "fire": Effect.FIRE_DIE,
    "glass": Effect.GLASS_DIE,
    "ghost": Effect.GHOST_DIE,
}
