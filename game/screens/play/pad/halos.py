"""The gold behind the dice that make the lit box."""

from game.screens.play.pad.view import PadView
from game.ui.drawing import Canvas, Rect, Sprite
from game.ui.felt.dice_view import DiceView
from game.ui.felt.scatter import DiceLayout


def draw_halos(canvas: Canvas, view: PadView, dice: DiceView, layout: DiceLayout) -> None:
    for slot in view.counting:
        draw_halo(canvas, dice.box(layout, slot))


def draw_halo(canvas: Canvas, die: Rect) -> None:
    canvas.panel(Sprite.HIGHLIGHT, die.inset(-2, -2))
