"""Lays out and draws the table that is being set: chairs, cards, columns and dice."""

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

PLATE = 15


class Layout(NamedTuple):
    wall: Rect
    chairs: list[Rect]
    cards: Rect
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
        wall, rest = screen.cut_y(132)
        felt, rail = rest.cut_y(-70)
        cards, columns, line = felt.trimmed(2, 5, 2, 3).share_down([56, 50, 26])
        upper, lower = columns.inset(0, 3).grid(1, 2, gap=3)
        dice, foot = rail.inset(3, 4).cut_y(28, gap=3)
        chips = [*upper.share([76, 52, 62], gap=3), *lower.grid(2, gap=3)]
        chairs = wall.trimmed(3, 8, 3).grid(3, 2, gap=2)
        return Layout(
            wall,
            chairs,
            cards,
            chips,
            line,
            rail,
            dice.grid(3, gap=2),
            *foot.share([26, 46, 110], gap=3),
        )
    wall, rest = screen.cut_y(66)
    felt, rail = rest.cut_y(-31)
    cards, columns, line = felt.trimmed(4, 4, 4, 2).share_down([54, 27, 14])
    back, rest = rail.trimmed(3, 3, 3, 1).cut_x(20, gap=4)
    dice, play = rest.cut_x(-76, gap=4)
    chairs = wall.trimmed(2, 7, 2).grid(MAX_SEATS, gap=2)
    cards, code = cards.cut_x(-42, gap=2)
    chips = columns.inset(0, 4).share([76, 46, 58, 62, 56], gap=3)
    return Layout(
        wall,
        chairs,
        cards,
        chips,
        line,
        rail,
        dice.grid(3, gap=2),
        back,
        code.centred(42, 24),
        play,
    )


def paint_room(canvas: Canvas) -> None:
    at = lay_out(canvas.box)
    furniture.felt(canvas, canvas.box)
    canvas.tile(Sprite.WALLPAPER, at.wall.trimmed(bottom=8))
    canvas.tile(Sprite.VALANCE, at.wall.cut_y(Sprite.VALANCE.h)[0].moved(y=-9))
    furniture.rail(canvas, at.wall.cut_y(-10)[1].trimmed(bottom=3))
    furniture.rail(canvas, at.rail)


def draw_chair(canvas: Canvas, box: Rect, number: int, seat: Seat | None, sits_out: bool) -> None:
    face, plate = box.cut_y(-PLATE)
    with canvas.recoloured(palette.DIMMED if sits_out else {}):
        canvas.icon(Sprite.CHAIR, face.moved(y=2))
        if seat is None:
            canvas.text("+", face.moved(y=2), palette.WHITE, Font.LARGE, shadow=palette.INK)
        elif seat.rival:
            canvas.icon(characters.RIVALS[seat.rival].seated, face.moved(y=1))
        else:
            characters.draw_portrait(canvas, face.moved(y=3), seat, number, characters.CALM)
    canvas.panel(Sprite.PLAQUE, plate)
    name = shown(seat.name) if seat else tr("Add")
    ink = palette.SILVER if sits_out or not seat else palette.GOLD if seat.rival else palette.WHITE
    font = canvas.largest(name, plate.w - 4, Font.BOLD if seat else Font.PLAIN)
    canvas.name(name, plate.inset(2), ink, font, CENTRE)


def draw_card(canvas: Canvas, box: Rect, mode: Mode, is_chosen: bool) -> None:
    box = box.trimmed(bottom=3) if is_chosen else box.trimmed(top=3)
    canvas.panel(Sprite.GOLD_CELL if is_chosen else Sprite.WHITE_CELL, box)
    picture, label = box.inset(2, 3).cut_y(-11)
    canvas.image.clip(*picture.inset(1))
    canvas.icon(Sprite.GAME_PICTURE, picture, mode.picture)
    canvas.image.clip()
    font = canvas.largest(mode.title, label.w, Font.BOLD if is_chosen else Font.PLAIN)
    canvas.text(mode.title, label.inset(-2), palette.INK, font)
    if is_chosen:
        draw_tick(canvas, box)


def draw_column(canvas: Canvas, box: Rect, column: Column, is_chosen: bool) -> None:
    canvas.panel(Sprite.WHITE_CELL if is_chosen else Sprite.TRAY, box)
    mark, label = box.inset(1, 1).cut_x(10)
    if is_chosen:
        canvas.rect(mark, palette.WINE)
        draw_tick(canvas, box)
    canvas.text(COLUMN_MARKS[column], mark, palette.WHITE, Font.BOLD)
    canvas.name(
        tr(COLUMNS[column]), label, palette.INK if is_chosen else palette.WHITE, align=CENTRE
    )


def draw_tick(canvas: Canvas, box: Rect) -> None:
    canvas.panel(Sprite.GOLD_CELL, corner := Rect(box.right - 9, box.y - 4, 11, 11))
    canvas.text("✓", corner, palette.INK)
