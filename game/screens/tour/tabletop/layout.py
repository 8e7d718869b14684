"""Where everything lies on a table of the Tour, and its backdrop."""

from functools import cache
from typing import NamedTuple

from game.ui.art import swatches
from game.ui.drawing import Canvas, Rect, Sprite, furniture, palette
from game.ui.felt.scatter import SIZE, DiceLayout, slots_in
from game.ui.geometry import PORTRAIT

TAG_ROOM = 11
"""The room under a kept die, for its tags."""
PADLOCK_ROOM = 4
"""The room beside the last kept die, for its padlock."""
FLAG_ROOM = 9
"""The room beside the pad, for the flag of its last row."""


class Layout(NamedTuple):
    wall: Rect
    host: Rect
    words: Rect
    meter: Rect
    short_meter: Rect
    """What is left of the meter beside CONCEDE."""
    concede: Rect
    target: Rect
    felt: Rect
    sum: Rect
    dice: DiceLayout
    rounds: Rect
    throws: Rect
    pad: Rect
    rail: Rect
    rack: Rect
    menu: Rect
    purse: Rect
    roll: Rect


@cache
def lay_out(screen: Rect) -> Layout:
    return _upright(screen) if screen.is_tall else _wide(screen)


def _wide(screen: Rect) -> Layout:
    above, rail = screen.cut_y(-28)
    left, column = above.cut_x(-96)
    wall, felt = left.cut_y(49, gap=4)
    felt = felt.trimmed(right=3, bottom=1)
    target, pad = column.cut_y(30, gap=1)
    host, beside = wall.trimmed(1, 1, 1).cut_x(48, gap=4)
    meter, words = beside.cut_y(16, gap=2)
    short_meter, concede = meter.cut_x(-76, gap=2)
    menu, rack, purse, roll = rail.trimmed(1, 2, 1, 1).share([22, 143, 51, 96], gap=2)
    rounds, throws = felt.inset(4).cut_y(-10)[1].grid(2, gap=4)
    return Layout(
        wall=wall,
        host=host,
        words=words.trimmed(2, 0, 1, 1),
        meter=meter,
        short_meter=short_meter,
        concede=concede,
        target=target.trimmed(1, 1, 1),
        felt=felt,
        sum=felt.trimmed(4, 2, 5).cut_y(36)[0],
        dice=_dice_in(felt.trimmed(3, 43, 4, 11), drift=3),
        rounds=rounds,
        throws=throws.trimmed(right=FLAG_ROOM),
        pad=pad.trimmed(bottom=1),
        rail=rail,
        rack=rack.trimmed(top=1),
        menu=menu,
        purse=purse,
        roll=roll,
    )


def _upright(screen: Rect) -> Layout:
    spare = (screen.h - PORTRAIT.h) // 10
    wall, rest = screen.cut_y(50 + spare)
    shelf, rest = rest.cut_y(33)
    rest, rail = rest.cut_y(-59 - spare)
    felt, pad = rest.cut_y(-87 - 3 * spare, gap=2)
    meter, target = shelf.trimmed(2, 2, 1, 1).cut_x(-96, gap=2)
    short_meter, concede = meter.cut_y(13)
    rack, foot = rail.trimmed(1, 3, 1, 1).cut_y(26, gap=2)
    menu, purse, roll = foot.share([28, 52, 114], gap=2)
    progress = pad.cut_y(-pad.h // 3)[1].trimmed(left=pad.w // 3 + 8, right=8)
    rounds, throws = progress.centred(progress.w, 24).grid(1, 2)
    return Layout(
        wall=wall,
        host=wall.cut_y(-48)[1].trimmed(left=1).cut_x(48)[0],
        words=wall.trimmed(55, 2, 3, 3),
        meter=meter.centred(meter.w, 17),
        short_meter=short_meter,
        concede=concede,
        target=target,
        felt=felt,
        sum=felt.trimmed(2, 3 + spare // 2, 2).cut_y(36)[0],
        dice=_dice_in(felt.trimmed(0, 47 + spare, 1, 1 + spare // 2), drift=2),
        rounds=rounds,
        throws=throws,
        pad=pad.trimmed(1, 1, 1, 1),
        rail=rail,
        rack=rack,
        menu=menu,
        purse=purse,
        roll=roll,
    )


def _dice_in(room: Rect, drift: int) -> DiceLayout:
    """Each die has a column. It lands high in it, and comes down to the near edge when kept."""
    near_edge = room.trimmed(right=PADLOCK_ROOM, bottom=TAG_ROOM).cut_y(-SIZE)[1]
    field = room.trimmed(3, 0, 3, TAG_ROOM + max(room.h // 7, 9))
    return DiceLayout(slots_in(near_edge), field, drift=drift)


@cache
def places(screen: Rect, count: int) -> list[Rect]:
    """The rows or tiles of a pad with so many places."""
    pad = lay_out(screen).pad
    if not screen.is_tall:
        return pad.grid(1, count)
    return pad.grid(2 if count <= 4 else 3, 3)[:count]


def paint(canvas: Canvas) -> None:
    at = lay_out(canvas.box)
    canvas.rect(canvas.box, palette.INK)
    furniture.felt(canvas, at.felt)
    if canvas.swatches.cloths[swatches.FELT]:
        _paint_plain_grounds(canvas, at)
    else:
        _paint_near_edge(canvas, at)
    canvas.tile(Sprite.WALLPAPER, at.wall)
    canvas.image.clip(*at.wall)
    furniture.glow(canvas, at.host.inset(-4, -4).moved(y=4), palette.BLUE, 3, 3)
    canvas.image.clip()
    furniture.rail(canvas, Rect(0, at.wall.bottom, at.felt.w, at.felt.y - at.wall.bottom - 1))
    furniture.rail(canvas, at.rail)
    if canvas.box.is_tall:
        canvas.rect(Rect(0, at.felt.bottom, at.felt.w, 1), palette.AMBER)
    else:
        side = Rect(at.felt.right, at.wall.bottom, 2, at.felt.bottom - at.wall.bottom)
        canvas.rect(side, palette.WOOD)
        canvas.rect(side.cut_x(1)[0], palette.AMBER)


def _paint_plain_grounds(canvas: Canvas, at: Layout) -> None:
    """A skin's cloth may have a pattern, on which small words could not be read."""
    canvas.rect(at.felt.cut_y(at.sum.bottom + 1 - at.felt.y)[0], palette.INK)
    if not canvas.box.is_tall:
        canvas.rect(at.felt.cut_y(-at.rounds.h)[1], palette.INK)


def _paint_near_edge(canvas: Canvas, at: Layout) -> None:
    """A darker band behind a double line, where kept dice wait."""
    line = at.dice.slots[0].bottom - 6
    oval = Rect(-at.felt.w // 2, line - 120, 2 * at.felt.w, 120)
    canvas.image.clip(*at.felt.trimmed(top=line - 20 - at.felt.y))
    canvas.rect(at.felt, palette.DEEP_FELT)
    canvas.ellipse(oval.inset(-8, -3), palette.FELT)
    canvas.ring(oval.inset(-8, -3), palette.LIGHT_FELT)
    canvas.ring(oval, palette.LIGHT_FELT)
    canvas.image.clip()
