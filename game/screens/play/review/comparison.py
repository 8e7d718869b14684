"""Draws a move on the felt: its heading, its dice, and what it scores or goes for."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.state import Position, Roll, Score
from game.screens.play.pad.offers import dice_that_make
from game.text import spoken
from game.text.language import tr
from game.text.terms import Terms
from game.ui.drawing import CENTRE, LEFT, Canvas, Font, Rect, Sprite, palette

POINTS_WIDTH = 38
RIM = 5


class ShownMove(NamedTuple):
    move: Roll | Score
    position: Position
    heading: str
    aim: str
    """What the move goes for, in words."""
    is_dukes: bool


class Layout(NamedTuple):
    heading: Rect
    dice: Rect
    words: Rect
    die: Sprite
    grey_die: Sprite


def lay_out(box: Rect) -> Layout:
    inside = box.inset(3, 3)
    if inside.w >= 5 * Sprite.LARGE_DIE.w:
        die, grey_die = Sprite.LARGE_DIE, Sprite.LARGE_GREY_DIE
    else:
        die, grey_die = Sprite.DIE, Sprite.GREY_DIE
    heading, dice, words = inside.share_down([11, die.h, 20])
    return Layout(heading=heading, dice=dice, words=words, die=die, grey_die=grey_die)


def draw_move(
    canvas: Canvas, box: Rect, shown: ShownMove, order: Sequence[int], terms: Terms
) -> None:
    at = lay_out(box)
    move = shown.move
    dice = shown.position.dice
    if shown.is_dukes:
        _draw_frame(canvas, box, palette.GOLD, Sprite.TRAY, thickness=2)
    else:
        _draw_frame(canvas, box, palette.LIGHT_FELT, Sprite.TRAY, thickness=1)
    ink = palette.GOLD if shown.is_dukes else palette.WHITE
    with canvas.spoken_as(_in_words(shown, order)):
        canvas.text(shown.heading, at.heading, ink, Font.BOLD)
        if isinstance(move, Score):
            _draw_score(canvas, at, move, shown.position, order, terms)
        else:
            kept = [dice[slot] for slot in order if slot in move.keep]
            thrown = [dice[slot] for slot in order if slot not in move.keep]
            _draw_keep(canvas, at, kept, thrown)
            _draw_aim(canvas, at.words, shown.aim)


def draw_coming_tip(canvas: Canvas, box: Rect, dice: Sequence[int], words: str) -> None:
    """Draws the whole throw of the first tip."""
    at = lay_out(box)
    _draw_frame(canvas, box, palette.BLUE, Sprite.PLAQUE, thickness=1)
    with canvas.spoken_as():  # Its button says all this.
        canvas.text(f"{tr('FIRST TIP')} ▶", at.heading, palette.GOLD, Font.BOLD)
        _draw_keep(canvas, at, kept=dice, thrown=[])
        canvas.paragraph(words, at.words, palette.WHITE, CENTRE)


def _in_words(shown: ShownMove, order: Sequence[int]) -> str:
    kept = ""
    if isinstance(shown.move, Roll):
        kept = spoken.dice([shown.position.dice[slot] for slot in order if slot in shown.move.keep])
    return spoken.sentences(f"{shown.heading}:", kept, *shown.aim.split("\n"))


def _draw_frame(canvas: Canvas, box: Rect, edge: int, ground: Sprite, thickness: int) -> None:
    """Shows only the middle of the ground's panel, since its own rim would touch the heading."""
    canvas.rect(box.inset(0, -1), palette.INK)
    canvas.rect(box.inset(-1, 0), palette.INK)
    canvas.rect(box.inset(1, 0), edge)
    canvas.rect(box.inset(0, 1), edge)
    canvas.image.clip(*box.inset(thickness, thickness))
    canvas.panel(ground, box.inset(-RIM, -RIM))
    canvas.image.clip()


def _places(row: Rect, sprites: Sequence[Sprite]) -> list[Rect]:
    """Side by side on one line. Where room is short, their clear margins overlap."""
    widths = [sprite.w for sprite in sprites]
    columns = row.centred(min(sum(widths) + len(widths), row.w), row.h).share(widths)
    foot = row.centre[1] + max(sprite.h for sprite in sprites) // 2
    return [
        Rect(column.x, foot - sprite.h, column.w, sprite.h)
        for column, sprite in zip(columns, sprites, strict=True)
    ]


def _draw_keep(canvas: Canvas, at: Layout, kept: Sequence[int], thrown: Sequence[int]) -> None:
    places = _places(at.dice, [at.die] * len(kept) + [Sprite.SMALL_DIE] * len(thrown))
    for face, place in zip(kept, places[: len(kept)], strict=True):
        canvas.icon(at.die, place, face - 1)
    with canvas.recoloured({palette.WHITE: palette.SLATE}):
        for face, place in zip(thrown, places[len(kept) :], strict=True):
            canvas.icon(Sprite.SMALL_DIE, place, face - 1)


def _draw_aim(canvas: Canvas, box: Rect, aim: str) -> None:
    if not canvas.fits(aim, box):  # A long chance starts on the line of its box.
        aim = aim.replace("\n", " · ")
    canvas.paragraph(aim, box, palette.WHITE, CENTRE)


def _draw_score(
    canvas: Canvas, at: Layout, move: Score, position: Position, order: Sequence[int], terms: Terms
) -> None:
    """The dice that add nothing to the points are grey."""
    pad = position.pad
    is_void = pad.would_void(move.cell, position.dice)
    points = 0 if is_void else pad.points(move.cell, position.dice)
    counting = dice_that_make(pad.rules.box[move.cell.box], position.dice, points)
    for slot, place in zip(order, _places(at.dice, [at.die] * len(order)), strict=True):
        canvas.icon(at.die if slot in counting else at.grey_die, place, position.dice[slot] - 1)
    name = terms.cell(pad.rules, move.cell)
    line_w = min(POINTS_WIDTH + 4 + canvas.lettering.width(name), at.words.w)
    cell, label = at.words.centred(line_w, 18).cut_x(POINTS_WIDTH, gap=4)
    canvas.panel(Sprite.WHITE_CELL, cell)
    canvas.text(str(points), cell, palette.WINE, canvas.largest(str(points), cell.w - 2))
    canvas.paragraph(name, label, palette.WHITE, LEFT)
