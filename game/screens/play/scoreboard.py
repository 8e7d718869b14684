"""This module holds the plaques around a game: round, throws and each seat's total."""

from collections.abc import Sequence

from game.screens import characters
from game.screens.play.table_view import TableView
from game.text.language import tr
from game.text.people import shown
from game.ui.drawing import (
    CENTRE,
    LEFT,
    LINE,
    RIGHT,
    Canvas,
    Font,
    Rect,
    Sprite,
    furniture,
    palette,
)

FACE = Sprite.PERSON.w + 4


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
    if not match.is_solo:
        label = shown(match.seats[view.seat].name)
    if box.h < FACE:
        furniture.plaque(canvas, box, label, total)
        return
    canvas.panel(Sprite.PLAQUE, box)
    above, below = box.centred(box.w, 26).cut_y(10)
    canvas.text(label, above, palette.SILVER)
    canvas.text(total, below, palette.GOLD, Font.LARGE)


def draw_seats(canvas: Canvas, view: TableView, boxes: Sequence[Rect]) -> None:
    """Whoever is to play has a gold plaque and an arrow."""
    game, seats, written = view.game, view.match.seats, view.written
    reaction = written and characters.reaction(seats, written)
    for index, (seat, box) in enumerate(zip(seats, boxes, strict=True)):
        to_play = index == game.seat and not game.is_over
        canvas.panel(Sprite.GOLD_CELL if to_play else Sprite.PLAQUE, box)
        ink, figure_ink = (palette.INK, palette.WINE) if to_play else (palette.SILVER, palette.GOLD)
        words, total = box.inset(3, 2), str(view.totals[index])
        if box.h >= FACE - 2 and box.w >= 3 * FACE:
            face, words = box.inset(1).cut_x(FACE)
            mood = reaction.mood if reaction and reaction.seat == index else characters.CALM
            characters.draw_portrait(canvas, face, seat, index, mood)
            words = words.trimmed(0, 2, 2, 2)
        if words.h >= 2 * LINE - 2:
            name, figure = words.centred(words.w, min(words.h, 2 * LINE + 2)).grid(1, 2)
            canvas.name(shown(seat.name), name, ink, align=CENTRE)
            canvas.text("▶ " * to_play + total, figure, figure_ink, Font.BOLD)
        else:
            figure = canvas.text(total, words, figure_ink, align=RIGHT)
            name = words.trimmed(right=figure.w + 2)
            if to_play and name.w > 2 * FACE:
                name = name.trimmed(left=canvas.text("▶", name, ink, align=LEFT).w + 2)
            canvas.name(shown(seat.name), name, ink)
