"""This screen shows a finished game, split into luck and skill, with its course and its
costliest choices."""

from functools import partial

from game.ai.coach.analysis import MISTAKES_SHOWN, Review, Step
from game.match.outcome import Outcome
from game.screens.play.review import board, graph
from game.stage import events
from game.stage.menu import Menu
from game.stage.stage import Stage
from game.text import spoken
from game.text.figures import percent_in_full, tenths
from game.text.language import tr, tr_later
from game.text.people import shown
from game.ui.drawing import CENTRE, LEFT, RIGHT, Canvas, Font, Rect, Sprite, furniture, palette
from game.ui.felt import dice_view
from game.ui.input import Input
from game.ui.targets import Target, button


class ReviewScreen(Menu):
    title = tr_later("REVIEW")

    def __init__(self, stage: Stage, outcome: Outcome) -> None:
        super().__init__(stage)
        self._outcome = outcome
        self.match = outcome.match
        self._seat = self.match.people[0]

    @property
    def _review(self) -> Review | None:
        return self._outcome.reviews.get(self._seat)

    def _parts(self) -> tuple[Rect, Rect, Rect, list[Rect]]:
        """Returns the account, the graph with its heading above it, and the rows of the
        mistakes."""
        account, rest = self.layout.sheet.cut_y(58 if self.is_portrait else 26, gap=1)
        heading, rest = rest.cut_y(12)
        chart, rows = rest.cut_y(-MISTAKES_SHOWN * (28 if self.is_portrait else 14), gap=2)
        return account, heading, chart, rows.grid(1, MISTAKES_SHOWN)

    def _next_player(self) -> None:
        people = self.match.people
        self._seat = people[(people.index(self._seat) + 1) % len(people)]

    def _open(self, review: Review, index: int) -> None:
        self.stage.report(events.MovesAsked(self.match.mode, review, index))

    def handle(self, frame: Input) -> bool:
        chart = self._parts()[2]
        if not (self._review and frame.clicked and chart.holds(frame.pointer)):
            return False
        self._open(self._review, graph.step_at(chart, self._review, frame.pointer[0]))
        return True

    def _heading(self, canvas: Canvas) -> str:
        name = canvas.shortened(shown(self.match.seats[self._seat].name), 56, Font.BOLD)
        if self._review is None:
            return name
        return tr(
            "{name}: accuracy {share}", name=name, share=percent_in_full(self._review.accuracy)
        )

    def targets(self) -> list[Target]:
        review, at, targets = self._review, self.layout, [self.back_button()]
        if len(self.match.people) > 1:
            label = f"{self._heading(self.stage.canvas)} ▶"
            targets.append(button("next", label, at.tabs, self._next_player))
        if review:
            drill = self.reporting(
                events.DrillAsked(self.match.mode, self.match.seats[self._seat].id)
            )
            moves = partial(self._open, review, 0)
            targets += [
                button("drill", tr("DRILL"), self.middle_button_box, drill),
                button("moves", tr("MOVES"), at.action, moves, skin=Sprite.RED_BUTTON),
            ]
            for place, (step, row) in enumerate(
                zip(review.mistakes, self._parts()[3], strict=False)
            ):
                press = partial(self._open, review, review.steps.index(step))
                words = spoken.row(*self._told(step))
                targets.append(Target(f"mistake-{place + 1}", words, row, press, ringed=False))
        return targets

    def _told(self, step: Step) -> tuple[str, str, str]:
        terms = self.match.mode.terms
        better = tr("better: {move}", move=board.move_in_words(step.position, step.better, terms))
        return tr(terms.round_number, number=step.round), better, f"−{tenths(step.cost)}"

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        super().draw(canvas, lit)
        if len(self.match.people) == 1:
            canvas.panel(Sprite.PLAQUE, self.layout.tabs)
            canvas.text(self._heading(canvas), self.layout.tabs, palette.WHITE)
        if (review := self._review) is None:
            is_done = self._outcome.review.is_done
            words = tr("No review.") if is_done else tr("The coach is going through the game…")
            canvas.paragraph(words, self.layout.sheet, palette.INK, CENTRE)
            return
        account, heading, chart, rows = self._parts()
        self._draw_account(canvas, review, account)
        words = tr("EXPECTED SCORE") if review.exact else tr("ESTIMATED SCORE")
        with canvas.spoken_as():
            canvas.text(words, heading, palette.NAVY, align=LEFT)
            canvas.text(tr("mistakes"), heading, palette.RED, align=RIGHT)
        graph.draw_graph(canvas, chart, review)
        if not review.mistakes:
            canvas.text(tr("Not a point given away!"), rows[1], palette.INK, Font.BOLD)
        for place, (step, row) in enumerate(zip(review.mistakes, rows, strict=False)):
            furniture.rule(canvas, row)
            if lit == f"mistake-{place + 1}":
                canvas.panel(Sprite.HIGHLIGHT, row)
            with canvas.spoken_as(spoken.row(*self._told(step))):
                self._draw_mistake(canvas, step, row.inset(2))

    def _draw_account(self, canvas: Canvas, review: Review, box: Rect) -> None:
        # Luck takes up the rounding, so that the figures on show add up too.
        par, given_away = round(review.par, 1), round(review.given_away, 1)
        figures = [
            (tr("PAR"), tenths(par)),
            (tr("LUCK"), tenths(review.score - par + given_away, signed=True)),
            (tr("GIVEN AWAY"), f"−{tenths(abs(given_away))}"),
            (tr("SCORE"), f"= {review.score}"),
        ]
        parts = box.grid(*((2, 2) if self.is_portrait else (4, 1)), gap=2)
        for (label, figure), part in zip(figures, parts, strict=True):
            canvas.panel(Sprite.PLAQUE, part, int(part is parts[-1]))
            above, below = part.inset(2, 3).grid(1, 2)
            with canvas.spoken_as(f"{label} {figure}"):
                canvas.text(label, above, palette.SILVER)
                canvas.text(figure, below, palette.GOLD, Font.BOLD)

    def _draw_mistake(self, canvas: Canvas, step: Step, row: Rect) -> None:
        when, better, cost = self._told(step)
        first, second = row.inset(0, 2).grid(1, 2) if self.is_portrait else row.cut_x(102)
        canvas.text(when, first, palette.INK, align=LEFT)
        dice_view.draw_row(
            canvas, Sprite.TINY_DIE, first.x + 49, first.centre[1] - 5, step.position.dice
        )
        canvas.text(cost, first if self.is_portrait else second, palette.WINE, Font.BOLD, RIGHT)
        canvas.name(better, second.trimmed(right=0 if self.is_portrait else 32), palette.FELT)
