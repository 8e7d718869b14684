"""Samples of the first formats of 1.2.0. Every release must open them. Never regenerate them."""

import shutil
from pathlib import Path

import pytest

from game.rules.ruleset import Column
from game.store import import_export
from game.store.codes import codes
from game.task import finish
from tests.store.saving import start, told

SAMPLES = Path(__file__).parents[1] / "data" / "third-release"
HISTORY, TOP_TENS = ((SAMPLES / name).read_text("utf-8") for name in ("history.txt", "scores.txt"))


@pytest.mark.parametrize("exported", [False, True])
def test_a_profile_opens_whole(tmp_path, printed, exported):
    if exported:
        finish(
            import_export.import_profile(start(tmp_path), (SAMPLES / "export.json").read_bytes())
        )
    else:
        shutil.copytree(SAMPLES / "profile", tmp_path, dirs_exist_ok=True)
    profile = start(tmp_path)
    assert printed(tmp_path) == [HISTORY, TOP_TENS]
    assert [len(saved.game.moves) for saved in profile.games.under_way()] == [5]
    [first] = profile.read_records().person_games(profile.read_records().games()[0])
    assert (first.verdict.lessons, told(profile)) == (((7, 3.5),), [])


def test_a_challenge_code_gives_its_sender_and_score():
    for line in HISTORY.splitlines():
        _, mode, name, score, code = line.split("\t")
        sent = codes.read(code)
        [game] = sent.games
        assert (sent.rules.id, game.name, len(game.sender)) == (mode, name, 8)
        assert sent.played([game]).pad.total == int(score)


def test_a_table_code_gives_its_columns_and_row_of_dice():
    rules, seed, row, *_ = codes.read("V00C-1S06-A1X2")
    assert (rules.id, rules.columns, seed, row) == ("yams", (Column.FREE, Column.UP), 12345, 5)


def test_games_with_real_dice_and_with_a_call_open_where_they_stood(tmp_path):
    shutil.copytree(SAMPLES / "family", tmp_path, dirs_exist_ok=True)
    games = {saved.game.rules.id: saved for saved in start(tmp_path).games.under_way()}
    real, called = games["yatzy"], games["yams"]
    assert [pad.total for pad in real.game.pads] == [15, 7] and real.entered == (6, 6)
    assert [cell.id for cell in called.game.pads[0].written] == ["call:full"]
    assert called.calling.id == "call:yams" and len(called.game.rules.columns) == 3
