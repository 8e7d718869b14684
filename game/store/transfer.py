"""A whole profile as one file. Importing merges, and never deletes."""

import json
import zlib
from datetime import date
from typing import NamedTuple

from game.rules.offered import RULE_SETS
from game.store import carried, past_game, saved_game, settings, top_ten
from game.store.carried import Carried
from game.store.files import document
from game.store.files.fields import Fields, rows, whole
from game.store.files.troubles import Cause, DamageError, DoubtError, Faults
from game.store.past_game import PastGame
from game.store.profile import Profile
from game.store.saved_game import Save
from game.store.settings import Settings
from game.store.top_ten import Entry, TopTens

KIND, VERSION = "hi-roller profile", 1
MAX_BYTES = 30_000_000
OF_THE_DEVICE = ("fullscreen", "skin", "felt", "dice")


class Parcel(NamedTuple):
    options: Settings
    top_tens: TopTens
    totals: tuple[Carried, ...]
    saves: list[Save]
    games: list[PastGame]


def file_name(today: date) -> str:
    return f"hi-roller-{today}.json"


def export(profile: Profile) -> bytes:
    profile.look()
    games = sorted(profile.past.games(), key=lambda past: (past.clock, past.key))
    contents = {
        "settings": settings.dump(profile.settings),
        **top_ten.dump({mode: profile.top_ten(rules) for mode, rules in RULE_SETS.items()}),
        **carried.dump(profile.carried),
        "under_way": list(map(saved_game.dump, profile.saves())),
        "games": list(map(past_game.dump, games)),
    }
    heading = {"kind": KIND, "version": VERSION, "checksum": _checksum(contents)}
    return document.encode(heading | contents)


def unpack(data: bytes) -> Parcel:
    """Raises DamageError at any fault, so that a file is taken whole or not at all."""
    faults: Faults = []
    fields = document.decode(data, faults, MAX_BYTES)
    if fields.pop("kind", None) != KIND:
        raise DamageError(Cause.NOT_A_PROFILE)
    if whole(fields, "version", least=1) > VERSION:
        raise DamageError(Cause.NEWER)
    del fields["version"]
    if fields.pop("checksum", None) != _checksum(fields) or not isinstance(
        options := fields.get("settings"), dict
    ):
        raise DamageError(Cause.ALTERED)
    parcel = Parcel(
        settings.parse(options, faults),
        top_ten.parse(fields, faults),
        carried.parse(fields, faults),
        rows(fields, "under_way", lambda row: saved_game.parse(row, faults), faults),
        rows(fields, "games", past_game.parse, faults, list),
    )
    for fault in faults:
        if not isinstance(fault, DoubtError):
            raise fault
    return parcel


def merge(profile: Profile, parcel: Parcel) -> int:
    """Returns how many of its games were new here."""
    profile.look()
    before = _games_in(profile)
    profile.carry(parcel.totals)
    profile.adopt(parcel.games, parcel.saves)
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
