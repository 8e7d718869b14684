"""Every release must open these samples as they are. Never regenerate them."""

import shutil
from pathlib import Path

from game.rules.seat import Seat
from game.store.settings import Settings
from tests.store.saving import RUBY, start, told


def test_settings(tmp_path):
    shutil.copytree(Path(__file__).parents[1] / "data" / "v2", tmp_path, dirs_exist_ok=True)
    profile = start(tmp_path)
    in_version_1 = "Zoë", 3, 9, True, "fast", True, True, "retro", True, (Seat("Zoë"), RUBY), True
    assert profile.settings == Settings(
        *in_version_1, "fr", False, True, "yams", ("locked", "name")
    )
    assert told(profile) == []
