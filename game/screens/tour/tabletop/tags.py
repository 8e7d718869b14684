"""The small labels on dice and charms. Blue is points, and red is mult."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.rules.tour.scoring import Change, Source, Term
from game.text.language import tr
from game.ui.drawing import Canvas, Font, Rect, Sprite, palette
from game.ui.felt import tour_props

HEIGHT = 11
PADDING = 5
BURST = 44, 30


class Tag(NamedTuple):
    text: str
    colour: int
    icon: Sprite | None = None


def of_term(term: Term) -> Tag:
    match term.change:
        case Change.POINTS:
            return Tag(f"+{term.amount}", palette.BLUE)
        case Change.FACTOR:
            return Tag(f"×{term.amount}", palette.RED)
        case _:
            return Tag(f"+{term.amount}", palette.RED)


def of_source(terms: Iterable[Term], source: Source, *changes: Change) -> list[Tag]:
    return [of_term(term) for term in terms if term.source == source and term.change in changes]


def of_chips(count: int) -> Tag:
    return Tag(f"{count:+}", palette.NAVY, Sprite.CHIP)


def of_growth(growth: int) -> Tag:
    return Tag(f"↑{growth}", palette.GOLD)


def of_crack(breaks: bool) -> Tag:
    return Tag(tr("breaks") if breaks else tr("cracks"), palette.WINE)


def draw_row(canvas: Canvas, room: Rect, tags: Sequence[Tag]) -> None:
    """Side by side about the middle of the room, bold if that fits, and never off the screen."""
    font = Font.BOLD if sum(_widths(canvas, tags, Font.BOLD)) <= room.w else Font.PLAIN
    widths = _widths(canvas, tags, font)
    row = on_screen(canvas, room.centred(sum(widths) + 1, HEIGHT))
    x = row.x
    for tag, w in zip(tags, widths, strict=True):
        _draw(canvas, Rect(x, row.y, w + 1, HEIGHT), tag, font)
        x += w


def draw_burst(canvas: Canvas, spot: Rect, factor: str) -> None:
    """A ×2 is the loudest step of a score."""
    box = on_screen(canvas, spot.centred(*BURST))
    tour_props.draw_starburst(canvas, box, palette.RED)
    times, figure = box.centred(21, 14).moved(y=-1).cut_x(8)
    canvas.text("×", times.moved(y=1), palette.WHITE, Font.BOLD)
    canvas.text(
        factor, figure, palette.WHITE, canvas.largest(factor, figure.w), shadow=palette.WINE
    )


def on_screen(canvas: Canvas, box: Rect) -> Rect:
    x = min(max(box.x, 0), canvas.box.w - box.w)
    y = min(max(box.y, 0), canvas.box.h - box.h)
    return box._replace(x=x, y=y)


def draw_pill(canvas: Canvas, box: Rect, colour: int) -> None:
    canvas.rect(box.inset(1), palette.INK)
    canvas.rect(box.inset(0, 1), palette.INK)
    canvas.rect(box.inset(2, 1), colour)
    canvas.rect(box.inset(1, 2), colour)


def _widths(canvas: Canvas, tags: Sequence[Tag], font: Font) -> list[int]:
    """Neighbours share their outline."""
    return [
        canvas.lettering.width(tag.text, font) + PADDING + (tag.icon.w + 1 if tag.icon else 0)
        for tag in tags
    ]


def _draw(canvas: Canvas, box: Rect, tag: Tag, font: Font) -> None:
    draw_pill(canvas, box, tag.colour)
    words = box.inset(2)
    if tag.icon:
        words, icon = words.cut_x(-tag.icon.w)
        canvas.icon(tag.icon, icon)
    canvas.text(tag.text, words, palette.INK if tag.colour == palette.GOLD else palette.PAPER, font)
