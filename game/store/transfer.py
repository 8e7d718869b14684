"""A whole profile as one file. Importing merges, and never deletes."""

import json
import zlib
from datetime import date
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from game.rules.offered import RULE_SETS
from game.store import carried, past_game, saved_game, settings, top_ten
from game.store.carried import Carried
from game.store.files import document
from game.store.files.fields import Fields, listed, rows, whole
from game.store.files.troubles import Cause, DamageError, DoubtError, Faults
from game.store.past_game import PastGame
from game.store.profile import Profile
from game.store.progress import Work, in_slices
from game.store.saved_game import Save
from game.store.settings import Settings
from game.store.top_ten import Entry, TopTens

KIND, VERSION = "hi-roller profile", 1
HEAD_BYTES = 200
MAX_BYTES = 30_000_000
"""No more is read of a file that does not start as the game's exports do. Those have no limit."""
LARGE = 100_000
OF_THE_DEVICE = ("fullscreen", "skin", "felt", "dice")


class Parcel(NamedTuple):
    options: Settings
    top_tens: TopTens
    totals: tuple[Carried, ...]
    saves: list[Save]
    games: list[PastGame]


def file_name(today: date) -> str:
    return f"hi-roller-{today}.json"


def read_file(path: Path) -> bytes:
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
        return data + file.read() if starts_as_export(data) else data


def starts_as_export(data: bytes) -> bool:
    return _names_its_kind(data[:HEAD_BYTES])


def _names_its_kind(data: bytes) -> bool:
    return f'"{KIND}"' in data.decode(json.detect_encoding(data), "replace")


def export(profile: Profile) -> Work[bytes]:
    profile.look()
    yield from _read_past_games(profile, 0, 0.4)
    games = sorted(profile.past.games(), key=lambda past: (past.clock, past.key))
    dumped = yield from in_slices(lambda some: list(map(past_game.dump, some)), games, 0.4, 0.9)
    contents = {
        "settings": settings.dump(profile.settings),
        **top_ten.dump({mode: profile.top_ten(rules) for mode, rules in RULE_SETS.items()}),
        **carried.dump(profile.carried),
        "under_way": list(map(saved_game.dump, profile.saves())),
        "games": list(chain.from_iterable(dumped)),
    }
    heading = {"kind": KIND, "version": VERSION, "checksum": _checksum(contents)}
    return document.encode(heading | contents)


def _read_past_games(profile: Profile, start: float, end: float) -> Work[None]:
    profile.past.read_more()
    while not profile.past.is_read:
        yield start + (end - start) * profile.past.share_read
        profile.past.read_more()


def take_in(profile: Profile, data: bytes) -> Work[int]:
    """Returns how many games were new here. Raises DamageError before it changes anything."""
    if len(data) > LARGE:
        yield 0
    parcel = yield from _unpack(data)
    return (yield from _merge(profile, parcel))


def _decode(data: bytes, faults: Faults) -> Fields:
    """A player cannot mend an export by hand, so the message says what else to do."""
    if not data.strip():
        raise DamageError(Cause.EMPTY)
    if (len(data) > MAX_BYTES and not starts_as_export(data)) or not _names_its_kind(data):
        raise DamageError(Cause.NOT_A_PROFILE)
    try:
        return document.decode(data, faults)
    except DamageError as error:
        raise DamageError(Cause.CUT_PROFILE) from error


def _unpack(data: bytes) -> Work[Parcel]:
    faults: Faults = []
    fields = _decode(data, faults)
    if fields.pop("kind", None) != KIND:
        raise DamageError(Cause.NOT_A_PROFILE)
    if whole(fields, "version", least=1) > VERSION:
        raise DamageError(Cause.NEWER)
    del fields["version"]
    if fields.pop("checksum", None) != _checksum(fields) or not isinstance(
        options := fields.get("settings"), dict
    ):
        raise DamageError(Cause.ALTERED)
    games = yield from in_slices(
        lambda some: rows({"games": some}, "games", past_game.parse, faults, list),
        listed(fields, "games"),
        0.1,
        0.3,
    )
    parcel = Parcel(
        settings.parse(options, faults),
        top_ten.parse(fields, faults),
        carried.parse(fields, faults),
        rows(fields, "under_way", lambda row: saved_game.parse(row, faults), faults),
        list(chain.from_iterable(games)),
    )
    for fault in faults:
        if not isinstance(fault, DoubtError):
            raise fault
    return parcel


def _merge(profile: Profile, parcel: Parcel) -> Work[int]:
    profile.look()
    yield from _read_past_games(profile, 0.3, 0.5)
    before = _games_in(profile)
    profile.carry(parcel.totals)
    yield from in_slices(lambda some: profile.adopt(list(some), []), parcel.games, 0.5, 1)
    profile.adopt([], parcel.saves)
    # A row goes by the name that its game has, which is the one given last.
    names = {
        past.entry_id(seat): past.parts[seat].seat.name
        for past in profile.past.games()
        if past.edits
        for seat in past.people
    }
    for mode, theirs in parcel.top_tens.items():
        profile.change_top_ten(RULE_SETS[mode], _merged, theirs, names)
    # An option that was never touched here takes the other's value.
    ours, stock = profile.settings._asdict(), Settings()._asdict()
    adopted = {
        key: value
        for key, value in parcel.options._asdict().items()
        if ours[key] == stock[key] and key not in OF_THE_DEVICE
    }
    profile.change_settings(profile.settings._replace(**adopted))
    return len(_games_in(profile) - before)


def _merged(ours: list[Entry], theirs: list[Entry], names: dict[str, str]) -> list[Entry]:
    disputed = {each.id for each in theirs if each not in ours} & {each.id for each in ours}
    return [
        each._replace(name=names[each.id]) if each.id in disputed and each.id in names else each
        for each in top_ten.merged(ours, theirs)
    ]


def _games_in(profile: Profile) -> set[object]:
    return {past.key for past in profile.past.games()} | {each.id for each in profile.under_way()}


def _checksum(contents: Fields) -> str:
    """Of the values, so that an editor's line ends or indents do no harm."""
    return f"{zlib.crc32(json.dumps(contents, sort_keys=True).encode()):08x}"
