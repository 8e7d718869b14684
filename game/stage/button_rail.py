"""The rail at the foot of a show, with one big button and a few small ones."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from game.match.mode import Mode
from game.ui.art.sounds import Effect
from game.ui.drawing import Canvas, Font, Rect, Sprite, furniture
from game.ui.input import Action
from game.ui.targets import Press, Target, button

RailButton = tuple[str, str, Press | None]
"""A button's id, its label and its press."""


def room_above(screen: Rect) -> Rect:
    return screen.cut_y(-66 if screen.is_tall else -31)[0]


def _rail(screen: Rect) -> Rect:
    return screen.trimmed(top=room_above(screen).h)


def paint_rail(canvas: Canvas) -> None:
    furniture.rail(canvas, _rail(canvas.box))


def rail_buttons(
    canvas: Canvas, big: RailButton | None, small: Sequence[RailButton]
) -> list[Target]:
    """The big button comes first, so that the focus rests on it. The first small one goes back."""
    labels = [label for _, label, _ in small]
    big_box, boxes = _lay_out(canvas, labels, has_big=big is not None)
    targets = [
        button(name, label, box, press)
        for (name, label, press), box in zip(small, boxes, strict=True)
    ]
    targets[0] = targets[0]._replace(key=Action.BACK, sound=Effect.BACK)
    if big:
        name, label, press = big
        red = button(name, label, big_box, press, skin=Sprite.RED_BUTTON)
        targets.insert(0, red._replace(font=Font.LARGE, costly=True))
    return targets


def _lay_out(canvas: Canvas, labels: Sequence[str], has_big: bool) -> tuple[Rect, list[Rect]]:
    """The places of the big button, and of the small ones that have these labels."""
    rail = _rail(canvas.box).trimmed(3, 3, 3, 1)
    row = big = rail
    if not canvas.box.is_tall:
        if has_big:
            needed = sum(canvas.lettering.width(label, Font.BOLD) + 14 for label in labels)
            row, big = rail.cut_x(min(max(needed, 176), 214), gap=4)
        row = row.inset(0, 2)
    elif has_big:
        row, big = rail.cut_y(25, gap=3)
    elif len(labels) == 4:
        return big, rail.grid(2, 2, gap=3)
    else:
        row = rail.centred(rail.w, 30)
    return big, canvas.row(row, labels, gap=3)


def mode_button(modes: Iterable[Mode], mode: Mode, show: Callable[[Mode], None]) -> RailButton:
    """One button steps through the modes, however many there are."""
    order = list(dict.fromkeys([*modes, mode]))
    following = order[(order.index(mode) + 1) % len(order)]
    return "mode", f"{mode.title} ▶", partial(show, following)
