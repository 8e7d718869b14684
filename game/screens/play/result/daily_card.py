"""This module holds the result of a daily game, and the lines that tell it to others without
giving the dice away."""

from game.screens.play.result.cards import SoloCard
from game.text import summaries
from game.text.figures import date_in_words, percent_in_full
from game.text.language import tr, tr_count
from game.ui.drawing import Canvas


class DailyCard(SoloCard):
    def refresh(self) -> None:
        super().refresh()
        self._streak = self.outcome.streak()

    def headline(self, canvas: Canvas) -> str:
        assert self.match.saved.origin.daily
        return date_in_words(self.match.saved.origin.daily)

    def lines(self) -> list[tuple[str, int | None]]:
        review, own = self.outcome.reviews.get(0), self.outcome.person_game(0)
        duke = own.verdict.duke if own and own.verdict else None
        share = percent_in_full(review.accuracy) if review else "…"
        return [
            *super().lines()[:1],
            (tr("Duke scores {points}", points="…" if duke is None else duke), duke),
            (tr("Accuracy {share}", share=share), None),
            (self._marks(), None),
        ]

    def _marks(self) -> str:
        saved, days = self.match.saved, self._streak
        when = tr_count("{count} day in a row", "{count} days in a row", days)
        when = when if self.match.counts[0].streak else tr("Played late")
        return tr("{when}, with hints", when=when) if saved.hinted else when

    def for_others(self, address: str) -> str:
        rules, saved = self.match.rules, self.match.saved
        first = tr(
            "Hi Roller, {date}: {score} at {mode}",
            date=saved.origin.daily,
            score=saved.game.pads[0].total,
            mode=summaries.mode_name(rules),
        )
        _, (duke, _), (accuracy, _), (marks, _) = self.lines()
        return "\n".join(filter(None, (first, f"{accuracy} · {duke}", marks, address)))
