"""Draws the parts of a table of the Tour: its host, meter, boxes and the sum of a score."""

from collections.abc import Mapping
from itertools import pairwise
from math import cos, sin, tau
from typing import NamedTuple

from game.rules.boxes import Box
from game.rules.tour.charm import Charm
from game.rules.tour.run import Run
from game.rules.tour.scoring import Change, Term, Working
from game.screens.tour import parts, table_words
from game.screens.tour.table_layout import Layout
from game.text.language import tr
from game.text.terms import HI_ROLLER_TERMS
from game.text.tour.hosts import HOSTS
from game.text.tour.words import of_twist
from game.ui.drawing import CENTRE, LEFT, RIGHT, Canvas, Font, Rect, Sprite, furniture, palette

SPIKES = 28
EMPTY_CUP, FULL_CUP = range(2)


class Sum(NamedTuple):
    """A score, as far as it has been played out."""

    box: Box
    terms: list[Term]
    """Those of the charms that have had their turn."""
    box_points: int
    points: int
    mult: int
    total: int | None


def terms_of_charms(working: Working) -> list[Term]:
    return [term for term in working.terms if isinstance(term.source, Charm)]


def sum_after(working: Working, charms: int | None = None) -> Sum:
    """The sum once so many charms have had their turn, or else the whole of it."""
    done = terms_of_charms(working)[:charms]
    box_points = working.terms[0].points if working.terms else 0
    return Sum(
        box=working.hand.box,
        terms=done,
        box_points=box_points,
        points=done[-1].points if done else box_points,
        mult=done[-1].mult if done else 1,
        total=working.total if charms is None else None,
    )


def mood_of_host(run: Run, total: int) -> int:
    sitting = run.sitting
    share = total / sitting.limits.target
    if share >= 0.75:
        return parts.BEATEN
    is_lagging = share < len(sitting.scores) / sitting.limits.rounds - 0.15
    return parts.GLOATING if is_lagging else parts.CALM


def draw_header(canvas: Canvas, at: Layout, run: Run, total: int, gain: int, mood: int) -> None:
    host, target = HOSTS[run.leg], run.sitting.limits.target
    canvas.icon(host.face, at.host, mood)
    aside = canvas.lettering.width(host.name) + 1
    if place := parts.draw_card(canvas, at.twist, of_twist(run, run.leg), aside):
        canvas.text(host.name, place, palette.BLUE)
    x, y = at.twist.x, at.twist.y + 18
    for left, colour in ((x, palette.INK), (x + 1, palette.PAPER)):
        canvas.triangle((left, y - 5), (left - 5, y + 2), (left, y + 2), colour)
    _draw_meter(canvas, at.meter, total, gain, target)
    canvas.panel(Sprite.RIBBON, at.target.inset(0, -1))
    canvas.text(
        str(target),
        at.target.inset(0, -1),
        palette.WHITE,
        canvas.largest(str(target), at.target.w - 4),
    )
    canvas.panel(Sprite.PLAQUE, at.purse)
    number, purse = at.purse.inset(3, 3).grid(1, 2)
    words = tr("TABLE {number}/8", number=run.leg + 1)
    canvas.text(words, number.inset(-1), palette.SILVER)
    parts.draw_purse(canvas, purse, run.chips, run.has_spare_life)


def _draw_meter(canvas: Canvas, box: Rect, total: int, gain: int, target: int) -> None:
    """The stripes show what the lit box would add."""
    canvas.panel(Sprite.PLAQUE, box)
    bar = box.inset(2, 2)
    reached, in_reach = (
        bar._replace(w=round(bar.w * min(points / target, 1))) for points in (total, total + gain)
    )
    canvas.rect(bar, palette.NAVY)
    canvas.rect(in_reach, palette.AMBER)
    canvas.image.clip(*in_reach)
    for x in range(bar.x, in_reach.right + bar.h, 4):
        canvas.line((x, bar.y), (x - bar.h, bar.bottom), palette.WOOD)
    canvas.image.clip()
    canvas.rect(reached, palette.GOLD)
    w = canvas.lettering.width(str(total), Font.BOLD) + 6
    if w <= reached.w:
        canvas.text(str(total), reached.cut_x(-w)[1], palette.INK, Font.BOLD)
    else:
        figure = bar._replace(x=reached.right, w=w)
        canvas.rect(figure, palette.NAVY)
        canvas.text(str(total), figure, palette.GOLD, Font.BOLD)


def draw_progress(canvas: Canvas, box: Rect, run: Run) -> None:
    """Draws a light for each round, and a cup for each throw of this one."""
    canvas.panel(Sprite.PLAQUE, box)
    rounds, throws = box.inset(4).grid(2, gap=6)
    round_count, scored = run.sitting.limits.rounds, len(run.sitting.scores)
    label, lights = rounds.cut_x(-9 * round_count)
    canvas.name(tr("ROUND"), label, palette.SILVER)
    for number, place in enumerate(lights.grid(round_count)):
        light = place.centred(7, 7)
        if number > scored:
            canvas.ring(light, palette.SLATE)
        else:
            canvas.ellipse(light, palette.AMBER if number < scored else palette.WHITE)
        if number == scored:
            canvas.ellipse(light.inset(2, 2), palette.RED)
    count = run.sitting.round.throws + run.throws_left
    label, cups = throws.cut_x(-8 * count)
    canvas.name(tr("THROWS LEFT"), label, palette.SILVER)
    for number, place in enumerate(cups.grid(count)):
        canvas.icon(Sprite.SMALL_CUP, place, FULL_CUP if number < run.throws_left else EMPTY_CUP)


def draw_boxes(
    canvas: Canvas, cells: list[Rect], run: Run, previews: Mapping[int, Working], lit: int | None
) -> None:
    """There are previews only while the player is choosing. `lit` is a place on the pad."""
    scores, offered = dict(run.sitting.scores), previews or run.open_places
    for place, ((box, _), cell) in enumerate(zip(run.pad, cells, strict=True)):
        is_used = place in run.sitting.used
        if place in previews:
            figure = str(previews[place].total)
        else:
            figure = f"✓{scores[place]}" if is_used else ""
        if is_used and place != lit:
            canvas.panel(Sprite.TRAY, cell)
            inks = palette.WHITE, palette.GOLD if place in offered else palette.WHITE
        else:
            furniture.card(canvas, cell, place == lit)
            inks = palette.INK, palette.WOOD if figure == "0" else palette.WINE
        _write_in_box(canvas, cell, box, figure, inks)
        if place in offered:
            _mark_as_repeatable(canvas, cell, run, box, is_used)


def _mark_as_repeatable(canvas: Canvas, cell: Rect, run: Run, box: Box, is_used: bool) -> None:
    """A box that can be scored more than once has the charm that allows it."""
    edge = cell.cut_x(0)[0]
    corner = edge.cut_y(0)[0].moved(5, 3) if _is_tile(cell) else edge.moved(-2)
    for charm, _ in run.awake:
        keeps_it_open = charm.keeps_open is not None and box.face > 0
        if parts.reuses_a_box(charm) if is_used else keeps_it_open:
            parts.draw_charm(canvas, corner, charm)


def _is_tile(place: Rect) -> bool:
    return place.h > 30


def _write_in_box(canvas: Canvas, place: Rect, box: Box, words: str, inks: tuple[int, int]) -> None:
    is_tile, row = _is_tile(place), place.trimmed(6, 0, 4, 1)
    label, figure = place.centred(place.w - 2, 24).grid(1, 2) if is_tile else (row, row)
    if box.face:
        canvas.icon(Sprite.TINY_DIE, label if is_tile else label.cut_x(9)[0], box.face - 1)
    if not (box.face and is_tile):
        name = label.trimmed(left=12) if box.face else label
        canvas.text(HI_ROLLER_TERMS.brief(box.id), name, inks[0], align=CENTRE if is_tile else LEFT)
    font = canvas.largest(
        words, figure.w if is_tile else 34, Font.PLAIN if words == "0" else Font.BOLD
    )
    canvas.name(words, figure, inks[1], font, CENTRE if is_tile else RIGHT)


def draw_tags(canvas: Canvas, rack: Rect, run: Run, terms: list[Term]) -> None:
    """Draws under each charm what it adds."""
    of_source = {term.source: term for term in terms}
    for (charm, _), place in zip(run.charms, parts.rack_places(rack, run), strict=False):
        if charm not in of_source:
            continue
        change, amount = of_source[charm].change, of_source[charm].amount
        tag = Rect(place.x - 1, rack.bottom + 1, place.w + 2, 12)
        is_mult = change is not Change.POINTS
        canvas.panel(Sprite.PLAQUE, tag)
        canvas.rect(tag.inset(1, 1), palette.WINE if is_mult else palette.NAVY)
        words = f"{'×' if change is Change.FACTOR else '+'}{amount}"
        if is_mult and amount < 100:
            tag, star = tag.cut_x(-10)
            canvas.icon(Sprite.ROUND_MARK, star)
        canvas.text(words, tag, palette.WHITE, canvas.largest(words, tag.w - 2, Font.BOLD))


def draw_sum(canvas: Canvas, room: Rect, run: Run, so_far: Sum) -> None:
    """The caption tells of a win, or else of a twist that has changed the product, or else what
    the box asks for."""
    caption, row = room.cut_y(12)
    is_twisted = so_far.total not in (None, so_far.points * so_far.mult)
    name = HI_ROLLER_TERMS.box(so_far.box.id)
    more = of_twist(run, run.leg).name if is_twisted else table_words.needs(so_far.box)
    wins = run.wins_with(so_far.total or 0)
    more = tr("Wins the table!") if wins else more
    both = f"{name} · {more}"
    words = both if canvas.lettering.width(both) + 10 <= room.w else more
    _draw_product(canvas, row, so_far)
    caption = caption.cut_x(canvas.lettering.width(words) + 10)[0].moved(y=1)
    canvas.panel(Sprite.GOLD_CELL if wins else Sprite.PLAQUE, caption)
    canvas.text(words, caption, palette.INK if wins else palette.WHITE)


def _draw_product(canvas: Canvas, row: Rect, so_far: Sum) -> None:
    added = so_far.points - so_far.box_points
    sum_of_points = f"{so_far.box_points}+{added}" if added else str(so_far.points)
    w = min(max(canvas.lettering.width(sum_of_points, Font.LARGE) + 8, 46), row.w - 134)
    points, times, stars, equals, total = row.centred(min(row.w, w + 150), 26).share(
        [w, 10, 50, 10, 64]
    )
    for sign, place in (("×", times), ("=", equals)):
        canvas.text(sign, place, palette.WHITE, Font.BOLD, shadow=palette.INK)
    figure, star = stars.inset(2).cut_x(-11)
    canvas.panel(Sprite.BLUE_BUTTON, points)
    canvas.panel(Sprite.RED_BUTTON, stars)
    canvas.icon(Sprite.ROUND_MARK, star.moved(-1, -1))
    _draw_starburst(canvas, total, palette.GOLD if so_far.total else palette.SILVER)
    for number, place, skin in (
        (sum_of_points, points.inset(2), Sprite.BLUE_BUTTON),
        (so_far.mult, figure, Sprite.RED_BUTTON),
        (so_far.total, total.inset(4).moved(y=1), Sprite.GOLD_BUTTON),
    ):
        words = "" if number is None else str(number)
        canvas.text(words, place.moved(y=-1), skin, canvas.largest(words, place.w))


def _draw_starburst(canvas: Canvas, box: Rect, colour: int) -> None:
    x, y = box.centre
    for grown, ink in ((2, palette.INK), (0, colour)):
        corners = []
        for number in range(SPIKES + 1):
            angle, is_notch = number * tau / SPIKES, number % 2 == 1
            across = box.w / 2 + grown + (-5 if is_notch else 2)
            down = box.h / 2 + grown + (0 if is_notch else 4)
            corners.append((x + round(across * cos(angle)), y + round(down * sin(angle))))
        for one, other in pairwise(corners):
            canvas.triangle((x, y), one, other, ink)
