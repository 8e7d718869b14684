"""The whole route, to look at from a shop or a table."""

from functools import cache
from typing import NamedTuple

from game.match.tour_match import TourMatch
from game.rules.tour.run import Phase
from game.screens.tour import parts
from game.screens.tour.base import RunOverlay
from game.screens.tour.map import boat, cabins
from game.screens.tour.map.layout import lay_out, lay_out_boat
from game.screens.tour.map.papers import Papers
from game.stage.stage import Stage
from game.text import spoken
from game.text.language import tr
from game.text.tour import words
from game.ui.drawing import LEFT, Canvas, Font, Rect, furniture, palette
from game.ui.targets import Target


class Layout(NamedTuple):
    card: Rect
    back: Rect


@cache
def lay_out_route(screen: Rect) -> Layout:
    water = lay_out_boat(screen).water.trimmed(3, 6, 3, 3)
    if screen.is_tall:
        card, back = water.cut_y(-28, gap=4)
        return Layout(card, back.cut_x(70)[0])
    side, card = water.cut_x(56, gap=4)
    return Layout(card, side.cut_y(-24)[1])


class RouteScreen(RunOverlay):
    def __init__(self, stage: Stage, match: TourMatch) -> None:
        super().__init__(stage, match)
        self._papers = Papers(self.profile, match)

    def update(self) -> bool:
        return cabins.is_on_a_beat(self.stage)

    def targets(self) -> list[Target]:
        screen = self.stage.box
        back = self.back_button(lay_out_route(screen).back)
        return [back, *cabins.cabin_targets(screen, self.tour.run, self._papers, self.choose)]

    def describe(self, drawn: list[str]) -> list[str]:
        run = self.tour.run
        return [
            tr("THE ROUTE"),
            cabins.heading(run.leg),
            cabins.twist_in_words(run, run.leg),
            self._terms(run.leg),
        ]

    def _terms(self, leg: int) -> str:
        """What the leg asks for, or how it went."""
        run = self.tour.run
        if cabins.win_at(run, leg):
            return spoken.sentences(cabins.past_in_words(run, leg), self._papers.friend_at(leg))
        sentences = [tr("Target {points}", points=cabins.target_on_show(run, leg))]
        if leg == run.leg and run.phase is Phase.SITTING:
            if prize := run.sitting.prize:
                sentences.append(tr("Prize: {name}", name=words.of_item(prize).name))
        elif run.can_raise and not run.cup.always_raises:
            sentences.append(tr("Raised: {points}", points=run.target_at(leg, is_raised=True)))
        return spoken.sentences(*sentences, cabins.past_in_words(run, leg))

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        run, beat = self.tour.run, cabins.beat_of(self.stage)
        leg = cabins.leg_with_id(run, lit)
        if leg is None:
            leg = cabins.leg_with_id(run, self.chosen or cabins.cabin_id(run.leg))
        assert leg is not None
        boat.draw_boat(canvas, beat)
        cabins.draw_cabins(canvas, run, self._papers, beat, leg)
        at = lay_out(canvas.box, shows_prize=False)
        self._papers.draw_sign(canvas, at.sign)
        parts.draw_purse(canvas, at.purse, run.chips, run.has_spare_life)
        self._draw_card(canvas, lay_out_route(canvas.box).card, leg)

    def _draw_card(self, canvas: Canvas, card: Rect, leg: int) -> None:
        run = self.tour.run
        furniture.card(canvas, card)
        face, inside = card.inset(5, 4).cut_x(48, gap=5)
        mood = parts.BEATEN if cabins.win_at(run, leg) else parts.CALM
        parts.draw_host(canvas, face.centred(48, 48), leg, mood, is_lit=True)
        top, below = inside.cut_y(12)
        canvas.text(cabins.heading(leg).upper(), top, palette.WINE, Font.BOLD, LEFT)
        text = f"{cabins.twist_in_words(run, leg)}\n{self._terms(leg)}"
        canvas.paragraph(text, below, palette.INK, second=palette.WINE)
