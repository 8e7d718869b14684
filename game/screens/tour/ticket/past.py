"""The ticket of a run from the records."""

from game.records.saved_run import SavedRun
from game.screens.sharing import Sharing
from game.stage import button_rail
from game.stage.screen import Screen
from game.stage.stage import Stage
from game.text.language import tr
from game.ui.drawing import Canvas
from game.ui.targets import Target


class PastTicketScreen(Screen):
    def __init__(self, stage: Stage, sharing: Sharing, saved: SavedRun) -> None:
        super().__init__(stage)
        self._sharing, self._saved = sharing, saved

    def targets(self) -> list[Target]:
        return button_rail.rail_buttons(self.stage.canvas, None, [("back", tr("BACK"), self.back)])

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        canvas.backdrop(button_rail.paint_rail)
