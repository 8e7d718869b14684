"""A menu that shows something of all past games, which may still have to be read."""

from game.match import work
from game.match.mode import Mode
from game.stage.menu import Menu
from game.stage.stage import Stage
from game.task import Task, Work
from game.text.language import tr
from game.ui.drawing import CENTRE, Canvas, palette


class LoadingMenu(Menu):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.is_loaded = False
        self._task: Task | None = None
        self.refresh()

    def load(self) -> Work[None] | None:
        """Works out what is shown, at once or in steps, when every past game has been read."""
        raise NotImplementedError

    def refresh(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = self.stage.start(Task(self._read_and_load()))

    def _read_and_load(self) -> Work[None]:
        yield from work.read_games(self.profile)
        yield from self.load() or ()
        self.is_loaded = True

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        super().draw(canvas, lit)
        if self.is_loaded:
            self.draw_loaded(canvas, lit)
        else:
            canvas.paragraph(tr("Going through your games…"), self.body, palette.BLUE, CENTRE)

    def draw_loaded(self, canvas: Canvas, lit: str | None) -> None:
        raise NotImplementedError


class ModeMenu(LoadingMenu):
    """A loading menu that shows one mode at a time."""

    def __init__(self, stage: Stage, mode: Mode) -> None:
        self.mode = mode
        super().__init__(stage)

    def show(self, mode: Mode) -> None:
        self.mode = mode
        self.is_loaded = False
        self.refresh()
