"""The best way to play one turn, for a player who can say what any score is worth to them."""

from collections.abc import Callable, Sequence
from functools import cached_property
from math import inf

from game.ai.solver import odds
from game.rules.dice import ALL_DICE, NO_DICE, SLOTS, Dice, Slots
from game.rules.pad import Pad
from game.rules.ruleset import Cell, RuleSet
from game.rules.state import Position, Roll, Score

Worth = Callable[[Cell, int], float]
"""How good it is to write these points in this cell."""

TIE = 1e-9
"""Values this close differ only by rounding."""


class Throws:
    """The rest of a turn's throws, given what it is worth to end on each hand."""

    def __init__(self, rules: RuleSet, endings: Sequence[float]) -> None:
        self._kept_dice_lock = rules.kept_dice_lock
        self._on_last_throw = odds.before_throw(endings).__getitem__
        """A keep's worth by its number. As a function, it lets `map` run the hottest loops."""

    def value(self, keep: Dice, throws_left: int) -> float:
        """What it is worth to keep these sorted dice and throw the others."""
        if throws_left == 1:
            return self._on_last_throw(odds.number(keep))
        if not self._kept_dice_lock:
            return self._with_two_throws[odds.number(keep)]
        return sum(
            chance * max(map(self._on_last_throw, offer)) for chance, offer in self._offers(keep)
        )

    def final_hands(self, keep: Dice, throws_left: int) -> dict[int, float]:
        """The chance of ending on each hand, with the best play after this keep."""
        if throws_left == 1:
            return odds.after_throw([(1.0, odds.number(keep))])
        return odds.after_throw(
            [(chance, max(offer, key=self._on_last_throw)) for chance, offer in self._offers(keep)]
        )

    def _offers(self, keep: Dice) -> list[tuple[float, tuple[int, ...]]]:
        """The chance of each outcome of the next throw, and what may be kept of it."""
        if self._kept_dice_lock:
            chances = odds.throws(len(SLOTS) - len(keep)).values()
            return list(zip(chances, odds.choices(keep), strict=True))
        of_hand = odds.choices(())
        return [(chance, of_hand[hand]) for chance, hand in odds.outcomes(keep)]

    @cached_property
    def _with_two_throws(self) -> list[float]:
        """What each keep is worth with two throws left, if kept dice may be thrown again."""
        hand_values = [max(map(self._on_last_throw, offer)) for offer in odds.choices(())]
        return odds.before_throw(hand_values)


class Turn:
    """One pad's turn. Nothing is worked out until it is asked for, and nothing twice."""

    def __init__(self, pad: Pad, worth: Worth, liking: Callable[[float], float] = float) -> None:
        """`liking` is for a player to whom some points matter more than others."""
        self._pad = pad
        self._liking = liking
        self._worth = worth
        self._worths: dict[Cell, dict[int, float]] = {cell: {} for cell in pad.open_cells}
        self._keeps: dict[tuple[Dice, int], float] = {}
        self._after: dict[Cell | None, Turn] = {}

    def after(self, call: Cell | None) -> "Turn":
        """The turn as it goes on after another throw, which may leave fewer cells."""
        if call not in self._after:
            pad = self._pad.after_throwing_again(call)
            if pad is self._pad:
                return self
            self._after[call] = Turn(pad, self.worth, self._liking)
        return self._after[call]

    @cached_property
    def endings(self) -> list[float]:
        """What each hand is worth in its best cell."""
        return list(map(max, self._by_hand))

    @cached_property
    def _by_hand(self) -> list[tuple[float, ...]]:
        """What each hand is worth in each open cell."""
        pad = self._pad
        by_cell = []
        for cell in pad.open_cells:
            box = pad.rules.box[cell.box]
            worths = {each: self._liking(self.worth(cell, each)) for each in odds.scores(box)}
            by_cell.append([worths[points] for points in odds.points(box)])
        by_hand = list(zip(*by_cell, strict=True))
        for hand, dice in odds.alike_hands().items():
            if pad.is_joker(dice):
                by_hand[hand] = tuple(
                    self._scored(cell, dice) if cell in pad.cells_for(dice) else -inf
                    for cell in pad.open_cells
                )
        return by_hand

    @cached_property
    def throws(self) -> Throws:
        return Throws(self._pad.rules, self.endings)

    def worth(self, cell: Cell, points: int) -> float:
        known = self._worths[cell]
        if points not in known:
            known[points] = self._worth(cell, points)
        return known[points]

    def best_cell(self, hand: int) -> Cell:
        return self._pad.open_cells[self._by_hand[hand].index(self.endings[hand])]

    def _scored(self, cell: Cell, dice: Dice) -> float:
        pad = self._pad
        return self._liking(self.worth(cell, pad.points(cell, dice)) + pad.extra_for(dice))

    def value(self, position: Position, move: Roll | Score) -> float:
        if isinstance(move, Score):
            return self._scored(move.cell, position.dice)
        later = self.after(move.call)
        if later is not self:
            return later.value(position, move)
        key = faces(position.dice, move.keep), position.throws_left
        if key not in self._keeps:
            self._keeps[key] = self.throws.value(*key)
        return self._keeps[key]

    def values(self, position: Position) -> dict[Roll | Score, float]:
        return {move: self.value(position, move) for move in moves(position)}

    def best(self, position: Position) -> tuple[Roll | Score, float]:
        """The best move and its value. Of equals, it takes the one that throws fewest dice."""
        values = self.values(position)
        top = max(values.values())
        return next(move for move, value in values.items() if value > top - TIE), top


def points_by_hand(pad: Pad, cell: Cell) -> list[int]:
    """What each hand would put in a cell: 0 for a joker that has to go elsewhere."""
    points = list(odds.points(pad.rules.box[cell.box]))
    for hand, dice in odds.alike_hands().items():
        points[hand] = pad.points(cell, dice) if cell in pad.cells_for(dice) else 0
    return points


def faces(dice: Dice, slots: Slots) -> Dice:
    return tuple(sorted(dice[slot] for slot in slots))


def moves(position: Position) -> list[Roll | Score]:
    """Every different move: the scores, then the rolls from the largest keep down."""
    pad, dice, locked, throws_left = position
    scores: list[Roll | Score] = [Score(cell) for cell in pad.cells_for(dice)]
    if not throws_left:
        return scores
    parts = sorted(odds.parts(faces(dice, ALL_DICE - locked)), key=len, reverse=True)
    if pad.rules.may_score_early:
        del parts[0]  # Keeping all five would only waste a throw.
    keeps = [keeping(position, part).keep for part in parts]
    rolls: list[Roll | Score] = [Roll(keep, call) for call in pad.allowed_calls for keep in keeps]
    return scores + rolls if pad.rules.may_score_early else rolls


def keeping(position: Position, wanted: Dice, rather: Slots = NO_DICE) -> Roll:
    """The roll that keeps the locked dice and these faces, from `rather` where it has a choice."""
    keep = set(position.locked)
    slots = [*sorted(rather), *SLOTS]
    for face in wanted:
        keep.add(next(slot for slot in slots if slot not in keep and position.dice[slot] == face))
    return Roll(frozenset(keep))
