"""The trophies as players see them: a name, what earns it, and something for the shelf."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.text.language import later, tr
from game.text.terms import TINT_NAMES
from game.ui.art import palette
from game.ui.art.atlas import Sprite
from game.ui.art.tints import DICE_TINTS, FELTS
from game.ui.canvas import Canvas
from game.ui.font import Font
from game.ui.geometry import Rect


class Prize(NamedTuple):
    """Its words are marked with `later`."""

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
    canvas.image.rect(*foot.centred(10, 3), palette.GOLD)
    return box.moved(y=-6)


def _rosette(canvas: Canvas, box: Rect) -> Rect:
    for x, frame in ((-5, 0), (5, 1)):
        canvas.panel(Sprite.HEADING, box.centred(8, 18).moved(x, 7), frame)
    disc = box.centred(25, 25).moved(y=-4)
    for ring, colour in enumerate((palette.INK, palette.GOLD, palette.AMBER, palette.WINE)):
        canvas.image.elli(*disc.inset(ring, ring), colour)
    return disc


_GOLD, _SILVER, _BRONZE = (partial(_cup, metal) for metal in ("gold", "silver", "bronze"))

PRIZES = {
    "hi-roller": Prize(
        later("High roller"), later("Score 350 at Hi Roller."), _GOLD, Sprite.TINY_DIE, 4
    ),
    "whisker": Prize(
        later("By a whisker"),
        later("Earn a bonus with not a point to spare."),
        _rosette,
        Sprite.COIN,
    ),
    "sixes": Prize(
        later("Six appeal"),
        later("Put five sixes in their upper box."),
        _plinth,
        Sprite.SMALL_DIE,
        5,
    ),
    "duke": Prize(
        later("Owl tamer"),
        later("Beat Duke on the same dice, without hints."),
        _frame,
        Sprite.HARD_RIVAL,
        2,
    ),
    "sharp": Prize(
        later("Sharp eye"),
        later("Give away under 10 points, without hints."),
        _rosette,
        Sprite.HINT_BULB,
    ),
    "no-zero": Prize(
        later("Clean sheet"), later("Fill a pad without a zero."), _plinth, Sprite.PENCIL
    ),
    "yams": Prize(later("Three pillars"), later("Score 700 at Yam's."), _GOLD, Sprite.TINY_DIE, 2),
    "twice": Prize(
        later("Lightning twice"),
        later("End two turns of a game on five alike."),
        _plinth,
        Sprite.SMALL_DIE,
        1,
    ),
    "one-short": Prize(
        later("So near"), later("Miss a bonus by one point."), _BRONZE, Sprite.TINY_DIE
    ),
    "friend": Prize(
        later("Long reach"),
        later("Beat a friend by code, without hints."),
        _frame,
        Sprite.PERSON,
        1,
    ),
    "flawless": Prize(
        later("Flawless"), later("Give away nothing, without hints."), _plinth, Sprite.CROWN
    ),
    "sweep": Prize(
        later("Top of the table"),
        later("Beat all three rivals at once, without hints."),
        _frame,
        Sprite.MEDIUM_RIVAL,
        2,
    ),
    "top-heavy": Prize(
        later("Top heavy"), later("Reach 84 in the upper boxes."), _SILVER, Sprite.TINY_DIE, 3
    ),
    "hat-trick": Prize(
        later("Hat trick"),
        later("End three turns of a game on five alike."),
        _plinth,
        Sprite.SMALL_DIE,
        2,
    ),
    "classic": Prize(
        later("Old master"), later("Score 350 at Classic."), _GOLD, Sprite.TINY_DIE, 5
    ),
    "photo-finish": Prize(
        later("Photo finish"), later("Win by one point."), _rosette, Sprite.MEDAL
    ),
    "joker": Prize(
        later("Wild card"), later("Earn the extra 100 at Classic."), _frame, Sprite.PERSON, 2
    ),
    "week": Prize(later("Regular"), later("Finish a daily game seven days in a row."), _SILVER),
    "every-daily": Prize(
        later("A full day"),
        later("Finish the daily game of three modes in one day."),
        _frame,
        Sprite.EASY_RIVAL,
        1,
    ),
    "dead-heat": Prize(
        later("Dead heat"), later("Tie for first place."), _rosette, Sprite.MEDAL, 1
    ),
    "three-bonuses": Prize(
        later("Triple crown"), later("Earn all three bonuses at Yam's."), _rosette, Sprite.CROWN
    ),
}


def draw_prize(canvas: Canvas, box: Rect, trophy: str, is_won: bool = True) -> None:
    """One that is still to be won is only its shadow."""
    prize = PRIZES[trophy]
    with canvas.recoloured({} if is_won else dict.fromkeys(palette.COLOURS, palette.INK)):
        place = prize.mount(canvas, box.centred(32, 32))
        if prize.emblem:
            canvas.icon(prize.emblem, place, prize.frame)


def reward(trophy: str) -> str:
    """What it unlocks, if anything."""
    looks = [name for name, tint in (FELTS | DICE_TINTS).items() if tint.trophy == trophy]
    return tr("Unlocks: {look}", look=tr(TINT_NAMES[looks[0]])) if looks else ""


def draw_announcement(canvas: Canvas, box: Rect, trophy: str, winner: str) -> None:
    canvas.panel(Sprite.PLAQUE, box, 1)
    picture, words = box.inset(3, 3).cut_x(34, gap=2)
    draw_prize(canvas, picture, trophy)
    first, rest = words.cut_y(12)
    name = tr(PRIZES[trophy].name)
    title = (
        tr("{name}: {sentence}", name=winner, sentence=name)
        if winner
        else tr("Trophy: {name}", name=name)
    )
    canvas.name(title, first, palette.GOLD, canvas.largest(title, first.w, Font.BOLD))
    canvas.paragraph(reward(trophy) or tr(PRIZES[trophy].feat), rest, palette.WHITE)
