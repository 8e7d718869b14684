"""Every release must open these samples as they are. Never regenerate them."""

import shutil
from datetime import date
from pathlib import Path

import pytest

from game.rules import HI_ROLLER, YAMS
from game.rules.seat import Seat
from game.store.carried import Attempt, Result
from game.store.settings import Settings
from game.store.top_ten import Entry
from tests.store.saving import RUBY, start, told

ZOE = Seat("Zoë")
DAY = date(2026, 3, 14)


@pytest.fixture
def profile(tmp_path):
    shutil.copytree(Path(__file__).parents[1] / "data" / "v1", tmp_path, dirs_exist_ok=True)
    assert told(start(tmp_path)) == []
    profile = start(tmp_path, date(2040, 1, 1))
    yield profile
    assert told(profile) == []


def test_settings(profile):
    expected = Settings("Zoë", 3, 9, True, "fast", True, True, "retro", True, (ZOE, RUBY), True)
    assert profile.settings == expected


def test_high_scores_and_a_game_not_yet_entered(profile):
    assert profile.top_ten(HI_ROLLER) == [
        Entry("5e1f0c9a77b2-2-94", "BOB", 94, DAY, hinted=True),
        Entry("5e1f0c9a77b2-0-77", "Zoë", 77, DAY, hinted=False),
        Entry("71aa40be93d8-0-39", "Zoë", 39, DAY, hinted=False),
    ]
    assert profile.top_ten(YAMS) == [Entry("c04d21e8a6f3-0-68", "Zoë", 68, DAY, hinted=False)]


def test_statistics(profile):
    recent = (Result("c04d21e8a6f3-0-68", 68),)
    assert profile.statistics(YAMS, "Zoë")[:5] == (1, 68, 68, (44, 42, 44, 39, 57, 39), recent)
    assert profile.statistics(HI_ROLLER, "Zoë")[:3] == (3, 171 + 39, 94)
    assert profile.statistics(HI_ROLLER, "Zoë").recent[0] == Result("5e1f0c9a77b2-0-77", 77, 181.25)


def test_daily_attempts(profile):
    assert profile.daily_attempts(HI_ROLLER, "Zoë") == {DAY: Attempt("9b7a3d5410ce", None)}
    assert profile.daily_attempts(YAMS, "Zoë") == {date(2026, 3, 13): Attempt("c04d21e8a6f3", 68)}


def test_games_in_progress(profile):
    saved, daily = profile.under_way()
    assert (saved.seats, saved.selected, saved.hinted) == ((ZOE, RUBY), {0, 4}, {0})
    assert (saved.game.rules, saved.game.same_dice) == (YAMS, True)
    assert (saved.game.dice, saved.game.throws_left) == ((3, 1, 1, 3, 2), 2)
    assert [pad.total for pad in saved.game.pads] == [2, 0]
    saved = daily
    assert (saved.daily, saved.game.dice, saved.game.locked) == (DAY, (3, 2, 4, 1, 4), {0})
