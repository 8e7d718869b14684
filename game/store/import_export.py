"""A whole profile as one file. Importing it adds its facts to those that are here."""

import json
import os
import zlib
from collections.abc import Sequence
from datetime import date
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

from game.records.facts import About, Fact, Note
from game.records.names import is_stock
from game.records.past_game import PastGame
from game.records.players import named
from game.records.saved_run import Ending
from game.records.seat import Seat
from game.store import contents, fact_rows, game_format, score_notes, settings
from game.store.contents import EXPORT_KIND, Contents
from game.store.files import document
from game.store.files.encoding import as_text
from game.store.files.fields import Fields, listed, whole
from game.store.files.problems import Cause, DamageError, DoubtError, Faults, NewerReleaseError
from game.store.profile import Profile
from game.store.settings import Settings
from game.task import Work, in_batches

VERSION = contents.VERSIONS["kind"]
MAX_BYTES = 100_000_000
"""Room for some 250,000 games. Reading takes several times a file's size in memory."""
HEAD_BYTES = 200
LARGE = 100_000
"""An import of more bytes than that lets a frame be drawn before it starts."""
OF_THE_DEVICE = (
    "fullscreen",
    "skin",
    "felt",
    "dice",
    "name",
    "player",
    "seats",
    "to_confirm",
    "unseen_ending",
)
"""The options that an import leaves alone."""


def file_name(today: date) -> str:
    return f"hi-roller-{today}.json"


def read_file(path: Path) -> bytes:
    """Raises OSError, or DamageError for a file that is too large."""
    with path.open("rb") as file:
        check_size(os.fstat(file.fileno()).st_size)
        data = file.read(MAX_BYTES + 1)
    check_size(len(data))  # A pipe has no size until it is read.
    return data


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise DamageError(Cause.TOO_LARGE, megabytes=MAX_BYTES // 1_000_000)


def starts_as_export(data: bytes) -> bool:
    return _names_its_kind(data[:HEAD_BYTES])


def _names_its_kind(data: bytes) -> bool:
    return f'"{EXPORT_KIND}"' in as_text(data)


def export(profile: Profile) -> Work[bytes]:
    yield from _catch_up(profile, 0, 0.4)
    facts = [fact for fact in profile.read_records().facts() if _travels(fact)]
    player = profile.player
    dumped = yield from in_batches(lambda some: list(map(fact_rows.dump, some)), facts, 0.4, 0.9)
    fields = {
        "settings": settings.dump(profile.settings._replace(name=player.name, player=player.id)),
        "under_way": list(map(game_format.dump, profile.games.dated())),
        "facts": list(chain.from_iterable(dumped)),
    }
    heading = {"kind": EXPORT_KIND, "version": VERSION, "checksum": _checksum(fields)}
    return document.encode(heading | fields)


def _travels(fact: Fact) -> bool:
    """What a device has seen of one folder's `highscores.json` means nothing in another."""
    return not (isinstance(fact, Note) and fact.about == About.SEEN)


def import_profile(profile: Profile, data: bytes) -> Work[int]:
    """How many games were new here. Raises DamageError before it changes anything."""
    if len(data) > LARGE:
        yield 0
    held, options = yield from _unpack(data)
    yield from _catch_up(profile, 0.3, 0.5)
    games_before, players_before = _games_in(profile), profile.players.here()
    yield from in_batches(profile.facts.add, held.facts, 0.5, 1)
    profile.games.adopt(held.under_way)
    profile.runs.adopt(held.runs_under_way)
    if held.scores:
        games = [fact for fact in held.facts if isinstance(fact, PastGame)]
        profile.facts.change(score_notes.of_unlisted_games(held.scores, games))
        profile.facts.change(list(score_notes.of_a_copy(profile.read_records(), held.scores)))
    _take_options(profile, options, players_before)
    profile.refresh()
    return len(_games_in(profile) - games_before)


def _catch_up(profile: Profile, start: float, end: float) -> Work[None]:
    profile.open()
    files = len(profile.facts.unread)
    while profile.facts.unread:
        yield end - (end - start) * min(len(profile.facts.unread) / files, 1)
        profile.facts.read_more()
    profile.refresh()


def _decode(data: bytes) -> Fields:
    """A player cannot mend an export by hand, so each message says what else to do."""
    if not data.strip():
        raise DamageError(Cause.EMPTY)
    if not _names_its_kind(data):
        raise DamageError(Cause.NOT_A_PROFILE)
    try:
        fields = document.decode(data)
    except DamageError as error:
        is_miscoded = error.cause is Cause.NOT_UTF8 and data.rstrip().endswith(b"}")
        if is_miscoded:
            raise
        raise DamageError(Cause.CUT_PROFILE) from None
    if fields.pop("kind", None) != EXPORT_KIND:
        raise DamageError(Cause.NOT_A_PROFILE)
    if whole(fields, "version", least=1) > VERSION:
        raise DamageError(Cause.NEWER)
    del fields["version"]
    if fields.pop("checksum", None) != _checksum(fields):
        raise DamageError(Cause.ALTERED)
    return fields


def _unpack(data: bytes) -> Work[tuple[Contents, Settings]]:
    fields, faults = _decode(data), Faults()
    key = "facts" if "facts" in fields else "games"
    facts = yield from in_batches(partial(_parse_rows, key, faults), listed(fields, key), 0.1, 0.3)
    try:
        rest = contents.parse({**fields, key: [], "version": 1}, faults)
    except NewerReleaseError as error:
        raise DamageError(Cause.NEWER) from error
    options = fields.get("settings")
    if not isinstance(options, dict):
        raise DamageError(Cause.ALTERED)
    theirs = settings.parse(options, faults)
    for fault in faults:
        if not isinstance(fault, DoubtError):
            raise fault
    return rest._replace(facts=(*rest.facts, *chain.from_iterable(facts))), theirs


def _parse_rows(key: str, faults: Faults, rows: Sequence[Any]) -> list[Fact]:
    return contents.parse_facts({key: rows}, faults)


def _take_options(profile: Profile, theirs: Settings, players_before: list[Seat]) -> None:
    """An option that was never touched here takes the other's value."""
    ours, stock = profile.settings._asdict(), Settings()._asdict()
    adopted = {
        key: value
        for key, value in theirs._asdict().items()
        if ours[key] == stock[key] and key not in OF_THE_DEVICE
    }
    profile.change_settings(profile.settings._replace(**adopted))
    known = {profile.players.main_id(each.id) for each in players_before}
    exporter = profile.players.get(theirs.player)
    if exporter.id not in known and exporter in profile.players.here():
        profile.ask_about([exporter.id])


def likely_twin(profile: Profile, player: Seat) -> Seat | None:
    """The player here who may be the same person: a namesake, or one with no name."""
    current = profile.player
    if player == current:
        return None
    if is_stock(player.name):
        return current
    others = [each for each in profile.players.here() if each != player]
    if namesake := named(player.name, others):
        return namesake
    return current if is_stock(current.name) else None


def _games_in(profile: Profile) -> set[object]:
    ended = {past.key for past in profile.read_records().games() if not past.given_up}
    every_run = [each.saved for each in profile.read_records().runs.all()]
    runs = {run.id for run in every_run if run.moves and run.ending is not Ending.GIVEN_UP}
    return {*ended, *runs, *(saved.id for saved in profile.games.under_way())}


def _checksum(fields: Fields) -> str:
    """It is taken of the values, so that an editor's line ends or indents do no harm."""
    return f"{zlib.crc32(json.dumps(fields, sort_keys=True).encode()):08x}"
