"""The double-framed alert, which asks one question."""

from collections.abc import Callable, Hashable, Mapping
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from game.screens.screen import Screen
from game.ui import palette
from game.ui.atlas import Sprite
from game.ui.canvas import LEFT, Canvas
from game.ui.font import Font
from game.ui.geometry import Rect
from game.ui.input import Action
from game.ui.motion import Script, between, ease_out, tween
from game.ui.sounds import Effect
from game.ui.targets import Target, button

if TYPE_CHECKING:
    from game.screens.flow import Flow

ZOOM_FRAMES = 7
BORDER = 10
Answers = Mapping[str, Callable[[], None]]


class Dialog(Screen):
    """A framed box that zooms open over the dimmed screen."""

    is_dialog = True
    wipes = False
    warns = False

    def __init__(self, flow: "Flow", origin: Rect | None = None) -> None:
        super().__init__(flow)
        self._origin = origin or self.stage.shape.box.centred(16, 16)
        self.zoom = 0.0 if self.stage.is_lively else 1.0
        if self.zoom < 1:
            self.perform(self.zoom_open())

    @property
    def box(self) -> Rect:
        raise NotImplementedError

    @property
    def inside(self) -> Rect:
        return self.box.inset(BORDER, BORDER)

    def zoom_open(self) -> Script:
        for progress in tween(ZOOM_FRAMES if self.zoom < 1 else 0):
            self.zoom = ease_out(progress)
            yield

    def draw_frame(self, canvas: Canvas) -> None:
        box = Rect(
            *(between(*edge, self.zoom) for edge in zip(self._origin, self.box, strict=True))
        )
        canvas.image.rect(*box.moved(3, 3), palette.INK)
        canvas.panel(Sprite.ALERT, box, int(self.warns))


class Question(NamedTuple):
    headline: str
    detail: str
    answers: Answers
    way_back: str
    """The label of the answer that changes nothing."""
    warns: bool = False
    is_final: bool = False
    """Whether something would be lost for good. The focus then starts on the way back."""
    detail_first: bool = False


class Alert(Dialog):
    def __init__(self, flow: "Flow", question: Question, origin: Rect | None = None) -> None:
        super().__init__(flow, origin)
        self.question = question
        self.warns = question.warns

    @property
    def box(self) -> Rect:
        screen = self.stage.shape.box
        return screen.centred(min(screen.w - 6, 212), 84 if self.question.detail_first else 96)

    def first_choice(self) -> Hashable:
        return self.question.way_back if self.question.is_final else None

    def targets(self) -> list[Target]:
        if self.zoom < 1:
            return []
        answers = self.question.answers
        *boxes, last = self.inside.cut_y(-24)[1].grid(len(answers) + 1, gap=4)
        skins = Sprite.RED_BUTTON, Sprite.BLUE_BUTTON
        way_back = button(self.question.way_back, last, self.back, Action.BACK)
        return [
            *(
                Target(
                    label, box, partial(self._answer, label), None, label, skin, shows_itself=True
                )
                for label, box, skin in zip(answers, boxes, skins, strict=False)
            ),
            way_back._replace(sound=Effect.BACK),
        ]

    def _answer(self, label: str) -> None:
        self.stage.close()
        self.question.answers[label]()

    def draw(self, canvas: Canvas, lit: Hashable) -> None:
        self.draw_frame(canvas)
        if self.zoom < 1:
            return
        picture, words = self.inside.cut_y(-28)[0].cut_x(40)
        canvas.icon(Sprite.WARNING if self.warns else Sprite.ALERT_DIE, picture.moved(-2))
        if self.question.detail_first:
            detail, headline = words.cut_y(14)
        else:
            headline, detail = words.cut_y(18)
        canvas.text(self.question.headline, headline, palette.RED, Font.LARGE, LEFT)
        canvas.paragraph(self.question.detail, detail, palette.INK)
