"""The game being played, and who plays it. Each change is saved before it is shown."""

from contextlib import suppress

from game.match.mode import Mode
from game.match.overtaken import OvertakenError
from game.match.sources import Source, source_of
from game.records.saved_game import SavedGame
from game.records.seat import Seat, chips_of
from game.rules.dice import ALL_DICE, NO_DICE, Dice, Slots
from game.rules.ruleset import Cell
from game.rules.state import Game, Move, Roll, Score, Undo, apply
from game.store import game_format
from game.store.files.problems import DamageError
from game.store.profile import Profile


class Match:
    def __init__(self, mode: Mode, saved: SavedGame, profile: Profile) -> None:
        self.mode = mode
        self.rules = saved.game.rules
        self.saved = saved
        self._profile = profile
        chairs = [profile.players.seat(seat) for seat in profile.settings.seats]
        self.chips = chips_of(self.seats, chairs)
        self.count_again()

    def count_again(self) -> None:
        """Asks what the game counts for, since another copy or the date may have changed that."""
        self.counts = {seat: self._profile.games.counts(self.saved, seat) for seat in self.people}

    @property
    def is_practice(self) -> bool:
        """Whether the game counts for nothing, for all of its people."""
        return bool(self.counts) and all(each.is_practice for each in self.counts.values())

    @property
    def is_daily(self) -> bool:
        return any(each.daily for each in self.counts.values())

    @property
    def game(self) -> Game:
        return self.saved.game

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(map(self._profile.players.seat, self.saved.seats))

    @property
    def people(self) -> list[int]:
        return self.saved.people

    @property
    def is_solo(self) -> bool:
        return len(self.saved.seats) == 1

    @property
    def source(self) -> Source | None:
        """The source of the next move, unless that is up to a person."""
        return source_of(self.saved.seats[self.game.seat])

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
        entered = () if isinstance(move, Score) else self.saved.entered
        saved = self.saved._replace(selected=selected, calling=None, entered=entered)
        self._change(saved._replace(game=apply(game, move)))

    def take_back(self) -> None:
        """Undoes the last turn with real dice, whose faces are then the ones entered."""
        faces = self.game.entries[-1].dice
        self._change(self.saved._replace(game=apply(self.game, Undo()), entered=faces))

    def take_the_standing_sheet(self) -> None:
        """A finished game with real dice may have been ended or corrected elsewhere too."""
        if past := self._profile.read_records().sheet_of(self.saved.id):
            with suppress(DamageError):
                self.saved = game_format.reopened(past)

    def pick_call(self, cell: Cell | None) -> None:
        self._change(self.saved._replace(calling=cell))

    def enter(self, faces: Dice) -> None:
        self._change(self.saved._replace(entered=faces))

    def toggle(self, slot: int) -> None:
        self._change(self.saved._replace(selected=self.saved.selected ^ {slot}))

    def note_hint(self) -> None:
        self._change(self.saved._replace(hinted=self.saved.hinted | {self.game.seat}))

    def skip_rivals(self) -> None:
        """Plays on to the next person. In a company of rivals alone, plays one turn."""
        turn = self.game.turns_played
        while self.source and not self.game.is_over:
            if not self.people and self.game.turns_played > turn:
                return
            self.play(self.source.move(self.game))

    def _change(self, saved: SavedGame) -> None:
        latest = self._profile.games.save(saved)
        if not saved.follows(latest):
            raise OvertakenError
        self.saved = latest
