"""The plaques around a game: round, throws and each seat's total."""

from collections.abc import Sequence
from typing import NamedTuple

from game.match.match import Match
from game.records.seat import Seat
from game.rules.dice import THROWS
from game.screens import characters
from game.screens.play.table_view import TableView
from game.text.language import tr
from game.ui.art.frames import BULB_OFF, BULB_ON
from game.ui.drawing import Canvas, Font, Rect, Sprite, furniture, palette

FACE_SIZE = Sprite.PERSON.w + 4
SEATED_HEIGHT = 54
"""A seat of this height has a chair and a large face."""


class _SeatLook(NamedTuple):
    seat: Seat
    chip: int
    mood: int
    total: int
    is_gold: bool
    leads: bool


def draw_progress(canvas: Canvas, view: TableView, rounds: Rect, throws: Rect) -> None:
    game = view.game
    word = tr(view.match.mode.terms.round_label)
    furniture.plaque(canvas, rounds, word, f"{game.round}/{len(game.rules.cells)}")
    furniture.plaque(
        canvas, throws, tr("THROWS LEFT"), str(0 if game.is_over else game.throws_left)
    )


def score_label(match: Match) -> str:
    if match.is_practice:
        return tr("PRACTICE")
    return tr("DAILY") if match.is_daily else tr("SCORE")


def draw_score(canvas: Canvas, view: TableView, box: Rect) -> None:
    """Draws the total of the pad on show, large if there is room."""
    total = str(view.totals[view.seat])
    label = score_label(view.match)
    if box.h < FACE_SIZE:
        furniture.plaque(canvas, box, label, total)
        return
    canvas.panel(Sprite.PLAQUE, box)
    above, below = box.centred(box.w, 26).cut_y(10)
    canvas.text(label, above, palette.SILVER)
    canvas.text(total, below, palette.GOLD, Font.LARGE)


def draw_badge(canvas: Canvas, view: TableView, box: Rect) -> None:
    """Draws the round over a bulb for each throw that is left, where the seats take the rail."""
    game = view.game
    canvas.panel(Sprite.PLAQUE, box)
    figure, bulbs = box.inset(2, 1).cut_y(10)
    canvas.text(f"{game.round}/{len(game.rules.cells)}", figure, palette.GOLD, Font.BOLD)
    for number, place in enumerate(bulbs.centred(9 * THROWS, 8).grid(THROWS)):
        is_left = number < game.throws_left and not game.is_over
        canvas.icon(Sprite.BULB, place, BULB_ON if is_left else BULB_OFF)


def draw_seats(
    canvas: Canvas, view: TableView, boxes: Sequence[Rect], lit: int | None = None
) -> None:
    """Every seat keeps its face in view. The lit one, or else whoever is to play, is gold."""
    game = view.game
    seats = view.match.seats
    reaction = view.written and characters.reaction(seats, view.written)
    gold_seat = game.seat if lit is None else lit
    for index, (seat, box) in enumerate(zip(seats, boxes, strict=True)):
        total = view.totals[index]
        look = _SeatLook(
            seat=seat,
            chip=view.match.chips[index],
            mood=characters.mood(index, view.totals, reaction),
            total=total,
            is_gold=index == gold_seat and not game.is_over,
            leads=len(seats) > 1 and total > sorted(view.totals)[-2],
        )
        if box.h < SEATED_HEIGHT:
            _draw_small_seat(canvas, box, look)
        else:
            _draw_large_seat(canvas, box, look)


def _draw_large_seat(canvas: Canvas, box: Rect, look: _SeatLook) -> None:
    seat = look.seat
    chair, plate = box.cut_y(-19)
    canvas.image.clip(*box)
    if look.is_gold:
        furniture.glow(canvas, box.inset(-8, -4), palette.GOLD, 3, 4, peak=0.7)
    canvas.icon(Sprite.CHAIR, chair.moved(y=6))
    if seat.rival and box.w >= 42:
        canvas.icon(characters.RIVALS[seat.rival].seated, chair.moved(y=3), look.mood)
    else:
        characters.draw_portrait(canvas, chair.moved(y=4), seat, look.chip, look.mood)
    canvas.image.clip()
    ink, figure_ink = _draw_plate(canvas, plate, look.is_gold)
    name, figure = plate.inset(2, 1).grid(1, 2)
    characters.draw_name(canvas, seat.name, name, ink)
    canvas.text(str(look.total), figure.moved(y=1), figure_ink, Font.BOLD)
    if look.leads:
        canvas.icon(Sprite.CROWN, Rect(plate.right - 7, plate.y - 4, 0, 0))


def _draw_plate(canvas: Canvas, box: Rect, is_gold: bool) -> tuple[int, int]:
    """Draws the plate, and returns the colours of the name and of the figure."""
    canvas.panel(Sprite.GOLD_CELL if is_gold else Sprite.PLAQUE, box)
    return (palette.INK, palette.WINE) if is_gold else (palette.SILVER, palette.GOLD)


def _draw_small_seat(canvas: Canvas, box: Rect, look: _SeatLook) -> None:
    """The total lies beside the face if there is room, and otherwise over its chin."""
    seat = look.seat
    total = look.total
    ink, figure_ink = _draw_plate(canvas, box, look.is_gold)
    face, words = box.cut_x(24)
    if not seat.rival and words.w <= 40 and box.h >= 19:  # A name says more than a chip.
        name, figure = box.inset(2, 1).grid(1, 2)
        characters.draw_name(canvas, seat.name, name, ink)
        canvas.text(str(total), figure, figure_ink, Font.BOLD)
        return
    is_narrow = canvas.lettering.width(f"{total:02}") > words.w - 1
    canvas.image.clip(*box.inset(1, 1))
    characters.draw_portrait(canvas, box if is_narrow else face, seat, look.chip, look.mood)
    canvas.image.clip()
    if is_narrow:
        words = box.cut_y(-9)[1]
        _draw_plate(canvas, words, look.is_gold)
    elif words.w > 40 and words.h >= 18:
        name, words = words.inset(1, 1).grid(1, 2)
        characters.draw_name(canvas, seat.name, name, ink)
    canvas.text(str(total), words, figure_ink, canvas.largest(str(total), words.w - 2, Font.BOLD))
