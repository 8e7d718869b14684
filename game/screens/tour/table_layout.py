"""Where everything lies on a table of the Tour."""

from functools import cache
from typing import NamedTuple

from game.rules.tour.pad import BOX_GROUPS
from game.ui.drawing import Canvas, Rect, Sprite, furniture, palette
from game.ui.felt.scatter import DiceLayout, slots_in


class Layout(NamedTuple):
    wall: Rect
    felt: Rect
    host: Rect
    twist: Rect
    meter: Rect
    target: Rect
    rack: Rect
    purse: Rect
    sum: Rect
    progress: Rect
    boxes: list[Rect]
    tray: Rect
    dice: DiceLayout
    icons: list[Rect]
    roll: Rect


@cache
def lay_out(screen: Rect) -> Layout:
    if screen.is_tall:
        wall, rest = screen.cut_y(71)
        felt, rail = rest.cut_y(-78)
        above, below = wall.inset(2, 2).cut_y(46, gap=2)
        host, twist = above.cut_x(48, gap=4)
        top, middle, progress, tiles = felt.inset(2, 2).share_down([44, 52, 18, 90])
        upper, lower = tiles.trimmed(top=2).grid(1, 2, gap=3)
        boxes = [*upper.share([34, 34, 58, 58], gap=2), *lower.grid(3, gap=2)]
        tray, foot = rail.trimmed(2, 2, 2, 2).cut_y(40, gap=3)
        icons, roll = foot.cut_x(58, gap=3)
        icon_boxes, progress = icons.grid(2, gap=2), progress.centred(progress.w, 15)
    else:
        above, rail = screen.cut_y(-40)
        left, right = above.cut_x(-94)
        wall, felt = left.cut_y(56)
        host, rest = wall.inset(2, 2).cut_x(48, gap=4)
        twist, below = rest.cut_y(33, gap=1)
        top, middle, progress = felt.trimmed(2, 2, 2).share_down([44, 42, 14])
        boxes, felt = right.inset(3, 3).grid(1, len(BOX_GROUPS), gap=2), above
        tray, icons, roll = rail.trimmed(2, 2, 2, 0).share([182, 22, 104], gap=3)
        icon_boxes, roll = icons.grid(1, 2, gap=1), roll.inset(0, 2)
    meter, target = below.cut_x(-54, gap=1)
    rack, purse = top.cut_y(30)[0].cut_x(138, gap=2)
    dice = DiceLayout(slots_in(tray.inset(3)))
    return Layout(
        wall=wall,
        felt=felt,
        host=host,
        twist=twist,
        meter=meter,
        target=target,
        rack=rack,
        purse=purse,
        sum=middle.trimmed(bottom=1),
        progress=progress,
        boxes=boxes,
        tray=tray,
        dice=dice,
        icons=icon_boxes,
        roll=roll,
    )


def paint_table(canvas: Canvas) -> None:
    at = lay_out(canvas.box)
    furniture.felt_between_rails(canvas, at.felt)
    canvas.tile(Sprite.WALLPAPER, at.wall)
    canvas.image.clip(*at.wall)
    furniture.glow(canvas, at.host.inset(-4, -4).moved(y=4), palette.BLUE, 3, 3)
    canvas.image.clip()
    furniture.rail(canvas, at.wall.cut_y(-2)[1].trimmed(bottom=-1))
    canvas.panel(Sprite.TRAY, at.tray)
