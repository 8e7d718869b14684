"""The Tour's charms, cups, levels, flames and starbursts."""

from math import cos, sin, tau

import pyxel

from game.ui.art import palette
from game.ui.art.atlas import Sprite
from game.ui.canvas import Canvas
from game.ui.geometry import Point, Rect

CHARMS = (
    "ladder", "carousel", "rainbow", "boots", "peas", "shamrock",
    "beehive", "odd_sock", "top_hat", "magnifier", "sunflower", "boomerang",
    "early_bird", "tip_jar", "gold_tooth", "plane", "ladybird", "crown",
    "bullseye", "cactus", "spatula", "elbow", "hairpin", "stamp",
    "padlock", "horseshoe", "snowball", "cannon", "parrot", "mirror",
    "lantern", "scales", "bell", "telescope", "hourglass", "piggy",
)  # fmt: skip
"""The frames of CHARM, and then of LAST_CHARMS."""
HOUSE = "house"
CUPS = HOUSE, "pip", "olive", "bruno", "ruby", "mags", "gus", "vera", "duke"
"""The frames of TOUR_CUP."""
FIRES = {1: Sprite.LOW_FIRE, 2: Sprite.MEDIUM_FIRE, 3: Sprite.HIGH_FIRE}
"""The flames of each strength."""
FIRE_OVERHANG, FIRE_SUNK = 4, 3
"""How far flames reach past the ends of their box, and down behind it."""
SPIKE, SPIKE_PITCH = 4, 11


def draw_charm(canvas: Canvas, box: Rect, charm: str, scale: float = 1) -> None:
    frame = CHARMS.index(charm)
    if frame < Sprite.CHARM.frames:
        canvas.scaled(Sprite.CHARM, box, frame, scale)
    else:
        canvas.scaled(Sprite.LAST_CHARMS, box, frame - Sprite.CHARM.frames, scale)


def draw_tour_cup(canvas: Canvas, box: Rect, cup: str, scale: float = 1) -> None:
    canvas.scaled(Sprite.TOUR_CUP, box, CUPS.index(cup), scale)


def levels_width(level: int) -> int:
    return sum(sprite.w + 1 for sprite in _level_marks(level)) - 1


def draw_levels(canvas: Canvas, x: int, y: int, level: int, colour: int = palette.GOLD) -> None:
    """Draws a bar for every five levels, and a diamond for each of the rest."""
    with canvas.recoloured({palette.GOLD: colour}):
        for sprite in _level_marks(level):
            canvas.sprite(sprite, x, y)
            x += sprite.w + 1


def _level_marks(level: int) -> list[Sprite]:
    bars, diamonds = divmod(level, 5)
    return [Sprite.FIVE_LEVELS] * bars + [Sprite.LEVEL] * diamonds


def draw_flames(canvas: Canvas, box: Rect, strength: int, frame: int) -> None:
    """Draws flames along the top of a box that is drawn next. Strength is from 0 (none) to 3."""
    if not strength:
        return
    fire = FIRES[strength]
    place = box.inset(-FIRE_OVERHANG).moved(y=FIRE_SUNK - fire.h)._replace(h=fire.h)
    canvas.note_place(fire, place)
    canvas.picture(place, _flames, fire, frame % fire.frames, place.w)


def _flames(canvas: Canvas, fire: Sprite, frame: int, w: int) -> pyxel.Image:
    """The frame repeats, and sinks toward both ends."""
    picture = pyxel.Image(w, fire.h)
    picture.cls(palette.CLEAR)
    u, v = fire.corner(frame)
    slope = fire.h // 3 + FIRE_OVERHANG
    for x in range(w):
        nearness = max(1 - min(x, w - 1 - x) / slope, 0)
        sunk = round(0.7 * fire.h * nearness**2)
        picture.blt(x, sunk, canvas.banks[fire.bank], u + x % fire.w, v, 1, fire.h)
    return picture


def draw_starburst(canvas: Canvas, box: Rect, colour: int = palette.GOLD) -> None:
    """Fills a box with a spiked oval, for a figure to be written on."""
    canvas.picture(box, _starburst, box.w, box.h, colour)


def _starburst(canvas: Canvas, w: int, h: int, colour: int) -> pyxel.Image:
    picture = pyxel.Image(w, h)
    picture.cls(palette.CLEAR)
    tips = Rect(1, 1, w - 3, h - 5)
    corners = 4 * max(round((w + h) * tau / 8 / SPIKE_PITCH), 3)
    points = [
        _on_oval(tips.inset(SPIKE, SPIKE) if corner % 2 else tips, corner / corners)
        for corner in range(corners)
    ]
    layers = (
        (palette.INK, ((0, -1), (-1, 0), (1, 0), (-1, 1), (1, 1), (-1, 2), (1, 2), (0, 3))),
        (palette.SHADE.get(colour, colour), ((0, 1), (0, 2))),
        (colour, ((0, 0),)),
    )
    shape = pyxel.Image(w, h)
    for corner, point in enumerate(points):
        shape.tri(*tips.centre, *points[corner - 1], *point, palette.WHITE)
    for ink, shifts in layers:
        picture.pal(palette.WHITE, canvas.swatches.shapes[ink])
        for x, y in shifts:
            picture.blt(x, y, shape, 0, 0, w, h, palette.INK)
    return picture


def _on_oval(box: Rect, turn: float) -> Point:
    x = box.x + box.w * (1 + cos(turn * tau)) / 2
    y = box.y + box.h * (1 + sin(turn * tau)) / 2
    return round(x), round(y)
