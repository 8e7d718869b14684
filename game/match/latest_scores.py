"""The latest scores, read from a game's moves, so that they outlast a reload."""

from typing import NamedTuple

from game.records.saved_game import SavedGame
from game.rules.pad import Pad
from game.rules.ruleset import Cell
from game.rules.state import Correct, Score, Undo


class WrittenScore(NamedTuple):
    """A score, between the pads before and after it."""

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
        return self.after.rules.bonus if self.wins_bonus else 0

    @property
    def wins_bonus(self) -> bool:
        column = self.cell.column
        return bool(self.after.bonus(column)) and not self.before.bonus(column)


def latest(saved: SavedGame) -> list[WrittenScore]:
    """The last score, or those of all rivals who have just played, the oldest first."""
    game, people = saved.game, saved.people
    scores: list[WrittenScore] = []
    for move in reversed(game.moves):
        if isinstance(move, Undo | Correct):
            break
        if isinstance(move, Score):
            seat = (game.last_seat - len(scores)) % len(game.pads)
            are_both_rivals = seat not in people and game.last_seat not in people
            if scores and not (people and are_both_rivals):
                break
            pad = game.pads[seat]
            scores.insert(0, WrittenScore(seat, move.cell, pad.erase(move.cell), pad))
    return scores
