"""What went wrong with a file, in words that name the cause."""

import errno

from game.ai.solver.solutions import Defect, SolutionError
from game.records.names import printable
from game.rules.state import Foul
from game.store.files.troubles import (
    Cause,
    Damaged,
    DamageError,
    Failed,
    RefusalError,
    Rescue,
    Step,
    Trouble,
)
from game.store.sharing.invitation import CodeError, Garble
from game.text.language import later, tr, tr_count
from game.ui.art.pyxres import Flaw, ResourceError

CAUSES = {
    Cause.EMPTY: later("it is empty"),
    Cause.TOO_LARGE: later("it is over the size limit of {megabytes} MB"),
    Cause.TOO_DEEP: later("it is nested too deeply"),
    Cause.NOT_UTF8: later("it is not UTF-8 text, so save it as UTF-8"),
    Cause.BROKEN_JSON: later("broken JSON at line {line}, column {column}"),
    Cause.NOT_AN_OBJECT: later("it is not a JSON object"),
    Cause.REPEATED_KEY: later('"{key}" appears twice'),
    Cause.MISSING: later("{key} is missing"),
    Cause.OUT_OF_RANGE: later("{key} is out of range"),
    Cause.NOT_TEXT: later("{key} is not text"),
    Cause.NOT_WHOLE: later("{key} is not a whole number"),
    Cause.NOT_POINTS: later("{key} is not a number of points"),
    Cause.NOT_A_FLAG: later("{key} is not true or false"),
    Cause.NOT_A_CHOICE: later("{key} is not one of {choices}"),
    Cause.NOT_A_DATE: later("{key} is not YYYY-MM-DD"),
    Cause.AMBIGUOUS_DATE: later("{date} can mean two days, so write YYYY-MM-DD"),
    Cause.IN_ENTRY: later("{name} {score}: {fault}"),
    Cause.NOT_A_GAME: later("it is not a whole game"),
    Cause.NOT_A_PROFILE: later("the game takes only its own exports, skins and codes"),
    Cause.CUT_PROFILE: later("it is cut short or damaged, so copy or export it again"),
    Cause.NEWER: later("it is from a newer release"),
    Cause.ALTERED: later("it has been changed since it was exported, so export it again"),
    Cause.NOT_A_LIST: later("{key} is not a list"),
    Cause.NOT_SIX_COUNTS: later("faces is not six counts"),
    Cause.BAD_ROW: later("{key} row {number}: {fault}"),
    Cause.NO_SCORES: later("scores is missing or not a JSON object"),
    Cause.SEAT_COUNT: later("a table has 1 to {most} seats"),
    Cause.TOO_MANY_MOVES: later("it has too many moves"),
    Cause.NOT_A_MOVE: later("move {number} is not a move"),
    Cause.ILLEGAL_MOVE: later("move {number}: {fault}"),
    Cause.MISPLACED: later("its game belongs in another file"),
    Cause.NOT_A_RECORD: later("it is not a record"),
    Cause.WOULD_BE_TOO_LARGE: later("it would be over the size limit of 1 MB"),
    Cause.FOLDER_HELD: later("another copy of the game is holding the folder"),
    Cause.STORAGE_FULL: later("the browser's storage is full"),
    Cause.STORAGE_BLOCKED: later("the browser's storage is blocked"),
}
FOULS = {
    Foul.GAME_OVER: later("the game is over"),
    Foul.NO_THROWS_LEFT: later("no throws are left"),
    Foul.NO_SUCH_DIE: later("there are only five dice"),
    Foul.KEPT_BEFORE_THROWING: later("nothing can be kept before the first throw"),
    Foul.LOCKED_DIE_THROWN: later("a locked die cannot be thrown again"),
    Foul.SCORED_TOO_EARLY: later("the dice must be thrown before they are scored"),
    Foul.CELL_NOT_OPEN: later("that box is not open"),
    Foul.WRONG_KIND_OF_DICE: later("real dice and the game's own cannot be mixed"),
    Foul.NOTHING_TO_UNDO: later("there is no score to undo"),
}
RESCUES = {
    Rescue.READ_THE_REST: later("{file}: {fault}. Read the rest; original kept."),
    Rescue.LAST_GOOD_COPY: later("{file}: {fault}. Using the last good copy; original kept."),
    Rescue.AFRESH: later("{file}: {fault}. Starting afresh; original kept."),
    Rescue.AS_TYPED: later("{file}: {fault}. The score is kept."),
}
READINGS = {
    Rescue.READ_THE_REST: later("{file}: {fault}. The rest was read."),
    Rescue.LAST_GOOD_COPY: later("{file}: {fault}. Its last good copy was read."),
    Rescue.AFRESH: later("{file}: {fault}. Nothing could be read."),
}
"""For a file that is only looked at."""
STEPS = {
    Step.LIST: later("Cannot list the saved files: {fault}. Play goes on."),
    Step.READ: later("Cannot read {file}: {fault}. Play goes on."),
    Step.SAVE: later("Cannot save {file}: {fault}. Play goes on."),
}
SYSTEM_ERRORS = {
    errno.EACCES: later("Permission denied"),
    errno.EEXIST: later("A file is in the way"),
    errno.EIO: later("Input/output error"),
    errno.EISDIR: later("A folder is in the way"),
    errno.ENAMETOOLONG: later("The name is too long"),
    errno.ENOENT: later("No such file or folder"),
    errno.ENOSPC: later("No space left on device"),
    errno.ENOTDIR: later("A file is in the way"),
    errno.EROFS: later("The disk is read-only"),
}
"""Python gives the system's own words for these in English only."""
FLAWS = {
    Flaw.UNREADABLE: later("it cannot be read"),
    Flaw.TOO_LARGE: later("it holds far more than a skin does"),
    Flaw.DAMAGED: later("it is damaged, or not a Pyxel resource file"),
    Flaw.NEWER: later("it was saved by a newer Pyxel"),
    Flaw.WRONG_PART: later("a part is missing or wrong"),
    Flaw.WRONG_SIZE: later("an image is not 256 by 256"),
    Flaw.TOO_MANY_COLOURS: later("it uses more than 16 colours"),
    Flaw.WRONG_SOUND: later("a sound has a value out of range"),
    Flaw.MISSING_SOUND: later("its music plays a sound that it lacks"),
    Flaw.NOT_A_PALETTE: later("line {line} is not a colour like FFDB49"),
    Flaw.AMBIGUOUS_PALETTE: later("line {line} may start or end with opacity, so write RRGGBB"),
    Flaw.OLDER: later("it is from Pyxel 1, so open it with pyxel edit and save it again"),
    Flaw.ANOTHER_GAME: later("it is not a skin for this game"),
    Flaw.SHORT_PALETTE: later("it is missing or too short"),
}
GARBLES = {
    Garble.EMPTY: later("There is no code there."),
    Garble.NOT_A_CODE: later("That is not a Hi Roller code."),
    Garble.CUT: later("That code is cut short. Copy all of it."),
    Garble.TOO_LONG: later("That is too long for a code. Copy the code alone."),
    Garble.SEVERAL: later("There are several codes there. Copy just one."),
    Garble.MISTYPED: later("That code has a typing error."),
    Garble.NEWER: later("That code is from a newer release. Update the game."),
    Garble.ILLEGAL: later("That code holds a game that breaks the rules."),
}
DEFECTS = {
    Defect.MISSING: later("The coach's file {file} is missing."),
    Defect.UNREADABLE: later("The coach's file {file} cannot be read."),
    Defect.DAMAGED: later("The coach's file {file} is damaged."),
    Defect.OUTDATED: later("The coach's file {file} was made for other rules."),
}


def of_code(error: CodeError) -> str:
    return tr(GARBLES[error.garble])


def of_saved_file(trouble: Trouble) -> str:
    match trouble:
        case Damaged(file, [first, *others], rescue, is_mended):
            fault = of_damage(first)
            if others:
                fault = tr("{fault} (+{count} more)", fault=fault, count=len(others))
            return printable(
                tr((RESCUES if is_mended else READINGS)[rescue], file=file, fault=fault)
            )
        case Failed(step, file, error):
            return printable(tr(STEPS[step], file=file, fault=of_system(error)))
        case _:
            return tr(
                "{file} is from a newer release. It is left alone: nothing is saved in it.",
                file=trouble.file,
            )


def of_import(file: object, error: OSError | DamageError) -> str:
    fault = of_system(error) if isinstance(error, OSError) else of_damage(error)
    return printable(tr("{file} was not imported: {fault}.", file=file, fault=fault))


def imported(games: int) -> str:
    return tr_count("Imported, with {count} new game.", "Imported, with {count} new games.", games)


def of_resources(error: ResourceError) -> str:
    fault = tr(FLAWS[error.flaw], line=error.line)
    if error.flaw is Flaw.UNREADABLE and isinstance(error.__cause__, OSError):
        fault = of_system(error.__cause__)
    return tr("{file} cannot be used: {fault}.", file=printable(error.file.name), fault=fault)


def of_solution(error: SolutionError) -> str:
    if error.defect is Defect.UNREACHABLE:
        return tr("The coach could not be loaded. Check your connection.")
    cure = tr("Reinstall the game, or run python -m tools.solve.")
    return f"{tr(DEFECTS[error.defect], file=error.file)} {cure}"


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
    elif isinstance(inner, Foul):
        inner = tr(FOULS[inner])
    return tr(CAUSES[damage.cause], **{**damage.details, "fault": inner})
