"""What the command does without a window."""

import os
import sys
from collections.abc import Iterable
from pathlib import Path

from game.records.names import printable
from game.records.origin import Kind
from game.records.top_ten import Entry
from game.rules.offered import key_of
from game.rules.ruleset import RuleSet
from game.store import import_export
from game.store.codes import codes
from game.store.files.disk import Disk
from game.store.files.problems import DamageError
from game.store.profile import Profile
from game.store.score_format import ALWAYS_LISTED
from game.task import finish
from game.text import faults
from game.text.language import tr


class CommandError(Exception):
    """Why the command failed, in one line."""


def scores(profile: Profile) -> None:
    profile.facts.refresh()
    lines = []
    for rules in _ranked_rule_sets(profile):
        entries = profile.high_scores.top_ten(rules)
        if entries:
            lines += ["", rules.name]
            lines += [_score_line(place, entry) for place, entry in enumerate(entries, 1)]
        elif key_of(rules) in ALWAYS_LISTED:
            lines += ["", rules.name, "    " + tr("No scores yet.")]
    _print(lines[1:])
    _report_problems(profile)


def _score_line(place: int, entry: Entry) -> str:
    line = f"{place:2}. {printable(entry.name):10} {entry.score:4}  {printable(str(entry.date))}"
    return f"{line}  {tr('with hints')}" if entry.hinted else line


def _ranked_rule_sets(profile: Profile) -> list[RuleSet]:
    profile.facts.read_all()
    profile.high_scores.refresh()
    return profile.read_records().ranked_rule_sets()


def history(profile: Profile) -> None:
    _open_games(profile)
    records = profile.read_records()
    _print(
        f"{past.day}\t{key_of(past.rules)}\t{printable(player.name)}\t{past.results[seat].score}"
        f"\t{codes.challenge_from(records, past, seat)}"
        for past in reversed(records.games())
        if not (past.given_up or past.origin.kind is Kind.REPLY)
        for seat, player in enumerate(records.seats(past))
        if player.is_person and not records.players.is_removed(player.id)
    )
    _report_problems(profile)


def export(profile: Profile, file: Path) -> None:
    data = finish(import_export.export(profile))
    target = Path(os.path.realpath(file))
    try:
        if target.exists() and not target.is_file():  # A device or a pipe has no draft.
            file.write_bytes(data)
        else:
            Disk(target.parent).write(target.name, data, durable=True)
    except OSError as error:
        fault = faults.of_system(error)
        raise CommandError(tr("Cannot write {file}: {fault}.", file=file, fault=fault)) from error
    _report_problems(profile)


def import_from(profile: Profile, file: Path) -> None:
    try:
        data = import_export.read_file(file)
        added = finish(import_export.import_profile(profile, data))
    except (OSError, DamageError) as error:
        raise CommandError(faults.of_import(file, error)) from error
    if profile.folder.flush():
        _print([faults.imported(added)])
    _report_problems(profile)


def _open_games(profile: Profile) -> None:
    """Damage to files that are not printed is no concern here."""
    profile.open()
    profile.problems[:] = [
        each for each in profile.problems if not each.file.startswith(("settings", "highscores"))
    ]


def _print(lines: Iterable[str]) -> None:
    if sys.stdout is None:
        return
    try:
        sys.stdout.write("".join(f"{line}\n" for line in lines))
        sys.stdout.flush()
    except OSError as error:
        # Otherwise Python would fail once more as it flushes on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            raise CommandError(
                tr("cannot print: {fault}", fault=faults.of_system(error))
            ) from error


def _report_problems(profile: Profile) -> None:
    if profile.problems:
        raise CommandError(" ".join(map(faults.of_saved_file, profile.problems)))
