"""Samples of 1.0.0. Every release must open them. Never regenerate them."""

import shutil
from datetime import date
from pathlib import Path

import pytest

from game.records.old_totals import Result
from game.records.seat import Seat
from game.records.top_ten import Entry
from game.rules import HI_ROLLER, YAMS
from game.store import import_export
from game.store.settings import Settings
from game.task import finish
from tests.store.saving import RUBY, calendar_of, edit, start, statistics_of, told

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
    expected = Settings(
        name="Zoë",
        music=3,
        effects=9,
        muted=True,
        speed="fast",
        reduced_motion=True,
        fullscreen=True,
        filter="retro",
        quick_play=True,
        seats=(ZOE, RUBY),
        same_dice=True,
    )
    assert profile.settings == expected._replace(player=ZOE.id)


def test_high_scores_and_a_game_not_yet_entered(profile):
    assert profile.high_scores.top_ten(HI_ROLLER) == [
        Entry("5e1f0c9a77b2-2-94", Seat("BOB"), 94, DAY, hinted=True),
        Entry("5e1f0c9a77b2-0-77", ZOE, 77, DAY, hinted=False),
        Entry("71aa40be93d8-0-39", ZOE, 39, DAY, hinted=False),
    ]
    assert profile.high_scores.top_ten(YAMS) == [
        Entry("c04d21e8a6f3-0-68", ZOE, 68, DAY, hinted=False)
    ]


def test_statistics(profile):
    recent = (Result("c04d21e8a6f3-0-68", 68),)
    assert statistics_of(profile, YAMS, "Zoë")[:5] == (1, 68, 68, (44, 42, 44, 39, 57, 39), recent)
    assert statistics_of(profile, HI_ROLLER, "Zoë")[:3] == (3, 171 + 39, 94)
    assert statistics_of(profile, HI_ROLLER, "Zoë").recent[0] == Result(
        "5e1f0c9a77b2-0-77", 77, 181.25
    )


def test_daily_attempts(profile):
    assert calendar_of(profile, HI_ROLLER, "Zoë") == {DAY: None}
    assert calendar_of(profile, YAMS, "Zoë") == {date(2026, 3, 13): 68}


def test_games_in_progress(profile):
    saved, daily = profile.games.under_way()
    assert (saved.seats, saved.selected, saved.hinted) == ((ZOE, RUBY), {0, 4}, {0})
    assert (saved.game.rules, saved.game.same_dice) == (YAMS, True)
    assert (saved.game.dice, saved.game.throws_left) == ((3, 1, 1, 3, 2), 2)
    assert [pad.total for pad in saved.game.pads] == [2, 0]
    saved = daily
    assert (saved.origin.daily, saved.game.dice, saved.game.locked) == (DAY, (3, 2, 4, 1, 4), {0})


def test_the_daily_attempt_under_way_still_counts(profile):
    assert profile.games.counts(profile.games.under_way()[1], 0).daily


def test_totals_that_grew_in_1_0_0_count_once(tmp_path):
    """The old folder is played on in two places, and then all are brought together."""
    for name, score in ("here", None), ("same", None), ("one more", 30), ("another", 50):
        folder = tmp_path / name
        shutil.copytree(Path(__file__).parents[1] / "data" / "v1", folder)

        def play_on(totals, name=name, score=score):
            totals.update(games=2, total=68 + score)
            totals["recent"].append({"id": f"{name}-0-{score}", "score": score, "given_away": None})

        if score:
            edit(folder / "statistics-yams.json", play_on)
        finish(
            import_export.import_profile(
                start(tmp_path / "here"), finish(import_export.export(start(folder)))
            )
        )
    assert statistics_of(start(tmp_path / "here"), YAMS, "Zoë")[:2] == (3, 68 + 30 + 50)
    assert statistics_of(start(tmp_path / "here"), HI_ROLLER, "Zoë").games == 3
