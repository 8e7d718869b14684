"""Draws the parts of a table of the Tour: its host, meter, boxes and the sum of a score."""

from itertools import pairwise
from math import cos, sin, tau
from typing import NamedTuple

from game.rules.boxes import Box
from game.rules.tour.charms import Part
from game.rules.tour.run import Run
from game.rules.tour.scoring import Scored, Step
from game.screens.tour import parts, table_words
from game.screens.tour.table_layout import Layout
from game.text import tour
from game.text.language import tr
from game.text.terms import HI_ROLLER_TERMS
from game.ui.drawing import CENTRE, LEFT, RIGHT, Canvas, Font, Rect, Sprite, furniture, palette

SPIKES = 28


class Sum(NamedTuple):
    """This is a score as far as it has been played out."""

    steps: list[Step]
    box_points: int
    points: int
    multiplier: int
    total: int | None


def steps_of(scored: Scored) -> list[Step]:
    return [step for step in scored.steps if scored.hand.points and not step.is_idle]


def sum_after(scored: Scored, steps: int | None = None) -> Sum:
    """Without a number of steps, returns the whole sum."""
    done = steps_of(scored)[:steps]
    points, multiplier = done[-1][2:] if done else (scored.hand.points, 1)
    return Sum(
        done, scored.hand.points, points, multiplier, scored.total if steps is None else None
    )


def mood_of_host(run: Run, total: int) -> int:
    share = total / run.target
    if share >= 0.75:
        return parts.BEATEN
    return parts.GLOATING if share < run.table.round / run.twist.rounds - 0.15 else parts.CALM


def draw_header(canvas: Canvas, at: Layout, run: Run, total: int, gain: int, mood: int) -> None:
    host = tour.HOSTS[run.number]
    canvas.icon(host.face, at.host, mood)
    aside = canvas.lettering.width(host.name) + 1
    if place := parts.draw_card(canvas, at.twist, tour.of_twist(run.twist), aside):
        canvas.text(host.name, place, palette.BLUE)
    x, y = at.twist.x, at.twist.y + 18
    for left, colour in ((x, palette.INK), (x + 1, palette.PAPER)):
        canvas.triangle((left, y - 5), (left - 5, y + 2), (left, y + 2), colour)
    _draw_meter(canvas, at.meter, total, gain, run.target)
    canvas.panel(Sprite.RIBBON, at.target.inset(0, -1))
    canvas.text(
        str(run.target),
        at.target.inset(0, -1),
        palette.WHITE,
        canvas.largest(str(run.target), at.target.w - 4),
    )
    canvas.panel(Sprite.PLAQUE, at.purse)
    number, purse = at.purse.inset(3, 3).grid(1, 2)
    words = tr("TABLE {number}/8", number=run.number + 1)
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
        canvas.rect(figure := bar._replace(x=reached.right, w=w), palette.NAVY)
        canvas.text(str(total), figure, palette.GOLD, Font.BOLD)


def draw_progress(canvas: Canvas, box: Rect, run: Run) -> None:
    """Draws a light for each round, and a cup for each throw of this one."""
    canvas.panel(Sprite.PLAQUE, box)
    rounds, throws = box.inset(4).grid(2, gap=6)
    label, lights = rounds.cut_x(-9 * run.twist.rounds)
    canvas.name(tr("ROUND"), label, palette.SILVER)
    for number, place in enumerate(lights.grid(run.twist.rounds)):
        light = place.centred(7, 7)
        if number > run.table.round:
            canvas.ring(light, palette.SLATE)
        else:
            canvas.ellipse(light, palette.AMBER if number < run.table.round else palette.WHITE)
        if number == run.table.round:
            canvas.ellipse(light.inset(2, 2), palette.RED)
    count = run.table.throws + run.throws_left
    label, cups = throws.cut_x(-8 * count)
    canvas.name(tr("THROWS LEFT"), label, palette.SILVER)
    for number, place in enumerate(cups.grid(count)):
        canvas.icon(Sprite.SMALL_CUP, place, int(number < run.throws_left))


def draw_boxes(
    canvas: Canvas, places: list[Rect], run: Run, is_choosing: bool, lit: Box | None
) -> None:
    """A box that can be scored more than once has the charm that allows it."""
    used, offered = dict(run.table.used), run.boxes_to_score if is_choosing else run.open_boxes
    for box, place in zip(run.table.boxes, places, strict=True):
        if box is lit or box not in used:
            furniture.card(canvas, place, box is lit)
        else:
            canvas.panel(Sprite.TRAY, place)
        points = run.preview(box).total if is_choosing else None
        figure = f"✓{used[box]}" if box not in offered else "" if points is None else str(points)
        if box in used and box is not lit:
            inks = palette.WHITE, palette.GOLD if box in offered else palette.WHITE
        else:
            inks = palette.INK, palette.WOOD if figure == "0" else palette.WINE
        _write_in_box(canvas, place, box, figure, inks)
        for charm in (each.charm for each in run.awake if box in offered):
            if charm.reuses_a_box if box in used else charm.keeps_upper_open and box.face:
                corner = place.cut_y(0)[0].cut_x(0)[0].moved(5, 3)
                parts.draw_charm(
                    canvas, corner if _is_tile(place) else place.cut_x(0)[0].moved(-2), charm
                )


def _is_tile(place: Rect) -> bool:
    return place.h > 30


def _write_in_box(canvas: Canvas, place: Rect, box: Box, words: str, inks: tuple[int, int]) -> None:
    is_tile, row = _is_tile(place), place.trimmed(6, 0, 4, 1)
    label, figure = place.centred(place.w - 2, 24).grid(1, 2) if is_tile else (row, row)
    if box.face:
        canvas.icon(Sprite.TINY_DIE, label if is_tile else label.cut_x(9)[0], box.face - 1)
    if not (box.face and is_tile):
        name = label.trimmed(left=12 * bool(box.face))
        canvas.text(HI_ROLLER_TERMS.brief(box.id), name, inks[0], align=CENTRE if is_tile else LEFT)
    font = canvas.largest(
        words, figure.w if is_tile else 34, Font.PLAIN if words == "0" else Font.BOLD
    )
    canvas.name(words, figure, inks[1], font, CENTRE if is_tile else RIGHT)


def draw_tags(canvas: Canvas, rack: Rect, run: Run, steps: list[Step]) -> None:
    """Draws under each charm what it adds."""
    places = dict(zip((each.charm for each in run.charms), parts.rack_places(rack), strict=False))
    for charm, amount, _, _ in steps:
        tag = Rect(places[charm].x - 1, rack.bottom + 1, places[charm].w + 2, 12)
        is_stars = charm.part is not Part.POINTS
        canvas.panel(Sprite.PLAQUE, tag)
        canvas.rect(tag.inset(1, 1), palette.WINE if is_stars else palette.NAVY)
        words = f"{'×' if charm.part is Part.FACTOR else '+'}{amount}"
        if is_stars and amount < 100:
            tag, star = tag.cut_x(-10)
            canvas.icon(Sprite.ROUND_MARK, star)
        canvas.text(words, tag, palette.WHITE, canvas.largest(words, tag.w - 2, Font.BOLD))


def draw_sum(canvas: Canvas, room: Rect, run: Run, box: Box, so_far: Sum) -> None:
    """The caption tells of a win, or else of a twist that has changed the product, or else what
    the box asks for."""
    caption, row = room.cut_y(12)
    is_twisted = so_far.total not in (None, so_far.points * so_far.multiplier)
    name = HI_ROLLER_TERMS.box(box.id)
    more = tour.of_twist(run.twist).name if is_twisted else table_words.needs(box)
    wins = run.table.total + (so_far.total or 0) >= run.target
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
        (so_far.multiplier, figure, Sprite.RED_BUTTON),
        (so_far.total, total.inset(4).moved(y=1), Sprite.GOLD_BUTTON),
    ):
        words = "" if number is None else str(number)
        canvas.text(words, place.moved(y=-1), skin, canvas.largest(words, place.w))


def _draw_starburst(canvas: Canvas, box: Rect, colour: int) -> None:
    x, y = box.centre
    for grown, ink in ((2, palette.INK), (0, colour)):
        corners = [
            (
                x
                + round(
                    (box.w / 2 + grown + 2 - 7 * (number % 2)) * cos(angle := number * tau / SPIKES)
                ),
                y + round((box.h / 2 + grown + 4 - 4 * (number % 2)) * sin(angle)),
            )
            for number in range(SPIKES + 1)
        ]
        for one, other in pairwise(corners):
            canvas.triangle((x, y), one, other, ink)
