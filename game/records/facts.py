"""A profile is a set of facts. Two profiles merge by union, so the order never matters."""

from collections import defaultdict
from enum import StrEnum
from typing import Any, NamedTuple

from game.records.dated import DatedRun
from game.records.friends_run import RunDuel
from game.records.old_totals import OldTotals
from game.records.past_game import PastGame


class Verdict(NamedTuple):
    """What the coach made of one person's game."""

    game: str
    seat: int
    given_away: float
    lessons: tuple[tuple[int, float], ...] = ()
    """The number and cost of each costly move that is still to be put right in the drill."""
    duke: int | None = None
    """What Duke scores on the same dice, for a daily game."""

    def merged(self, other: "Verdict") -> "Verdict":
        """A lesson that was put right on any device stays so."""
        both = tuple(lesson for lesson in self.lessons if lesson in other.lessons)
        chosen = max(self, other, key=lambda each: (each.duke or 0, each.given_away))
        return chosen._replace(lessons=both)


class About(StrEnum):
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
    """The value is a whole row, as 1.0.0, 1.1.0 or a person's editor has listed it."""
    REPLACES = "replaces"
    """The value is the id of the row that a person changed into this one."""
    # The subject of this is a device.
    SEEN = "seen"
    """The value says which version of `highscores.json` the device saw last."""
    # The subject of these is the id of a run.
    WIN_SHOWN = "win shown"
    CUP_SHOWN = "cup shown"
    """The value is the id of the cup that the run was shown to have won."""
    # The subject of this is the key of a `RunDuel`.
    DUEL_SHOWN = "duel shown"
    """Of several friends' runs with one setup, the one with the latest note is shown."""
    # The subject of this is a name for one press of RESET.
    CLEARED = "cleared"
    """The value lists the rows that RESET has deleted."""
    # The subject of these is the key of a rule set, and the value is a clock.
    RESET = "reset"
    """The RESET of 1.2.0, which covers all rows up to then."""
    ONLY_LISTED = "only listed"
    """Of the games of 1.1.0 up to then, the top ten holds only those that 1.1.0 listed."""


class Note(NamedTuple):
    """A value that can change. Of two notes about one subject, the later wins."""

    about: str
    subject: str
    clock: int
    value: Any


class UnknownFact(NamedTuple):
    """A row that a newer release has written, which is kept as it is."""

    json: str


Fact = PastGame | DatedRun | RunDuel | Verdict | Note | OldTotals | UnknownFact


def seat_key(game: PastGame, seat: int) -> str:
    return f"{game.key}/{seat}"


class Notes:
    """The latest note about each subject."""

    def __init__(self) -> None:
        self._latest: dict[str, dict[str, Note]] = defaultdict(dict)
        self._deletions: dict[str, tuple[int, bool]] = {}
        """When each row was last deleted or put back, and whether it was deleted."""
        self.latest_clock = 0

    def add(self, note: Note) -> bool:
        """Whether the note is now the latest, and was not before."""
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
        before = self._deletions.get(row_id, (-1, False))
        self._deletions[row_id] = max(before, (clock, is_deleted))

    def is_deleted(self, row_id: str) -> bool:
        _, is_deleted = self._deletions.get(row_id, (-1, False))
        return is_deleted

    def put_back_at(self, row_id: str) -> int | None:
        """The clock when a person put this row back, unless it has been deleted since."""
        if row_id not in self._deletions or self.is_deleted(row_id):
            return None
        clock, _ = self._deletions[row_id]
        return clock

    def about(self, about: About) -> dict[str, Note]:
        return self._latest[about]

    def value(self, about: About, subject: str) -> Any:
        note = self._latest[about].get(subject)
        return note.value if note else None

    def all(self) -> list[Note]:
        return [note for notes in self._latest.values() for note in notes.values()]
