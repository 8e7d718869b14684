"""A game as its seed and its moves. Loading plays them again, so only a legal game can load."""

import os
from collections.abc import Sequence
from datetime import date
from functools import cache
from typing import NamedTuple

from game.rules import notation
from game.rules.dice import MAX_SEED, NO_DICE, SLOTS, Slots
from game.rules.offered import RULE_SETS
from game.rules.ruleset import Cell, Column
from game.rules.seat import Seat
from game.rules.state import (
    MAX_SEATS,
    Game,
    IllegalMoveError,
    Move,
    Roll,
    Score,
    Undo,
    new_game,
    replay,
)
from game.store.files.fields import Fields, day, flag, one_of, text, whole, wholes
from game.store.files.file import Format
from game.store.files.troubles import Cause, DamageError, Faults
from game.store.names import player_key
from game.store.seats import dump_seats, parse_seats

MAX_MOVES = 20_000
"""Undo lets a game run to any length, and a replay must not hold up the start for long."""


class SavedGame(NamedTuple):
    id: str
    game: Game
    seats: tuple[Seat, ...]
    selected: Slots = NO_DICE
    hinted: frozenset[int] = frozenset()
    """The seats that asked for a hint."""
    daily: date | None = None
    practice: bool = False
    """On dice that the player has seen before."""
    late: bool = False
    """A daily game begun after its day."""
    given_up: bool = False
    is_shared: bool = False
    """On dice that came in a code."""
    is_reply: bool = False
    """A friend's answer to a game that is kept already. It counts only between the two."""

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.is_person]

    @property
    def friends(self) -> list[int]:
        """The seats that are recordings."""
        return [number for number, seat in enumerate(self.seats) if seat.recording]

    def is_played_by(self, name: str) -> bool:
        return any(player_key(self.seats[seat].name) == player_key(name) for seat in self.people)

    @property
    def has_ended(self) -> bool:
        return self.game.is_over or self.given_up

    def follows(self, other: "SavedGame") -> bool:
        """Whether this is where the other stands, or further along the same way."""
        moves = other.game.moves
        return self.game.moves[: len(moves)] == moves and self.given_up >= other.given_up


class Save(NamedTuple):
    """A game, and when it was saved."""

    saved: SavedGame
    day: date
    clock: int
    """Milliseconds since 1970, or more, so that a later save always has a later clock."""


def new_id() -> str:
    return os.urandom(6).hex()


@cache
def _spell(move: Move) -> str:
    match move:
        case Roll(keep):
            return "roll" + "".join(map(str, sorted(keep)))
        case Score(cell):
            return cell.id
        case Undo():
            return "undo"


def _parse_move(word: str) -> Move:
    if word == "undo":
        return Undo()
    if word.startswith("roll"):
        return Roll(frozenset(map(int, word.removeprefix("roll"))))
    column, box = word.split(":")
    return Score(Cell(Column(column), box))


def replayed(start: Game, moves: Sequence[Move]) -> Game:
    try:
        return replay(start, moves)
    except IllegalMoveError as error:
        raise DamageError(Cause.ILLEGAL_MOVE, number=error.number, fault=error.foul) from error


def check_recordings(start: Game, seats: tuple[Seat, ...]) -> None:
    for number, seat in enumerate(seats):
        if seat.recording:
            alone = new_game(start.rules, start.seed, first_dice=start.dice_of(number))
            is_spelled = set(seat.recording) <= notation.moves_by_letter(start.rules).keys()
            moves = notation.read(start.rules, seat.recording) if is_spelled else []
            if not replayed(alone, moves).is_over:
                raise DamageError(Cause.NOT_A_GAME)


def _parse_moves(words: list[str]) -> list[Move]:
    if len(words) > MAX_MOVES:
        raise DamageError(Cause.TOO_MANY_MOVES)
    moves: list[Move] = []
    try:
        for word in words:
            moves.append(_parse_move(word))
    except ValueError as error:
        raise DamageError(Cause.NOT_A_MOVE, number=len(moves) + 1) from error
    return moves


def parse(fields: Fields, faults: Faults) -> Save:
    seats = parse_seats(fields, "seats")
    start = new_game(
        RULE_SETS[one_of(fields, "mode", RULE_SETS)],
        whole(fields, "seed", MAX_SEED, least=-MAX_SEED),
        len(seats),
        flag(fields, "same_dice"),
        whole({"first_dice": 0, **fields}, "first_dice", MAX_SEATS - 1),
    )
    check_recordings(start, seats)
    game = replayed(start, _parse_moves(text(fields, "moves").split()))
    selected = frozenset(wholes(fields, "selected", SLOTS[-1]))
    saved = SavedGame(
        text(fields, "id"),
        game,
        seats,
        selected if game.has_thrown else NO_DICE,
        frozenset(wholes(fields, "hinted", len(seats) - 1)),
        None if fields.get("daily") is None else day(fields, "daily"),
        flag(fields, "practice"),
        flag(fields, "late"),
        flag(fields, "given_up"),
        flag(fields, "shared"),
        flag(fields, "reply"),
    )
    return Save(saved, day(fields, "date"), whole(fields, "clock"))


def dump(save: Save | None) -> Fields:
    assert save, "no game, no file"
    saved, game = save.saved, save.saved.game
    return {
        "id": saved.id,
        "date": save.day.isoformat(),
        "clock": save.clock,
        "mode": game.rules.id,
        "seed": str(game.seed),  # Many JSON tools would round a number this long.
        "same_dice": game.same_dice,
        "first_dice": game.first_dice,
        "seats": dump_seats(saved.seats),
        "daily": saved.daily.isoformat() if saved.daily else None,
        "practice": saved.practice,
        "late": saved.late,
        "given_up": saved.given_up,
        "shared": saved.is_shared,
        "reply": saved.is_reply,
        "hinted": sorted(saved.hinted),
        "selected": sorted(saved.selected),
        "moves": " ".join(map(_spell, game.moves)),
    }


FORMAT: Format[Save | None] = Format(2, None, parse, dump, rotates=True)
