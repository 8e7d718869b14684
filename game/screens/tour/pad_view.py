"""Draws one place of the Tour's pad: a row or a tile with its name, its levels and a figure."""

from enum import Enum
from typing import NamedTuple

from game.rules.tour.pad import Place
from game.text.terms import HI_ROLLER_TERMS
from game.ui.art.palette import AMBER, BLUE, GOLD, INK, NAVY, RED, SILVER, SLATE, WHITE, WINE
from game.ui.drawing import LEFT, RIGHT, Canvas, Font, Rect, Sprite
from game.ui.felt import tour_props

TILE_HEIGHT = 24
"""A place that is at least this high is a tile, whose figure is always on its second line."""
DASH = 2


class Colours(NamedTuple):
    ground: int
    light: int
    shade: int
    ink: int
    levels: int


class PlaceLook(Enum):
    OPEN = Colours(ground=BLUE, light=SLATE, shade=NAVY, ink=WHITE, levels=GOLD)
    LIT = Colours(ground=BLUE, light=WHITE, shade=WHITE, ink=WHITE, levels=GOLD)
    CHOSEN = Colours(ground=GOLD, light=WHITE, shade=AMBER, ink=INK, levels=WINE)
    FLAT = Colours(ground=NAVY, light=NAVY, shade=NAVY, ink=SILVER, levels=AMBER)
    LIT_FLAT = Colours(ground=NAVY, light=WHITE, shade=WHITE, ink=WHITE, levels=AMBER)
    USED = Colours(ground=INK, light=INK, shade=INK, ink=SLATE, levels=BLUE)


def draw_place(
    canvas: Canvas,
    box: Rect,
    place: Place,
    look: PlaceLook = PlaceLook.OPEN,
    figure: str = "",
    has_levels: bool = True,
) -> None:
    """The box is at least 19 pixels high, and 62 wide. The figure is written at its right."""
    colours = look.value
    draw_ground(canvas, box, look)
    inside = box.inset(4 if box.w > 70 else 3)
    spare = (box.h - 18) // 3
    top = inside.moved(y=2 + spare)._replace(h=7)
    bottom = inside._replace(y=box.bottom - 9 - spare, h=7)
    middle = inside.centred(inside.w, 7)

    name = HI_ROLLER_TERMS.brief(place.box.id)
    name_font = Font.BOLD if look is PlaceLook.CHOSEN else Font.PLAIN
    name_font = canvas.largest(name, inside.w, name_font)
    name_w = canvas.lettering.width(name, name_font)
    font = Font.PLAIN if look in (PlaceLook.FLAT, PlaceLook.USED) else Font.BOLD
    is_beside = box.h < TILE_HEIGHT and name_w + canvas.lettering.width(figure, font) + 4 < inside.w
    if not is_beside:
        font = canvas.largest(figure, inside.w - 12, font)
    with canvas.spoken_as_a_row():
        name_line = middle if is_beside and not has_levels else top
        canvas.text(name, name_line, colours.ink, name_font, LEFT)
        written = canvas.text(figure, middle if is_beside else bottom, colours.ink, font, RIGHT)
    if has_levels:
        _draw_levels(canvas, bottom.cut_x(written.x - bottom.x - 1)[0], place.level, colours)


def draw_ground(canvas: Canvas, box: Rect, look: PlaceLook) -> None:
    colours = look.value
    canvas.rect(box, INK)
    face = box.trimmed(1, 0, 1, 1)
    if look is PlaceLook.USED:
        draw_dashes(canvas, face.trimmed(top=1), NAVY)
        return
    canvas.rect(face.inset(1), colours.shade)
    canvas.rect(face.inset(0, 1), colours.shade)
    canvas.rect(face.inset(1).cut_y(1)[0], colours.light)
    canvas.rect(face.inset(0, 1).cut_x(1)[0], colours.light)
    canvas.rect(face.inset(1, 1), colours.ground)


def draw_dashes(canvas: Canvas, box: Rect, colour: int, travelled: int = 0) -> None:
    """A dashed outline, whose dashes have gone round clockwise by `travelled` pixels."""
    pitch = 2 * DASH
    for along in range(travelled % pitch, box.w - DASH + 1, pitch):
        canvas.rect(Rect(box.x + along, box.y, DASH, 1), colour)
        canvas.rect(Rect(box.right - along - DASH, box.bottom - 1, DASH, 1), colour)
    for along in range(travelled % pitch, box.h - DASH + 1, pitch):
        canvas.rect(Rect(box.right - 1, box.y + along, 1, DASH), colour)
        canvas.rect(Rect(box.x, box.bottom - along - DASH, 1, DASH), colour)


def draw_chasing_lights(canvas: Canvas, box: Rect, beat: int) -> None:
    """A marquee's frame, two pixels wide, to draw a winning place on."""
    canvas.rect(box.inset(-3, -2), INK)
    canvas.rect(box.inset(-2, -3), INK)
    canvas.rect(box.inset(-2, -2), RED)
    for depth in (1, 2):
        draw_dashes(canvas, box.inset(-depth, -depth), WHITE, beat + depth)


def _draw_levels(canvas: Canvas, line: Rect, level: int, colours: Colours) -> None:
    """Levels that are too many for their room are one diamond and a number."""
    if tour_props.levels_width(level) <= line.w:
        tour_props.draw_levels(canvas, line.x, line.y + 1, level, colours.levels)
        return
    number = line.trimmed(left=Sprite.LEVEL.w + 1)
    if canvas.lettering.width(str(level)) <= number.w:
        tour_props.draw_levels(canvas, line.x, line.y + 1, 1, colours.levels)
        with canvas.spoken_as():
            canvas.text(str(level), number, colours.ink, align=LEFT)
