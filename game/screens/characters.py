"""The three rivals as players meet them: names, faces, and what they have to say."""

from collections.abc import Sequence
from typing import NamedTuple

from game.match.latest_scores import WrittenScore
from game.match.outcome import Outcome
from game.records.names import UNNAMED
from game.records.rivalry import rivalry
from game.records.saved_game import SavedGame
from game.records.seat import Seat
from game.rules.level import Level
from game.store.profile import Profile
from game.text import remarks
from game.text.language import tr, tr_later
from game.text.people import shown
from game.text.remarks import Remarks
from game.ui.drawing import CENTRE, Canvas, Rect, Sprite

CALM, GLAD, SORE = range(3)
WORTH_A_WORD = 30
FAR_BEHIND = 20


class Character(NamedTuple):
    name: str
    face: Sprite
    seated: Sprite
    strength: str
    boasts: tuple[str, ...]
    moans: tuple[str, ...]
    envies: tuple[str, ...]
    remarks: Remarks


RIVALS = {
    Level.EASY: Character(
        name="PIP",
        face=Sprite.EASY_RIVAL,
        seated=Sprite.EASY_SEATED,
        strength=tr_later("Easy"),
        boasts=(tr_later("Did I do that?"), tr_later("Wheee!"), tr_later("Is that good?")),
        moans=(tr_later("Oops."), tr_later("Nearly, though!"), tr_later("Silly dice.")),
        envies=(tr_later("Wow! Teach me!"), tr_later("No fair!")),
        remarks=remarks.PIP,
    ),
    Level.MEDIUM: Character(
        name="RUBY",
        face=Sprite.MEDIUM_RIVAL,
        seated=Sprite.MEDIUM_SEATED,
        strength=tr_later("Medium"),
        boasts=(tr_later("Too easy, darling."), tr_later("Mine, I think."), tr_later("Keep up.")),
        moans=(tr_later("You saw nothing."), tr_later("Who oiled these?"), tr_later("Rats.")),
        envies=(tr_later("Beginner's luck."), tr_later("Show-off.")),
        remarks=remarks.RUBY,
    ),
    Level.HARD: Character(
        name="DUKE",
        face=Sprite.HARD_RIVAL,
        seated=Sprite.HARD_SEATED,
        strength=tr_later("Hard"),
        boasts=(tr_later("As calculated."), tr_later("Quite so."), tr_later("The odds provide.")),
        moans=(
            tr_later("Most improbable."),
            tr_later("A sound sacrifice."),
            tr_later("Hoo. Dear me."),
        ),
        envies=(tr_later("Well thrown."), tr_later("Remarkable.")),
        remarks=remarks.DUKE,
    ),
}


class Reaction(NamedTuple):
    seat: int
    mood: int
    words: str


def reaction(seats: tuple[Seat, ...], written: WrittenScore) -> Reaction | None:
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


def mood(seat: int, totals: Sequence[int], reaction: Reaction | None) -> int:
    """A rival reacts to the last score, and otherwise looks as their standing feels."""
    if reaction and reaction.seat == seat:
        return reaction.mood
    if totals[seat] == max(totals) > min(totals):
        return GLAD
    return SORE if totals[seat] == min(totals) <= max(totals) - FAR_BEHIND else CALM


def greeting(profile: Profile, saved: SavedGame) -> Reaction | None:
    """What one of the rivals says to the first person."""
    rivals = [(index, seat.rival) for index, seat in enumerate(saved.seats) if seat.rival]
    if not (rivals and saved.people and profile.facts.is_read):
        return None
    index, level = rivals[saved.game.seed % len(rivals)]
    so_far = rivalry(profile.read_records(), saved.seats[saved.people[0]].id, saved.seats[index].id)
    return Reaction(index, GLAD, RIVALS[level].remarks.greeting(so_far))


def last_word(outcome: Outcome) -> Reaction | None:
    """What the rival who did best says after the game."""
    match = outcome.match
    for index in outcome.ranks():
        level = match.seats[index].rival
        so_far = outcome.rivalry(index) if level else None
        if level and so_far:
            lead = match.game.pads[match.people[0]].total - match.game.pads[index].total
            words = RIVALS[level].remarks.last_word(so_far, lead)
            return Reaction(index, _mood_at_the_end(lead), words)
    return None


def _mood_at_the_end(players_lead: int) -> int:
    if players_lead > 0:
        return SORE
    return GLAD if players_lead < 0 else CALM


def draw_name(canvas: Canvas, name: str, box: Rect, colour: int, align: int = CENTRE) -> None:
    """A name that does not fit takes a short form before it is cut: P1, or "Sam H" or "Sam"."""
    full = shown(name)
    first, _, rest = full.partition(" ")
    forms = (full, shown("P1")) if name == UNNAMED else (full, f"{first} {rest[:1]}", first)
    fitting = (each for each in forms if canvas.lettering.width(each) <= box.w)
    with canvas.spoken_as(full):
        canvas.name(next(fitting, full), box, colour, align=align)


def draw_portrait(canvas: Canvas, box: Rect, seat: Seat, chip: int, mood: int) -> None:
    """A rival has a face, and anyone else a chip."""
    if seat.rival:
        canvas.icon(RIVALS[seat.rival].face, box, mood)
    elif min(box.w, box.h) >= Sprite.SEATED_PERSON.w:
        canvas.icon(Sprite.SEATED_PERSON, box, chip)
    else:
        sprite, frame = small_chip(chip)
        canvas.icon(sprite, box, frame)


def small_chip(chip: int) -> tuple[Sprite, int]:
    """The sprite and frame of a person's chip."""
    if chip < Sprite.PERSON.frames:
        return Sprite.PERSON, chip
    return Sprite.LAST_PERSONS, chip - Sprite.PERSON.frames
