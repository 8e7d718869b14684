"""What a device remembers of `highscores.json`, to tell a person's doing from a device's."""

from typing import NamedTuple

from game.store import file_names, score_notes
from game.store.file_names import FileKind
from game.store.files.fields import Fields, listed, rows, text, whole
from game.store.files.file import Format
from game.store.files.folder import Folder
from game.store.files.problems import Faults
from game.store.score_format import ScoreLists, Stamp, checksum


class Seen(NamedTuple):
    checksum: str = ""
    """That of the version which was last in place."""
    typed: tuple[str, ...] = ()
    """The ids of its rows that have no game."""
    stamps: tuple[Stamp, ...] = ()
    """The latest of each device's versions that has been in place."""

    def number_of(self, device: str) -> int:
        return dict(self.stamps).get(device, -1)


def _parse(fields: Fields, faults: Faults) -> Seen:
    stamps = rows(
        fields, "stamps", lambda row: Stamp(text(row, "device"), whole(row, "number")), faults
    )
    return Seen(text(fields, "checksum"), tuple(map(str, listed(fields, "typed"))), tuple(stamps))


def _dump(seen: Seen) -> Fields:
    return {**seen._asdict(), "stamps": [stamp._asdict() for stamp in seen.stamps]}


FORMAT = Format(1, Seen(), _parse, _dump, rotates=True)


class SeenScores:
    def __init__(self, folder: Folder) -> None:
        self._folder, self._device = folder, folder.backend.device
        self._file = folder.file(file_names.of_device(FileKind.SEEN, self._device), FORMAT)

    @property
    def typed(self) -> tuple[str, ...]:
        return self._file.value.typed

    def is_last_seen(self, scores: ScoreLists) -> bool:
        return self._file.read().checksum == checksum(scores)

    def is_news(self, scores: ScoreLists) -> bool:
        """Whether this is another device's latest version, arriving for the first time.

        Any other version is in place because a person has edited it, or put it back.
        """
        stamp = scores.stamp
        if stamp is None or stamp.device == self._device:
            return False
        name = file_names.of_device(FileKind.SEEN, stamp.device)
        writers = self._folder.others_file(name, FORMAT, tells_damage=False).read()
        is_latest = stamp.number >= writers.number_of(stamp.device)
        return is_latest and stamp.number > self._file.read().number_of(stamp.device)

    def next_stamp(self, now: int) -> Stamp:
        return Stamp(self._device, max(now, self._file.read().number_of(self._device) + 1))

    def remember(self, scores: ScoreLists) -> None:
        def after(seen: Seen) -> Seen:
            numbers = dict(seen.stamps)
            if stamp := scores.stamp:
                numbers[stamp.device] = max(stamp.number, seen.number_of(stamp.device))
            stamps = tuple(Stamp(*each) for each in numbers.items())
            return Seen(checksum(scores), tuple(score_notes.typed_rows(scores)), stamps)

        self._file.change(after)
        self._folder.flush()
