"""The pictures on the cards beside a ticket. Each takes its subject, a canvas and a box."""

from collections.abc import Sequence

import pyxel

from game.rules.tour_results import LEGS, Result, host_of, mark_of
from game.screens import trophy_art
from game.screens.tour import parts
from game.screens.tour.ticket import marks
from game.text.tour.hosts import HOSTS
from game.ui.drawing import Canvas, Rect, Sprite, furniture, palette
from game.ui.felt import show, tour_dice, tour_props

FACE, TROPHY = Sprite.HOST_PIP.w, Sprite.TROPHY.w


def _scale(box: Rect, size: int, largest: int) -> int:
    return max(min(min(box.w, box.h) // size, largest), 1)


def cup(cup_id: str, canvas: Canvas, box: Rect) -> None:
    tour_props.draw_tour_cup(canvas, box, cup_id, _scale(box, 36, 2))


def medal(stake: int, canvas: Canvas, box: Rect) -> None:
    canvas.scaled(Sprite.STAKE_MEDAL, box, stake - 1, _scale(box, Sprite.STAKE_MEDAL.h, 3))


def trophy(trophy_id: str, canvas: Canvas, box: Rect) -> None:
    canvas.picture(box, _trophy_alone, trophy_id, scale=_scale(box, TROPHY, 2))


def _trophy_alone(canvas: Canvas, trophy_id: str) -> pyxel.Image:
    """A trophy is drawn in several parts, which can only be enlarged together."""
    sheet = Canvas(canvas.banks, Rect(0, 0, TROPHY + 4, TROPHY + 4))
    sheet.image.cls(palette.CLEAR)
    trophy_art.draw_trophy(sheet, sheet.box, trophy_id)
    return sheet.image


def charm(charm_id: str, canvas: Canvas, box: Rect) -> None:
    canvas.icon(Sprite.GLOW, box)
    tour_props.draw_charm(canvas, box, charm_id, _scale(box, 20, 3))


def die(kind: str, canvas: Canvas, box: Rect) -> None:
    canvas.icon(Sprite.GLOW, box)
    tour_dice.draw_token(canvas, box, kind)


def figure(number: int, canvas: Canvas, box: Rect) -> None:
    burst = box.centred(box.w, min(box.h, 48))
    tour_props.draw_starburst(canvas, burst)
    font = canvas.largest(str(number), burst.w - 16)
    canvas.text(str(number), burst.moved(y=-1), palette.INK, font)


def score(points: int, canvas: Canvas, box: Rect) -> None:
    show.numerals(canvas, points, box, is_blue=True)


def host(leg: int, mood: int, canvas: Canvas, box: Rect) -> None:
    window = box.centred(min(box.w, FACE + 8), min(box.h, FACE + 4))
    parts.draw_host(canvas, window, leg, mood, is_lit=mood == parts.BEATEN)


def near_miss(result: Result, canvas: Canvas, box: Rect) -> None:
    """The host, behind a meter of how near the target the player came."""
    above, meter = box.centred(box.w - 6, min(box.h, FACE + 16)).cut_y(-10)
    host(result.leg, parts.CALM, canvas, above)
    canvas.panel(Sprite.PLAQUE, meter)
    bar = meter.inset(2, 2)
    reached = bar._replace(w=bar.w * result.total // result.target)
    canvas.rect(reached, palette.GOLD)
    canvas.rect(reached.cut_y(1)[0], palette.PAPER)


def sailing_on(results: Sequence[Result], canvas: Canvas, box: Rect) -> None:
    """The last host met, over the marks of the tables beyond the eighth."""
    group = box.centred(min(box.w, 4 * (marks.SIZE + 2) + 4), min(box.h, FACE + 32))
    above, board = group.cut_y(-2 * marks.SIZE - 6)
    canvas.image.clip(*above)
    furniture.arch(canvas, above.inset(4), palette.BLUE, 14)
    canvas.icon(HOSTS[host_of(results[-1].leg)].face, above, parts.CALM)
    canvas.image.clip()
    canvas.panel(Sprite.PLAQUE, board)
    for leg, place in enumerate(board.inset(2, 2).grid(4, 2), LEGS):
        marks.draw_mark(canvas, place, mark_of(results, leg))
