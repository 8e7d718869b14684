"""A profile is a set of facts. Two profiles merge by union, so the order never matters."""

from collections import defaultdict
from enum import StrEnum
from typing import Any, NamedTuple

from game.records.dated import DatedRun
from game.records.old_totals import OldTotals
from game.records.past_game import PastGame


class Verdict(NamedTuple):
    """This says what the coach made of one person's game."""

    game: str
    seat: int
    given_away: float
    lessons: tuple[tuple[int, float], ...] = ()
    """This is the number and cost of each costly move that is still to be put right in the
    drill."""
    duke: int | None = None
    """This says what Duke scores on the same dice, for a daily game."""

    def merged(self, other: "Verdict") -> "Verdict":
        """A lesson that was put right on any device stays so."""
        both = tuple(lesson for lesson in self.lessons if lesson in other.lessons)
        chosen = max(self, other, key=lambda each: (each.duke or 0, each.given_away))
        return chosen._replace(lessons=both)


class About(StrEnum):
    """This says what a note can be about."""

    # The subject of these is a player's id.
    NAME = "name"
    PLAYS_HERE = "plays here"
    SAME_AS = "same as"
    REMOVED = "removed"
    # The subject of these is a seat of a past game, from `seat_key`.
    OWNER = "owner"
    TROPHIES = "trophies"
    # The subject of these is the id of a row in a top ten.
    DELETED = "deleted"
    LISTED = "listed"
    """The value is a whole row, as an earlier release or a person's editor has listed it."""
    REPLACES = "replaces"
    """The value is the id of the row that a person changed into this one."""
    # The subject of this is a device.
    SEEN = "seen"
    """The value says which version of `highscores.json` the device saw last."""
    # The subject of this is the id of a run.
    WIN_SHOWN = "win shown"
    # The subject of this is a name for one press of RESET.
    CLEARED = "cleared"
    """The value lists the rows that RESET has deleted."""
    # The subject of these is the key of a rule set, and the value is a clock.
    RESET = "reset"
    """An earlier release's RESET, of all rows up to then."""
    ONLY_LISTED = "only listed"
    """Of an earlier release's games up to then, its top ten holds only those that it listed."""


class Note(NamedTuple):
    """This is something that can change. Of two notes about one subject, the later wins."""

    about: str
    subject: str
    clock: int
    value: Any


class UnknownFact(NamedTuple):
    """This is a row that a newer release has written, which is kept as it is."""

    json: str


Fact = PastGame | DatedRun | Verdict | Note | OldTotals | UnknownFact


def seat_key(game: PastGame, seat: int) -> str:
    return f"{game.key}/{seat}"


class Notes:
    """This is the latest note about each subject."""

    def __init__(self) -> None:
        self._latest: dict[str, dict[str, Note]] = defaultdict(dict)
        self._deletions: dict[str, tuple[int, bool]] = {}
        """When each row was last deleted or put back, and whether it was deleted."""
        self.latest_clock = 0

    def add(self, note: Note) -> bool:
        """Says whether the note is now the latest, and was not before."""
        old = self._latest[note.about].get(note.subject)
        if old and (old.clock, repr(old.value)) >= (note.clock, repr(note.value)):
            return False
        self._latest[note.about][note.subject] = note
        self.latest_clock = max(self.latest_clock, note.clock)
        if note.about == About.DELETED:
            self._note_deletion(note.subject, note.clock, bool(note.value))
        elif note.about == About.CLEARED:
            for row_id in note.value:
                self._note_deletion(row_id, note.clock, True)
        return True

    def _note_deletion(self, row_id: str, clock: int, is_deleted: bool) -> None:
        self._deletions[row_id] = max(self._deletions.get(row_id, (-1, False)), (clock, is_deleted))

    def is_deleted(self, row_id: str) -> bool:
        return row_id in self._deletions and self._deletions[row_id][1]

    def put_back_at(self, row_id: str) -> int | None:
        """The clock when a person put this row back, unless it has been deleted since."""
        if row_id not in self._deletions or self.is_deleted(row_id):
            return None
        return self._deletions[row_id][0]

    def about(self, about: About) -> dict[str, Note]:
        return self._latest[about]

    def value(self, about: About, subject: str) -> Any:
        note = self._latest[about].get(subject)
        return note and note.value

    def all(self) -> list[Note]:
        return [note for notes in self._latest.values() for note in notes.values()]
