"""Draws the parts of a show: a theatre, numerals in bulbs, stars, banners and Duke."""

from game.ui.art import palette
from game.ui.art.atlas import Sprite
from game.ui.art.frames import BULB_OFF, BULB_ON
from game.ui.canvas import CENTRE, Canvas
from game.ui.felt import furniture
from game.ui.font import Font
from game.ui.geometry import Point, Rect

TELLING, GLAD, AMAZED = range(3)
"""The frames of DUKE."""
WON_STAR, EMPTY_STAR = range(2)
WON_MARK, EMPTY_MARK = 0, 2
IN_BLUE = {
    palette.RED: palette.BLUE,
    palette.WINE: palette.NAVY,
    palette.AMBER: palette.SLATE,
    palette.GOLD: palette.SILVER,
    palette.WOOD: palette.NAVY,
}


def theatre(canvas: Canvas, box: Rect, light: Point) -> None:
    furniture.sunburst(canvas, light)
    curtains(canvas, box)


def curtains(canvas: Canvas, box: Rect) -> None:
    for side in box.cut_x(7)[0], box.cut_x(-7)[1]:
        canvas.tile(Sprite.CURTAIN, side)
    canvas.tile(Sprite.VALANCE, box.cut_y(Sprite.VALANCE.h)[0].moved(y=-6))


def around(ring: Rect, spacing: int) -> list[Point]:
    """Points spread evenly round a rectangle, clockwise."""
    across, down = ring.w // spacing, ring.h // spacing
    xs = [ring.x + ring.w * step // across for step in range(across + 1)]
    ys = [ring.y + ring.h * step // down for step in range(1, down)]
    return [
        *((x, ring.y) for x in xs),
        *((ring.right, y) for y in ys),
        *((x, ring.bottom) for x in reversed(xs)),
        *((ring.x, y) for y in reversed(ys)),
    ]


def sign(canvas: Canvas, box: Rect, beat: int = 0) -> None:
    canvas.panel(Sprite.MARQUEE, box)
    for index, (x, y) in enumerate(around(box.inset(6, 6), 11)):
        canvas.sprite(Sprite.BULB, x - 4, y - 4, BULB_OFF if index % 3 == beat % 3 else BULB_ON)


def numerals(canvas: Canvas, number: int, box: Rect, is_blue: bool = False) -> None:
    """Numerals that do not fit in bulbs are set in the large font."""
    digits = str(number)
    step = min(Sprite.NUMERAL.w, box.w // len(digits))
    if step < Sprite.NUMERAL.w - 6:
        canvas.text(digits, box, palette.GOLD, Font.LARGE, shadow=palette.INK)
        return
    canvas.transcript.append(digits)
    places = box.centred(step * len(digits), box.h).grid(len(digits))
    with canvas.recoloured(IN_BLUE if is_blue else {}):
        for digit, place in zip(digits, places, strict=True):
            canvas.icon(Sprite.NUMERAL, place, int(digit))


def stars(canvas: Canvas, box: Rect, count: int) -> None:
    places = box.centred(min(box.w, 125), box.h).grid(5)
    for number, drop in enumerate((-2, 1, 2, 1, -2)):
        frame = WON_STAR if number < count else EMPTY_STAR
        canvas.icon(Sprite.STAR, places[number].moved(y=drop), frame)


def small_stars(canvas: Canvas, box: Rect, count: int) -> None:
    for number, place in enumerate(box.centred(50, box.h).grid(5)):
        canvas.icon(Sprite.ROUND_MARK, place, WON_MARK if number < count else EMPTY_MARK)


def banner(canvas: Canvas, box: Rect, words: str) -> None:
    """The banner hugs its words, in the middle of the box."""
    font = canvas.largest(words, box.w - 10, Font.BOLD)
    cloth = box.centred(min(canvas.lettering.width(words, font) + 14, box.w), 16)
    canvas.sprite(Sprite.BANNER_END, cloth.x - 12, cloth.y + 3)
    canvas.mirrored(Sprite.BANNER_END, cloth.right - 4, cloth.y + 3)
    canvas.panel(Sprite.BANNER, cloth)
    canvas.name(words, cloth.inset(3).moved(y=-1), palette.WINE, font, CENTRE)


def bubble(canvas: Canvas, box: Rect, words: str, speaker: Rect, heading: str = "") -> None:
    canvas.paragraph(words, empty_bubble(canvas, box, speaker, heading), palette.INK, CENTRE)


def empty_bubble(canvas: Canvas, box: Rect, speaker: Rect, heading: str) -> Rect:
    """Draws a bubble and its heading, and returns the room that is left in it."""
    canvas.panel(Sprite.BUBBLE, box)
    tail = Sprite.BUBBLE_TAIL
    if speaker.y >= box.bottom - 12:
        x = min(max(speaker.centre[0] + 14, box.x + 6), box.right - 18)
        canvas.sprite(tail, x, box.bottom - 2)
    elif speaker.x > box.x:
        canvas.mirrored(tail, box.right - 3, box.centre[1])
    else:
        canvas.sprite(tail, box.x - tail.w + 3, box.centre[1])
    inside = box.inset(4, 2)
    if heading:
        top, inside = inside.cut_y(11)
        canvas.text(heading, top, palette.RED, canvas.largest(heading, top.w, Font.BOLD))
    return inside


def duke(canvas: Canvas, box: Rect, mood: int) -> None:
    """His coat would vanish on the wall, so he stands in a warm light."""
    canvas.image.clip(*box.inset(-12).trimmed(top=-8))
    furniture.glow(canvas, box.centred(80, 84).moved(y=10), palette.AMBER, 3, 3)
    canvas.ellipse(box.centred(58, 64).moved(y=10), palette.GOLD)
    canvas.image.clip()
    canvas.icon(Sprite.DUKE, box, mood)
