"""A finished match: how it stands in the top ten, and the coach's review of it."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import cache

from game.ai.coach import grades
from game.ai.coach.analysis import Review, Step
from game.match import lessons, work
from game.match.deciding_turn import DecidingTurn, deciding_turn
from game.match.lessons import Puzzle
from game.match.match import Match
from game.records import daily, edits, past_game, statistics
from game.records.dated import DatedGame
from game.records.evening import Evening, evening
from game.records.past_game import PastGame
from game.records.records import PersonGame
from game.records.rivalry import Rivalry, leads, rivalry
from game.records.saved_game import SavedGame
from game.rules.pad import Pad
from game.store.files.fields import MAX_COUNT
from game.store.profile import Profile
from game.task import Task, Work


class Occasion(Enum):
    JUST_ENDED = auto()
    PAST = auto()
    REPLY = auto()


def _past_game_of(profile: Profile, saved: SavedGame) -> PastGame:
    moves = saved.spelled_moves
    for past in profile.read_records().endings_of(saved.id):
        if past.moves == moves:
            return past
    # Only a reply between two strangers is not kept.
    return past_game.ended(DatedGame(saved, profile.today(), MAX_COUNT))


class Outcome:
    def __init__(self, profile: Profile, match: Match) -> None:
        self.match = match
        self._profile = profile
        self.past = _past_game_of(profile, match.saved)
        self.entries = {seat: self.past.entry_id(seat) for seat in match.people}
        """The ids of the people's rows in the top ten, by seat."""
        self._average_before = cache(
            lambda player: statistics.average_before(profile.read_records(), player, self.past)
        )
        self.race: list[list[int]] = []
        """Each seat's total after each round. A solo game has none."""
        self.deciding_turn: DecidingTurn | None = None
        """Only a game of three or more seats, with one winner, has one."""
        self.reviews: dict[int, Review] = {}
        self.trophies: list[tuple[int, str]] = []
        """The trophies that the game has earned, each with its seat."""
        self.review = Task(self._review())
        """The task that fills `race`, `deciding_turn`, `reviews` and `trophies`."""

    def refresh(self) -> None:
        """Follows a change of who played the game, or of what it counts for."""
        seats = self._profile.read_records().seats(self.past)
        self.match.saved = self.match.saved._replace(seats=seats)
        self.match.count_again()

    def person_game(self, seat: int) -> PersonGame | None:
        games = self._profile.read_records().person_games(self.past)
        return next((each for each in games if each.seat == seat), None)

    def places(self) -> dict[int, int]:
        """The place in the top ten, counted from 1, of each seat that has one."""
        ids = [entry.id for entry in self._profile.high_scores.top_ten(self.match.rules)]
        return {seat: ids.index(row) + 1 for seat, row in self.entries.items() if row in ids}

    def ranks(self) -> dict[int, int]:
        """Each seat's rank, the winner first. Equal scores share a rank."""
        totals = [pad.total for pad in self.match.game.pads]
        best_first = sorted(totals, reverse=True)
        seats = sorted(range(len(totals)), key=lambda seat: -totals[seat])
        return {seat: best_first.index(totals[seat]) + 1 for seat in seats}

    @property
    def has_stars(self) -> bool:
        """Whether a review has come, or may still."""
        return bool(self.reviews) or not (self.review.is_done or self.match.game.has_real_dice)

    def stars(self, seat: int) -> int:
        """0 until the seat's game has been reviewed."""
        review = self.reviews.get(seat)
        return grades.stars(self.match.rules, review.given_away) if review else 0

    def puzzle(self, seat: int, step: Step) -> Puzzle:
        own = self.person_game(seat)
        waiting = lessons.of_games(self.match.rules, [own] if own else [])
        lesson = next((each for each in waiting if each.number == step.number), None)
        return Puzzle(step.position, lesson)

    def earlier_average(self) -> int | None:
        """The average of the first person's earlier games, if there were any."""
        if not self.match.people:
            return None
        average = self._average_before(self.match.seats[self.match.people[0]].id)
        return None if average is None else round(average)

    def rivalry(self, seat: int) -> Rivalry | None:
        """The first person's record against this seat, this game included."""
        people, seats = self.match.people, self.match.seats
        if not people or seat == people[0]:
            return None
        found = rivalry(
            self._profile.read_records(), seats[people[0]].id, seats[seat].id, self.past.clock
        )
        return found if found.games else None

    def duel_winners(self, seat: int) -> list[int | None]:
        """The seat that won each game of that record, oldest first, or None for a tie."""
        person, seats = self.match.people[0], self.match.seats
        records = self._profile.read_records()
        winners: list[int | None] = []
        for lead in leads(records, seats[person].id, seats[seat].id, self.past.clock):
            if lead == 0:
                winners.append(None)
            else:
                winners.append(person if lead > 0 else seat)
        return winners

    def evening(self) -> Evening:
        return evening(self._profile.read_records(), self.past)

    def streak(self) -> int:
        """The streak as it stood on the day of a daily game."""
        day = self.past.origin.daily
        if not (day and self.match.counts[0].streak):
            return 0
        days = daily.streak_days(self._profile.read_records(), self.match.seats[0].id)
        return daily.streak(days, day)

    def _review(self) -> Work[None]:
        match = self.match
        if not match.is_solo:
            self.race = yield from _race(match.game.pads)
        if len(match.seats) > 2:
            self.deciding_turn = yield from deciding_turn(match.game, self.race)
        if match.game.has_real_dice:  # The coach has seen no throws.
            return
        for seat in (*match.people, *match.saved.friends):
            review = yield from work.review(self._profile, self.past, match.game, seat)
            self.reviews[seat] = review._replace(is_hinted=seat in match.saved.hinted)
        for seat in match.people:
            yield from self._find_trophies(seat)

    def _find_trophies(self, seat: int) -> Work[None]:
        """They are written down, since a merge may later show that the game was practice."""
        won = yield from work.trophies_of(self._profile.read_records(), self.match.seats[seat].id)
        new = sorted(
            each
            for each, past in won.items()
            if isinstance(past, PastGame) and past.key == self.past.key
        )
        self.trophies += ((seat, each) for each in new)
        own = self.person_game(seat)
        if own and not set(new) <= set(own.trophies):
            earned = list({*new, *own.trophies})
            self._profile.facts.change(edits.keep_trophies(self.past, seat, earned))


def _race(pads: Sequence[Pad]) -> Work[list[list[int]]]:
    race = []
    for pad in pads:
        yield None
        totals = [pad.total]
        for cell in reversed(list(pad.written)):
            pad = pad.erase(cell)
            totals.insert(0, pad.total)
        race.append(totals)
    return race
