from functools import cache
from typing import NamedTuple

from game.screens.menus import marquee
from game.ui.drawing import Rect, Sprite


class Layout(NamedTuple):
    modes: tuple[Rect, Rect]
    tour: Rect
    berth: Rect
    """Where the riverboat comes to rest."""
    sky: Rect
    """The part of the wall in which the boat can be seen."""
    slip: Rect
    """The row of the game to continue, or else of the news."""
    player: Rect | None
    small_rows: list[Rect]
    caption: Rect
    """A plaque on the foot of the sign, for when the slip's row has no room for a line."""


@cache
def lay_out(screen: Rect, has_player_button: bool = False) -> Layout:
    front = marquee.lay_out(screen)
    boat = Sprite.RIVERBOAT
    room = screen.trimmed(top=front.marquee.bottom)
    wall = room.cut_y(front.horizon - 1 - room.y)[0]
    player = None
    if screen.is_tall:
        buttons, sky = wall.trimmed(top=5).cut_y(wall.h // 2 - 17)
        modes = buttons.inset(4).cut_x(121, gap=4)
        tour = Rect(0, front.horizon - 3, screen.w, 27).inset(26)
        berth = Rect(0, tour.y - boat.h - 5, screen.w, boat.h).centred(boat.w, boat.h)
        slip, small = screen.trimmed(3, tour.bottom + 5, 3, 2).cut_y(28, gap=4)
        small_rows = small.grid(1, 2, gap=2)
        if has_player_button:
            small_rows[0], player = small_rows[0].cut_x(-60, gap=2)
    else:
        above, small = room.trimmed(2, 7, 2, 1).cut_y(-21, gap=3)
        buttons, slip = above.trimmed(left=62, right=10).cut_y(-24, gap=3)
        left, right = buttons.cut_x(-110, gap=4)
        modes = left.cut_y(-24, gap=4)
        tour = right.cut_y(-24)[1]
        berth = Rect(tour.x + 2, tour.y - boat.h - 2, boat.w, boat.h)
        sky = wall.trimmed(left=left.centre[0])
        small_rows = [small]
        if has_player_button:
            slip, player = slip.cut_x(-56, gap=3)
    return Layout(
        modes=modes,
        tour=tour,
        berth=berth,
        sky=sky,
        slip=slip,
        player=player,
        small_rows=small_rows,
        caption=front.marquee.cut_y(-13)[1],
    )
