from collections.abc import Callable
from contextlib import suppress
from datetime import date

from game.records import past_game
from game.records.counts import Counts
from game.records.dated import Dated, DatedGame
from game.records.facts import Fact
from game.records.origin import Kind
from game.records.records import Records
from game.records.saved_game import SavedGame
from game.store import file_names, game_format
from game.store.fact_files import FactFiles
from game.store.files.folder import Folder
from game.store.files.problems import DamageError
from game.store.saves import Saves
from game.store.under_way import UnderWayFiles


class SavedGames(Saves[SavedGame]):
    def __init__(self, folder: Folder, facts: FactFiles, today: Callable[[], date]) -> None:
        files = UnderWayFiles(folder, file_names.GAME_UNDER_WAY, game_format.FORMAT)
        super().__init__(folder, facts, today, files)

    def _as_a_fact(self, ended: DatedGame) -> Fact:
        return past_game.ended(ended)

    def _endings(self, records: Records, saved_id: str) -> list[SavedGame]:
        endings = []
        for past in sorted(records.endings_of(saved_id), key=lambda past: -past.revision):
            with suppress(DamageError):
                endings.append(game_format.reopened(past))
        return endings

    def _take_others(self) -> list[DatedGame]:
        return self._facts.take_games_under_way()

    def _show_to(self, records: Records) -> None:
        records.follow_games_under_way(self.dated())

    def counts(self, saved: SavedGame, seat: int) -> Counts:
        """Fresh dice cannot have been seen, so their game does not wait for the past ones."""
        facts = self._facts
        records = facts.read_so_far if saved.origin.kind is Kind.FRESH else facts.read_records()
        if saved.has_ended:
            for past in records.endings_of(saved.id):
                if past.moves == saved.spelled_moves:
                    played = records.person_games(past)
                    return next(each.counts for each in played if each.seat == seat)
        return records.counts(saved, seat, self._today(), self.next_clock())

    def save(self, saved: SavedGame) -> SavedGame:
        is_a_full_sheet = saved.game.has_real_dice and saved.game.is_over
        if is_a_full_sheet and self._save_correction(saved):
            return saved
        return super().save(saved)

    def _save_correction(self, saved: SavedGame) -> bool:
        """False unless this is the sheet that stands for a past game, with more moves."""
        self._facts.refresh()
        records = self._facts.read_records()
        past, moves = records.sheet_of(saved.id), saved.spelled_moves
        if not past or moves == past.moves or not moves.startswith(past.moves):
            return False
        dated = Dated(saved._replace(seats=records.seats(past)), past.day, past.clock)
        self._facts.add([past_game.ended(dated)._replace(revision=past.revision + 1)])
        return True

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
