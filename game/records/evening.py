"""An evening is a run of games between the same seats, with no long break between them."""

from collections import Counter
from typing import NamedTuple

from game.records.past_game import PastGame
from game.records.records import Records

LONGEST_BREAK = 3 * 60 * 60 * 1000
"""The break is in milliseconds, from the end of one game to the start of the next."""


class Evening(NamedTuple):
    games: int
    wins: list[int]
    """The wins go by the seats of the last game. A tie is a win for each."""


def evening(records: Records, last: PastGame) -> Evening:
    """Returns the evening up to and with this game."""
    seats, games = _sitters(records, last), [last]
    for past in reversed(records.games()):
        if past.clock < games[-1].origin.began - LONGEST_BREAK:
            break
        is_earlier = past.clock < last.clock and not past.given_up
        if is_earlier and sorted(_sitters(records, past)) == sorted(seats):
            games.append(past)
    wins = Counter(
        sitter
        for past in games
        for sitter, result in zip(_sitters(records, past), past.results, strict=True)
        if result.score == max(each.score for each in past.results)
    )
    return Evening(len(games), [wins[each] for each in seats])


def _sitters(records: Records, past: PastGame) -> list[str]:
    """A rival may sit twice, and then only the names differ."""
    return [seat.name if seat.rival else seat.id for seat in records.seats(past)]
