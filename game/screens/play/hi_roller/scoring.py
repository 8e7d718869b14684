"""Hi Roller's scoring screen, where the pad fills the felt."""

from collections.abc import Iterator
from functools import partial

from game.match.match import Match
from game.rules.ruleset import Cell
from game.screens.play import messages
from game.screens.play.hi_roller.sheet import Sheet, draw_sheet, seat_tabs, sheet_of
from game.screens.play.hi_roller.side import record_to_beat, side_of
from game.screens.play.pad.view import PadLayout
from game.screens.play.rails import rail_buttons, rails_of
from game.screens.play.table import TableScreen
from game.screens.play.tips import Tip
from game.stage import events
from game.stage.stage import Stage
from game.text.language import tr, tr_later
from game.ui.drawing import Canvas, Point, Sprite
from game.ui.felt.scatter import DiceLayout
from game.ui.input import Action
from game.ui.motion import Animation, wait
from game.ui.targets import Target, button

LIFT = 3


class ScoringScreen(TableScreen):
    def __init__(self, stage: Stage, match: Match) -> None:
        super().__init__(stage, match)
        self._record = record_to_beat(self.profile, match)
        self.place_dice()
        if match.game.is_over:
            self.animate(self._move_on(wait(0)))

    def place_dice(self) -> None:
        self._chosen: str | None = None
        """The box that the alert asks about, which stays lit behind it."""
        self.dice.place(in_a_row=True)

    @property
    def layout(self) -> Sheet:
        return sheet_of(self.stage.canvas, self.match.rules)

    def ribbon_place(self) -> Point:
        return self.stage.box.centre

    def pad_layout(self) -> PadLayout:
        return self.layout.pad

    def first_choice(self) -> str | None:
        return self.best_cell() if self._is_choosing else None

    @property
    def _is_choosing(self) -> bool:
        return self.match.game.can_score and not self.match.is_rivals_turn

    @property
    def _is_finished(self) -> bool:
        return self.match.game.is_over and not self.writer.is_writing

    def targets(self) -> list[Target]:
        targets = []
        if self._is_choosing:
            targets += self.buttons.cells(self.layout.pad, self._choose, self._scores_at_once)
        targets += self._rail_buttons() if self.stage.box.is_tall else self._side_buttons()
        return [*targets, *self.buttons.seats(seat_tabs(self.stage.canvas, self.match))]

    def _rail_buttons(self) -> list[Target]:
        rails = rails_of(self.stage.canvas)
        targets = [button("scores", tr("SCORES"), rails.scores, self.show_scores, Action.SCORES)]
        for each in rail_buttons(self, rails):
            if each.id == "hint":  # The dice lie beside it.
                targets.append(each._replace(label=Sprite.HINT_BULB, box=each.box.cut_x(-34)[1]))
            else:
                targets.append(each)
        return targets

    def _side_buttons(self) -> list[Target]:
        at = side_of(self.stage.canvas)
        return [
            self.buttons.restart(at.restart),
            self.buttons.quit(at.quit, tr("QUIT")),
            self.hint.button(at.hint),
            self.buttons.help(at.help),
            self.buttons.options(at.options),
        ]

    def _scores_at_once(self, cell: Cell) -> bool:
        points = self.match.game.pad.points(cell, self.match.game.dice)
        return self.profile.settings.quick_play and points > 0

    def _choose(self, cell: Cell) -> None:
        score = partial(self.start, self._move_on(self.writer.write(cell)))
        if self._scores_at_once(cell):
            score()
        else:
            self._chosen = cell.id
            self.stage.report(
                events.BoxChosen(self.match, cell, self.layout.pad.cells[cell], score)
            )

    def _move_on(self, writing: Animation) -> Animation:
        yield from writing
        if self.match.game.is_over:
            self.show_result()
        else:
            self.stage.report(events.TableAsked(self.match))

    def tips(self) -> Iterator[Tip]:
        if self._is_choosing:
            yield Tip("boxes", tr_later("Pick a box. Each takes one score in the whole game."))

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        view = self.view(self._chosen or lit)
        draw_sheet(canvas, view, self._record)
        self.dice.view.counting = view.pad.counting
        if not self._is_finished:
            is_writing = self.writer.is_writing
            prompt = messages.addressed(canvas, self.match, tr("Pick a box to score."))
            self.draw_message(canvas, self.layout.message, "" if is_writing else prompt, is_writing)

    def draw_over(self, canvas: Canvas) -> None:
        self.draw_dice(canvas, self._dice_layout())

    def _dice_layout(self) -> DiceLayout:
        """The dice that make the lit box stand out of the row."""
        row = self.layout.dice
        lifted = self.dice.view.counting
        places = zip(self.dice.view.order, row.slots, strict=True)
        slots = tuple(box.moved(y=-LIFT) if slot in lifted else box for slot, box in places)
        return row._replace(slots=slots)
