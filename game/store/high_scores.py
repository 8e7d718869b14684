"""Keeps `highscores.json` in step with the records, in both directions.

A row that a person puts in the file is listed, and a row is gone only if a person took it out.
"""

from game.records import edits
from game.records.edits import Change
from game.records.facts import About
from game.records.top_ten import PLACES, Entry, is_from_a_game, top_ten
from game.rules.offered import key_of
from game.rules.ruleset import RuleSet
from game.store import file_names, score_format, score_notes
from game.store.fact_files import FactFiles
from game.store.files.folder import Folder
from game.store.score_format import ScoreLists
from game.store.seen_scores import SeenScores, Sight


class HighScores:
    def __init__(self, folder: Folder, facts: FactFiles) -> None:
        self._folder, self._facts = folder, facts
        self._file = folder.file(file_names.HIGH_SCORES, score_format.FORMAT)
        self._seen = SeenScores(facts.read_so_far.notes, folder.backend.device)
        self._taken: ScoreLists | None = None
        """The version of the file whose edits are in the records."""
        self._lists: dict[str, list[Entry]] = {}
        self._ranked_at = -1
        """`Records.changes` when the lists were last worked out."""
        self._is_due = False
        """Whether the file may differ from the lists."""

    def top_ten(self, rules: RuleSet) -> list[Entry]:
        """The top ten, after reading any past games that are left."""
        self._facts.read_all()
        self.refresh()
        return self._lists.get(key_of(rules), [])

    def at_a_glance(self, rules: RuleSet) -> list[Entry]:
        """The top ten without waiting: as the file has it, until the games are read."""
        if self._facts.is_read:
            return self.top_ten(rules)
        return self._file.read(mend=False).lists.get(key_of(rules), [])[:PLACES]

    def refresh(self) -> None:
        """Takes in a person's edits, and writes the file if the top tens have changed."""
        stored = self._file.read(mend=False)
        if not self._facts.is_read:
            return
        if self._may_have_edits(stored):
            self._facts.refresh()  # Another copy writes its games before it writes this file.
            self._facts.read_all()
            stored = self._file.read(mend=False)
            self._take_edits(stored)
        records = self._facts.read_so_far
        for scores in self._facts.take_score_lists():
            self._facts.change(list(score_notes.of_a_copy(records, scores)))
        if records.changes != self._ranked_at:
            self._rank()
        if self._is_due or self._file.is_damaged:
            self._write(stored)

    def _may_have_edits(self, stored: ScoreLists) -> bool:
        if self._file.has_changes:  # Then `stored` is what waits to be written.
            return False
        if stored is not self._taken:
            return True
        # Another copy may have written the file, and a person put this version back, unnoticed.
        return stored != score_format.FORMAT.empty and not self._seen.is_last_seen(stored)

    def _take_edits(self, stored: ScoreLists) -> None:
        self._taken = stored
        if stored == score_format.FORMAT.empty:  # To delete the file takes no row out.
            self._is_due = True
            return
        records = self._facts.read_so_far
        sight = self._seen.sight_of(stored, self._file.equals_its_backup())
        changes: list[Change] = []
        if sight is not Sight.KNOWN:
            earlier_games = self._facts.games_known_to_1_1_0()
            self._facts.change(score_notes.of_unlisted_games(stored, earlier_games))
            now, typed = self._facts.now(), self._typed_before()
            changes += score_notes.of_the_file(records, stored, now, sight, typed)
        if sight is not Sight.KNOWN or not self._seen.is_last_seen(stored):
            self._facts.change([*changes, self._seen.note_of(stored)])
        # Only a person's version is answered. Two devices would answer each other until they agree.
        if sight is Sight.PUT_THERE:
            self._is_due = True

    def _typed_before(self) -> list[str]:
        """The rows with no game that the file had when this device last saw it."""
        if self._seen.own:
            return self._seen.own.typed
        records = self._facts.read_so_far
        if not records.notes.about(About.SEEN):
            return []
        listed = [each for rules in records.ranked_rule_sets() for each in top_ten(records, rules)]
        return [each.id for each in listed if not is_from_a_game(each.id)]

    def _rank(self) -> None:
        records = self._facts.read_so_far
        if changes := edits.settle_resets_ahead(records, self._facts.now()):
            self._facts.change(changes)
        lists = {key_of(each): top_ten(records, each) for each in records.ranked_rule_sets()}
        if lists != self._lists:
            self._is_due = True
        self._lists = lists
        self._ranked_at = records.changes

    def _write(self, stored: ScoreLists) -> None:
        """The notes go first, since the file may be all that still holds what they say."""
        if not self._folder.flush():
            return
        self._is_due = False
        written = score_format.written_by_the_game(self._lists, stored.unknown)
        is_needed = stored.lists or any(self._lists.values())
        if not is_needed or written == stored._replace(stamp=None):
            self._file.flush()
            return
        written = written._replace(stamp=self._seen.next_stamp(self._facts.now()))
        # An edit that comes in this very moment stays, to be taken in at the next look.
        self._file.change(lambda latest: written if latest == stored else latest)
        if self._folder.flush() and self._file.value == written and self._file.is_writable:
            self._facts.change([self._seen.note_of(written)])
        if self._file.value == written:
            self._taken = self._file.value
