"""Draws what stands beside the shelves: the next leg, and the card that explains things."""

from collections.abc import Sequence

from game.rules.dice import Dice
from game.rules.tour.pad import Pad
from game.rules.tour.run import Run
from game.rules.tour_results import host_of
from game.screens.tour import items, parts
from game.screens.tour.shopping import wording
from game.screens.tour.shopping.wording import PayLine
from game.text.language import tr
from game.text.terms import HI_ROLLER_TERMS
from game.text.tour import words
from game.text.tour.hosts import HOSTS
from game.text.tour.words import Words
from game.ui.drawing import LEFT, RIGHT, Canvas, Font, Rect, Sprite, furniture, palette
from game.ui.felt import tour_props

HEADING_HEIGHT = 11


def draw_next_leg(canvas: Canvas, box: Rect, run: Run, is_lit: bool) -> None:
    canvas.rect(box, palette.NAVY)
    canvas.outline(box, palette.GOLD if is_lit else palette.BLUE)
    inside, figure = box.inset(3, 2), str(run.target_at(run.leg))
    if canvas.box.is_tall:
        window, rest = inside.trimmed(left=3, bottom=-1).cut_x(48, gap=7)
        window = window.cut_y(-48)[1]
        parts.draw_bulbs(canvas, window.trimmed(-2, -3, -1, 0), 19, run.leg)
        top, twist = rest.cut_y(18)
        heading, target = top.cut_x(-66, gap=2)
        when, host = heading.grid(1, 2)
        align = RIGHT
    else:
        top, twist = inside.cut_y(46)
        window, rest = top.trimmed(left=-1, right=-2, bottom=1).cut_x(44, gap=2)
        when, host, target = rest.share_down([11, 11, 20])
        align = LEFT
    mood = parts.GLOATING if run.attempt else parts.CALM
    parts.draw_host(canvas, window, run.leg, mood, is_lit=True)
    canvas.text(wording.when(run), when, palette.SILVER, align=LEFT)
    name = canvas.text(HOSTS[host_of(run.leg)].name, host, palette.WHITE, Font.BOLD, LEFT)
    canvas.text("▶", host.trimmed(left=name.w + 3), palette.GOLD, align=LEFT)
    canvas.text(figure, target, palette.GOLD, canvas.largest(figure, target.w), align)

    twist_name, line = words.of_twist(run, run.leg)
    heading, below = twist.cut_y(10)
    canvas.text(twist_name, heading, palette.GOLD, Font.BOLD, LEFT)
    _draw_from_the_top(canvas, line, below, palette.WHITE)


def _draw_from_the_top(canvas: Canvas, text: str, box: Rect, ink: int) -> None:
    h = 10 * len(canvas.wrapped(text, box.w))
    canvas.paragraph(text, box.cut_y(min(h, box.h))[0], ink)


def _draw_paper(canvas: Canvas, box: Rect, heading: str) -> tuple[Rect, Rect]:
    """Returns what is left of the heading's line, and the room below it."""
    furniture.card(canvas, box)
    top, below = box.trimmed(4, 3, 4, 3).cut_y(HEADING_HEIGHT)
    name = canvas.text(heading, top, palette.WINE, canvas.largest(heading, top.w, Font.BOLD), LEFT)
    return top.trimmed(left=name.w + 3), below


def draw_words(canvas: Canvas, box: Rect, card: Words, example: Dice = ()) -> None:
    """The example's dice stand beside the name, if there is room."""
    beside, below = _draw_paper(canvas, box, card.name.upper())
    _draw_from_the_top(canvas, card.line, below, palette.INK)
    w = (Sprite.TINY_DIE.w + 1) * len(example)
    if 0 < w <= beside.w:
        items.draw_faces(canvas, beside.cut_x(-w)[1], example, Sprite.TINY_DIE)


def draw_pad(canvas: Canvas, box: Rect, pad: Pad) -> None:
    _, below = _draw_paper(canvas, box, tr("YOUR PAD"))
    cells = below.trimmed(right=-3).grid(3, 3) if canvas.box.is_tall else below.grid(2, 4)
    for place, cell in zip(pad, cells, strict=False):
        name = HI_ROLLER_TERMS.brief(place.box.id)
        written = canvas.text(name, cell, palette.INK, align=LEFT)
        level = str(place.level)
        if place.level > 1:
            rest = cell.trimmed(left=written.w + 1, right=-4)
            if canvas.lettering.width(level) + Sprite.LEVEL.w + 6 <= rest.w:
                tour_props.draw_levels(canvas, rest.x + 1, written.y + 1, 1, palette.WINE)
                rest = rest.trimmed(left=Sprite.LEVEL.w + 2)
            canvas.text(level, rest, palette.WINE, align=LEFT)


def draw_full_rack(canvas: Canvas, box: Rect) -> None:
    canvas.rect(box, palette.WINE)
    canvas.outline(box, palette.GOLD)
    fault, remedy = box.centred(box.w - 4, 20).grid(1, 2)
    canvas.text(tr("RACK IS FULL"), fault, palette.GOLD, Font.BOLD)
    canvas.text(tr("Sell a charm first"), remedy, palette.WHITE)


def pay_rows(box: Rect) -> list[Rect]:
    return box.trimmed(4, 3 + HEADING_HEIGHT, 4, 3).grid(1, 3)


def draw_pay(canvas: Canvas, box: Rect, run: Run, lines: Sequence[PayLine], paid: int) -> None:
    """A receipt, as far as the `paid` chips that have been counted."""
    beside, below = _draw_paper(canvas, box, wording.pay_heading(run))
    if run.attempt:
        _draw_from_the_top(canvas, wording.again(), below.trimmed(top=below.h // 3), palette.INK)
    elif paid:
        canvas.text(f"+{paid}", beside, palette.WINE, Font.BOLD, RIGHT)
    for line, row in zip(lines, pay_rows(box), strict=False):
        counted = min(line.chips, paid)
        paid -= counted
        if not counted:
            break
        reason = canvas.text(line.reason, row, palette.INK, align=LEFT)
        figure = canvas.text(str(counted), row, palette.INK, Font.BOLD, RIGHT)
        chip = row._replace(x=figure.x - Sprite.CHIP.w - 2, w=Sprite.CHIP.w)
        canvas.icon(Sprite.CHIP, chip)
        for x in range(chip.x - 4, reason.right + 1, -3):
            canvas.rect(Rect(x, reason.bottom - 1, 1, 1), palette.SLATE)
