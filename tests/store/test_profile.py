import subprocess
import sys
from collections import Counter
from datetime import date
from pathlib import Path
from random import Random

import pytest

from game.records.daily_dice import daily_seed
from game.records.facts import Verdict
from game.records.old_totals import Result
from game.records.origin import Origin
from game.records.rivalry import rivalry
from game.records.saved_game import SavedGame
from game.records.seat import Seat
from game.records.top_ten import Entry
from game.rules import HI_ROLLER, YAMS, notation
from game.rules.dice import ALL_DICE, FACES, throw
from game.rules.level import Level
from game.rules.ruleset import Cell
from game.rules.state import Roll, Score, apply, history, new_game, replay
from game.store.fact_keeper import FACTS_A_FILE
from game.store.file_names import FileKind
from game.store.files.disk import Disk
from game.store.profile import Profile
from game.store.settings import Settings
from tests.marks import every_game
from tests.playing import random_states
from tests.store.saving import (
    ANN,
    BOB,
    RUBY,
    TODAY,
    after,
    contents,
    delete_rows,
    finished,
    give_row,
    ids,
    latest,
    rename,
    reset,
    row,
    score,
    start,
    statistics_of,
)
from tools.simulate import play


@pytest.mark.parametrize(
    ("rules", "seats", "same_dice"),
    [(HI_ROLLER, (ANN,), False), (YAMS, (ANN,), False), (HI_ROLLER, (RUBY, ANN, BOB), True)],
)
@pytest.mark.sampled
def test_a_random_game_reloads_identically_after_every_move(tmp_path, rules, seats, same_dice):
    profile, random = start(tmp_path), Random(0)
    *unfinished, _ = random_states(rules, 2**63 - 1, len(seats), same_dice)
    for game in unfinished:
        selected = frozenset(random.sample(range(5), random.randrange(6) if game.has_thrown else 0))
        saved = SavedGame(
            "g", game, seats, selected, frozenset(range(len(game.moves) // 20)[: len(seats)])
        )
        profile.games.save(saved)
        assert latest(start(tmp_path)) == saved


def test_any_number_of_games_are_under_way_and_the_last_played_comes_first(tmp_path, monkeypatch):
    games = [after(5, f"g{number}", (YAMS, HI_ROLLER)[number % 2]) for number in range(5)]
    for day, saved in enumerate(games + games):
        monkeypatch.setattr("time.time_ns", lambda day=day: (99 - day) * 86_400 * 10**9)
        start(tmp_path).games.save(saved)
        assert latest(start(tmp_path)) == saved
    assert start(tmp_path).games.under_way() == games[::-1]


@pytest.mark.parametrize("stale", [after(4), after(12, seed=2), after(-1, seed=2)])
@pytest.mark.parametrize("later", [after(9), finished()])
def test_a_save_never_replaces_a_later_position(tmp_path, later, stale):
    behind = start(tmp_path)
    behind.games.save(after(1))
    start(tmp_path).games.save(later)
    assert behind.games.save(stale) == later == start(tmp_path).games.latest(stale)
    games = statistics_of(start(tmp_path), HI_ROLLER, "ANN").games
    assert games == (1 if later.game.is_over else 0)


def test_an_id_never_becomes_a_path(tmp_path):
    start(tmp_path / "data").games.save(after(3, "../../x"))
    assert latest(start(tmp_path / "data")) == after(3, "../../x")
    assert [path.name for path in tmp_path.iterdir()] == ["data"]


@every_game
@pytest.mark.parametrize("seats", [(ANN,), (RUBY, ANN, BOB)])
def test_a_past_game_reopens_as_it_ended(tmp_path, rules, seats):
    saved = finished("g", rules, seats=seats, hinted=frozenset({0}), daily=TODAY)
    start(tmp_path).games.save(saved)
    assert [past.reopened() for past in start(tmp_path).read_records().games()] == [saved]


def test_files_fill_up_and_a_start_reads_none_of_many(tmp_path, monkeypatch):
    monkeypatch.setitem(FACTS_A_FILE, FileKind.GAMES, 3)
    profile = start(tmp_path)
    for number in range(16):
        profile.games.save(finished(f"g{number}", seed=number % 3))
    assert len(list(tmp_path.glob("games-*.json"))) == 6
    profile = Profile(Disk(tmp_path))
    profile.open()
    assert profile.facts.read_so_far.games() == []
    assert [past.id for past in profile.read_records().games()] == [f"g{n}" for n in range(16)]


def test_renaming_a_player_takes_their_games_along(tmp_path):
    profile = start(tmp_path)
    for saved in (finished("a", seats=(ANN, BOB)), finished("b"), after(3, "c")):
        profile.games.save(saved)
    before = contents(tmp_path)
    rename(profile, "ann", "Zoë")
    changed = [name for name, data in contents(tmp_path).items() if before.get(name) != data]
    assert {name.partition("-")[0] for name in changed} == {"notes"}
    profile = start(tmp_path)
    assert [statistics_of(profile, HI_ROLLER, name).games for name in ("Zoë", "BOB")] == [2, 1]
    assert {entry.name for entry in profile.high_scores.top_ten(HI_ROLLER)} == {"Zoë", "BOB"}
    assert [profile.players.seat(seat).name for seat in latest(profile).seats] == ["Zoë"]


def test_two_copies_keep_each_others_options(tmp_path):
    one, other = start(tmp_path), start(tmp_path)
    one.change_settings(one.settings._replace(speed="fast"))
    other.change_settings(other.settings._replace(muted=True))
    expected = Settings(speed="fast", muted=True, player=one.player.id)
    assert start(tmp_path).settings == other.settings == expected


def test_a_finished_game_enters_every_person_and_no_rival_and_leaves_no_file(tmp_path):
    company = {"seats": (ANN, RUBY, BOB), "hinted": frozenset({2})}
    profile, saved = start(tmp_path), finished(**company)
    profile.games.save(after(-3, **company))
    profile.games.save(after(-2, **company))
    profile.games.save(saved)
    assert not [name for name in contents(tmp_path) if name.startswith("playing")]
    profile = start(tmp_path)
    assert set(profile.high_scores.top_ten(HI_ROLLER)) == {
        Entry(f"g-0-{score(saved, 0)}", ANN, score(saved, 0), TODAY, hinted=False),
        Entry(f"g-2-{score(saved, 2)}", BOB, score(saved, 2), TODAY, hinted=True),
    }
    assert statistics_of(profile, HI_ROLLER, "ann").total == score(saved, 0)
    assert statistics_of(profile, HI_ROLLER, "BOB").total == score(saved, 2)
    assert [each.name for each in profile.players.here()] == ["ANN", "BOB", "PLAYER"]
    assert profile.high_scores.top_ten(YAMS) == []


def test_finishing_leaves_another_game_under_way(tmp_path):
    start(tmp_path).games.save(after(5, "other"))
    start(tmp_path).games.save(finished())
    assert latest(start(tmp_path)) == after(5, "other")


def test_a_game_enters_once_even_after_its_row_is_deleted(tmp_path):
    profile = start(tmp_path)
    profile.games.save(finished())
    delete_rows(profile, row(profile, "g-0"))
    profile.games.save(finished())
    start(tmp_path).games.save(finished())
    assert profile.high_scores.top_ten(HI_ROLLER) == []
    assert statistics_of(profile, HI_ROLLER, "ANN").games == 1


def test_the_ten_best_stay_and_on_a_tie_the_earlier_ranks_first(tmp_path):
    games = [
        finished(f"{99 - number}", seed=number % 4, seats=(Seat(str(number)),))
        for number in range(14)
    ]
    profile = start(tmp_path)
    for saved in games:
        profile.games.save(saved)
    ranked = sorted(games, key=lambda saved: (-score(saved), games.index(saved)))
    assert ids(start(tmp_path)) == [f"{saved.id}-0" for saved in ranked[:10]]


def test_rename_delete_and_reset_touch_only_what_they_name(tmp_path):
    profile = start(tmp_path)
    for saved in (finished("a"), finished("b"), finished("c"), finished("y", YAMS)):
        profile.games.save(saved)
    give_row(profile, row(profile, "b-0"), "ZOË")
    delete_rows(profile, row(profile, "a-0"))
    assert {entry.name for entry in start(tmp_path).high_scores.top_ten(HI_ROLLER)} == {
        "ZOË",
        "ANN",
    }
    reset(profile)
    profile = start(tmp_path)
    assert (ids(profile), ids(profile, YAMS)) == ([], ["y-0"])
    assert [statistics_of(profile, HI_ROLLER, name).games for name in ("ANN", "ZOË")] == [2, 1]


def test_daily_seeds_never_change():
    seeds = [daily_seed(rules, date(2026, 1, day)) for rules in (HI_ROLLER, YAMS) for day in (1, 2)]
    assert seeds == [2599369451401901, 111680296580971, 7204934981091496, 2030022637657604]


def test_statistics_have_the_bonus_rate_five_alike_and_each_boxs_average(tmp_path):
    games, profile = [play(YAMS, Level.HARD, seed) for seed in range(3)], start(tmp_path)
    for number, game in enumerate(games):
        profile.games.save(SavedGame(f"g{number}", game, (ANN,)))
    statistics, columns = statistics_of(start(tmp_path), YAMS, "ANN"), YAMS.columns
    assert statistics.bonuses == sum(bool(g.pad.bonus(c)) for g in games for c in columns) > 0
    sixes = [game.pad.written[Cell(column, "six")] for game in games for column in columns]
    assert statistics.boxes[5] == sum(sixes)
    ends = [now.dice for game in games for now, move, _ in history(game) if isinstance(move, Score)]
    assert statistics.five_alike == sum(len(set(dice)) == 1 for dice in ends) > 0


def test_statistics_cover_every_game_and_keep_the_last_thirty(tmp_path):
    games = [finished(f"{number}", seed=number) for number in range(33)]
    profile = start(tmp_path)
    for saved in games:
        profile.games.save(saved)
    profile.facts.add([Verdict(profile.read_records().games()[-1].key, 0, 12.5)])
    statistics, scores = statistics_of(start(tmp_path), HI_ROLLER, "ANN"), list(map(score, games))
    assert statistics[:3] == (33, sum(scores), max(scores))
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
    start(tmp_path).games.save(SavedGame("g", game, (RUBY, ANN)))
    thrown = Counter(
        face for turn in range(1, 16) for face in (*throw(7, 1, turn, 1), throw(7, 1, turn, 2)[4])
    )
    assert statistics_of(start(tmp_path), HI_ROLLER, "ANN").faces == tuple(
        thrown[face] for face in FACES
    )


def test_settings_are_remembered(tmp_path):
    settings = Settings(
        name="ZOË",
        music=0,
        effects=10,
        muted=True,
        speed="fast",
        reduced_motion=True,
        fullscreen=True,
        filter="retro",
        quick_play=True,
        seats=(RUBY, BOB),
        same_dice=True,
    )
    assert start(tmp_path).settings._replace(player="") == Settings()
    settings = settings._replace(player="0123abcd")
    start(tmp_path).change_settings(settings)
    assert start(tmp_path).settings == settings


def test_a_read_only_profile_writes_and_moves_nothing(tmp_path):
    start(tmp_path).games.save(finished())
    (tmp_path / "highscores.json").write_text("{")
    before = contents(tmp_path)
    profile = start(tmp_path, read_only=True)
    assert ids(profile) == ["g-0"]
    profile.games.save(finished("other"))
    assert contents(tmp_path) == before
    start(tmp_path / "absent", read_only=True).change_settings(Settings("ANN"))
    assert not (tmp_path / "absent").exists()


def test_the_store_imports_nothing_slow_or_missing_from_the_browser():
    program = (
        "import sys, game.store.profile, game.store.files.disk, game.store.files.local_storage\n"
    )
    command = [sys.executable, "-S", "-c", program + "print(*sys.modules)"]
    loaded = subprocess.check_output(command, cwd=Path(__file__).parents[2], text=True).split()
    assert not {"tempfile", "uuid", "logging", "shutil", "lzma", "js"} & set(loaded)


def test_a_rivalry_counts_ties_and_the_game_that_it_is_asked_about(tmp_path):
    profile, alone = start(tmp_path), finished().game
    turns = notation.turns(HI_ROLLER, notation.spell(HI_ROLLER, alone.moves))
    moves = notation.read(HI_ROLLER, "".join(2 * turn for turn in turns))
    tie = SavedGame("tie", replay(new_game(HI_ROLLER, alone.seed, 2, True), moves), (ANN, BOB))
    profile.games.save(tie)
    [past] = profile.read_records().games()
    assert rivalry(profile.read_records(), ANN.id, BOB.id, past.clock) == (0, 0, 1)
    assert rivalry(profile.read_records(), ANN.id, BOB.id, past.clock - 1) == (0, 0, 0)


def test_each_seat_of_a_finished_game_counts_for_itself(tmp_path):
    profile = start(tmp_path)
    profile.games.save(finished("alone", seed=1))
    both = finished("both", seed=1, seats=(ANN, BOB), origin=Origin(began=9))
    profile.games.save(both)
    assert [profile.games.counts(both, seat).is_practice for seat in (0, 1)] == [True, False]


def test_a_rivalry_counts_a_win_for_one_and_a_loss_for_the_other(tmp_path):
    profile = start(tmp_path)
    saved = finished(seats=(ANN, BOB), seed=3)
    profile.games.save(saved)
    winner, loser = (ANN, BOB) if score(saved, 0) > score(saved, 1) else (BOB, ANN)
    assert rivalry(profile.read_records(), winner.id, loser.id) == (1, 0, 0)
    assert rivalry(profile.read_records(), loser.id, winner.id) == (0, 1, 0)
