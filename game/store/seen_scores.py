"""What each device has seen of `highscores.json`, which tells a person's doing from a device's."""

from enum import Enum, auto
from typing import NamedTuple

from game.records.edits import Change
from game.records.facts import About, Note, Notes
from game.records.top_ten import is_from_a_game
from game.store.score_format import ScoreLists, Stamp, checksum


class Sight(Enum):
    """Why a version of the file is in place."""

    KNOWN = auto()
    """It is the one that a device looked at last, so its edits are in the records."""
    JUST_WRITTEN = auto()
    """A device has written it, perhaps before it heard of a deletion."""
    PUT_THERE = auto()
    """A person has edited it, or put it back."""


class Seen(NamedTuple):
    """The value of a SEEN note, whose subject is a device."""

    checksum: str
    """That of the version which was last in place."""
    typed: list[str]
    """The ids of that version's rows that have no game."""
    stamps: dict[str, int]
    """The number of the latest version by each device that has been in place."""

    def covers(self, stamp: Stamp) -> bool:
        return self.stamps.get(stamp.device, -1) >= stamp.number


class SeenScores:
    def __init__(self, notes: Notes, device: str) -> None:
        self._notes, self._device = notes, device

    @property
    def own(self) -> Seen | None:
        value = self._notes.value(About.SEEN, self._device)
        return Seen(*value) if value else None

    def is_last_seen(self, scores: ScoreLists) -> bool:
        return self.own is not None and self.own.checksum == checksum(scores)

    def sight_of(self, scores: ScoreLists, equals_its_backup: bool) -> Sight:
        witnesses = self._witnesses(scores.stamp)
        if not witnesses:
            return Sight.JUST_WRITTEN if scores.stamp else Sight.PUT_THERE
        latest = max(witnesses, key=lambda note: (note.clock, note.subject))
        if Seen(*latest.value).checksum == checksum(scores):
            return Sight.KNOWN
        stamp = scores.stamp
        if stamp and equals_its_backup and not self._has_seen_it_replaced(scores, stamp):
            return Sight.JUST_WRITTEN  # The version that another device saw is still on its way.
        return Sight.PUT_THERE

    def next_stamp(self, now: int) -> Stamp:
        last = self.own.stamps.get(self._device, -1) if self.own else -1
        return Stamp(self._device, max(now, last + 1))

    def note_of(self, scores: ScoreLists) -> Change:
        """The note that this device has now seen this version."""
        stamps = dict(self.own.stamps) if self.own else {}
        if scores.stamp:
            device, number = scores.stamp
            stamps[device] = max(number, stamps.get(device, -1))
        typed = sorted(each for each in scores.ids if each and not is_from_a_game(each))
        return About.SEEN, self._device, list(Seen(checksum(scores), typed, stamps))

    def _has_seen_it_replaced(self, scores: ScoreLists, stamp: Stamp) -> bool:
        return self.own is not None and self.own.covers(stamp) and not self.is_last_seen(scores)

    def _witnesses(self, stamp: Stamp | None) -> list[Note]:
        """The notes of the devices that have seen this version, or a later one by its writer."""
        notes = self._notes.about(About.SEEN)
        if stamp:
            return [note for note in notes.values() if Seen(*note.value).covers(stamp)]
        if self._device in notes:
            return [notes[self._device]]
        return list(notes.values())
