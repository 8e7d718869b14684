"""Yam's, all on one screen."""

from collections.abc import Iterator

from game.match.match import Match
from game.match.mode import Mode
from game.match.sources import Rival
from game.rules.dice import ALL_DICE
from game.rules.ruleset import Cell, Column
from game.rules.state import Undo
from game.screens.play import messages, scoreboard
from game.screens.play.entries import would_void
from game.screens.play.table import TableScreen
from game.screens.play.tips import Tip
from game.screens.play.yams import grid
from game.screens.play.yams.arrangement import YamsLayout, yams_layout
from game.stage.events import Event
from game.stage.stage import Stage
from game.text.language import later, tr
from game.text.people import shown
from game.ui.art import palette
from game.ui.art.atlas import Sprite
from game.ui.art.sounds import Effect
from game.ui.canvas import Canvas
from game.ui.felt import furniture
from game.ui.font import Font
from game.ui.geometry import Point, Rect
from game.ui.input import Action
from game.ui.motion import Script
from game.ui.targets import ROLL, Target, button

GRACE_FRAMES = 80
"""The time to press UNDO before a rival throws. It is a person's, so no speed shortens it."""


class YamsScreen(TableScreen):
    def __init__(self, stage: Stage, match: Match) -> None:
        super().__init__(stage, match)
        self._grace = 0
        self._set_table()

    def _set_table(self) -> None:
        self.turn.put_dice_down()
        self._grace = GRACE_FRAMES * (self.match.is_rivals_turn and self.match.can_undo)
        if self.match.game.is_over:
            self.show_result()
        elif isinstance(source := self.match.source, Rival):
            self.perform(self._rivals_turn(source))

    def after_skipping(self) -> None:
        self._set_table()

    def set_out(self) -> None:
        if not self.is_busy:
            self.turn.put_dice_down()

    def update(self) -> bool:
        if not self._grace:
            return super().update()
        self._grace -= 1
        return True

    @property
    def layout(self) -> YamsLayout:
        return yams_layout(self.stage.canvas, self.match.rules, len(self.match.seats))

    def ribbon_place(self) -> Point:
        return self.layout.ribbon

    def figure_place(self, cell: Cell) -> Rect:
        return self.layout.grid.cells[cell]

    def _rivals_turn(self, rival: Rival) -> Script:
        yield from self.turn.rivals_throws(rival)
        yield from self.turn.rivals_score(rival)
        self._set_table()

    def _score(self, cell: Cell) -> None:
        self.start(self._write(cell))

    def _write(self, cell: Cell) -> Script:
        yield from self.turn.write(cell)
        self._set_table()

    def _undo(self) -> None:
        lifted = self.match.game.just_scored
        self.perform(None)
        self._grace, self.focus = 0, lifted.id if lifted else None
        self.turn.play(Undo())

    @property
    def _can_roll(self) -> bool:
        """A throw with every die locked would be spent on nothing."""
        return self.match.game.can_roll and self.match.kept != ALL_DICE

    @property
    def _is_choosing(self) -> bool:
        match = self.match
        return match.game.can_score and not match.is_rivals_turn and not self.turn.dice.is_tumbling

    def first_choice(self) -> str | None:
        game, turn = self.match.game, self.turn
        if turn.advised_toggles or not self._is_choosing:
            return self.next_step()
        # Four alike may yet become five. Any other combination needs all the dice as they lie.
        is_made = turn.combination() and 4 not in map(game.dice.count, game.dice)
        is_settled = turn.advised_cell or (is_made and not turn.advice) or not self._can_roll
        return self.best_cell() if is_settled else ROLL

    def targets(self) -> list[Target]:
        at, match, place = self.layout, self.match, self.layout.buttons
        roll = self.roll_button(at.roll, self.turn.throw(match.kept) if self._can_roll else None)
        if match.game.is_over:
            roll = roll.turned_into(tr("RESULT"), self.show_result)._replace(costly=False)
        scores = self.reporting(Event.SCORES, match.mode)
        undo = button(
            "undo", tr("UNDO"), place["undo"], self._undo if match.can_undo else None, Action.UNDO
        )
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
            roll,
            *self.dice_targets(at.dice),
            *(
                self.cell_targets(at.grid.cells, self._score, lambda _: True)
                if self._is_choosing
                else ()
            ),
            undo._replace(sound=Effect.UNDO, font=Font.PLAIN),
            *(each._replace(skin=Sprite.QUIET_BUTTON, font=Font.PLAIN) for each in menu),
            *self.seat_targets(at.seats),
        ]

    def tips(self) -> Iterator[Tip]:
        at, game = self.layout, self.match.game
        if self._is_choosing:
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
        if self._is_choosing and game.kept and game.can_roll:
            locked = [self.turn.dice.box(at.dice, slot) for slot in game.kept]
            yield Tip("unlock", later("These are locked, but a press frees them."), locked)
        if self.match.can_undo:
            yield Tip(
                "undo", later("Wrong cell? UNDO lifts the score."), [at.buttons["undo"].moved(y=4)]
            )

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
        self.draw_message(canvas, at.message, self._prompt(canvas), not match.game.has_thrown)

    def draw_over(self, canvas: Canvas) -> None:
        at = self.layout
        if self._grace:
            furniture.meter(
                canvas,
                at.buttons["undo"].inset(2).cut_y(-5)[1].moved(y=1),
                self._grace / GRACE_FRAMES,
            )
        self.draw_dice(canvas, at.dice)

    def _prompt(self, canvas: Canvas) -> str:
        match, game = self.match, self.match.game
        if game.is_over or self._grace or (self.turn.is_writing and not match.is_solo):
            return ""
        if not game.has_thrown:
            prompt = tr("Press ROLL.")
        elif self._is_choosing and any(
            would_void(game.pad, cell, game.dice) for cell in game.pad.open_cells
        ):
            prompt = tr("Pick a white cell. A ! would void − and +.")
        elif self._can_roll:
            prompt = tr("Lock dice and ROLL, or pick a white cell.")
        else:
            prompt = tr("Pick a white cell.")
        return messages.address(canvas, match, prompt)


def _paint_table(canvas: Canvas, mode: Mode, seats: int) -> None:
    at = yams_layout(canvas, mode.rules, seats)
    furniture.felt_between_rails(canvas, at.felt)
    grid.paint_paper(canvas, at.grid, mode.rules, mode.terms)
    canvas.panel(Sprite.TRAY, at.tray)
