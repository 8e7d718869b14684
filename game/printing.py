"""What the command does without a window."""

import os
import sys
from collections.abc import Iterable
from pathlib import Path

from game.rules.offered import RULE_SETS
from game.store import transfer
from game.store.files.disk import Disk
from game.store.files.troubles import DamageError
from game.store.names import printable
from game.store.profile import Profile
from game.store.progress import finish
from game.store.sharing import codes
from game.store.top_ten import ALWAYS_LISTED
from game.text import faults
from game.text.language import tr


class CommandError(Exception):
    """Says why, in one line."""


def scores(profile: Profile) -> None:
    lines = []
    for rules in RULE_SETS.values():
        if not (profile.top_ten(rules) or rules.id in ALWAYS_LISTED):
            continue
        lines += ["", rules.name]
        lines += [
            f"{place:2}. {printable(entry.name):10} {entry.score:4}  {printable(str(entry.date))}"
            + ("  " + tr("with hints")) * entry.hinted
            for place, entry in enumerate(profile.top_ten(rules), 1)
        ] or ["    " + tr("No scores yet.")]
    _print(lines[1:])
    _tell_troubles(profile)


def history(profile: Profile) -> None:
    _open_games(profile)
    _print(
        f"{past.day}\t{past.rules.id}\t{printable(part.seat.name)}\t{part.score}"
        f"\t{codes.challenge_from(past, seat)}"
        for past in reversed(profile.past.games())
        for seat, part in enumerate(past.parts)
        if part.seat.is_person and not (past.given_up or past.is_reply)
    )
    _tell_troubles(profile)


def export(profile: Profile, file: Path) -> None:
    profile.recover()
    data, target = finish(transfer.export(profile)), Path(os.path.realpath(file))
    try:
        if target.exists() and not target.is_file():  # A device or a pipe has no draft.
            file.write_bytes(data)
        else:
            Disk(target.parent).write(target.name, data, durable=True)
    except OSError as error:
        fault = faults.of_system(error)
        raise CommandError(tr("Cannot write {file}: {fault}.", file=file, fault=fault)) from error
    _tell_troubles(profile)


def import_from(profile: Profile, file: Path) -> None:
    try:
        data = transfer.read_file(file)
        profile.recover()
        added = finish(transfer.take_in(profile, data))
    except (OSError, DamageError) as error:
        raise CommandError(faults.of_import(file, error)) from error
    if profile.flush():
        _print([faults.imported(added)])
    _tell_troubles(profile)


def _open_games(profile: Profile) -> None:
    """Damage to files that are not printed is no concern here."""
    profile.recover()
    profile.troubles[:] = [
        each for each in profile.troubles if not each.file.startswith(("settings", "highscores"))
    ]


def _print(lines: Iterable[str]) -> None:
    if sys.stdout is None:
        return
    text, encoding = "".join(f"{line}\n" for line in lines), sys.stdout.encoding
    try:
        sys.stdout.write(text.encode(encoding, "backslashreplace").decode(encoding))
        sys.stdout.flush()
    except OSError as error:
        # Or Python would fail once more as it flushes on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            raise CommandError(
                tr("cannot print: {fault}", fault=faults.of_system(error))
            ) from error


def _tell_troubles(profile: Profile) -> None:
    if profile.troubles:
        raise CommandError(" ".join(map(faults.of_saved_file, profile.troubles)))
