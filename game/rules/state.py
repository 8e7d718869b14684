"""A game is an immutable value, and `apply` is the one way to the next."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.rules.dice import ALL_DICE, FACES, NO_DICE, SLOTS, THROWS, Dice, Slots, throw
from game.rules.entries import Entry, Points, Told, is_possible, pad_of, points_for, written
from game.rules.pad import Pad
from game.rules.ruleset import Cell, RuleSet

MAX_SEATS = 6


class Roll(NamedTuple):
    keep: Slots = NO_DICE
    call: Cell | None = None
    """A second throw may come with a call, and the turn must then end in that cell."""


class Score(NamedTuple):
    cell: Cell


class Undo(NamedTuple):
    """Undo is a move of its own, since dropping the last move would hand unused throws back."""


class SetDice(NamedTuple):
    """At a table with real dice, the player tells the faces that a turn has ended on."""

    dice: Dice


class SetPoints(NamedTuple):
    """In place of the faces, the player tells what they are worth in the box that comes next."""

    points: Points


class Correct(NamedTuple):
    """With real dice, a new entry for an earlier turn. Turns are counted from 0."""

    turn: int
    entry: Entry


Move = Roll | Score | Undo | SetDice | SetPoints | Correct


class BrokenRule(Enum):
    """The rule that a move would break."""

    GAME_OVER = auto()
    NO_THROWS_LEFT = auto()
    NO_SUCH_DIE = auto()
    KEPT_BEFORE_THROWING = auto()
    LOCKED_DIE_THROWN = auto()
    SCORED_TOO_EARLY = auto()
    CELL_NOT_OPEN = auto()
    NOTHING_TO_UNDO = auto()
    WRONG_KIND_OF_DICE = auto()
    NO_CELL_FOR_THE_THROW = auto()


class IllegalMoveError(ValueError):
    def __init__(self, rule: BrokenRule) -> None:
        super().__init__(rule)
        self.rule = rule
        self.number = 0
        """Which move of a replay broke the rule, counted from 1."""


class Position(NamedTuple):
    """All that a player may know when choosing a move. The seed is not part of it."""

    pad: Pad
    dice: Dice
    locked: Slots
    throws_left: int

    def is_call_press(self, cell: Cell, picked: Cell | None) -> bool:
        """The first press on a cell of the Call column picks it, and the second scores there."""
        return self.throws_left > 0 and cell in self.pad.calls and cell != picked


class Game(NamedTuple):
    rules: RuleSet
    seed: int
    pads: tuple[Pad, ...]
    same_dice: bool = False
    dice: Dice = ()
    """The faces stay on the table after a score, until the next throw."""
    kept: Slots = NO_DICE
    """The dice that sat out the last throw."""
    throws_left: int = THROWS
    moves: tuple[Move, ...] = ()
    first_dice_row: int = 0
    """The row of dice that the first seat throws. A challenge can be on any seat's row."""
    has_real_dice: bool = False
    entries: tuple[Entry, ...] = ()
    """With real dice, all the turns so far, as corrected."""
    told_points: Points | None = None
    """With real dice, the next score writes these in place of what `dice` are worth."""
    before_score: Pad | None = None
    """The pad that Undo would bring back."""

    @property
    def turns_played(self) -> int:
        return sum(len(pad.written) for pad in self.pads)

    @property
    def seat(self) -> int:
        return self.turns_played % len(self.pads)

    @property
    def last_seat(self) -> int:
        return (self.turns_played - 1) % len(self.pads)

    @property
    def round(self) -> int:
        return min(self.turns_played // len(self.pads) + 1, len(self.rules.cells))

    @property
    def pad(self) -> Pad:
        return self.pads[self.seat]

    @property
    def is_over(self) -> bool:
        return self.pads[-1].is_full

    @property
    def winners(self) -> list[int]:
        best = max(pad.total for pad in self.pads)
        return [seat for seat, pad in enumerate(self.pads) if pad.total == best]

    @property
    def has_thrown(self) -> bool:
        return self.throws_left < THROWS

    @property
    def locked(self) -> Slots:
        return self.kept if self.rules.kept_dice_lock else NO_DICE

    @property
    def can_roll(self) -> bool:
        """Whether the dice may be thrown, if only after a call."""
        if self.is_over or self.has_real_dice or self.throws_left == 0:
            return False
        return not self.has_thrown or bool(self.pad.allowed_calls)

    @property
    def can_score(self) -> bool:
        return self.has_thrown if self.rules.may_score_early else self.throws_left == 0

    @property
    def just_scored(self) -> Cell | None:
        last = self.moves[-1] if self.moves else None
        return last.cell if isinstance(last, Score) else None

    @property
    def can_undo(self) -> bool:
        if self.is_over:
            return False
        if self.has_real_dice:
            return bool(self.entries)
        if not self.rules.may_undo or self.just_scored is None:
            return False
        return self.before_score is not None and self.before_score.called is None

    @property
    def position(self) -> Position:
        return Position(self.pad, self.dice, self.locked, self.throws_left)

    @property
    def to_beat(self) -> int | None:
        """The best of the other scores, once they are all final."""
        others = [pad for seat, pad in enumerate(self.pads) if seat != self.seat]
        if others and all(pad.is_full for pad in others):
            return max(pad.total for pad in others)
        return None

    @property
    def start(self) -> "Game":
        return Game(
            rules=self.rules,
            seed=self.seed,
            pads=(Pad(self.rules),) * len(self.pads),
            same_dice=self.same_dice,
            first_dice_row=self.first_dice_row,
            has_real_dice=self.has_real_dice,
        )

    def dice_row_of(self, seat: int) -> int:
        """Which of the seed's rows of dice this seat throws."""
        return self.first_dice_row + (0 if self.same_dice else seat)


def new_game(
    rules: RuleSet, seed: int, seats: int = 1, same_dice: bool = False, first_dice_row: int = 0
) -> Game:
    if not 1 <= seats <= MAX_SEATS:
        raise ValueError(f"a game has 1 to {MAX_SEATS} seats, not {seats}")
    return Game(rules, seed, (Pad(rules),) * seats, same_dice, first_dice_row=first_dice_row)


def apply(game: Game, move: Move) -> Game:
    """The game after this move. Raises IllegalMoveError, saying why, if the rules forbid it."""
    if game.is_over and not isinstance(move, Correct):
        raise IllegalMoveError(BrokenRule.GAME_OVER)
    match move:
        case Roll(keep, call):
            after = _roll(game, keep, call)
        case Score(cell):
            after = _score(game, cell)
        case Undo():
            after = _undo(game)
        case SetDice(dice):
            _check_told(game, dice)
            after = game._replace(dice=dice, told_points=None, throws_left=0)
        case SetPoints(points):
            _check_told(game, points)
            after = game._replace(dice=(), told_points=points, throws_left=0)
        case Correct(turn, entry):
            after = _correct(game, turn, entry)
    return after._replace(moves=(*game.moves, move))


def history(game: Game) -> Iterator[tuple[Game, Move, Game]]:
    """Each move of a game, between the states before and after it.

    The states hold only their last moves, so that the time taken grows no faster than the moves.
    """
    before = game.start
    for move in game.moves:
        after = apply(before._replace(moves=before.moves[-1:]), move)
        yield before, move, after
        before = after


def replay(start: Game, moves: Sequence[Move]) -> Game:
    """A new game after these moves. An IllegalMoveError says which of them it was."""
    game = start
    played = 0
    try:
        for _, _, after in history(start._replace(moves=tuple(moves))):
            game = after
            played += 1
    except IllegalMoveError as error:
        error.number = played + 1
        raise
    return game._replace(moves=tuple(moves))


def _roll(game: Game, keep: Slots, call: Cell | None) -> Game:
    seat = game.seat
    has_thrown = game.has_thrown
    pad = game.pads[seat]
    if game.has_real_dice:
        raise IllegalMoveError(BrokenRule.WRONG_KIND_OF_DICE)
    if not game.throws_left:
        raise IllegalMoveError(BrokenRule.NO_THROWS_LEFT)
    allowed_calls = pad.allowed_calls if has_thrown else [None]
    if call not in allowed_calls:
        raise IllegalMoveError(BrokenRule.NO_CELL_FOR_THE_THROW)
    if not keep <= ALL_DICE:
        raise IllegalMoveError(BrokenRule.NO_SUCH_DIE)
    if keep and not has_thrown:
        raise IllegalMoveError(BrokenRule.KEPT_BEFORE_THROWING)
    if not game.locked <= keep:
        raise IllegalMoveError(BrokenRule.LOCKED_DIE_THROWN)
    number = THROWS - game.throws_left + 1
    thrown = throw(game.seed, game.dice_row_of(seat), len(pad.written) + 1, number)
    dice = tuple(game.dice[slot] if slot in keep else thrown[slot] for slot in SLOTS)
    pads = _with_pad(game, seat, pad.after_throwing_again(call)) if has_thrown else game.pads
    return game._replace(pads=pads, dice=dice, kept=keep, throws_left=game.throws_left - 1)


def _check_told(game: Game, told: Told) -> None:
    if not game.has_real_dice:
        raise IllegalMoveError(BrokenRule.WRONG_KIND_OF_DICE)
    if isinstance(told, Points):
        return
    if len(told) != len(SLOTS) or not set(told) <= set(FACES):
        raise IllegalMoveError(BrokenRule.NO_SUCH_DIE)


def _score(game: Game, cell: Cell) -> Game:
    if not game.can_score:
        raise IllegalMoveError(BrokenRule.SCORED_TOO_EARLY)
    pad = game.pad
    if cell not in pad.cells_for(game.dice):
        raise IllegalMoveError(BrokenRule.CELL_NOT_OPEN)
    if game.has_real_dice:
        return _enter(game, Entry(game.told_points or game.dice, cell))
    pads = _with_pad(game, game.seat, pad.score(cell, game.dice))
    return game._replace(pads=pads, kept=NO_DICE, throws_left=THROWS, before_score=pad)


def _enter(game: Game, entry: Entry) -> Game:
    told, cell = entry
    if isinstance(told, Points) and told not in points_for(game.pad, cell):
        raise IllegalMoveError(BrokenRule.CELL_NOT_OPEN)
    pads = _with_pad(game, game.seat, written(game.pad, entry))
    return game._replace(
        pads=pads, throws_left=THROWS, entries=(*game.entries, entry), told_points=None
    )


def _take_back(game: Game) -> Game:
    """With real dice a whole turn goes, and so can the one before it."""
    seat = game.last_seat
    earlier = game.entries[:-1]
    pad = pad_of(game.rules, earlier[seat :: len(game.pads)])
    return game._replace(
        pads=_with_pad(game, seat, pad), throws_left=THROWS, entries=earlier, told_points=None
    )


def _undo(game: Game) -> Game:
    if game.has_real_dice and game.can_undo:
        return _take_back(game)
    if game.before_score is None or not game.can_undo:
        raise IllegalMoveError(BrokenRule.NOTHING_TO_UNDO)
    return game._replace(pads=_with_pad(game, game.last_seat, game.before_score), throws_left=0)


def cells_to_correct(game: Game, turn: int) -> list[Cell]:
    """Where an earlier turn may go: where it is, or in a cell that is open without it."""
    cell = game.entries[turn].cell
    others = game.pads[turn % len(game.pads)].erase(cell).open_cells
    return [each for each in game.rules.cells if each == cell or each in others]


def corrected_pad(game: Game, turn: int, entry: Entry) -> Pad:
    seats = len(game.pads)
    return pad_of(game.rules, _with_entry(game, turn, entry)[turn % seats :: seats])


def _correct(game: Game, turn: int, entry: Entry) -> Game:
    """Saved games hold corrections into boxes that a joker bars, so only `Correction` asks that."""
    _check_told(game, entry.told)
    if turn not in range(len(game.entries)) or entry.cell not in cells_to_correct(game, turn):
        raise IllegalMoveError(BrokenRule.CELL_NOT_OPEN)
    told, cell = entry
    if isinstance(told, Points) and not is_possible(game.rules, cell, told):
        raise IllegalMoveError(BrokenRule.CELL_NOT_OPEN)
    pads = _with_pad(game, turn % len(game.pads), corrected_pad(game, turn, entry))
    return game._replace(pads=pads, entries=_with_entry(game, turn, entry))


def _with_entry(game: Game, turn: int, entry: Entry) -> tuple[Entry, ...]:
    return (*game.entries[:turn], entry, *game.entries[turn + 1 :])


def _with_pad(game: Game, seat: int, pad: Pad) -> tuple[Pad, ...]:
    return (*game.pads[:seat], pad, *game.pads[seat + 1 :])
