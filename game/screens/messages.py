"""The plaque that tells the players what has happened and what to do next."""

from game.screens import cast
from game.screens.scoreboard import PORTRAIT
from game.screens.table import Table, Written
from game.ui import palette
from game.ui.atlas import Sprite
from game.ui.canvas import CENTRE, LINE, Canvas
from game.ui.geometry import Rect

HUGGED_LINES = 4
NAME_WIDTH = 56


def draw_plaque(canvas: Canvas, box: Rect, text: str, from_coach: bool = False) -> None:
    if not text:
        return
    lines = len(canvas.wrapped(text, box.w - 6))
    # On felt there is room to spare, and the plaque hugs a short message.
    if box.h > 3 * LINE + 4 and lines <= HUGGED_LINES:
        box = box.cut_y(min(lines * LINE + 7, box.h))[0]
    canvas.panel(Sprite.PLAQUE, box, int(from_coach))
    colour = palette.WHITE if "\n" in text else palette.GOLD
    canvas.paragraph(text, box.inset(3, 2), colour, CENTRE, second=palette.GOLD)


def draw_news(canvas: Canvas, box: Rect, table: Table, prompt: str) -> None:
    """The latest scores, with a rival's remark if there is one, and otherwise the prompt."""
    news = _tell(canvas, table, table.news)
    reaction = cast.reaction(table.seats, table.news[-1])
    if reaction is None:
        draw_plaque(canvas, box, f"{news}\n{prompt}".strip())
        return
    canvas.panel(Sprite.BUBBLE, box)
    inside = box.inset(3, 2)
    face, words = inside.cut_y(PORTRAIT - 3) if box.h > box.w // 2 else inside.cut_x(PORTRAIT)
    cast.draw_portrait(canvas, face, table.seats[reaction.seat], reaction.seat, reaction.mood)
    canvas.paragraph(f'"{reaction.words}"\n{news}', words, palette.INK, CENTRE, palette.BLUE)


def address(canvas: Canvas, table: Table, prompt: str) -> str:
    """Puts a prompt to whoever's turn it is."""
    player = name(canvas, table, table.game.seat)
    if table.is_rivals_turn:
        return f"{player} is playing."
    return prompt if table.is_solo else f"{player}, {prompt[0].lower()}{prompt[1:]}"


def name(canvas: Canvas, table: Table, seat: int) -> str:
    return canvas.shortened(table.seats[seat].name, NAME_WIDTH)


def _tell(canvas: Canvas, table: Table, news: list[Written]) -> str:
    if len(news) > 1:
        return ", ".join(f"{name(canvas, table, each.seat)} +{each.points}" for each in news)
    [written] = news
    if written.after.is_void(written.cell):
        return "− and + are void."
    score = f"{written.points} in {table.rules.box[written.cell.box].name}."
    return score if table.is_solo else f"{name(canvas, table, written.seat)}: {score}"
