"""A table where the player throws, may score after any throw, and may undo, all on one screen."""

from collections.abc import Iterator

from game.match.match import Match
from game.match.sources import Source
from game.rules.boxes import five_alike
from game.rules.dice import ALL_DICE
from game.rules.ruleset import Cell
from game.rules.state import Undo
from game.screens.play import messages
from game.screens.play.table import TableScreen
from game.screens.play.tips import Tip
from game.stage.stage import Stage
from game.text import refusals, spoken
from game.text.language import tr, tr_later
from game.ui.art.sounds import Effect
from game.ui.drawing import Canvas, Rect, furniture
from game.ui.engine import FPS
from game.ui.felt.scatter import DiceLayout
from game.ui.input import Action
from game.ui.motion import Animation
from game.ui.targets import ROLL, Target, button

GRACE_FRAMES = 50
"""The time to press UNDO before a rival throws. It is a person's, so no speed shortens it."""
READERS_GRACE_FRAMES = 8 * FPS
"""A screen reader has to tell the score, and then be moved to UNDO."""


class OneScreenTable(TableScreen):
    def __init__(self, stage: Stage, match: Match) -> None:
        super().__init__(stage, match)
        self._grace_left = 0
        self._set_table()

    def _set_table(self) -> None:
        self.dice.place()
        may_undo = self.match.is_rivals_turn and self.match.can_undo
        self._grace_left = self._full_grace if may_undo else 0
        if self.match.game.is_over:
            self.animate(self._end_the_game())
        elif source := self.match.source:
            self.animate(self._rivals_turn(source))

    @property
    def _full_grace(self) -> int:
        return READERS_GRACE_FRAMES if self.stage.devices.is_explored else GRACE_FRAMES

    def _end_the_game(self) -> Animation:
        """Runs as an animation, since a table that is being built is not yet the screen on top."""
        yield from ()
        self.show_result()

    def after_skipping(self) -> None:
        self._set_table()

    def place_dice(self) -> None:
        if not self.is_busy:
            self.dice.place()

    def update(self) -> bool:
        if not self._grace_left:
            return super().update()
        self._grace_left -= 1
        return True

    def _rivals_turn(self, rival: Source) -> Animation:
        yield from self.dice.play_rivals_throws(rival)
        yield from self.writer.write_rivals_score(rival)
        self._set_table()

    def _score(self, cell: Cell) -> None:
        if self._is_a_call(cell):
            self.stage.audio.play(Effect.SELECT)
            self.match.pick_call(cell)
            self.stage.celebrations.hide_ribbon()  # On a phone it covers the words about the call.
            self.start(None)
        else:
            self.start(self._write(cell))

    def _is_a_call(self, cell: Cell) -> bool:
        return self.match.game.position.is_call_press(cell, self.match.saved.calling)

    def _write(self, cell: Cell) -> Animation:
        yield from self.writer.write(cell)
        self._set_table()

    def _undo(self) -> None:
        if self.match.saved.calling:
            self.match.pick_call(None)
            return
        lifted = self.match.game.just_scored
        self.animate(None)
        self._grace_left = 0
        self.focus = lifted.id if lifted else None
        self.match.play(Undo())
        self.stage.celebrations.hide_ribbon()

    @property
    def _can_roll(self) -> bool:
        """A throw with every die locked would be spent on nothing."""
        match = self.match
        game = self.match.game
        has_a_cell = not game.has_thrown or match.saved.calling in game.pad.allowed_calls
        return game.can_roll and has_a_cell and match.kept != ALL_DICE

    @property
    def is_choosing(self) -> bool:
        match = self.match
        return match.game.can_score and not match.is_rivals_turn and not self.dice.view.is_tumbling

    def first_choice(self) -> str | None:
        game = self.match.game
        if self.hint.toggles or self.hint.call or not self.is_choosing:
            return self.next_step()
        # Four alike may yet become five. Any other combination needs all the dice as they lie.
        has_four_alike = any(game.dice.count(face) == 4 for face in game.dice)
        is_made = five_alike(game.dice) or (self.dice.combination() and not has_four_alike)
        is_settled = self.hint.cell or (is_made and not self.hint.advice) or not self._can_roll
        is_calling = self.match.saved.calling and self._can_roll
        return self.best_cell() if is_settled and not is_calling else ROLL

    def turn_targets(self, roll_box: Rect, dice: DiceLayout) -> list[Target]:
        match = self.match
        roll = self.roll_button(roll_box, self.throw(match.kept) if self._can_roll else None)
        return [roll, *self.dice.targets(dice), *self._cell_targets()]

    def _cell_targets(self) -> Iterator[Target]:
        if not self.is_choosing:
            return
        match = self.match
        calls = {cell.id: cell for cell in match.game.pad.calls if self._is_a_call(cell)}
        for target in self.buttons.cells(self.pad_layout(), self._score, costly=lambda _: True):
            if call := calls.get(target.id):
                words = tr("Call {box}", box=match.mode.terms.box(call.box))
                yield target._replace(spoken=spoken.row(words, target.spoken))
            else:
                yield target

    def undo_button(self, box: Rect) -> Target:
        press = self._undo if self.match.can_undo or self.match.saved.calling else None
        undo = button("undo", tr("UNDO"), box, press, Action.UNDO)
        return undo._replace(sound=Effect.UNDO, refusal=self._why_no_undo())

    def _why_no_undo(self) -> str:
        game = self.match.game
        if game.pad.called or (game.just_scored and game.before_score and game.before_score.called):
            return tr("A call cannot be taken back after its throw.")
        return tr("UNDO lifts your last score, until the next throw.")

    def turn_tips(self, dice: DiceLayout, undo: Rect) -> Iterator[Tip]:
        game = self.match.game
        if self.is_choosing and game.kept and game.can_roll:
            locked = [self.dice.view.box(dice, slot) for slot in game.kept]
            yield Tip("unlock", tr_later("These are locked, but a press frees them."), dice=locked)
        if self.match.can_undo:
            yield Tip("undo", tr_later("Wrong box? UNDO lifts the score."), framed=[undo])

    def draw_grace(self, canvas: Canvas, undo: Rect) -> None:
        if self._grace_left:
            bar = undo.inset(2).cut_y(-5)[1].moved(y=1)
            furniture.meter(canvas, bar, self._grace_left / self._full_grace)

    def _void_warning(self) -> str:
        """What the red figure on the pad means, if there is one."""
        game = self.match.game
        for cell in game.pad.open_cells:
            if game.rules.rising_pair and game.pad.would_void(cell, game.dice):
                low, high = map(self.match.mode.terms.box, game.rules.rising_pair)
                return tr(
                    "{points} ! voids both: {high} must beat {low}.",
                    points=game.pad.points(cell, game.dice),
                    low=low,
                    high=high,
                )
        return ""

    def prompt(self, canvas: Canvas) -> str:
        match = self.match
        game = self.match.game
        if game.is_over or self._grace_left or (self.writer.is_writing and not match.is_solo):
            return ""
        if self.is_choosing and game.pad.is_joker(game.dice):
            return messages.joker(game.pad, game.dice, match.mode.terms)
        if not game.has_thrown:
            prompt = tr("Press ROLL.")
        elif isinstance(game.moves[-1], Undo):
            prompt = tr("After UNDO no throws are left. Pick a box.")
        elif call := match.saved.calling:
            prompt = tr(
                "You call {box}. ROLL, or press it again to score.",
                box=match.mode.terms.box(call.box),
            )
        elif call := game.pad.called:
            prompt = tr("You called {box}, and must end there.", box=match.mode.terms.box(call.box))
        elif game.throws_left and None not in game.pad.allowed_calls:
            prompt = refusals.of_throw(game.pad, game.throws_left)
        elif self.is_choosing and (warning := self._void_warning()):
            prompt = warning
        elif self._can_roll and game.pad.calls:
            prompt = tr("ROLL, or pick a box. To call one, press it in the last column.")
        elif self._can_roll:
            prompt = tr("Lock dice and ROLL, or pick a box.")
        else:
            prompt = tr("Pick a box to score.")
        return messages.addressed(canvas, match, prompt)
