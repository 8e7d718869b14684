"""Draws a place or a die on a large card, as it is now or as it would be."""

from game.rules.tour.die import STAR, Die
from game.rules.tour.pad import Place
from game.rules.tour.scoring import Working
from game.screens.tour import items, pad_view
from game.screens.tour.pad_view import PlaceLook
from game.text.language import tr
from game.text.terms import HI_ROLLER_TERMS
from game.text.tour import words
from game.text.tour.words import Words
from game.ui.drawing import CENTRE, LEFT, Canvas, Font, Rect, Sprite, palette
from game.ui.felt import tour_dice, tour_props
from game.ui.felt.tour_dice import DieLook

MOST_BIG_LEVELS = 6


def _draw_frame(canvas: Canvas, box: Rect, name: str, is_new: bool) -> Rect:
    """Returns the room under the name."""
    canvas.panel(Sprite.BOX_CARD, box, items.BRIGHT_CARD if is_new else items.DIM_CARD)
    band, face = box.inset(3, 3).cut_y(14)
    canvas.rect(band, palette.NAVY if is_new else palette.INK)
    canvas.text(name, band, palette.WHITE, canvas.largest(name, band.w - 2, Font.BOLD))
    return face


def draw_place(canvas: Canvas, box: Rect, place: Place, working: Working, is_new: bool) -> None:
    """The dice of the working that do not count are dim."""
    face = _draw_frame(canvas, box, HI_ROLLER_TERMS.box(place.box.id), is_new)
    dice, marks, level, product, total = face.share_down([20, 14, 10, 16, 12])
    hand = working.hand
    for slot, die in enumerate(dice.centred(85, dice.h).grid(5)):
        with canvas.recoloured({} if slot in hand.counting else palette.DIMMED):
            canvas.icon(Sprite.SMALL_DIE, die, hand.faces[slot] - 1)
    _draw_levels(canvas, marks, place.level, is_new)
    canvas.text(tr("Level {level}", level=place.level), level, palette.PAPER)

    last = working.terms[-1]
    points, times, mult = product.centred(84, 15).share([40, 10, 30], gap=2)
    _draw_figure(canvas, points, last.points, palette.BLUE)
    canvas.text("×", times, palette.PAPER, Font.BOLD)
    _draw_figure(canvas, mult, last.mult, palette.RED)
    result = f"= {working.total}"
    canvas.text(result, total, palette.PAPER, canvas.largest(result, total.w, Font.BOLD))


def _draw_levels(canvas: Canvas, box: Rect, level: int, is_new: bool) -> None:
    """The level that the card adds sparkles."""
    if level > MOST_BIG_LEVELS:
        marks = box.centred(tour_props.levels_width(level), Sprite.LEVEL.h)
        if marks.w <= box.w:
            tour_props.draw_levels(canvas, marks.x, marks.y, level)
        return
    *old, last = box.centred(level * (Sprite.BIG_LEVEL.w + 1), box.h).grid(level)
    for mark in old:
        canvas.icon(Sprite.BIG_LEVEL, mark)
    with canvas.recoloured({palette.GOLD: palette.WHITE} if is_new else {}):
        canvas.icon(Sprite.BIG_LEVEL, last)
    if is_new:
        canvas.sprite(Sprite.SPARKLE, last.right - 3, last.y - 2, 2)


def _draw_figure(canvas: Canvas, box: Rect, figure: int, colour: int) -> None:
    for shape, ink in ((box, palette.INK), (box.inset(1, 1), colour)):
        canvas.rect(shape.inset(1), ink)
        canvas.rect(shape.inset(0, 1), ink)
    canvas.text(str(figure), box, palette.PAPER, canvas.largest(str(figure), box.w - 2, Font.BOLD))


def draw_die(canvas: Canvas, box: Rect, die: Die, look: DieLook, said: Words, is_new: bool) -> None:
    face = _draw_frame(canvas, box, said.name, is_new)
    top, line = face.trimmed(bottom=1).cut_y(41)
    portrait, sides = top.inset(1).cut_x(36, gap=1)
    tour_dice.draw_die(canvas, portrait.moved(y=4), look, items.best_side(die))
    for side, cell in zip(die.sides, sides.centred(51, 34).moved(y=3).grid(3, 2), strict=True):
        if side == STAR:
            canvas.icon(Sprite.SMALL_DIE, cell)
            canvas.icon(Sprite.RAISE_STAR, cell)
        else:
            canvas.icon(Sprite.SMALL_DIE, cell, side - 1)
    canvas.paragraph(said.line, line.inset(1), palette.PAPER, CENTRE)


def draw_own_die(canvas: Canvas, box: Rect, die: Die, look: PlaceLook, new: Die) -> None:
    """One of the five to pick from. The chosen one shows the die that would take its place."""
    pad_view.draw_ground(canvas, box, look)
    name = words.of_die(die).name
    ink = palette.INK if look is PlaceLook.CHOSEN else palette.PAPER
    if canvas.box.is_tall:
        tokens, below = box.inset(2, 2).cut_y(-11)
        canvas.text(name, below, ink)
        tokens = tokens.centred(52 if look is PlaceLook.CHOSEN else 20, tokens.h)
    else:
        tokens = box.inset(3)
        if look is PlaceLook.CHOSEN:
            tokens = tokens.cut_x(52)[0]
        else:
            canvas.text(name, tokens.trimmed(left=23), ink, align=LEFT)
    tour_dice.draw_token(canvas, tokens.cut_x(20)[0], die.id)
    if look is PlaceLook.CHOSEN:
        canvas.text("→", tokens, ink, Font.BOLD)
        tour_dice.draw_token(canvas, tokens.cut_x(-20)[1], new.id)
