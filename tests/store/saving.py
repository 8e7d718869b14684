"""Profiles, and games to save in them."""

import errno
import json
import os
import zlib
from datetime import date
from functools import cache

from game.records import daily as daily_games
from game.records import edits, statistics, top_ten
from game.records.origin import Kind, Origin
from game.records.players import named
from game.records.saved_game import SavedGame
from game.records.seat import Seat
from game.rules import HI_ROLLER
from game.rules.level import Level
from game.store.files.disk import Disk
from game.store.profile import Profile
from game.text import faults
from tests.playing import random_states

TODAY = date(2026, 3, 14)
ANN, BOB, RUBY = Seat("ANN"), Seat("BOB"), Seat("RUBY", Level.MEDIUM)


def start(place, today=TODAY, **options):
    """A profile as the game opens it, in a folder or on a back end."""
    backend = Disk(place) if isinstance(place, os.PathLike) else place
    profile = Profile(backend, lambda: today, **options)
    profile.open()
    profile.facts.read_all()  # As the first idle frames do.
    profile.refresh()
    return profile


@cache
def states(rules, seed, seats=1):
    return list(random_states(rules, seed, seats))


def after(moves, game_id="g", rules=HI_ROLLER, seed=None, seats=(ANN,), daily=None, **details):
    """Unless a seed is given, each id has dice of its own, since dice seen before are practice."""
    seed = zlib.crc32(game_id.encode()) % 10_000 if seed is None else seed
    origin = Origin(Kind.DAILY, daily, began_on=daily) if daily else Origin()
    game = states(rules, seed, len(seats))[moves]
    return SavedGame(game_id, game, seats, **{"origin": origin, **details})


def finished(*arguments, **details):
    return after(-1, *arguments, **details)


def score(saved, seat=0):
    return saved.game.pads[seat].total


def ids(profile, rules=HI_ROLLER):
    """The game and seat of each row."""
    return [entry.id.rpartition("-")[0] for entry in profile.high_scores.top_ten(rules)]


def row(profile, game_and_seat):
    return profile.high_scores.top_ten(HI_ROLLER)[ids(profile).index(game_and_seat)]


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.name != ".lock"}


def edit(path, change):
    fields = json.loads(path.read_bytes())
    change(fields)
    path.write_text(json.dumps(fields), encoding="utf-8")


class OneDevice(Disk):
    """Its files have the same names in any folder."""

    def __init__(self, folder, number=1):
        super().__init__(folder)
        self.device = f"{number:08}"


class FillingDisk(Disk):
    """Refuses to write the files whose names start with `full_for`."""

    full_for = ()

    def write(self, name, data, durable):
        if name.startswith(self.full_for):
            raise OSError(errno.ENOSPC, "No space left on device")
        super().write(name, data, durable)


def told(profile):
    """What the player reads about their files."""
    return [faults.of_saved_file(problem) for problem in profile.problems]


def latest(profile):
    return next(iter(profile.games.under_way()), None)


def player_id(profile, name):
    return (named(name, profile.read_records().players.here()) or Seat(name)).id


def statistics_of(profile, rules, name):
    return statistics.statistics(profile.read_records(), player_id(profile, name), rules)


def calendar_of(profile, rules, name):
    """The score of each day, which is None if the attempt was given up."""
    days = daily_games.calendar(profile.read_records(), player_id(profile, name), rules)
    return {day: result.score for day, result in days.items()}


def streak_days_of(profile, name):
    return daily_games.streak_days(profile.read_records(), player_id(profile, name))


def rename(profile, old, new):
    profile.facts.change(edits.rename(profile.players.get(player_id(profile, old)), new))


def delete_rows(profile, *entries):
    for entry in entries:
        profile.facts.change(edits.delete_row(entry.id))


def reset(profile, rules=HI_ROLLER):
    profile.facts.change(edits.delete_rows(top_ten.row_ids(profile.read_records(), rules)))
    profile.refresh()


def give_row(profile, entry, name):
    profile.facts.change(edits.add_player(Seat(name)))
    profile.facts.change(edits.give_row(profile.read_records(), entry, Seat(name)))


def file_of(folder, start):
    """The one file whose name starts so. The rest of it names the device."""
    [file] = folder.glob(f"{start}*.json")
    return file
