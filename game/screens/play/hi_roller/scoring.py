"""Hi Roller's scoring screen, where the pad fills the felt."""

from collections.abc import Iterator, Mapping
from functools import partial

from game.match.match import Match
from game.rules.ruleset import Cell
from game.screens.play import messages
from game.screens.play.hi_roller.sheet import Sheet, draw_sheet, figure_in, seat_tabs, sheet_of
from game.screens.play.table import TableScreen
from game.screens.play.tips import Tip
from game.screens.play.with_slips.rails import rail_buttons, rails_of
from game.stage.events import Event
from game.stage.stage import Stage
from game.text.language import later, tr
from game.ui.art.atlas import Sprite
from game.ui.canvas import Canvas
from game.ui.geometry import Point, Rect
from game.ui.input import Action
from game.ui.motion import Script, wait
from game.ui.targets import Target, button


class ScoringScreen(TableScreen):
    def __init__(self, stage: Stage, match: Match) -> None:
        super().__init__(stage, match)
        self.set_out()
        if match.game.is_over:
            self.perform(self._move_on(wait(0)))
        elif source := match.source:
            self.perform(self._move_on(self.turn.rivals_score(source)))

    def set_out(self) -> None:
        self._chosen: str | None = None
        """The box that the alert asks about, which stays lit behind it."""
        self.turn.put_dice_down(in_a_row=True)

    @property
    def layout(self) -> Sheet:
        return sheet_of(self.stage.canvas, self.match.rules, self.match.is_solo)

    def ribbon_place(self) -> Point:
        return self.stage.box.centre

    def figure_place(self, cell: Cell) -> Rect:
        return figure_in(self.layout.rows[cell]).cut_x(-14)[1]

    def cell_boxes(self) -> Mapping[Cell, Rect]:
        return self.layout.rows

    def first_choice(self) -> str | None:
        return self.best_cell() if self._is_choosing else "result"

    @property
    def _is_choosing(self) -> bool:
        return self.match.game.can_score and not self.match.is_rivals_turn

    @property
    def _is_finished(self) -> bool:
        return self.match.game.is_over and not self.turn.is_writing

    def targets(self) -> list[Target]:
        at, rails, targets = self.layout, rails_of(self.stage.canvas), []
        if self._is_choosing:
            targets += self.cell_targets(at.rows, self._choose, self._scores_at_once)
        if self._is_finished:
            box, skin = at.message.inset(2, 2), Sprite.RED_BUTTON
            targets.append(button("result", tr("RESULT"), box, self.show_result, None, skin))
        if self.stage.box.is_tall:  # Otherwise the message has its place.
            show = self.show_scores
            targets.append(button("scores", tr("SCORES"), rails.scores, show, Action.SCORES))
        return [*targets, *rail_buttons(self, rails), *self.seat_targets(seat_tabs(at, self.match))]

    def _scores_at_once(self, cell: Cell) -> bool:
        points = self.match.game.pad.points(cell, self.match.game.dice)
        return self.profile.settings.quick_play and points > 0

    def _choose(self, cell: Cell) -> None:
        score = partial(self.start, self._move_on(self.turn.write(cell)))
        if self._scores_at_once(cell):
            score()
        else:
            self._chosen = cell.id
            self.stage.report(Event.BOX_CHOSEN, self.match, cell, self.layout.rows[cell], score)

    def _move_on(self, writing: Script) -> Script:
        yield from writing
        if self.match.game.is_over:
            self.show_result()
        else:
            self.stage.report(Event.NEXT_TURN, self.match)

    def tips(self) -> Iterator[Tip]:
        if self._is_choosing:
            best = [
                figure_in(row)
                for cell, row in self.layout.rows.items()
                if cell.id == self.best_cell()
            ]
            yield Tip("boxes", later("Pick a box. Each takes one score in the whole game."), best)

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        draw_sheet(canvas, self.turn, self._chosen or lit)
        if not self._is_finished:
            is_writing = self.turn.is_writing
            prompt = messages.address(canvas, self.match, tr("Pick a box to score."))
            self.draw_message(canvas, self.layout.message, "" if is_writing else prompt, is_writing)

    def draw_over(self, canvas: Canvas) -> None:
        self.turn.draw_dice(canvas, self.layout.dice)
        self.draw_tip_arrows(canvas)
