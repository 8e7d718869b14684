"""The plaques around a game: round, throws, each seat's total, and the message."""

from game.rules.seat import Seat
from game.rules.state import Game
from game.screens.cast import CALM, Reaction, draw_portrait
from game.ui import furniture, palette
from game.ui.atlas import Sprite
from game.ui.canvas import CENTRE, LINE, RIGHT, Canvas
from game.ui.font import Font
from game.ui.geometry import Rect

PORTRAIT = Sprite.PERSON.w + 4


def draw_progress(canvas: Canvas, game: Game, word: str, rounds: Rect, throws: Rect) -> None:
    furniture.plaque(canvas, rounds, word, f"{game.round}/{len(game.rules.cells)}")
    furniture.plaque(canvas, throws, "THROWS LEFT", "0" if game.is_over else str(game.throws_left))


def draw_score(canvas: Canvas, box: Rect, label: str, total: int) -> None:
    """A solo player's total, large if there is room."""
    if box.h < PORTRAIT:
        furniture.plaque(canvas, box, label, str(total))
        return
    canvas.panel(Sprite.PLAQUE, box)
    above, below = box.centred(box.w, 28).cut_y(11)
    canvas.text(label, above, palette.SILVER)
    canvas.text(str(total), below, palette.GOLD, Font.LARGE)


def draw_seat(
    canvas: Canvas, box: Rect, seat: Seat, index: int, total: int, to_play: bool, mood: int = CALM
) -> None:
    """Stacked, side by side or on one line, as the box allows. An arrow marks whose turn it is."""
    canvas.panel(Sprite.PLAQUE, box, int(to_play))
    colour = palette.WHITE if to_play else palette.SILVER
    name = f"▶{seat.name}" if to_play else seat.name
    if box.h < PORTRAIT:
        figure = canvas.text(str(total), box.inset(3), palette.GOLD, align=RIGHT)
        canvas.name(name, box.inset(3).cut_x(-figure.w - 2)[0], colour)
        return
    if box.h > box.w // 2:
        heading, rest = box.inset(3, 2).cut_y(11)
        face, figure = rest.cut_x(PORTRAIT)
    else:
        face, rest = box.inset(1, 3).cut_x(PORTRAIT)
        heading, figure = rest.inset(1).grid(1, 2)
    draw_portrait(canvas, face, seat, index, mood)
    canvas.name(name, heading, colour, align=CENTRE)
    canvas.text(str(total), figure, palette.GOLD, Font.BOLD)


def draw_message(canvas: Canvas, box: Rect, text: str, from_coach: bool = False) -> None:
    """On felt, the plaque hugs its words."""
    if not text:
        return
    if box.h > 2 * LINE + 14:
        box = box.cut_y(min(len(canvas.wrapped(text, box.w - 6)) * LINE + 7, box.h))[0]
    canvas.panel(Sprite.PLAQUE, box, int(from_coach))
    colour = palette.WHITE if "\n" in text else palette.GOLD
    canvas.paragraph(text, box.inset(3, 2), colour, CENTRE, second=palette.GOLD)


def draw_speech(canvas: Canvas, box: Rect, seat: Seat, reaction: Reaction, news: str) -> None:
    canvas.panel(Sprite.BUBBLE, box)
    inside = box.inset(3, 2)
    face, words = inside.cut_y(PORTRAIT - 3) if box.h > box.w // 2 else inside.cut_x(PORTRAIT)
    draw_portrait(canvas, face, seat, reaction.seat, reaction.mood)
    canvas.paragraph(f'"{reaction.words}"\n{news}', words, palette.INK, CENTRE, palette.BLUE)
