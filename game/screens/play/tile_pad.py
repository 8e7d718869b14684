"""A phone's pad above the dice: a heading, and a tile for each box."""

from math import ceil

from game.rules.ruleset import Cell, RuleSet
from game.screens.play import scoreboard
from game.screens.play.pad.view import EXTRA, METER, PROGRESS, PadLayout, Style
from game.screens.play.table_view import TableView
from game.text.language import tr
from game.ui.drawing import LEFT, RIGHT, Canvas, Font, Rect, furniture, palette

LEAST_PAPER_HEIGHT = 139
HEADING_HEIGHT = 12
BONUS_HEIGHT = 13
GAP = 3
ACROSS = 3


def heading_of(paper: Rect) -> Rect:
    return paper.trimmed(5, 7, 5).cut_y(HEADING_HEIGHT)[0]


def lay_out(rules: RuleSet, paper: Rect) -> PadLayout:
    sheet = paper.trimmed(4, heading_of(paper).bottom + 2 - paper.y, 4, 6)
    down = ceil(len(rules.lower) / ACROSS)
    upper, rest = sheet.cut_y((sheet.h - BONUS_HEIGHT - GAP * (down - 1)) // (down + 1))
    bonus, lower = rest.cut_y(BONUS_HEIGHT)
    tiles = upper.share([0] * len(rules.upper), GAP)
    for row in lower.grid(1, down, gap=GAP):
        tiles += row.share([0] * ACROSS, GAP)
    cells = dict(zip(rules.cells, tiles, strict=False))
    labels = {cell.box: _lines(tile)[0] for cell, tile in cells.items()}
    labels[PROGRESS], rest = bonus.trimmed(1, 2, 1).cut_x(54)
    meter, progress = rest.cut_x(-38, gap=2)
    sums = {METER: meter.centred(meter.w, 6), PROGRESS: progress}
    if rules.joker:
        labels[EXTRA], sums[EXTRA] = _lines(tiles[-1])
    [column] = rules.columns
    return PadLayout(
        style=Style.TILES,
        cells=cells,
        labels=labels,
        sums={Cell(column, row): place for row, place in sums.items()},
    )


def _lines(tile: Rect) -> tuple[Rect, Rect]:
    """The places of a tile's label and of its figure."""
    return tile.centred(tile.w, 22).cut_y(11)


def paint_paper(canvas: Canvas, paper: Rect) -> None:
    furniture.paper(canvas, paper, spiral=True)
    canvas.rect(Rect(paper.x + 1, heading_of(paper).bottom - 1, paper.w - 2, 1), palette.RED)


def draw_heading(canvas: Canvas, view: TableView, paper: Rect) -> None:
    """Draws what the top rail has no room for: a lone player's score, or a company's round."""
    game = view.game
    line = heading_of(paper).trimmed(bottom=1)
    if view.match.is_solo:
        canvas.text(scoreboard.score_label(view.match), line, palette.RED, Font.BOLD, LEFT)
        canvas.text(str(view.totals[view.seat]), line, palette.RED, Font.BOLD, RIGHT)
        return
    rounds = f"{tr(view.match.mode.terms.round_label)} {game.round}/{len(game.rules.cells)}"
    canvas.text(rounds, line, palette.RED, Font.BOLD, LEFT)
    throws = 0 if game.is_over else game.throws_left
    canvas.text(f"{tr('THROWS LEFT')} {throws}", line, palette.INK, align=RIGHT)
