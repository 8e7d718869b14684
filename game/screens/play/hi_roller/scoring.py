"""Hi Roller's scoring screen, where the pad fills the screen."""

from functools import partial
from typing import NamedTuple

from game.match.match import Match
from game.match.sources import Rival
from game.rules.dice import NO_DICE, SLOTS
from game.rules.ruleset import Cell
from game.rules.state import MAX_SEATS
from game.screens.play import messages, scoreboard
from game.screens.play.hi_roller import rolling, sheet
from game.screens.play.table import TableScreen, seat_id
from game.screens.play.turn_view import TurnView
from game.stage.events import Event
from game.stage.stage import Stage
from game.text.language import tr
from game.ui.art import palette
from game.ui.art.atlas import Sprite
from game.ui.canvas import Canvas
from game.ui.dice_view import SIZE, DiceLayout
from game.ui.geometry import LANDSCAPE, PORTRAIT, Point, Rect
from game.ui.motion import Script, wait
from game.ui.targets import Target, button


class Layout(NamedTuple):
    dice: DiceLayout
    message: Rect
    hint: Rect
    help: Rect
    quit: Rect


def _dice(y: int) -> DiceLayout:
    spots = [(2 + SIZE * slot, y) for slot in SLOTS]
    return DiceLayout(spots, spots, 0, 0, palette.CLEAR)


_ROLLING = rolling.LAYOUTS[LANDSCAPE]
LAYOUTS = {
    LANDSCAPE: Layout(
        _dice(167), Rect(164, 167, 154, 32), _ROLLING.hint, _ROLLING.help, _ROLLING.options
    ),
    PORTRAIT: Layout(
        _dice(326),
        message=Rect(2, 292, 156, 33),
        hint=Rect(164, 326, 35, 32),
        help=Rect(160, 293, 19, 31),
        quit=Rect(180, 293, 19, 31),
    ),
}


def seat_tabs(screen: Rect, seats: int) -> list[Rect]:
    return sheet.LAYOUTS[screen].heading.grid(seats if screen.is_tall else MAX_SEATS, gap=1)


def draw_pad_and_dice(canvas: Canvas, turn: TurnView, lit: str | None) -> None:
    top, match = rolling.LAYOUTS[canvas.box], turn.match
    sheet.draw_pad(canvas, turn.pad(lit), match.is_solo)
    scoreboard.draw_progress(canvas, turn, top.rounds, top.throws)
    if not canvas.box.is_tall:
        scoreboard.draw_score(canvas, turn, top.score)
    if not match.is_solo:
        scoreboard.draw_seats(canvas, turn, seat_tabs(canvas.box, len(match.seats)))
    turn.dice.draw(canvas, LAYOUTS[canvas.box].dice)


class ScoringScreen(TableScreen):
    def __init__(self, stage: Stage, match: Match) -> None:
        super().__init__(stage, match)
        self.turn.dice.place(match.game.dice, NO_DICE, NO_DICE)
        if match.game.is_over:
            self.perform(self._move_on(wait(0)))
        elif isinstance(source := match.source, Rival):
            self.perform(self._move_on(self.turn.rivals_score(source)))

    def ribbon_place(self) -> Point:
        return self.stage.box.centre

    def first_choice(self) -> str | None:
        if self.match.game.is_over:
            return "result"
        return self.best_cell() if self._is_choosing else seat_id(self.match.game.seat)

    @property
    def _is_choosing(self) -> bool:
        return self.match.game.can_score and self.turn.seat == self.match.game.seat

    @property
    def _is_finished(self) -> bool:
        return self.match.game.is_over and not self.turn.is_writing

    def targets(self) -> list[Target]:
        at, rows = LAYOUTS[self.stage.box], sheet.LAYOUTS[self.stage.box].rows
        targets = self.cell_targets(rows, self._choose) if self._is_choosing else []
        if self._is_finished:
            box, skin = at.message.inset(2, 2), Sprite.RED_BUTTON
            targets.append(button("result", tr("RESULT"), box, self.show_result, None, skin))
        return [
            *targets,
            self.hint_button(at.hint),
            self.help_button(at.help),
            self.quit_button(at.quit, Sprite.QUIT_ICON),
            *self.seat_targets(seat_tabs(self.stage.box, len(self.match.seats))),
        ]

    def _choose(self, cell: Cell) -> None:
        self.focus = cell.id
        origin = sheet.LAYOUTS[self.stage.box].rows[cell]
        score = partial(self.start, self._move_on(self.turn.write(cell)))
        self.stage.report(Event.BOX_CHOSEN, self.match, cell, origin, score)

    def _move_on(self, writing: Script) -> Script:
        yield from writing
        if self.match.game.is_over:
            self.show_result()
        else:
            self.stage.report(Event.NEXT_TURN, self.match)

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        draw_pad_and_dice(canvas, self.turn, lit or self.focus)
        if not self._is_finished:
            is_writing = self.turn.is_writing
            prompt = (
                ""
                if is_writing
                else messages.address(canvas, self.match, tr("Pick a box to score."))
            )
            self.draw_message(canvas, LAYOUTS[canvas.box].message, prompt, with_news=is_writing)
