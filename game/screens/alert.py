"""The double-framed alert, which asks one question."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.stage.dialog import BORDER, Dialog
from game.stage.events import Event
from game.stage.stage import Stage
from game.text.language import tr
from game.ui.art import palette
from game.ui.art.atlas import Sprite
from game.ui.art.sounds import Effect
from game.ui.canvas import LEFT, LINE, Canvas
from game.ui.geometry import Rect
from game.ui.input import Action
from game.ui.targets import Press, Target, button

PICTURE = 40


class Answer(NamedTuple):
    id: str
    label: str
    then: Press
    detail: str = ""
    """What it does, for a list of choices."""


class Question(NamedTuple):
    headline: str
    detail: str
    answers: Sequence[Answer]
    way_back: str
    """The label of the answer that changes nothing."""
    warns: bool = False
    is_final: bool = False
    """Whether something would be lost for good. The focus then starts on the way back."""


class AlertScreen(Dialog):
    height = 96

    def __init__(self, stage: Stage, question: Question, origin: Rect | None = None) -> None:
        super().__init__(stage, origin)
        self.question = question
        self.warns = question.warns

    @property
    def box(self) -> Rect:
        w = min(self.stage.box.w - 6, 212)
        lines = len(self.stage.canvas.wrapped(self.question.detail, w - 2 * BORDER - PICTURE))
        return self.stage.box.centred(w, self.height + LINE * max(lines - 3, 0))

    def first_choice(self) -> str | None:
        return "back" if self.question.is_final else None

    def targets(self) -> list[Target]:
        if self.zoom < 1:
            return []
        answers = self.question.answers
        labels = [*(answer.label for answer in answers), self.question.way_back]
        *boxes, last = self.stage.canvas.row(self.inside.cut_y(-24)[1], labels, gap=4)
        skins = Sprite.RED_BUTTON, Sprite.BLUE_BUTTON
        way_back = button("back", self.question.way_back, last, self.back, Action.BACK)
        return [
            *(
                button(
                    answer.id, answer.label, box, partial(self._answer, answer), skin=skin
                ).as_costly()
                for answer, box, skin in zip(answers, boxes, skins, strict=False)
            ),
            way_back._replace(sound=Effect.BACK),
        ]

    def _answer(self, answer: Answer) -> None:
        self.stage.report(Event.ANSWER)
        answer.then()

    def describe(self, drawn: list[str]) -> list[str]:
        return [*drawn, *[tr("Careful!")] * self.warns]

    def arrange(self, words: Rect) -> tuple[Rect, Rect]:
        """The places of the headline and the detail."""
        return words.cut_y(18)

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        self.draw_frame(canvas)
        if self.zoom < 1:
            return
        picture, words = self.inside.cut_y(-28)[0].cut_x(PICTURE)
        canvas.icon(Sprite.WARNING if self.warns else Sprite.ALERT_DIE, picture.moved(-2))
        headline, detail = self.arrange(words)
        font = canvas.largest(self.question.headline, headline.w)
        canvas.text(self.question.headline, headline, palette.RED, font, LEFT)
        canvas.paragraph(self.question.detail, detail, palette.INK)
