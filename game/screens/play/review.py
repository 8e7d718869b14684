"""A finished game, split into luck and skill, with its three costliest choices."""

from game.ai.coach.analysis import MISTAKES_SHOWN, Mistake, Review
from game.match.outcome import Outcome
from game.rules.state import Roll, Score
from game.stage.menu import Menu
from game.stage.stage import Stage
from game.text.figures import tenths
from game.text.language import later, tr
from game.text.people import shown
from game.ui.art import palette
from game.ui.art.atlas import Sprite
from game.ui.canvas import CENTRE, LEFT, RIGHT, Canvas
from game.ui.felt import dice_view, furniture
from game.ui.font import Font
from game.ui.geometry import Rect
from game.ui.targets import Target, button

SLICES_A_FRAME = 16
"""Nothing moves while the player waits, so the work may fill the frame."""


class ReviewScreen(Menu):
    title = later("REVIEW")

    def __init__(self, stage: Stage, outcome: Outcome) -> None:
        super().__init__(stage)
        self._outcome, self._reviews = outcome, outcome.reviews
        self.match = outcome.match
        self._seat = self.match.people[0]
        self._was_ready = False

    def update(self) -> bool:
        if self._was_ready:
            return False
        for _ in range(SLICES_A_FRAME):
            self.stage.do_a_chore()
        self._was_ready = self._outcome.is_reviewed
        return self._was_ready

    def _next_player(self) -> None:
        people = self.match.people
        self._seat = people[(people.index(self._seat) + 1) % len(people)]

    def targets(self) -> list[Target]:
        if len(self.match.people) == 1:
            return [self.back_button()]
        return [
            self.back_button(),
            button("next", tr("NEXT ▶"), self.layout.action, self._next_player),
        ]

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        super().draw(canvas, lit)
        canvas.panel(Sprite.PLAQUE, self.layout.tabs)
        name = shown(self.match.seats[self._seat].name)
        canvas.name(name, self.layout.tabs.inset(4), palette.WHITE, Font.BOLD, CENTRE)
        review = self._reviews.get(self._seat)
        if review is None:
            words = (
                tr("No review.")
                if self._outcome.is_reviewed
                else tr("The coach is going through the game…")
            )
            canvas.paragraph(words, self.layout.sheet, palette.INK, CENTRE)
            return
        account, rest = self.body.cut_y(60 if self.is_portrait else 28)
        self._draw_account(canvas, review, account)
        heading, rest = rest.cut_y(3)[1].cut_y(12)
        if review.mistakes:
            canvas.text(tr("COSTLIEST CHOICES"), heading, palette.RED, Font.BOLD, LEFT)
        else:
            canvas.icon(Sprite.TROPHY, rest.moved(y=-20))
            canvas.text(tr("Not a point given away!"), rest.moved(y=10), palette.INK, Font.BOLD)
        for mistake, box in zip(review.mistakes, rest.grid(1, MISTAKES_SHOWN), strict=False):
            self._draw_mistake(canvas, mistake, box)
        if review.exact:
            self.draw_footnote(canvas, tr("Par is what perfect play scores on average."))
        else:
            self.draw_footnote(canvas, tr("Par is what the coach scores. These are estimates."))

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
            canvas.text(label, above, palette.SILVER)
            canvas.text(figure, below, palette.GOLD, Font.BOLD)

    def _draw_mistake(self, canvas: Canvas, mistake: Mistake, box: Rect) -> None:
        furniture.rule(canvas, box.row(-1))
        if self.is_portrait:
            top, moves = box.inset(0, 3).cut_y(20)
            faces, line = top.cut_x(92)
        else:
            left, moves = box.cut_x(104)
            line, faces = left.cut_x(85)[0].cut_y(12)
        canvas.text(
            tr(self.match.mode.terms.round_number, number=mistake.round),
            line,
            palette.INK,
            align=LEFT,
        )
        canvas.text(f"−{tenths(mistake.cost)}", line, palette.RED, Font.BOLD, RIGHT)
        dice_view.draw_row(canvas, Sprite.SMALL_DIE, faces.x, faces.y + 1, mistake.dice)
        played, better = moves.centred(moves.w, 26).grid(1, 2)
        self._draw_move(canvas, tr("You:"), mistake.played, mistake, played, palette.INK)
        self._draw_move(canvas, tr("Better:"), mistake.better, mistake, better, palette.FELT)

    def _draw_move(
        self, canvas: Canvas, who: str, move: Roll | Score, mistake: Mistake, box: Rect, colour: int
    ) -> None:
        label, words = box.cut_x(38)
        canvas.text(who, label, palette.BLUE, align=LEFT)
        if isinstance(move, Score):
            rules, terms = self.match.rules, self.match.mode.terms
            points = rules.points(move.cell.box, mistake.dice)
            text = tr("{points} in {box}", points=points, box=terms.cell(rules, move.cell))
            canvas.text(text, words, colour, align=LEFT)
        else:
            end = canvas.text(
                tr("keep") if move.keep else tr("throw all five"), words, colour, align=LEFT
            )
            kept = tuple(sorted(mistake.dice[slot] for slot in move.keep))
            dice_view.draw_row(canvas, Sprite.TINY_DIE, end.right + 5, end.y - 1, kept)
