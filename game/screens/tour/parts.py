"""Draws the things that several screens of the Tour show: charms, chips and hosts."""

from collections.abc import Sequence
from math import cos, pi, sin

from game.rules.tour.charms import CHARMS, Charm, Held
from game.rules.tour.run import PLACES, Phase, Run
from game.text import spoken, tour
from game.text.language import tr
from game.text.tour import Words
from game.ui.drawing import CENTRE, LEFT, Canvas, Font, Point, Rect, Sprite, furniture, palette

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
        if charm is not chosen and (is_out or charm.change or charm.unlocks):
            canvas.panel(Sprite.IDLE_BUTTON if is_out else Sprite.BLUE_BUTTON, place)
        else:
            furniture.card(canvas, place, charm is chosen)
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
    room = box.w - Sprite.CHIP.w - 2
    font = canvas.largest(str(chips), room, Font.LARGE if box.h > 20 else Font.BOLD)
    w = Sprite.CHIP.w + 2 + canvas.lettering.width(str(chips), font)
    icon, figure = box.centred(w, box.h).cut_x(Sprite.CHIP.w, gap=2)
    canvas.icon(Sprite.CHIP, icon)
    canvas.text(str(chips), figure, ink, font, LEFT)


def draw_purse(canvas: Canvas, box: Rect, chips: int, has_spare_life: bool) -> None:
    left, right = box.cut_x(-19)
    heart, lives = right.cut_x(11)
    with canvas.spoken_as():
        draw_chips(canvas, left, chips, palette.GOLD)
        with canvas.recoloured({} if has_spare_life else palette.DIMMED):
            canvas.icon(Sprite.HEART, heart)
        canvas.text(str(int(has_spare_life)), lives, palette.WHITE, Font.BOLD)


def draw_card(canvas: Canvas, box: Rect, words: Words, aside: int = 0) -> Rect | None:
    """The name stands over the line if both fit so, and otherwise leads it. Returns a place of
    the width `aside` next to the name, if there is room."""
    furniture.card(canvas, box)
    top, below = box.inset(4, 2).cut_y(11)
    if not (words.name and canvas.fits(words.line, below)):
        both = tr("{name}: {sentence}", name=words.name, sentence=words.line)
        canvas.paragraph(both if words.name else words.line, box.inset(4, 2), palette.INK, CENTRE)
        return None
    name, place = words.name.upper(), None
    if aside and canvas.lettering.width(name, Font.BOLD) + aside + 4 <= top.w:
        top, place = top.cut_x(-aside)
    align = LEFT if place else CENTRE
    # What a charm gives follows its colon, and stands out on a line of its own.
    line = ":\n".join(words.line.rsplit(": ", 1))
    line = line if canvas.fits(line, below) else words.line
    with canvas.spoken_as_a_row():
        canvas.name(name, top, palette.WINE, canvas.largest(name, top.w, Font.BOLD), align)
        canvas.paragraph(line, below, palette.INK, align, second=palette.WINE)
    return place


def draw_pointer(canvas: Canvas, card: Rect, x: int) -> None:
    """A card points up at what it describes."""
    for y, colour in ((card.y, palette.INK), (card.y + 1, palette.PAPER)):
        canvas.triangle((x - 5, y), (x, y - 5), (x + 5, y), colour)


def _bulbs_of_arch(box: Rect, rise: int) -> list[Point]:
    angles = (step * pi / 6 for step in range(7))
    x, y = box.centre[0], box.y + rise
    return [
        *((x + round(box.w / 2 * cos(angle)), y - round(rise * sin(angle))) for angle in angles),
        *((side, low) for low in range(y + 11, box.bottom - 3, 11) for side in (box.x, box.right)),
    ]


def draw_host(canvas: Canvas, box: Rect, number: int, mood: int, is_lit: bool = False) -> None:
    """A host looks out of an arched window."""
    frame, ground = (palette.PAPER, palette.AMBER) if is_lit else (palette.SILVER, palette.BLUE)
    for depth, colour in enumerate((palette.INK, frame, ground)):
        furniture.arch(
            canvas, box.trimmed(depth, depth, depth), colour, min(box.h // 2, 16) - depth
        )
    canvas.image.clip(*box)
    if is_lit:
        furniture.glow(canvas, box.inset(4, 4).moved(y=4), palette.GOLD, 2, 4)
    canvas.icon(tour.HOSTS[number].face, box, mood)
    canvas.image.clip()


def draw_bulbs(canvas: Canvas, box: Rect, rise: int, beat: int) -> None:
    for number, (x, y) in enumerate(_bulbs_of_arch(box, rise)):
        canvas.sprite(Sprite.BULB, x - 4, y - 4, int(number % 4 != beat % 4))
