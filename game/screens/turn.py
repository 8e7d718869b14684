"""A turn played out on screen: throws, scores, hints and rivals, each as an animation."""

from itertools import islice
from typing import TYPE_CHECKING

from game.ai.coach import hints
from game.ai.solver.solutions import SolutionError
from game.rules.dice import Slots
from game.rules.ruleset import Cell
from game.rules.state import Game, Roll, Score
from game.screens.screen import Screen
from game.screens.table import Table, Written
from game.ui.dice_view import SNAP_FRAMES, DiceView
from game.ui.geometry import Point
from game.ui.motion import Script, tween, wait
from game.ui.sounds import Effect

if TYPE_CHECKING:
    from game.screens.flow import Flow

CALLED_OUT_FROM = 20
"""Lesser combinations come too often to be news."""


class TurnScreen(Screen):
    def __init__(self, flow: "Flow", table: Table) -> None:
        super().__init__(flow)
        self.table = table
        self.dice = DiceView(self.stage.audio)
        self.peek: int | None = None
        """The seat whose pad the player has asked to see."""
        self._before_writing: Game | None = None
        self._is_thinking = False
        self._pencilled = self._counted = 1.0

    @property
    def ribbon_place(self) -> Point:
        raise NotImplementedError

    @property
    def is_writing(self) -> bool:
        return self._before_writing is not None

    @property
    def _is_watching(self) -> bool:
        """Whether a rival's turn is being played out."""
        return self.is_busy and self.table.is_rivals_turn and not self.is_writing

    def carry_on(self) -> None:
        """Moves on from a score."""
        self.flow.play(self.table)

    def update(self) -> bool:
        self.dice.tumbles = self.stage.is_lively
        was_tumbling = self.dice.is_tumbling
        try:
            changed = super().update()
        except SolutionError as error:
            self._do_without_coach(error)
            return True
        if self.dice.update() or self.dice.is_tumbling:
            self.stage.show_movement()
        return changed and not (was_tumbling and self.dice.is_tumbling)

    def hurry(self) -> None:
        try:
            if self._is_watching:
                self.perform(None)
                self.table.skip_rivals()
                self.carry_on()
            else:
                super().hurry()
        except SolutionError as error:
            self._do_without_coach(error)

    def back(self) -> None:
        self.flow.ask_to_quit(self.table)

    def _do_without_coach(self, error: SolutionError) -> None:
        self.stage.notices.add(str(error))
        self.perform(None)
        self._is_thinking = False
        if self.table.is_rivals_turn:
            self.flow.title()

    # Moves. Each is played and saved first, and then shown.

    def throw(self, keep: Slots) -> Script:
        before = self.combination()
        self.table.play(Roll(keep))
        self.focus = self.peek = None
        self.stage.fanfare.hide_ribbon()
        if self.dice.lock(keep):
            yield from wait(SNAP_FRAMES)
        yield from self.dice.throw(self.table.game.dice, keep)
        made = self.combination()
        if made and made != before:
            self._call_out(made)

    def write(self, cell: Cell) -> Script:
        self._before_writing = self.table.game
        self.table.play(Score(cell))
        written = self.table.written
        assert written is not None
        self.focus = self.peek = None
        self._counted = 0
        self.stage.fanfare.hide_ribbon()
        self.stage.audio.play(Effect.WRITE)
        for progress in tween(14):
            self._pencilled = progress
            yield
        self._greet(written)
        for progress in self.count_up(min(abs(written.after.total - written.before.total), 18)):
            self._counted = progress
            yield
        self._counted = 1
        yield from wait(self.pause_after(written))
        self._before_writing = None
        self.perform(None)
        self.carry_on()

    def pause_after(self, written: Written) -> int:
        return 60 if written.wins_bonus or written.seat not in self.table.people else 16

    def rivals_throws(self) -> Script:
        """Throws and keeps, in plain view, until the rival is ready to score."""
        while True:
            if self.table.game.has_thrown:
                yield from hints.think(self.table.game.position)
                yield from wait(18)
            move = self.table.rivals_move()
            if isinstance(move, Score):
                return
            for slot in sorted(move.keep ^ self.table.kept):
                self.toggle(slot)
                yield from wait(9)
            yield from self.throw(move.keep)

    def rivals_score(self) -> Script:
        yield from hints.think(self.table.game.position)
        yield from wait(20)
        move = self.table.rivals_move()
        assert isinstance(move, Score)
        yield from self.write(move.cell)

    def toggle(self, slot: int) -> None:
        self.table.toggle(slot)
        self.stage.audio.play(Effect.SELECT if slot in self.table.kept else Effect.DESELECT)
        self.dice.keep(self.table.kept)

    def _hint(self) -> Script:
        self._is_thinking = True
        self.stage.fanfare.hide_ribbon()
        # Only the first hint has to wait, and four slices a frame keep that to a blink.
        yield from islice(hints.warm_up(self.table.rules), 0, None, 4)
        self._is_thinking = False
        self.table.ask_coach()
        self.stage.audio.play(Effect.HINT)
        self.focus = self.peek = None

    def combination(self) -> Cell | None:
        """The open cell of the best combination on the table."""
        game, boxes = self.table.game, self.table.rules.box
        made = [
            cell
            for cell in (game.pad.open_cells if game.has_thrown else ())
            if boxes[cell.box].prize >= CALLED_OUT_FROM and boxes[cell.box].points(game.dice)
        ]
        return max(made, key=lambda cell: boxes[cell.box].prize, default=None)

    def _call_out(self, cell: Cell) -> None:
        self.stage.fanfare.call_out(f"{self.table.rules.box[cell.box].name}!", self.ribbon_place)
        if len(set(self.table.game.dice)) == 1:
            self.stage.audio.play(Effect.FIVE_ALIKE)
            self.dice.cheer()
            self.stage.fanfare.fireworks(self.stage.shape.box.inset(10, 50).moved(y=-15))
        else:
            self.stage.audio.play(Effect.COMBINATION)

    def _greet(self, written: Written) -> None:
        if written.wins_bonus:
            self.stage.audio.play(Effect.BONUS)
            self.stage.fanfare.call_out(f"BONUS +{self.table.rules.bonus}!", self.ribbon_place)
            self.stage.fanfare.coins(self.stage.shape.box.centre)
        elif not written.points:
            self.stage.audio.play(Effect.GROAN)
