"""The trophies as players see them: a name, what earns it, and something for the shelf."""

from typing import NamedTuple

from game.text.language import tr, tr_later
from game.text.terms import TINT_NAMES
from game.ui.art.frames import BRIGHT_PLAQUE
from game.ui.art.tints import DICE_TINTS, FELTS
from game.ui.drawing import Canvas, Font, Rect, Sprite, palette


class Trophy(NamedTuple):
    name: str
    feat: str


TROPHIES = {
    "hi-roller": Trophy(tr_later("High roller"), tr_later("Score 350 at Hi Roller.")),
    "whisker": Trophy(
        tr_later("By a whisker"), tr_later("Earn a bonus with not a point to spare.")
    ),
    "sixes": Trophy(tr_later("Six appeal"), tr_later("Put five sixes in their upper box.")),
    "duke": Trophy(tr_later("Owl tamer"), tr_later("Beat Duke on the same dice, without hints.")),
    "sharp": Trophy(
        tr_later("Sharp eye"), tr_later("Choose within 10 points of perfect play, without hints.")
    ),
    "no-zero": Trophy(tr_later("Clean sheet"), tr_later("Fill a score sheet without a zero.")),
    "yams": Trophy(tr_later("Three pillars"), tr_later("Score 700 at Yam's.")),
    "twice": Trophy(
        tr_later("Lightning twice"), tr_later("End two turns of a game on five alike.")
    ),
    "one-short": Trophy(tr_later("So near"), tr_later("Miss a bonus by one point.")),
    "friend": Trophy(tr_later("Long reach"), tr_later("Beat a friend by code, without hints.")),
    "flawless": Trophy(
        tr_later("Flawless"), tr_later("Make every choice as Duke would, without hints.")
    ),
    "sweep": Trophy(
        tr_later("Top of the table"), tr_later("Beat all three rivals at once, without hints.")
    ),
    "top-heavy": Trophy(tr_later("Top heavy"), tr_later("Reach 84 in the upper boxes.")),
    "hat-trick": Trophy(
        tr_later("Hat trick"), tr_later("End three turns of a game on five alike.")
    ),
    "classic": Trophy(tr_later("Old master"), tr_later("Score 350 at Classic.")),
    "photo-finish": Trophy(tr_later("Photo finish"), tr_later("Win by one point.")),
    "joker": Trophy(tr_later("Wild card"), tr_later("Earn the extra 100 at Classic.")),
    "week": Trophy(tr_later("Regular"), tr_later("Finish a daily game seven days in a row.")),
    "every-daily": Trophy(
        tr_later("A full day"), tr_later("Finish the daily game of three modes in one day.")
    ),
    "dead-heat": Trophy(tr_later("Dead heat"), tr_later("Tie for first place.")),
    "three-bonuses": Trophy(tr_later("Triple crown"), tr_later("Earn all three bonuses at Yam's.")),
    "tour": Trophy(tr_later("Top deck"), tr_later("Win a run of the Tour.")),
    "unscathed": Trophy(tr_later("Not a scratch"), tr_later("Win the Tour with your spare life.")),
    "high-stakes": Trophy(tr_later("River legend"), tr_later("Win the Tour at stake 3 or higher.")),
    "all-raised": Trophy(
        tr_later("Nerves of steel"), tr_later("Win the Tour with a raise won at all eight tables.")
    ),
    "special-dice": Trophy(
        tr_later("Fancy five"), tr_later("Win the Tour holding five special dice.")
    ),
    "few-charms": Trophy(
        tr_later("Travelling light"), tr_later("Win the Tour holding no more than two charms.")
    ),
    "far-table": Trophy(
        tr_later("Open water"), tr_later("Sail on, and end a run at table 12 or beyond.")
    ),
}
"""In the order of the frames of STATUETTE."""
UNLIT = dict.fromkeys(palette.COLOURS, palette.SLATE) | dict.fromkeys(
    (palette.INK, palette.NAVY, palette.WINE, palette.BLUE), palette.NAVY
)


def draw_trophy(canvas: Canvas, box: Rect, trophy: str, is_won: bool = True) -> None:
    """One that is still to be won is grey."""
    with canvas.recoloured({} if is_won else UNLIT):
        canvas.icon(Sprite.STATUETTE, box, list(TROPHIES).index(trophy))


def reward(trophy: str) -> str:
    """What a trophy unlocks, or "" if nothing."""
    looks = [name for name, tint in (FELTS | DICE_TINTS).items() if tint.trophy == trophy]
    return tr("Unlocks: {look}", look=tr(TINT_NAMES[looks[0]])) if looks else ""


def draw_announcement(canvas: Canvas, box: Rect, trophy: str, winner: str) -> None:
    canvas.panel(Sprite.PLAQUE, box, BRIGHT_PLAQUE)
    picture, words = box.inset(3, 3).cut_x(34, gap=2)
    draw_trophy(canvas, picture, trophy)
    first, rest = words.cut_y(12)
    name = tr(TROPHIES[trophy].name)
    if winner:
        title = tr("{name}: {sentence}", name=winner, sentence=name)
    else:
        title = tr("Trophy: {name}", name=name)
    canvas.name(title, first, palette.GOLD, canvas.largest(title, first.w, Font.BOLD))
    canvas.paragraph(reward(trophy) or tr(TROPHIES[trophy].feat), rest, palette.WHITE)
