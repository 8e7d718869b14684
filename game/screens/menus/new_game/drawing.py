"""Lays out and draws the set-up of a game: chairs, cards, columns and dice."""

from functools import cache
from typing import NamedTuple

from game.match.mode import Mode
from game.records.seat import Seat
from game.rules.ruleset import Column
from game.rules.state import MAX_SEATS
from game.screens import characters
from game.text.language import tr
from game.text.people import shown
from game.text.terms import COLUMN_MARKS, COLUMNS
from game.ui.drawing import CENTRE, Canvas, Font, Rect, Sprite, furniture, palette

PLATE, SAG = 15, 12


class Layout(NamedTuple):
    wall: Rect
    chairs: list[Rect]
    cards: Rect
    frame: Rect
    columns: list[Rect]
    line: Rect
    rail: Rect
    dice: list[Rect]
    back: Rect
    code: Rect
    play: Rect


@cache
def lay_out(screen: Rect) -> Layout:
    if screen.is_tall:
        wall, rest = screen.cut_y(126)
        felt, rail = rest.cut_y(-70)
        cards, frame, line = felt.trimmed(2, 15, 2, 2).share_down([62, 58, 24])
        frame = frame.trimmed(top=5, bottom=2)
        upper, lower = frame.inset(4, 5).grid(1, 2, gap=4)
        chips = [*upper.share([76, 52, 62], gap=3), *lower.grid(2, gap=3)]
        chairs = wall.trimmed(3, 8, 3, -8).grid(3, 2, gap=2)
        dice, foot = rail.inset(3, 4).cut_y(28, gap=3)
        back, code, play = foot.share([26, 46, 110], gap=3)
    else:
        wall, rest = screen.cut_y(50)
        felt, rail = rest.cut_y(-31)
        cards, frame, line = felt.trimmed(3, 20, 3, 1).share_down([53, 32, 13])
        cards = cards.inset(44)
        frame = frame.trimmed(top=4, bottom=1)
        code = Rect(cards.right + 3, cards.y + 20, 42, 24)
        chips = frame.inset(4, 4).trimmed(top=1).share([76, 46, 58, 62, 56], gap=3)
        level = wall.trimmed(1, 5, 1, -12).grid(MAX_SEATS, gap=1)
        chairs = [each.moved(y=furniture.rim_drop(wall, each.centre[0], SAG)) for each in level]
        back, rest = rail.trimmed(3, 3, 3, 1).cut_x(20, gap=4)
        dice, play = rest.cut_x(-76, gap=4)
    return Layout(
        wall=wall,
        chairs=chairs,
        cards=cards,
        frame=frame,
        columns=chips,
        line=line,
        rail=rail,
        dice=dice.grid(3, gap=2),
        back=back,
        code=code,
        play=play,
    )


def paint_room(canvas: Canvas) -> None:
    at = lay_out(canvas.box)
    furniture.felt(canvas, canvas.box)
    furniture.wall_behind_table(canvas, at.wall, SAG // 2 if canvas.box.is_tall else SAG)
    canvas.tile(Sprite.VALANCE, at.wall.cut_y(Sprite.VALANCE.h)[0].moved(y=-9))
    if not canvas.box.is_tall:
        canvas.sprite(Sprite.CHIPS, -1, at.cards.y + 12)
    furniture.rail(canvas, at.rail)


def draw_frame(canvas: Canvas, box: Rect, card: Rect) -> None:
    """The frame points at the card that its contents belong to."""
    canvas.rect(box, palette.DEEP_FELT)
    canvas.outline(box, palette.GOLD)
    x = card.centre[0]
    for y, colour in ((box.y, palette.GOLD), (box.y + 1, palette.DEEP_FELT)):
        canvas.triangle((x - 6, y), (x, y - 6), (x + 6, y), colour)


def draw_line(canvas: Canvas, box: Rect, words: str) -> None:
    """Words that need a second line take it from the margins above and below."""
    if not canvas.fits(words, box.inset(3, 2)):
        box = box.trimmed(top=-6, bottom=-3)
    canvas.panel(Sprite.PLAQUE, box)
    canvas.paragraph(words, box.inset(3, 2), palette.GOLD, CENTRE)


def draw_chair(canvas: Canvas, box: Rect, chip: int, seat: Seat | None, sits_out: bool) -> None:
    face, plate = box.cut_y(-PLATE)
    with canvas.recoloured(palette.DIMMED if sits_out else {}):
        canvas.icon(Sprite.CHAIR, face.moved(y=2))
        if seat is None:
            canvas.text("+", face.moved(y=2), palette.WHITE, Font.LARGE, shadow=palette.INK)
        elif seat.rival:
            canvas.icon(characters.RIVALS[seat.rival].seated, face.moved(y=1))
        else:
            characters.draw_portrait(canvas, face.moved(y=3), seat, chip, characters.CALM)
    name = shown(seat.name) if seat else tr("Add")
    if sits_out or not seat:
        ink = palette.SILVER
    elif seat.rival:
        ink = palette.GOLD
    else:
        ink = palette.WHITE
    plate = _draw_plate(canvas, plate, name, ink, Font.BOLD if seat else Font.PLAIN)
    if seat and seat.is_person:
        canvas.sprite(Sprite.PENCIL, plate.right - Sprite.PENCIL.w + 2, plate.y - 12)


def _draw_plate(canvas: Canvas, plate: Rect, name: str, ink: int, font: Font) -> Rect:
    """Returns its place, since a plate grows a second line for a name too long for one."""
    if canvas.lettering.width(name) <= plate.w - 4:
        canvas.panel(Sprite.PLAQUE, plate)
        canvas.text(name, plate.inset(2), ink, canvas.largest(name, plate.w - 4, font))
        return plate
    plate = plate.trimmed(top=-8)
    canvas.panel(Sprite.PLAQUE, plate)
    with canvas.spoken_as(name):
        for line, box in zip(_in_two(name), plate.inset(2, 2).grid(1, 2), strict=True):
            canvas.name(line, box, ink, align=CENTRE)
    return plate


def _in_two(name: str) -> tuple[str, str]:
    first, _, last = name.rpartition(" ")
    if first:
        return first, last
    middle = len(name) // 2
    return f"{name[:middle].removesuffix('-')}-", name[middle:].removeprefix("-")


def draw_card(canvas: Canvas, box: Rect, mode: Mode, is_chosen: bool) -> None:
    box = box.trimmed(bottom=3) if is_chosen else box.trimmed(top=3)
    furniture.card(canvas, box, is_chosen)
    picture, label = box.inset(2, 3).cut_y(-11)
    canvas.image.clip(*picture.inset(1))
    canvas.icon(Sprite.GAME_PICTURE, picture, mode.picture)
    canvas.image.clip()
    font = canvas.largest(mode.title, label.w, Font.BOLD if is_chosen else Font.PLAIN)
    canvas.text(mode.title, label.inset(-2), palette.INK, font)
    if is_chosen:
        draw_tick(canvas, box)


def draw_column(canvas: Canvas, box: Rect, column: Column, is_chosen: bool) -> None:
    mark, label = box.inset(1, 1).cut_x(10)
    if is_chosen:
        furniture.card(canvas, box)
        canvas.rect(mark.inset(0, 1), palette.WINE)
        draw_tick(canvas, box.moved(1, -3))
    else:
        canvas.outline(box, palette.LIGHT_FELT)
    canvas.text(COLUMN_MARKS[column], mark, palette.WHITE, Font.BOLD)
    ink = palette.INK if is_chosen else palette.WHITE
    canvas.name(tr(COLUMNS[column]), label, ink, align=CENTRE)


def draw_tick(canvas: Canvas, box: Rect) -> None:
    corner = Rect(box.right - 9, box.y - 4, 11, 11)
    canvas.panel(Sprite.GOLD_CELL, corner)
    canvas.text("✓", corner, palette.INK)
