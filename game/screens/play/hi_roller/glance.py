"""The five-second view of the pad that SCORES opens."""

from math import ceil

from game.match.match import Match
from game.screens.play.hi_roller.sheet import draw_sheet, sheet_of
from game.screens.play.hi_roller.side import record_to_beat, side_of
from game.screens.play.pads import describe_pads
from game.screens.play.table_view import view_of
from game.stage.screen import Screen
from game.stage.stage import Stage
from game.text.language import tr
from game.ui.art.sounds import Effect
from game.ui.drawing import CENTRE, Canvas, Font, Sprite, furniture, palette
from game.ui.engine import FPS
from game.ui.input import Input
from game.ui.targets import Target

SECONDS = 5


class GlanceScreen(Screen):
    def __init__(self, stage: Stage, match: Match) -> None:
        super().__init__(stage)
        self._match = match
        self._record = record_to_beat(self.profile, match)
        self._frames_left = SECONDS * FPS

    def targets(self) -> list[Target]:
        return []

    def handle(self, frame: Input) -> bool:
        if frame.is_press:
            self.stage.audio.play(Effect.BACK)
            self.back()
        return frame.is_press

    def update(self) -> bool:
        self._frames_left -= 1
        if not self._frames_left:
            self.back()
        return True

    def describe(self, drawn: list[str]) -> list[str]:
        return [tr("SCORES"), *describe_pads(self._match)]

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        match = self._match
        at = sheet_of(canvas, match.rules)
        draw_sheet(canvas, view_of(match), self._record)
        if not canvas.box.is_tall:
            self._draw_throws_left(canvas)
        if match.game.has_thrown:
            order = self.profile.settings.order_of(match.game.dice)
            for place, slot in zip(at.dice.slots, order, strict=True):
                canvas.icon(Sprite.DIE, place, match.game.dice[slot] - 1)
        canvas.panel(Sprite.PLAQUE, at.message)
        words, bar = at.message.inset(8, 5).cut_y(-7)
        seconds = ceil(self._frames_left / FPS)
        canvas.text(tr("Back to the dice in {seconds}", seconds=seconds), words, palette.GOLD)
        furniture.meter(canvas, bar, self._frames_left / (SECONDS * FPS))

    def _draw_throws_left(self, canvas: Canvas) -> None:
        cup, plaque = side_of(canvas).buttons.cut_y(-37)
        canvas.icon(Sprite.CUP, cup)
        canvas.panel(Sprite.PLAQUE, plaque)
        words, figure = plaque.inset(3, 3).cut_y(-10)
        canvas.paragraph(tr("THROWS LEFT"), words, palette.SILVER, CENTRE)
        canvas.text(str(self._match.game.throws_left), figure, palette.GOLD, Font.BOLD)
