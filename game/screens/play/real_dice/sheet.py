"""This module holds what is being entered with real dice: this turn, or a correction."""

from game.match.match import Match
from game.rules.dice import SLOTS, Dice
from game.rules.pad import Pad
from game.rules.ruleset import Cell
from game.rules.state import Correct, Entry, cells_to_correct, corrected_pad


class Sheet:
    def __init__(self, match: Match) -> None:
        self._match = match
        self.close()

    def close(self) -> None:
        """Goes back to the turn in play."""
        self._seat: int | None = None
        self.turn: int | None = None
        """This earlier turn is being corrected."""
        self._corrected: Dice = ()

    def show(self, seat: int) -> None:
        self.close()
        self._seat = None if seat == self._match.game.seat else seat

    def correct(self, turn: int) -> None:
        game = self._match.game
        self._seat, self.turn = turn % len(game.pads), turn
        self._corrected = game.entries[turn].dice

    @property
    def seat(self) -> int:
        return self._match.game.seat if self._seat is None else self._seat

    @property
    def is_in_play(self) -> bool:
        return self._seat is None

    @property
    def faces(self) -> Dice:
        return self._match.saved.entered if self.is_in_play else self._corrected

    @property
    def is_complete(self) -> bool:
        return len(self.faces) == len(SLOTS)

    def enter(self, faces: Dice) -> None:
        if self.turn is None:
            self.close()
            self._match.enter(faces)
        else:
            self._corrected = faces

    @property
    def pad(self) -> Pad:
        """Returns the pad on show, without the turn that is being corrected."""
        game = self._match.game
        pad = game.pads[self.seat]
        return pad if self.turn is None else pad.erase(game.entries[self.turn].cell)

    def open_cells(self) -> list[Cell]:
        if not self.is_complete:
            return []
        if self.turn is None:
            return list(self.pad.cells_for(self.faces))
        return cells_to_correct(self._match.game, self.turn)

    def pad_after(self, cell: Cell) -> Pad:
        if self.turn is None:
            return self.pad.score(cell, self.faces)
        return corrected_pad(self._match.game, self.turn, Entry(self.faces, cell))

    def turns(self) -> dict[Cell, int]:
        """Returns the turn that has filled each cell on show."""
        game = self._match.game
        own = range(self.seat, len(game.entries), len(game.pads))
        return {game.entries[turn].cell: turn for turn in own if turn != self.turn}

    def write_correction(self, turn: int, cell: Cell) -> None:
        entry = Entry(self.faces, cell)
        self.close()
        if entry != self._match.game.entries[turn]:
            self._match.play(Correct(turn, entry))
