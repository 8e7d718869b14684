"""A game that has ended, and so never changes.

Beside its moves it holds what the statistics need, so that they take no replay.
"""

import zlib
from datetime import date
from typing import NamedTuple

from game.records.dated import DatedGame
from game.records.origin import Origin
from game.records.saved_game import SavedGame, first_id
from game.records.seat import Seat
from game.rules import notation
from game.rules.boxes import five_alike
from game.rules.dice import ALL_DICE, FACES
from game.rules.entries import is_five_alike
from game.rules.ruleset import RuleSet
from game.rules.state import Game, Move, Roll, Score, Undo, apply, history, new_game, replay


class UnfinishedError(ValueError):
    """The moves of a game that is said to be over do not fill the pads."""


class SeatResult(NamedTuple):
    """What one seat did. Only a person's result has more than the score."""

    seat: Seat
    score: int
    hinted: bool = False
    points: tuple[int, ...] = ()
    """The points that count in each cell."""
    faces: tuple[int, ...] = (0,) * len(FACES)
    """How often each face was thrown. A kept die is not counted again."""
    five_alike: int = 0
    """How many turns ended with five alike."""


class PastGame(NamedTuple):
    id: str
    day: date
    clock: int
    start: Game
    """The game before its first move, which holds the rules and says which dice it had."""
    results: tuple[SeatResult, ...]
    moves: str
    origin: Origin = Origin()
    given_up: bool = False
    revision: int = 0
    """How often 1.1.0 has renamed its seats, or its real dice were corrected after the end."""

    @property
    def key(self) -> str:
        """The moves are part of it, since two devices can take one game to different ends."""
        return f"{first_id(self.id)}.{zlib.crc32(self.moves.encode()):x}"

    @property
    def rules(self) -> RuleSet:
        return self.start.rules

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(result.seat for result in self.results)

    @property
    def people(self) -> list[int]:
        return [number for number, result in enumerate(self.results) if result.seat.is_person]

    def entry_id(self, seat: int) -> str:
        """The id of that seat's row in the top ten."""
        return f"{first_id(self.id)}-{seat}-{self.results[seat].score}"

    def reopened(self) -> SavedGame:
        """Raises ValueError if an edit of its file has spoilt the moves."""
        game = replay(self.start, notation.read(self.rules, self.moves))
        if not (game.is_over or self.given_up):
            raise UnfinishedError
        if game.can_roll and not game.has_thrown:  # The notation leaves out a turn's first throw.
            game = apply(game, Roll())
        hinted = frozenset(number for number, result in enumerate(self.results) if result.hinted)
        return SavedGame(
            id=self.id,
            game=game,
            seats=self.seats,
            hinted=hinted,
            origin=self.origin,
            given_up=self.given_up,
        )


def ended(dated: DatedGame) -> PastGame:
    saved, game = dated.saved, dated.saved.game
    return PastGame(
        id=saved.id,
        day=dated.day,
        clock=dated.clock,
        start=game.start,
        results=tuple(_result_of_seat(saved, seat) for seat in range(len(saved.seats))),
        moves=saved.spelled_moves,
        origin=saved.origin,
        given_up=saved.given_up,
    )


def _result_of_seat(saved: SavedGame, seat: int) -> SeatResult:
    game = saved.game
    pad = game.pads[seat]
    result = SeatResult(saved.seats[seat], pad.total, hinted=seat in saved.hinted)
    if not result.seat.is_person:
        return result
    thrown, five_alikes = _dice_of_seat(game, seat)
    return result._replace(
        points=tuple(pad.points_that_count(cell) for cell in game.rules.cells),
        faces=tuple(thrown.count(face) for face in FACES),
        five_alike=five_alikes,
    )


def _dice_of_seat(game: Game, seat: int) -> tuple[list[int], int]:
    """Each face that a seat threw, and how many of its turns ended with five alike."""
    if game.has_real_dice:
        entries = game.entries[seat :: len(game.pads)]
        faces = [face for entry in entries for face in entry.dice]
        return faces, sum(is_five_alike(game.rules, entry) for entry in entries)
    # To replay the rivals too would hold up the game's last frame.
    alone = new_game(game.rules, game.seed, first_dice_row=game.dice_row_of(seat))
    thrown: list[int] = []
    scored = []
    for before, move, after in history(alone._replace(moves=_moves_of_seat(game, seat))):
        if isinstance(move, Roll):
            thrown += (after.dice[slot] for slot in ALL_DICE - move.keep)
        else:
            scored.append(before.dice)
    return thrown, sum(map(five_alike, scored))


def _moves_of_seat(game: Game, seat: int) -> tuple[Move, ...]:
    """A score that was undone is left out."""
    moves: list[list[Move]] = [[] for _ in game.pads]
    turn = 0
    for move in game.moves:
        if isinstance(move, Undo):
            turn -= 1
            moves[turn % len(moves)].pop()
        else:
            moves[turn % len(moves)].append(move)
            if isinstance(move, Score):
                turn += 1
    return tuple(moves[seat])
