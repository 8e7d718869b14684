"""The dice at a table. Each pick and throw is played and saved first, and then shown."""

from collections.abc import Callable
from functools import partial
from itertools import islice

from game.match.match import Match
from game.match.sources import Source
from game.rules.dice import ALL_DICE, NO_DICE, Slots
from game.rules.ruleset import Cell
from game.rules.state import Roll
from game.screens.felt_dice import DieChoice, FeltDice, is_new_five_alike
from game.stage.stage import Stage
from game.text import refusals, spoken
from game.text.language import tr
from game.ui.art.sounds import Effect
from game.ui.drawing import Canvas, Point
from game.ui.felt.dice_view import Throw
from game.ui.felt.scatter import DiceLayout
from game.ui.motion import Animation, wait
from game.ui.targets import Target

CALLED_OUT_FROM = 20
"""Lesser combinations come too often to be news."""


RIVALS_SPEED = 4
"""How many times faster a rival's dice fly."""
RIVALS_LOOK_FRAMES = 7
RIVALS_KEEP_FRAMES = 7


class TableDice:
    def __init__(self, stage: Stage, match: Match, ribbon_place: Callable[[], Point]) -> None:
        self._stage = stage
        self._match = match
        self._ribbon_place = ribbon_place
        self._felt = FeltDice(stage)
        self.view = self._felt.view

    def place(self, in_a_row: bool = False) -> None:
        throw = self._last_throw()
        match = self._match
        if in_a_row:
            self.view.place(throw._replace(thrown=NO_DICE), NO_DICE, NO_DICE)
        else:
            locked = match.game.locked if match.rules.kept_dice_lock else match.kept
            self.view.place(throw, match.kept, locked)

    def toggle(self, slot: int) -> None:
        self._match.toggle(slot)
        kept = self._match.kept
        self._felt.show_pick(slot, kept)
        # Where no die is locked for good, the padlock has only one meaning.
        if not self._match.rules.kept_dice_lock:
            self.view.lock(kept)

    def throw(self, keep: Slots, call: Cell | None = None) -> Animation:
        stage = self._stage
        words_before = self._call_out_words()
        faces_before = self._match.game.dice if self._match.game.has_thrown else ()
        self._match.play(Roll(keep, call))
        yield from self._felt.tumble(self._last_throw(), keep)
        game = self._match.game
        words = self._call_out_words()
        if is_new_five_alike(faces_before, game.dice):
            is_rivals_throw = game.seat not in self._match.people
            yield from self._felt.cheer_five_alike(game.dice[0], words, is_rivals_throw)
        elif words and words != words_before and game.seat in self._match.people:
            stage.celebrations.call_out(words, self._ribbon_place())
            stage.audio.play(Effect.COMBINATION)

    def play_rivals_throws(self, rival: Source) -> Animation:
        """Throws and keeps, briskly but in plain view, until the rival is ready to score."""
        match = self._match
        while True:
            move = rival.move(match.game)
            if not isinstance(move, Roll):
                return
            if move.keep == ALL_DICE:
                match.play(move)
                continue
            if match.game.has_thrown:
                self.view.keep(move.keep)
                yield from wait(RIVALS_KEEP_FRAMES)
            yield from islice(self.throw(move.keep, move.call), 0, None, RIVALS_SPEED)
            yield from wait(RIVALS_LOOK_FRAMES)

    def combination(self) -> Cell | None:
        """The open cell of the best combination on the table."""
        game = self._match.game
        boxes = self._match.rules.box
        if not game.has_thrown:
            return None
        made = [
            cell
            for cell in game.pad.cells_for(game.dice)
            if boxes[cell.box].prize >= CALLED_OUT_FROM and game.pad.points(cell, game.dice)
        ]
        return max(made, key=lambda cell: boxes[cell.box].prize, default=None)

    def _call_out_words(self) -> str:
        game = self._match.game
        made = self.combination()
        if game.has_thrown and game.pad.is_joker(game.dice):
            return tr("JOKER!")
        return tr("{box}!", box=self._match.mode.terms.box(made.box)) if made else ""

    def _last_throw(self) -> Throw:
        game = self._match.game
        dice = game.dice
        if not dice:  # Before the first throw of all, the dice are in the cup.
            return Throw()
        thrown = ALL_DICE - game.kept if game.has_thrown else NO_DICE
        order = self._stage.profile.settings.order_of(dice)
        return Throw(dice, thrown, order, f"{len(game.moves)}/{dice}")

    def targets(self, layout: DiceLayout) -> list[Target]:
        return self._felt.targets(layout, self._match.kept, self._choice)

    def _choice(self, slot: int) -> DieChoice:
        game = self._match.game
        can_pick = game.has_thrown and game.can_roll and not self._match.is_rivals_turn
        press = partial(self.toggle, slot) if can_pick and slot not in game.locked else None
        return DieChoice(spoken.die(game, slot, self._match.kept), press, self._why_not(slot))

    def _why_not(self, slot: int) -> str:
        game = self._match.game
        if not game.has_thrown:
            return tr("Press ROLL.")
        if game.can_roll and slot in game.locked:
            return refusals.of_locked_die()
        return refusals.of_throw(game.pad, game.throws_left)

    def draw(self, canvas: Canvas, layout: DiceLayout, can_lift: bool) -> None:
        """The die under the mouse is lifted a little."""
        lifted = self._felt.under_the_mouse(self.targets(layout)) if can_lift else None
        self._felt.draw(canvas, layout, self._match.kept - self._match.game.locked, lifted)
