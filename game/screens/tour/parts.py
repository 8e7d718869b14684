"""Draws the things that several screens of the Tour show: charms, chips and hosts."""

from collections.abc import Sequence

from game.rules.tour.charms import CHARMS, Charm, Held
from game.rules.tour.run import PLACES, Phase, Run
from game.text import spoken, tour
from game.text.language import tr
from game.text.tour import Words
from game.ui.drawing import CENTRE, LEFT, Canvas, Font, Rect, Sprite, palette

CALM, GLOATING, BEATEN = range(3)


def charm_id(charm: Charm) -> str:
    return f"charm-{charm.id}"


def charm_in_words(held: Held) -> str:
    return spoken.sentences(*tour.of_charm(held))


def rack_places(rack: Rect) -> list[Rect]:
    return rack.inset(2, 2).grid(PLACES, gap=2)


def draw_charm(canvas: Canvas, box: Rect, charm: Charm, scale: int = 1) -> None:
    canvas.scaled(Sprite.CHARM, box, CHARMS.index(charm), scale)


def draw_rack(
    canvas: Canvas, rack: Rect, run: Run, chosen: Charm | None, lifts: Sequence[int] = ()
) -> None:
    """A charm that can be pressed is a button, and one that sleeps or is spent is grey."""
    canvas.panel(Sprite.TRAY, rack)
    for place in rack_places(rack):
        canvas.panel(Sprite.SLOT, place)
    for number, (held, place) in enumerate(zip(run.charms, rack_places(rack), strict=False)):
        charm, place = held.charm, place.moved(y=-lifts[number] if lifts else 0)
        is_spent = charm in run.table.pressed or (charm.reuses_a_box and run.table.has_reused)
        is_out = run.phase is Phase.TABLE and (is_spent or held not in run.awake)
        ground = Sprite.BLUE_BUTTON if charm.change or charm.unlocks else Sprite.WHITE_CELL
        canvas.panel(
            Sprite.GOLD_CELL if charm is chosen else Sprite.IDLE_BUTTON if is_out else ground, place
        )
        with canvas.recoloured(palette.DIMMED if is_out else {}):
            draw_charm(canvas, place, charm)
        badge = "zz" if held not in run.awake else str(held.worth) if charm.grows else ""
        if badge:
            w = canvas.lettering.width(badge) + 4
            canvas.panel(
                Sprite.PLAQUE, corner := Rect(place.right - w + 2, place.bottom - 8, w, 11)
            )
            with canvas.spoken_as():
                canvas.text(badge, corner, palette.WHITE)


def draw_chips(canvas: Canvas, box: Rect, chips: int, ink: int) -> None:
    w = Sprite.CHIP.w + 2 + canvas.lettering.width(str(chips), Font.BOLD)
    icon, figure = box.centred(w, box.h).cut_x(Sprite.CHIP.w, gap=2)
    canvas.icon(Sprite.CHIP, icon)
    canvas.text(str(chips), figure, ink, Font.BOLD, LEFT)


def draw_purse(canvas: Canvas, box: Rect, chips: int, has_spare_life: bool) -> None:
    left, right = box.cut_x(-22)
    heart, lives = right.cut_x(11)
    with canvas.spoken_as():
        draw_chips(canvas, left, chips, palette.GOLD)
        with canvas.recoloured({} if has_spare_life else palette.DIMMED):
            canvas.icon(Sprite.HEART, heart)
        canvas.text(str(int(has_spare_life)), lives, palette.WHITE, Font.BOLD)


def draw_card(canvas: Canvas, box: Rect, words: Words) -> None:
    """The name stands over the line if both fit so, and otherwise leads it."""
    canvas.panel(Sprite.BUBBLE, box)
    name, line = box.inset(4, 2).cut_y(10)
    if words.name and canvas.fits(words.line, line):
        with canvas.spoken_as_a_row():
            canvas.name(
                words.name.upper(),
                name,
                palette.RED,
                canvas.largest(words.name.upper(), name.w, Font.BOLD),
                CENTRE,
            )
            canvas.paragraph(words.line, line, palette.INK, CENTRE)
    else:
        both = (
            tr("{name}: {sentence}", name=words.name, sentence=words.line)
            if words.name
            else words.line
        )
        canvas.paragraph(both, box.inset(4, 2), palette.INK, CENTRE)


def draw_host(canvas: Canvas, box: Rect, number: int, mood: int, is_lit: bool = False) -> None:
    canvas.rect(box, palette.AMBER if is_lit else palette.NAVY)
    canvas.image.clip(*box)
    canvas.ellipse(box.centred(44, 44).moved(y=4), palette.GOLD if is_lit else palette.BLUE)
    canvas.icon(tour.HOSTS[number].face, box, mood)
    canvas.image.clip()
    canvas.outline(box, palette.INK)
