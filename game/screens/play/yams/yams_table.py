"""Yam's, all on one screen."""

from collections.abc import Iterator, Mapping

from game.match.mode import Mode
from game.rules.ruleset import Cell, Column
from game.screens.play import scoreboard
from game.screens.play.one_screen import OneScreenTable
from game.screens.play.tips import Tip
from game.screens.play.yams import grid
from game.screens.play.yams.arrangement import YamsLayout, yams_layout
from game.stage.events import Event
from game.text.language import later, tr
from game.text.people import shown
from game.ui.art import palette
from game.ui.art.atlas import Sprite
from game.ui.canvas import Canvas
from game.ui.felt import furniture
from game.ui.font import Font
from game.ui.geometry import Point, Rect
from game.ui.input import Action
from game.ui.targets import Target, button


class YamsScreen(OneScreenTable):
    @property
    def layout(self) -> YamsLayout:
        return yams_layout(self.stage.canvas, self.match.rules, len(self.match.seats))

    def ribbon_place(self) -> Point:
        return self.layout.ribbon

    def figure_place(self, cell: Cell) -> Rect:
        return self.layout.grid.cells[cell]

    def cell_boxes(self) -> Mapping[Cell, Rect]:
        return self.layout.grid.cells

    def targets(self) -> list[Target]:
        at, match, place = self.layout, self.match, self.layout.buttons
        scores = self.reporting(Event.SCORES, match.mode)
        menu = [
            self.help_button(
                place["help"], Sprite.HELP_ICON if self.stage.box.is_tall else tr("i HELP")
            ),
            self.restart_button(place["restart"]),
            button("scores", tr("SCORES"), place["scores"], scores, Action.SCORES),
            self.hint_button(place["hint"]),
            self.options_button(place["options"]),
            self.quit_button(place["quit"], Sprite.QUIT_ICON),
        ]
        return [
            *self.turn_targets(at.roll, at.dice, at.grid.cells),
            self.undo_button(place["undo"])._replace(font=Font.PLAIN),
            *(each._replace(skin=Sprite.QUIET_BUTTON, font=Font.PLAIN) for each in menu),
            *self.seat_targets(at.seats),
        ]

    def tips(self) -> Iterator[Tip]:
        at, game = self.layout, self.match.game
        if self.is_choosing:
            ordered = [
                at.grid.cells[cell]
                for cell in game.pad.open_cells
                if cell.column is not Column.FREE
            ]
            yield Tip(
                "columns",
                later("Any white cell will do. These two columns fill in order."),
                ordered,
            )
        yield from self.turn_tips(at.dice, at.buttons["undo"])

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        at, match = self.layout, self.match
        canvas.backdrop(_paint_table, match.mode, len(match.seats))
        grid.draw_entries(canvas, at.grid, self.turn.pad(lit))
        scoreboard.draw_progress(canvas, self.turn, at.turns, at.throws)
        if match.is_solo:
            scoreboard.draw_score(canvas, self.turn, at.seats[0])
        else:
            scoreboard.draw_seats(canvas, self.turn, at.seats)
            owner = shown(match.seats[self.turn.seat].name)
            canvas.name(
                owner, at.grid.labels[grid.HEADING].trimmed(right=2), palette.BLUE, Font.BOLD
            )
        self.draw_message(canvas, at.message, self.prompt(canvas), not match.game.has_thrown)

    def draw_over(self, canvas: Canvas) -> None:
        self.draw_grace(canvas, self.layout.buttons["undo"])
        self.draw_dice(canvas, self.layout.dice)


def _paint_table(canvas: Canvas, mode: Mode, seats: int) -> None:
    at = yams_layout(canvas, mode.rules, seats)
    furniture.felt_between_rails(canvas, at.felt)
    grid.paint_paper(canvas, at.grid, mode.rules, mode.terms)
    canvas.panel(Sprite.TRAY, at.tray)
