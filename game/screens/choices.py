"""A few things to do with one subject, each with a line that says what it does."""

from collections.abc import Sequence
from functools import partial

from game.stage.dialog import BORDER, Dialog
from game.stage.question import Answer
from game.stage.stage import Stage
from game.text import spoken
from game.text.language import tr
from game.ui.art.sounds import Effect
from game.ui.drawing import CENTRE, Canvas, Font, Rect, palette
from game.ui.input import Action
from game.ui.targets import Target, button

HEADLINE, CHOICE, WAY_BACK, GAP = 18, 29, 22, 3


class ChoicesScreen(Dialog):
    def __init__(self, stage: Stage, headline: str, answers: Sequence[Answer]) -> None:
        super().__init__(stage)
        self._headline, self._answers = headline, answers

    @property
    def box(self) -> Rect:
        h = HEADLINE + (CHOICE + GAP) * len(self._answers) + WAY_BACK + 2 * BORDER
        screen = self.stage.box
        return screen.centred(min(screen.w - 4, 212), min(screen.h - 2, h))

    def targets(self) -> list[Target]:
        if self.zoom < 1:
            return []
        rows, last = self.inside.trimmed(top=HEADLINE).cut_y(-WAY_BACK, gap=GAP)
        boxes = rows.grid(1, len(self._answers), GAP)
        choices = []
        for answer, box in zip(self._answers, boxes, strict=True):
            choice = button(answer.id, answer.label, box, partial(self.answer, answer.then))
            words = spoken.row(answer.label, answer.detail)
            choices.append(choice._replace(costly=True, detail=answer.detail, spoken=words))
        back = button("back", tr("BACK"), last.centred(70, last.h), self.back, Action.BACK)
        return [*choices, back._replace(sound=Effect.BACK)]

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        self.draw_frame(canvas)
        if self.zoom == 1:
            canvas.name(self._headline, self.inside.cut_y(14)[0], palette.RED, Font.BOLD, CENTRE)
