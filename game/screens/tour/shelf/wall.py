"""Draws the wall of cups, each with its host."""

from math import cos, sin, tau

import pyxel

from game.rules.offered import HOSTS_CUPS, HOUSE_CUP
from game.screens.tour import parts
from game.screens.tour.shelf.layout import Niche, lay_out
from game.text.language import tr
from game.text.tour.hosts import HOSTS
from game.ui.art import swatches
from game.ui.drawing import Canvas, Font, Rect, Sprite, furniture, palette
from game.ui.felt.dice_view import SHUT
from game.ui.felt.tour_props import draw_tour_cup

PLANK, PORTHOLE, RAYS = 16, 34, 9
IN_SHADOW = {
    **dict.fromkeys(palette.COLOURS[1:], palette.NAVY),
    **dict.fromkeys(
        (palette.LIGHT_FELT, palette.WHITE, palette.AMBER, palette.GOLD, palette.PAPER),
        palette.BLUE,
    ),
}
"""The colours of a cup or a medal that is locked."""


def paint_room(canvas: Canvas) -> None:
    at = lay_out(canvas.box)
    canvas.rect(at.wall, palette.DARK_WOOD)
    for x in range(2, at.wall.w, PLANK):
        canvas.rect(at.wall._replace(x=x, w=1), palette.INK)
    furniture.felt(canvas, at.felt)
    if canvas.swatches.cloths[swatches.FELT]:  # Small letters are lost on a pattern.
        for words in (at.stake_heading, at.stake_line, at.best):
            canvas.rect(words.inset(0, -1), palette.INK)
    for board in at.boards:
        canvas.rect(board.trimmed(bottom=-1), palette.INK)
        canvas.rect(board, palette.WOOD)
        canvas.rect(board.cut_y(1)[0], palette.AMBER)
    furniture.rail(canvas, at.rail)


def draw_spotlight(canvas: Canvas, niche: Niche, beat: int) -> None:
    box = niche.box.trimmed(bottom=1)
    x, y = niche.cup.centre
    canvas.picture(box, _rays, box.w, box.h, x - box.x, y - box.y, beat % 2)


def _rays(canvas: Canvas, w: int, h: int, x: int, y: int, turned: int) -> pyxel.Image:
    picture = pyxel.Image(w, h)
    picture.cls(canvas.swatches.shapes[palette.GOLD])
    for ray in range(RAYS):
        start = (ray + turned / 2) * tau / RAYS
        angles = start, start + tau / RAYS / 2
        a, b = ((x + (w + h) * cos(angle), y + (w + h) * sin(angle)) for angle in angles)
        picture.tri(x, y, *a, *b, canvas.swatches.shapes[palette.AMBER])
    return picture


def draw_host(canvas: Canvas, niche: Niche, cup: str, is_chosen: bool) -> None:
    """The house has a die in place of a host."""
    if cup == HOUSE_CUP:
        face, mood = Sprite.ALERT_DIE, 0
    else:
        face = HOSTS[HOSTS_CUPS.index(cup)].face
        mood = parts.GLOATING if is_chosen else parts.CALM
    if not canvas.box.is_tall:
        canvas.picture(niche.host, _porthole, face, mood)
        return
    canvas.image.clip(*niche.box)
    canvas.icon(face, niche.host.cut_y(-face.h)[1].moved(x=-1), mood)
    canvas.image.clip()


def _porthole(canvas: Canvas, face: Sprite, mood: int) -> pyxel.Image:
    size, shapes = PORTHOLE, canvas.swatches.shapes
    picture, frame = pyxel.Image(size, size), pyxel.Image(size, size)
    picture.cls(shapes[palette.NAVY])
    x, y = (size - face.w) // 2, (size - face.h) // 2
    u, v = face.corner(mood)
    picture.blt(x, y, canvas.banks[face.bank], u, v, face.w, face.h, colkey=palette.CLEAR)
    ink, brass = shapes[palette.INK], shapes[palette.AMBER]
    glass = next(each for each in palette.COLOURS if each not in (ink, brass, palette.CLEAR))
    frame.cls(palette.CLEAR)
    for depth, colour in enumerate((ink, brass, ink, glass)):
        frame.elli(depth, depth, size - 2 * depth, size - 2 * depth, colour)
    picture.blt(0, 0, frame, 0, 0, size, size, colkey=glass)
    return picture


def draw_locked_cup(canvas: Canvas, box: Rect, cup: str, is_lit: bool) -> None:
    """It shows its colours while the player looks at it."""
    if is_lit:
        draw_tour_cup(canvas, box, cup)
    else:
        with canvas.recoloured(IN_SHADOW):
            draw_tour_cup(canvas, box, cup)
    canvas.icon(Sprite.PADLOCK, box.cut_y(-18)[1], SHUT)


def draw_new_tag(canvas: Canvas, box: Rect, beat: int) -> None:
    label = tr("NEW")
    font = canvas.largest(label, box.w - 4, Font.BOLD)
    tag = box.centred(canvas.lettering.width(label, font) + 4, 9).moved(y=-(beat % 2))
    canvas.rect(tag.inset(-1, -1), palette.WHITE)
    canvas.rect(tag, palette.WINE)
    canvas.text(label, tag, palette.WHITE, font)


def draw_sign(canvas: Canvas, board: Rect, words: str) -> None:
    sign = board.centred(canvas.lettering.width(words) + 10, 11).moved(y=1)
    canvas.rect(sign, palette.INK)
    canvas.text(words, sign, palette.GOLD)
