"""The rail at the foot of a show, with one big button and a few small ones."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from game.match.mode import Mode
from game.ui.art.sounds import Effect
from game.ui.drawing import Canvas, Font, Rect, Sprite, furniture
from game.ui.input import Action
from game.ui.targets import Press, Target, button

SmallButton = tuple[str, str, Press | None]
"""A small button is given by its id, its label and its press."""


def room_above(screen: Rect) -> Rect:
    return screen.cut_y(-66 if screen.is_tall else -31)[0]


def paint_rail(canvas: Canvas) -> None:
    furniture.rail(canvas, canvas.box.cut_y(room_above(canvas.box).h)[1])


def rail_buttons(
    canvas: Canvas, big: SmallButton | None, small: Sequence[SmallButton]
) -> list[Target]:
    """The big button comes first, so that the focus rests on it. The first small one is the way
    back."""
    rail, labels = (
        canvas.box.cut_y(room_above(canvas.box).h)[1].trimmed(3, 3, 3, 1),
        [each[1] for each in small],
    )
    if canvas.box.is_tall:
        row, main = rail.cut_y(25, gap=3) if big else (rail.centred(rail.w, 30), rail)
    else:
        needed = sum(canvas.lettering.width(label, Font.BOLD) + 14 for label in labels)
        row, main = rail.cut_x(min(max(needed, 176), 214), gap=4) if big else (rail, rail)
        row = row.inset(0, 2)
    is_crowded = canvas.box.is_tall and not big and len(small) == 4
    boxes = rail.grid(2, 2, gap=3) if is_crowded else canvas.row(row, labels, gap=3)
    targets = [button(*each[:2], box, each[2]) for each, box in zip(small, boxes, strict=True)]
    targets[0] = targets[0]._replace(key=Action.BACK, sound=Effect.BACK)
    if big:
        red = button(*big[:2], main, big[2], skin=Sprite.RED_BUTTON)
        targets.insert(0, red._replace(font=Font.LARGE, costly=True))
    return targets


def mode_button(modes: Iterable[Mode], mode: Mode, show: Callable[[Mode], None]) -> SmallButton:
    """One button steps through the modes, however many there are."""
    order = list(dict.fromkeys([*modes, mode]))
    return "mode", f"{mode.title} ▶", partial(show, order[(order.index(mode) + 1) % len(order)])
