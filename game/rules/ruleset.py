"""A game's rules as data. The code that plays them never asks which game it is."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from typing import Any, NamedTuple

from game.rules.boxes import Box
from game.rules.dice import FACES, SLOTS


class Column(Enum):
    """A column is known by the order in which it is filled, or by the throws that it takes.

    Codes hold a column's place here, so a new one goes at the end.
    """

    DOWN = "down"
    FREE = "free"
    UP = "up"
    ONE_THROW = "sec"
    CALL = "call"

    @property
    def open_part(self) -> slice:
        """The part of the column's empty cells that may be written next."""
        if self is Column.DOWN:
            return slice(1)
        if self is Column.UP:
            return slice(-1, None)
        return slice(None)

    @property
    def needs_first_throw(self) -> bool:
        """Whether a second throw closes the column, but for a cell that was called."""
        return self in (Column.ONE_THROW, Column.CALL)


class Cell(NamedTuple):
    column: Column
    box: str

    @property
    def id(self) -> str:
        """Saved games spell a score this way."""
        return f"{self.column.value}:{self.box}"


class Joker(NamedTuple):
    """Once this box is filled, five alike are a joker, and earn the extra unless it holds 0."""

    box: str
    extra: int

    def boxes(self, empty: Sequence[Box], face: int) -> list[Box]:
        """Where five of this face must go: their own upper box, any lower one, or else a zero."""
        own = [box for box in empty if box.face == face]
        lower = [box for box in empty if not box.face]
        return own or lower or list(empty)


@dataclass(frozen=True, eq=False, repr=False)
class RuleSet:
    """`points` is public. Every other attribute is internal."""

    id: str
    name: str
    boxes: tuple[Box, ...]
    columns: tuple[Column, ...]
    bonus_at: int
    bonus: int
    kept_dice_lock: bool
    may_score_early: bool
    may_undo: bool
    rising_pair: tuple[str, str] | None = None
    """Two boxes of a column that count only if the first holds less than the second."""
    joker: Joker | None = None
    may_choose_columns: bool = False
    has_house_columns: bool = False
    """Whether the players have chosen other columns than the game's own."""
    version: int = 1
    """The version goes up when a change of the rules would make saved moves score differently."""

    def points(self, box: str, dice: Iterable[int]) -> int:
        """What five dice are worth in the box with this id, if they are no joker.

        Raises ValueError for anything else.
        """
        faces = tuple(dice)
        if box not in self.box:
            raise ValueError(f"{self.name} has no box {box!r}; it has {', '.join(self.box)}")
        if len(faces) != len(SLOTS) or not all(face in FACES for face in faces):
            raise ValueError(f"expected five dice from 1 to 6, got {faces!r}")
        return self.box[box].points(faces)

    def pair_counts(self, box: str, points: Any, partners_points: Any) -> Any:
        """Whether these points in one half of the rising pair count beside the other half's.

        The solver passes arrays.
        """
        assert self.rising_pair
        if box == self.rising_pair[0]:
            return points < partners_points
        return partners_points < points

    def partner(self, cell: Cell) -> Cell | None:
        """The other half of a cell's rising pair, if it is in one."""
        if self.rising_pair is None or cell.box not in self.rising_pair:
            return None
        low, high = self.rising_pair
        return Cell(cell.column, high if cell.box == low else low)

    @cached_property
    def box(self) -> dict[str, Box]:
        return {box.id: box for box in self.boxes}

    @cached_property
    def upper(self) -> tuple[Box, ...]:
        return tuple(box for box in self.boxes if box.face)

    @cached_property
    def lower(self) -> tuple[Box, ...]:
        return tuple(box for box in self.boxes if not box.face)

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        return tuple(Cell(column, box.id) for column in self.columns for box in self.boxes)

    @cached_property
    def cells_of(self) -> dict[Column, list[Cell]]:
        return {column: [Cell(column, box.id) for box in self.boxes] for column in self.columns}

    def __repr__(self) -> str:
        return f"<rules of {self.name}>"
