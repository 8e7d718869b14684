"""What the help says. The screen that lays it out is in help.py."""

from typing import NamedTuple

from game.rules import HI_ROLLER, YAMS
from game.rules.dice import Dice
from game.screens.credits import CREDITS
from game.ui.atlas import Sprite

Picture = tuple[tuple[Sprite, int, int, int] | str, ...]
"""Sprites, each with its frame and its offset from the middle; or the texts of a few cells."""


class Note(NamedTuple):
    picture: Picture
    text: str


class Example(NamedTuple):
    box: str
    dice: Dice
    needs: str


class Control(NamedTuple):
    does: str
    key: str
    gamepad: str


class HelpPage(NamedTuple):
    heading: str
    rows: tuple[Note, ...] | tuple[Example, ...] | tuple[Control, ...]


def _just(sprite: Sprite, frame: int = 0) -> Picture:
    return ((sprite, frame, 0, 0),)


def _three(face: int) -> Picture:
    return tuple((Sprite.SMALL_DIE, face - 1, x, y) for x, y in ((0, -8), (-9, 8), (9, 8)))


def _example(box: str, digits: str, needs: str) -> Example:
    return Example(box, tuple(map(int, digits)), needs)


_THROWN = _just(Sprite.TUMBLE, 7)
_SELECTED = (Sprite.DIE, 4, -3, 0), (Sprite.PADLOCK, 0, 11, 9)
_LOCKED = (Sprite.GREY_DIE, 4, -3, 0), (Sprite.PADLOCK, 2, 11, 9)

_FOR_BOTH = (
    HelpPage(
        "COACH AND RIVALS",
        (
            Note(
                ((Sprite.DIE, 5, 2, 1), (Sprite.HINT_MARK, 0, -11, -11)),
                "HINT puts a bulb on the dice to keep or the box to take. "
                "A game with hints is marked in the high scores.",
            ),
            Note(
                _just(Sprite.MEDIUM_RIVAL, 1),
                "RIVALS seats up to four: friends, or Pip, Ruby and Duke. "
                "They throw the same fair dice as you.",
            ),
            Note(
                _just(Sprite.TROPHY),
                "DAILY deals everyone the same dice that day. Your first attempt counts.",
            ),
        ),
    ),
    HelpPage(
        "KEYS AND GAMEPAD",
        (
            Control("Move", "Arrows", "D-pad"),
            Control("Press", "Enter", "A"),
            Control("Back, quit", "Esc", "B"),
            Control("Roll", "Space", "X"),
            Control("Pick a die", "1 to 5", "A"),
            Control("Hint", "H", "Y"),
            Control("Undo", "U", "LB"),
            Control("Scores", "S", "Select"),
            Control("Mute", "M", ""),
        ),
    ),
    HelpPage(
        "CREDITS",
        tuple(
            Note(_just(sprite), line)
            for sprite, line in zip(
                (Sprite.ALERT_DIE, Sprite.CUP, Sprite.CHIPS), CREDITS, strict=True
            )
        ),
    ),
)

PAGES = {
    HI_ROLLER: (
        HelpPage(
            "A ROUND",
            (
                Note(_THROWN, "Each of the fifteen rounds opens with five dice already rolling."),
                Note(_SELECTED, "Pick the dice you like. Pick one again to put it back."),
                Note(
                    _LOCKED,
                    "ROLL locks them for the round and throws the rest. "
                    "You always ROLL twice, even with all five set aside.",
                ),
            ),
        ),
        HelpPage(
            "THE PAD",
            (
                Note(
                    _just(Sprite.WARNING),
                    "Then fill one empty box, with a zero if need be. "
                    "SCORE writes it for good; RETRY picks again.",
                ),
                Note(_three(5), "ONE to SIX add up that face. Three fives make 15 in FIVE."),
                Note(
                    _just(Sprite.CHIPS),
                    f"Reach {HI_ROLLER.bonus_at} in those six boxes for a bonus of "
                    f"{HI_ROLLER.bonus}. Three of each face is one point short!",
                ),
            ),
        ),
        HelpPage(
            "THE LOWER BOXES",
            (
                _example("one_pair", "22136", "Two alike"),
                _example("triple", "44412", "Three alike"),
                _example("quad", "33336", "Four alike"),
                _example("two_pair", "11663", "Two pairs, or a quad"),
                _example("full_house", "66655", "3 and 2, or five alike"),
                _example("short_straight", "12346", "Four in a row"),
                _example("long_straight", "23456", "Five in a row"),
                _example("roller", "22222", "Five alike"),
                _example("rubbish", "12356", "Any dice, added up"),
            ),
        ),
        *_FOR_BOTH,
    ),
    YAMS: (
        HelpPage(
            "A TURN",
            (
                Note(_THROWN, "Press ROLL, up to three times in each of the 36 turns."),
                Note(_LOCKED, "Pick a die to lock it. You may unlock it, even after a throw."),
                Note(
                    ("12",),
                    "After any throw, pick a white cell to score there. "
                    "UNDO lifts that score, but gives no throw back.",
                ),
            ),
        ),
        HelpPage(
            "THE COLUMNS",
            (
                Note(
                    ("↓DOWN", "↕FREE", "↑UP"),
                    "DOWN is filled from top to bottom, UP from bottom to top, FREE in any order.",
                ),
                Note(
                    _three(4),
                    f"{YAMS.bonus_at} in a column's upper cells earns {YAMS.bonus}. Until then, "
                    "BONUS shows how you stand against three of each face.",
                ),
                Note(
                    ("− 19", "+ 23"),
                    "− and + add up all five dice. They count only if − is lower than +. "
                    "If not, both are void.",
                ),
            ),
        ),
        HelpPage(
            "THE CELLS",
            (
                _example("two", "66662", "The twos, added up"),
                _example("six", "66662", "The sixes, added up"),
                _example("minus", "23446", "Any dice, less than +"),
                _example("plus", "34556", "Any dice, more than −"),
                _example("full", "33355", "3 and 2, or five alike"),
                _example("straight", "12345", "Five in a row"),
                _example("square", "44441", "Four alike"),
                _example("yams", "55555", "Five alike"),
            ),
        ),
        *_FOR_BOTH,
    ),
}
