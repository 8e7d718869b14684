"""The menu that rises from its button, over the dimmed table."""

from collections.abc import Sequence
from functools import partial

from game.stage.dialog import BORDER
from game.stage.question import Answer
from game.text.language import tr
from game.ui.art.sounds import Effect
from game.ui.drawing import Canvas, Rect, Sprite, palette
from game.ui.input import Action
from game.ui.targets import Press, Target, button

WIDTH, ROW, GAP = 144, 24, 3


def frame_over(menu_button: Rect, rows: int) -> Rect:
    h = rows * (ROW + GAP) - GAP + 2 * BORDER
    return Rect(menu_button.x + 1, menu_button.y - h - 3, WIDTH, h)


def targets(menu_button: Rect, answers: Sequence[Answer], close: Press) -> list[Target]:
    """Each answer closes the menu before it acts, and the menu's own button only closes it."""

    def choose(answer: Answer) -> None:
        close()
        answer.then()

    rows = frame_over(menu_button, len(answers)).inset(BORDER, BORDER).grid(1, len(answers), GAP)
    choices = [
        button(answer.id, answer.label, row, partial(choose, answer))
        for answer, row in zip(answers, rows, strict=True)
    ]
    back = Target("back", tr("BACK"), menu_button, close, Action.BACK, "◀", sound=Effect.BACK)
    return [*choices, back]


def draw(canvas: Canvas, menu_button: Rect, rows: int) -> None:
    canvas.cover(canvas.copy(palette.DIMMED))
    frame = frame_over(menu_button, rows)
    canvas.rect(frame.moved(3, 3), palette.INK)
    canvas.panel(Sprite.ALERT, frame)
