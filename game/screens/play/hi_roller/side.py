"""The column beside the whole pad in landscape: seats or the score to beat, pencil and buttons."""

from functools import lru_cache
from typing import NamedTuple

from game.match.match import Match
from game.records.top_ten import Entry
from game.screens import characters
from game.screens.play import scoreboard
from game.screens.play.table_view import TableView
from game.store.profile import Profile
from game.text.language import tr
from game.ui.drawing import Canvas, Font, Rect, Sprite, furniture, palette

LEAST_WIDTH = 66
"""A seat this wide shows both its face and its name."""
SEATS_IN_ONE_FILE = 4
SEATS_BESIDE_THE_PENCIL = 2


class Side(NamedTuple):
    seats: Rect
    buttons: Rect
    """The room of all the buttons, for a screen that has none."""
    hint: Rect
    restart: Rect
    quit: Rect
    help: Rect
    options: Rect


@lru_cache(2)
def side_of(canvas: Canvas) -> Side:
    width = max(LEAST_WIDTH, canvas.lettering.width(tr("RESTART")) + 6)
    column = canvas.box.trimmed(0, 2, 1, 41).cut_x(-width)[1]
    seats, buttons = column.cut_y(-77, gap=2)
    hint, rest = buttons.cut_y(21, gap=2)
    restart, leave, icons = rest.grid(1, 3)
    how_to, options = icons.grid(2, gap=1)
    return Side(seats, buttons, hint, restart, leave, how_to, options)


def stacked_seats(room: Rect, count: int) -> list[Rect]:
    if count > SEATS_IN_ONE_FILE:
        return room.grid(2, 3, gap=1)[:count]
    return room.grid(1, max(count, 3), gap=1)[:count]


def record_to_beat(profile: Profile, match: Match) -> Entry | None:
    """The head of the top ten, for someone who plays alone in a game that can enter it."""
    if not match.is_solo or match.is_practice:
        return None
    return next(iter(profile.high_scores.at_a_glance(match.rules)), None)


def draw_side(canvas: Canvas, view: TableView, record: Entry | None) -> None:
    """Draws all but a company's seats and the buttons."""
    card, pencil = side_of(canvas).seats.cut_y(-Sprite.LARGE_PENCIL.h, gap=3)
    if len(view.match.seats) <= SEATS_BESIDE_THE_PENCIL:
        canvas.icon(Sprite.LARGE_PENCIL, pencil)
    if record:
        _draw_record(canvas, card, record, view.pad.total)
    elif view.match.is_solo:
        scoreboard.draw_score(canvas, view, card)


def _draw_record(canvas: Canvas, box: Rect, record: Entry, total: int) -> None:
    canvas.panel(Sprite.PLAQUE, box)
    label, figure, name, meter = box.inset(3, 4).share_down([10, 18, 11, 6])
    canvas.text(tr("TO BEAT"), label, palette.SILVER)
    score = str(record.score)
    canvas.text(score, figure, palette.GOLD, canvas.largest(score, figure.w, Font.LARGE))
    characters.draw_name(canvas, record.name, name, palette.SILVER)
    furniture.meter(canvas, meter.inset(2), total / max(record.score, 1))
