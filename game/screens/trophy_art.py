"""The trophies as players see them: a name, what earns it, and something for the shelf."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.text.language import tr, tr_later
from game.text.terms import TINT_NAMES
from game.ui.art.frames import BRIGHT_PLAQUE
from game.ui.art.tints import DICE_TINTS, FELTS
from game.ui.drawing import Canvas, Font, Rect, Sprite, palette
from game.ui.felt import tour_dice, tour_props


class Trophy(NamedTuple):
    name: str
    feat: str
    mount: Callable[[Canvas, Rect], Rect]
    """Draws what the emblem is on, and returns the emblem's place."""
    emblem: Sprite | None = None
    frame: int = 0


METALS = {
    "silver": {
        palette.GOLD: palette.SILVER,
        palette.AMBER: palette.SLATE,
        palette.PAPER: palette.WHITE,
    },
    "bronze": {
        palette.GOLD: palette.AMBER,
        palette.AMBER: palette.WOOD,
        palette.PAPER: palette.GOLD,
    },
    "gold": {},
}


def _cup(metal: str, canvas: Canvas, box: Rect) -> Rect:
    with canvas.recoloured(METALS[metal]):
        canvas.icon(Sprite.TROPHY, box)
    return box.moved(y=-6)


def _frame(canvas: Canvas, box: Rect) -> Rect:
    canvas.panel(Sprite.GOLD_CELL, box.inset(1, 1).moved(y=1))
    canvas.panel(Sprite.PLAQUE, box.inset(3, 3).moved(y=1))
    return box.moved(y=1)


def _plinth(canvas: Canvas, box: Rect) -> Rect:
    foot = box.cut_y(-9)[1].inset(4)
    canvas.panel(Sprite.GOLD_CELL, box.centred(6, 10).moved(y=4))
    canvas.panel(Sprite.PLAQUE, foot)
    canvas.rect(foot.centred(10, 3), palette.GOLD)
    return box.moved(y=-6)


def _rosette(canvas: Canvas, box: Rect) -> Rect:
    for x, frame in ((-5, 0), (5, 1)):
        canvas.panel(Sprite.HEADING, box.centred(8, 18).moved(x, 7), frame)
    disc = box.centred(25, 25).moved(y=-4)
    for ring, colour in enumerate((palette.INK, palette.GOLD, palette.AMBER, palette.WINE)):
        canvas.ellipse(disc.inset(ring, ring), colour)
    return disc


_GOLD, _SILVER, _BRONZE = (partial(_cup, metal) for metal in ("gold", "silver", "bronze"))

TROPHIES = {
    "hi-roller": Trophy(
        tr_later("High roller"), tr_later("Score 350 at Hi Roller."), _GOLD, Sprite.TINY_DIE, 4
    ),
    "whisker": Trophy(
        tr_later("By a whisker"),
        tr_later("Earn a bonus with not a point to spare."),
        _rosette,
        Sprite.COIN,
    ),
    "sixes": Trophy(
        tr_later("Six appeal"),
        tr_later("Put five sixes in their upper box."),
        _plinth,
        Sprite.SMALL_DIE,
        5,
    ),
    "duke": Trophy(
        tr_later("Owl tamer"),
        tr_later("Beat Duke on the same dice, without hints."),
        _frame,
        Sprite.HARD_RIVAL,
        2,
    ),
    "sharp": Trophy(
        tr_later("Sharp eye"),
        tr_later("Choose within 10 points of perfect play, without hints."),
        _rosette,
        Sprite.HINT_BULB,
    ),
    "no-zero": Trophy(
        tr_later("Clean sheet"),
        tr_later("Fill a score sheet without a zero."),
        _plinth,
        Sprite.PENCIL,
    ),
    "yams": Trophy(
        tr_later("Three pillars"), tr_later("Score 700 at Yam's."), _GOLD, Sprite.TINY_DIE, 2
    ),
    "twice": Trophy(
        tr_later("Lightning twice"),
        tr_later("End two turns of a game on five alike."),
        _plinth,
        Sprite.SMALL_DIE,
        1,
    ),
    "one-short": Trophy(
        tr_later("So near"), tr_later("Miss a bonus by one point."), _BRONZE, Sprite.TINY_DIE
    ),
    "friend": Trophy(
        tr_later("Long reach"),
        tr_later("Beat a friend by code, without hints."),
        _frame,
        Sprite.PERSON,
        1,
    ),
    "flawless": Trophy(
        tr_later("Flawless"),
        tr_later("Make every choice as Duke would, without hints."),
        _plinth,
        Sprite.CROWN,
    ),
    "sweep": Trophy(
        tr_later("Top of the table"),
        tr_later("Beat all three rivals at once, without hints."),
        _frame,
        Sprite.MEDIUM_RIVAL,
        2,
    ),
    "top-heavy": Trophy(
        tr_later("Top heavy"), tr_later("Reach 84 in the upper boxes."), _SILVER, Sprite.TINY_DIE, 3
    ),
    "hat-trick": Trophy(
        tr_later("Hat trick"),
        tr_later("End three turns of a game on five alike."),
        _plinth,
        Sprite.SMALL_DIE,
        2,
    ),
    "classic": Trophy(
        tr_later("Old master"), tr_later("Score 350 at Classic."), _GOLD, Sprite.TINY_DIE, 5
    ),
    "photo-finish": Trophy(
        tr_later("Photo finish"), tr_later("Win by one point."), _rosette, Sprite.MEDAL
    ),
    "joker": Trophy(
        tr_later("Wild card"), tr_later("Earn the extra 100 at Classic."), _frame, Sprite.PERSON, 2
    ),
    "week": Trophy(
        tr_later("Regular"), tr_later("Finish a daily game seven days in a row."), _SILVER
    ),
    "every-daily": Trophy(
        tr_later("A full day"),
        tr_later("Finish the daily game of three modes in one day."),
        _frame,
        Sprite.EASY_RIVAL,
        1,
    ),
    "dead-heat": Trophy(
        tr_later("Dead heat"), tr_later("Tie for first place."), _rosette, Sprite.MEDAL, 1
    ),
    "three-bonuses": Trophy(
        tr_later("Triple crown"),
        tr_later("Earn all three bonuses at Yam's."),
        _rosette,
        Sprite.CROWN,
    ),
    "tour": Trophy(
        tr_later("Top deck"), tr_later("Win a run of the Tour."), _SILVER, Sprite.CHARM, 0
    ),
    "unscathed": Trophy(
        tr_later("Not a scratch"),
        tr_later("Win the Tour with your spare life."),
        _rosette,
        Sprite.HEART,
    ),
    "high-stakes": Trophy(
        tr_later("River legend"),
        tr_later("Win the Tour at stake 3 or higher."),
        _plinth,
        Sprite.CHARM,
        8,
    ),
    "all-raised": Trophy(
        tr_later("Nerves of steel"),
        tr_later("Win the Tour with a raise won at all eight tables."),
        _rosette,
        Sprite.RAISE_STAR,
    ),
    "special-dice": Trophy(
        tr_later("Fancy five"),
        tr_later("Win the Tour holding five special dice."),
        _plinth,
        Sprite.TOKEN,
        tour_dice.SPECIAL.index("fire"),
    ),
    "few-charms": Trophy(
        tr_later("Travelling light"),
        tr_later("Win the Tour holding no more than two charms."),
        _frame,
        Sprite.CHARM,
        tour_props.CHARMS.index("plane"),
    ),
    "far-table": Trophy(
        tr_later("Open water"),
        tr_later("Sail on, and end a run at table 12 or beyond."),
        _plinth,
        Sprite.LAST_CHARMS,
        tour_props.CHARMS.index("telescope") - Sprite.CHARM.frames,
    ),
}


def draw_trophy(canvas: Canvas, box: Rect, trophy: str, is_won: bool = True) -> None:
    """One that is still to be won is only its shadow."""
    prize = TROPHIES[trophy]
    with canvas.recoloured({} if is_won else dict.fromkeys(palette.COLOURS, palette.INK)):
        place = prize.mount(canvas, box.centred(32, 32))
        if prize.emblem:
            canvas.icon(prize.emblem, place, prize.frame)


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
