"""Every game that has ended, in numbered volumes.

Ending a game rewrites only the last volume, and a start reads none: they are read between frames.
A game that gets into two volumes still counts once.
"""

import gc
import re
from bisect import bisect_left, insort
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from operator import attrgetter
from typing import NamedTuple

from game.store import past_game
from game.store.files.fields import Fields, rows
from game.store.files.file import File, Format
from game.store.files.folder import Folder
from game.store.files.troubles import DamageError, Faults
from game.store.names import player_key
from game.store.past_game import Part, PastGame
from game.store.saved_game import SavedGame

GAMES_A_VOLUME = 40
PREFIX = "past-"

Volume = tuple[PastGame, ...]
Key = tuple[str, str]


_CLOCK, _PLAYED_CLOCK = attrgetter("clock"), attrgetter("game.clock")


class Played(NamedTuple):
    """A person's part in a past game."""

    game: PastGame
    seat: int

    @property
    def part(self) -> Part:
        return self.game.parts[self.seat]


def _parse(fields: Fields, faults: Faults) -> Volume:
    return tuple(rows(fields, "games", past_game.parse, faults, list))


def _dump(volume: Volume) -> Fields:
    return {"games": list(map(past_game.dump, volume))}


FORMAT: Format[Volume] = Format(1, (), _parse, _dump, durable=True, is_bulky=True)


class Archive:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._volumes: dict[int, File[Volume]] = {}
        self._stems: set[str] = set()
        self._seen: dict[int, Volume] = {}
        self._unread: list[int] = []
        self._unsaved: set[int] = set()
        self._games: dict[Key, PastGame] = {}
        self._homes: dict[Key, int] = {}
        self._in_order: list[PastGame] = []
        self._by_player: dict[str, list[Played]] = defaultdict(list)
        self._dailies: dict[str, list[Played]] = {}
        self.changes = 0
        """Goes up whenever the games do change."""

    # Reading

    def look(self) -> None:
        """For new volumes, and for games that another copy has added to the last."""
        last = max(self._volumes, default=0)
        stems = set(self._folder.stems(PREFIX))
        new, self._stems = stems - self._stems, stems
        for digits in sorted(stem.removeprefix(PREFIX) for stem in new):
            if re.fullmatch("[0-9]{4}", digits) and int(digits) not in self._volumes:
                self._open(int(digits))
                self._unread.append(int(digits))
        if last in self._seen:
            self._read(last)

    @property
    def is_read(self) -> bool:
        return not self._unread

    @property
    def share_read(self) -> float:
        return 1 - len(self._unread) / max(len(self._volumes), 1)

    def read_more(self) -> None:
        """One volume, the newest first."""
        if self._unread:
            self._read(self._unread[-1])
        if self._unread:
            gc.freeze()  # Or the collector would pause to go through every game read so far.

    def read_all(self) -> None:
        while self._unread:
            self.read_more()

    def games(self) -> list[PastGame]:
        """Oldest first."""
        self.read_all()
        return list(self._in_order)

    def played(self, name: str) -> list[Played]:
        """Oldest first."""
        self.read_all()
        return list(self._by_player[player_key(name)])

    def dailies(self, name: str) -> list[Played]:
        """Oldest first. The title asks often."""
        self.read_all()
        if (key := player_key(name)) not in self._dailies:
            self._dailies[key] = [each for each in self._by_player[key] if each.game.daily]
        return self._dailies[key]

    def names(self) -> list[str]:
        """Of those in the volumes read so far."""
        return [each[-1].part.seat.name for each in self._by_player.values() if each]

    def get(self, key: Key) -> PastGame | None:
        while key not in self._games and self._unread:
            self.read_more()
        return self._games.get(key)

    def with_id(self, game_id: str) -> list[PastGame]:
        self.look()
        self.read_all()
        return [past for past in self._games.values() if past.id == game_id]

    def reopen(self, game_id: str) -> list[SavedGame]:
        """Each way in which this game has ended."""
        ways = []
        for past in self.with_id(game_id):
            with suppress(DamageError):
                ways.append(past.reopened())
        return ways

    def last_clock(self) -> int:
        if not self._volumes:
            return 0
        last = max(self._volumes)
        return max((past.clock for past in self._seen.get(last) or self._read(last)), default=0)

    # Writing

    def add(self, games: Iterable[PastGame]) -> None:
        """A game that is here already is replaced, if the new copy is the better one."""
        self.look()
        number = max(self._volumes, default=1)
        count = len(self._read(number))
        by_volume = defaultdict(list)
        for past in games:
            if past.key not in self._games:
                if count >= GAMES_A_VOLUME or self._volumes[number].is_newer:
                    number, count = number + 1, 0
                    self._open(number)
                count += 1
                by_volume[number].append(past)
            elif past_game.better_copy(self._games[past.key], past) != self._games[past.key]:
                by_volume[self._homes[past.key]].append(past)
        for number, added in by_volume.items():
            self._change(number, partial(_with, added))

    def edit(self, key: Key, change: Callable[[PastGame], PastGame]) -> None:
        """Changes the game as it stands in its file, which another copy may have edited too."""
        if self.get(key):
            self._change(
                self._homes[key],
                lambda volume: tuple(change(past) if past.key == key else past for past in volume),
            )

    def flush(self) -> bool:
        for number in sorted(self._unsaved):
            if not self._volumes[number].flush():
                return False
            self._unsaved.remove(number)
            self._index(number)
        return True

    def _open(self, number: int) -> File[Volume]:
        if number not in self._volumes:
            self._volumes[number] = self._folder.file(f"{PREFIX}{number:04}", FORMAT)
        return self._volumes[number]

    def _read(self, number: int) -> Volume:
        if number in self._unread:
            self._unread.remove(number)
        self._open(number).read()
        return self._index(number)

    def _change(self, number: int, change: Callable[[Volume], Volume]) -> None:
        self._volumes[number].change(change)
        self._unsaved.add(number)
        self._index(number)

    def _index(self, number: int) -> Volume:
        volume = self._volumes[number].value
        if volume is not self._seen.get(number):
            self._seen[number] = volume
            for past in volume:
                old = self._games.get(past.key)
                if old is None or (old != past and past_game.better_copy(old, past) is past):
                    self._homes[past.key] = number
                    self._replace(old, past)
        return volume

    def _replace(self, old: PastGame | None, new: PastGame) -> None:
        if old:
            order = self._in_order
            del order[order.index(old, bisect_left(order, old.clock, key=_CLOCK))]
            for seat in old.people:
                own = self._by_player[player_key(old.parts[seat].seat.name)]
                del own[
                    own.index(Played(old, seat), bisect_left(own, old.clock, key=_PLAYED_CLOCK))
                ]
        insort(self._in_order, new, key=_CLOCK)
        for seat in new.people:
            own = self._by_player[player_key(new.parts[seat].seat.name)]
            insort(own, Played(new, seat), key=_PLAYED_CLOCK)
        self._games[new.key] = new
        self._dailies.clear()
        self.changes += 1


def _with(added: list[PastGame], volume: Volume) -> Volume:
    games = {past.key: past for past in volume}
    for past in added:
        games[past.key] = past_game.better_copy(games.get(past.key, past), past)
    return tuple(games.values())
