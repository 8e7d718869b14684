"""A game as its seed and its moves. Loading plays them again, so only a legal game can load."""

import os
from datetime import date
from functools import cache
from typing import NamedTuple

from game.rules.dice import MAX_SEED, NO_DICE, SLOTS, Slots
from game.rules.offered import RULE_SETS
from game.rules.ruleset import Cell, Column
from game.rules.seat import Seat
from game.rules.state import Game, IllegalMoveError, Move, Roll, Score, Undo, apply, new_game
from game.store.fields import Fields, choice, day, flag, text, whole, wholes
from game.store.file import Format
from game.store.seats import dump_seats, parse_seats
from game.store.troubles import Cause, DamageError, Faults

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
    """A daily game played again."""

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.rival is None]

    @property
    def counted_seats(self) -> list[int]:
        """The seats whose scores are entered."""
        return [] if self.practice else self.people


class Save(NamedTuple):
    """A game, and when it was saved."""

    saved: SavedGame
    day: date
    clock: int
    """Milliseconds since 1970, to tell which game was played last."""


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


def _replay(game: Game, words: list[str]) -> Game:
    if len(words) > MAX_MOVES:
        raise DamageError(Cause.TOO_MANY_MOVES)
    for number, word in enumerate(words, 1):
        try:
            game = apply(game, _parse_move(word))
        except IllegalMoveError as error:
            raise DamageError(Cause.ILLEGAL_MOVE, number=number, fault=error.foul) from error
        except ValueError as error:
            raise DamageError(Cause.NOT_A_MOVE, number=number) from error
    return game


def _parse(fields: Fields, faults: Faults) -> Save:
    seats = parse_seats(fields, "seats")
    start = new_game(
        RULE_SETS[choice(fields, "mode", RULE_SETS)],
        whole(fields, "seed", MAX_SEED, least=-MAX_SEED),
        len(seats),
        flag(fields, "same_dice"),
    )
    game = _replay(start, text(fields, "moves").split())
    selected = frozenset(wholes(fields, "selected", SLOTS[-1]))
    saved = SavedGame(
        text(fields, "id"),
        game,
        seats,
        selected if game.has_thrown else NO_DICE,
        frozenset(wholes(fields, "hinted", len(seats) - 1)),
        None if fields.get("daily") is None else day(fields, "daily"),
        flag(fields, "practice"),
    )
    return Save(saved, day(fields, "date"), whole(fields, "clock"))


def _dump(save: Save | None) -> Fields:
    assert save, "an empty slot has no file"
    saved, game = save.saved, save.saved.game
    return {
        "id": saved.id,
        "date": save.day.isoformat(),
        "clock": save.clock,
        "mode": game.rules.id,
        "seed": str(game.seed),  # Many JSON tools would round a number this long.
        "same_dice": game.same_dice,
        "seats": dump_seats(saved.seats),
        "daily": saved.daily.isoformat() if saved.daily else None,
        "practice": saved.practice,
        "hinted": sorted(saved.hinted),
        "selected": sorted(saved.selected),
        "moves": " ".join(map(_spell, game.moves)),
    }


FORMAT: Format[Save | None] = Format(1, None, _parse, _dump, rotates=True)


def slot_format(mode: str, is_daily: bool) -> Format[Save | None]:
    """The format, for a file that may hold only an unfinished game of one kind."""

    def parse(fields: Fields, faults: Faults) -> Save:
        save = _parse(fields, faults)
        game = save.saved.game
        if game.is_over or (game.rules.id, save.saved.daily is not None) != (mode, is_daily):
            raise DamageError(Cause.MISPLACED)
        return save

    return FORMAT._replace(parse=parse)
