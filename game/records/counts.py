"""What a game counts for. That is never stored, and nothing else decides it."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

from game.records.origin import Kind, Origin, Ruling
from game.records.seat import Seat

PAST_MIDNIGHT = 3 * 60 * 60 * 1000
"""A daily game that was begun on its day may end on the next, within this many milliseconds."""
FINISHED, UNDER_WAY, GIVEN_UP = range(3)


class Counts(NamedTuple):
    top_ten: bool = False
    statistics: bool = False
    trophies: bool = False
    daily: bool = False
    """Whether it is the player's one attempt at the daily game that has these dice."""
    streak: bool = False
    rivalry: bool = False

    @property
    def is_practice(self) -> bool:
        return not any(self)


class Attempt(NamedTuple):
    """One game or run on a seed's dice, whether it has ended or not."""

    id: str
    origin: Origin
    seats: tuple[Seat, ...]
    """Each has its player's main id."""
    rows: tuple[int, ...]
    """Which of the seed's rows of dice each seat throws."""
    state: int
    """FINISHED, UNDER_WAY or GIVEN_UP."""
    day: date
    clock: int
    """With `day`, when it ended. For a game under way, both are the present."""
    moves: str = ""
    rank: tuple[int, ...] = ()
    """Of two ways that one run went, the lower rank got further."""

    @property
    def order(self) -> tuple[int, str, int, tuple[int, ...], int, str]:
        """Of two ways that one game went, the first to be finished comes first."""
        return self.origin.began, self.id, self.state, self.rank, self.clock, self.moves


def counts_for(game: Attempt, seat: int, on_these_dice: Iterable[Attempt]) -> Counts:
    """What a person's part in a game counts for, given the other games on its seed."""
    origin = game.origin
    earlier = [other for other in on_these_dice if other.order < game.order]
    if origin.ruling is Ruling.PRACTICE:
        return Counts()
    if origin.kind is Kind.REAL_DICE:
        is_played_out = game.state != GIVEN_UP
        return Counts(statistics=is_played_out, rivalry=is_played_out)
    if origin.kind is Kind.REPLY:
        is_new = not (origin.against_practice or any(_is_same_duel(game, each) for each in earlier))
        return Counts(rivalry=is_new or origin.ruling is not None)
    if not _is_first_sight(game, seat, earlier):
        return Counts()
    is_daily = origin.daily is not None and game.rows[seat] == 0
    if game.state == GIVEN_UP:
        return Counts(daily=is_daily)
    people = (number for number, each in enumerate(game.seats) if each.is_person)
    is_fair = all(_is_first_sight(game, number, earlier) for number in people)
    return Counts(
        top_ten=True,
        statistics=True,
        trophies=True,
        daily=is_daily,
        streak=is_daily and _is_in_time(game),
        rivalry=is_fair and not origin.against_practice,
    )


def _is_first_sight(game: Attempt, seat: int, earlier: list[Attempt]) -> bool:
    if game.origin.ruling:
        return True
    player = game.seats[seat].id
    # A player's own challenge may come from a device whose games are not here.
    is_own_code = any(each.recording and each.id == player for each in game.seats)
    if is_own_code:
        return False
    return not any(
        game.rows[seat] in other.rows and _has_watched(player, other) for other in earlier
    )


def _has_watched(player: str, game: Attempt) -> bool:
    """Anyone may have watched a company of rivals. A reply shows pads, but no dice."""
    people = [seat.id for seat in game.seats if seat.is_person]
    if people:
        return player in people
    return game.origin.kind is not Kind.REPLY


def _is_same_duel(one: Attempt, other: Attempt) -> bool:
    is_finished = other.state == FINISHED and not other.origin.against_practice
    has_same_players = {seat.id for seat in one.seats} == {seat.id for seat in other.seats}
    return is_finished and one.rows == other.rows and has_same_players


def _is_in_time(game: Attempt) -> bool:
    origin = game.origin
    if origin.ruling or origin.daily is None:
        return origin.ruling is Ruling.COUNTED
    if game.day <= origin.daily:
        return True
    is_next_day = game.day - origin.daily == timedelta(1)
    was_begun_in_time = origin.began_on is not None and origin.began_on <= origin.daily
    return is_next_day and was_begun_in_time and game.clock - origin.began <= PAST_MIDNIGHT
