"""One player's result: the score in bulbs, the stars, Duke's remark and the ladder."""

from functools import cache
from typing import NamedTuple

from game.ai.coach import grades
from game.ai.solver.solutions import SolutionError
from game.rules.level import Level
from game.screens.play.result import ladder
from game.screens.play.result.card import Card
from game.stage.button_rail import paint_rail
from game.text import praise, spoken
from game.text.language import tr
from game.ui.art.frames import BRIGHT_PLAQUE
from game.ui.drawing import CENTRE, Canvas, Font, Rect, Sprite, furniture, palette
from game.ui.felt import show

STARS_HEIGHT = 26
"""The part of the stars that hangs below the sign, and their caption."""


class Layout(NamedTuple):
    theatre: Rect
    sign: Rect
    duke: Rect
    bubble: Rect
    ladder: Rect
    name: Rect
    rung: Rect


@cache
def lay_out(room: Rect) -> Layout:
    if room.is_tall:
        theatre, felt = room.cut_y(-90)
        above, below = theatre.cut_y(-70)
        duke, bubble = below.trimmed(8, 6, 9).cut_x(64, gap=8)
        ladder, foot = felt.trimmed(3, 12, 3, 6).cut_y(36, gap=8)
        name, rung = foot.cut_x(74, gap=4)
        return Layout(
            theatre=theatre,
            sign=above.centred(156, 76).moved(y=-7),
            duke=duke,
            bubble=bubble.moved(y=-4),
            ladder=ladder,
            name=name,
            rung=rung,
        )
    theatre, felt = room.cut_y(114)
    name, rest = felt.trimmed(3, 6, 3, 2).cut_x(70, gap=4)
    rung, ladder = rest.cut_y(13)
    return Layout(
        theatre=theatre,
        sign=Rect(16, 12, 148, 72),
        duke=Rect(208, 50, 64, 64),
        bubble=Rect(170, 8, 140, 41),
        ladder=ladder,
        name=name.centred(name.w, 24),
        rung=rung.inset(24),
    )


class SoloCard(Card):
    def refresh(self) -> None:
        super().refresh()
        self._earlier_average = self.outcome.earlier_average()
        try:
            self._rivals_averages = grades.averages(self.match.rules)
        except SolutionError:  # The review tells the player why.
            self._rivals_averages = {}

    @property
    def is_new_best(self) -> bool:
        """A first game is the best so far, whatever it scores."""
        return 1 in self.places.values() and self._earlier_average is not None

    @property
    def is_triumph(self) -> bool:
        usual = min(self._earlier_average or 0, self._rivals_averages.get(Level.MEDIUM, 0))
        return self.match.game.pads[0].total >= usual

    def boxes(self, room: Rect) -> dict[str, Rect]:
        at = lay_out(room)
        banner, sheet = at.sign.trimmed(top=-8).cut_y(18)
        stars = at.sign.trimmed(top=at.sign.h, bottom=-STARS_HEIGHT)
        return {"pad": sheet, "scores": banner, "stars": stars, "rename-1": at.name}

    def headline(self) -> str:
        if self.is_new_best:
            return tr("NEW BEST!")
        if place := self.places.get(0):
            return tr("No. {place} in the top ten", place=place).upper()
        return tr("PRACTICE") if self.match.is_practice else self.match.mode.title

    def draw(self, canvas: Canvas, room: Rect) -> None:
        at = lay_out(room)
        canvas.backdrop(_paint_room, room)
        show.sign(canvas, at.sign, self.beat)
        with canvas.spoken_as(tr("You scored {score}.", score=self.total(0))):
            show.numerals(canvas, self.total(0), at.sign.inset(10).moved(y=-1))
        if self.is_counted:
            show.banner(canvas, at.sign._replace(h=0).inset(8), self.headline())
        self._draw_stars_and_duke(canvas, at)
        self.draw_name_card(canvas, at.name)
        if self._rivals_averages:
            self._draw_ladder(canvas, at)

    def _draw_stars_and_duke(self, canvas: Canvas, at: Layout) -> None:
        review = self.outcome.reviews.get(0)
        stars = self.stars(0)
        terms = self.match.mode.terms
        under_sign = at.sign.trimmed(top=at.sign.h)
        if self.outcome.has_stars:
            show.stars(canvas, under_sign, stars)
        if review and self.is_counted and stars == self.outcome.stars(0):
            show.duke(canvas, at.duke, show.AMAZED if self.is_new_best else show.GLAD)
            words = praise.caption(stars, 0 in self.match.saved.hinted)
            caption = under_sign._replace(y=under_sign.y + 15, h=10)
            with canvas.spoken_as(spoken.sentences(praise.stars_in_words(stars), words)):
                canvas.text(words, caption, palette.WHITE, Font.BOLD, shadow=palette.INK)
            show.bubble(canvas, at.bubble, praise.remark(review, terms), at.duke)
        else:
            show.duke(canvas, at.duke, show.TELLING)
            if self.is_counted and not self.outcome.has_stars:
                words = praise.about_the_pad(self.match.game.pads[0], terms)
                show.bubble(canvas, at.bubble, words, at.duke)

    def _draw_ladder(self, canvas: Canvas, at: Layout) -> None:
        ladder.draw_ladder(canvas, at.ladder, self.total(0), self._rivals_averages)
        canvas.panel(Sprite.PLAQUE, at.rung, BRIGHT_PLAQUE)
        words = ladder.next_rung(self.total(0), self._rivals_averages) if self.is_counted else ""
        canvas.paragraph(words, at.rung.inset(2, 1), palette.GOLD, CENTRE)


def _paint_room(canvas: Canvas, room: Rect) -> None:
    at = lay_out(room)
    show.theatre(canvas, at.theatre, at.sign.centre)
    if not room.is_tall:
        canvas.sprite(Sprite.CHIPS, at.duke.right - 12, at.duke.bottom - Sprite.CHIPS.h + 6)
        for x, y, face in (-38, 16, 3), (-22, 16, 5), (-30, 31, 2):
            canvas.sprite(Sprite.SMALL_DIE, at.duke.x + x, at.duke.bottom - y, face)
    felt = room.trimmed(top=at.theatre.h)
    furniture.felt(canvas, felt)
    furniture.rail(canvas, felt.cut_y(4)[0])
    paint_rail(canvas)
