"""The coach's hint at a table, which stands until the next move."""

from game.ai.coach import hints
from game.ai.coach.hints import Advice
from game.ai.solver import forecast, odds
from game.ai.solver.solutions import SolutionError
from game.ai.solver.turn import faces, keeping
from game.match.match import Match
from game.rules.dice import ALL_DICE, NO_DICE, Slots
from game.rules.ruleset import Cell
from game.rules.state import Roll, Score
from game.stage.question import Answer, Question
from game.stage.stage import Stage
from game.text import faults
from game.text.language import tr
from game.ui.art.sounds import Effect
from game.ui.drawing import Canvas, Rect, Sprite
from game.ui.felt.dice_view import DiceView
from game.ui.felt.scatter import DiceLayout
from game.ui.input import Action
from game.ui.targets import Press, Target, button


class Hint:
    def __init__(self, stage: Stage, match: Match, on_given: Press) -> None:
        self._stage = stage
        self._match = match
        self._on_given = on_given
        self._given: Advice | None = None
        self._moves_when_given = 0

    @property
    def advice(self) -> Advice | None:
        """A call that the coach has not advised puts the advice away."""
        given = self._given
        if given is None or self._moves_when_given != len(self._match.game.moves):
            return None
        advised_call = given.move.call if isinstance(given.move, Roll) else None
        return given if self._match.saved.calling in (None, advised_call) else None

    @property
    def _move(self) -> Roll | Score | None:
        return self.advice.move if self.advice else None

    @property
    def cell(self) -> Cell | None:
        """With Quick play, keeping all five is one press on their box."""
        move = self._move
        game = self._match.game
        is_quick = self._stage.profile.settings.quick_play and not game.rules.may_score_early
        if isinstance(move, Roll) and is_quick and move.keep == ALL_DICE:
            return forecast.turn(game.pad).best_cell(odds.number(game.dice))
        return move.cell if isinstance(move, Score) else None

    @property
    def call(self) -> Cell | None:
        move = self._move
        return move.call if isinstance(move, Roll) else None

    @property
    def keep(self) -> Slots | None:
        """Of dice with the same face, the hint takes those that the player has picked."""
        move = self._move
        game = self._match.game
        if not isinstance(move, Roll) or self.cell:
            return None
        wanted = faces(game.dice, move.keep - game.locked)
        return keeping(game.position, wanted, self._match.kept).keep

    @property
    def toggles(self) -> Slots:
        """The dice that must be picked or put back to follow the hint."""
        return NO_DICE if self.keep is None else self.keep ^ self._match.kept

    def button(self, box: Rect) -> Target:
        can_ask = self._match.game.has_thrown and not self._match.is_rivals_turn
        press = self._ask if can_ask else None
        hint = button("hint", tr("HINT"), box, press, Action.HINT)
        return hint._replace(
            sound=None, costly=True, refusal=tr("ROLL first, then ask for a hint.")
        )

    def _ask(self) -> None:
        match = self._match
        seat = self._match.game.seat
        if not match.counts[seat].daily or seat in match.saved.hinted:
            self._give()
            return
        detail = tr("Your daily game will be marked, in the calendar and when you share it.")
        answers = [Answer("hint", tr("HINT"), self._give)]
        question = Question(tr("A HINT?"), detail, answers, tr("NO"), is_final=True)
        self._stage.ask(question)

    def _give(self) -> None:
        game = self._match.game
        try:
            self._given = hints.advise(game.position)
        except SolutionError as error:
            self._stage.notices.tell(faults.of_solution(error))
            return
        self._moves_when_given = len(game.moves)
        self._match.note_hint()
        if not self.advice:
            self._match.pick_call(None)
        self._stage.celebrations.hide_ribbon()
        self._stage.audio.play(Effect.HINT)
        self._on_given()

    def draw_bulbs(self, canvas: Canvas, dice: DiceView, layout: DiceLayout) -> None:
        ceiling = layout.field.y - 3 if layout.field else 0  # The hint's words lie above the field.
        for slot in (self.keep or NO_DICE) - self._match.game.locked:
            box = dice.box(layout, slot)
            canvas.sprite(Sprite.HINT_BULB, box.x - 6, max(box.y - 9, ceiling))
