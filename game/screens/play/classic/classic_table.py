"""Classic, with the pad beside the dice."""

from collections.abc import Iterator, Mapping

from game.rules.ruleset import Cell
from game.screens.play.one_screen import OneScreenTable
from game.screens.play.tips import Tip
from game.screens.play.with_slips.rails import rail_buttons, rails_of
from game.screens.play.with_slips.slips import figure_of
from game.screens.play.with_slips.spread import Spread, draw_spread, spread_of
from game.text.language import later
from game.ui.canvas import Canvas
from game.ui.geometry import Point, Rect
from game.ui.targets import Target


class ClassicScreen(OneScreenTable):
    @property
    def layout(self) -> Spread:
        return spread_of(self.stage.canvas, self.match.rules, self.match.is_solo)

    def ribbon_place(self) -> Point:
        return self.layout.message.centre

    def figure_place(self, cell: Cell) -> Rect:
        return figure_of(self.layout.slips.boxes[cell])

    def cell_boxes(self) -> Mapping[Cell, Rect]:
        return self.layout.slips.boxes

    def targets(self) -> list[Target]:
        at, rails = self.layout, rails_of(self.stage.canvas)
        return [
            *self.turn_targets(rails.roll, at.dice, at.slips.targets),
            self.undo_button(rails.scores),
            *rail_buttons(self, rails),
            *self.seat_targets(at.seat_boxes(self.match)),
        ]

    def tips(self) -> Iterator[Tip]:
        game = self.match.game
        if self.is_choosing and game.round == 1:
            words = later("The white boxes show what these dice would score.")
            yield Tip("white", words, [self.figure_place(game.pad.open_cells[-1])])
        if not game.pad.is_joker(game.dice):
            yield from self.turn_tips(self.layout.dice, rails_of(self.stage.canvas).scores)

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        draw_spread(canvas, self.turn, lit)
        box = self.layout.advice if self.turn.advice else self.layout.message
        self.draw_message(canvas, box, self.prompt(canvas), not self.match.game.has_thrown)

    def draw_over(self, canvas: Canvas) -> None:
        self.draw_grace(canvas, rails_of(canvas).scores)
        self.draw_dice(canvas, self.layout.dice)
