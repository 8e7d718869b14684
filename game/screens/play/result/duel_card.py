"""This module holds two friends on the same dice: both pads, the winner, and how much of the gap
was skill."""

from game.screens.play.pads import describe_pads, draw_pads
from game.screens.play.result.cards import Card
from game.text.figures import whole
from game.text.language import tr
from game.text.people import shown
from game.ui.drawing import CENTRE, Canvas, Rect, palette

BESIDE = 62
"""This is the width of the words, where they fit beside the pads."""


class DuelCard(Card):
    def height(self, is_portrait: bool) -> int:
        return 240 if is_portrait else 180

    def name_boxes(self, box: Rect) -> dict[int, Rect]:
        return {}

    def draw_body(self, canvas: Canvas, box: Rect) -> None:
        if canvas.box.is_tall:
            pads, words = box.cut_y(-44, gap=2)
        elif len(self.match.rules.columns) == 1:
            pads, words = box.cut_x(-BESIDE, gap=4)
        else:
            pads, words = box.trimmed(bottom=-3).cut_y(-19)
        with canvas.spoken_as(*describe_pads(self.match)):
            draw_pads(canvas, self.match, (0, 1), pads, across=2)
        lines = self._lines(canvas)
        while lines and not canvas.fits(
            text := ("\n\n" if words.is_tall else "\n").join(lines), words
        ):
            lines.pop()
        if lines:
            canvas.paragraph(text, words, palette.NAVY, CENTRE)

    def _lines(self, canvas: Canvas) -> list[str]:
        match, reviews, lines = self.match, self.outcome.reviews, []
        if len(reviews) == len(match.seats):
            best, other = self.ranks
            gap = match.game.pads[best].total - match.game.pads[other].total
            skill = round(reviews[other].given_away - reviews[best].given_away)
            blanks = {"skill": whole(skill, signed=True), "luck": whole(gap - skill, signed=True)}
            name = canvas.shortened(shown(match.seats[best].name), 50)
            lines.append(tr("{name}: skill {skill}, luck {luck}", name=name, **blanks))
        notes = [record] if (record := self.record(1)) else []
        hinted = [
            canvas.shortened(shown(match.seats[seat].name), 36)
            for seat in sorted(match.saved.hinted)
        ]
        if hinted:
            notes.append(tr("Hints: {names}", names=", ".join(hinted)))
        if match.people and not match.counts[0].rivalry:
            notes[: bool(record)] = [
                tr("Not recorded") if match.is_practice else tr("Not in your record")
            ]
        both = " · ".join(notes)
        is_short_of_lines = len(match.rules.columns) > 1 and not canvas.box.is_tall
        return lines + ([both] if is_short_of_lines and notes else notes)
