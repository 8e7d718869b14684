"""What went wrong with a file, in words that name the cause."""

import errno

from game.ai.solver.solutions import SolutionError, SolutionFault
from game.records.names import printable
from game.rules.state import BrokenRule
from game.store.codes.invitation import CodeError, CodeFault
from game.store.files.problems import (
    Cause,
    Damaged,
    DamageError,
    Failed,
    Problem,
    Recovery,
    RefusalError,
    Step,
)
from game.text.language import tr, tr_count, tr_later
from game.ui.art.pyxres import ResourceError, ResourceFault

CAUSES = {
    Cause.EMPTY: tr_later("it is empty"),
    Cause.TOO_LARGE: tr_later("it is over the size limit of {megabytes} MB"),
    Cause.TOO_DEEP: tr_later("it is nested too deeply"),
    Cause.NOT_UTF8: tr_later("it is not UTF-8 text, so save it as UTF-8"),
    Cause.BROKEN_JSON: tr_later("broken JSON at line {line}, column {column}"),
    Cause.NOT_AN_OBJECT: tr_later("it is not a JSON object"),
    Cause.REPEATED_KEY: tr_later('"{key}" appears twice'),
    Cause.GONE: tr_later("it is missing"),
    Cause.OLDER_THAN_BACKUP: tr_later("it is older than its backup"),
    Cause.MISSING: tr_later("{key} is missing"),
    Cause.OUT_OF_RANGE: tr_later("{key} is out of range"),
    Cause.NOT_TEXT: tr_later("{key} is not text"),
    Cause.NOT_WHOLE: tr_later("{key} is not a whole number"),
    Cause.NOT_POINTS: tr_later("{key} is not a number of points"),
    Cause.NOT_A_FLAG: tr_later("{key} is not true or false"),
    Cause.NOT_A_CHOICE: tr_later("{key} is not one of {choices}"),
    Cause.NOT_A_DATE: tr_later("{key} is not YYYY-MM-DD"),
    Cause.AMBIGUOUS_DATE: tr_later("{date} can mean two days, so write YYYY-MM-DD"),
    Cause.IN_ENTRY: tr_later("{name} {score}: {fault}"),
    Cause.NOT_A_GAME: tr_later("it is not a whole game"),
    Cause.NOT_A_PROFILE: tr_later("the game takes only its own exports, skins and codes"),
    Cause.CUT_PROFILE: tr_later("it is cut short or damaged, so copy or export it again"),
    Cause.NEWER: tr_later("it is from a newer release"),
    Cause.ALTERED: tr_later("it has been changed since it was exported, so export it again"),
    Cause.NOT_A_LIST: tr_later("{key} is not a list"),
    Cause.NOT_SIX_COUNTS: tr_later("faces is not six counts"),
    Cause.BAD_ROW: tr_later("{key} row {number}: {fault}"),
    Cause.NO_SCORES: tr_later("scores is missing or not a JSON object"),
    Cause.NO_OPTIONS: tr_later("it has none of the game's options"),
    Cause.UNKNOWN_MODE: tr_later('"{key}" is no mode here, so its rows are not listed'),
    Cause.SEAT_COUNT: tr_later("a table has 1 to {most} seats"),
    Cause.TOO_MANY_MOVES: tr_later("it has too many moves"),
    Cause.NOT_A_MOVE: tr_later("move {number} is not a move"),
    Cause.ILLEGAL_MOVE: tr_later("move {number}: {fault}"),
    Cause.MISPLACED: tr_later("its game belongs in another file"),
    Cause.NOT_A_RECORD: tr_later("it is not a record"),
    Cause.WOULD_BE_TOO_LARGE: tr_later("it would be over the size limit of 1 MB"),
    Cause.FOLDER_HELD: tr_later("another copy of the game is holding the folder"),
    Cause.STORAGE_FULL: tr_later("the browser's storage is full"),
    Cause.STORAGE_BLOCKED: tr_later("the browser's storage is blocked"),
}
BROKEN_RULES = {
    BrokenRule.GAME_OVER: tr_later("the game is over"),
    BrokenRule.NO_THROWS_LEFT: tr_later("no throws are left"),
    BrokenRule.NO_SUCH_DIE: tr_later("there are only five dice"),
    BrokenRule.KEPT_BEFORE_THROWING: tr_later("nothing can be kept before the first throw"),
    BrokenRule.LOCKED_DIE_THROWN: tr_later("a locked die cannot be thrown again"),
    BrokenRule.SCORED_TOO_EARLY: tr_later("the dice must be thrown before they are scored"),
    BrokenRule.CELL_NOT_OPEN: tr_later("that box is not open"),
    BrokenRule.WRONG_KIND_OF_DICE: tr_later("real dice and the game's own cannot be mixed"),
    BrokenRule.NO_CELL_FOR_THE_THROW: tr_later("no box could take that throw"),
    BrokenRule.NOTHING_TO_UNDO: tr_later("there is no score to undo"),
}
RECOVERIES = {
    Recovery.READ_THE_REST: tr_later("{file}: {fault}. Read the rest; original kept."),
    Recovery.LAST_GOOD_COPY: tr_later("{file}: {fault}. Using the last good copy; original kept."),
    Recovery.AFRESH: tr_later("{file}: {fault}. Starting afresh; original kept."),
    Recovery.AS_TYPED: tr_later("{file}: {fault}. It is kept as it was typed."),
    Recovery.LEFT_ALONE: tr_later("{file}: {fault}. It is left alone: nothing is saved in it."),
}
READINGS = {
    Recovery.READ_THE_REST: tr_later("{file}: {fault}. The rest was read."),
    Recovery.LAST_GOOD_COPY: tr_later("{file}: {fault}. Its last good copy was read."),
    Recovery.AFRESH: tr_later("{file}: {fault}. Nothing could be read."),
}
"""The messages for a file that is only read."""
STEPS = {
    Step.LIST: tr_later("Cannot list the saved files: {fault}. Play goes on."),
    Step.READ: tr_later("Cannot read {file}: {fault}. Play goes on."),
    Step.SAVE: tr_later("Cannot save {file}: {fault}. Play goes on."),
}
SYSTEM_ERRORS = {
    errno.EACCES: tr_later("Permission denied"),
    errno.EEXIST: tr_later("A file is in the way"),
    errno.EIO: tr_later("Input/output error"),
    errno.EISDIR: tr_later("A folder is in the way"),
    errno.ENAMETOOLONG: tr_later("The name is too long"),
    errno.ENOENT: tr_later("No such file or folder"),
    errno.ENOSPC: tr_later("No space left on device"),
    errno.ENOTDIR: tr_later("A file is in the way"),
    errno.EROFS: tr_later("The disk is read-only"),
}
"""Python gives the system's own words for these in English only."""
RESOURCE_FAULTS = {
    ResourceFault.UNREADABLE: tr_later("it cannot be read"),
    ResourceFault.TOO_LARGE: tr_later("it holds far more than a skin does"),
    ResourceFault.DAMAGED: tr_later("it is damaged, or not a Pyxel resource file"),
    ResourceFault.NEWER: tr_later("it was saved by a newer Pyxel"),
    ResourceFault.WRONG_PART: tr_later("a part is missing or wrong"),
    ResourceFault.WRONG_SIZE: tr_later("an image is not 256 by 256"),
    ResourceFault.TOO_MANY_COLOURS: tr_later("it uses more than 16 colours"),
    ResourceFault.WRONG_SOUND: tr_later("a sound has a value out of range"),
    ResourceFault.MISSING_SOUND: tr_later("its music plays a sound that it lacks"),
    ResourceFault.NOT_A_PALETTE: tr_later("line {line} is not a colour like FFDB49"),
    ResourceFault.AMBIGUOUS_PALETTE: tr_later(
        "line {line} may start or end with opacity, so write RRGGBB"
    ),
    ResourceFault.OLDER: tr_later(
        "it is from Pyxel 1, so open it with pyxel edit and save it again"
    ),
    ResourceFault.ANOTHER_GAME: tr_later("it is not a skin for this game"),
    ResourceFault.ONLY_EXTRA: tr_later("it is half of a skin, so EXPORT the skin in Look"),
    ResourceFault.SHORT_PALETTE: tr_later("it is missing or too short"),
}
CODE_FAULTS = {
    CodeFault.EMPTY: tr_later("There is no code there."),
    CodeFault.NOT_A_CODE: tr_later("That is not a Hi Roller code."),
    CodeFault.CUT: tr_later("That code is cut short. Copy all of it."),
    CodeFault.TOO_LONG: tr_later("That is too long for a code. Copy the code alone."),
    CodeFault.SEVERAL: tr_later("There are several codes there. Copy just one."),
    CodeFault.MISTYPED: tr_later("That code has a typing error."),
    CodeFault.NEWER: tr_later("That code is from a newer release. Update the game."),
    CodeFault.ILLEGAL: tr_later("That code holds a game that breaks the rules."),
}
SOLUTION_FAULTS = {
    SolutionFault.MISSING: tr_later("The coach's file {file} is missing."),
    SolutionFault.UNREADABLE: tr_later("The coach's file {file} cannot be read."),
    SolutionFault.DAMAGED: tr_later("The coach's file {file} is damaged."),
    SolutionFault.OUTDATED: tr_later("The coach's file {file} was made for other rules."),
}


def of_code(error: CodeError) -> str:
    return tr(CODE_FAULTS[error.fault])


def of_saved_file(problem: Problem) -> str:
    match problem:
        case Damaged(file, [first, *others], recovery, is_mended):
            fault = of_damage(first)
            if others:
                fault = tr("{fault} (+{count} more)", fault=fault, count=len(others))
            messages = RECOVERIES if is_mended else READINGS
            return printable(tr(messages[recovery], file=file, fault=fault))
        case Failed(step, file, error):
            return printable(tr(STEPS[step], file=file, fault=of_system(error)))
        case _:
            return tr(
                "{file} is from a newer release. It is left alone: nothing is saved in it.",
                file=problem.file,
            )


def of_import(file: object, error: OSError | DamageError) -> str:
    fault = of_system(error) if isinstance(error, OSError) else of_damage(error)
    return printable(tr("{file} was not imported: {fault}.", file=file, fault=fault))


def imported(games: int) -> str:
    return tr_count("Imported, with {count} new game.", "Imported, with {count} new games.", games)


def of_resources(error: ResourceError) -> str:
    fault = tr(RESOURCE_FAULTS[error.fault], line=error.line)
    if error.fault is ResourceFault.UNREADABLE and isinstance(error.__cause__, OSError):
        fault = of_system(error.__cause__)
    return tr("{file} cannot be used: {fault}.", file=printable(error.file.name), fault=fault)


def of_solution(error: SolutionError) -> str:
    if error.fault is SolutionFault.UNREACHABLE:
        return tr("The coach could not be loaded. Check your connection.")
    cure = tr("Reinstall the game, or run python -m tools.solve.")
    return f"{tr(SOLUTION_FAULTS[error.fault], file=error.file)} {cure}"


def of_system(error: OSError) -> str:
    if isinstance(error, RefusalError):
        return tr(CAUSES[error.cause])
    if error.errno in SYSTEM_ERRORS:
        return tr(SYSTEM_ERRORS[error.errno])
    return error.strerror or str(error)


def of_damage(damage: DamageError) -> str:
    inner = damage.details.get("fault")
    if isinstance(inner, DamageError):
        inner = of_damage(inner)
    elif isinstance(inner, BrokenRule):
        inner = tr(BROKEN_RULES[inner])
    return tr(CAUSES[damage.cause], **{**damage.details, "fault": inner})
