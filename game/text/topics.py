"""What the help says. Each sentence goes through `tr` when it is shown."""

from enum import Enum, auto
from typing import NamedTuple

from game.rules.dice import Dice
from game.rules.ruleset import Column
from game.text.credits import CREDITS
from game.text.language import tr_later
from game.text.terms import COLUMN_RULES
from game.ui.art.atlas import Sprite

Picture = tuple[tuple[Sprite, int, int, int] | str, ...]
"""Sprites, each with its frame and its offset from the middle; or the texts of a few cells."""


class Note(NamedTuple):
    picture: Picture
    text: str
    """The text may have the blanks {goal} and {bonus}."""


class Example(NamedTuple):
    box: str
    dice: Dice
    needs: str


class Control(NamedTuple):
    does: str
    key: str
    gamepad: str


class Figure(Enum):
    """A wide picture at the head of a page."""

    HOSTS = auto()
    SCORE = auto()
    OFFERS = auto()
    CARD = auto()
    DICE = auto()
    RAISE = auto()
    CUPS = auto()


class Topic(NamedTuple):
    heading: str
    rows: tuple[Note, ...] | tuple[Example, ...] | tuple[Control, ...]
    figure: Figure | None = None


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
    Note(_LOCKED, tr_later("Pick a die to lock it. You may unlock it, even after a throw.")),
    Note(
        ("12",),
        tr_later(
            "After any throw, pick a white box to score there. "
            "UNDO lifts that score, but gives no throw back."
        ),
    ),
)

_FIRST_EDITION_TOPIC = Topic(
    tr_later("THE TOUR"),
    (
        Note(
            _just(Sprite.CHIPS),
            tr_later("Eight hosts each set a target and a twist. You may lose one table."),
        ),
        Note(_three(6), tr_later("The boxes are Hi Roller's, and you may score after any throw.")),
        Note(
            _just(Sprite.CHARM, 2),
            tr_later(
                "Chips buy charms. They add points, or stars that multiply the points. "
                "Press one to read it."
            ),
        ),
    ),
)
_THE_RUN = Topic(
    tr_later("THE TOUR"),
    (
        Note(
            _just(Sprite.BIG_CROWN),
            tr_later(
                "Eight hosts each set a target. Reach it before the rounds run out. "
                "After Pip, each adds a twist."
            ),
        ),
        Note(
            ((Sprite.HEART, 0, -8, 0), (Sprite.BROKEN_HEART, 0, 8, 0)),
            tr_later(
                "The first table you lose takes your spare life, and you try it again. "
                "The second ends the run."
            ),
        ),
    ),
    Figure.HOSTS,
)
SHOP_TOPIC = Topic(
    tr_later("THE SHOP"),
    (
        Note(
            ((Sprite.CHIP, 0, -7, 4), (Sprite.CHIP, 0, 7, 4), (Sprite.CHIP, 0, 0, -6)),
            tr_later(
                "With most cups, a win pays 5 chips, 1 for each spare round, "
                "and 1 for every 5 chips you hold, up to 2."
            ),
        ),
        Note(
            _just(Sprite.CHARM, 2),
            tr_later(
                "Chips buy charms, dice and cards, which stay with you from table to table. "
                "If your rack is full, sell a charm to make room."
            ),
        ),
    ),
    Figure.OFFERS,
)
_TOUR_TOPICS = (
    _THE_RUN,
    Topic(
        tr_later("A SCORE"),
        (
            Note(
                _three(5),
                tr_later(
                    "Pick a box after any throw. It pays points as in Hi Roller, "
                    "and the mult starts as the number of dice that count."
                ),
            ),
            Note(
                _just(Sprite.CHARM, 5),
                tr_later(
                    "Special dice and charms add points or mult. "
                    "Then comes every ×2, and last the twist."
                ),
            ),
        ),
        Figure.SCORE,
    ),
    SHOP_TOPIC,
    Topic(
        tr_later("CARDS AND LEVELS"),
        (
            Note(
                _just(Sprite.PENCIL),
                tr_later(
                    "A card turns a place on your pad into its own box. "
                    "The place keeps its levels, and gains one."
                ),
            ),
            Note(
                ((Sprite.BIG_LEVEL, 0, -7, 0), (Sprite.BIG_LEVEL, 0, 7, 0)),
                tr_later("Each level above 1 adds 5 points for each die that counts."),
            ),
        ),
        Figure.CARD,
    ),
    Topic(
        tr_later("SPECIAL DICE"),
        (
            Note(
                _just(Sprite.TOKEN, 7),
                tr_later(
                    "A special die replaces one of your five. Most give a bonus when they count."
                ),
            ),
            Note(
                _just(Sprite.TOKEN, 0),
                tr_later(
                    "Some throw only certain faces. BUILD, on the map, shows the sides of each."
                ),
            ),
        ),
        Figure.DICE,
    ),
    Topic(
        tr_later("THE RAISE"),
        (
            Note(
                _just(Sprite.WARNING),
                tr_later(
                    "Before a table, you may RAISE its target. "
                    "The plain target then no longer wins. Ruby's Goblet always raises."
                ),
            ),
            Note(
                _just(Sprite.STAR),
                tr_later(
                    "Win the raise, and the prize on the map is free in the next shop. "
                    "Duke gives none."
                ),
            ),
        ),
        Figure.RAISE,
    ),
    Topic(
        tr_later("CUPS AND STAKES"),
        (
            Note(
                _just(Sprite.RAISE_STAR),
                tr_later(
                    "Each cup starts a run its own way. Win a raise and play the run out "
                    "to keep that host's cup: one new cup a run."
                ),
            ),
            Note(
                _just(Sprite.STAKE_MEDAL, 2),
                tr_later(
                    "Beat Duke to open the next of five stakes, for every cup. "
                    "A higher stake is harder."
                ),
            ),
        ),
        Figure.CUPS,
    ),
)
TOUR_TOPICS = {1: (_FIRST_EDITION_TOPIC,), 2: _TOUR_TOPICS}
"""By the edition's number."""
REAL_DICE_TOPIC = Topic(
    tr_later("REAL DICE"),
    (
        Note(
            _just(Sprite.CUP),
            tr_later("Under MORE GAMES, choose Real dice, and the game keeps your score."),
        ),
        Note(
            _three(3),
            tr_later("Enter five faces and pick a box, or press a box and pick its points."),
        ),
        Note(
            _just(Sprite.PENCIL),
            tr_later("A name shows its sheet. Press a filled box to correct it, or UNDO a turn."),
        ),
    ),
)
_FOR_ALL = (
    Topic(
        tr_later("COACH AND RIVALS"),
        (
            Note(
                ((Sprite.DIE, 5, 2, 1), (Sprite.HINT_MARK, 0, -11, -11)),
                tr_later(
                    "HINT puts a bulb on the dice to keep or the box to take. "
                    "A game with hints is marked in the high scores."
                ),
            ),
            Note(
                _just(Sprite.MEDIUM_RIVAL, 1),
                tr_later(
                    "MORE GAMES seats up to six: friends, or Pip, Ruby and Duke. "
                    "They throw the same fair dice as you."
                ),
            ),
            Note(
                _just(Sprite.TROPHY),
                tr_later("DAILY deals everyone the same dice that day. Your first attempt counts."),
            ),
        ),
    ),
    Topic(
        tr_later("AFTER A GAME"),
        (
            Note(
                _just(Sprite.STAR),
                tr_later(
                    "Stars say how well you chose, whatever your luck. Pip "
                    "earns about two, and Duke five."
                ),
            ),
            Note(
                _just(Sprite.HARD_RIVAL),
                tr_later(
                    "In REVIEW, Duke shows your best choice and two tips. "
                    "TRY IT lets you choose again."
                ),
            ),
            Note(
                _just(Sprite.TROPHY),
                tr_later(
                    "Feats earn trophies, and some unlock new felts and dice. RECORDS has them all."
                ),
            ),
        ),
    ),
    Topic(
        tr_later("DAILY AND FRIENDS"),
        (
            Note(
                _just(Sprite.DAY_CHIP, 2),
                tr_later(
                    "Each daily game earns a chip. It has a star for 4 or 5 "
                    "stars, and a crown if you beat Duke."
                ),
            ),
            Note(
                _just(Sprite.SMALL_FLAME),
                tr_later("Finish a daily game every day, in any mode, and your streak grows."),
            ),
            Note(
                _just(Sprite.PERSON, 1),
                tr_later(
                    "SHARE sends a challenge. Your friend plays your "
                    "dice, and sends the result back."
                ),
            ),
        ),
    ),
    _THE_RUN,
    REAL_DICE_TOPIC,
    Topic(
        tr_later("KEYS AND GAMEPAD"),
        (
            Control(tr_later("Move"), tr_later("Arrows"), tr_later("D-pad")),
            Control(tr_later("Press"), tr_later("Enter"), "A"),
            Control(tr_later("Back, quit"), tr_later("Esc"), "B"),
            Control(tr_later("Roll"), tr_later("Space"), "X"),
            Control(tr_later("Pick a die"), tr_later("1 to 5"), "A"),
            Control(tr_later("Hint"), "H", "Y"),
            Control(tr_later("Undo"), "U", "LB"),
            Control(tr_later("Scores"), "S", tr_later("Select")),
            Control(tr_later("Mute"), "M", ""),
        ),
    ),
    Topic(
        tr_later("CREDITS"),
        tuple(
            Note(_just(sprite), line)
            for sprite, line in zip(
                (Sprite.ALERT_DIE, Sprite.CUP, Sprite.CHIPS), CREDITS, strict=True
            )
        ),
    ),
)

HI_ROLLER_BOXES = (
    _example("one_pair", "22136", tr_later("Two alike")),
    _example("triple", "44412", tr_later("Three alike")),
    _example("quad", "33336", tr_later("Four alike")),
    _example("two_pair", "11663", tr_later("Two pairs, or a quad")),
    _example("full_house", "66655", tr_later("3 and 2, or five alike")),
    _example("short_straight", "12346", tr_later("Four in a row")),
    _example("long_straight", "23456", tr_later("Five in a row")),
    _example("roller", "22222", tr_later("Five alike")),
    _example("rubbish", "12356", tr_later("Any dice, added up")),
)
HI_ROLLER_TOPICS = (
    Topic(
        tr_later("A ROUND"),
        (
            Note(
                _THROWN,
                tr_later("Each of the fifteen rounds opens with five dice already rolling."),
            ),
            Note(_SELECTED, tr_later("Pick the dice you like. Pick one again to put it back.")),
            Note(
                _LOCKED,
                tr_later(
                    "ROLL locks them for the round and throws the rest. "
                    "You always ROLL twice, even with all five set aside."
                ),
            ),
        ),
    ),
    Topic(
        tr_later("THE SCORE SHEET"),
        (
            Note(
                _just(Sprite.WARNING),
                tr_later(
                    "Then fill one empty box, with a zero if need be. "
                    "SCORE writes it for good; RETRY picks again."
                ),
            ),
            Note(_three(5), tr_later("ONE to SIX add up that face. Three fives make 15 in FIVE.")),
            Note(
                _just(Sprite.CHIPS),
                tr_later(
                    "Reach {goal} in those six boxes for a bonus of "
                    "{bonus}. Three of each face is one point short!"
                ),
            ),
        ),
    ),
    Topic(
        tr_later("THE LOWER BOXES"),
        HI_ROLLER_BOXES,
    ),
    Topic(
        tr_later("QUICK PLAY"),
        (
            Note(
                ((Sprite.BLUE_BUTTON, 0, 0, 0), (Sprite.OPTIONS_ICON, 0, 0, -1)),
                tr_later(
                    "In OPTIONS, BOXES shows or hides the boxes beside the dice. "
                    "Its third choice is Quick play."
                ),
            ),
            Note(
                _just(Sprite.PENCIL),
                tr_later(
                    "With Quick play, press a box to score it after any throw. "
                    "Only a zero asks first. The points are the same."
                ),
            ),
        ),
    ),
    *_FOR_ALL,
)
YAMS_TOPICS = (
    Topic(
        tr_later("A TURN"),
        (
            Note(_THROWN, tr_later("Press ROLL, up to three times in each turn.")),
            *_LOCKING_AND_SCORING,
        ),
    ),
    Topic(
        tr_later("THE COLUMNS"),
        (
            Note(
                (tr_later("↓DOWN"), tr_later("↕FREE"), tr_later("↑UP")),
                tr_later(
                    "DOWN is filled from top to bottom, UP from bottom to top, FREE in any order."
                ),
            ),
            Note(
                _three(4),
                tr_later(
                    "{goal} in a column's upper boxes earns {bonus}. Until then, "
                    "BONUS shows how you stand against three of each face."
                ),
            ),
            Note(
                ("− 19", "+ 23"),
                tr_later(
                    "− and + add up all five dice. They count only if − is lower than +. "
                    "If not, both are void."
                ),
            ),
        ),
    ),
    Topic(
        tr_later("THE BOXES"),
        (
            _example("two", "66662", tr_later("The twos, added up")),
            _example("six", "66662", tr_later("The sixes, added up")),
            _example("minus", "23446", tr_later("Any dice, less than +")),
            _example("plus", "34556", tr_later("Any dice, more than −")),
            _example("full", "33355", tr_later("3 and 2, or five alike")),
            _example("straight", "12345", tr_later("Five in a row")),
            _example("square", "44441", tr_later("Four alike")),
            _example("yams", "55555", tr_later("Five alike")),
        ),
    ),
    Topic(
        tr_later("HOUSE COLUMNS"),
        (
            Note(
                _just(Sprite.PENCIL),
                tr_later("Under MORE GAMES, your table picks one to four of five columns."),
            ),
            Note((tr_later("1 THROW"),), COLUMN_RULES[Column.ONE_THROW]),
            Note((tr_later("!CALL"),), COLUMN_RULES[Column.CALL]),
        ),
    ),
    *_FOR_ALL,
)

CLASSIC_TOPICS = (
    Topic(
        tr_later("A ROUND"),
        (
            Note(_THROWN, tr_later("Press ROLL, up to three times in each of the 13 rounds.")),
            *_LOCKING_AND_SCORING,
        ),
    ),
    Topic(
        tr_later("BONUS AND JOKER"),
        (
            Note(
                _three(5),
                tr_later(
                    "ONES to SIXES add up that face. {goal} in those six boxes earns {bonus}."
                ),
            ),
            Note(
                _just(Sprite.CHIPS),
                tr_later(
                    "Once FIVE ALIKE is filled, five alike are a joker. "
                    "If it holds 50, each earns 100 extra."
                ),
            ),
            Note(
                _just(Sprite.ALERT_DIE),
                tr_later(
                    "A joker must go in its own upper box. If that is filled, any lower box pays "
                    "in full. If all are, it is a zero."
                ),
            ),
        ),
    ),
    Topic(
        tr_later("THE LOWER BOXES"),
        (
            _example("three_alike", "55523", tr_later("All dice, added up")),
            _example("four_alike", "66662", tr_later("All dice, added up")),
            _example("full_house", "33355", tr_later("3 and 2 of another")),
            _example("short_straight", "12346", tr_later("Four in a row")),
            _example("long_straight", "23456", tr_later("Five in a row")),
            _example("five_alike", "44444", tr_later("Five alike")),
            _example("chance", "13566", tr_later("Any dice, added up")),
        ),
    ),
    *_FOR_ALL,
)


YATZY_TOPICS = (
    Topic(
        tr_later("A ROUND"),
        (
            Note(_THROWN, tr_later("Press ROLL, up to three times in each of the 15 rounds.")),
            *_LOCKING_AND_SCORING,
        ),
    ),
    Topic(
        tr_later("THE SCORE SHEET"),
        (
            Note(
                _three(5),
                tr_later(
                    "ONES to SIXES add up that face. {goal} in those six boxes earns {bonus}."
                ),
            ),
            Note(_three(4), tr_later("A pair, or three or four alike, adds up only those dice.")),
        ),
    ),
    Topic(
        tr_later("THE LOWER BOXES"),
        (
            _example("one_pair", "33455", tr_later("The highest pair")),
            _example("two_pair", "33355", tr_later("Two different pairs")),
            _example("three_alike", "44446", tr_later("Three alike")),
            _example("four_alike", "44446", tr_later("Four alike")),
            _example("short_straight", "12345", tr_later("From 1 to 5")),
            _example("long_straight", "23456", tr_later("From 2 to 6")),
            _example("full_house", "33355", tr_later("3 and 2 of another")),
            _example("chance", "13566", tr_later("Any dice, added up")),
            _example("five_alike", "44444", tr_later("Five alike")),
        ),
    ),
    *_FOR_ALL,
)
