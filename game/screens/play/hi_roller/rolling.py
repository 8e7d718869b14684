"""Hi Roller's rolling screen: select, roll, select, roll."""

from collections.abc import Iterator
from functools import partial

from game.match.match import Match
from game.match.sources import Source
from game.rules.dice import ALL_DICE, NO_DICE, THROWS
from game.rules.ruleset import Cell
from game.screens.play import messages
from game.screens.play.felt_layout import FeltLayout, draw_felt, felt_layout
from game.screens.play.hi_roller.quick_play_offer import QuickPlayOffer
from game.screens.play.pad.view import PadLayout
from game.screens.play.rails import rail_buttons, rails_of
from game.screens.play.table import TableScreen
from game.screens.play.tips import Tip
from game.stage import events
from game.stage.stage import Stage
from game.text.language import tr, tr_later
from game.ui.drawing import Canvas, Point
from game.ui.input import Action
from game.ui.motion import Animation, wait
from game.ui.targets import Target, button

READING_FRAMES = 40


class RollingScreen(TableScreen):
    def __init__(self, stage: Stage, match: Match) -> None:
        super().__init__(stage, match)
        self._offer = QuickPlayOffer(stage, match, self.messages)
        if match.game.has_thrown:
            self.dice.place()
        self._begin_turn()

    def _begin_turn(self) -> None:
        if source := self.match.source:
            self.animate(self._rivals_turn(source))
        elif not self.match.game.has_thrown:
            self.animate(self.throw(NO_DICE))

    def update(self) -> bool:
        changed = super().update()
        has_new_offer = not self.is_busy and self._offer.make()
        return changed or has_new_offer

    @property
    def _shows_offer(self) -> bool:
        """A hint or a refusal needs the same place."""
        return self._offer.is_open and not (self.hint.advice or self.messages.refusal)

    def status(self) -> list[str]:
        if self._shows_offer:
            return [*super().status(), self._offer.words]
        return super().status()

    def place_dice(self) -> None:
        if self.is_busy:
            return
        self.dice.place()
        if self.match.game.can_score and not (self._is_quick_play or self.match.is_rivals_turn):
            self.animate(self._to_the_pad(after_frames=0))

    @property
    def layout(self) -> FeltLayout:
        return felt_layout(self.stage.canvas, self.match.rules, self.match.is_solo)

    @property
    def _is_quick_play(self) -> bool:
        """Whether a box on the slips can be pressed."""
        return self.profile.settings.quick_play

    def ribbon_place(self) -> Point:
        return self.layout.message.centre

    def pad_layout(self) -> PadLayout:
        return self.layout.pad

    @property
    def shows_pad(self) -> bool:
        return self.profile.settings.shows_slips

    def first_choice(self) -> str | None:
        is_settled = self.hint.cell or self.match.game.can_score
        return self.best_cell() if self._is_quick_play and is_settled else self.next_step()

    def targets(self) -> list[Target]:
        at = self.layout
        rails = rails_of(self.stage.canvas)
        game = self.match.game
        glance = self.reporting(events.GlanceAsked(self.match))
        can_score = self._is_quick_play and game.has_thrown and not self.match.is_rivals_turn
        cells = self.buttons.cells(at.pad, self._choose, self._is_worth_points) if can_score else []
        answers = self._offer.targets(at.message) if self._shows_offer else []
        return [
            self.roll_button(rails.roll, self._roll() if game.can_roll else None),
            *self.dice.targets(at.dice),
            *cells,
            *answers,
            button("scores", tr("SCORES"), rails.scores, glance, Action.SCORES),
            *rail_buttons(self, rails),
            *self.buttons.seats(at.seat_boxes(self.match)),
        ]

    def _roll(self) -> Animation:
        kept = self.match.kept
        keeps_all = self.match.kept == ALL_DICE
        yield from self.throw(kept)
        if keeps_all and self.match.game.can_roll and self._is_quick_play:
            yield from self.throw(kept)
        if self.match.game.can_score and (keeps_all or not self._is_quick_play):
            # Long enough to read the dice, unless the player has chosen all five.
            yield from self._to_the_pad(after_frames=8 if keeps_all else READING_FRAMES)

    def _rivals_turn(self, rival: Source) -> Animation:
        yield from self.dice.play_rivals_throws(rival)
        yield from self.writer.write_rivals_score(rival)
        self._go_on()

    def _to_the_pad(self, after_frames: int) -> Animation:
        yield from wait(after_frames)
        self.stage.report(events.LastThrowMade(self.match))

    def _is_worth_points(self, cell: Cell) -> bool:
        return self.match.game.pad.points(cell, self.match.game.dice) > 0

    def _choose(self, cell: Cell) -> None:
        score = partial(self.start, self._score(cell))
        if self._is_worth_points(cell):
            score()
        else:
            origin = self.layout.pad.cells[cell]
            self.stage.report(events.BoxChosen(self.match, cell, origin, score))

    def _score(self, cell: Cell) -> Animation:
        yield from self.writer.write(cell)
        self._go_on()

    def _go_on(self) -> None:
        if self.match.game.is_over:
            self.stage.report(events.TableAsked(self.match))
        else:
            self._begin_turn()

    def tips(self) -> Iterator[Tip]:
        at = self.layout
        game = self.match.game
        dice = self.dice.view
        if game.locked and game.can_roll:
            locked = [dice.box(at.dice, slot) for slot in game.locked]
            yield Tip(
                "locked", tr_later("These are locked now, until the next round."), dice=locked
            )
        if game.round > 1 and game.can_roll and self.profile.settings.shows_slips:
            words = tr_later("The open boxes show what these dice would score.")
            yield Tip("slips", words)

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        at = self.layout
        match = self.match
        view = self.view(lit)
        draw_felt(canvas, view, self.shows_pad)
        self.dice.view.counting = view.pad.counting
        if self._shows_offer:
            self._offer.draw(canvas, at.message)
            return
        is_new_round = match.is_rivals_turn or (
            match.game.throws_left >= THROWS - 1 and not match.kept
        )
        prompt = "" if self.writer.is_writing else messages.addressed(canvas, match, self._prompt())
        self.draw_message(canvas, at.message, prompt, is_new_round)

    def draw_over(self, canvas: Canvas) -> None:
        self.draw_dice(canvas, self.layout.dice)

    def _prompt(self) -> str:
        game = self.match.game
        kept = self.match.kept
        if not game.can_roll:
            return (
                tr("Pick a box to score.")
                if self._is_quick_play
                else tr("That was the last throw.")
            )
        if kept == ALL_DICE:
            if game.throws_left > 1 and not self._is_quick_play:
                return tr("Press ROLL twice to score these.")
            return tr("Press ROLL to score these.")
        if kept - game.locked:
            return tr("Press ROLL to lock these dice and throw the rest.")
        return tr("Pick more, then ROLL again.") if kept else tr("Pick dice to keep, then ROLL.")
