"""Hi Roller's scoring screen, and the five-second view of it behind SCORES."""

from collections.abc import Hashable
from functools import partial
from math import ceil
from typing import TYPE_CHECKING, NamedTuple

from game.rules.dice import NO_DICE, SLOTS
from game.rules.ruleset import Cell
from game.rules.state import MAX_SEATS
from game.screens import hi_roller_pad, messages, rolling, scoreboard
from game.screens.alert import Question
from game.screens.play import PlayScreen, seat_id
from game.screens.table import Table
from game.ui import furniture, palette
from game.ui.atlas import Sprite
from game.ui.canvas import Canvas
from game.ui.dice_view import SIZE, DiceLayout
from game.ui.engine import FPS
from game.ui.geometry import Point, Rect, Shape
from game.ui.input import Input
from game.ui.sounds import Effect, Tune
from game.ui.targets import Target, button

if TYPE_CHECKING:
    from game.screens.flow import Flow

GLANCE_SECONDS = 5


class Layout(NamedTuple):
    dice: DiceLayout
    message: Rect
    hint: Rect
    help: Rect
    quit: Rect


def _dice(y: int) -> DiceLayout:
    spots = [(2 + SIZE * slot, y) for slot in SLOTS]
    return DiceLayout(spots, spots, 0, 0, palette.CLEAR)


_ROLLING = rolling.LAYOUTS[Shape.LANDSCAPE]
LAYOUTS = {
    Shape.LANDSCAPE: Layout(
        _dice(167), Rect(164, 167, 154, 32), _ROLLING.hint, _ROLLING.help, _ROLLING.options
    ),
    Shape.PORTRAIT: Layout(
        _dice(326),
        message=Rect(2, 292, 156, 33),
        hint=Rect(164, 326, 35, 32),
        help=Rect(160, 293, 19, 31),
        quit=Rect(180, 293, 19, 31),
    ),
}


class PadScreen(PlayScreen):
    tune = Tune.HI_ROLLER

    def __init__(self, flow: "Flow", table: Table) -> None:
        super().__init__(flow, table)
        self.dice.place(table.game.dice, NO_DICE, NO_DICE)

    @property
    def layout(self) -> Layout:
        return LAYOUTS[self.stage.shape]

    @property
    def tabs(self) -> list[Rect]:
        heading = hi_roller_pad.LAYOUTS[self.stage.shape].heading
        across = len(self.table.seats) if self.stage.shape is Shape.PORTRAIT else MAX_SEATS
        return heading.grid(across, gap=1)

    def draw(self, canvas: Canvas, lit: Hashable) -> None:
        top, is_solo = rolling.LAYOUTS[canvas.shape], self.table.is_solo
        hi_roller_pad.draw_pad(canvas, self.pad_view(self.seat_on_show, lit, True), is_solo)
        scoreboard.draw_progress(canvas, self.game_on_show, top.rounds, top.throws)
        if canvas.shape is Shape.LANDSCAPE:
            self.draw_score(canvas, top.score)
        if not is_solo:
            self.draw_seats(canvas, self.tabs)
        self.dice.draw(canvas, self.layout.dice)


class ScoringScreen(PadScreen):
    def __init__(self, flow: "Flow", table: Table) -> None:
        super().__init__(flow, table)
        if table.is_rivals_turn:
            self.perform(self.rivals_score())

    @property
    def ribbon_place(self) -> Point:
        return self.stage.shape.box.centre

    def first_choice(self) -> Hashable:
        if self.table.game.is_over:
            return "RESULT"
        return self.best_cell() if self._is_choosing else seat_id(self.table.game.seat)

    @property
    def _is_choosing(self) -> bool:
        return self.table.game.can_score and self.seat_on_show == self.table.game.seat

    def targets(self) -> list[Target]:
        at, rows = self.layout, hi_roller_pad.LAYOUTS[self.stage.shape].rows
        targets = [
            Target(cell, rows[cell], partial(self._choose, cell), sound=Effect.ALERT, ringed=False)
            for cell in (self.table.game.pad.open_cells if self._is_choosing else ())
        ]
        if self._is_finished:
            result = partial(self.flow.results, self.table, announce=False)
            targets.append(
                button("RESULT", at.message.inset(2, 2), result, None, Sprite.RED_BUTTON)
            )
        return [
            *targets,
            self.hint_button(at.hint),
            self.help_button(at.help),
            self.quit_button(at.quit, Sprite.QUIT_ICON),
            *self.seat_targets(self.tabs),
        ]

    @property
    def _is_finished(self) -> bool:
        return self.table.game.is_over and not self.is_writing

    def carry_on(self) -> None:
        if self.table.game.is_over:
            self.flow.results(self.table)
        else:
            self.flow.play(self.table)

    def _choose(self, cell: Cell) -> None:
        box = self.table.rules.box[cell.box]
        origin = hi_roller_pad.LAYOUTS[self.stage.shape].rows[cell]
        self.focus = cell
        points = box.points(self.table.game.dice)
        question = Question(
            f"{points} POINT{'S' * (points != 1)}",
            f"{box.name} SCORES",
            {"SCORE": lambda: self.perform(self.write(cell))},
            "RETRY",
            warns=not points,
            detail_first=True,
        )
        self.flow.ask(question, origin)

    def draw(self, canvas: Canvas, lit: Hashable) -> None:
        super().draw(canvas, lit if self.stage.top is self else self.focus)
        if not self._is_finished:
            prompt = (
                ""
                if self.is_writing
                else messages.address(canvas, self.table, "Pick a box to score.")
            )
            self.draw_message(canvas, self.layout.message, prompt, with_news=self.is_writing)


class GlanceScreen(PadScreen):
    def __init__(self, flow: "Flow", table: Table, seat: int) -> None:
        super().__init__(flow, table)
        self.peek = seat
        self._frames_left = GLANCE_SECONDS * FPS

    def targets(self) -> list[Target]:
        return []

    def handle(self, frame: Input) -> bool:
        if frame.is_press:
            self.stage.audio.play(Effect.BACK)
            self.stage.close()
        return frame.is_press

    def update(self) -> bool:
        self._frames_left -= 1
        if not self._frames_left:
            self.stage.close()
        return True

    def draw(self, canvas: Canvas, lit: Hashable) -> None:
        super().draw(canvas, lit)
        box = self.layout.message
        canvas.panel(Sprite.PLAQUE, box)
        words, bar = box.inset(8, 5).cut_y(-7)
        seconds = ceil(self._frames_left / FPS)
        owner = messages.name(canvas, self.table, self.seat_on_show)
        text = "Back to the dice" if self.table.is_solo else f"{owner}'s pad. Back"
        canvas.text(f"{text} in {seconds}", words, palette.GOLD)
        furniture.meter(canvas, bar, self._frames_left / (GLANCE_SECONDS * FPS))
