"""One player's score pad. Only what was written is stored; every total is derived."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from game.rules.boxes import five_alike
from game.rules.dice import SLOTS, Dice
from game.rules.ruleset import Cell, Column, RuleSet


@dataclass(frozen=True)
class Pad:
    rules: RuleSet
    written: Mapping[Cell, int] = field(default_factory=dict)
    """An empty cell is absent, since zero is a score."""
    with_extra: frozenset[Cell] = frozenset()
    """The cells whose joker earned the extra."""
    is_past_first_throw: bool = False
    """Whether the columns that need the first throw are closed, until the turn's score."""
    called: Cell | None = None
    """The only cell that is open, from a call until the turn's score."""

    def __hash__(self) -> int:
        """A dict has no hash, and the coach looks up its work by pad."""
        return hash(frozenset(self.written.items()))

    def write(self, cell: Cell, points: int, is_five_alike: bool = False) -> "Pad":
        with_extra = self.with_extra
        if is_five_alike and self.extra_on_offer:
            with_extra |= {cell}
        return Pad(self.rules, {**self.written, cell: points}, with_extra)

    def score(self, cell: Cell, dice: Dice) -> "Pad":
        return self.write(cell, self.points(cell, dice), five_alike(dice))

    def erase(self, cell: Cell) -> "Pad":
        written = {at: points for at, points in self.written.items() if at != cell}
        return Pad(self.rules, written, self.with_extra - {cell})

    def after_throwing_again(self, call: Cell | None = None) -> "Pad":
        """The pad with only those cells open that a second or third throw may go in."""
        if self.is_past_first_throw or not self.rules.columns[-1].needs_first_throw:
            return self
        return replace(self, is_past_first_throw=True, called=call)

    @property
    def calls(self) -> list[Cell]:
        """The cells that may be called before the next throw."""
        if Column.CALL in self.rules.columns and not self.is_past_first_throw:
            return self.empty_cells(Column.CALL)
        return []

    @cached_property
    def allowed_calls(self) -> list[Cell | None]:
        """Each call that the next throw may come with. None stands for no call."""
        if self.after_throwing_again().open_cells:
            return [None, *self.calls]
        return [*self.calls]

    def points(self, cell: Cell, dice: Dice) -> int:
        box = self.rules.box[cell.box]
        return box.joker_points(dice) if self.is_joker(dice) else box.points(dice)

    def cells_for(self, dice: Dice) -> tuple[Cell, ...]:
        """The open cells that these dice may go in."""
        if not (self.rules.joker and self.is_joker(dice)):
            return self.open_cells
        empty = [self.rules.box[cell.box] for cell in self.open_cells]
        allowed = {box.id for box in self.rules.joker.boxes(empty, dice[0])}
        return tuple(cell for cell in self.open_cells if cell.box in allowed)

    @cached_property
    def _points_in_jokers_box(self) -> int | None:
        joker = self.rules.joker
        return self.written.get(Cell(self.rules.columns[0], joker.box)) if joker else None

    def is_joker(self, dice: Dice) -> bool:
        return self._points_in_jokers_box is not None and five_alike(dice)

    @property
    def extra_on_offer(self) -> int:
        if self.rules.joker and self._points_in_jokers_box:
            return self.rules.joker.extra
        return 0

    def extra_for(self, dice: Dice) -> int:
        return self.extra_on_offer if five_alike(dice) else 0

    @property
    def extra(self) -> int:
        """All that jokers have earned beside their points."""
        return self.extra_on_offer * len(self.with_extra)

    def would_void(self, cell: Cell, dice: Dice) -> bool:
        return self.rules.partner(cell) is not None and self.score(cell, dice).is_void(cell)

    def best_paid(self, dice: Dice) -> Cell:
        """The cell that pays these dice the most, and voids no pair if it can."""
        return max(
            self.cells_for(dice),
            key=lambda cell: -1 if self.would_void(cell, dice) else self.points(cell, dice),
        )

    def empty_cells(self, column: Column) -> list[Cell]:
        return [cell for cell in self.rules.cells_of[column] if cell not in self.written]

    @cached_property
    def open_cells(self) -> tuple[Cell, ...]:
        """The cells that may be written next."""
        if self.called:
            return (self.called,)
        return tuple(
            cell
            for column in self.rules.columns
            if not (self.is_past_first_throw and column.needs_first_throw)
            for cell in self.empty_cells(column)[column.open_part]
        )

    @property
    def is_full(self) -> bool:
        return len(self.written) == len(self.rules.cells)

    def _upper_points_by_face(self, column: Column) -> dict[int, int]:
        cells = {box.face: Cell(column, box.id) for box in self.rules.upper}
        return {face: self.written[cell] for face, cell in cells.items() if cell in self.written}

    def upper_total(self, column: Column) -> int:
        return sum(self._upper_points_by_face(column).values())

    def pace(self, column: Column) -> int:
        """How far the filled upper cells are above three of each face."""
        return sum(points - 3 * face for face, points in self._upper_points_by_face(column).items())

    def bonus(self, column: Column) -> int | None:
        """The bonus once it is earned, 0 once it is out of reach, None while undecided."""
        by_face = self._upper_points_by_face(column)
        if sum(by_face.values()) >= self.rules.bonus_at:
            return self.rules.bonus
        at_best = sum(by_face.get(box.face, len(SLOTS) * box.face) for box in self.rules.upper)
        return None if at_best >= self.rules.bonus_at else 0

    def is_waiting(self, cell: Cell) -> bool:
        """Whether this cell is written, but does not count until its partner is."""
        partner = self.rules.partner(cell)
        return partner is not None and cell in self.written and partner not in self.written

    def is_void(self, cell: Cell) -> bool:
        """Whether this cell and its partner are both written, and do not rise."""
        partner = self.rules.partner(cell)
        written = self.written
        if partner is None or cell not in written or partner not in written:
            return False
        if written[cell] == 0 or written[partner] == 0:  # Striking out one half voids both.
            return True
        return not self.rules.pair_counts(cell.box, written[cell], written[partner])

    def points_that_count(self, cell: Cell) -> int:
        """What is written in a cell, or 0 if it is empty or void."""
        return 0 if self.is_void(cell) else self.written.get(cell, 0)

    def column_total(self, column: Column) -> int:
        return (self.bonus(column) or 0) + sum(
            points
            for cell, points in self.written.items()
            if cell.column is column and not self.is_waiting(cell) and not self.is_void(cell)
        )

    @cached_property
    def total(self) -> int:
        return self.extra + sum(self.column_total(column) for column in self.rules.columns)
