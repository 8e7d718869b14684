"""With real dice the coach has to ask how many throws are left, and about locks or a call."""

from dataclasses import replace
from functools import partial

from game.ai.coach import hints
from game.ai.solver.solutions import SolutionError
from game.match.match import Match
from game.rules.dice import FACES, NO_DICE, SLOTS, THROWS, Slots
from game.rules.pad import Pad
from game.rules.ruleset import Cell
from game.rules.state import Position, Roll
from game.stage import events
from game.stage.question import Answer
from game.stage.stage import Stage
from game.text import advice, faults
from game.text.language import tr, tr_count
from game.ui.art.sounds import Effect
from game.ui.targets import Press


class RealDiceHint:
    def __init__(self, stage: Stage, match: Match, on_given: Press) -> None:
        self._stage = stage
        self._match = match
        self._on_given = on_given
        self.forget()

    def forget(self) -> None:
        self.words = ""
        self.cell: Cell | None = None
        self.keep: Slots | None = None
        self.locked: Slots | None = None
        """None, unless the player is marking the dice that are locked."""
        self.asks_for_the_call = False
        self._throws_left = 0

    @property
    def is_asking(self) -> bool:
        return self.asks_for_the_call or self.locked is not None

    def tell_call(self, cell: Cell) -> None:
        self._give(self._throws_left, NO_DICE, cell)

    def ask(self) -> None:
        if self.is_asking:
            self._give(self._throws_left, self.locked or NO_DICE)
            return
        answers = []
        for left in reversed(range(THROWS)):
            if left:
                label = tr_count("{count} THROW LEFT", "{count} THROWS LEFT", left)
            else:
                label = tr("NO THROW LEFT")
            answers.append(Answer(f"left-{left}", label, partial(self._answer, left)))
        self._stage.report(events.ChoicesOffered(tr("HOW MANY THROWS LEFT?"), answers))

    def toggle(self, slot: int) -> None:
        self.locked = (self.locked or NO_DICE) ^ {slot}

    def _answer(self, throws_left: int) -> None:
        """Locks matter only between the second throw and the third."""
        self.forget()
        self._throws_left = throws_left
        if self._match.game.pad.calls and throws_left < THROWS - 1:
            self.asks_for_the_call = True
            self.words = tr("If you called a box, press it. If not, press HINT.")
        elif self._match.rules.kept_dice_lock and throws_left == 1:
            self.locked = NO_DICE
            self.words = tr("Press the dice that are locked, and then HINT.")
        else:
            self._give(throws_left, NO_DICE)

    def _give(self, throws_left: int, locked: Slots, call: Cell | None = None) -> None:
        self.forget()
        match = self._match
        pad = self._match.game.pad
        if throws_left < THROWS - 1:
            pad = pad.after_throwing_again(call)
        if not pad.open_cells:
            self.words = tr("Without a call, no box is open to these dice.")
            return
        position = Position(_without_struck_halves(pad), match.saved.entered, locked, throws_left)
        try:
            given = hints.advise(position)
        except SolutionError as error:
            self._stage.notices.tell(faults.of_solution(error))
            return
        match.note_hint()
        self._on_given()
        self._stage.audio.play(Effect.HINT)
        self.words = "\n".join(advice.in_words(given, position, match.mode.terms, is_live=False))
        if isinstance(given.move, Roll):
            self.keep = given.move.keep
        else:
            self.cell = given.move.cell


def _without_struck_halves(pad: Pad) -> Pad:
    """The coach knows − and + only as sums, so a 0 becomes a sum that voids the pair too."""
    if not pad.rules.rising_pair:
        return pad
    low, high = pad.rules.rising_pair
    hopeless = {low: len(SLOTS) * FACES[-1], high: len(SLOTS) * FACES[0]}
    written = {cell: points or hopeless.get(cell.box, 0) for cell, points in pad.written.items()}
    return replace(pad, written=written)
