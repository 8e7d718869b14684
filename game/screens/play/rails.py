"""The rails above and below the felt. Screens share them, so each button keeps its place."""

from functools import lru_cache
from typing import NamedTuple

from game.screens.play import scoreboard
from game.screens.play.table import TableScreen
from game.screens.play.table_view import TableView
from game.text.language import tr
from game.ui.drawing import Canvas, Rect
from game.ui.targets import Target


class Rails(NamedTuple):
    felt: Rect
    rounds: Rect
    throws: Rect
    score: Rect | None
    badge: Rect | None
    """The round's place for a company in landscape, where the seats take the rest of the rail."""
    restart: Rect
    quit: Rect
    scores: Rect
    roll: Rect
    hint: Rect
    help: Rect
    options: Rect


@lru_cache(2)
def rails_of(canvas: Canvas) -> Rails:
    """Measures the buttons in the canvas's language. An UNDO has the place of SCORES."""
    scores_or_undo = max(tr("SCORES"), tr("UNDO"), key=canvas.lettering.width)
    labels = [tr("RESTART"), tr("QUIT"), scores_or_undo]
    return _tall(canvas, labels) if canvas.box.is_tall else _wide(canvas, labels)


def _tall(canvas: Canvas, labels: list[str]) -> Rails:
    top, rest = canvas.box.cut_y(24)
    felt, bottom = rest.cut_y(-72)
    rounds, throws = top.inset(3, 3).grid(2, gap=4)
    menu, main = bottom.trimmed(2, 4, 2, 2).cut_y(24, gap=4)
    words, icons = menu.cut_x(-37, gap=1)
    restart, leave, scores = canvas.row(words, labels, gap=1)
    how_to, options = icons.grid(2, gap=1)
    roll, hint = main.cut_x(-48, gap=2)
    return Rails(
        felt=felt,
        rounds=rounds,
        throws=throws,
        score=None,
        badge=None,
        restart=restart,
        quit=leave,
        scores=scores,
        roll=roll,
        hint=hint,
        help=how_to,
        options=options,
    )


def _wide(canvas: Canvas, labels: list[str]) -> Rails:
    top, rest = canvas.box.cut_y(22)
    felt, bottom = rest.cut_y(-34)
    plaques, buttons = top.trimmed(2, 2, 2, 1).cut_x(-81, gap=2)
    rounds, throws, score = plaques.inset(0, 1).share([74, 82, 76], gap=1)
    hint, how_to, options = buttons.share([47, 16, 16], gap=1)
    words, roll = bottom.trimmed(4, 3, 4, 2).cut_x(-100, gap=6)
    restart, leave, scores = canvas.row(words.inset(0, 3), labels, gap=4)
    return Rails(
        felt=felt,
        rounds=rounds,
        throws=throws,
        score=score,
        badge=plaques.cut_x(43)[0],
        restart=restart,
        quit=leave,
        scores=scores,
        roll=roll,
        hint=hint,
        help=how_to,
        options=options,
    )


def rail_buttons(table: TableScreen, at: Rails) -> list[Target]:
    buttons = table.buttons
    return [
        buttons.restart(at.restart),
        buttons.quit(at.quit, tr("QUIT")),
        table.hint.button(at.hint),
        buttons.help(at.help),
        buttons.options(at.options),
    ]


def draw_plaques(canvas: Canvas, view: TableView) -> None:
    at = rails_of(canvas)
    if at.badge and not view.match.is_solo:
        scoreboard.draw_badge(canvas, view, at.badge)
        return
    scoreboard.draw_progress(canvas, view, at.rounds, at.throws)
    if at.score:
        scoreboard.draw_score(canvas, view, at.score)
