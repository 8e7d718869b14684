"""This module holds a game from its first save until it is a fact, whichever copy or device
plays it."""

import os
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from datetime import date

from game.records import past_game
from game.records.counts import Counts
from game.records.origin import Kind
from game.records.records import Records
from game.records.saved_game import BRANCH, DatedGame, SavedGame, first_id
from game.rules import notation
from game.store import game_format
from game.store.fact_files import FactFiles
from game.store.files.fields import MAX_COUNT
from game.store.files.folder import Folder
from game.store.files.problems import DamageError
from game.store.under_way import UnderWayFiles


def new_id() -> str:
    return os.urandom(6).hex()


class SavedGames:
    def __init__(self, folder: Folder, facts: FactFiles, today: Callable[[], date]) -> None:
        self._folder, self._facts, self._today = folder, facts, today
        self._files = UnderWayFiles(folder)
        self._own_clocks: dict[str, int] = {}
        """This holds, by id, the clock of this copy's last save of each game that it has begun."""
        self._followed = -1

    def refresh(self) -> None:
        """Catches up with other copies and devices, and with a kill at the end of a game."""
        self._files.refresh()
        if self._facts.is_read:
            self.adopt(self._facts.take_games_under_way())
        if self._followed != self._facts.read_so_far.changes:
            for dated in self._files.all():
                ways = self._ended_ways(self._facts.read_so_far, dated.saved.id)
                if not dated.saved.has_ended and any(each.follows(dated.saved) for each in ways):
                    self._files.remove(dated.saved)
        self._record_ended_games()
        self._followed = self._facts.read_so_far.changes

    def dated(self) -> list[DatedGame]:
        """Returns the games under way, the one played last first."""
        return [dated for dated in self._files.all() if not dated.saved.has_ended]

    def under_way(self) -> list[SavedGame]:
        """Returns the same, but not those of removed players alone."""
        records = self._facts.read_so_far
        return [each.saved for each in self.dated() if not records.is_removed(each.saved.seats)]

    def next_clock(self) -> int:
        latest = max((dated.clock for dated in self._files.all()), default=0)
        return min(max(self._facts.now(), latest + 1), MAX_COUNT)

    def counts(self, saved: SavedGame, seat: int) -> Counts:
        """Fresh dice cannot have been seen, so their game does not wait for the past ones."""
        facts = self._facts
        records = facts.read_so_far if saved.origin.kind is Kind.FRESH else facts.read_records()
        for past in records.endings_of(saved.id) if saved.has_ended else ():
            if past.moves == notation.spell(past.rules, saved.game.moves):
                return next(e.counts for e in records.person_games(past) if e.seat == seat)
        return records.counts(saved, seat, self._today(), self.next_clock())

    def save(self, saved: SavedGame) -> SavedGame:
        """Returns the game as it now stands, which is another if this copy was behind."""
        if saved.game.has_real_dice and saved.game.is_over and self._save_correction(saved):
            return saved
        dated = DatedGame(saved, self._today(), self.next_clock())
        self._files.update(dated)
        self._folder.flush()
        if not self._files.get(saved.id):
            if ended := self._ended_elsewhere(saved):
                return ended
            self._files.put(dated)
            self._own_clocks[saved.id] = 0
        if saved.id in self._own_clocks:
            self._own_clocks[saved.id] = dated.clock
        stored = self._files.get(saved.id) or dated
        self._record_ended_games()
        return stored.saved

    def _save_correction(self, saved: SavedGame) -> bool:
        """False unless this is the sheet that stands for a past game, with more moves."""
        self._facts.refresh()
        records = self._facts.read_records()
        past = records.sheet_of(saved.id)
        moves = notation.spell(saved.game.rules, saved.game.moves)
        if not past or moves == past.moves or not moves.startswith(past.moves):
            return False
        dated = DatedGame(saved._replace(seats=records.seats(past)), past.day, past.clock)
        self._facts.add([past_game.ended(dated)._replace(revision=past.revision + 1)])
        return True

    def latest(self, saved: SavedGame) -> SavedGame:
        """Returns where this game is by now, whichever copy has played it."""
        dated = self._files.get(saved.id)
        return dated.saved if dated else self._ended_elsewhere(saved) or saved

    def give_up(self, saved: SavedGame) -> None:
        """The game is kept as given up, so that its dice count as seen and no import revives it."""
        self.save(saved._replace(given_up=True))

    def drop_untouched(self) -> None:
        """Gives up the solo games that this copy has dealt, if no choice was made in them."""
        for saved, _, clock in self.dated():
            is_untouched = (
                len(saved.seats) == 1
                and len(saved.game.moves) <= 1
                and not (saved.selected or saved.entered)
            )
            is_plain = (
                saved.origin.kind in (Kind.FRESH, Kind.CHOSEN_SEED, Kind.REAL_DICE)
                and not saved.origin.daily
            )
            if is_untouched and is_plain and self._own_clocks.get(saved.id) == clock:
                self.give_up(saved)

    def adopt(self, games: Iterable[DatedGame]) -> None:
        """Takes in games from elsewhere. One that has gone two ways is kept both ways."""
        for dated in games:
            saved = dated.saved
            if saved.has_ended:
                self._facts.add([past_game.ended(dated)])
            elif not any(
                e.follows(saved) for e in self._ended_ways(self._facts.read_records(), saved.id)
            ):
                self._adopt_under_way(dated)
        self._record_ended_games()

    def _adopt_under_way(self, dated: DatedGame) -> None:
        saved = dated.saved
        ways = [each for each in self._files.all() if first_id(each.saved.id) == first_id(saved.id)]
        for own in ways:
            if own.saved.follows(saved):
                self._files.put(own._replace(saved=own.saved._replace(hinted=saved.hinted)))
                return
        for own in ways:
            if saved.follows(own.saved):
                self._files.put(dated._replace(saved=saved._replace(id=own.saved.id)))
                return
        if any(own.saved.id == saved.id for own in ways):
            way = zlib.crc32(notation.spell(saved.game.rules, saved.game.moves).encode())
            saved = saved._replace(id=f"{first_id(saved.id)}{BRANCH}{way:08x}")
        self._files.put(dated._replace(saved=saved))

    def _record_ended_games(self) -> None:
        """A game's own file goes only once its fact is written, so a kill loses nothing."""
        self._folder.flush()
        ended = [dated for dated in self._files.all() if dated.saved.has_ended]
        self._facts.read_so_far.follow_games_under_way(self.dated())
        if ended and self._facts.add(map(past_game.ended, ended)):
            for dated in ended:
                self._files.remove(dated.saved)
            self._folder.flush()

    def _ended_elsewhere(self, saved: SavedGame) -> SavedGame | None:
        """A game with no moves may be a new one, which should not wait for the past ones."""
        self._facts.refresh()
        records = self._facts.read_records() if saved.game.moves else self._facts.read_so_far
        ways = list(self._ended_ways(records, saved.id))
        further = (each for each in ways if each.follows(saved))
        return next(further, None) or next((each for each in ways if each.id == saved.id), None)

    @staticmethod
    def _ended_ways(records: Records, game_id: str) -> Iterator[SavedGame]:
        for past in sorted(records.endings_of(game_id), key=lambda past: -past.revision):
            with suppress(DamageError):
                yield game_format.reopened(past)
