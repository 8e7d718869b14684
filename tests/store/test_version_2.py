"""Every release must open these samples as they are. Never regenerate them."""

import shutil
from pathlib import Path

import pytest

from game.rules import CLASSIC, HI_ROLLER
from game.rules.seat import Seat
from game.store import transfer
from game.store.past_game import Verdict
from game.store.progress import finish
from game.store.settings import Settings
from tests.store.saving import RUBY, TODAY, start, told

SCORES = [40, 135]


def test_settings(tmp_path):
    shutil.copytree(Path(__file__).parents[1] / "data" / "v2", tmp_path, dirs_exist_ok=True)
    profile = start(tmp_path)
    in_version_1 = "Zoë", 3, 9, True, "fast", True, True, "retro", True, (Seat("Zoë"), RUBY), True
    assert profile.settings == Settings(
        *in_version_1, "fr", False, True, "yams", ("locked", "name")
    )
    assert told(profile) == []


@pytest.mark.parametrize("exported", [False, True])
def test_games_scores_and_carried_totals(tmp_path, exported):
    data = Path(__file__).parents[1] / "data"
    if exported:
        finish(transfer.take_in(start(tmp_path), (data / "export-v1.json").read_bytes()))
    else:
        shutil.copytree(data / "v2", tmp_path, dirs_exist_ok=True)
    profile = start(tmp_path)
    [saved] = profile.under_way()
    assert (saved.game.rules.id, saved.friends, len(saved.game.moves)) == ("yams", [1], 1)
    daily, reply = profile.past.games()
    assert (daily.daily, daily.parts[0].verdict) == (TODAY, Verdict(12.5, ((7, 3.5),), 250))
    assert [past.reopened().game.pads[0].total for past in (daily, reply)] == SCORES
    assert reply.is_reply and [part.seat.name for part in reply.parts] == ["Zoë", "BOB"]
    assert [each.score for each in profile.top_ten(CLASSIC)] == SCORES[:1]
    assert (profile.statistics(HI_ROLLER, "Zoë").games, told(profile)) == (3, [])
