"""Draws a ticket: its paper, its score and sum, its hosts and its build."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from game.rules.tour_results import LEGS, Mark, host_of, mark_of
from game.screens.tour import parts
from game.screens.tour.ticket import marks
from game.screens.tour.ticket.contents import Emblem, Line, Ticket
from game.screens.tour.ticket.layout import Layout, item_places, lay_out
from game.text.language import tr
from game.text.terms import HI_ROLLER_TERMS
from game.text.tour.hosts import HOSTS
from game.ui.drawing import LEFT, RIGHT, Canvas, Font, Rect, Sprite, palette
from game.ui.felt import show, tour_dice, tour_props

LINE_HEIGHT = 12
NOTCH = 9
EMBLEMS = {
    Emblem.TABLES: Sprite.TICK,
    Emblem.RAISES: Sprite.RAISE_STAR,
    Emblem.LIFE_KEPT: Sprite.HEART,
    Emblem.LIFE_SPENT: Sprite.BROKEN_HEART,
}


class Count(NamedTuple):
    """How far the score has been counted up."""

    marks: int
    lines: int
    score: int
    lift: int = 0
    """Of the newest mark, which drops into place."""

    @classmethod
    def whole(cls, ticket: Ticket) -> "Count":
        return cls(LEGS, len(ticket.lines()), ticket.score)


def draw(canvas: Canvas, ticket: Ticket, count: Count) -> None:
    at = lay_out(canvas.box)
    draw_paper(canvas, at.ticket, at.perforation)
    canvas.rect(at.face, palette.INK)
    words = draw_heading(canvas, at.heading, palette.WINE if ticket.is_won else palette.NAVY)
    heading = ticket.heading()
    words = words.trimmed(right=Sprite.STAKE_MEDAL.w)
    canvas.text(heading, words, palette.GOLD, canvas.largest(heading, words.w, Font.BOLD), LEFT)
    show.numerals(canvas, count.score, at.score)
    _draw_lines(canvas, at.lines, ticket.lines(), count)
    medal = at.heading.cut_x(-Sprite.STAKE_MEDAL.w - 4)[1].moved(y=-3)
    canvas.icon(Sprite.STAKE_MEDAL, medal, ticket.setup.stake - 1)
    for leg, place in enumerate(at.hosts):
        mark = mark_of(ticket.results, leg) if leg < count.marks else None
        lift = count.lift if leg == count.marks - 1 else 0
        _draw_host(canvas, place, leg, mark, lift)
    draw_perforation(canvas, at.perforation, ticket.small_print())
    draw_items(canvas, items_row(at, ticket), ticket)
    draw_pad(canvas, at.pad, ticket.pad)


def items_row(at: Layout, ticket: Ticket) -> Rect:
    return at.items if ticket.pad else at.stub.centred(at.stub.w, 34)


def draw_paper(canvas: Canvas, box: Rect, perforation: Rect) -> None:
    """A notch is cut out of each side, where the stub would be torn off."""
    sheet = box.inset(1, 1)
    for shape, colour in ((box, palette.INK), (sheet, palette.AMBER)):
        canvas.rect(shape.inset(1), colour)
        canvas.rect(shape.inset(0, 1), colour)
    canvas.rect(sheet.trimmed(1, 0, 1, 1), palette.PAPER)
    canvas.rect(sheet.trimmed(0, 1, 1, 1), palette.PAPER)
    canvas.image.clip(*box)
    for x in (box.x, box.right - 1):
        notch = Rect(x - NOTCH // 2, perforation.centre[1] - NOTCH // 2, NOTCH, NOTCH)
        canvas.ellipse(notch, palette.INK)
    canvas.image.clip()


def draw_heading(canvas: Canvas, box: Rect, colour: int) -> Rect:
    """Paints the band, and returns the room for its words."""
    canvas.rect(box, colour)
    canvas.rect(box.cut_y(-1)[1], palette.AMBER)
    return box.trimmed(5, 0, 5, 1)


def draw_perforation(canvas: Canvas, box: Rect, notes: Sequence[str]) -> None:
    """The notes are set into it, as many as fit."""
    line = box.inset(4).moved(y=1)
    for x in range(line.x, line.right - 1, 4):
        canvas.rect(Rect(x, line.centre[1] - 1, 2, 1), palette.SILVER)
    shown = list(notes)
    while shown and canvas.lettering.width(" · ".join(shown)) > line.w - 4:
        shown.pop()
    if shown:
        words = " · ".join(shown)
        canvas.rect(line.centred(canvas.lettering.width(words) + 6, 3), palette.PAPER)
        canvas.text(words, line, palette.WINE)


def _draw_lines(canvas: Canvas, box: Rect, lines: Sequence[Line], count: Count) -> None:
    first = box.centred(box.w, LINE_HEIGHT * len(lines)).cut_y(LINE_HEIGHT)[0]
    uncounted = count.score
    for number, line in enumerate(lines[: count.lines]):
        emblem, words = first.row(number).cut_x(marks.SIZE, gap=2)
        _draw_emblem(canvas, emblem, line.emblem)
        if line.points is not None:
            points = min(line.points, uncounted)
            uncounted -= points
            ink = palette.GOLD if points else palette.SILVER
            figure = canvas.text(str(points), words, ink, Font.BOLD, RIGHT)
            words = words.trimmed(right=figure.w + 2)
        canvas.text(line.words, words, palette.PAPER, align=LEFT)


def _draw_emblem(canvas: Canvas, box: Rect, emblem: Emblem) -> None:
    if emblem is Emblem.ROUNDS:
        canvas.ellipse(box.centred(7, 7), palette.AMBER)
    elif emblem is Emblem.LOSS:
        marks.draw_mark(canvas, box, Mark.LOST)
    else:
        canvas.icon(EMBLEMS[emblem], box)


def window_of(place: Rect) -> Rect:
    return place.trimmed(bottom=6)


def _draw_host(canvas: Canvas, place: Rect, leg: int, mark: Mark | None, lift: int) -> None:
    """A host whose mark is still to come waits in the dark, as one who was never met does."""
    window = window_of(place)
    is_met = mark not in (None, Mark.UNPLAYED)
    is_beaten = is_met and mark is not Mark.LOST
    frame = palette.AMBER if is_beaten else palette.SLATE
    with canvas.recoloured({} if is_met else palette.DIMMED):
        canvas.rect(window.inset(1), frame)
        canvas.rect(window.inset(0, 1), frame)
        canvas.rect(window.inset(1, 1), palette.BLUE)
        canvas.image.clip(*window.inset(1, 1))
        canvas.icon(HOSTS[host_of(leg)].face, window, parts.BEATEN if is_beaten else parts.CALM)
        canvas.image.clip()
    if mark and is_met:
        marks.draw_mark(canvas, place.cut_y(-marks.SIZE)[1].moved(y=-lift), mark)


def draw_items(canvas: Canvas, row: Rect, ticket: Ticket) -> None:
    charms, dice = item_places(row, len(ticket.charms), len(ticket.dice))
    for charm, place in zip(ticket.charms, charms, strict=True):
        tour_props.draw_charm(canvas, place, charm, 2 if place.w >= 32 else 1)
    draw_dice(canvas, dice, ticket.dice)
    if not charms:
        rack = row.cut_x(dice[0].x - row.x)[0] if dice else row
        canvas.text(tr("No charms"), rack, palette.WOOD)


def draw_dice(canvas: Canvas, places: Sequence[Rect], dice: Sequence[str]) -> None:
    for die, place in zip(dice, places, strict=True):
        tour_dice.draw_token(canvas, place, die)


def draw_pad(canvas: Canvas, box: Rect, pad: Sequence[tuple[str, int]]) -> None:
    if not pad:
        return
    rows = box.grid(1, box.h // 9)
    for number, row in enumerate(rows):
        count = ceil(len(pad) / (len(rows) - number))
        if count:
            _draw_pad_row(canvas, row, pad[:count])
        pad = pad[count:]


def _draw_pad_row(canvas: Canvas, row: Rect, places: Sequence[tuple[str, int]]) -> None:
    """Levels are diamonds if the row has room for them all, and else numbers."""
    width = canvas.lettering.width
    names = [HI_ROLLER_TERMS.brief(box) for box, _ in places]
    levels = [level for _, level in places]
    widths = [tour_props.levels_width(level) for level in levels]
    has_diamonds = sum(map(width, names)) + sum(widths) + 6 * len(places) <= row.w
    if not has_diamonds:
        widths = [width(str(level), Font.BOLD) for level in levels]
    needs = [width(name) + 2 + w for name, w in zip(names, widths, strict=True)]
    row = row.centred(min(sum(needs) + 14 * len(needs), row.w), row.h)
    for name, level, w, cell in zip(names, levels, widths, row.share(needs), strict=True):
        cell = cell.centred(min(width(name) + 2 + w, cell.w), cell.h)
        words, figure = cell.cut_x(-w, gap=2)
        canvas.name(name, words, palette.INK)
        if has_diamonds:
            tour_props.draw_levels(canvas, figure.x, figure.centred(w, 5).y, level, palette.RED)
        else:
            canvas.text(str(level), figure, palette.WINE, Font.BOLD)
