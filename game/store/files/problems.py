"""What can go wrong with a saved file. `game.text.faults` puts it in words."""

from enum import Enum, auto
from typing import NamedTuple


class Cause(Enum):
    # Of a whole file
    EMPTY = auto()
    TOO_LARGE = auto()
    TOO_DEEP = auto()
    NOT_UTF8 = auto()
    BROKEN_JSON = auto()
    NOT_AN_OBJECT = auto()
    REPEATED_KEY = auto()
    GONE = auto()
    OLDER_THAN_BACKUP = auto()
    # Of a value
    MISSING = auto()
    OUT_OF_RANGE = auto()
    NOT_TEXT = auto()
    NOT_WHOLE = auto()
    NOT_POINTS = auto()
    NOT_A_FLAG = auto()
    NOT_A_CHOICE = auto()
    NOT_A_DATE = auto()
    AMBIGUOUS_DATE = auto()
    NOT_A_LIST = auto()
    NOT_SIX_COUNTS = auto()
    BAD_ROW = auto()
    IN_ENTRY = auto()
    NO_SCORES = auto()
    NO_OPTIONS = auto()
    UNKNOWN_MODE = auto()
    NOT_A_RECORD = auto()
    # Of a game
    SEAT_COUNT = auto()
    TOO_MANY_MOVES = auto()
    NOT_A_MOVE = auto()
    ILLEGAL_MOVE = auto()
    MISPLACED = auto()
    NOT_A_GAME = auto()
    # Of a profile that is imported
    NOT_A_PROFILE = auto()
    CUT_PROFILE = auto()
    NEWER = auto()
    ALTERED = auto()
    # Of the place where files are kept
    WOULD_BE_TOO_LARGE = auto()
    FOLDER_HELD = auto()
    STORAGE_FULL = auto()
    STORAGE_BLOCKED = auto()


class DamageError(ValueError):
    def __init__(self, cause: Cause, **details: object) -> None:
        super().__init__(cause, details)
        self.cause, self.details = cause, details


class NewerReleaseError(Exception):
    """A file holds something that only a newer release understands."""


class DoubtError(DamageError):
    """A value that is kept as it was typed, though it cannot be understood."""


class RefusalError(OSError):
    """A failure for which the system has no error number."""

    def __init__(self, cause: Cause) -> None:
        super().__init__(cause)
        self.cause = cause


Faults = list[DamageError]


class Recovery(Enum):
    """What became of a damaged file."""

    READ_THE_REST = auto()
    LAST_GOOD_COPY = auto()
    AFRESH = auto()
    AS_TYPED = auto()
    """Nothing is lost, so the file stays as it is."""
    LEFT_ALONE = auto()
    """It may be another program's."""


class Step(Enum):
    LIST = auto()
    READ = auto()
    SAVE = auto()


class Damaged(NamedTuple):
    file: str
    faults: Faults
    recovery: Recovery
    is_mended: bool = True
    """False if the file was only read."""


class Newer(NamedTuple):
    file: str


class Failed(NamedTuple):
    step: Step
    file: str
    error: OSError


Problem = Damaged | Newer | Failed


class Problems:
    def __init__(self) -> None:
        self.untold: list[Problem] = []
        self.last_save_error: OSError | None = None
        self._failures: set[str] = set()

    def add_failure(self, step: Step, file: str, error: OSError) -> None:
        """A full disk fails every file at every move, and is worth telling once."""
        if step is Step.SAVE:
            self.last_save_error = error
        cause = error.strerror or str(error)
        if cause not in self._failures:
            self._failures.add(cause)
            self.untold.append(Failed(step, file, error))

    def forget_failures(self) -> None:
        self.last_save_error = None
        self._failures.clear()
