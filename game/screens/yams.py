"""Yam's, all on one screen."""

from collections.abc import Hashable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from game.rules.dice import ALL_DICE, SLOTS
from game.rules.pad import Pad
from game.rules.ruleset import Cell
from game.rules.state import Undo
from game.screens import messages, scoreboard, yams_pad
from game.screens.entries import would_void
from game.screens.play import ROLL, PlayScreen, seat_id
from game.screens.table import Table, Written
from game.ui import furniture, palette
from game.ui.atlas import Sprite
from game.ui.canvas import Canvas
from game.ui.dice_view import DiceLayout
from game.ui.geometry import Point, Rect, Shape
from game.ui.input import Action
from game.ui.motion import Script
from game.ui.sounds import Effect, Tune
from game.ui.targets import Target, button

if TYPE_CHECKING:
    from game.screens.flow import Flow


SOLO_SCORE_HEIGHT = 35


class Layout(NamedTuple):
    felt: tuple[int, int]
    turns: Rect
    throws: Rect
    seats: Rect
    message: Rect
    ribbon: Point
    tray: Rect
    dice: DiceLayout
    roll: Rect
    help: Rect
    restart: Rect
    scores: Rect
    undo: Rect
    hint: Rect
    options: Rect
    quit: Rect


def _dice(x: int, y: int) -> DiceLayout:
    spots = [(x + 39 * slot, y) for slot in SLOTS]
    return DiceLayout(spots, spots, 0, 24, palette.INK)


LAYOUTS = {
    Shape.LANDSCAPE: Layout(
        felt=(0, 163),
        turns=Rect(2, 2, 86, 15),
        throws=Rect(2, 18, 86, 15),
        seats=Rect(2, 35, 86, 57),
        message=Rect(2, 93, 86, 68),
        ribbon=(172, 14),
        tray=Rect(1, 163, 204, 42),
        dice=_dice(9, 167),
        roll=Rect(209, 167, 108, 31),
        help=Rect(258, 3, 60, 24),
        restart=Rect(258, 30, 60, 24),
        scores=Rect(258, 57, 60, 24),
        undo=Rect(258, 84, 60, 24),
        hint=Rect(258, 111, 60, 24),
        options=Rect(258, 138, 29, 22),
        quit=Rect(289, 138, 29, 22),
    ),
    Shape.PORTRAIT: Layout(
        felt=(24, 283),
        turns=Rect(2, 325, 88, 16),
        throws=Rect(2, 342, 88, 16),
        seats=Rect(2, 234, 196, 14),
        message=Rect(2, 249, 158, 32),
        ribbon=(100, 262),
        tray=Rect(-2, 283, 204, 40),
        dice=_dice(6, 287),
        roll=Rect(94, 325, 103, 33),
        help=Rect(1, 2, 17, 20),
        restart=Rect(19, 2, 56, 20),
        scores=Rect(76, 2, 49, 20),
        undo=Rect(126, 2, 36, 20),
        hint=Rect(162, 249, 36, 32),
        options=Rect(163, 2, 18, 20),
        quit=Rect(182, 2, 18, 20),
    ),
}


class YamsScreen(PlayScreen):
    tune = Tune.YAMS

    def __init__(self, flow: "Flow", table: Table) -> None:
        super().__init__(flow, table)
        self._set_table()

    @property
    def layout(self) -> Layout:
        return LAYOUTS[self.stage.shape]

    @property
    def ribbon_place(self) -> Point:
        return self.layout.ribbon

    @property
    def seat_boxes(self) -> list[Rect]:
        box, seats = self.layout.seats, len(self.table.seats)
        return box.grid(seats, gap=1) if box.w > 4 * box.h else box.grid(1, seats, gap=1)

    def pause_after(self, written: Written) -> int:
        """The pad stays in view, so a person need not wait to play on."""
        is_last = self.table.game.is_over
        return super().pause_after(written) if is_last or not self.table.can_undo else 0

    def carry_on(self) -> None:
        self._set_table()
        if self.table.game.is_over:
            self.flow.results(self.table)

    def _set_table(self) -> None:
        table = self.table
        # Before the first throw of all, the dice spell out a straight.
        self.dice.place(
            table.game.dice or tuple(slot + 1 for slot in SLOTS), table.kept, table.kept
        )
        if table.is_rivals_turn and not table.can_undo:
            self.perform(self._rivals_turn())

    def toggle(self, slot: int) -> None:
        super().toggle(slot)
        self.dice.lock(self.table.kept)

    def _rivals_turn(self) -> Script:
        yield from self.rivals_throws()
        yield from self.rivals_score()

    def _score(self, cell: Cell) -> None:
        self.perform(self.write(cell))

    def _undo(self) -> None:
        self.focus, self.peek = self.table.game.just_scored, None
        self.table.play(Undo())
        self.stage.fanfare.hide_ribbon()

    @property
    def _can_roll(self) -> bool:
        """A throw with every die locked would be spent on nothing."""
        return self.table.game.can_roll and self.table.kept != ALL_DICE

    @property
    def _is_choosing(self) -> bool:
        game = self.table.game
        return game.can_score and self.seat_on_show == game.seat and not self.dice.is_tumbling

    def first_choice(self) -> Hashable:
        game = self.table.game
        # Four alike may yet become five. Any other combination needs all the dice as they lie.
        is_made = self.combination() and 4 not in map(game.dice.count, game.dice)
        is_settled = (is_made and not self.table.advice) or self.table.kept == ALL_DICE
        if self.table.advised_toggles or not game.can_score:
            return self.next_step()
        if game.can_roll and not (self.advised_cell or is_settled):
            return ROLL
        return self.best_cell() if self._is_choosing else seat_id(game.seat)

    def targets(self) -> list[Target]:
        at, cells = self.layout, yams_pad.LAYOUTS[self.stage.shape].cells
        undo = self._undo if self.table.can_undo else None
        scores = partial(self.flow.high_scores, self.table.rules)
        return [
            self._main_button(),
            *self.dice_targets(at.dice),
            *(
                Target(cell, cells[cell], partial(self._score, cell), sound=None, ringed=False)
                for cell in (self.table.game.pad.open_cells if self._is_choosing else ())
            ),
            self.help_button(at.help, "i HELP" if at.help.w > at.help.h else Sprite.HELP_ICON),
            button("RESTART", at.restart, partial(self.flow.ask_to_restart, self.table)),
            button("SCORES", at.scores, scores, Action.SCORES),
            Target("UNDO", at.undo, undo, Action.UNDO, "UNDO", sound=Effect.UNDO),
            self.hint_button(at.hint),
            self.options_button(at.options),
            self.quit_button(at.quit, Sprite.QUIT_ICON),
            *self.seat_targets(self.seat_boxes),
        ]

    def _main_button(self) -> Target:
        table, box = self.table, self.layout.roll
        roll = self.roll_button(box, self.throw(table.kept) if self._can_roll else None)
        if table.game.is_over:
            result = partial(self.flow.results, table, announce=False)
            return roll._replace(label="RESULT", press=result)
        if table.is_rivals_turn and table.can_undo:
            return roll._replace(label="NEXT", press=partial(self.perform, self._rivals_turn()))
        return roll

    def draw(self, canvas: Canvas, lit: Hashable) -> None:
        at, table, seat = self.layout, self.table, self.seat_on_show
        view = self.pad_view(seat, lit, previews=not self.dice.is_tumbling)
        canvas.backdrop(_paint_pad, view.pad, view.newest, table.is_solo)
        yams_pad.draw_turn(canvas, view, "" if table.is_solo else table.seats[seat].name)
        scoreboard.draw_progress(canvas, self.game_on_show, at.turns, at.throws)
        message = at.message
        if table.is_solo:
            score, spare = at.seats.cut_y(min(at.seats.h, SOLO_SCORE_HEIGHT))
            self.draw_score(canvas, score)
            message = message.inset(0, -spare.h // 2).moved(y=-spare.h // 2)
        else:
            self.draw_seats(canvas, self.seat_boxes)
        self.draw_message(canvas, message, self._prompt(canvas), not table.game.has_thrown)

    def draw_moving(self, canvas: Canvas) -> None:
        self.draw_dice(canvas, self.layout.dice)

    def _prompt(self, canvas: Canvas) -> str:
        table, game = self.table, self.table.game
        if game.is_over or (self.is_writing and not table.is_solo):
            return ""
        if table.is_rivals_turn and table.can_undo:
            return "Press NEXT, or UNDO."
        if not game.has_thrown:
            return messages.address(canvas, self.table, "Press ROLL.")
        prompt = (
            "Lock dice and ROLL, or pick a white cell." if self._can_roll else "Pick a white cell."
        )
        voids = any(would_void(game.pad, cell, game.dice) for cell in game.pad.open_cells)
        if voids and self._is_choosing and not table.is_rivals_turn:
            prompt += " A ! would void − and +."
        return messages.address(canvas, self.table, prompt)


def _paint_pad(canvas: Canvas, pad: Pad, newest: Cell | None, with_props: bool) -> None:
    canvas.backdrop(_paint_table, with_props)
    yams_pad.paint_entries(canvas, pad, newest)


def _paint_table(canvas: Canvas, with_props: bool) -> None:
    at = LAYOUTS[canvas.shape]
    furniture.felt_between_rails(canvas, *at.felt)
    canvas.panel(Sprite.TRAY, at.tray)
    yams_pad.paint_paper(canvas)
    if with_props and canvas.shape is Shape.LANDSCAPE:
        canvas.sprite(Sprite.CHIPS, 3, 123)
        canvas.sprite(Sprite.CUP, 48, 121)
