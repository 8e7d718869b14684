"""The mark that a ticket gives each table."""

from game.rules.tour_results import Mark
from game.text.language import tr, tr_later
from game.ui.drawing import Canvas, Rect, Sprite, palette

SIZE = Sprite.TICK.w
MEANINGS = {
    Mark.UNPLAYED: tr_later("not played"),
    Mark.WON: tr_later("table won"),
    Mark.RAISE_WON: tr_later("raise won"),
    Mark.WON_AT_THE_SECOND_TRY: tr_later("won at the second try"),
    Mark.LOST: tr_later("table lost"),
}


def mark_in_words(mark: Mark) -> str:
    return tr(MEANINGS[mark])


def draw_mark(canvas: Canvas, box: Rect, mark: Mark) -> None:
    """It is 13 pixels square, in the middle of the box."""
    disc = box.centred(SIZE, SIZE)
    match mark:
        case Mark.UNPLAYED:
            canvas.ellipse(disc.inset(2, 2), palette.INK)
            canvas.ring(disc.inset(3, 3), palette.SLATE)
        case Mark.WON:
            canvas.icon(Sprite.TICK, disc)
        case Mark.RAISE_WON:
            canvas.icon(Sprite.RAISE_STAR, disc)
        case Mark.WON_AT_THE_SECOND_TRY:
            canvas.icon(Sprite.BROKEN_HEART, disc)
        case Mark.LOST:
            canvas.ellipse(disc, palette.INK)
            canvas.ellipse(disc.inset(1, 1), palette.WINE)
            x, y = disc.x + 4, disc.y + 4
            canvas.line((x, y), (x + 4, y + 4), palette.WHITE)
            canvas.line((x, y + 4), (x + 4, y), palette.WHITE)
