"""The plaques around a game: round, throws and each seat's total."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.seat import Seat
from game.screens import cast
from game.screens.play.turn_view import TurnView
from game.text.language import tr
from game.text.people import shown
from game.ui import furniture
from game.ui.art import palette
from game.ui.art.atlas import Sprite
from game.ui.canvas import CENTRE, LEFT, RIGHT, Canvas
from game.ui.font import Font
from game.ui.geometry import Rect

FACE = Sprite.PERSON.w + 4


def draw_progress(canvas: Canvas, turn: TurnView, rounds: Rect, throws: Rect) -> None:
    game, word = turn.game, tr(turn.match.mode.terms.round_label)
    furniture.plaque(canvas, rounds, word, f"{game.round}/{len(game.rules.cells)}")
    furniture.plaque(
        canvas, throws, tr("THROWS LEFT"), "0" if game.is_over else str(game.throws_left)
    )


def draw_score(canvas: Canvas, turn: TurnView, box: Rect) -> None:
    """A solo player's total, large if there is room."""
    saved, total = turn.match.saved, turn.total(turn.seat)
    label = tr("PRACTICE") if saved.practice else tr("DAILY") if saved.daily else tr("SCORE")
    if box.h < FACE:
        fits = canvas.lettering.width(f"{label} {total}") < box.w - 9
        furniture.plaque(canvas, box, label if fits else f"{label[:4]}.", str(total))
        return
    canvas.panel(Sprite.PLAQUE, box)
    above, below = box.centred(box.w, 28).cut_y(11)
    canvas.text(label, above, palette.SILVER)
    canvas.text(str(total), below, palette.GOLD, Font.LARGE)


class SeatView(NamedTuple):
    seat: Seat
    number: int
    total: int
    to_play: bool
    is_lit: bool
    mood: int


def draw_seats(canvas: Canvas, turn: TurnView, boxes: Sequence[Rect]) -> None:
    game, seats, written = turn.game, turn.match.seats, turn.written
    reaction = written and cast.reaction(seats, written)
    playing = None if game.is_over else game.seat
    for index, (seat, box) in enumerate(zip(seats, boxes, strict=False)):
        mood = reaction.mood if reaction and reaction.seat == index else cast.CALM
        is_lit = index == (playing if turn.peek is None else turn.peek)
        _draw_seat(
            canvas, box, SeatView(seat, index, turn.total(index), index == playing, is_lit, mood)
        )


def _draw_seat(canvas: Canvas, box: Rect, view: SeatView) -> None:
    """Stacked, side by side or on one line, as the box allows. An arrow marks whose turn it is."""
    canvas.panel(Sprite.PLAQUE, box, int(view.is_lit))
    colour = palette.WHITE if view.is_lit else palette.SILVER
    name, total = "▶" * view.to_play + shown(view.seat.name), str(view.total)
    if box.h < FACE:
        figure = canvas.text(total, box.inset(3), palette.GOLD, align=RIGHT)
        room = box.inset(3).cut_x(-figure.w - 2)[0]
        # In so small a tab, one more letter says more than an ellipsis.
        name = name[: room.w]
        while canvas.lettering.width(name) > room.w:
            name = name[:-1]
        canvas.text(name, room, colour, align=LEFT)
        return
    if box.h > box.w // 2:
        heading, rest = box.inset(3, 2).cut_y(11)
        face, figure = rest.cut_x(FACE)
    else:
        face, rest = box.inset(1, 3).cut_x(FACE)
        heading, figure = rest.inset(1).grid(1, 2)
    cast.draw_portrait(canvas, face, view.seat, view.number, view.mood)
    canvas.name(name, heading, colour, align=CENTRE)
    canvas.text(total, figure, palette.GOLD, Font.BOLD)
