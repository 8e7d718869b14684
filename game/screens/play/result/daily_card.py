"""The result of a daily game is a ticket, with a mark for each round."""

from datetime import date
from functools import cache
from math import ceil
from typing import NamedTuple

from game.ai.coach import grades
from game.ai.coach.grades import Mark
from game.records.daily_dice import daily_number
from game.screens.play.result.solo_card import SoloCard
from game.stage.button_rail import paint_rail
from game.text import praise, spoken
from game.text.figures import date_in_words
from game.text.language import tr, tr_as, tr_count
from game.text.summaries import mode_name
from game.ui.drawing import LEFT, RIGHT, Canvas, Font, Rect, Sprite, furniture, palette
from game.ui.felt import show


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
        ticket, duke = ticket.trimmed(bottom=3), duke.centred(64, 64)
    header, rest = ticket.inset(4, 4).cut_y(26)
    body, foot = rest.cut_y(-26)
    score, marks = body.cut_y(body.h // 2) if room.is_tall else body.cut_x(body.w // 2 + 4)
    return Layout(ticket, header, score, marks, foot, duke, bubble)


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
        return {"pad": at.score, "scores": at.header, "rename-1": at.foot.cut_x(-70)[1].inset(1, 3)}

    def _streak_in_words(self) -> str:
        days = tr_count("{count} day in a row", "{count} days in a row", self._streak)
        return days if self.match.counts[0].streak else tr("Played late")

    def for_others(self, address: str) -> str:
        notes = "🔥 " * self.match.counts[0].streak + self._streak_in_words()
        notes = tr("{when}, with hints", when=notes) if self.match.saved.hinted else notes
        figures = (
            self.match.game.pads[0].total,
            self.outcome.stars(0),
            grades.marks(self.outcome.reviews[0]),
        )
        text = praise.daily_in_text(self._day, mode_name(self.match.rules), *figures, notes)
        return f"{text}\n{address}".strip()

    def draw(self, canvas: Canvas, room: Rect) -> None:
        at, review, own = lay_out(room), self.outcome.reviews.get(0), self.outcome.person_game(0)
        canvas.backdrop(_paint_ticket, room)
        title, when = at.header.inset(4, 2).cut_x(-76)
        canvas.text(
            self.match.mode.title,
            title,
            palette.GOLD,
            canvas.largest(self.match.mode.title, title.w),
            LEFT,
        )
        number, day = when.grid(1, 2)
        canvas.text(
            tr_as("daily", "No. {number}", number=daily_number(self._day)),
            number,
            palette.WHITE,
            Font.BOLD,
            RIGHT,
        )
        canvas.text(date_in_words(self._day), day, palette.WHITE, align=RIGHT)
        figure, stars, caption = at.score.inset(2, 2).share_down([44, 22, 10])
        with canvas.spoken_as(tr("You scored {score}.", score=self.total(0))):
            show.numerals(canvas, self.total(0), figure)
        show.stars(canvas, stars, self.stars(0))
        flame, streak = at.foot.trimmed(left=4, right=72).cut_x(16, gap=3)
        canvas.icon(Sprite.SMALL_FLAME, flame)
        canvas.paragraph(self._streak_in_words(), streak, palette.INK)
        self.draw_name_card(canvas, self.boxes(room)["rename-1"])
        dukes = own.verdict.duke if own and own.verdict and self.counted == 1 else None
        show.duke(
            canvas,
            at.duke,
            show.TELLING if dukes is None else show.AMAZED if self.total(0) > dukes else show.GLAD,
        )
        if review and self.counted == 1:
            words = praise.caption(self.outcome.stars(0), bool(self.match.saved.hinted))
            with canvas.spoken_as(
                spoken.sentences(praise.stars_in_words(self.outcome.stars(0)), words)
            ):
                canvas.text(words, caption, palette.WHITE)
            _draw_marks(canvas, at.marks, grades.marks(review))
        if review and dukes is not None:
            words = praise.about_the_daily(review, dukes, self.match.mode.terms)
            show.bubble(canvas, at.bubble, words, at.duke)


def _draw_marks(canvas: Canvas, box: Rect, marks: list[Mark]) -> None:
    grid, legend = box.inset(2, 3).cut_x(-84) if box.w > 150 else box.inset(2, 3).cut_y(-30)
    across = 9 if len(marks) > 20 else 5
    side = min(grid.w // across, grid.h // (down := ceil(len(marks) / across)))
    for mark, tile in zip(
        marks, grid.centred(side * across, side * down).grid(across, down, gap=1), strict=False
    ):
        canvas.rect(tile, (palette.FELT, palette.BLUE, palette.NAVY)[mark])
        canvas.icon(Sprite.ROUND_MARK, tile, mark)
    meanings = tr("Duke's move"), tr("Close to it"), tr("One to learn")
    for mark, row in zip(Mark, legend.centred(84, 30).grid(1, 3), strict=True):
        canvas.icon(Sprite.ROUND_MARK, row.cut_x(9)[0], mark)
        with canvas.spoken_as(spoken.row(meanings[mark], marks.count(mark))):
            canvas.text(meanings[mark], row.trimmed(left=12), palette.SILVER, align=LEFT)


def _paint_ticket(canvas: Canvas, room: Rect) -> None:
    at = lay_out(room)
    furniture.sunburst(canvas, at.duke.centre)
    canvas.panel(Sprite.TICKET, at.ticket)
    canvas.rect(at.ticket.inset(4, 4).trimmed(bottom=at.foot.h), palette.INK)
    canvas.rect(at.header, palette.WINE)
    paint_rail(canvas)
