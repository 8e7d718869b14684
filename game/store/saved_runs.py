from collections.abc import Callable
from datetime import date

from game.records.dated import Dated, DatedRun
from game.records.facts import Fact
from game.records.records import Records
from game.records.saved_run import SavedRun
from game.store import contents, fact_rows, file_names
from game.store.fact_files import FactFiles
from game.store.files.fields import Fields
from game.store.files.file import Format
from game.store.files.folder import Folder
from game.store.files.problems import Cause, DamageError, Faults, NewerReleaseError
from game.store.saves import Saves
from game.store.under_way import UnderWayFiles


def _parse(fields: Fields, faults: Faults) -> DatedRun:
    facts = contents.parse_facts(fields, faults)
    if len(facts) != 1:
        raise faults[0] if faults else DamageError(Cause.NOT_A_RECORD)
    if not isinstance(facts[0], Dated):
        raise NewerReleaseError
    return facts[0]


def _dump(dated: DatedRun | None) -> Fields:
    assert dated, "no run, no file"
    return {"facts": [fact_rows.dump(dated)]}


FORMAT: Format[DatedRun | None] = Format(1, None, _parse, _dump, rotates=True)


class SavedRuns(Saves[SavedRun]):
    def __init__(self, folder: Folder, facts: FactFiles, today: Callable[[], date]) -> None:
        files = UnderWayFiles(folder, file_names.RUN_UNDER_WAY, FORMAT)
        super().__init__(folder, facts, today, files)

    def _as_a_fact(self, ended: DatedRun) -> Fact:
        return ended

    def _endings(self, records: Records, saved_id: str) -> list[SavedRun]:
        return [each.saved for each in records.runs.endings_of(saved_id)]

    def _take_others(self) -> list[DatedRun]:
        return self._facts.take_runs_under_way()

    def _show_to(self, records: Records) -> None:
        records.follow_runs_under_way(self.dated())
