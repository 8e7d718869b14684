"""The three rivals as players meet them: names, faces, and what they have to say."""

from typing import NamedTuple

from game.rules.seat import Level, Seat
from game.screens.table import Written
from game.ui.atlas import Sprite
from game.ui.canvas import Canvas
from game.ui.geometry import Rect

CALM, GLAD, SORE = range(3)
WORTH_A_WORD = 30


class Rival(NamedTuple):
    name: str
    face: Sprite
    manner: str
    boasts: tuple[str, ...]
    moans: tuple[str, ...]
    envies: tuple[str, ...]


RIVALS = {
    Level.EASY: Rival(
        "PIP",
        Sprite.EASY_RIVAL,
        "Easy",
        boasts=("Did I do that?", "Wheee!", "Is that good?"),
        moans=("Oops.", "Nearly, though!", "Silly dice."),
        envies=("Wow! Teach me!", "No fair!"),
    ),
    Level.MEDIUM: Rival(
        "RUBY",
        Sprite.MEDIUM_RIVAL,
        "Medium",
        boasts=("Too easy, darling.", "Mine, I think.", "Keep up."),
        moans=("You saw nothing.", "Who oiled these?", "Rats."),
        envies=("Beginner's luck.", "Show-off."),
    ),
    Level.HARD: Rival(
        "DUKE",
        Sprite.HARD_RIVAL,
        "Hard",
        boasts=("As calculated.", "Quite so.", "The odds provide."),
        moans=("Most improbable.", "A sound sacrifice.", "Hoo. Dear me."),
        envies=("Well thrown.", "Remarkable."),
    ),
}


class Reaction(NamedTuple):
    seat: int
    mood: int
    words: str


def reaction(seats: tuple[Seat, ...], written: Written) -> Reaction | None:
    """What a rival makes of a score, if it is worth remarking on."""
    is_big = written.points >= WORTH_A_WORD or written.wins_bonus
    turn = len(written.after.written)
    if level := seats[written.seat].rival:
        rival = RIVALS[level]
        if is_big:
            return Reaction(written.seat, GLAD, rival.boasts[turn % len(rival.boasts)])
        if not written.points:
            return Reaction(written.seat, SORE, rival.moans[turn % len(rival.moans)])
        return None
    onlookers = [(index, RIVALS[seat.rival]) for index, seat in enumerate(seats) if seat.rival]
    if not (is_big and onlookers):
        return None
    index, rival = onlookers[turn % len(onlookers)]
    return Reaction(index, SORE, rival.envies[turn // len(onlookers) % len(rival.envies)])


def portrait(seat: Seat, index: int, mood: int = CALM) -> tuple[Sprite, int]:
    """The sprite and its frame."""
    return (RIVALS[seat.rival].face, mood) if seat.rival else (Sprite.PERSON, index)


def draw_portrait(canvas: Canvas, box: Rect, seat: Seat, index: int, mood: int) -> None:
    sprite, frame = portrait(seat, index, mood)
    canvas.icon(sprite, box, frame)
