"""This module holds the plaques around a game: round, throws and each seat's total."""

from collections.abc import Sequence

from game.records.seat import Seat
from game.rules.dice import THROWS
from game.screens import characters
from game.screens.play.table_view import TableView
from game.text.language import tr
from game.ui.drawing import (
    Canvas,
    Font,
    Rect,
    Sprite,
    furniture,
    palette,
)

FACE = Sprite.PERSON.w + 4
SEATED = 54
"""A seat of this height has a chair and a large face."""


def draw_progress(canvas: Canvas, view: TableView, rounds: Rect, throws: Rect) -> None:
    game, word = view.game, tr(view.match.mode.terms.round_label)
    furniture.plaque(canvas, rounds, word, f"{game.round}/{len(game.rules.cells)}")
    furniture.plaque(
        canvas, throws, tr("THROWS LEFT"), str(0 if game.is_over else game.throws_left)
    )


def draw_score(canvas: Canvas, view: TableView, box: Rect) -> None:
    """Draws the total of the pad on show, large if there is room."""
    match, total = view.match, str(view.totals[view.seat])
    label = tr("PRACTICE") if match.is_practice else tr("DAILY") if match.is_daily else tr("SCORE")
    if box.h < FACE:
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
        canvas.icon(Sprite.BULB, place, int(number < game.throws_left and not game.is_over))


def draw_seats(
    canvas: Canvas, view: TableView, boxes: Sequence[Rect], lit: int | None = None
) -> None:
    """Every seat keeps its face in view. The lit one, or else whoever is to play, is gold."""
    game, seats = view.game, view.match.seats
    reaction = view.written and characters.reaction(seats, view.written)
    for index, (seat, box) in enumerate(zip(seats, boxes, strict=True)):
        to_play, mood = (
            index == (game.seat if lit is None else lit) and not game.is_over,
            characters.mood(index, view.totals, reaction),
        )
        chip = view.match.chips[index]
        if box.h < SEATED:
            _draw_small_seat(canvas, seat, chip, mood, box, view.totals[index], to_play)
            continue
        chair, plate = box.cut_y(-19)
        canvas.image.clip(*box)
        if to_play:
            furniture.glow(canvas, box.inset(-8, -4), palette.GOLD, 3, 4, peak=0.7)
        canvas.icon(Sprite.CHAIR, chair.moved(y=6))
        if seat.rival and box.w >= 42:
            canvas.icon(characters.RIVALS[seat.rival].seated, chair.moved(y=3), mood)
        else:
            characters.draw_portrait(canvas, chair.moved(y=4), seat, chip, mood)
        canvas.image.clip()
        ink, figure_ink = _draw_plate(canvas, plate, to_play)
        name, figure = plate.inset(2, 1).grid(1, 2)
        characters.draw_name(canvas, seat.name, name, ink)
        canvas.text(str(view.totals[index]), figure.moved(y=1), figure_ink, Font.BOLD)
        if view.totals[index] > sorted(view.totals)[-2:][0]:
            canvas.icon(Sprite.CROWN, Rect(plate.right - 7, plate.y - 4, 0, 0))


def _draw_plate(canvas: Canvas, box: Rect, to_play: bool) -> tuple[int, int]:
    """Returns the colours of the name and of the figure."""
    canvas.panel(Sprite.GOLD_CELL if to_play else Sprite.PLAQUE, box)
    return (palette.INK, palette.WINE) if to_play else (palette.SILVER, palette.GOLD)


def _draw_small_seat(
    canvas: Canvas, seat: Seat, chip: int, mood: int, box: Rect, total: int, to_play: bool
) -> None:
    """The total lies beside the face if there is room, and otherwise over its chin."""
    ink, figure_ink = _draw_plate(canvas, box, to_play)
    face, words = box.cut_x(24)
    if not seat.rival and words.w <= 40 and box.h >= 19:  # A name says more than a chip.
        name, figure = box.inset(2, 1).grid(1, 2)
        characters.draw_name(canvas, seat.name, name, ink)
        canvas.text(str(total), figure, figure_ink, Font.BOLD)
        return
    is_narrow = canvas.lettering.width(str(total)) > words.w - 1
    canvas.image.clip(*box.inset(1, 1))
    characters.draw_portrait(canvas, box if is_narrow else face, seat, chip, mood)
    canvas.image.clip()
    if is_narrow:
        _draw_plate(canvas, words := box.cut_y(-9)[1], to_play)
    elif words.w > 40 and words.h >= 18:
        name, words = words.inset(1, 1).grid(1, 2)
        characters.draw_name(canvas, seat.name, name, ink)
    canvas.text(str(total), words, figure_ink, canvas.largest(str(total), words.w - 2, Font.BOLD))
