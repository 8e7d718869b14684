"""The result of a daily game is a ticket, with a mark for each round."""

from datetime import date
from functools import cache
from math import ceil
from typing import NamedTuple

from game.ai.coach import grades
from game.ai.coach.grades import Mark
from game.records.daily_dice import daily_number
from game.screens.play.result.solo_card import SoloCard
from game.screens.play.review.film import MARK_MEANINGS
from game.stage.button_rail import paint_rail
from game.text import praise, spoken
from game.text.figures import date_in_words
from game.text.language import tr, tr_as, tr_count
from game.text.summaries import mode_name
from game.ui.drawing import LEFT, RIGHT, Canvas, Font, Rect, Sprite, furniture, palette
from game.ui.felt import show

MARK_COLOURS = palette.FELT, palette.BLUE, palette.NAVY
"""The ground of each `Mark`, in its order."""


class Layout(NamedTuple):
    ticket: Rect
    header: Rect
    score: Rect
    marks: Rect
    foot: Rect
    duke: Rect
    bubble: Rect


@cache
def lay_out(room: Rect) -> Layout:
    if room.is_tall:
        ticket, below = room.trimmed(3, 6, 3).cut_y(-66)
        duke, bubble = below.trimmed(2, 2, 2).cut_x(64, gap=8)
        bubble = bubble.inset(0, 3)
    else:
        ticket, beside = room.trimmed(3, 3, 2).cut_x(236, gap=3)
        bubble, duke = beside.trimmed(top=8).cut_y(-64, gap=10)
        ticket = ticket.trimmed(bottom=3)
        duke = duke.centred(64, 64)
    header, rest = ticket.inset(4, 4).cut_y(26)
    body, foot = rest.cut_y(-26)
    score, marks = body.cut_y(body.h // 2) if room.is_tall else body.cut_x(body.w // 2 + 4)
    return Layout(
        ticket=ticket, header=header, score=score, marks=marks, foot=foot, duke=duke, bubble=bubble
    )


class DailyCard(SoloCard):
    def refresh(self) -> None:
        super().refresh()
        self._streak = self.outcome.streak()

    @property
    def _day(self) -> date:
        assert self.match.saved.origin.daily
        return self.match.saved.origin.daily

    def boxes(self, room: Rect) -> dict[str, Rect]:
        at = lay_out(room)
        figure, stars = at.score.share_down([44, 32])
        name = at.foot.cut_x(-70)[1].inset(1, 3)
        return {"pad": figure, "scores": at.header, "stars": stars, "rename-1": name}

    def _streak_in_words(self) -> str:
        days = tr_count("{count} day in a row", "{count} days in a row", self._streak)
        return days if self.match.counts[0].streak else tr("Played late")

    def text_to_share(self, address: str) -> str:
        notes = self._streak_in_words()
        if self.match.counts[0].streak:
            notes = f"🔥 {notes}"
        if self.match.saved.hinted:
            notes = tr("{when}, with hints", when=notes)
        mode = mode_name(self.match.rules)
        total = self.match.game.pads[0].total
        marks = grades.marks(self.outcome.reviews[0])
        text = praise.daily_in_text(self._day, mode, total, self.outcome.stars(0), marks, notes)
        return f"{text}\n{address}".strip()

    def draw(self, canvas: Canvas, room: Rect) -> None:
        at = lay_out(room)
        review = self.outcome.reviews.get(0)
        canvas.backdrop(_paint_ticket, room)
        self._draw_header(canvas, at.header)
        figure, stars, caption = at.score.inset(2, 2).share_down([44, 22, 10])
        with canvas.spoken_as(tr("You scored {score}.", score=self.total(0))):
            show.numerals(canvas, self.total(0), figure)
        show.stars(canvas, stars, self.stars(0))
        flame, streak = at.foot.trimmed(left=4, right=72).cut_x(16, gap=3)
        canvas.icon(Sprite.SMALL_FLAME, flame)
        canvas.paragraph(self._streak_in_words(), streak, palette.INK)
        self.draw_name_card(canvas, self.boxes(room)["rename-1"])
        dukes_score = self._dukes_score()
        if dukes_score is None:
            show.duke(canvas, at.duke, show.TELLING)
        else:
            show.duke(canvas, at.duke, show.AMAZED if self.total(0) > dukes_score else show.GLAD)
        if review and self.is_counted:
            self._draw_caption(canvas, caption)
            _draw_marks(canvas, at.marks, grades.marks(review))
        if review and dukes_score is not None:
            words = praise.about_the_daily(review, dukes_score, self.match.mode.terms)
            show.bubble(canvas, at.bubble, words, at.duke)

    def _dukes_score(self) -> int | None:
        """What Duke made of the same dice, once that is known and may be shown."""
        own = self.outcome.person_game(0)
        return own.verdict.duke if own and own.verdict and self.is_counted else None

    def _draw_header(self, canvas: Canvas, box: Rect) -> None:
        left, right = box.inset(4, 2).cut_x(-76)
        title = self.match.mode.title
        canvas.text(title, left, palette.GOLD, canvas.largest(title, left.w), LEFT)
        above, below = right.grid(1, 2)
        number = tr_as("daily", "No. {number}", number=daily_number(self._day))
        canvas.text(number, above, palette.WHITE, Font.BOLD, RIGHT)
        canvas.text(date_in_words(self._day), below, palette.WHITE, align=RIGHT)

    def _draw_caption(self, canvas: Canvas, box: Rect) -> None:
        stars = self.outcome.stars(0)
        words = praise.caption(stars, bool(self.match.saved.hinted))
        with canvas.spoken_as(spoken.sentences(praise.stars_in_words(stars), words)):
            canvas.text(words, box, palette.WHITE)


def _draw_marks(canvas: Canvas, box: Rect, marks: list[Mark]) -> None:
    grid, legend = box.inset(2, 3).cut_x(-84) if box.w > 150 else box.inset(2, 3).cut_y(-30)
    across = 9 if len(marks) > 20 else 5
    down = ceil(len(marks) / across)
    side = min(grid.w // across, grid.h // down)
    tiles = grid.centred(side * across, side * down).grid(across, down, gap=1)
    for mark, tile in zip(marks, tiles, strict=False):
        canvas.rect(tile, MARK_COLOURS[mark])
        canvas.icon(Sprite.ROUND_MARK, tile, mark)
    for mark, row in zip(Mark, legend.centred(84, 30).grid(1, 3), strict=True):
        canvas.icon(Sprite.ROUND_MARK, row.cut_x(9)[0], mark)
        meaning = tr(MARK_MEANINGS[mark])
        with canvas.spoken_as(spoken.row(meaning, marks.count(mark))):
            canvas.text(meaning, row.trimmed(left=12), palette.SILVER, align=LEFT)


def _paint_ticket(canvas: Canvas, room: Rect) -> None:
    at = lay_out(room)
    furniture.sunburst(canvas, at.duke.centre)
    canvas.panel(Sprite.TICKET, at.ticket)
    canvas.rect(at.ticket.inset(4, 4).trimmed(bottom=at.foot.h), palette.INK)
    canvas.rect(at.header, palette.WINE)
    paint_rail(canvas)
