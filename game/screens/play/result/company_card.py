"""What the results of a duel and of a larger company have in common."""

from game.ai.coach import grades
from game.ai.coach.grades import Mark
from game.records.names import MAX_NAME
from game.screens import characters
from game.screens.play.result.card import Card
from game.text import praise, spoken
from game.text.language import tr, tr_count


class CompanyCard(Card):
    def refresh(self) -> None:
        super().refresh()
        match = self.match
        self._last_word = characters.last_word(self.outcome)
        self._record = ""
        self._evening = self.outcome.evening()
        if match.people and not match.counts[match.people[0]].rivalry:
            self._record = tr("Not recorded") if match.is_practice else tr("Not in your record")

    @property
    def is_triumph(self) -> bool:
        return any(seat in self.match.people for seat in self.match.game.winners)

    def headline(self) -> str:
        first, *others = self.match.game.winners
        if others:
            return tr("A TIE!")
        return tr("{name} WINS!", name=self.name(first).upper()[:MAX_NAME])

    def _winning_score(self, turn: int) -> str:
        """What the winner scored in the round, if it was anything."""
        pad = self.match.game.pads[self.match.game.winners[0]]
        cell = list(pad.written)[turn - 1]
        points = pad.points_that_count(cell)
        box = self.match.mode.terms.box(cell.box)
        return f"+{points} {box}" if points else ""

    def _spoken(self, seat: int) -> str:
        stars = praise.stars_in_words(self.stars(seat)) if self.stars(seat) else ""
        hints = tr("with hints") if seat in self.match.saved.hinted else ""
        wins = self._evenings_wins(seat)
        tally = (
            tr_count("{count} win this evening", "{count} wins this evening", wins) if wins else ""
        )
        return spoken.row(self.name(seat), self.total(seat), hints, tally, stars)

    def _evenings_wins(self, seat: int) -> int:
        if self._evening.games > 1 and self.is_counted:
            return self._evening.wins[seat]
        return 0

    def _remark(self) -> str:
        """Between people, the loser gets a kind word that is true."""
        if word := self._last_word:
            return tr(
                "{name}: {sentence}",
                name=self.name(word.seat),
                sentence=tr('"{remark}"', remark=word.words),
            )
        reviews = self.outcome.reviews
        ranks = self.outcome.ranks()
        best, other = list(ranks)[:2]
        if not {best, other} <= reviews.keys() or ranks[other] == 1:
            return ""
        if reviews[other].given_away < reviews[best].given_away:
            return tr(
                "{name} chose better, but the dice said no.", name=self.name(other)[:MAX_NAME]
            )
        rounds = grades.marks(reviews[other]).count(Mark.BEST)
        if not rounds:
            return ""
        return tr_count(
            "{name} played {count} round just like Duke.",
            "{name} played {count} rounds just like Duke.",
            rounds,
            name=self.name(other)[:MAX_NAME],
        )

    def _is_crowned(self, seat: int) -> bool:
        return self.is_counted and seat in self.match.game.winners

    def _mood(self, seat: int) -> int:
        if not self.is_counted:
            return characters.CALM
        return characters.GLAD if self._is_crowned(seat) else characters.SORE
