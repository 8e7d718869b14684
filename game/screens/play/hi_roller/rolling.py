"""Hi Roller's rolling screen: select, roll, select, roll."""

from collections.abc import Iterator, Mapping
from functools import partial

from game.match.match import Match
from game.match.sources import Source
from game.rules.dice import ALL_DICE, NO_DICE, THROWS
from game.rules.ruleset import Cell
from game.screens.play import messages
from game.screens.play.table import TableScreen
from game.screens.play.tips import Tip
from game.screens.play.with_slips.rails import rail_buttons, rails_of
from game.screens.play.with_slips.slips import (
    figure_of,
)
from game.screens.play.with_slips.spread import Spread, draw_spread, spread_of
from game.stage.events import Event
from game.stage.stage import Stage
from game.text.language import later, tr
from game.ui.canvas import Canvas
from game.ui.geometry import Point, Rect
from game.ui.input import Action
from game.ui.motion import Script, wait
from game.ui.targets import Target, button

READING_FRAMES = 40


class RollingScreen(TableScreen):
    def __init__(self, stage: Stage, match: Match) -> None:
        super().__init__(stage, match)
        if match.game.has_thrown:
            self.turn.put_dice_down()
        self._begin_turn()

    def _begin_turn(self) -> None:
        if source := self.match.source:
            self.perform(self._rivals_turn(source))
        elif not self.match.game.has_thrown:
            self.perform(self.turn.throw(NO_DICE))

    def set_out(self) -> None:
        if self.is_busy:
            return
        self.turn.put_dice_down()
        if self.match.game.can_score and not self._is_quick:
            self.perform(self._to_the_pad(wait(0)))

    @property
    def layout(self) -> Spread:
        return spread_of(self.stage.canvas, self.match.rules, self.match.is_solo)

    @property
    def _is_quick(self) -> bool:
        """Whether a box on the slips can be pressed."""
        return self.profile.settings.quick_play

    def ribbon_place(self) -> Point:
        return self.layout.message.centre

    def figure_place(self, cell: Cell) -> Rect:
        return figure_of(self.layout.slips.boxes[cell])

    def cell_boxes(self) -> Mapping[Cell, Rect]:
        return self.layout.slips.boxes if self.profile.settings.shows_slips else {}

    def first_choice(self) -> str | None:
        is_settled = self.turn.advised_cell or self.match.game.can_score
        return self.best_cell() if self._is_quick and is_settled else self.next_step()

    def targets(self) -> list[Target]:
        at, rails, game = self.layout, rails_of(self.stage.canvas), self.match.game
        glance = self.reporting(Event.SCORES, self.turn)
        can_score = self._is_quick and game.has_thrown and not self.match.is_rivals_turn
        return [
            self.roll_button(rails.roll, self._roll() if game.can_roll else None),
            *self.dice_targets(at.dice),
            *(
                self.cell_targets(at.slips.targets, self._choose, self._is_worth_points)
                if can_score
                else ()
            ),
            button("scores", tr("SCORES"), rails.scores, glance, Action.SCORES),
            *rail_buttons(self, rails),
            *self.seat_targets(at.seat_boxes(self.match)),
        ]

    def _roll(self) -> Script:
        kept, keeps_all = self.match.kept, self.match.kept == ALL_DICE
        yield from self.turn.throw(kept)
        if keeps_all and self.match.game.can_roll and self._is_quick:
            yield from self.turn.throw(kept)
        if self.match.game.can_score and (keeps_all or not self._is_quick):
            # Long enough to read the dice, unless the player has chosen all five.
            yield from self._to_the_pad(wait(8 if keeps_all else READING_FRAMES))

    def _rivals_turn(self, rival: Source) -> Script:
        yield from self.turn.rivals_throws(rival)
        yield from self._to_the_pad(wait(READING_FRAMES // 2))

    def _to_the_pad(self, pause: Script) -> Script:
        yield from pause
        self.stage.report(Event.LAST_THROW, self.match)

    def _is_worth_points(self, cell: Cell) -> bool:
        return self.match.game.pad.points(cell, self.match.game.dice) > 0

    def _choose(self, cell: Cell) -> None:
        score = partial(self.start, self._score(cell))
        if self._is_worth_points(cell):
            score()
        else:
            origin = self.layout.slips.boxes[cell]
            self.stage.report(Event.BOX_CHOSEN, self.match, cell, origin, score)

    def _score(self, cell: Cell) -> Script:
        yield from self.turn.write(cell)
        if self.match.game.is_over:
            self.stage.report(Event.TURN_OVER, self.match)
        else:
            self._begin_turn()

    def tips(self) -> Iterator[Tip]:
        at, game, dice = self.layout, self.match.game, self.turn.dice
        if game.locked and game.can_roll:
            locked = [dice.box(at.dice, slot) for slot in game.locked]
            yield Tip("locked", later("These are locked now, until the next round."), locked)
        if game.round > 1 and game.can_roll and self.profile.settings.shows_slips:
            words = later("The white boxes show what these dice would score.")
            yield Tip("slips", words, [self.figure_place(game.pad.open_cells[-1])])

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        at, match = self.layout, self.match
        draw_spread(canvas, self.turn, lit, self.profile.settings.shows_slips)
        is_new_round = match.game.throws_left >= THROWS - 1 and not match.kept
        prompt = "" if self.turn.is_writing else messages.address(canvas, match, self._prompt())
        self.draw_message(
            canvas, at.advice if self.turn.advice else at.message, prompt, is_new_round
        )

    def draw_over(self, canvas: Canvas) -> None:
        self.draw_dice(canvas, self.layout.dice)

    def _prompt(self) -> str:
        game, kept = self.match.game, self.match.kept
        if not game.can_roll:
            return tr("Pick a box to score.") if self._is_quick else tr("That was the last throw.")
        if kept == ALL_DICE:
            twice = game.throws_left > 1 and not self._is_quick
            return (
                tr("Press ROLL twice to score these.")
                if twice
                else tr("Press ROLL to score these.")
            )
        if kept - game.locked:
            return tr("Press ROLL to lock these dice and throw the rest.")
        return tr("Pick more, then ROLL again.") if kept else tr("Pick dice to keep, then ROLL.")
