"""A meter that fills while an export or an import is worked through."""

from game.stage.dialog import Dialog
from game.stage.stage import Stage
from game.task import Task
from game.text.figures import percent_in_full
from game.ui.drawing import Canvas, Font, Rect, furniture, palette
from game.ui.targets import Target


class ProgressScreen(Dialog):
    can_be_left = False

    def __init__(self, stage: Stage, heading: str, task: Task) -> None:
        super().__init__(stage)
        self._heading, self._task = heading, task
        self.hurry()  # The next step may be a long one, so the box is whole before it.

    @property
    def box(self) -> Rect:
        return self.stage.box.centred(170, 58)

    def targets(self) -> list[Target]:
        return []

    def back(self) -> None:
        """The work cannot be left half done."""

    def update(self) -> bool:
        if self._task.is_done:
            super().back()
        return True

    def describe(self, drawn: list[str]) -> list[str]:
        """Tells a quarter at a time, or a screen reader would still be counting after the end."""
        return [self._heading, percent_in_full(int(4 * self._task.progress) / 4)]

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        self.draw_frame(canvas)
        words, meter = self.inside.inset(4, 2).cut_y(-10, gap=4)
        canvas.text(self._heading, words, palette.INK, Font.BOLD)
        furniture.meter(canvas, meter, self._task.progress)
