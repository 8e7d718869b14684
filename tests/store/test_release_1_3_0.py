"""Samples of 1.3.0. Every release must open them. Never regenerate them."""

import shutil
from pathlib import Path

import pytest

from game.records.seat import Seat
from game.rules import HI_ROLLER, YAMS
from game.rules.entries import Points
from game.store.files.disk import Disk
from game.store.settings import Settings
from tests.store.saving import edit, start, told

SAMPLES = Path(__file__).parents[1] / "data" / "release-1.3.0" / "profile"
ITS_DEVICE = "5d13a0c7"
ZOE = Seat("Zoë", player="0a1b2c3d")
BOB = Seat("BOB", player="4e5f6a7b")


@pytest.fixture(params=[ITS_DEVICE, "00000002"])
def disk(request, tmp_path):
    disk = Disk(shutil.copytree(SAMPLES, tmp_path, dirs_exist_ok=True))
    disk.device = request.param
    assert told(start(disk)) == []
    return disk


def listed(profile, rules):
    return [(entry.name, entry.score) for entry in profile.high_scores.top_ten(rules)]


def test_the_options(disk):
    assert start(disk).settings == Settings(
        name="Zoë",
        player=ZOE.id,
        music=3,
        speed="fast",
        filter="retro",
        language="fr",
        sort_dice=True,
        tips_seen=("locked",),
        seats=(ZOE, BOB),
        table_mode="classic",
        real_dice=True,
    )


@pytest.mark.parametrize("has_the_file", [True, False])
def test_rows_that_were_changed_typed_taken_out_or_reset_stay_so(disk, has_the_file):
    if not has_the_file:
        (disk.folder / "highscores.json").unlink()
    profile = start(disk)
    assert listed(profile, HI_ROLLER) == [("Gran", 390), ("Max", 200), ("Zoë", 56)]
    assert listed(profile, YAMS) == [("Zoë", 59)]
    games = profile.read_records().games()
    assert [past.reopened().game.pad.total for past in games] == [107, 59, 56, 75, 46]


def test_the_checksums_tell_which_row_is_changed_next(disk):
    edit(disk.folder / "highscores.json", lambda file: file["scores"]["yams"][0].update(score=60))
    assert listed(start(disk), YAMS) == [("Zoë", 60)]


def test_the_notes_tell_that_a_version_from_before_an_edit_was_put_back(disk):
    def put_back(file):
        gran = file["scores"]["hi-roller"][0]
        gran.update(name="Zoë", score=75, id="d44444444444-0-75")
        file["written"] = file["written"].partition(" ")[2]
        file["written_by"] = f"{ITS_DEVICE} 1773500044000"

    edit(disk.folder / "highscores.json", put_back)
    assert listed(start(disk), HI_ROLLER) == [("Max", 200), ("Zoë", 75), ("Zoë", 56)]


def test_a_game_with_real_dice_that_has_points_a_joker_and_an_undo(disk):
    [saved] = start(disk).games.under_way()
    assert [entry.told for entry in saved.game.entries] == [
        (4, 4, 4, 4, 4),
        Points(9),
        Points(12),
        Points(18),
        Points(25, is_joker=True),
    ]
    assert [pad.total for pad in saved.game.pads] == [187, 27]
    assert (saved.seats, saved.entered) == ((ZOE, BOB), (2, 5))
