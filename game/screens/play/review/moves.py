"""This screen shows a finished game, move by move."""

from functools import partial

from game.ai.coach import hints
from game.ai.coach.analysis import Review
from game.match.mode import Mode
from game.rules.dice import NO_DICE
from game.rules.state import Roll
from game.screens.play.review import board, graph
from game.stage.menu import Menu
from game.stage.pager import arrows
from game.stage.stage import Stage
from game.text.figures import tenths
from game.text.language import tr, tr_later
from game.ui.drawing import RIGHT, Canvas, Sprite, palette
from game.ui.input import Input
from game.ui.targets import Target, button


class MovesScreen(Menu):
    title = tr_later("MOVES")

    def __init__(self, stage: Stage, mode: Mode, review: Review, index: int) -> None:
        super().__init__(stage)
        self._mode, self._review = mode, review
        self._go_to(index)

    def _go_to(self, index: int) -> None:
        self._index = index % len(self._review.steps)
        self._step = step = self._review.steps[self._index]
        self._advice = hints.advise(step.position)

    @property
    def _board(self) -> board.Board:
        return board.board_on(self.layout.sheet, self._mode.rules)

    def _next_mistake(self) -> int | None:
        found = [index for index, step in enumerate(self._review.steps) if step.is_mistake]
        return next((index for index in found if index > self._index), found[0]) if found else None

    def first_choice(self) -> str | None:
        return "next"

    def handle(self, frame: Input) -> bool:
        """The graph follows a finger or the mouse for as long as it is down."""
        box = self._board.rest
        if not ((frame.clicked or frame.held) and box.holds(frame.pointer)):
            return False
        if (index := graph.step_at(box, self._review, frame.pointer[0])) != self._index:
            self._go_to(index)
        return True

    def targets(self) -> list[Target]:
        mistake, steps = self._next_mistake(), [self._index - 1, self._index + 1]
        press = None if mistake is None else partial(self._go_to, mistake)
        return [
            self.back_button(),
            *arrows(self.layout.action, *(partial(self._go_to, index) for index in steps)),
            button("mistake", tr("MISTAKE ▶"), self.middle_button_box, press),
        ]

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        super().draw(canvas, lit)
        at, step, terms, review = self._board, self._step, self._mode.terms, self._review
        played = step.played
        picked, cell = (
            (played.keep, None) if isinstance(played, Roll) else (NO_DICE, played.cell.id)
        )
        better = step.better if step.is_mistake else None
        board.draw_position(canvas, at, terms, step.position, picked, cell, better)
        luck = tr("luck {points}", points=tenths(step.luck, signed=True))
        canvas.text(luck, at.heading, palette.FELT if step.luck >= 0 else palette.BLUE, align=RIGHT)
        lines = board.verdict_lines(step.position, played, self._advice, terms, not step.is_mistake)
        board.draw_lines(canvas, at.words, lines)
        graph.draw_graph(canvas, at.rest, review, self._index)
        canvas.panel(Sprite.PLAQUE, self.layout.tabs)
        place = tr("Move {number} of {count}", number=self._index + 1, count=len(review.steps))
        canvas.text(place, self.layout.tabs, palette.WHITE)
