"""An evening is a series of games of one company, with no long break between them."""

from collections import Counter
from typing import NamedTuple

from game.records.past_game import PastGame
from game.records.records import Records

LONGEST_BREAK = 3 * 60 * 60 * 1000
"""In milliseconds, from the end of one game to the start of the next."""


class Evening(NamedTuple):
    games: int
    wins: list[int]
    """By the seats of the last game. A tie is a win for each."""


def evening(records: Records, last: PastGame) -> Evening:
    """The evening up to and with this game."""
    company = _company(records, last)
    games = [last]
    for past in reversed(records.games()):
        if past.clock < games[-1].origin.began - LONGEST_BREAK:
            break
        is_earlier = past.clock < last.clock and not past.given_up
        if is_earlier and sorted(_company(records, past)) == sorted(company):
            games.append(past)
    wins = Counter(
        member
        for past in games
        for member, result in zip(_company(records, past), past.results, strict=True)
        if result.score == max(each.score for each in past.results)
    )
    return Evening(len(games), [wins[each] for each in company])


def _company(records: Records, past: PastGame) -> list[str]:
    """A rival may sit twice, and then only the names differ."""
    return [seat.name if seat.rival else seat.id for seat in records.seats(past)]
