"""The three rivals as players meet them: names, faces, and what they have to say."""

from typing import NamedTuple

from game.match.news import Written
from game.match.outcome import Outcome
from game.records.rivalry import rivalry
from game.records.saved_game import SavedGame
from game.records.seat import Seat
from game.rules.level import Level
from game.store.profile import Profile
from game.text import small_talk
from game.text.language import later, tr
from game.text.small_talk import Talk
from game.ui.art.atlas import Sprite
from game.ui.canvas import Canvas
from game.ui.geometry import Rect

CALM, GLAD, SORE = range(3)
WORTH_A_WORD = 30


class Character(NamedTuple):
    """Its words are marked with `later`."""

    name: str
    face: Sprite
    strength: str
    standing: str
    boasts: tuple[str, ...]
    moans: tuple[str, ...]
    envies: tuple[str, ...]
    talk: Talk


RIVALS = {
    Level.EASY: Character(
        "PIP",
        Sprite.EASY_RIVAL,
        later("Easy"),
        later("Easy rival"),
        boasts=(later("Did I do that?"), later("Wheee!"), later("Is that good?")),
        moans=(later("Oops."), later("Nearly, though!"), later("Silly dice.")),
        envies=(later("Wow! Teach me!"), later("No fair!")),
        talk=small_talk.PIP,
    ),
    Level.MEDIUM: Character(
        "RUBY",
        Sprite.MEDIUM_RIVAL,
        later("Medium"),
        later("Medium rival"),
        boasts=(later("Too easy, darling."), later("Mine, I think."), later("Keep up.")),
        moans=(later("You saw nothing."), later("Who oiled these?"), later("Rats.")),
        envies=(later("Beginner's luck."), later("Show-off.")),
        talk=small_talk.RUBY,
    ),
    Level.HARD: Character(
        "DUKE",
        Sprite.HARD_RIVAL,
        later("Hard"),
        later("Hard rival"),
        boasts=(later("As calculated."), later("Quite so."), later("The odds provide.")),
        moans=(later("Most improbable."), later("A sound sacrifice."), later("Hoo. Dear me.")),
        envies=(later("Well thrown."), later("Remarkable.")),
        talk=small_talk.DUKE,
    ),
}


class Reaction(NamedTuple):
    seat: int
    mood: int
    words: str


def reaction(seats: tuple[Seat, ...], written: Written) -> Reaction | None:
    """What a rival makes of a score, if it is worth remarking on."""
    is_big = written.points + written.extra >= WORTH_A_WORD or written.wins_bonus
    turn = len(written.after.written)
    if level := seats[written.seat].rival:
        rival = RIVALS[level]
        if is_big:
            return Reaction(written.seat, GLAD, tr(rival.boasts[turn % len(rival.boasts)]))
        if not written.points:
            return Reaction(written.seat, SORE, tr(rival.moans[turn % len(rival.moans)]))
        return None
    onlookers = [(index, RIVALS[seat.rival]) for index, seat in enumerate(seats) if seat.rival]
    if not (is_big and onlookers):
        return None
    index, rival = onlookers[turn % len(onlookers)]
    return Reaction(index, SORE, tr(rival.envies[turn // len(onlookers) % len(rival.envies)]))


def greeting(profile: Profile, saved: SavedGame) -> Reaction | None:
    """Of one of the rivals, to the first person."""
    rivals = [(index, seat.rival) for index, seat in enumerate(saved.seats) if seat.rival]
    if not (rivals and saved.people and profile.facts.is_read):
        return None
    index, level = rivals[saved.game.seed % len(rivals)]
    so_far = rivalry(profile.records, saved.seats[saved.people[0]].id, saved.seats[index].id)
    return Reaction(index, GLAD, RIVALS[level].talk.greeting(so_far))


def last_word(outcome: Outcome) -> Reaction | None:
    """Of the rival who did best."""
    match = outcome.match
    for index in outcome.ranks():
        if (level := match.seats[index].rival) and (so_far := outcome.rivalry(index)):
            lead = match.game.pads[match.people[0]].total - match.game.pads[index].total
            mood = SORE if lead > 0 else GLAD if lead else CALM
            return Reaction(index, mood, RIVALS[level].talk.last_word(so_far, lead))
    return None


def portrait(seat: Seat, index: int, mood: int = CALM) -> tuple[Sprite, int]:
    """The sprite and its frame."""
    return (RIVALS[seat.rival].face, mood) if seat.rival else (Sprite.PERSON, index)


def draw_portrait(canvas: Canvas, box: Rect, seat: Seat, index: int, mood: int) -> None:
    sprite, frame = portrait(seat, index, mood)
    canvas.icon(sprite, box, frame)
