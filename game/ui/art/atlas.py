"""Where each sprite lies. The banks are numbered on through the resource files, three to each.

Players' own resource files follow this list. So a region never moves or changes its size, and a
new sprite takes space that is still blank.
"""

from enum import Enum, unique

MAIN = "main"
EXTRAS = "extra", "props", "music", "decks"
"""The resource files that follow the main one. Skins hold them under these names."""
FILES = MAIN, *EXTRAS
FILES_WITH_ART = FILES[:3]
"""The others hold only tunes."""
BANKS = 3
"""The image banks in each resource file."""
BANK_SIZE = 256


@unique
class Sprite(Enum):
    """A region: bank, x, y, the size of one frame, and how many frames lie across and down."""

    FONT = 0, 0, 0, 8, 12, 32, 6
    FONT_BOLD = 0, 0, 72, 8, 12, 32, 6
    FONT_LARGE = 0, 0, 144, 16, 16, 16, 3

    # Nine-slice panels. A button's frames are up, lit and pressed.
    RED_BUTTON = 0, 0, 192, 16, 16, 3
    BLUE_BUTTON = 0, 48, 192, 16, 16, 3
    GOLD_BUTTON = 0, 96, 192, 16, 16, 3
    IDLE_BUTTON = 0, 144, 192, 16, 16
    FOCUS_RING = 0, 160, 192, 16, 16, 2
    PLAQUE = 0, 192, 192, 16, 16, 2
    TRAY = 0, 224, 192, 16, 16
    BUBBLE = 0, 240, 192, 16, 16
    PAPER = 0, 0, 208, 16, 16
    ALERT = 0, 16, 208, 16, 16, 2
    SLOT = 0, 48, 208, 16, 16, 2
    OPEN_BOX = 0, 80, 208, 16, 16
    WHITE_CELL = 0, 96, 208, 16, 16
    GREY_CELL = 0, 112, 208, 16, 16
    GOLD_CELL = 0, 128, 208, 16, 16
    HIGHLIGHT = 0, 144, 208, 16, 16
    HEADING = 0, 160, 208, 16, 16, 2
    METER = 0, 192, 208, 16, 16, 2
    RIBBON = 0, 224, 208, 16, 16
    KEYCAP = 0, 240, 208, 16, 16

    POINTER = 0, 0, 224, 16, 16
    WINDOW_ICON = 0, 16, 224, 16, 16
    PADLOCK = 0, 32, 224, 16, 16, 3
    HELP_ICON = 0, 80, 224, 16, 16
    OPTIONS_ICON = 0, 96, 224, 16, 16
    QUIT_ICON = 0, 112, 224, 16, 16
    PENCIL = 0, 128, 224, 16, 16
    RIBBON_END = 0, 144, 224, 16, 16
    MEDAL = 0, 160, 224, 16, 16, 3
    HINT_MARK = 0, 208, 224, 16, 16
    CROWN = 0, 224, 224, 16, 16
    SPIRAL = 0, 240, 224, 12, 16
    SMALL_DIE = 0, 0, 240, 16, 16, 6
    TINY_DIE = 0, 96, 240, 9, 9, 6
    BULB = 0, 152, 240, 8, 8, 2
    SPARKLE = 0, 168, 240, 8, 8, 4
    COIN = 0, 200, 240, 8, 8, 4
    CONFETTI = 0, 152, 248, 8, 8, 8

    LOGO_HI = 1, 0, 0, 72, 48
    LOGO_ROLLER = 1, 72, 0, 176, 48
    DIE = 1, 0, 48, 32, 32, 6
    GREY_DIE = 1, 0, 80, 32, 32, 6
    BIG_RED_DIE = 1, 192, 48, 64, 64
    BIG_WHITE_DIE = 1, 192, 112, 64, 64
    # A rival's frames are calm, glad and sore.
    EASY_RIVAL = 1, 0, 112, 24, 24, 3
    MEDIUM_RIVAL = 1, 72, 112, 24, 24, 3
    HARD_RIVAL = 1, 0, 136, 24, 24, 3
    PERSON = 1, 72, 136, 24, 24, 4
    ALERT_DIE = 1, 0, 160, 32, 32
    WARNING = 1, 32, 160, 32, 32
    TROPHY = 1, 64, 160, 32, 32
    MARQUEE = 1, 96, 160, 32, 32
    SHADOW = 1, 128, 160, 32, 16, 1, 2
    CURTAIN = 1, 160, 160, 32, 32
    CUP = 1, 0, 192, 40, 40
    CHIPS = 1, 40, 192, 48, 40
    WOOD = 1, 88, 192, 64, 32
    VALANCE = 1, 152, 192, 32, 16
    HINT_BULB = 1, 152, 208, 16, 16
    QUIET_BUTTON = 1, 0, 240, 16, 16, 3
    BARRED_CELL = 1, 48, 240, 16, 16
    TIP_ARROW = 1, 64, 240, 11, 11
    MARK = 1, 0, 232, 8, 4, 7

    # Each frame of these two is a chip to paint, and its label. See swatches.py.
    SWATCH = 1, 192, 176, 32, 8, 2, 8
    CLOTH = 1, 96, 232, 40, 16, 2
    TUMBLE = 2, 0, 0, 42, 42, 6, 4
    LANDING = 2, 0, 168, 42, 42, 6, 2

    DUKE = 3, 0, 0, 64, 64, 3
    FLAME = 3, 192, 0, 48, 60
    NUMERAL = 3, 0, 64, 32, 44, 5, 2
    BIG_CHIP = 3, 160, 64, 48, 48, 2
    STAR = 3, 160, 112, 24, 24, 2
    BIG_CROWN = 3, 208, 112, 32, 24
    # Each frame is a chip whose colour the game's own lines and shapes take. See swatches.py.
    SHAPE = 3, 160, 136, 6, 6, 8, 2
    ROUND_MARK = 3, 208, 136, 9, 9, 3
    DAY_CHIP = 3, 0, 152, 24, 24, 5
    BANNER = 3, 120, 152, 16, 16
    BANNER_END = 3, 136, 152, 16, 16
    TICKET = 3, 152, 152, 24, 24
    SMALL_FLAME = 3, 176, 152, 16, 20
    LAMP = 3, 192, 152, 20, 20
    CHAIR = 3, 0, 176, 48, 44
    WALLPAPER = 3, 48, 176, 16, 16
    FLAG = 3, 64, 176, 6, 6
    FILM = 3, 72, 176, 6, 4
    BUBBLE_TAIL = 3, 80, 176, 12, 8
    EMBERS = 3, 96, 176, 16, 24

    EASY_SEATED = 4, 0, 0, 44, 44, 3
    MEDIUM_SEATED = 4, 0, 44, 44, 44, 3
    HARD_SEATED = 4, 0, 88, 44, 44, 3
    GAME_PICTURE = 4, 0, 136, 52, 32, 4
    DICE_KIND = 4, 208, 136, 16, 16, 3
    CHARM = 4, 0, 216, 16, 16, 12, 2
    HEART = 4, 192, 216, 9, 9
    CHIP = 4, 208, 216, 11, 11
    DOME = 4, 136, 0, 52, 66
    AWNING = 4, 136, 72, 32, 18
    WHEEL = 4, 144, 168, 48, 48, 2
    # A host's frames are calm, gloating and beaten.
    HOST_PIP = 5, 0, 0, 48, 48, 3
    HOST_OLIVE = 5, 0, 48, 48, 48, 3
    HOST_BRUNO = 5, 0, 96, 48, 48, 3
    HOST_RUBY = 5, 0, 144, 48, 48, 3
    HOST_MAGS = 5, 0, 192, 48, 48, 3
    HOST_GUS = 5, 144, 0, 48, 48, 1, 3
    HOST_VERA = 5, 192, 0, 48, 48, 1, 3
    HOST_DUKE = 4, 0, 168, 48, 48, 3
    SEATED_PERSON = 5, 144, 144, 34, 34, 3, 2
    # These follow the frames of PERSON.
    LAST_PERSONS = 5, 144, 216, 24, 24, 2
    SMALL_CUP = 5, 192, 216, 9, 9, 2

    TOUR_CUP = 6, 0, 0, 40, 40, 3, 3
    # These follow the frames of CHARM.
    LAST_CHARMS = 6, 120, 0, 16, 16, 6, 2
    # The frames of these two, and the rows of DIE_COLOUR, are the special dice. See tour_dice.py.
    CREST = 6, 120, 32, 16, 16, 5, 2
    TOKEN = 6, 120, 64, 20, 20, 5, 2
    PLAIN_TOKEN = 6, 224, 64, 20, 20
    DIE_PATTERN = 6, 0, 120, 32, 32, 3
    WILD_STAR = 6, 96, 120, 32, 32
    CRACKS = 6, 128, 120, 32, 32, 2
    GLOW = 6, 200, 104, 48, 48
    DIE_COLOUR = 6, 0, 160, 8, 8, 9, 10
    LEVEL = 6, 80, 160, 5, 5
    FIVE_LEVELS = 6, 88, 160, 11, 5
    BIG_LEVEL = 6, 104, 160, 12, 12
    TICK = 6, 120, 160, 13, 13
    RAISE_STAR = 6, 136, 160, 13, 13
    BROKEN_HEART = 6, 152, 160, 13, 13
    STAKE_MEDAL = 6, 80, 176, 20, 24, 5

    # Each frame of a fire repeats sideways.
    LOW_FIRE = 7, 0, 0, 48, 12, 4
    MEDIUM_FIRE = 7, 0, 12, 48, 22, 4
    HIGH_FIRE = 7, 0, 34, 48, 38, 4
    SMALL_DOME = 7, 0, 72, 48, 52
    ROSETTE = 7, 48, 72, 46, 46
    BIG_ARROW = 7, 96, 72, 26, 28
    # A nine-slice panel, whose frames are bright and dim.
    BOX_CARD = 7, 128, 72, 16, 16, 2
    CUSHION = 7, 128, 88, 44, 12
    # A nine-slice panel, whose frames are small, good and lit. A good offer's green shows through.
    OFFER = 7, 0, 128, 16, 16, 3
    NAPKIN = 7, 48, 128, 16, 16
    COFFEE = 7, 64, 128, 40, 28
    CROISSANT = 7, 104, 128, 38, 23
    LARGE_PENCIL = 7, 144, 128, 60, 24
    TAB_ICON = 7, 0, 176, 9, 7, 5
    # The frames are in the order of TROPHIES. See trophy_art.py.
    STATUETTE = 8, 0, 0, 32, 32, 7, 4

    LARGE_DIE = 8, 0, 128, 37, 38, 6
    LARGE_GREY_DIE = 8, 0, 166, 37, 38, 6

    RIVERBOAT = 8, 0, 204, 106, 52

    def __init__(
        self, bank: int, x: int, y: int, w: int, h: int, across: int = 1, down: int = 1
    ) -> None:
        self.bank, self.x, self.y, self.w, self.h = bank, x, y, w, h
        self.across = across
        self.frames = across * down
        self.region = (x, y, w * across, h * down)

    def corner(self, frame: int) -> tuple[int, int]:
        """The top left pixel of a frame in its bank."""
        row, column = divmod(frame, self.across)
        return self.x + column * self.w, self.y + row * self.h

    def rows(self, frame: int) -> list[slice]:
        """Where a frame lies among its bank's pixels."""
        left, top = self.corner(frame)
        starts = range(top * BANK_SIZE + left, (top + self.h) * BANK_SIZE, BANK_SIZE)
        return [slice(start, start + self.w) for start in starts]

    def cut(self, sheet: bytes | bytearray, frame: int) -> bytes:
        return b"".join(sheet[row] for row in self.rows(frame))

    def paste(self, sheet: bytearray, frame: int, pixels: bytes) -> None:
        for y, row in enumerate(self.rows(frame)):
            sheet[row] = pixels[y * self.w : (y + 1) * self.w]


LETTERS = (
    " !\"#$%&'()*+,-./0123456789:;<=>?"
    "@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_"
    "`abcdefghijklmnopqrstuvwxyz{|}~…"
    "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖ×ØÙÚÛÜÝÞß"
    "àáâãäåæçèéêëìíîïðñòóôõö−øùúûüýþÿ"
    "ŒœŠšŽžŸ¡¿·←→↑↓↕◀▶✓°"
)
"""The frames of FONT and FONT_BOLD."""

LARGE_LETTERS = " ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!?'+-./:%,&"
"""The frames of FONT_LARGE."""

MARKS = "\u0301\u0300\u0302\u0308\u0303\u030a\u0327"
"""The frames of MARK, for large letters: acute, grave, circumflex, dots, tilde, ring, cedilla."""
