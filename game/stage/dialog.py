"""A framed box that zooms open over the dimmed screen."""

from game.stage.screen import Screen
from game.stage.stage import Stage
from game.ui.drawing import Canvas, Rect, Sprite, palette
from game.ui.motion import Animation, between, ease_out, tween

ZOOM_FRAMES = 7
BORDER = 10
PLAIN_FRAME, WARNING_FRAME = range(2)


class Dialog(Screen):
    is_dialog = True
    wipes = False

    def __init__(self, stage: Stage, origin: Rect | None = None) -> None:
        super().__init__(stage)
        self._origin = origin or self.stage.box.centred(16, 16)
        self.zoom = 0.0 if self.stage.options.is_animated else 1.0
        if self.zoom < 1:
            self.animate(self.zoom_open())

    @property
    def box(self) -> Rect:
        raise NotImplementedError

    @property
    def inside(self) -> Rect:
        return self.box.inset(BORDER, BORDER)

    def zoom_open(self) -> Animation:
        if self.zoom < 1:
            for progress in tween(ZOOM_FRAMES):
                self.zoom = ease_out(progress)
                yield

    def draw_frame(self, canvas: Canvas) -> None:
        start, end = self._origin, self.box
        box = Rect(
            between(start.x, end.x, self.zoom),
            between(start.y, end.y, self.zoom),
            between(start.w, end.w, self.zoom),
            between(start.h, end.h, self.zoom),
        )
        canvas.rect(box.moved(3, 3), palette.INK)
        canvas.panel(Sprite.ALERT, box, WARNING_FRAME if self.warns else PLAIN_FRAME)
