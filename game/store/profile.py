"""Everything that is remembered about the player. No fault of a file ever raises from here."""

import time
from collections.abc import Callable
from datetime import date
from typing import TypeVar

from game.rules.offered import RULE_SETS
from game.rules.ruleset import RuleSet
from game.store import attempts, saved_game, settings, top_ten, totals
from game.store.attempts import Attempts
from game.store.backend import Backend
from game.store.file import File, Format
from game.store.saved_game import Save, SavedGame, new_id, slot_format
from game.store.settings import Settings
from game.store.top_ten import Entry
from game.store.totals import Statistics
from game.store.troubles import Step, Trouble, Troubles

T = TypeVar("T")


class Profile:
    def __init__(
        self, backend: Backend, today: Callable[[], date] = date.today, read_only: bool = False
    ) -> None:
        self.today = today
        self._backend = backend
        self._read_only = read_only
        self._troubles = Troubles()
        self._settings = self._file("settings", settings.FORMAT)
        self._scores = self._file("highscores", top_ten.FORMAT)
        self._daily = {mode: self._file(f"daily-{mode}", attempts.FORMAT) for mode in RULE_SETS}
        self._statistics = {
            mode: self._file(f"statistics-{mode}", totals.FORMAT) for mode in RULE_SETS
        }
        self._slots = {
            (mode, is_daily): self._file(f"game-{mode}{suffix}", slot_format(mode, is_daily))
            for mode in RULE_SETS
            for is_daily, suffix in ((False, ""), (True, "-daily"))
        }
        # Each finished game has a file of its own until all of it is entered.
        self._finished: dict[File[Save | None], SavedGame] = {}
        self._last_id: str | None = None
        self._clock = 0
        self._is_behind = False
        self.settings = self._settings.read()

    @property
    def troubles(self) -> list[Trouble]:
        return self._troubles.untold

    def recover(self) -> None:
        """Enters the games that ended just as the program did."""
        self._scores.read()  # So that any damage is told at the start.
        try:
            names = self._backend.names()
        except OSError as error:
            self._troubles.add_failure(Step.LIST, "", error)
            names = []
        files = [
            self._file(name.removesuffix(".json"), saved_game.FORMAT)
            for name in names
            if name.startswith("finished-") and name.endswith(".json")
        ]
        saves = {file: save for file in files if (save := file.read()) and save.saved.game.is_over}
        for file in sorted(saves, key=lambda file: saves[file].clock):
            self._enter(file, saves[file])
        self._flush()

    def change_settings(self, settings: Settings) -> None:
        self.settings = settings
        self._settings.put(settings)
        self._flush()

    def save_game(self, saved: SavedGame) -> None:
        # The system's clock may stand still between two saves.
        self._clock = max(self._clock + 1, time.time_ns() // 1_000_000)
        save = Save(saved, self.today(), self._clock)
        if not saved.game.is_over:
            if saved.id != self._last_id:
                self._note_attempt(saved)
            self._slot(saved).put(save)
        elif saved not in self._finished.values():
            file = self._file(f"finished-{new_id()}", saved_game.FORMAT)
            file.put(save)
            self._enter(file, save)
        self._last_id = saved.id
        self._flush()

    def saved_game(self, rules: RuleSet, daily: bool = False) -> SavedGame | None:
        save = self._unfinished(self._slots[rules.id, daily])
        return save.saved if save else None

    def latest_game(self) -> SavedGame | None:
        saves = [save for slot in self._slots.values() if (save := self._unfinished(slot))]
        return max(saves, key=lambda save: save.clock).saved if saves else None

    def top_ten(self, rules: RuleSet) -> list[Entry]:
        return list(self._scores.read().get(rules.id, ()))

    def rename(self, rules: RuleSet, entry_id: str, name: str) -> None:
        self._change_top_ten(rules, lambda ranked: top_ten.renamed(ranked, entry_id, name))
        self._flush()

    def delete(self, rules: RuleSet, entry_id: str) -> None:
        self._change_top_ten(rules, lambda ranked: top_ten.without(ranked, entry_id))
        self._flush()

    def restore(self, rules: RuleSet, place: int, entry: Entry) -> None:
        self._change_top_ten(rules, lambda ranked: top_ten.restored(ranked, place, entry))
        self._flush()

    def reset_scores(self, rules: RuleSet) -> None:
        self._change_top_ten(rules, lambda _: [])
        self._flush()

    def daily_attempts(self, rules: RuleSet) -> Attempts:
        return dict(self._daily[rules.id].read())

    def statistics(self, rules: RuleSet) -> Statistics:
        return self._statistics[rules.id].read()

    def add_review(self, rules: RuleSet, entry_id: str, given_away: float) -> None:
        file = self._statistics[rules.id]
        file.change(lambda old: totals.with_review(old, entry_id, given_away))
        self._flush()

    def _file(self, stem: str, form: Format[T]) -> File[T]:
        return File(f"{stem}.json", form, self._backend, self._troubles, self._read_only)

    def _slot(self, saved: SavedGame) -> File[Save | None]:
        return self._slots[saved.game.rules.id, saved.daily is not None]

    def _unfinished(self, slot: File[Save | None]) -> Save | None:
        save = slot.read()
        finished = {saved.id for saved in self._finished.values()}
        return save if save and save.saved.id not in finished else None

    def _change_top_ten(self, rules: RuleSet, change: Callable[[list[Entry]], list[Entry]]) -> None:
        self._scores.change(
            lambda top_tens: {**top_tens, rules.id: change(top_tens.get(rules.id, []))}
        )

    def _note_attempt(self, saved: SavedGame) -> None:
        if saved.daily:
            file = self._daily[saved.game.rules.id]
            file.change(lambda old: attempts.with_game(old, saved))

    def _enter(self, file: File[Save | None], save: Save) -> None:
        saved, rules = save.saved, save.saved.game.rules
        self._finished[file] = saved
        # The top ten cannot tell whether a game was entered: its row may have been deleted.
        if not saved.counted_seats or totals.has_game(self.statistics(rules), saved):
            return
        thrown = totals.faces_thrown(saved)
        self._change_top_ten(rules, lambda ranked: top_ten.with_game(ranked, saved, save.day))
        self._note_attempt(saved)
        self._statistics[rules.id].change(lambda old: totals.with_game(old, saved, thrown))

    def _flush(self) -> None:
        """Writes all that waits, in an order that a kill may interrupt anywhere."""
        for finished in self._finished:
            if not finished.flush():
                break
        written = [self._scores.flush(), *(file.flush() for file in self._daily.values())]
        # Statistics go last, since they vouch that a game is entered everywhere.
        if all(written) and all(file.flush() for file in self._statistics.values()):
            self._clear_finished()
        written += [self._settings.flush(), *(slot.flush() for slot in self._slots.values())]
        was_behind, self._is_behind = self._is_behind, not all(written) or bool(self._finished)
        if was_behind and not self._is_behind:
            self._troubles.forget_failures()

    def _clear_finished(self) -> None:
        for file, saved in list(self._finished.items()):
            if self._free_slot(saved):
                file.put(None)
                if file.flush():
                    del self._finished[file]

    def _free_slot(self, saved: SavedGame) -> bool:
        """Unless another game has taken it meanwhile."""
        slot = self._slot(saved)
        slot.change(lambda save: None if save and save.saved.id == saved.id else save)
        return slot.flush()
