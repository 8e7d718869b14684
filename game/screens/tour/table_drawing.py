"""Draws the parts of a table of the Tour: its host, meter, boxes and the sum of a score."""

from itertools import pairwise
from math import cos, sin, tau
from typing import NamedTuple

from game.rules.boxes import Box
from game.rules.tour.charms import Part
from game.rules.tour.run import Run
from game.rules.tour.scoring import Scored, Step
from game.screens.tour import parts
from game.screens.tour.table_layout import Layout
from game.text import tour
from game.text.language import tr
from game.text.terms import HI_ROLLER_TERMS
from game.ui.drawing import CENTRE, LEFT, RIGHT, Canvas, Font, Rect, Sprite, furniture, palette

SPIKES = 28


class Sum(NamedTuple):
    """This is a score as far as it has been played out."""

    steps: list[Step]
    points: int
    multiplier: int
    total: int | None


def steps_of(scored: Scored) -> list[Step]:
    return [step for step in scored.steps if scored.hand.points and not step.is_idle]


def sum_after(scored: Scored, steps: int | None = None) -> Sum:
    """Without a number of steps, returns the whole sum."""
    done = steps_of(scored)[:steps]
    points, multiplier = done[-1][2:] if done else (scored.hand.points, 1)
    return Sum(done, points, multiplier, scored.total if steps is None else None)


def mood_of_host(run: Run, total: int) -> int:
    share = total / run.target
    if share >= 0.75:
        return parts.BEATEN
    return parts.GLOATING if share < run.table.round / run.twist.rounds - 0.15 else parts.CALM


def draw_header(canvas: Canvas, at: Layout, run: Run, total: int, gain: int, mood: int) -> None:
    """The meter shows in a paler colour what the lit box would add."""
    parts.draw_host(canvas, at.host, run.number, mood)
    parts.draw_card(canvas, at.twist, tour.of_twist(run.twist))
    canvas.panel(Sprite.PLAQUE, at.meter)
    figure, bar = at.meter.inset(2, 3).cut_x(34)
    canvas.rect(bar, palette.NAVY)
    for points, colour in ((total + gain, palette.BLUE), (total, palette.GOLD)):
        canvas.rect(bar._replace(w=round(bar.w * min(points / run.target, 1))), colour)
    canvas.text(
        str(total),
        figure.inset(0, -2),
        palette.GOLD,
        canvas.largest(str(total), figure.w, Font.BOLD),
    )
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


def draw_progress(canvas: Canvas, box: Rect, run: Run) -> None:
    rounds, throws = box.grid(2, gap=2)
    now = min(run.table.round + 1, run.twist.rounds)
    furniture.plaque(canvas, rounds, tr("ROUND"), f"{now}/{run.twist.rounds}")
    furniture.plaque(canvas, throws, tr("THROWS LEFT"), str(run.throws_left))


def draw_boxes(
    canvas: Canvas, places: list[Rect], run: Run, is_choosing: bool, lit: Box | None
) -> None:
    """A used box that may be scored again has the charm that allows it."""
    used, offered = dict(run.table.used), run.boxes_to_score if is_choosing else run.open_boxes
    for box, place in zip(run.table.boxes, places, strict=True):
        preview = run.preview(box).total if is_choosing else None
        _draw_box(
            canvas, place, box, preview if box in offered else used[box], box in offered, box is lit
        )
        if box in offered and box in used:
            [stamp] = (each.charm for each in run.awake if each.charm.reuses_a_box)
            parts.draw_charm(canvas, place.cut_x(0)[0].moved(-2), stamp)


def _draw_box(
    canvas: Canvas, place: Rect, box: Box, points: int | None, is_open: bool, is_lit: bool
) -> None:
    canvas.panel(
        Sprite.GOLD_CELL if is_lit else Sprite.WHITE_CELL if is_open else Sprite.TRAY, place
    )
    ink = palette.INK if is_open or is_lit else palette.WHITE
    words = "" if points is None else f"{'✓' * (not is_open)}{points}"
    is_tile = place.h > 30
    label, figure = (
        place.centred(place.w - 2, 24).grid(1, 2) if is_tile else (place.inset(4), place.inset(4))
    )
    if box.face:
        canvas.icon(Sprite.TINY_DIE, label if is_tile else label.cut_x(9)[0], box.face - 1)
    if not (box.face and is_tile):
        name = label.trimmed(left=12 * bool(box.face))
        canvas.text(HI_ROLLER_TERMS.brief(box.id), name, ink, align=CENTRE if is_tile else LEFT)
    colour = ink if not is_open else palette.WINE if points else palette.WOOD
    font = canvas.largest(words, figure.w if is_tile else 34, Font.BOLD if points else Font.PLAIN)
    canvas.name(words, figure, colour, font, CENTRE if is_tile else RIGHT)


def draw_tags(canvas: Canvas, rack: Rect, run: Run, steps: list[Step]) -> None:
    """Draws under each charm what it adds."""
    places = dict(zip((each.charm for each in run.charms), parts.rack_places(rack), strict=False))
    for charm, amount, _, _ in steps:
        tag = Rect(places[charm].x - 1, rack.bottom + 1, places[charm].w + 2, 12)
        canvas.panel(Sprite.PLAQUE, tag)
        canvas.rect(tag.inset(1, 1), palette.NAVY if charm.part is Part.POINTS else palette.WINE)
        words = f"{'×' if charm.part is Part.FACTOR else '+'}{amount}"
        canvas.text(words, tag, palette.WHITE, canvas.largest(words, tag.w - 2, Font.BOLD))


def draw_sum(canvas: Canvas, room: Rect, run: Run, box: Box, so_far: Sum) -> None:
    """The caption names the twist if that has changed the product."""
    caption, row = room.cut_y(12)
    is_twisted = so_far.total not in (None, so_far.points * so_far.multiplier)
    words = " · ".join([HI_ROLLER_TERMS.box(box.id), *[tour.of_twist(run.twist).name] * is_twisted])
    caption = caption.centred(canvas.lettering.width(words) + 10, 12).moved(y=2)
    canvas.panel(Sprite.PLAQUE, caption)
    canvas.text(words, caption, palette.WHITE)
    points, times, stars, equals, total = row.centred(min(row.w, 216), 26).share(
        [46, 10, 52, 10, 66]
    )
    for sign, place in (("×", times), ("=", equals)):
        canvas.text(sign, place, palette.WHITE, Font.BOLD, shadow=palette.INK)
    figure, star = stars.inset(2).cut_x(-11)
    canvas.panel(Sprite.BLUE_BUTTON, points)
    canvas.panel(Sprite.RED_BUTTON, stars)
    canvas.icon(Sprite.ROUND_MARK, star.moved(-1, -1))
    _draw_starburst(canvas, total, palette.GOLD if so_far.total else palette.SILVER)
    for number, place, skin in (
        (so_far.points, points.inset(2), Sprite.BLUE_BUTTON),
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
