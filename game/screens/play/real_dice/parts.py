"""What a turn and a correction have in common: the faces to press, the tray and the seats."""

from collections.abc import Callable
from functools import partial

from game.match.match import Match
from game.rules.dice import FACES, NO_DICE, Dice, Slots
from game.screens.play import messages
from game.screens.play.real_dice.layout import Layout
from game.text import spoken
from game.text.language import tr
from game.text.people import shown
from game.ui.art.sounds import Effect
from game.ui.drawing import Canvas, Rect, Sprite, furniture, palette
from game.ui.input import FACE_KEYS
from game.ui.targets import DIE_IDS, Target

PIPS = ((4,), (0, 8), (0, 4, 8), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))
"""The places of each face's pips, on a grid of three by three."""


def face_keys(at: Layout, add: Callable[[int], None]) -> list[Target]:
    return [
        Target(
            id=f"face-{face}",
            spoken=tr("Enter a {face}", face=face),
            box=box,
            press=partial(add, face),
            key=key,
            label="",
            skin=Sprite.RED_BUTTON,
            sound=Effect.SELECT,
        )
        for face, box, key in zip(FACES, at.faces, FACE_KEYS, strict=True)
    ]


def dice_in_tray(
    at: Layout, faces: Dice, press: Callable[[int], None], locked: Slots = NO_DICE
) -> list[Target]:
    return [
        Target(
            DIE_IDS[slot],
            spoken.face(face, False, slot in locked),
            at.dice[slot],
            partial(press, slot),
            sound=Effect.DESELECT,
        )
        for slot, face in enumerate(faces)
    ]


def seat_tabs(at: Layout, match: Match, show: Callable[[int], None]) -> list[Target]:
    pads = match.game.pads
    seats = zip(match.seats, pads, at.seats.grid(len(pads), gap=1), strict=True)
    return [
        Target(
            f"seat-{number + 1}",
            spoken.row(shown(seat.name), pad.total),
            box,
            partial(show, number),
        )
        for number, (seat, pad, box) in enumerate(seats)
    ]


def without(faces: Dice, slot: int) -> Dice:
    return faces[:slot] + faces[slot + 1 :]


def paint_paper_and_tray(canvas: Canvas, at: Layout) -> None:
    furniture.paper(canvas, at.paper)
    canvas.panel(Sprite.TRAY, at.tray)
    for box in at.dice:
        canvas.panel(Sprite.SLOT, box.inset(1, 1))


def draw_dice(canvas: Canvas, at: Layout, faces: Dice) -> None:
    for face, box in zip(faces, at.dice, strict=False):
        canvas.icon(Sprite.DIE if box.h >= Sprite.DIE.h else Sprite.SMALL_DIE, box, face - 1)


def draw_pips(canvas: Canvas, at: Layout, key: Sprite = Sprite.RED_BUTTON) -> None:
    """Pips take the ink that a label would have on such a key, whatever its skin."""
    for pips, box in zip(PIPS, at.faces, strict=True):
        pitch = 8 if min(box.w, box.h) >= 30 else 6
        places = box.centred(3 * pitch, 3 * pitch).moved(y=-1).grid(3, 3)
        ink = canvas.swatches.inks(key, canvas.image.pget(*box.centre), None).ink
        for place in pips:
            canvas.ellipse(places[place].centred(pitch - 2, pitch - 2), ink)


def draw_sheets_icon(canvas: Canvas, button: Rect) -> None:
    sheet = button.centred(10, 11).moved(y=-1)
    canvas.rect(sheet, palette.WHITE)
    for cell in sheet.inset(1, 1).grid(3, 5, gap=1):
        canvas.rect(cell, palette.RED if cell.y == sheet.y + 1 else palette.NAVY)


def draw_message(canvas: Canvas, at: Layout, words: str, stands_out: bool) -> None:
    box = at.message if canvas.fits(words, at.message.inset(3, 2)) else at.advice
    messages.draw_plaque(canvas, box, words, stands_out)
