"""A meter that fills while an export or an import is worked through."""

from game.stage.dialog import Dialog
from game.stage.events import Event
from game.stage.stage import Stage
from game.store.progress import Work
from game.text.figures import percent_in_full
from game.ui.art import palette
from game.ui.canvas import Canvas
from game.ui.felt import furniture
from game.ui.font import Font
from game.ui.geometry import Rect
from game.ui.targets import Target


def run(stage: Stage, heading: str, work: Work[None]) -> None:
    """Work that ends within its first slice shows no meter."""
    if next(work, None) is not None:
        stage.report(Event.WORK, heading, work)


class ProgressScreen(Dialog):
    def __init__(self, stage: Stage, heading: str, work: Work[None]) -> None:
        super().__init__(stage)
        self._heading, self._work, self._done = heading, work, 0.0
        # The next slice may be a long one, so the box is whole and on show before it.
        self._is_on_show = False
        self.hurry()

    @property
    def box(self) -> Rect:
        return self.stage.box.centred(170, 58)

    def targets(self) -> list[Target]:
        return []

    def back(self) -> None:
        """The work cannot be left half done."""

    def update(self) -> bool:
        if not self._is_on_show:
            self._is_on_show = True
        elif (done := next(self._work, None)) is None:
            self.stage.report(Event.BACK)
        else:
            self._done = done
        return True

    def describe(self, drawn: list[str]) -> list[str]:
        """A quarter at a time, or a screen reader would still be counting long after the end."""
        return [self._heading, percent_in_full(int(4 * self._done) / 4)]

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        self.draw_frame(canvas)
        words, meter = self.inside.inset(4, 2).cut_y(-10, gap=4)
        canvas.text(self._heading, words, palette.INK, Font.BOLD)
        furniture.meter(canvas, meter, self._done)
