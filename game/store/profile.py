"""All that is remembered: the facts, the games under way, the options and who plays.

No fault of a file ever raises from here, and every change can be repeated safely.
"""

import os
from collections.abc import Callable
from datetime import date
from itertools import chain

from game.records import edits
from game.records.names import UNNAMED, is_stock
from game.records.players import Players, named
from game.records.records import Records
from game.records.seat import Seat
from game.store import migration
from game.store.fact_files import FactFiles
from game.store.files.backend import Backend
from game.store.files.folder import Folder
from game.store.files.problems import Problem
from game.store.high_scores import HighScores
from game.store.saved_games import SavedGames
from game.store.saved_runs import SavedRuns
from game.store.settings import Settings
from game.store.settings_files import SettingsFiles

READ_AT_THE_START = 4
"""Up to this many files of past games are read at once, since nobody would feel it."""


def new_player(name: str) -> Seat:
    return Seat(name, player=os.urandom(4).hex())


class Profile:
    def __init__(
        self, backend: Backend, today: Callable[[], date] = date.today, read_only: bool = False
    ) -> None:
        self.today = today
        folder = Folder(backend, read_only)
        self.folder = folder
        self.facts = FactFiles(folder)
        self.games = SavedGames(folder, self.facts, today)
        self.runs = SavedRuns(folder, self.facts, today)
        self.high_scores = HighScores(folder, self.facts)
        self._settings = SettingsFiles(folder)

    @property
    def problems(self) -> list[Problem]:
        return self.folder.problems.untold

    def read_records(self) -> Records:
        """All of the facts, after reading any past games that are left."""
        return self.facts.read_records()

    @property
    def players(self) -> Players:
        """The players of the notes, and of the games that have been read so far."""
        return self.facts.read_so_far.players

    def open(self) -> None:
        """Takes in earlier releases' files, and games that ended just as the program did."""
        self.facts.refresh()
        if len(self.facts.unread) <= READ_AT_THE_START:
            self.facts.read_all()
        self.games.refresh()
        self.runs.refresh()
        migration.migrate(self.folder, self.facts, self.games, self.runs, self.settings.name)
        self.refresh()

    def refresh(self) -> None:
        """Catches up with other copies of the game, and with other devices."""
        self._settings.refresh()
        self.facts.refresh()
        self.facts.check_full_files()
        self.games.refresh()
        self.runs.refresh()
        self.high_scores.refresh()
        self._keep_a_player()
        self._find_namesakes()

    @property
    def settings(self) -> Settings:
        return self._settings.value

    def change_settings(self, new: Settings) -> None:
        self._settings.change(new)

    def is_first_time(self, tip: str) -> bool:
        """Whether a tip has never been shown. From now on it counts as shown."""
        seen = self.settings.tips_seen
        if tip not in seen:
            self.change_settings(self.settings._replace(tips_seen=(*seen, tip)))
        return tip not in seen

    @property
    def player(self) -> Seat:
        """The player to whom a new game belongs."""
        return self.players.seat(Seat(self.settings.name, player=self.settings.player))

    def switch_to(self, player: Seat) -> None:
        self.change_settings(self.settings._replace(name=player.name, player=player.id))

    def _keep_a_player(self) -> None:
        """A new profile has none, lost options name none, and any device may remove one."""
        is_nobody = not self.settings.player and self.settings.name == UNNAMED
        if is_nobody or self.players.is_removed(self.player.id):
            records = self.read_records()
            seats = (seat for past in reversed(records.games()) for seat in records.seats(past))
            here = self.players.here()
            latest = (seat for seat in chain(seats, here) if seat in here)
            self.switch_to(next(latest, None) or new_player(UNNAMED))
        self.players.meet(Seat(self.settings.name, player=self.settings.player), 0)

    def _find_namesakes(self) -> None:
        """Two devices that share a folder may each have made a player for the same person."""
        if not self.facts.is_read or self.folder.read_only:
            return
        here = self.players.here()
        for each in here:
            twin = named(each.name, [self.player, *here])
            is_guest = is_stock(each.name) and each.name != UNNAMED
            if twin != each and not is_guest and self.is_first_time(f"twin {each.id}"):
                self.ask_about([each.id])

    def ask_about(self, players: list[str]) -> None:
        """Notes that the player has to be asked whether these are someone here."""
        to_confirm = tuple(dict.fromkeys([*self.settings.to_confirm, *players]))
        self.change_settings(self.settings._replace(to_confirm=to_confirm))

    def give_a_sender_id(self, player: Seat) -> None:
        """A player whose id was made from their name gets a random one too, for codes."""
        if not self.players.sender_id(player.id):
            self.facts.change(edits.add_sender_id(player, new_player(player.name).id))
