"""The five-second view of the pad behind SCORES."""

from math import ceil

from game.match.match import Match
from game.rules.dice import NO_DICE
from game.screens.play import messages
from game.screens.play.hi_roller import scoring
from game.screens.play.turn_view import TurnView
from game.stage.screen import Screen
from game.stage.stage import Stage
from game.text.language import tr
from game.ui import furniture
from game.ui.art import palette
from game.ui.art.atlas import Sprite
from game.ui.art.sounds import Effect
from game.ui.canvas import Canvas
from game.ui.engine import FPS
from game.ui.input import Input
from game.ui.targets import Target

SECONDS = 5


class GlanceScreen(Screen):
    def __init__(self, stage: Stage, match: Match, seat: int) -> None:
        super().__init__(stage)
        self._turn = TurnView(stage, match, lambda: stage.box.centre)
        self._turn.peek = seat
        self._turn.dice.place(match.game.dice, NO_DICE, NO_DICE)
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

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        scoring.draw_pad_and_dice(canvas, self._turn, lit)
        box, match = scoring.LAYOUTS[canvas.box].message, self._turn.match
        canvas.panel(Sprite.PLAQUE, box)
        words, bar = box.inset(8, 5).cut_y(-7)
        seconds = ceil(self._frames_left / FPS)
        owner = messages.name(canvas, match, self._turn.seat)
        text = (
            tr("Back to the dice in {seconds}", seconds=seconds)
            if match.is_solo
            else tr("{name}'s pad. Back in {seconds}", name=owner, seconds=seconds)
        )
        canvas.text(text, words, palette.GOLD)
        furniture.meter(canvas, bar, self._frames_left / (SECONDS * FPS))
