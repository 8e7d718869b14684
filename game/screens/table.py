"""The game being played, with who plays it. Every change is saved before it is shown."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from game.ai.coach import hints
from game.ai.coach.analysis import Review, review
from game.ai.rivals import levels
from game.rules.dice import NO_DICE, Slots
from game.rules.pad import Pad
from game.rules.ruleset import Cell
from game.rules.seat import Seat
from game.rules.state import Game, Move, Roll, Score, Undo, apply
from game.store.profile import Profile
from game.store.saved_game import SavedGame
from game.store.top_ten import entry_id


class Written(NamedTuple):
    """A score that has just gone on a pad."""

    seat: int
    cell: Cell
    before: Pad
    after: Pad

    @property
    def points(self) -> int:
        return 0 if self.after.is_void(self.cell) else self.after.written[self.cell]

    @property
    def wins_bonus(self) -> bool:
        column = self.cell.column
        return bool(self.after.bonus(column)) and not self.before.bonus(column)


class Table:
    def __init__(self, profile: Profile, saved: SavedGame) -> None:
        self._profile = profile
        self.saved = saved
        self.rules = saved.game.rules
        self.advice: hints.Advice | None = None
        self.news: list[Written] = []
        """The latest score, or all those of rivals who have just played in a row."""
        self.reviews: dict[int, Review] = {}

    @property
    def game(self) -> Game:
        return self.saved.game

    @property
    def written(self) -> Written | None:
        return self.news[-1] if self.news else None

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.saved.seats

    @property
    def player(self) -> Seat:
        return self.seats[self.game.seat]

    @property
    def people(self) -> list[int]:
        return self.saved.people

    @property
    def is_solo(self) -> bool:
        return len(self.seats) == 1

    @property
    def is_rivals_turn(self) -> bool:
        return self.player.rival is not None and not self.game.is_over

    @property
    def can_undo(self) -> bool:
        return self.game.can_undo and self.game.last_seat in self.people

    @property
    def kept(self) -> Slots:
        return self.saved.selected | self.game.locked

    @property
    def advised_toggles(self) -> list[int]:
        """The dice that must be picked or put back to follow the hint."""
        if self.advice and isinstance(self.advice.move, Roll):
            return sorted(self.advice.move.keep ^ self.kept)
        return []

    def play(self, move: Move) -> None:
        before, after = self.game, apply(self.game, move)
        self.advice = None
        if isinstance(move, Score):
            run = self.news if self.is_rivals_turn and self.people else []
            written = Written(before.seat, move.cell, before.pad, after.pads[before.seat])
            self.news = [*(each for each in run if each.seat not in self.people), written]
        elif isinstance(move, Undo):
            self.news = []
        selected = move.keep if isinstance(move, Roll) else NO_DICE
        self._change(self.saved._replace(game=after, selected=selected))

    def toggle(self, slot: int) -> None:
        self._change(self.saved._replace(selected=self.saved.selected ^ {slot}))

    def ask_coach(self) -> None:
        self.advice = hints.advise(self.game.position)
        self._change(self.saved._replace(hinted=self.saved.hinted | {self.game.seat}))

    def rivals_move(self) -> Roll | Score:
        assert self.player.rival is not None
        if not self.game.has_thrown:
            return Roll()
        # Drawn from what is on the table, so that a reload does not make a rival think again.
        random = Random(f"{len(self.game.moves)}/{self.game.dice}")
        return levels.choose(self.player.rival, self.game.position, random)

    def skip_rivals(self) -> None:
        """Plays on to the next person. With no people at the table, plays one turn."""
        turn = self.game.turns_played
        while self.is_rivals_turn and (self.people or self.game.turns_played == turn):
            self.play(self.rivals_move())

    def rename(self, seat: int, name: str) -> None:
        seats = (*self.seats[:seat], Seat(name), *self.seats[seat + 1 :])
        self.saved = self.saved._replace(seats=seats)

    def review(self) -> Iterator[None]:
        """Fills `reviews`, a slice at a time, and adds them to the statistics."""
        for seat in self.people:
            self.reviews[seat] = yield from review(self.game, seat)
            given_away = self.reviews[seat].given_away
            self._profile.add_review(self.rules, entry_id(self.saved, seat), given_away)

    def save(self) -> None:
        self._profile.save_game(self.saved)

    def _change(self, saved: SavedGame) -> None:
        self.saved = saved
        self.save()
