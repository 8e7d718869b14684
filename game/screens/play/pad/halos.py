"""The gold behind the dice that make the lit box."""

from game.screens.play.pad.view import PadView
from game.ui.drawing import Canvas, Sprite
from game.ui.felt.dice_view import DiceView
from game.ui.felt.scatter import DiceLayout


def draw_halos(canvas: Canvas, view: PadView, dice: DiceView, layout: DiceLayout) -> None:
    for slot in view.counting:
        canvas.panel(Sprite.HIGHLIGHT, dice.box(layout, slot).inset(-2, -2))
