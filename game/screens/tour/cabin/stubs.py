"""A run in small: the stub of its ticket."""

import pyxel

from game.rules.tour_results import LEGS, Mark, mark_of, run_score
from game.screens.tour.cabin import wording
from game.screens.tour.cabin.collection import ListedRun, Occasion, results_of
from game.ui.drawing import LEFT, RIGHT, Canvas, Font, Rect, palette
from game.ui.felt import tour_props

MARK = 7
SMALL_MARKS = {
    Mark.UNPLAYED: (palette.SLATE, "....... ..###.. .#...#. .#...#. .#...#. ..###.. ......."),
    Mark.WON: (palette.NAVY, "....... ......# .....## #...##. ##.##.. .###... ..#...."),
    Mark.RAISE_WON: (palette.WOOD, "...#... ..###.. ####### .#####. ..###.. .##.##. .#...#."),
    Mark.WON_AT_THE_SECOND_TRY: (
        palette.RED,
        ".##.##. ###.### ##.#### ###.### .#.###. ..#.#.. ...#...",
    ),
    Mark.LOST: (palette.INK, "....... .##.##. .#####. ..###.. .#####. .##.##. ......."),
}
"""The colour and the rows of pixels of each."""


def draw_stub(canvas: Canvas, box: Rect, run: ListedRun) -> None:
    """That of a run under way is gold, and has an arrow at the table to be played."""
    saved, results = run.saved, results_of(run.saved)
    _draw_paper(canvas, box, palette.PAPER if saved.has_ended else palette.GOLD)
    cup, rest = box.inset(2, 2).cut_x(22, gap=2)
    _draw_cup_and_stake(canvas, cup, saved.setup.cup, saved.setup.stake)
    top, bottom = rest.trimmed(right=1).centred(rest.w - 1, 20).grid(1, 2)
    score = "…" if results is None else str(run_score(results).total)
    written = canvas.text(score, top, palette.WINE, Font.BOLD, LEFT)
    ink = palette.DARK_WOOD if run.occasion is Occasion.OWN else palette.NAVY
    canvas.text(wording.tag(run), top.trimmed(left=written.w + 1), ink, align=RIGHT)
    for leg, place in enumerate(bottom.share([MARK] * LEGS)):
        if not saved.has_ended and leg == min(saved.standing.legs_won, LEGS - 1):
            x, y, _, _ = place.centred(MARK, MARK)
            canvas.triangle((x + 1, y), (x + 1, y + 6), (x + 6, y + 3), palette.WINE)
        else:
            canvas.picture(place, _small_mark, mark_of(results or (), leg))


def _draw_paper(canvas: Canvas, box: Rect, colour: int) -> None:
    canvas.rect(box, palette.INK)
    canvas.rect(box.inset(1, 1), colour)
    for x in (box.x, box.right - 2):
        canvas.rect(Rect(x, box.centre[1] - 2, 2, 4), palette.INK)


def _draw_cup_and_stake(canvas: Canvas, box: Rect, cup: str, stake: int) -> None:
    tour_props.draw_tour_cup(canvas, box.moved(x=-1), cup, scale=0.5)
    badge = Rect(box.right - 7, box.bottom - 8, 7, 9)
    canvas.rect(badge, palette.INK)
    canvas.text(str(stake), badge, palette.GOLD)


def draw_empty_place(canvas: Canvas, box: Rect) -> None:
    for x in range(box.x + 2, box.right - 3, 4):
        canvas.rect(Rect(x, box.y + 1, 2, 1), palette.WOOD)
        canvas.rect(Rect(x, box.bottom - 2, 2, 1), palette.WOOD)
    for y in range(box.y + 3, box.bottom - 3, 4):
        canvas.rect(Rect(box.x + 1, y, 1, 2), palette.WOOD)
        canvas.rect(Rect(box.right - 2, y, 1, 2), palette.WOOD)


def _small_mark(canvas: Canvas, mark: Mark) -> pyxel.Image:
    colour, rows = SMALL_MARKS[mark]
    picture = pyxel.Image(MARK, MARK)
    picture.cls(palette.CLEAR)
    for y, row in enumerate(rows.split()):
        for x, pixel in enumerate(row):
            if pixel == "#":
                picture.pset(x, y, canvas.swatches.shapes[colour])
    return picture
