"""A menu that shows something of all past games, which may still be being read."""

from itertools import islice

from game.match.mode import Mode
from game.stage.menu import Menu
from game.stage.stage import Stage
from game.text.language import tr
from game.ui.art import palette
from game.ui.canvas import CENTRE, Canvas
from game.ui.motion import Script


class Counting(Menu):
    def __init__(self, stage: Stage, mode: Mode) -> None:
        super().__init__(stage)
        self.mode = mode
        self.is_counted = False
        self.refresh()

    def count(self) -> Script | None:
        """Works out what is shown, at once or in slices. Every past game has been read."""
        raise NotImplementedError

    def show(self, mode: Mode) -> None:
        self.mode, self.is_counted = mode, False
        self.refresh()

    def refresh(self) -> None:
        self._work: Script | None = self._read_and_count()
        self._go_on()

    def update(self) -> bool:
        return super().update() | self._go_on()

    def _go_on(self) -> bool:
        """Says whether the count has just ended."""
        if self._work is None or list(islice(self._work, 1)):
            return False
        self._work, self.is_counted = None, True
        return True

    def _read_and_count(self) -> Script:
        self.profile.facts.read_more()
        while not self.profile.facts.is_read:
            yield
            self.profile.facts.read_more()
        yield from self.count() or ()

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        super().draw(canvas, lit)
        if self.is_counted:
            self.draw_counted(canvas, lit)
        else:
            canvas.paragraph(tr("Going through your games…"), self.body, palette.BLUE, CENTRE)

    def draw_counted(self, canvas: Canvas, lit: str | None) -> None:
        raise NotImplementedError
