"""Draws a move on the felt: the dice that it keeps, large, and those that it throws, small."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.state import Position, Roll, Score
from game.text import spoken
from game.text.language import tr
from game.ui.drawing import CENTRE, Canvas, Font, Rect, Sprite, palette


class ShownMove(NamedTuple):
    move: Roll | Score
    heading: str
    aim: str
    """What the move goes for, in words."""
    is_dukes: bool


def draw_move(
    canvas: Canvas, box: Rect, shown: ShownMove, position: Position, order: Sequence[int]
) -> None:
    move, heading, aim, is_dukes = shown
    canvas.panel(Sprite.TRAY, box)
    if is_dukes:
        canvas.outline(box, palette.GOLD)
    top, row, words = box.inset(3, 2).share_down([10, 32, 19])
    if not canvas.fits(aim, words):  # The dice make room, so that no word is dropped.
        top, row, words = box.inset(3, 2).share_down([10, 18, 30])
    if isinstance(move, Score):
        spoken_dice = ""
        points = position.pad.points(move.cell, position.dice)
        _draw_score(canvas, row, points, [position.dice[slot] for slot in order])
    else:
        kept = [position.dice[slot] for slot in order if slot in move.keep]
        thrown = [position.dice[slot] for slot in order if slot not in move.keep]
        spoken_dice = spoken.dice(kept)
        _draw_keep(canvas, row, kept, thrown)
    with canvas.spoken_as(spoken.sentences(f"{heading}:", spoken_dice, *aim.split("\n"))):
        canvas.text(heading, top, palette.GOLD if is_dukes else palette.WHITE, Font.BOLD)
        canvas.paragraph(aim, words, palette.WHITE, CENTRE)


def draw_coming_tip(canvas: Canvas, box: Rect, dice: Sequence[int], words: str) -> None:
    """The throw of the first tip, which gives no answer away."""
    canvas.panel(Sprite.PLAQUE, box)
    top, row, below = box.inset(4, 2).share_down([12, 20, 29])
    with canvas.spoken_as():  # Its button says all this.
        canvas.text(f"{tr('FIRST TIP')} ▶", top, palette.GOLD, Font.BOLD)
        for face, place in zip(dice, row.centred(90, row.h).grid(len(dice)), strict=True):
            canvas.icon(Sprite.SMALL_DIE, place, face - 1)
        canvas.paragraph(words, below, palette.WHITE, CENTRE)


def _draw_score(canvas: Canvas, row: Rect, points: int, dice: Sequence[int]) -> None:
    faces, cell = row.centred(134, min(row.h, 26)).cut_x(-44, gap=5)
    for face, place in zip(dice, faces.grid(len(dice)), strict=True):
        canvas.icon(Sprite.SMALL_DIE, place, face - 1)
    canvas.panel(Sprite.WHITE_CELL, cell)
    with canvas.spoken_as():
        canvas.text(str(points), cell, palette.WINE, Font.LARGE)


def _draw_keep(canvas: Canvas, row: Rect, kept: list[int], thrown: list[int]) -> None:
    big = Sprite.DIE if row.h >= Sprite.DIE.h else Sprite.SMALL_DIE
    sizes = [big] * len(kept) + [Sprite.SMALL_DIE] * len(thrown)
    widths = [sprite.w for sprite in sizes]
    places = row.centred(min(sum(widths) + 10, row.w), row.h).share(widths)
    for number, (sprite, face, place) in enumerate(zip(sizes, kept + thrown, places, strict=True)):
        with canvas.recoloured({palette.WHITE: palette.SLATE} if number >= len(kept) else {}):
            canvas.icon(sprite, place, face - 1)
