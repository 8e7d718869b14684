"""Keeps a game or a run from its first save until it is a fact, whichever copy plays it."""

import os
import zlib
from collections.abc import Callable, Iterable
from datetime import date
from typing import Generic

from game.records.dated import Dated, Saved
from game.records.facts import Fact
from game.records.records import Records
from game.records.saved_game import BRANCH, first_id
from game.store.fact_files import FactFiles
from game.store.files.fields import MAX_COUNT
from game.store.files.folder import Folder
from game.store.under_way import UnderWayFiles


def new_id() -> str:
    return os.urandom(6).hex()


class Saves(Generic[Saved]):
    def __init__(
        self,
        folder: Folder,
        facts: FactFiles,
        today: Callable[[], date],
        files: UnderWayFiles[Saved],
    ) -> None:
        self._folder, self._facts, self._today = folder, facts, today
        self._files: UnderWayFiles[Saved] = files
        self._own_clocks: dict[str, int] = {}
        """By id, the clock of this copy's last save of each one that it has begun."""
        self._changes_seen = -1
        """`Records.changes` at the last refresh."""

    def _as_a_fact(self, ended: Dated[Saved]) -> Fact:
        raise NotImplementedError

    def _endings(self, records: Records, saved_id: str) -> list[Saved]:
        """Each way in which the game or run has ended, on whatever device."""
        raise NotImplementedError

    def _take_others(self) -> list[Dated[Saved]]:
        """The games or runs found under way in other devices' files since the last call."""
        raise NotImplementedError

    def _show_to(self, records: Records) -> None:
        """Tells the records what is under way, since that too can make a later attempt practice."""
        raise NotImplementedError

    def refresh(self) -> None:
        """Catches up with other copies and devices, and with a kill just after the last move."""
        self._files.refresh()
        records = self._facts.read_so_far
        if self._facts.is_read:
            self.adopt(self._take_others())
        if self._changes_seen != records.changes:
            for saved, _, _ in self.dated():
                if self._has_been_ended(records, saved):
                    self._files.remove(saved)
        self._record_the_ended()
        self._changes_seen = records.changes

    def dated(self) -> list[Dated[Saved]]:
        """The games or runs under way, the one played last first."""
        return [dated for dated in self._files.all() if not dated.saved.has_ended]

    def under_way(self) -> list[Saved]:
        """Like `dated`, but without those in which only removed players sit."""
        records = self._facts.read_so_far
        return [each.saved for each in self.dated() if not records.is_removed(each.saved.seats)]

    def next_clock(self) -> int:
        latest = max((dated.clock for dated in self._files.all()), default=0)
        return min(max(self._facts.now(), latest + 1), MAX_COUNT)

    def save(self, saved: Saved) -> Saved:
        """The game or run as it now stands, which is another position if this copy was behind."""
        dated = Dated(saved, self._today(), self.next_clock())
        self._files.update(dated)
        self._folder.flush()
        if not self._files.get(saved.id):
            if ended := self._ended_elsewhere(saved):
                self._show_to(self._facts.read_so_far)
                return ended
            self._files.put(dated)
            self._own_clocks[saved.id] = 0
        if saved.id in self._own_clocks:
            self._own_clocks[saved.id] = dated.clock
        stored = self._files.get(saved.id) or dated
        self._record_the_ended()
        return stored.saved

    def latest(self, saved: Saved) -> Saved:
        """The position that the game or run has reached, whichever copy has played it."""
        if dated := self._files.get(saved.id):
            return dated.saved
        return self._ended_elsewhere(saved) or saved

    def give_up(self, saved: Saved) -> None:
        """Keeps it as given up, so that its dice count as seen and no import revives it."""
        self.save(saved.as_given_up())

    def adopt(self, others: Iterable[Dated[Saved]]) -> None:
        """Takes in games or runs from elsewhere. One that has gone two ways is kept both ways."""
        for dated in others:
            saved = dated.saved
            if saved.has_ended:
                self._facts.add([self._as_a_fact(dated)])
            elif not self._has_been_ended(self._facts.read_records(), saved):
                self._adopt_under_way(dated)
        self._record_the_ended()

    def _has_been_ended(self, records: Records, saved: Saved) -> bool:
        """Whether some copy has taken it from this position to an end."""
        return any(ending.follows(saved) for ending in self._endings(records, saved.id))

    def _adopt_under_way(self, dated: Dated[Saved]) -> None:
        saved = dated.saved
        ways = [each for each in self._files.all() if first_id(each.saved.id) == first_id(saved.id)]
        for own in ways:
            if own.saved.follows(saved):
                self._files.put(own._replace(saved=own.saved.with_marks_of(saved)))
                return
        for own in ways:
            if saved.follows(own.saved):
                self._files.put(dated._replace(saved=saved._replace(id=own.saved.id)))
                return
        if any(own.saved.id == saved.id for own in ways):
            way = zlib.crc32(saved.spelled_moves.encode())
            saved = saved._replace(id=f"{first_id(saved.id)}{BRANCH}{way:08x}")
        self._files.put(dated._replace(saved=saved))

    def _record_the_ended(self) -> None:
        """Turns each ended save into a fact. Its file goes last, so a kill loses nothing."""
        self._folder.flush()
        ended = [dated for dated in self._files.all() if dated.saved.has_ended]
        self._show_to(self._facts.read_so_far)
        if ended and self._facts.add([self._as_a_fact(dated) for dated in ended]):
            for dated in ended:
                self._files.remove(dated.saved)
            self._folder.flush()

    def _ended_elsewhere(self, saved: Saved) -> Saved | None:
        """One with no moves may be new, and should not wait for the past ones to be read."""
        self._facts.refresh()
        records = self._facts.read_records() if saved.has_moves else self._facts.read_so_far
        endings = self._endings(records, saved.id)
        further = [each for each in endings if each.follows(saved)]
        same_id = [each for each in endings if each.id == saved.id]
        if further:
            return further[0]
        return same_id[0] if same_id else None
