"""Everything that is remembered: a set of games, the top tens and the options.

No fault of a file ever raises from here, and every change can be repeated safely.
"""

import time
from collections.abc import Callable, Iterable, Iterator
from datetime import date
from functools import partial

from game.rules.offered import RULE_SETS
from game.rules.ruleset import RuleSet
from game.rules.seat import Seat
from game.rules.state import Game
from game.store import carried, first_release, merging, past_game, records, settings, top_ten
from game.store.archive import Archive
from game.store.carried import Attempt, Carried
from game.store.files.backend import Backend
from game.store.files.fields import MAX_COUNT
from game.store.files.folder import Folder
from game.store.files.troubles import Trouble
from game.store.names import player_key
from game.store.past_game import PastGame, Verdict
from game.store.records import Statistics
from game.store.saved_game import Save, SavedGame
from game.store.settings import Settings
from game.store.top_ten import Entry
from game.store.under_way import UnderWay


class Profile:
    def __init__(
        self, backend: Backend, today: Callable[[], date] = date.today, read_only: bool = False
    ) -> None:
        self.today = today
        self.folder = folder = Folder(backend, read_only)
        self.past = Archive(folder)
        self._under_way = UnderWay(folder)
        self._settings = folder.file("settings", settings.FORMAT)
        self._scores = folder.file("highscores", top_ten.FORMAT)
        self._carried = folder.file("carried", carried.FORMAT)
        self._has_settings = False
        self._entered: list[SavedGame] = []
        """Games that have ended, whose own files go once the rest is written."""
        self._is_behind = False

    @property
    def troubles(self) -> list[Trouble]:
        return self.folder.troubles.untold

    def recover(self) -> None:
        """Takes in the first release's files, and games that ended just as the program did."""
        self._scores.read()  # So that any damage is told at the start.
        self._carried.read()
        self.look()
        self._inherit()
        for save in reversed(self._under_way.saves()):
            if save.saved.has_ended:
                self._enter(save, may_be_entered=True)
        self.flush()

    def look(self) -> bool:
        """Catches up with other copies of the game. Says whether a game or score has changed."""
        before = self.past.changes, self._under_way.saves(), self._scores.value
        self._settings.read()
        self._under_way.look()
        self.past.look()
        return before != (self.past.changes, self._under_way.saves(), self._scores.read())

    # Options

    @property
    def settings(self) -> Settings:
        if not self._has_settings:
            self._has_settings = True
            self._settings.read()
        return self._settings.value

    def change_settings(self, new: Settings) -> None:
        """Only what differs is written, so that another copy's changes stand."""
        old = self.settings._asdict()
        changes = {key: value for key, value in new._asdict().items() if value != old[key]}
        self._settings.change(lambda stored: stored._replace(**changes))
        self.flush()

    # Games under way

    def save_game(self, saved: SavedGame) -> SavedGame:
        """Returns the game as it now stands, which is another if this copy was behind."""
        save = Save(saved, self.today(), self._next_clock())
        self._under_way.update(save)
        self._under_way.flush()
        if not self._under_way.get(saved.id):
            if ended := self._ended_elsewhere(saved):
                return ended
            self._under_way.put(save)
        stored = self._under_way.get(saved.id) or save
        if stored.saved.has_ended:
            self._enter(stored)
        self.flush()
        return stored.saved

    def standing(self, saved: SavedGame) -> SavedGame:
        """Where this game is by now, whichever copy has played it."""
        save = self._under_way.get(saved.id)
        return save.saved if save else self._ended_elsewhere(saved) or saved

    def find_game(self, game_id: str) -> SavedGame | None:
        """Returns the game with this id, whether it is under way or has ended."""
        save = self._under_way.get(game_id)
        return save.saved if save else next(iter(self.past.reopen(game_id)), None)

    def give_up(self, saved: SavedGame) -> None:
        """Dice that can be dealt again are remembered as seen. Any other game is just gone."""
        if saved.daily or saved.is_shared:
            self.save_game(saved._replace(given_up=True))
        else:
            self._under_way.remove(saved)
            self.flush()

    def under_way(self) -> list[SavedGame]:
        """The one played last comes first."""
        return [save.saved for save in self.saves()]

    def saves(self) -> list[Save]:
        return [save for save in self._under_way.saves() if not save.saved.has_ended]

    def adopt(self, games: list[PastGame], saves: list[Save]) -> None:
        """Games from elsewhere. The caller flushes."""
        merging.add_past_games(self._under_way, self.past, games)
        for save in saves:
            merging.add_save(self._under_way, self.past, save)

    # Players and their records

    def players(self) -> list[str]:
        names = [self.settings.name, *self.past.names(), *(each.name for each in self.carried)]
        return sorted({player_key(name): name for name in reversed(names)}.values(), key=player_key)

    @property
    def carried(self) -> tuple[Carried, ...]:
        return self._carried.value

    def carry(self, totals: Iterable[Carried]) -> None:
        added = tuple(totals)
        self._carried.change(lambda stored: carried.merged(stored + added))

    def statistics(self, rules: RuleSet, name: str) -> Statistics:
        *_, whole = self.tally(rules, name)
        return whole

    def tally(self, rules: RuleSet, name: str) -> Iterator[Statistics]:
        return records.tally(rules, self.past.played(name), self._carried_by(rules, name))

    def average_before(self, past: PastGame, name: str) -> float | None:
        return records.average_before(
            past, self.past.played(name), self._carried_by(past.rules, name)
        )

    def daily_attempts(self, rules: RuleSet, name: str) -> dict[date, Attempt]:
        own = [saved for saved in self.under_way() if saved.is_played_by(name)]
        return records.attempts(rules, self.past.dailies(name), own, self._carried_by(rules, name))

    def daily_days(self, name: str) -> set[date]:
        """Those on which the day's game was finished, in any mode."""
        attempts = (self.daily_attempts(rules, name) for rules in RULE_SETS.values())
        return set().union(*map(records.days_in_time, attempts))

    def rivalry(self, name: str, opponent: Seat, until: int = MAX_COUNT) -> records.Rivalry:
        return records.rivalry(self.past.played(name), opponent, until)

    def has_seen(self, name: str, game: Game, seat: int) -> bool:
        """Whether this player has sat at a table where this seat's dice were thrown."""
        dice, row = (game.rules, game.seed), game.dice_of(seat)
        for past in self.past.games():
            if (past.rules, past.seed) == dice and row in map(past.dice_of, range(len(past.parts))):
                names = [player_key(past.parts[each].seat.name) for each in past.people]
                if player_key(name) in names or not names:
                    return True
        return any(
            (saved.game.rules, saved.game.seed) == dice
            and row in map(saved.game.dice_of, range(len(saved.seats)))
            and saved.is_played_by(name)
            for saved in self.under_way()
        )

    def rename_seat(self, past: PastGame, seat: int, name: str) -> None:
        self._change_top_ten(past.rules, top_ten.renamed, past.entry_id(seat), name)
        self.past.edit(past.key, lambda stored: stored.with_name(seat, name))
        self.flush()

    def rename_player(self, old: str, name: str) -> None:
        """In every game. If the name is another player's, the two become one."""

        def new(each: str) -> str:
            return name if player_key(each) == player_key(old) else each

        def seated(seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
            return tuple(Seat(new(seat.name)) if seat.is_person else seat for seat in seats)

        self.look()
        for past, seat in self.past.played(old):
            self.past.edit(past.key, partial(PastGame.with_name, seat=seat, name=name))
        for rules in RULE_SETS.values():
            self._change_top_ten(
                rules, lambda ranked: [e._replace(name=new(e.name)) for e in ranked]
            )
        self._carried.change(
            lambda stored: tuple(e._replace(name=new(e.name), edits=e.edits + 1) for e in stored)
        )
        for save in self.saves():
            self._under_way.put(
                save._replace(saved=save.saved._replace(seats=seated(save.saved.seats)))
            )
        now = self.settings
        self.change_settings(now._replace(name=new(now.name), seats=seated(now.seats)))

    def add_verdict(self, past: PastGame, seat: int, verdict: Verdict) -> None:
        self.past.edit(
            past.key,
            lambda stored: stored.with_part(seat, stored.parts[seat]._replace(verdict=verdict)),
        )
        self.flush()

    # The top tens

    def top_ten(self, rules: RuleSet) -> list[Entry]:
        return list(self._scores.read().get(rules.id, ()))

    def rename(self, rules: RuleSet, entry_id: str, name: str) -> None:
        """A row, and the game that it came from."""
        for past in self.past.with_id(entry_id.rsplit("-", 2)[0]):
            for seat in past.people:
                if past.entry_id(seat) == entry_id:
                    self.rename_seat(past, seat, name)
        self.change_top_ten(rules, top_ten.renamed, entry_id, name)

    def change_top_ten(
        self, rules: RuleSet, change: Callable[..., list[Entry]], *how: object
    ) -> None:
        """By one of the functions of `top_ten`."""
        self._change_top_ten(rules, change, *how)
        self.flush()

    def flush(self) -> bool:
        """Writes all that waits, in an order that a kill may interrupt anywhere."""
        # A game gets into the archive last, since that vouches for its place in the top ten.
        written = [self._under_way.flush(), self._scores.flush() and self.past.flush()]
        if written[-1] and self._entered:
            while self._entered:
                self._under_way.remove(self._entered.pop())
            written[0] = self._under_way.flush()
        written += [self._carried.flush(), self._settings.flush()]
        was_behind, self._is_behind = self._is_behind, not all(written)
        if was_behind and not self._is_behind:
            self.folder.troubles.forget_failures()
        return all(written)

    def _change_top_ten(
        self, rules: RuleSet, change: Callable[..., list[Entry]], *how: object
    ) -> None:
        self._scores.change(lambda tens: {**tens, rules.id: change(tens.get(rules.id, []), *how)})

    def _carried_by(self, rules: RuleSet, name: str) -> list[Carried]:
        whose = rules.id, player_key(name)
        return [each for each in self.carried if (each.mode, player_key(each.name)) == whose]

    def _next_clock(self) -> int:
        """The system's clock may stand still, or be set back."""
        latest = max([self.past.last_clock(), *(save.clock for save in self._under_way.saves())])
        return min(max(latest + 1, time.time_ns() // 1_000_000), MAX_COUNT)

    def _ended_elsewhere(self, saved: SavedGame) -> SavedGame | None:
        return next(iter(self.past.reopen(saved.id)), None) if saved.game.moves else None

    def _enter(self, save: Save, may_be_entered: bool = False) -> None:
        past = past_game.of(save)
        # Its row may have been deleted since, so the top ten cannot tell.
        if not (may_be_entered and self.past.get(past.key)) and save.saved not in self._entered:
            self._change_top_ten(past.rules, top_ten.with_game, past)
            self.past.add([past])
        self._entered.append(save.saved)

    def _inherit(self) -> None:
        estate = first_release.find(self.folder, self.settings.name)
        self.carry(estate.totals)
        counted = {each.id.rsplit("-", 2)[0] for totals in self.carried for each in totals.recent}
        self.adopt([], [save for save in estate.saves if save.saved.id not in counted])
        if estate.files and self.flush():
            for file in estate.files:
                file.put(None)
                if not file.flush():
                    break
