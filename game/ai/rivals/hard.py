"""The hard rival follows the coach until the last turn of all. Then only winning counts."""

from functools import lru_cache

from game.ai.solver import forecast
from game.ai.solver.turn import Turn
from game.rules.pad import Pad

POINT_WORTH = 1e-7
"""A point is worth this chance of winning, so it only decides between equal chances."""


def turn(pad: Pad, to_beat: int | None) -> Turn:
    return forecast.turn(pad) if to_beat is None else _last_turn(pad, to_beat)


@lru_cache(1)
def _last_turn(pad: Pad, to_beat: int) -> Turn:
    def liking(total: float) -> float:
        if total > to_beat:
            share_of_win = 1.0
        elif total == to_beat:
            share_of_win = 0.5
        else:
            share_of_win = 0.0
        return share_of_win + POINT_WORTH * total

    return Turn(pad, lambda cell, points: pad.write(cell, points).total, liking)
