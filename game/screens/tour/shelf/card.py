"""Draws the card that tells what a cup starts with."""

from game.rules.tour.die import PLAIN
from game.rules.tour.pad import Pad, Place
from game.rules.tour.run import Run
from game.screens.tour import items, pad_view
from game.screens.tour.shelf.layout import CardLayout
from game.text import spoken
from game.text.terms import HI_ROLLER_TERMS
from game.text.tour import cups, words
from game.ui.drawing import CENTRE, LEFT, Canvas, Font, Rect, Sprite, palette
from game.ui.felt import tour_props
from game.ui.felt.dice_view import SHUT

PLACES_A_ROW, POINTER = 4, 6


def start_in_words(start: Run) -> str:
    dice = [words.of_die(die).name for die in start.dice if die is not PLAIN]
    return spoken.sentences(
        words.chips(start.chips),
        spoken.row(*dice),
        spoken.row(*(HI_ROLLER_TERMS.box(place.box.id) for place in start.pad)),
    )


def draw_card(canvas: Canvas, at: CardLayout, start: Run, is_locked: bool) -> None:
    for depth, colour in enumerate(_colours(is_locked)):
        canvas.rect(at.box.inset(depth + 1, depth), colour)
        canvas.rect(at.box.inset(depth, depth + 1), colour)
    name, line = cups.of_cup(start.cup.id)
    align, font = (CENTRE, Font.LARGE) if canvas.box.is_tall else (LEFT, Font.BOLD)
    font = canvas.largest(name.upper(), at.name.w, font)
    canvas.text(name.upper(), at.name, palette.GOLD, font, align, shadow=palette.INK)
    canvas.paragraph(line, at.line, palette.WHITE, align)
    items.draw_dice_tokens(canvas, at.dice, start)
    chip, chips = at.purse.cut_x(Sprite.CHIP.w, gap=3)
    canvas.icon(Sprite.CHIP, chip)
    canvas.text(words.chips(start.chips), chips, palette.PAPER, align=LEFT)
    if is_locked:
        padlock, terms = at.pad.cut_x(Sprite.PADLOCK.w, gap=1)
        canvas.icon(Sprite.PADLOCK, padlock, SHUT)
        canvas.paragraph(cups.how_to_win(start.cup.id), terms, palette.GOLD)
    else:
        _draw_pad(canvas, at.pad, start.pad)


def draw_pointer(canvas: Canvas, card: Rect, x: int, is_locked: bool) -> None:
    """From the card up to its cup, and along the board's edge if the cup lies beyond the card."""
    edge, ground = _colours(is_locked)
    if x + POINTER > card.right:
        corner = card.right - POINTER
        lead = Rect(corner, card.y - 3, x + POINTER - corner, 1)
        canvas.rect(lead, edge)
        canvas.rect(lead._replace(w=1, h=3), edge)
        card = card._replace(y=lead.y)
    canvas.triangle((x - POINTER, card.y), (x, card.y - POINTER), (x + POINTER, card.y), edge)
    inner = POINTER - 1
    canvas.triangle((x - inner, card.y), (x, card.y - inner), (x + inner, card.y), ground)


def _colours(is_locked: bool) -> tuple[int, int]:
    """The card's edge and its ground."""
    return (palette.SILVER, palette.NAVY) if is_locked else (palette.GOLD, palette.DEEP_FELT)


def _draw_pad(canvas: Canvas, box: Rect, pad: Pad) -> None:
    per_row = PLACES_A_ROW if len(pad) > 6 else (len(pad) + 1) // 2
    for places, row in zip((pad[:per_row], pad[per_row:]), box.grid(1, 2), strict=True):
        w = (box.w + 1) // max(per_row, 3)
        tiles = row.centred(w * len(places) - 1, row.h - 2).grid(len(places), gap=1)
        for place, tile in zip(places, tiles, strict=True):
            _draw_place(canvas, tile, place)


def _draw_place(canvas: Canvas, tile: Rect, place: Place) -> None:
    pad_view.draw_ground(canvas, tile, pad_view.PlaceLook.OPEN)
    if place.level > 1:
        tile, levels = tile.cut_x(-tour_props.levels_width(place.level) - 3)
        tour_props.draw_levels(canvas, levels.x, levels.centre[1] - 3, place.level)
    canvas.text(HI_ROLLER_TERMS.brief(place.box.id), tile, palette.PAPER)
