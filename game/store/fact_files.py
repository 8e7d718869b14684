"""This module holds the files that hold a profile's facts. A device appends to its own, and
reads everyone's.

Notes are few, and are read at the start. Games are read between frames, a file at a time. A fact
that is in two files still counts once.
"""

import gc
import re
import time
from collections.abc import Iterable
from functools import partial

from game.records import edits
from game.records.edits import Change
from game.records.facts import Fact, Note
from game.records.past_game import PastGame
from game.records.records import Records
from game.records.saved_game import DatedGame
from game.records.saved_run import Ending, SavedRun
from game.store import contents, fact_rows
from game.store.contents import Contents
from game.store.files.fields import MAX_COUNT, Fields, rows
from game.store.files.file import File, Format
from game.store.files.folder import Folder
from game.store.files.problems import Faults
from game.store.score_format import ScoreLists

NOTES, GAMES = "notes", "games"
FACTS_A_FILE = {NOTES: 400, GAMES: 60}
RELEASED_GAMES_A_FILE = 40

_NUMBERED = re.compile(rf"({NOTES}|{GAMES})-([0-9a-z]+)-(\d{{4,}})\.json")
_RELEASED = re.compile(r"past-\d{4}\.json|carried\.json")
_UNDER_WAY = re.compile(r"playing-\w+-([0-9a-z]+)\.json")
_RUNS = re.compile(r"tour-([0-9a-z]+)\.json")
_READ_ELSEWHERE = re.compile(
    r"\..*|.*\.bak|.*\.damaged-\d+|settings.*|highscores\.json|playing-[0-9a-z]+\.json"
    r"|(game|finished|statistics|daily)-.*\.json"
)
_LIKE_OURS = NOTES + "-", GAMES + "-", "past-", "carried", "playing-", "tour-", "highscores"


def _parse(fields: Fields, faults: Faults) -> Contents:
    return Contents(tuple(rows(fields, "facts", fact_rows.parse, faults, list)))


def _dump(held: Contents) -> Fields:
    return {"facts": list(map(fact_rows.dump, held.facts))}


FORMATS = {
    NOTES: Format(1, Contents(), _parse, _dump, durable=True),
    GAMES: Format(1, Contents(), _parse, _dump, durable=True, is_bulky=True),
}
RUNS_FORMAT = Format(1, Contents(), _parse, _dump, rotates=True)


class FactFiles:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self.read_so_far = Records()
        self.found_games: list[DatedGame] = []
        """These are games under way in other devices' files, until someone takes them."""
        self.found_scores: list[ScoreLists] = []
        """These are lists of high scores under other names, until someone takes them."""
        self.released_games: list[PastGame] = []
        """These are the games that an earlier release's `highscores.json` in this folder knew
        of."""
        self._names: set[str] = set()
        self._unread: list[str] = []
        self._growing: dict[str, tuple[File[Contents], Contents]] = {}
        self._own_last: dict[str, int] = {NOTES: 1, GAMES: 1}

    # Reading

    def refresh(self) -> None:
        """Finds new files, and new facts in the files that can still grow."""
        for name in list(self._growing):
            self._read(name)
        names = {*self._folder.names()}
        new, self._names = names - self._names, names
        for name in sorted(new - self._growing.keys()):
            if (own := _NUMBERED.fullmatch(name)) and own[2] == self._folder.backend.device:
                self._own_last[own[1]] = max(self._own_last[own[1]], int(own[3]))
            if _RUNS.fullmatch(name) or (
                name.startswith(NOTES + "-") and _NUMBERED.fullmatch(name)
            ):
                self._read(name)
            elif self._may_hold_facts(name):
                self._unread.append(name)
        if new:  # Copies come last, so that only what is new in them is copied.
            self._unread.sort(key=lambda name: (not _is_a_copy(name), name))

    def _may_hold_facts(self, name: str) -> bool:
        is_own_game = (game := _UNDER_WAY.fullmatch(name)) and game[
            1
        ] == self._folder.backend.device
        return ".json" in name.lower() and not (is_own_game or _READ_ELSEWHERE.fullmatch(name))

    @property
    def unread(self) -> list[str]:
        return self._unread

    @property
    def is_read(self) -> bool:
        return not self._unread

    def read_more(self) -> None:
        if self._unread:
            self._read(self._unread.pop())
        if self._unread:
            gc.freeze()  # Or the collector would pause to go through every game read so far.

    def read_all(self) -> None:
        while self._unread:
            self.read_more()

    @property
    def records(self) -> Records:
        """Returns all of the facts. Asking reads any files that are left."""
        self.read_all()
        return self.read_so_far

    def _read(self, name: str) -> File[Contents]:
        file, before = self._growing.get(name) or (self._open(name), None)
        if (held := file.read()) is before:
            return file
        new = [fact for fact in held.facts if self.read_so_far.add(fact)]
        self.found_games += held.under_way
        self.found_scores += filter(None, [held.scores])
        self._note_released_games(name, held)
        if _is_a_copy(name):  # Its owner may tidy it away.
            self._write(new)
        if _can_grow(name, held) or file.is_damaged:
            self._growing[name] = file, held
        else:
            self._growing.pop(name, None)
        return file

    def _open(self, name: str) -> File[Contents]:
        if (own := _NUMBERED.fullmatch(name)) and own[2] == self._folder.backend.device:
            return self._folder.file(name, FORMATS[own[1]])
        if name == self._own_runs:
            return self._folder.file(name, RUNS_FORMAT)
        return self._folder.others_file(name, contents.FORMAT, name.startswith(_LIKE_OURS))

    def _note_released_games(self, name: str, held: Contents) -> None:
        """Where two devices wrote one file, either's list of high scores may be the one here."""
        if _RELEASED.fullmatch(name):
            self.released_games += (fact for fact in held.facts if isinstance(fact, PastGame))
        elif name.startswith("past-"):
            keys = {fact.key for fact in held.facts if isinstance(fact, PastGame)}
            self.released_games = [past for past in self.released_games if past.key in keys]

    # Writing

    def add(self, facts: Iterable[Fact]) -> bool:
        """Records the facts that are new. False if writing has to be tried again."""
        self._write([fact for fact in facts if self.read_so_far.add(fact)])
        return self._folder.flush()

    @property
    def _own_runs(self) -> str:
        return f"tour-{self._folder.backend.device}.json"

    def save_run(self, run: SavedRun) -> None:
        """A run under way replaces its last save. One that has ended leaves that file only once
        it is written among the games, so that a kill loses nothing."""
        file = self._read(self._own_runs)
        is_filed = run.ending is not Ending.NONE and self.add([run])
        self.read_so_far.add(run)
        file.change(partial(_with_run, run, is_filed))
        self._folder.flush()

    def change(self, changes: Iterable[Change]) -> None:
        """Records what a player has changed, as of now."""
        self.refresh()
        self.add([edits.stamped(self.read_so_far, each, self.now()) for each in changes])

    def now(self) -> int:
        """Returns a clock past every game's. The system's may stand still, or be set back."""
        return min(max(self.read_so_far.latest_clock + 1, time.time_ns() // 1_000_000), MAX_COUNT)

    def _write(self, facts: list[Fact]) -> None:
        self._append(NOTES, [fact for fact in facts if isinstance(fact, Note)])
        self._append(GAMES, [fact for fact in facts if not isinstance(fact, Note)])

    def _append(self, series: str, facts: list[Fact]) -> None:
        while facts:
            name = f"{series}-{self._folder.backend.device}-{self._own_last[series]:04}.json"
            file = self._read(name)
            room = 0 if file.is_newer else max(FACTS_A_FILE[series] - len(file.value.facts), 0)
            if room:
                file.change(partial(_with, facts[:room]))
                self._growing[name] = file, file.value
            if facts := facts[room:]:
                self._own_last[series] += 1


def _with(added: list[Fact], held: Contents) -> Contents:
    return Contents((*held.facts, *added))


def _with_run(run: SavedRun, is_filed: bool, held: Contents) -> Contents:
    others = (each for each in held.facts if not (isinstance(each, SavedRun) and run.follows(each)))
    return Contents((*others, *[run] * (not is_filed)))


def _is_a_copy(name: str) -> bool:
    """Says whether a person or a syncing program has named this file."""
    return not any(form.fullmatch(name) for form in (_NUMBERED, _RELEASED, _UNDER_WAY, _RUNS))


def _can_grow(name: str, held: Contents) -> bool:
    if numbered := _NUMBERED.fullmatch(name):
        return len(held.facts) < FACTS_A_FILE[numbered[1]]
    if _RELEASED.fullmatch(name):
        return sum(isinstance(fact, PastGame) for fact in held.facts) < RELEASED_GAMES_A_FILE
    return bool(_RUNS.fullmatch(name) or (_UNDER_WAY.fullmatch(name) and held.under_way))
