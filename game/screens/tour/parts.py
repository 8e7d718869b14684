"""Draws the things that several screens of the Tour show: charms, chips and hosts."""

from enum import Enum, auto
from math import cos, pi, sin

from game.rules.tour.charm import Charm, Held
from game.rules.tour.round import Limits
from game.rules.tour.run import Phase, Run
from game.rules.tour_results import host_of
from game.screens.tour import pad_view
from game.text import spoken
from game.text.tour import words
from game.text.tour.hosts import HOSTS
from game.ui.art.frames import BULB_OFF, BULB_ON
from game.ui.drawing import LEFT, Canvas, Font, Point, Rect, Sprite, furniture, palette
from game.ui.felt import tour_props

CALM, GLOATING, BEATEN = range(3)


class HeldLook(Enum):
    AT_REST = auto()
    GIVING = auto()
    CHOSEN = auto()


def charm_id(charm: Charm) -> str:
    return f"charm-{charm.id}"


def charm_in_words(held: Held) -> str:
    return spoken.sentences(*words.of_held(held))


def reuses_a_box(charm: Charm) -> bool:
    return charm.amends(Limits()).reuses > 0


def is_spent(run: Run, charm: Charm) -> bool:
    return charm.id in run.sitting.round.pressed or (reuses_a_box(charm) and not run.may_reuse)


def rack_places(rack: Rect, run: Run) -> list[Rect]:
    """As large as a rack of five or six allows, up to a square of its height."""
    w = min(rack.h, (rack.w + 2) // max(run.cup.rack, 5) - 2)
    h = min(rack.h, max(w, 24))
    return rack.centred(run.cup.rack * (w + 2) - 2, h).grid(run.cup.rack, gap=2)


def draw_charm(canvas: Canvas, box: Rect, charm: Charm, scale: int = 1) -> None:
    tour_props.draw_charm(canvas, box, charm.id, scale)


def draw_rack(canvas: Canvas, rack: Rect, run: Run, chosen: Charm | None, lift: int = 0) -> None:
    """The places alone, which are meant for a wooden rail. The chosen charm is raised by `lift`."""
    draw_empty_places(canvas, rack, run)
    for held, place in zip(run.charms, rack_places(rack, run), strict=False):
        if held.charm is chosen:
            draw_held(canvas, place.moved(y=-lift), run, held, HeldLook.CHOSEN)
        else:
            draw_held(canvas, place, run, held, HeldLook.AT_REST)


def draw_empty_places(canvas: Canvas, rack: Rect, run: Run) -> None:
    for place in rack_places(rack, run):
        canvas.rect(place.inset(1), palette.DARK_WOOD)
        canvas.rect(place.inset(0, 1), palette.DARK_WOOD)
        pad_view.draw_dashes(canvas, place.inset(2, 2), palette.WOOD)


def draw_held(
    canvas: Canvas, place: Rect, run: Run, held: Held, look: HeldLook, has_badge: bool = True
) -> None:
    """At a table, a charm that can be used now is a button, and one that sleeps or is spent is
    grey."""
    charm, is_at_a_table = held.charm, run.phase is Phase.SITTING
    is_asleep = held not in run.awake
    is_out = is_at_a_table and (is_asleep or is_spent(run, charm))
    if look is not HeldLook.AT_REST:
        furniture.card(canvas, place, is_lit=look is HeldLook.CHOSEN)
    elif is_at_a_table and charm in run.pressable:
        canvas.panel(Sprite.BLUE_BUTTON, place)
    else:
        with canvas.recoloured({palette.WHITE: palette.NAVY, palette.SILVER: palette.NAVY}):
            canvas.panel(Sprite.BUBBLE, place)
    with canvas.recoloured(palette.DIMMED if is_out else {}):
        draw_charm(canvas, place.moved(y=-1), charm)
    if is_asleep:
        _draw_badge(canvas, place, "zz")
    elif charm.grows and has_badge:
        _draw_badge(canvas, place, str(held.worth))


def _draw_badge(canvas: Canvas, place: Rect, badge: str) -> None:
    w = canvas.lettering.width(badge) + 4
    corner = Rect(place.right - w + 1, place.bottom - 8, w, 9)
    canvas.rect(corner, palette.INK)
    with canvas.spoken_as():
        canvas.text(badge, corner, palette.WHITE)


def draw_chips(canvas: Canvas, box: Rect, chips: int, ink: int) -> None:
    room = box.w - Sprite.CHIP.w - 2
    font = canvas.largest(str(chips), room, Font.LARGE if box.h > 20 else Font.BOLD)
    w = Sprite.CHIP.w + 2 + canvas.lettering.width(str(chips), font)
    icon, figure = box.centred(w, box.h).cut_x(Sprite.CHIP.w, gap=2)
    canvas.icon(Sprite.CHIP, icon)
    canvas.text(str(chips), figure, ink, font, LEFT)


def draw_purse(canvas: Canvas, box: Rect, chips: int, has_spare_life: bool) -> None:
    """The chips and the spare life on a plaque of their own, which is at least 48 by 15."""
    canvas.panel(Sprite.PLAQUE, box)
    left, heart = box.inset(2).cut_x(-Sprite.BROKEN_HEART.w)
    with canvas.spoken_as():
        draw_chips(canvas, left, chips, palette.GOLD)
    canvas.icon(Sprite.HEART if has_spare_life else Sprite.BROKEN_HEART, heart)


def _bulbs_of_arch(box: Rect, rise: int) -> list[Point]:
    x, y, bulbs = box.centre[0], box.y + rise, []
    for step in range(7):
        angle = step * pi / 6
        bulbs.append((x + round(box.w / 2 * cos(angle)), y - round(rise * sin(angle))))
    for low in range(y + 11, box.bottom - 3, 11):
        bulbs += [(box.x, low), (box.right, low)]
    return bulbs


def draw_host(canvas: Canvas, box: Rect, leg: int, mood: int, is_lit: bool = False) -> None:
    """A host looks out of an arched window."""
    frame, ground = (palette.PAPER, palette.AMBER) if is_lit else (palette.SILVER, palette.BLUE)
    for depth, colour in enumerate((palette.INK, frame, ground)):
        furniture.arch(
            canvas, box.trimmed(depth, depth, depth), colour, min(box.h // 2, 16) - depth
        )
    canvas.image.clip(*box)
    if is_lit:
        furniture.glow(canvas, box.inset(4, 4).moved(y=4), palette.GOLD, 2, 4)
    canvas.icon(HOSTS[host_of(leg)].face, box, mood)
    canvas.image.clip()


def draw_bulbs(canvas: Canvas, box: Rect, rise: int, beat: int) -> None:
    for number, (x, y) in enumerate(_bulbs_of_arch(box, rise)):
        canvas.sprite(Sprite.BULB, x - 4, y - 4, BULB_OFF if number % 4 == beat % 4 else BULB_ON)
