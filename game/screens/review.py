"""A finished game, split into luck and skill, with its three costliest choices."""

from collections.abc import Hashable
from typing import TYPE_CHECKING

from game.ai.coach.analysis import MISTAKES_SHOWN, Mistake, Review
from game.rules.state import Roll, Score
from game.screens.page import Page
from game.screens.table import Table
from game.ui import dice_view, furniture, palette
from game.ui.atlas import Sprite
from game.ui.canvas import CENTRE, LEFT, RIGHT, Canvas
from game.ui.font import Font
from game.ui.geometry import Rect
from game.ui.targets import Target, button

if TYPE_CHECKING:
    from game.screens.flow import Flow

SLICES_A_FRAME = 16
"""Nothing moves while the player waits, so the work may fill the frame."""


class ReviewScreen(Page):
    title = "REVIEW"

    def __init__(self, flow: "Flow", table: Table) -> None:
        super().__init__(flow)
        self.table = table
        self._seat = table.people[0]
        self._was_ready = False

    def update(self) -> bool:
        if self._was_ready:
            return False
        for _ in range(SLICES_A_FRAME):
            self.stage.do_a_chore()
        self._was_ready = not self.stage.chores
        return self._was_ready

    def _next_player(self) -> None:
        people = self.table.people
        self._seat = people[(people.index(self._seat) + 1) % len(people)]

    def targets(self) -> list[Target]:
        if len(self.table.people) == 1:
            return [self.back_button()]
        return [self.back_button(), button("NEXT ▶", self.layout.action, self._next_player)]

    def draw(self, canvas: Canvas, lit: Hashable) -> None:
        super().draw(canvas, lit)
        canvas.panel(Sprite.PLAQUE, self.layout.tabs)
        name = self.table.seats[self._seat].name
        canvas.name(name, self.layout.tabs.inset(4), palette.WHITE, Font.BOLD, CENTRE)
        review = self.table.reviews.get(self._seat)
        if review is None:
            words = "The coach is going through the game…" if self.stage.chores else "No review."
            canvas.paragraph(words, self.layout.sheet, palette.INK, CENTRE)
            return
        account, rest = self.body.cut_y(60 if self.is_portrait else 28)
        self._draw_account(canvas, review, account)
        heading, rest = rest.cut_y(3)[1].cut_y(12)
        if review.mistakes:
            canvas.text("COSTLIEST CHOICES", heading, palette.RED, Font.BOLD, LEFT)
        else:
            canvas.icon(Sprite.TROPHY, rest.moved(y=-20))
            canvas.text("Not a point given away!", rest.moved(y=10), palette.INK, Font.BOLD)
        for mistake, box in zip(review.mistakes, rest.grid(1, MISTAKES_SHOWN), strict=False):
            self._draw_mistake(canvas, mistake, box)
        kind = (
            "perfect play scores on average."
            if review.exact
            else "the coach scores. These are estimates."
        )
        self.draw_footnote(canvas, f"Par is what {kind}")

    def _draw_account(self, canvas: Canvas, review: Review, box: Rect) -> None:
        # Luck takes up the rounding, so that the figures on show add up too.
        par, given_away = round(review.par, 1), round(review.given_away, 1)
        figures = {
            "PAR": f"{par:.1f}",
            "LUCK": f"{review.score - par + given_away:+.1f}".replace("-", "−"),
            "GIVEN AWAY": f"−{abs(given_away):.1f}",
            "SCORE": f"= {review.score}",
        }
        parts = box.grid(*((2, 2) if self.is_portrait else (4, 1)), gap=2)
        for (label, figure), part in zip(figures.items(), parts, strict=True):
            canvas.panel(Sprite.PLAQUE, part, int(label == "SCORE"))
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
        word = self.table.rules.round_name
        canvas.text(f"{word} {mistake.round}", line, palette.INK, align=LEFT)
        canvas.text(f"−{mistake.cost:.1f}", line, palette.RED, Font.BOLD, RIGHT)
        dice_view.draw_row(canvas, Sprite.SMALL_DIE, faces.x, faces.y + 1, mistake.dice)
        played, better = moves.centred(moves.w, 26).grid(1, 2)
        self._draw_move(canvas, "You", mistake.played, mistake, played, palette.INK)
        self._draw_move(canvas, "Better", mistake.better, mistake, better, palette.FELT)

    def _draw_move(
        self, canvas: Canvas, who: str, move: Roll | Score, mistake: Mistake, box: Rect, colour: int
    ) -> None:
        label, words = box.cut_x(38)
        canvas.text(f"{who}:", label, palette.BLUE, align=LEFT)
        if isinstance(move, Score):
            rules, (column, box_id) = self.table.rules, move.cell
            where = f", {column.name}" if len(rules.columns) > 1 else ""
            text = f"{rules.points(box_id, mistake.dice)} in {rules.box[box_id].name}{where}"
            canvas.text(text, words, colour, align=LEFT)
        else:
            end = canvas.text("keep" if move.keep else "throw all five", words, colour, align=LEFT)
            kept = tuple(sorted(mistake.dice[slot] for slot in move.keep))
            dice_view.draw_row(canvas, Sprite.TINY_DIE, end.right + 5, end.y - 1, kept)
