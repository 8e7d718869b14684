"""This screen shows the drill: the player's own costliest positions, as puzzles."""

from collections.abc import Iterator
from functools import partial

from game.ai.coach import hints
from game.ai.solver import solutions
from game.ai.solver.solutions import SolutionError
from game.ai.solver.turn import moves
from game.match import lessons
from game.match.mode import Mode
from game.rules.dice import NO_DICE
from game.rules.state import Position, Roll, Score
from game.screens.menus.loading import ModeMenu
from game.screens.play.review import board
from game.stage.stage import Stage
from game.text import faults, spoken
from game.text.figures import tenths
from game.text.language import tr, tr_count, tr_later
from game.ui.art.sounds import Effect
from game.ui.drawing import CENTRE, Canvas, Sprite, palette
from game.ui.input import DICE, Action
from game.ui.targets import DIE_IDS, Target, button

CLOSE_ENOUGH = 0.3
"""Nobody can be asked to see a difference of fewer points than this."""


class DrillScreen(ModeMenu):
    title = tr_later("DRILL")

    def __init__(self, stage: Stage, mode: Mode, player: str) -> None:
        self._player = player
        self._due: list[lessons.Lesson] = []
        self._position: Position | None = None
        super().__init__(stage, mode)

    def refresh(self) -> None:
        if not self.is_loaded:  # A puzzle that is on the board stays there.
            super().refresh()

    def load(self) -> None:
        self._due = lessons.due(self.profile.records, self.mode.rules, self._player)
        try:
            if self._due:
                solutions.load(self.mode.rules)
        except SolutionError as error:
            self.stage.notices.add(faults.of_solution(error))
            self._due = []
        self._serve()

    def _serve(self) -> None:
        self._position = self.focus = None
        while self._due and not (position := self._due[0].position()):
            del self._due[0]
        if self._due:
            self._position = position
        self._picked = self._position.locked if self._position else NO_DICE
        self._played: Roll | Score | None = None

    def _toggle(self, slot: int) -> None:
        self._picked ^= {slot}

    def _play(self, position: Position, move: Roll | Score) -> None:
        """A position that is missed comes again after a few others."""
        self._played, self._advice, self.focus = move, hints.advise(position), None
        self._is_right = hints.cost(position, move) <= CLOSE_ENOUGH
        lesson = self._due.pop(0)
        if self._is_right:
            self.profile.facts.add([lesson.put_right()])
        else:
            self._due.insert(3, lesson)
        self.stage.audio.play(Effect.COMBINATION if self._is_right else Effect.GROAN)

    @property
    def _board(self) -> board.Board:
        return board.board_on(self.layout.sheet, self.mode.rules)

    def targets(self) -> list[Target]:
        targets = [self.back_button(), *self.mode_tabs(self.mode, self.show)]
        if not (self.is_loaded and self._position):
            return targets
        if self._played is not None:
            onward = button("next", tr("NEXT ▶"), self.layout.action, self._serve)
            return [onward._replace(skin=Sprite.RED_BUTTON), *targets]
        return [*self._answers(self._position), *targets]

    def _answers(self, position: Position) -> Iterator[Target]:
        at, (pad, dice, locked, throws_left) = self._board, position
        if throws_left:
            for slot, box in enumerate(at.dice):
                words = spoken.face(dice[slot], slot in self._picked, slot in locked)
                press = None if slot in locked else partial(self._toggle, slot)
                yield Target(DIE_IDS[slot], words, box, press, DICE[slot], sound=Effect.SELECT)
            throw = partial(self._play, position, Roll(self._picked))
            roll = button("throw", tr("ROLL"), self.layout.action, throw, Action.ROLL)
            yield roll._replace(skin=Sprite.RED_BUTTON, costly=True)
        for move in moves(position):
            if isinstance(move, Score) and (pad.rules.may_score_early or not throws_left):
                words = board.move_in_words(position, move, self.mode.terms)
                score, box = partial(self._play, position, move), at.pad.cells[move.cell]
                warning = spoken.warning(pad.score(move.cell, dice), move.cell, self.mode.terms)
                yield Target(
                    move.cell.id, words, box, score, ringed=False, costly=True, warning=warning
                )

    def draw_loaded(self, canvas: Canvas, lit: str | None) -> None:
        position, played, at, terms = self._position, self._played, self._board, self.mode.terms
        if position is None:
            above, below = self.layout.sheet.centred(170, 70).cut_y(40)
            canvas.icon(Sprite.TROPHY, above)
            words = tr("Nothing to put right. The costliest choices of your games turn up here.")
            canvas.paragraph(words, below, palette.INK, CENTRE)
            return
        if played is None:
            board.draw_position(canvas, at, terms, position, self._picked, lit, None)
            canvas.paragraph(self._question(position), at.words, palette.INK, second=palette.BLUE)
        else:
            cell = played.cell.id if isinstance(played, Score) else None
            better = None if self._is_right else self._advice.move
            board.draw_position(canvas, at, terms, position, self._picked, cell, better)
            lines = board.verdict_lines(position, played, self._advice, terms, self._is_right)
            board.draw_lines(canvas, at.words, lines)
        left = tr_count(
            "{count} position to put right", "{count} positions to put right", len(self._due)
        )
        self.draw_footnote(canvas, left)

    def _question(self, position: Position) -> str:
        cost = tr("You lost {points} points here.", points=tenths(self._due[0].cost))
        if not position.throws_left:
            prompt = tr("Pick a box to score.")
        elif position.pad.rules.may_score_early:
            prompt = tr("Lock dice and ROLL, or pick a white cell.")
        else:
            prompt = tr("Pick dice to keep, then ROLL.")
        return f"{cost}\n{prompt}"
