import subprocess
import sys
from collections import Counter
from datetime import date, timedelta
from pathlib import Path
from random import Random

import pytest

from game.rules import HI_ROLLER, YAMS
from game.rules.dice import ALL_DICE, FACES, throw
from game.rules.state import Roll, Score, apply, new_game
from game.store.attempts import Attempt, daily_seed
from game.store.saved_game import SavedGame
from game.store.settings import Settings
from game.store.top_ten import Entry
from game.store.totals import Result
from tests.playing import random_states
from tests.store.saving import (
    ANN,
    BOB,
    RUBY,
    TODAY,
    after,
    contents,
    finished,
    ids,
    row,
    score,
    start,
)


@pytest.mark.parametrize(
    ("rules", "seats", "same_dice"),
    [(HI_ROLLER, (ANN,), False), (YAMS, (ANN,), False), (HI_ROLLER, (RUBY, ANN, BOB), True)],
)
def test_a_random_game_reloads_identically_after_every_move(tmp_path, rules, seats, same_dice):
    profile, random = start(tmp_path), Random(0)
    *unfinished, _ = random_states(rules, 2**63 - 1, len(seats), same_dice)
    for game in unfinished:
        selected = frozenset(random.sample(range(5), random.randrange(6) if game.has_thrown else 0))
        saved = SavedGame("g", game, seats, selected, frozenset({random.randrange(len(seats))}))
        profile.save_game(saved)
        assert start(tmp_path).saved_game(rules) == saved


def test_each_mode_has_a_slot_and_a_daily_slot_and_continue_takes_the_last_played(tmp_path):
    games = [
        after(5, f"{rules.id}{daily}", rules, daily=daily)
        for daily in (TODAY, None)
        for rules in (YAMS, HI_ROLLER)
    ]
    profile = start(tmp_path)
    assert profile.latest_game() is None
    for saved in games + games:
        profile.save_game(saved)
        assert start(tmp_path).latest_game() == saved
    for saved in games:
        assert start(tmp_path).saved_game(saved.game.rules, daily=bool(saved.daily)) == saved


def test_a_finished_game_enters_every_person_and_no_rival_and_frees_its_slot(tmp_path):
    table = {"seats": (ANN, RUBY, BOB), "hinted": frozenset({2})}
    profile, saved = start(tmp_path), finished(**table)
    profile.save_game(after(-3, **table))
    profile.save_game(after(-2, **table))
    profile.save_game(saved)
    assert not [name for name in contents(tmp_path) if name.startswith(("game", "finished"))]
    profile = start(tmp_path)
    assert set(profile.top_ten(HI_ROLLER)) == {
        Entry(f"g-0-{score(saved, 0)}", "ANN", score(saved, 0), TODAY, hinted=False),
        Entry(f"g-2-{score(saved, 2)}", "BOB", score(saved, 2), TODAY, hinted=True),
    }
    assert [result.id[:3] for result in profile.statistics(HI_ROLLER).recent] == ["g-0", "g-2"]
    assert profile.top_ten(YAMS) == []


def test_finishing_leaves_another_game_that_has_taken_the_slot(tmp_path):
    start(tmp_path).save_game(after(5, "other"))
    start(tmp_path).save_game(finished())
    assert start(tmp_path).latest_game() == after(5, "other")


def test_a_game_enters_once_even_after_its_row_is_deleted(tmp_path):
    profile = start(tmp_path)
    profile.save_game(finished())
    profile.delete(HI_ROLLER, row(profile, "g-0"))
    profile.save_game(finished())
    start(tmp_path).save_game(finished())
    assert profile.top_ten(HI_ROLLER) == []
    assert profile.statistics(HI_ROLLER).games == 1


def test_the_ten_best_stay_and_on_a_tie_the_earlier_ranks_first(tmp_path):
    games = [finished(f"{99 - number}", seed=number % 4) for number in range(14)]
    profile = start(tmp_path)
    for saved in games:
        profile.save_game(saved)
    ranked = sorted(games, key=lambda saved: (-score(saved), games.index(saved)))
    assert ids(start(tmp_path)) == [f"{saved.id}-0" for saved in ranked[:10]]


def test_rename_delete_and_reset_touch_only_what_they_name(tmp_path):
    profile = start(tmp_path)
    for saved in (finished("a"), finished("b"), finished("c"), finished("y", YAMS)):
        profile.save_game(saved)
    profile.rename(HI_ROLLER, row(profile, "b-0"), "ZOË")
    profile.delete(HI_ROLLER, row(profile, "a-0"))
    assert [entry.name for entry in start(tmp_path).top_ten(HI_ROLLER)] == ["ZOË", "ANN"]
    profile.reset_scores(HI_ROLLER)
    profile = start(tmp_path)
    assert (ids(profile), ids(profile, YAMS)) == ([], ["y-0"])
    assert profile.statistics(HI_ROLLER).games == 3


def test_the_first_daily_attempt_counts_from_its_first_save(tmp_path):
    start(tmp_path).save_game(after(0, "first", daily=TODAY))
    start(tmp_path).save_game(finished("second", daily=TODAY))
    assert start(tmp_path).daily_attempts(HI_ROLLER) == {TODAY: Attempt("first", None)}
    profile = start(tmp_path, TODAY + timedelta(1))
    profile.save_game(finished("first", daily=TODAY))
    assert profile.daily_attempts(HI_ROLLER) == {TODAY: Attempt("first", score(finished()))}
    assert profile.daily_attempts(YAMS) == {}


def test_practice_can_be_resumed_and_leaves_nothing_behind(tmp_path):
    profile = start(tmp_path)
    profile.save_game(after(5, daily=TODAY, practice=True))
    assert start(tmp_path).latest_game().practice
    profile.save_game(finished(daily=TODAY, practice=True))
    assert contents(tmp_path) == {}


def test_daily_seeds_never_change():
    seeds = [daily_seed(rules, date(2026, 1, day)) for rules in (HI_ROLLER, YAMS) for day in (1, 2)]
    assert seeds == [2599369451401901, 111680296580971, 7204934981091496, 2030022637657604]


def test_one_saved_game_finished_differently_by_two_copies_keeps_both_scores(tmp_path):
    ends = [finished("g", seed=seed) for seed in (1, 2)]
    for profile, saved in [(start(tmp_path), saved) for saved in ends]:
        profile.save_game(saved)
    assert {entry.score for entry in start(tmp_path).top_ten(HI_ROLLER)} == set(map(score, ends))


def test_statistics_cover_every_game_and_keep_the_last_thirty(tmp_path):
    games = [finished(f"{number}", seed=number % 7) for number in range(33)]
    profile = start(tmp_path)
    for saved in games:
        profile.save_game(saved)
    profile.add_review(HI_ROLLER, f"32-0-{score(games[32])}", 12.5)
    statistics, scores = start(tmp_path).statistics(HI_ROLLER), list(map(score, games))
    assert statistics[:3] == (33, sum(scores) / 33, max(scores))
    assert [result.score for result in statistics.recent] == scores[3:]
    assert statistics.recent[-2:] == (
        Result(f"31-0-{scores[31]}", scores[-2]),
        Result(f"32-0-{score(games[32])}", scores[-1], 12.5),
    )


def test_only_dice_that_a_person_really_threw_are_counted(tmp_path):
    game = new_game(HI_ROLLER, 7, seats=2)
    while not game.is_over:
        for move in (Roll(), Roll(ALL_DICE - {4}), Roll(ALL_DICE), Score(game.pad.open_cells[0])):
            game = apply(game, move)
    start(tmp_path).save_game(SavedGame("g", game, (RUBY, ANN)))
    thrown = Counter(
        face for turn in range(1, 16) for face in (*throw(7, 1, turn, 1), throw(7, 1, turn, 2)[4])
    )
    assert start(tmp_path).statistics(HI_ROLLER).faces == tuple(thrown[face] for face in FACES)


def test_settings_are_remembered(tmp_path):
    settings = Settings("ZOË", 0, 10, True, "fast", True, True, "retro", True, (RUBY, BOB), True)
    assert start(tmp_path).settings == Settings()
    start(tmp_path).change_settings(settings)
    assert start(tmp_path).settings == settings


def test_a_read_only_profile_writes_and_moves_nothing(tmp_path):
    start(tmp_path).save_game(finished())
    (tmp_path / "highscores.json").write_text("{")
    before = contents(tmp_path)
    profile = start(tmp_path, read_only=True)
    assert ids(profile) == ["g-0"]
    profile.save_game(finished("other"))
    assert contents(tmp_path) == before
    start(tmp_path / "absent", read_only=True).change_settings(Settings("ANN"))
    assert not (tmp_path / "absent").exists()


def test_the_store_imports_nothing_slow_or_missing_from_the_browser():
    program = "import sys, game.store.profile, game.store.disk, game.store.local_storage\n"
    command = [sys.executable, "-S", "-c", program + "print(*sys.modules)"]
    loaded = subprocess.check_output(command, cwd=Path(__file__).parents[2], text=True).split()
    assert not {"tempfile", "uuid", "logging", "shutil", "lzma", "js"} & set(loaded)
