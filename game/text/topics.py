"""What the help says. Each sentence goes through `tr` when it is shown."""

from typing import NamedTuple

from game.rules.dice import Dice
from game.text.credits import CREDITS
from game.text.language import later
from game.ui.art.atlas import Sprite

Picture = tuple[tuple[Sprite, int, int, int] | str, ...]
"""Sprites, each with its frame and its offset from the middle; or the texts of a few cells."""


class Note(NamedTuple):
    picture: Picture
    text: str
    """May have the blanks {goal} and {bonus}."""


class Example(NamedTuple):
    box: str
    dice: Dice
    needs: str


class Control(NamedTuple):
    does: str
    key: str
    gamepad: str


class Topic(NamedTuple):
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

_LOCKING_AND_SCORING = (
    Note(_LOCKED, later("Pick a die to lock it. You may unlock it, even after a throw.")),
    Note(
        ("12",),
        later(
            "After any throw, pick a white cell to score there. "
            "UNDO lifts that score, but gives no throw back."
        ),
    ),
)

_FOR_ALL = (
    Topic(
        later("COACH AND RIVALS"),
        (
            Note(
                ((Sprite.DIE, 5, 2, 1), (Sprite.HINT_MARK, 0, -11, -11)),
                later(
                    "HINT puts a bulb on the dice to keep or the box to take. "
                    "A game with hints is marked in the high scores."
                ),
            ),
            Note(
                _just(Sprite.MEDIUM_RIVAL, 1),
                later(
                    "RIVALS seats up to four: friends, or Pip, Ruby and Duke. "
                    "They throw the same fair dice as you."
                ),
            ),
            Note(
                _just(Sprite.TROPHY),
                later("DAILY deals everyone the same dice that day. Your first attempt counts."),
            ),
        ),
    ),
    Topic(
        later("KEYS AND GAMEPAD"),
        (
            Control(later("Move"), later("Arrows"), later("D-pad")),
            Control(later("Press"), later("Enter"), "A"),
            Control(later("Back, quit"), later("Esc"), "B"),
            Control(later("Roll"), later("Space"), "X"),
            Control(later("Pick a die"), later("1 to 5"), "A"),
            Control(later("Hint"), "H", "Y"),
            Control(later("Undo"), "U", "LB"),
            Control(later("Scores"), "S", later("Select")),
            Control(later("Mute"), "M", ""),
        ),
    ),
    Topic(
        later("CREDITS"),
        tuple(
            Note(_just(sprite), line)
            for sprite, line in zip(
                (Sprite.ALERT_DIE, Sprite.CUP, Sprite.CHIPS), CREDITS, strict=True
            )
        ),
    ),
)

HI_ROLLER_TOPICS = (
    Topic(
        later("A ROUND"),
        (
            Note(
                _THROWN, later("Each of the fifteen rounds opens with five dice already rolling.")
            ),
            Note(_SELECTED, later("Pick the dice you like. Pick one again to put it back.")),
            Note(
                _LOCKED,
                later(
                    "ROLL locks them for the round and throws the rest. "
                    "You always ROLL twice, even with all five set aside."
                ),
            ),
        ),
    ),
    Topic(
        later("THE PAD"),
        (
            Note(
                _just(Sprite.WARNING),
                later(
                    "Then fill one empty box, with a zero if need be. "
                    "SCORE writes it for good; RETRY picks again."
                ),
            ),
            Note(_three(5), later("ONE to SIX add up that face. Three fives make 15 in FIVE.")),
            Note(
                _just(Sprite.CHIPS),
                later(
                    "Reach {goal} in those six boxes for a bonus of "
                    "{bonus}. Three of each face is one point short!"
                ),
            ),
        ),
    ),
    Topic(
        later("THE LOWER BOXES"),
        (
            _example("one_pair", "22136", later("Two alike")),
            _example("triple", "44412", later("Three alike")),
            _example("quad", "33336", later("Four alike")),
            _example("two_pair", "11663", later("Two pairs, or a quad")),
            _example("full_house", "66655", later("3 and 2, or five alike")),
            _example("short_straight", "12346", later("Four in a row")),
            _example("long_straight", "23456", later("Five in a row")),
            _example("roller", "22222", later("Five alike")),
            _example("rubbish", "12356", later("Any dice, added up")),
        ),
    ),
    *_FOR_ALL,
)
YAMS_TOPICS = (
    Topic(
        later("A TURN"),
        (
            Note(_THROWN, later("Press ROLL, up to three times in each of the 36 turns.")),
            *_LOCKING_AND_SCORING,
        ),
    ),
    Topic(
        later("THE COLUMNS"),
        (
            Note(
                (later("↓DOWN"), later("↕FREE"), later("↑UP")),
                later(
                    "DOWN is filled from top to bottom, UP from bottom to top, FREE in any order."
                ),
            ),
            Note(
                _three(4),
                later(
                    "{goal} in a column's upper cells earns {bonus}. Until then, "
                    "BONUS shows how you stand against three of each face."
                ),
            ),
            Note(
                ("− 19", "+ 23"),
                later(
                    "− and + add up all five dice. They count only if − is lower than +. "
                    "If not, both are void."
                ),
            ),
        ),
    ),
    Topic(
        later("THE CELLS"),
        (
            _example("two", "66662", later("The twos, added up")),
            _example("six", "66662", later("The sixes, added up")),
            _example("minus", "23446", later("Any dice, less than +")),
            _example("plus", "34556", later("Any dice, more than −")),
            _example("full", "33355", later("3 and 2, or five alike")),
            _example("straight", "12345", later("Five in a row")),
            _example("square", "44441", later("Four alike")),
            _example("yams", "55555", later("Five alike")),
        ),
    ),
    *_FOR_ALL,
)

CLASSIC_TOPICS = (
    Topic(
        later("A ROUND"),
        (
            Note(_THROWN, later("Press ROLL, up to three times in each of the 13 rounds.")),
            *_LOCKING_AND_SCORING,
        ),
    ),
    Topic(
        later("BONUS AND JOKER"),
        (
            Note(
                _three(5),
                later("ONES to SIXES add up that face. {goal} in those six boxes earns {bonus}."),
            ),
            Note(
                _just(Sprite.CHIPS),
                later(
                    "Once FIVE ALIKE is filled, five alike are a joker. "
                    "If it holds 50, each earns 100 extra."
                ),
            ),
            Note(
                _just(Sprite.ALERT_DIE),
                later(
                    "A joker must go in its own upper box. If that is filled, any lower box pays "
                    "in full. If all are, it is a zero."
                ),
            ),
        ),
    ),
    Topic(
        later("THE LOWER BOXES"),
        (
            _example("three_alike", "55523", later("All dice, added up")),
            _example("four_alike", "66662", later("All dice, added up")),
            _example("full_house", "33355", later("3 and 2 of another")),
            _example("short_straight", "12346", later("Four in a row")),
            _example("long_straight", "23456", later("Five in a row")),
            _example("five_alike", "44444", later("Five alike")),
            _example("chance", "13566", later("Any dice, added up")),
        ),
    ),
    *_FOR_ALL,
)
