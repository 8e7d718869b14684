"""A finished match: how it stands in the top ten, and the coach's review of it."""

from collections.abc import Iterator
from contextlib import suppress
from enum import Enum, auto

from game.ai.coach.analysis import Review
from game.ai.solver import solutions
from game.ai.solver.solutions import SolutionError
from game.match import reviewing
from game.match.match import Match
from game.rules import notation
from game.rules.seat import Seat
from game.store import past_game, records, trophies
from game.store.files.fields import MAX_COUNT
from game.store.past_game import PastGame
from game.store.profile import Profile
from game.store.records import Rivalry
from game.store.saved_game import Save
from game.store.settings import Settings


class Occasion(Enum):
    """Of showing a result."""

    NEWS = auto()
    AGAIN = auto()
    """At the table where it was played."""
    PAST = auto()
    REPLY = auto()


class Outcome:
    def __init__(self, profile: Profile, match: Match) -> None:
        self.match = match
        self._profile = profile
        saved = match.saved
        self._key = saved.id, notation.spell(match.rules, saved.game.moves)
        self.entries = {seat: self.past.entry_id(seat) for seat in match.people}
        """The ids of the people's rows in the top ten, by seat."""
        self.reviews: dict[int, Review] = {}
        self.trophies: list[tuple[int, str]] = []
        """Those that this game has earned, each with its seat."""
        self.is_reviewed = False

    @property
    def past(self) -> PastGame:
        """As it is kept, with any name given since."""
        kept = self._profile.past.get(self._key)
        return kept or past_game.of(Save(self.match.saved, self._profile.today(), MAX_COUNT))

    def refresh_names(self) -> None:
        seats = tuple(part.seat for part in self.past.parts)
        self.match.saved = self.match.saved._replace(seats=seats)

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
        """Of the first person's games before this one, if there were any."""
        if not self.match.people:
            return None
        name = self.match.seats[self.match.people[0]].name
        average = self._profile.average_before(self.past, name)
        return None if average is None else round(average)

    def rivalry(self, seat: int) -> Rivalry | None:
        """Of the first person against this seat, with this game."""
        people, seats = self.match.people, self.match.seats
        if not people or seat == people[0]:
            return None
        found = self._profile.rivalry(seats[people[0]].name, seats[seat], self.past.clock)
        return found if found.games else None

    def streak(self) -> int:
        """As it stood on the day of a daily game."""
        past, days = self.past, self._profile.daily_days(self.match.seats[0].name)
        return (
            records.streak(days, past.daily)
            if past.daily in days and past.daily and not past.late
            else 0
        )

    def review(self) -> Iterator[None]:
        """Fills `reviews` and `trophies`, a slice at a time."""
        try:
            for seat in (*self.match.people, *self.match.saved.friends):
                game = self.match.game
                self.reviews[seat] = yield from reviewing.review(
                    self._profile, self.past, game, seat
                )
            for seat in self.match.people:
                played = self._profile.past.played(self.match.seats[seat].name)
                won = yield from trophies.earned(played)
                self.trophies += ((seat, each) for each in won if won[each].key == self._key)
        finally:
            self.is_reviewed = True

    def rename(self, seat: int, name: str, is_news: bool) -> None:
        """Whoever signs a game that has just ended is the one who plays next."""
        profile, old = self._profile, self.match.seats[seat]
        profile.rename_seat(self.past, seat, name)
        settings = profile.settings
        if old.name == Settings().name:  # The games played before there was a name are theirs.
            profile.rename_player(old.name, name)
        elif is_news:
            profile.change_settings(
                settings._replace(
                    name=name if old.name == settings.name else settings.name,
                    seats=tuple(Seat(name) if each == old else each for each in settings.seats),
                )
            )
        self.refresh_names()
