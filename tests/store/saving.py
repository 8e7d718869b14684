"""Profiles, and games to save in them."""

import errno
import json
import os
from datetime import date
from functools import cache

from game.rules import HI_ROLLER
from game.rules.seat import Level, Seat
from game.store.files.disk import Disk
from game.store.profile import Profile
from game.store.saved_game import SavedGame
from game.text import faults
from tests.playing import random_states

TODAY = date(2026, 3, 14)
ANN, BOB, RUBY = Seat("ANN"), Seat("BOB"), Seat("RUBY", Level.MEDIUM)


def start(place, today=TODAY, **options):
    """A profile as the game opens it, in a folder or on a back end."""
    backend = Disk(place) if isinstance(place, os.PathLike) else place
    profile = Profile(backend, lambda: today, **options)
    profile.recover()
    return profile


@cache
def states(rules, seed, seats=1):
    return list(random_states(rules, seed, seats))


def after(moves, game_id="g", rules=HI_ROLLER, seed=1, seats=(ANN,), **details):
    return SavedGame(game_id, states(rules, seed, len(seats))[moves], seats, **details)


def finished(*arguments, **details):
    return after(-1, *arguments, **details)


def score(saved, seat=0):
    return saved.game.pads[seat].total


def ids(profile, rules=HI_ROLLER):
    """The game and seat of each row."""
    return [entry.id.rpartition("-")[0] for entry in profile.top_ten(rules)]


def row(profile, game_and_seat):
    return profile.top_ten(HI_ROLLER)[ids(profile).index(game_and_seat)].id


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.name != ".lock"}


def edit(path, change):
    fields = json.loads(path.read_bytes())
    change(fields)
    path.write_text(json.dumps(fields), encoding="utf-8")


class FillingDisk(Disk):
    """Refuses to write the files whose names start with `full_for`."""

    full_for = ()

    def write(self, name, data, durable):
        if name.startswith(self.full_for):
            raise OSError(errno.ENOSPC, "No space left on device")
        super().write(name, data, durable)


def told(profile):
    """What the player reads about their files."""
    return [faults.of_saved_file(trouble) for trouble in profile.troubles]


def latest(profile):
    return next(iter(profile.under_way()), None)
