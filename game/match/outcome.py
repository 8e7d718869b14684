"""A finished match: how it stands in the top ten, and the coach's review of it."""

from collections.abc import Iterator
from contextlib import suppress

from game.ai.coach import analysis
from game.ai.coach.analysis import Review
from game.ai.solver import solutions
from game.ai.solver.solutions import SolutionError
from game.match.match import Match
from game.rules.seat import Seat
from game.store.profile import Profile
from game.store.top_ten import entry_id


class Outcome:
    def __init__(self, profile: Profile, match: Match) -> None:
        self.match = match
        self._profile = profile
        self.entries = {seat: entry_id(match.saved, seat) for seat in match.people}
        """The ids of the people's rows in the top ten, by seat."""
        self.reviews: dict[int, Review] = {}

    def places(self) -> dict[int, int]:
        """By seat, counted from 1, for those who are in the top ten."""
        ids = [entry.id for entry in self._profile.top_ten(self.match.rules)]
        return {seat: ids.index(row) + 1 for seat, row in self.entries.items() if row in ids}

    def ranks(self) -> dict[int, int]:
        """By seat, the winner first. Equal scores share a rank."""
        totals = [pad.total for pad in self.match.game.pads]
        ranks = {
            seat: 1 + sum(other > total for other in totals) for seat, total in enumerate(totals)
        }
        return dict(sorted(ranks.items(), key=lambda each: each[1]))

    def par(self) -> int | None:
        """None without the coach, whose review says why."""
        with suppress(SolutionError):
            return round(solutions.par(self.match.rules))
        return None

    def earlier_average(self) -> int | None:
        """Of the games before this one, if there were any."""
        record, saved = self._profile.statistics(self.match.rules), self.match.saved
        own = [saved.game.pads[seat].total for seat in saved.counted_seats]
        if record.games <= len(own):
            return None
        return round((record.average * record.games - sum(own)) / (record.games - len(own)))

    def review(self) -> Iterator[None]:
        """Fills `reviews`, a slice at a time, and adds them to the statistics."""
        for seat, row in self.entries.items():
            self.reviews[seat] = yield from analysis.review(self.match.game, seat)
            self._profile.add_review(self.match.rules, row, self.reviews[seat].given_away)

    def rename(self, seat: int, name: str) -> None:
        """In the top ten, and for the next game."""
        match, settings = self.match, self._profile.settings
        old, new = match.seats[seat], Seat(name)
        seats = (*match.seats[:seat], new, *match.seats[seat + 1 :])
        match.saved = match.saved._replace(seats=seats)
        self._profile.rename(match.rules, self.entries[seat], name)
        self._profile.change_settings(
            settings._replace(
                name=name if seat == match.people[0] else settings.name,
                seats=tuple(new if each == old else each for each in settings.seats),
            )
        )
