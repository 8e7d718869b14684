"""A change to an earlier turn with real dice, before it is made."""

from dataclasses import dataclass
from functools import cached_property

from game.rules.entries import Entry, Points, Told, points_for
from game.rules.pad import Pad
from game.rules.ruleset import Cell
from game.rules.state import Game, cells_to_correct, corrected_pad


@dataclass(frozen=True)
class Correction:
    game: Game
    turn: int

    @property
    def seat(self) -> int:
        return self.turn % len(self.game.pads)

    @property
    def old(self) -> Entry:
        return self.game.entries[self.turn]

    @cached_property
    def pad(self) -> Pad:
        """The pad as it is now, without this turn."""
        return self.game.pads[self.seat].erase(self.old.cell)

    @cached_property
    def pad_for_jokers(self) -> Pad:
        """`pad`, also without a joker's box that was filled later, and so made no joker yet."""
        seats = len(self.game.pads)
        joker = self.game.rules.joker
        for later in self.game.entries[self.turn + seats :: seats]:
            if joker and later.cell.box == joker.box:
                return self.pad.erase(later.cell)
        return self.pad

    def cells_for(self, told: Told) -> list[Cell]:
        cells = cells_to_correct(self.game, self.turn)
        pad = self.pad_for_jokers
        if isinstance(told, Points):
            return [cell for cell in cells if told in self.points_for(cell)]
        if pad.is_joker(told):
            return [cell for cell in cells if cell in pad.cells_for(told)]
        return cells

    def points_for(self, cell: Cell) -> list[Points]:
        return points_for(self.pad_for_jokers, cell)

    def pad_after(self, entry: Entry) -> Pad:
        return corrected_pad(self.game, self.turn, entry)
