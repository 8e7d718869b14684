"""Yam's, all on one screen."""

from functools import partial
from typing import NamedTuple

from game.match.match import Match
from game.match.sources import Rival
from game.rules.dice import ALL_DICE, SLOTS
from game.rules.ruleset import Cell
from game.rules.state import Undo
from game.screens.play import messages, scoreboard
from game.screens.play.entries import would_void
from game.screens.play.table import TableScreen, seat_id
from game.screens.play.yams import grid
from game.stage.events import Event
from game.stage.stage import Stage
from game.text.language import tr
from game.text.people import shown
from game.ui import furniture
from game.ui.art import palette
from game.ui.art.atlas import Sprite
from game.ui.art.sounds import Effect
from game.ui.canvas import Canvas
from game.ui.dice_view import DiceLayout
from game.ui.geometry import LANDSCAPE, PORTRAIT, Point, Rect
from game.ui.input import Action
from game.ui.motion import Script
from game.ui.targets import Target, button

SOLO_SCORE_HEIGHT = 35


class Layout(NamedTuple):
    felt: Rect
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
    LANDSCAPE: Layout(
        felt=Rect(0, 0, 320, 163),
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
    PORTRAIT: Layout(
        felt=Rect(0, 24, 200, 259),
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


class YamsScreen(TableScreen):
    def __init__(self, stage: Stage, match: Match) -> None:
        super().__init__(stage, match)
        self._set_table()

    @property
    def layout(self) -> Layout:
        return LAYOUTS[self.stage.box]

    def ribbon_place(self) -> Point:
        return self.layout.ribbon

    @property
    def seat_boxes(self) -> list[Rect]:
        box, seats = self.layout.seats, len(self.match.seats)
        return box.grid(seats, gap=1) if box.w > 4 * box.h else box.grid(1, seats, gap=1)

    def after_skipping(self) -> None:
        self._set_table()

    def _set_table(self) -> None:
        match = self.match
        # Before the first throw of all, the dice spell out a straight.
        self.turn.dice.place(
            match.game.dice or tuple(slot + 1 for slot in SLOTS), match.kept, match.kept
        )
        if match.game.is_over:
            self.show_result()
        elif match.is_rivals_turn and not match.can_undo:
            self.perform(self._rivals_turn())

    def _rivals_turn(self) -> Script:
        source = self.match.source
        assert isinstance(source, Rival)
        yield from self.turn.rivals_throws(source)
        yield from self.turn.rivals_score(source)
        self._set_table()

    def _write(self, cell: Cell) -> Script:
        yield from self.turn.write(cell)
        self._set_table()

    def _score(self, cell: Cell) -> None:
        self.start(self._write(cell))

    def _undo(self) -> None:
        lifted = self.match.game.just_scored
        self.focus = lifted.id if lifted else None
        self.turn.play(Undo())

    @property
    def _can_roll(self) -> bool:
        """A throw with every die locked would be spent on nothing."""
        return self.match.game.can_roll and self.match.kept != ALL_DICE

    @property
    def _is_choosing(self) -> bool:
        game = self.match.game
        return game.can_score and self.turn.seat == game.seat and not self.turn.dice.is_tumbling

    def first_choice(self) -> str | None:
        game = self.match.game
        # Four alike may yet become five. Any other combination needs all the dice as they lie.
        is_made = self.turn.combination() and 4 not in map(game.dice.count, game.dice)
        is_settled = (is_made and not self.turn.advice) or self.match.kept == ALL_DICE
        if self.turn.advised_toggles or not game.can_score:
            return self.next_step()
        if game.can_roll and not (self.turn.advised_cell or is_settled):
            return "roll"
        return self.best_cell() if self._is_choosing else seat_id(game.seat)

    def targets(self) -> list[Target]:
        at, cells = self.layout, grid.LAYOUTS[self.stage.box].cells
        undo = self._undo if self.match.can_undo else None
        scores = self.reporting(Event.SCORES, self.match.mode)
        return [
            self._main_button(),
            *self.dice_targets(at.dice),
            *(self.cell_targets(cells, self._score) if self._is_choosing else ()),
            self.help_button(at.help, tr("i HELP") if at.help.w > at.help.h else Sprite.HELP_ICON),
            self.restart_button(at.restart),
            button("scores", tr("SCORES"), at.scores, scores, Action.SCORES),
            button("undo", tr("UNDO"), at.undo, undo, Action.UNDO)._replace(sound=Effect.UNDO),
            self.hint_button(at.hint),
            self.options_button(at.options),
            self.quit_button(at.quit, Sprite.QUIT_ICON),
            *self.seat_targets(self.seat_boxes),
        ]

    def _main_button(self) -> Target:
        match, box = self.match, self.layout.roll
        roll = self.roll_button(box, self.turn.throw(match.kept) if self._can_roll else None)
        if match.game.is_over:
            return roll.turned_into(tr("RESULT"), self.show_result)
        if match.is_rivals_turn and match.can_undo:
            return roll.turned_into(tr("NEXT"), partial(self.start, self._rivals_turn()))
        return roll

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        at, match, seat = self.layout, self.match, self.turn.seat
        view = self.turn.pad(lit)
        canvas.backdrop(_paint_table, match.is_solo)
        grid.paint_entries(canvas, view)
        grid.draw_turn(canvas, view, "" if match.is_solo else shown(match.seats[seat].name))
        scoreboard.draw_progress(canvas, self.turn, at.turns, at.throws)
        message = at.message
        if match.is_solo:
            score, spare = at.seats.cut_y(min(at.seats.h, SOLO_SCORE_HEIGHT))
            scoreboard.draw_score(canvas, self.turn, score)
            message = message.inset(0, -spare.h // 2).moved(y=-spare.h // 2)
        else:
            scoreboard.draw_seats(canvas, self.turn, self.seat_boxes)
        self.draw_message(canvas, message, self._prompt(canvas), not match.game.has_thrown)

    def draw_over(self, canvas: Canvas) -> None:
        self.turn.draw_dice(canvas, self.layout.dice)

    def _prompt(self, canvas: Canvas) -> str:
        match, game = self.match, self.match.game
        if game.is_over or (self.turn.is_writing and not match.is_solo):
            return ""
        if match.is_rivals_turn and match.can_undo:
            return tr("Press NEXT, or UNDO.")
        if not game.has_thrown:
            return messages.address(canvas, self.match, tr("Press ROLL."))
        prompt = (
            tr("Lock dice and ROLL, or pick a white cell.")
            if self._can_roll
            else tr("Pick a white cell.")
        )
        voids = any(would_void(game.pad, cell, game.dice) for cell in game.pad.open_cells)
        if voids and self._is_choosing and not match.is_rivals_turn:
            prompt += " " + tr("A ! would void − and +.")
        return messages.address(canvas, self.match, prompt)


def _paint_table(canvas: Canvas, with_props: bool) -> None:
    at = LAYOUTS[canvas.box]
    furniture.felt_between_rails(canvas, at.felt)
    canvas.panel(Sprite.TRAY, at.tray)
    grid.paint_paper(canvas)
    if with_props and not canvas.box.is_tall:
        canvas.sprite(Sprite.CHIPS, 3, 123)
        canvas.sprite(Sprite.CUP, 48, 121)
