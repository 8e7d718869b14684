"""Draws one place of the Tour's pad: a row or a tile with its name, its levels and a figure."""

from enum import Enum
from typing import NamedTuple

import pyxel

from game.rules.tour.pad import Place
from game.text.terms import HI_ROLLER_TERMS
from game.ui.art.palette import AMBER, BLUE, GOLD, INK, NAVY, PAPER, RED, SILVER, SLATE, WHITE, WINE
from game.ui.drawing import LEFT, RIGHT, Canvas, Font, Rect, Sprite, palette
from game.ui.felt import tour_props

TILE_HEIGHT = 24
"""A place that is at least this high is a tile, whose figure is always on its second line."""
DASH = 2
MOST_DIAMONDS = 4
FIGURE_GAP = 4
"""So that a level and a long score do not read as one number."""


class Colours(NamedTuple):
    ground: int
    light: int
    shade: int
    ink: int
    levels: int


class PlaceLook(Enum):
    OPEN = Colours(ground=BLUE, light=SLATE, shade=NAVY, ink=PAPER, levels=GOLD)
    LIT = Colours(ground=BLUE, light=WHITE, shade=WHITE, ink=PAPER, levels=GOLD)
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
    canvas.picture(box, _dashes, box.w, box.h, colour, travelled % (2 * DASH))


def _dashes(canvas: Canvas, w: int, h: int, colour: int, start: int) -> pyxel.Image:
    picture, ink = pyxel.Image(w, h), canvas.swatches.shapes[colour]
    picture.cls(palette.CLEAR)
    for along in range(start, w - DASH + 1, 2 * DASH):
        picture.rect(along, 0, DASH, 1, ink)
        picture.rect(w - along - DASH, h - 1, DASH, 1, ink)
    for along in range(start, h - DASH + 1, 2 * DASH):
        picture.rect(w - 1, along, 1, DASH, ink)
        picture.rect(0, h - along - DASH, 1, DASH, ink)
    return picture


def draw_chasing_lights(canvas: Canvas, box: Rect, beat: int) -> None:
    """A marquee's frame, round a winning place that has been drawn."""
    frame = box.trimmed(-1, -2, -1, -1)
    canvas.outline(frame.inset(-1, -1), INK)
    for depth in (0, 1):
        canvas.outline(frame.inset(depth, depth), RED)
        draw_dashes(canvas, frame.inset(depth, depth), WHITE, beat - depth)


def draw_flag(canvas: Canvas, box: Rect) -> None:
    """The chequered flag of a finishing line, about the middle of a box."""
    whole = box.centred(12, 14)
    pole, cloth = whole.cut_x(3)[0], whole.trimmed(left=2, bottom=4)
    canvas.rect(pole, INK)
    canvas.rect(pole.inset(1, 1), AMBER)
    canvas.rect(cloth, INK)
    for number, square in enumerate(cloth.inset(1, 1).grid(4, 4)):
        row, column = divmod(number, 4)
        if (row + column) % 2 == 0:
            canvas.rect(square, WHITE)


def _draw_levels(canvas: Canvas, line: Rect, level: int, colours: Colours) -> None:
    """Levels that are too many to count, or for their room, are one diamond and a number."""
    if level <= MOST_DIAMONDS and tour_props.levels_width(level) <= line.w:
        tour_props.draw_levels(canvas, line.x, line.y + 1, level, colours.levels)
        return
    number = line.trimmed(left=Sprite.LEVEL.w + 1, right=FIGURE_GAP)
    if canvas.lettering.width(str(level)) <= number.w:
        tour_props.draw_levels(canvas, line.x, line.y + 1, 1, colours.levels)
        with canvas.spoken_as():
            canvas.text(str(level), number, colours.ink, align=LEFT)
