"""Samples of 1.1.0. Every release must open them. Never regenerate them."""

import json
import shutil
from pathlib import Path

import pytest

from game.records.origin import Kind
from game.records.seat import Seat
from game.rules import CLASSIC, HI_ROLLER
from game.store import import_export
from game.store.codes import codes
from game.store.settings import Settings
from game.task import finish
from tests.store.saving import (
    RUBY,
    TODAY,
    contents,
    edit,
    start,
    statistics_of,
    streak_days_of,
    told,
)

SCORES = [40, 135]


def test_settings(tmp_path):
    shutil.copytree(Path(__file__).parents[1] / "data" / "v2", tmp_path, dirs_exist_ok=True)
    profile = start(tmp_path)
    assert profile.settings == Settings(
        name="Zoë",
        music=3,
        effects=9,
        muted=True,
        speed="fast",
        reduced_motion=True,
        fullscreen=True,
        filter="retro",
        quick_play=True,
        seats=(Seat("Zoë"), RUBY),
        same_dice=True,
        language="fr",
        slips=False,
        sort_dice=True,
        last_mode="yams",
        tips_seen=("locked", "name"),
        player=Seat("Zoë").id,
    )
    assert told(profile) == []


@pytest.mark.parametrize("exported", [False, True])
def test_games_scores_and_carried_totals(tmp_path, exported):
    data = Path(__file__).parents[1] / "data"
    if exported:
        finish(
            import_export.import_profile(start(tmp_path), (data / "export-v1.json").read_bytes())
        )
    else:
        shutil.copytree(data / "v2", tmp_path, dirs_exist_ok=True)
    profile = start(tmp_path)
    [saved] = profile.games.under_way()
    assert (saved.game.rules.id, saved.friends, len(saved.game.moves)) == ("yams", [1], 1)
    daily, reply = profile.read_records().games()
    [own] = profile.read_records().person_games(daily)
    assert (daily.origin.daily, own.verdict[2:]) == (TODAY, (12.5, ((7, 3.5),), 250))
    assert [past.reopened().game.pads[0].total for past in (daily, reply)] == SCORES
    assert reply.origin.kind is Kind.REPLY and [seat.name for seat in reply.seats] == ["Zoë", "BOB"]
    assert [each.score for each in profile.high_scores.top_ten(CLASSIC)] == SCORES[:1]
    assert (statistics_of(profile, HI_ROLLER, "Zoë").games, told(profile)) == (3, [])


SECOND_RELEASE = Path(__file__).parents[1] / "data" / "second-release"
HISTORY, TOP_TENS = ((SECOND_RELEASE / f).read_text("utf-8") for f in ("history.txt", "scores.txt"))


def games_in(history):
    """Each line with what its code says of the game. That release's H1 codes lack ids."""
    games = []
    for line in history.splitlines():
        *columns, code = line.split("\t")
        read = codes.read(code)
        [sent] = read.games
        games.append((columns, read._replace(games=()), sent.name, sent.moves, sent.hinted))
    return games


def assert_prints_as_it_did(history, top_tens):
    assert (games_in(history), top_tens) == (games_in(HISTORY), TOP_TENS)


def test_a_whole_profile_prints_as_it_did_however_it_travels(tmp_path, printed):
    old = shutil.copytree(SECOND_RELEASE / "profile", tmp_path / "old")
    assert_prints_as_it_did(*printed(old))
    assert contents(old) == contents(SECOND_RELEASE / "profile")
    exports = (
        finish(import_export.export(start(old))),
        (SECOND_RELEASE / "export.json").read_bytes(),
    )
    for number, data in enumerate(exports):
        finish(import_export.import_profile(start(tmp_path / str(number)), data))
        assert finish(import_export.import_profile(start(old), data)) == 0
    for folder in (old, tmp_path / "0", tmp_path / "1"):
        profile = start(folder)
        assert_prints_as_it_did(*printed(folder))
        assert [saved.game.round for saved in profile.games.under_way()] == [13]
        assert (len(streak_days_of(profile, "Zoë")), told(profile)) == (3, [])
    assert start(old).player.name == "Zoë"


def test_its_code_opens():
    [sent] = codes.read((SECOND_RELEASE / "code.txt").read_text("utf-8")).games
    assert (sent.name, sent.sender) == ("Fay", "")


@pytest.mark.parametrize(
    "name",
    [
        "past-0001 (Zoë's conflicted copy 2026-11-05).json",
        "past-0001.sync-conflict-20261105-101500-ABCDEFG.json",
        "past-0001-LAPTOP.json",
        "past-0001 2.json",
        "Copy of past-0001.JSON",
    ],
)
@pytest.mark.parametrize("is_swapped", [False, True])
@pytest.mark.sampled
def test_a_copy_that_a_syncing_program_has_renamed_is_taken_in(tmp_path, printed, name, is_swapped):
    shutil.copytree(SECOND_RELEASE / "profile", tmp_path, dirs_exist_ok=True)
    theirs = SECOND_RELEASE / "past-0001-from-another-machine.json"
    if is_swapped and name.startswith("past-"):
        (tmp_path / "past-0001.json").rename(tmp_path / name)
        shutil.copy(theirs, tmp_path / "past-0001.json")
    else:
        shutil.copy(theirs, tmp_path / name)
    assert told(start(tmp_path)) == []
    (tmp_path / name).unlink()
    history, top_tens = printed(tmp_path)
    assert games_in(history)[3:] == games_in(HISTORY)
    assert len(top_tens.splitlines()) == len(TOP_TENS.splitlines()) + 3


def test_a_row_that_was_deleted_in_that_release_stays_deleted(tmp_path, printed):
    shutil.copytree(SECOND_RELEASE / "profile", tmp_path / "old")
    edit(tmp_path / "old" / "highscores.json", lambda file: file["scores"]["yams"].pop(0))
    data = finish(import_export.export(start(tmp_path / "old")))
    finish(import_export.import_profile(start(tmp_path / "new"), data))
    for folder in ("old", "new"):
        history, top_tens = printed(tmp_path / folder)
        assert games_in(history) == games_in(HISTORY)
        assert "126" not in top_tens and " 1. Zoë         109" in top_tens


def test_a_rename_in_that_release_undoes_no_progress_in_the_drill(tmp_path):
    shutil.copytree(SECOND_RELEASE / "profile", tmp_path, dirs_exist_ok=True)
    renamed = json.loads((tmp_path / "past-0001.json").read_bytes())
    renamed["games"][0][8], renamed["games"][0][9][0][0] = 9, "Zed"
    (tmp_path / "past-0001 (copy).json").write_text(json.dumps(renamed))
    edit(tmp_path / "past-0001.json", lambda file: file["games"][0][9][0][6].pop())
    records = start(tmp_path).read_records()
    [own] = records.person_games(records.games()[0])
    assert (records.seats(own.game)[0].name, len(own.verdict.lessons)) == ("Zed", 2)
