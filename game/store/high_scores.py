"""Keeps `highscores.json` in step with the records, in both directions."""

from game.records.top_ten import Entry, top_ten
from game.rules.offered import key_of
from game.rules.ruleset import RuleSet
from game.store import score_format, score_notes
from game.store.fact_files import FactFiles
from game.store.files.folder import Folder
from game.store.score_format import ScoreLists


class HighScores:
    def __init__(self, folder: Folder, facts: FactFiles) -> None:
        self._folder, self._facts = folder, facts
        self._file = folder.file("highscores.json", score_format.FORMAT)
        self._taken: ScoreLists | None = None
        self._changes = -1
        self._lists: dict[str, list[Entry]] = {}

    def top_ten(self, rules: RuleSet) -> list[Entry]:
        """Returns the top ten, after reading any past games that are left."""
        self._facts.read_all()
        self.refresh()
        return self._lists.get(key_of(rules), [])

    def at_a_glance(self, rules: RuleSet) -> list[Entry]:
        """Returns the top ten without waiting: as the file has it, until the games are read."""
        if self._facts.is_read:
            return self.top_ten(rules)
        return self._file.read().lists.get(key_of(rules), [])

    def refresh(self) -> None:
        """Takes in a person's edits, and writes the file if the top tens have changed."""
        stored = self._file.read()
        if not self._facts.is_read:
            return
        if stored is not self._taken:
            self._facts.refresh()  # Another copy writes its games before it writes this file.
            self._take_edits(stored)
        records = self._facts.records
        while self._facts.found_scores:
            self._facts.change(score_notes.of_rows(records, self._facts.found_scores.pop()))
        if records.changes != self._changes:
            self._changes, before = records.changes, self._lists
            self._lists = {
                key_of(each): top_ten(records, each) for each in records.ranked_rule_sets()
            }
            if self._lists != before and (stored.lists or any(self._lists.values())):
                self._write()

    def _take_edits(self, stored: ScoreLists) -> None:
        records, self._taken = self._facts.records, stored
        changes = [
            *score_notes.of_missing_rows(records, stored),
            *score_notes.of_unlisted_games(stored, self._facts.released_games),
            *score_notes.of_rows(records, stored, self._facts.now()),
        ]
        if changes:
            self._facts.change(changes)

    def _write(self) -> None:
        """The notes go first, since the file may be all that still holds what they say."""
        if self._folder.flush():
            taken = self._taken
            written = score_format.written_by_the_game(self._lists, taken and taken.unknown)
            # An edit that comes in this very moment stays, to be taken in at the next look.
            self._file.change(lambda stored: written if stored == taken else stored)
            self._folder.flush()
            self._taken = self._file.value if self._file.value == written else taken
