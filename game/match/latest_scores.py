"""This module holds the latest scores, read from a game's moves, so that they outlast a reload."""

from typing import NamedTuple

from game.records.saved_game import SavedGame
from game.rules.pad import Pad
from game.rules.ruleset import Cell
from game.rules.state import Correct, Score, Undo


class WrittenScore(NamedTuple):
    """This is a score, between the pads before and after it."""

    seat: int
    cell: Cell
    before: Pad
    after: Pad

    @property
    def points(self) -> int:
        return 0 if self.after.is_void(self.cell) else self.after.written[self.cell]

    @property
    def extra(self) -> int:
        return self.after.extra - self.before.extra

    @property
    def bonus(self) -> int:
        return self.after.rules.bonus * self.wins_bonus

    @property
    def wins_bonus(self) -> bool:
        column = self.cell.column
        return bool(self.after.bonus(column)) and not self.before.bonus(column)


def latest(saved: SavedGame) -> list[WrittenScore]:
    """Returns the last score, or those of all rivals who have just played, the oldest first."""
    game, people = saved.game, saved.people
    news: list[WrittenScore] = []
    for move in reversed(game.moves):
        if isinstance(move, Undo | Correct):
            break
        if isinstance(move, Score):
            seat = (game.last_seat - len(news)) % len(game.pads)
            if news and (not people or seat in people or game.last_seat in people):
                break
            pad = game.pads[seat]
            news.insert(0, WrittenScore(seat, move.cell, pad.erase(move.cell), pad))
    return news
