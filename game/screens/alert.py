"""The double-framed alert, which asks one question."""

from functools import partial

from game.stage.dialog import BORDER, Dialog
from game.stage.question import Question
from game.stage.stage import Stage
from game.text.language import tr
from game.ui.art.sounds import Effect
from game.ui.drawing import LEFT, LINE, Canvas, Rect, Sprite, palette
from game.ui.input import Action
from game.ui.targets import Target, button

PICTURE = 40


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
        targets = []
        for answer, box, skin in zip(answers, boxes, skins, strict=False):
            press = partial(self.answer, answer.then)
            targets.append(button(answer.id, answer.label, box, press, skin=skin).as_costly())
        way_back = button("back", self.question.way_back, last, self.back, Action.BACK)
        return [*targets, way_back._replace(sound=Effect.BACK)]

    def describe(self, drawn: list[str]) -> list[str]:
        return [*drawn, tr("Careful!")] if self.warns else drawn

    def arrange(self, words: Rect) -> tuple[Rect, Rect]:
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
