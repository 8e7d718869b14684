"""The game being played, and who plays it. Each change goes to `save` before it is shown."""

from collections.abc import Callable

from game.match.mode import Mode
from game.match.sources import Source, source_of
from game.rules.dice import ALL_DICE, NO_DICE, Slots
from game.rules.seat import Seat
from game.rules.state import Game, Move, Roll, Score, apply
from game.store.saved_game import SavedGame


class OvertakenError(Exception):
    """Another copy of the game has played on. The move was not made."""

    def __init__(self, saved: SavedGame) -> None:
        super().__init__(saved.id)
        self.saved = saved


class Match:
    def __init__(
        self, mode: Mode, saved: SavedGame, save: Callable[[SavedGame], SavedGame]
    ) -> None:
        self.mode = mode
        self.rules = mode.rules
        self.saved = saved
        self._save = save

    @property
    def game(self) -> Game:
        return self.saved.game

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.saved.seats

    @property
    def people(self) -> list[int]:
        return self.saved.people

    @property
    def is_solo(self) -> bool:
        return len(self.seats) == 1

    @property
    def source(self) -> Source | None:
        """Of the next move, unless that is up to a person."""
        return source_of(self.seats[self.game.seat])

    @property
    def is_rivals_turn(self) -> bool:
        return self.source is not None and not self.game.is_over

    @property
    def can_undo(self) -> bool:
        return self.game.can_undo and self.game.last_seat in self.people

    @property
    def kept(self) -> Slots:
        return self.saved.selected | self.game.locked

    def play(self, move: Move) -> None:
        game = self.game
        # To score before the rules allow it is to keep all five dice through the throws left.
        while isinstance(move, Score) and game.has_thrown and not game.can_score:
            game = apply(game, Roll(ALL_DICE))
        selected = move.keep if isinstance(move, Roll) else NO_DICE
        self._change(self.saved._replace(game=apply(game, move), selected=selected))

    def toggle(self, slot: int) -> None:
        self._change(self.saved._replace(selected=self.saved.selected ^ {slot}))

    def note_hint(self) -> None:
        self._change(self.saved._replace(hinted=self.saved.hinted | {self.game.seat}))

    def skip_rivals(self) -> None:
        """Plays on to the next person. With no people at the table, plays one turn."""
        turn = self.game.turns_played
        while (source := self.source) and not self.game.is_over:
            if not self.people and self.game.turns_played > turn:
                return
            self.play(source.move(self.game))

    def _change(self, saved: SavedGame) -> None:
        standing = self._save(saved)
        if not saved.follows(standing):
            raise OvertakenError(standing)
        self.saved = standing
