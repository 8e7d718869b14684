"""The showroom names each piece of art and each sound by what it is for."""

from collections.abc import Sequence

from game.text.language import tr, tr_later
from game.ui.art.atlas import BANKS, Sprite
from game.ui.art.sounds import MUSICS, SOUNDS, Effect, Tune

SPRITES = {
    Sprite.FONT: tr_later("Plain letters"),
    Sprite.FONT_BOLD: tr_later("Bold letters"),
    Sprite.FONT_LARGE: tr_later("Large letters"),
    Sprite.RED_BUTTON: tr_later("Red button"),
    Sprite.BLUE_BUTTON: tr_later("Blue button"),
    Sprite.GOLD_BUTTON: tr_later("Gold button"),
    Sprite.IDLE_BUTTON: tr_later("Unavailable button"),
    Sprite.FOCUS_RING: tr_later("Focus ring"),
    Sprite.PLAQUE: tr_later("Plaque"),
    Sprite.TRAY: tr_later("Dice tray"),
    Sprite.BUBBLE: tr_later("Speech bubble"),
    Sprite.PAPER: tr_later("Paper"),
    Sprite.ALERT: tr_later("Dialog frame"),
    Sprite.SLOT: tr_later("Place for a die"),
    Sprite.OPEN_BOX: tr_later("Empty box"),
    Sprite.WHITE_CELL: tr_later("Open box"),
    Sprite.GREY_CELL: tr_later("Filled box"),
    Sprite.GOLD_CELL: tr_later("Chosen box"),
    Sprite.HIGHLIGHT: tr_later("Lit row"),
    Sprite.HEADING: tr_later("Column heading"),
    Sprite.METER: tr_later("Meter"),
    Sprite.RIBBON: tr_later("Ribbon"),
    Sprite.KEYCAP: tr_later("Key"),
    Sprite.POINTER: tr_later("Mouse pointer"),
    Sprite.WINDOW_ICON: tr_later("Window icon"),
    Sprite.PADLOCK: tr_later("Padlock"),
    Sprite.HELP_ICON: tr_later("Help icon"),
    Sprite.OPTIONS_ICON: tr_later("Options icon"),
    Sprite.QUIT_ICON: tr_later("Quit icon"),
    Sprite.PENCIL: tr_later("Pencil"),
    Sprite.RIBBON_END: tr_later("End of a ribbon"),
    Sprite.MEDAL: tr_later("Medals"),
    Sprite.HINT_MARK: tr_later("Small hint bulb"),
    Sprite.CROWN: tr_later("Small crown"),
    Sprite.SPIRAL: tr_later("Spiral binding"),
    Sprite.SMALL_DIE: tr_later("Small dice"),
    Sprite.TINY_DIE: tr_later("Tiny dice"),
    Sprite.BULB: tr_later("Marquee bulb"),
    Sprite.SPARKLE: tr_later("Sparks"),
    Sprite.COIN: tr_later("Coin"),
    Sprite.CONFETTI: tr_later("Confetti"),
    Sprite.LOGO_HI: tr_later("Logo, first word"),
    Sprite.LOGO_ROLLER: tr_later("Logo, second word"),
    Sprite.DIE: tr_later("The six faces"),
    Sprite.GREY_DIE: tr_later("Locked dice"),
    Sprite.BIG_RED_DIE: tr_later("Title's left die"),
    Sprite.BIG_WHITE_DIE: tr_later("Title's right die"),
    Sprite.EASY_RIVAL: tr_later("Pip, small"),
    Sprite.MEDIUM_RIVAL: tr_later("Ruby, small"),
    Sprite.HARD_RIVAL: tr_later("Duke, small"),
    Sprite.PERSON: tr_later("Players' chips"),
    Sprite.ALERT_DIE: tr_later("Dialog's die"),
    Sprite.WARNING: tr_later("Warning sign"),
    Sprite.TROPHY: tr_later("Trophy cup"),
    Sprite.MARQUEE: tr_later("Marquee frame"),
    Sprite.SHADOW: tr_later("Die's shadow"),
    Sprite.CURTAIN: tr_later("Curtain"),
    Sprite.CUP: tr_later("Dice cup"),
    Sprite.CHIPS: tr_later("Stacks of chips"),
    Sprite.WOOD: tr_later("Wood"),
    Sprite.VALANCE: tr_later("Top of the curtain"),
    Sprite.HINT_BULB: tr_later("Hint bulb"),
    Sprite.QUIET_BUTTON: tr_later("Quiet button"),
    Sprite.BARRED_CELL: tr_later("Closed box"),
    Sprite.TIP_ARROW: tr_later("Tip arrow"),
    Sprite.MARK: tr_later("Large accents"),
    Sprite.SWATCH: tr_later("Text colours"),
    Sprite.CLOTH: tr_later("Felt and wall"),
    Sprite.TUMBLE: tr_later("Tumbling die"),
    Sprite.LANDING: tr_later("Landing dice"),
    Sprite.DUKE: tr_later("Duke, large"),
    Sprite.FLAME: tr_later("Streak flame"),
    Sprite.NUMERAL: tr_later("Numerals in bulbs"),
    Sprite.BIG_CHIP: tr_later("Duel chips"),
    Sprite.STAR: tr_later("Star"),
    Sprite.BIG_CROWN: tr_later("Large crown"),
    Sprite.SHAPE: tr_later("Colours of lines"),
    Sprite.ROUND_MARK: tr_later("Marks for rounds"),
    Sprite.DAY_CHIP: tr_later("Calendar chips"),
    Sprite.BANNER: tr_later("Banner"),
    Sprite.BANNER_END: tr_later("End of a banner"),
    Sprite.TICKET: tr_later("Ticket"),
    Sprite.SMALL_FLAME: tr_later("Small flame"),
    Sprite.LAMP: tr_later("Lamp"),
    Sprite.CHAIR: tr_later("Chair"),
    Sprite.WALLPAPER: tr_later("Wallpaper"),
    Sprite.FLAG: tr_later("Finish line"),
    Sprite.FILM: tr_later("Edge of a film"),
    Sprite.BUBBLE_TAIL: tr_later("Tail of a bubble"),
    Sprite.EMBERS: tr_later("Fire behind a streak"),
    Sprite.EASY_SEATED: tr_later("Pip, seated"),
    Sprite.MEDIUM_SEATED: tr_later("Ruby, seated"),
    Sprite.HARD_SEATED: tr_later("Duke, seated"),
    Sprite.GAME_PICTURE: tr_later("Game cards"),
    Sprite.DICE_KIND: tr_later("Kinds of dice"),
}
EFFECTS = {
    Effect.MOVE: tr_later("Focus moves"),
    Effect.PRESS: tr_later("Button"),
    Effect.BACK: tr_later("Going back"),
    Effect.REFUSE: tr_later("Refusal"),
    Effect.SHAKE: tr_later("Cup shakes"),
    Effect.CLACK: tr_later("Die lands"),
    Effect.CLACK_LOW: tr_later("Die bounces"),
    Effect.SELECT: tr_later("Die picked"),
    Effect.DESELECT: tr_later("Die put back"),
    Effect.LOCK: tr_later("Padlock shuts"),
    Effect.ALERT: tr_later("Alert opens"),
    Effect.WRITE: tr_later("Pencil writes"),
    Effect.COUNT: tr_later("Score counts up"),
    Effect.UNDO: tr_later("Score lifted"),
    Effect.HINT: tr_later("Hint given"),
    Effect.DELETE: tr_later("Row deleted"),
    Effect.GROAN: tr_later("A zero"),
    Effect.COMBINATION: tr_later("Combination"),
    Effect.BONUS: tr_later("Bonus won"),
    Effect.FIVE_ALIKE: tr_later("Five alike"),
    Effect.NEW_BEST: tr_later("New best"),
    Effect.GAME_OVER: tr_later("Game ends"),
    Effect.STAR_1: tr_later("First star"),
    Effect.STAR_2: tr_later("Second star"),
    Effect.STAR_3: tr_later("Third star"),
    Effect.STAR_4: tr_later("Fourth star"),
    Effect.STAR_5: tr_later("Fifth star"),
}
TUNES = {
    Tune.TITLE: tr_later("Title tune"),
    Tune.HI_ROLLER: tr_later("Hi Roller tune"),
    Tune.YAMS: tr_later("Yam's tune"),
    Tune.HIGH_SCORES: tr_later("Records tune"),
    Tune.CLASSIC: tr_later("Classic tune"),
    Tune.YATZY: tr_later("Yatzy tune"),
    Tune.VICTORY: tr_later("Victory"),
    Tune.CONSOLATION: tr_later("Consolation"),
}


def file_name(is_extra: bool) -> str:
    return tr("Extra file") if is_extra else tr("Main file")


def place_of(sprite: Sprite) -> str:
    is_extra, bank = divmod(sprite.bank, BANKS)
    blanks = {"file": file_name(bool(is_extra)), "bank": bank, "x": sprite.x, "y": sprite.y}
    return tr("{file}, image {bank}, x {x}, y {y}", **blanks)


def slot_of(effect: Effect) -> str:
    return tr("{file}, sound {number}", file=file_name(effect >= SOUNDS), number=effect % SOUNDS)


def slots_of(tune: Tune, tracks: Sequence[Sequence[int]]) -> str:
    slots = [slot % SOUNDS for track in tracks for slot in track] or [0]
    blanks = {
        "file": file_name(tune >= MUSICS),
        "number": tune % MUSICS,
        "first": min(slots),
        "last": max(slots),
    }
    return tr("{file}, music {number}, sounds {first}-{last}", **blanks)
