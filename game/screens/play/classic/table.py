"""The table for Classic and Yatzy, with the pad beside the dice."""

from collections.abc import Iterator

from game.screens.play.felt_layout import FeltLayout, draw_felt, felt_layout
from game.screens.play.one_screen import OneScreenTable
from game.screens.play.pad.view import PadLayout
from game.screens.play.rails import rail_buttons, rails_of
from game.screens.play.tips import Tip
from game.text.language import tr_later
from game.ui.drawing import Canvas, Point
from game.ui.targets import Target


class ClassicScreen(OneScreenTable):
    @property
    def layout(self) -> FeltLayout:
        return felt_layout(self.stage.canvas, self.match.rules, self.match.is_solo)

    def ribbon_place(self) -> Point:
        return self.layout.message.centre

    def pad_layout(self) -> PadLayout:
        return self.layout.pad

    def targets(self) -> list[Target]:
        at = self.layout
        rails = rails_of(self.stage.canvas)
        return [
            *self.turn_targets(rails.roll, at.dice),
            self.undo_button(rails.scores),
            *rail_buttons(self, rails),
            *self.buttons.seats(at.seat_boxes(self.match)),
        ]

    def tips(self) -> Iterator[Tip]:
        game = self.match.game
        if self.is_choosing and game.round == 1:
            words = tr_later("The open boxes show what these dice would score.")
            yield Tip("white", words)
        if not game.pad.is_joker(game.dice):
            yield from self.turn_tips(self.layout.dice, rails_of(self.stage.canvas).scores)

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        view = self.view(lit)
        draw_felt(canvas, view)
        self.dice.view.counting = view.pad.counting
        with_news = self.match.is_rivals_turn or not self.match.game.has_thrown
        self.draw_message(canvas, self.layout.message, self.prompt(canvas), with_news)

    def draw_over(self, canvas: Canvas) -> None:
        self.draw_grace(canvas, rails_of(canvas).scores)
        self.draw_dice(canvas, self.layout.dice)
