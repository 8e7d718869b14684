"""Samples of the Tour in 1.3.0. Every release must open them. Never regenerate them."""

import json
import shutil
from datetime import date
from pathlib import Path

import pytest

from game.match import run_challenges
from game.match.tour_match import TourMatch
from game.records.origin import Kind
from game.records.rivalry import Rivalry, rivalry
from game.records.run_duels import friends_run_beside
from game.records.saved_run import Ending, Setup
from game.store.codes import codes
from game.store.files.disk import Disk
from tests.store.saving import edit, start, told

SAMPLES = Path(__file__).parents[1] / "data" / "release-1.3.0"
CODES = json.loads((SAMPLES / "run-codes.json").read_bytes())
ZOE, BOB = "0a1b2c3d", "4e5f6a7b"


@pytest.fixture(params=["5d13a0c7", "00000002"])
def disk(request, tmp_path):
    disk = Disk(shutil.copytree(SAMPLES / "tour", tmp_path, dirs_exist_ok=True))
    disk.device = request.param
    return disk


@pytest.mark.parametrize(
    ("name", "setup", "sides"),
    [
        ("challenge", Setup(3, 1, 2, "house"), [("Zoë", ZOE, 112, Ending.WON)]),
        (
            "reply",
            Setup(3, 1, 2, "house"),
            [("BOB", BOB, 56, Ending.LOST), ("Zoë", ZOE, 112, Ending.WON)],
        ),
        ("with a lent cup", Setup(77, 3, 2, "ruby"), [("BOB", BOB, 50, Ending.LOST)]),
        ("first edition, under way", Setup(9, 2, 1, "house"), [("BOB", BOB, 12, Ending.NONE)]),
        ("luck alone", Setup(77, 3, 2, "ruby"), []),
    ],
)
def test_the_codes(name, setup, sides):
    found = codes.read(CODES[name])
    assert found.tour == setup
    assert [
        (sent.name, sent.sender, sent.run.score, sent.run.ending) for sent in found.runs
    ] == sides


def test_the_runs_and_what_they_count_for(disk):
    profile = start(disk)
    assert told(profile) == []
    records = profile.read_records()
    sailed_on, friends, daily, under_way = (each.saved for each in records.runs.played_by(ZOE))
    assert (sailed_on.ending, sailed_on.standing.results[-1].leg) == (Ending.WON, 8)
    assert (friends.origin.kind, friends.setup.cup) == (Kind.CHALLENGE, "ruby")
    assert daily.origin.daily == date(2026, 3, 14)
    assert profile.runs.under_way() == [under_way] and under_way.standing.legs_won == 2
    for saved in sailed_on, friends, daily, under_way:
        assert TourMatch(profile, saved).run.results == saved.standing.results

    earned = records.runs.earned_by(ZOE)
    assert (earned.highest_stake, set(earned.cups)) == (2, {"house", "olive", "pip"})
    assert rivalry(records, ZOE, BOB) == Rivalry(wins=1, ties=1)
    assert friends_run_beside(records, sailed_on) == codes.read(CODES["reply"]).runs[0].run
    assert (run_challenges.challenge(profile, sailed_on),) == codes.read(CODES["challenge"]).runs


def test_a_friends_run_with_an_unknown_charm_is_told_as_damage(disk):
    def misspell(file):
        duel = next(row[1] for row in file["facts"] if row[0] == "duel")
        duel["theirs"]["charms"] = ["teapot"]

    edit(disk.folder / "games-5d13a0c7-0001.json", misspell)
    profile = start(disk)
    assert len(told(profile)) == 1
    assert rivalry(profile.read_records(), ZOE, BOB) == Rivalry(ties=1)
