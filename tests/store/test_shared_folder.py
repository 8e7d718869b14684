"""A folder that is shared with another device, a syncing program, a backup and other programs."""

import json
import shutil
from itertools import count
from pathlib import Path
from random import Random

import pytest

from game.records import past_game
from game.records.dated import Dated, DatedGame
from game.records.saved_run import Ending, SavedRun, Setup, Standing
from game.records.trophies import for_runs
from game.rules.state import apply
from game.store import settings_files
from game.store.fact_keeper import FACTS_A_FILE
from game.store.file_names import FileKind
from game.store.profile import new_player
from game.store.settings import Boxes
from tests.playing import random_move
from tests.store.saving import (
    ANN,
    TODAY,
    OneDevice,
    contents,
    file_of,
    finished,
    ids,
    rename,
    start,
    told,
)

DAY = 86_400 * 10**9
OWN = {"music": 2, "effects": 3, "muted": True, "fullscreen": True, "filter": "retro"}


def device(folder, number=1):
    return start(OneDevice(folder, number))


def change(profile, **options):
    profile.change_settings(profile.settings._replace(**options))


def play(profile, names):
    for name in names:
        profile.games.save(finished(name))


def games(profile):
    return "".join(sorted(past.id for past in profile.read_records().games()))


def facts_files(folder):
    files = contents(folder)
    return {name: files[name] for name in files if name.startswith(("games-", "notes-"))}


def test_who_is_playing_the_sound_and_the_screen_belong_to_the_device(tmp_path):
    one, other = device(tmp_path), device(tmp_path, 2)
    one.switch_to(new_player("ANN"))
    before = one.settings
    other.switch_to(new_player("BOB"))
    change(other, language="de", **OWN)
    one.refresh()
    assert one.settings == device(tmp_path).settings == before._replace(language="de")
    assert (device(tmp_path, 2).player.name, device(tmp_path, 2).settings.music) == ("BOB", 2)


@pytest.mark.parametrize("is_running", [False, True])
def test_a_new_device_that_starts_before_the_files_arrive_changes_nothing(tmp_path, is_running):
    old = device(tmp_path / "old")
    old.switch_to(new_player("ANN"))
    change(old, speed="fast", language="fr", tips_seen=("locked",), **OWN)
    before = old.settings
    assert device(tmp_path / "new", 2).is_first_time("locked")
    shutil.copytree(tmp_path / "new", tmp_path / "old", dirs_exist_ok=True)
    profile = old if is_running else device(tmp_path / "old")
    profile.refresh()
    assert profile.settings == before


def test_a_folder_that_is_moved_keeps_its_player_and_options(tmp_path):
    old = start(tmp_path / "old")
    old.switch_to(new_player("ANN"))
    change(old, **OWN)
    assert start((tmp_path / "old").rename(tmp_path / "new")).settings == old.settings


def test_any_option_that_a_person_changes_in_settings_json_is_taken_over_once(tmp_path):
    change(device(tmp_path), speed="fast")
    (tmp_path / "settings.json").write_text('{"version": 3, "music": 1, "speed": "instant"}')
    profile = device(tmp_path)
    assert (profile.settings.music, profile.settings.speed) == (1, "instant")
    change(profile, music=9)
    assert device(tmp_path).settings.music == 9


def test_a_shared_option_is_the_one_chosen_last_on_any_device(tmp_path):
    one, other = device(tmp_path / "one"), device(tmp_path / "other", 2)
    change(one, speed="fast", language="fr")
    shutil.copytree(tmp_path / "one", tmp_path / "other", dirs_exist_ok=True)
    other.refresh()
    change(other, speed="normal")
    change(one, sort_dice=True)
    shutil.copy(tmp_path / "other" / "settings-00000002.json", tmp_path / "one")
    shutil.copy(tmp_path / "one" / "settings-00000001.json", tmp_path / "other")
    for profile in (one, other):
        profile.refresh()
        options = profile.settings
        assert (options.speed, options.language, options.sort_dice) == ("normal", "fr", True)


def test_the_later_choice_of_boxes_wins_whole(tmp_path, monkeypatch):
    monkeypatch.setattr(settings_files, "_now", count(1).__next__)
    one, other = device(tmp_path / "one"), device(tmp_path / "other", 2)
    one.change_settings(one.settings.with_boxes(Boxes.QUICK_PLAY))
    other.change_settings(other.settings.with_boxes(Boxes.OFF))
    shutil.copy(tmp_path / "other" / "settings-00000002.json", tmp_path / "one")
    shutil.copy(tmp_path / "one" / "settings-00000001.json", tmp_path / "other")
    for profile in (one, other):
        profile.refresh()
        assert profile.settings.boxes is Boxes.OFF


def test_an_earlier_release_on_another_device_does_not_change_the_player(tmp_path):
    play(device(tmp_path, 2), "a")
    device(tmp_path).switch_to(new_player("ANN"))
    written = {"version": 3, "name": "BOB", "player": "b0b", "muted": True, "language": "es"}
    (tmp_path / "settings.json").write_text(json.dumps(written))
    profile = device(tmp_path)
    assert profile.player.name == "ANN"
    assert (profile.settings.muted, profile.settings.language) == (False, "es")


def test_each_device_of_an_earlier_release_starts_from_its_options(tmp_path):
    play(device(tmp_path), "a")
    (tmp_path / "settings.json").write_text('{"version": 3, "name": "ANN", "music": 1}')
    for name in ("settings-00000001.json", "settings-00000001.json.bak"):
        (tmp_path / name).unlink()
    other = device(tmp_path, 2)
    other.switch_to(new_player("BOB"))
    change(other, music=9)
    assert (device(tmp_path).player.name, device(tmp_path).settings.music) == ("ANN", 1)


def test_a_game_that_ends_two_ways_in_one_instant_counts_once(tmp_path):
    one = finished("g", seed=1)
    other = one._replace(game=one.game.start)
    random = Random(2)
    while not other.game.is_over:
        other = other._replace(game=apply(other.game, random_move(other.game, random)))
    for number, saved in enumerate([one, other], 1):
        device(tmp_path, number).facts.add([past_game.ended(DatedGame(saved, TODAY, 50))])
    profile = device(tmp_path)
    assert (games(profile), len(ids(profile))) == ("gg", 1)


def way_of_a_run(moves, ending, legs_won, clock):
    run = SavedRun("r", ANN, Setup(5), moves=moves, ending=ending, standing=Standing(legs_won))
    return Dated(run, TODAY, clock)


@pytest.mark.parametrize("ending", [Ending.GIVEN_UP, Ending.LOST, Ending.NONE])
@pytest.mark.parametrize("clock", [50, 99])
def test_a_run_that_was_won_on_one_device_is_won(tmp_path, ending, clock):
    won = way_of_a_run("play a b ", Ending.WON, 8, 90)
    device(tmp_path).runs.adopt([won])
    device(tmp_path, 2).runs.adopt([way_of_a_run("play c ", ending, 1, clock)])
    for number in (1, 2):
        runs = device(tmp_path, number).read_records().runs
        wins = runs.won_by(ANN.id)
        assert len(runs.all()) == 2 and runs.counted_for(ANN.id) == wins == [won]
        assert runs.earned_by(ANN.id).highest_stake == 2
        assert set(for_runs(wins)) == {"tour", "unscathed", "few-charms"}


def test_a_way_that_was_given_up_never_outranks_one_that_was_played_out(tmp_path):
    lost = way_of_a_run("play a b ", Ending.LOST, 2, 90)
    device(tmp_path).runs.adopt([lost])
    device(tmp_path, 2).runs.adopt([way_of_a_run("play c ", Ending.GIVEN_UP, 4, 9)])
    assert device(tmp_path).read_records().runs.counted_for(ANN.id) == [lost]


@pytest.mark.parametrize("number", [1, 2])
def test_a_deleted_file_of_games_is_read_from_its_backup(tmp_path, number):
    play(device(tmp_path), "ab")
    file = file_of(tmp_path, "games-")
    file.unlink()
    profile = device(tmp_path, number)
    assert games(profile) == "ab"
    assert told(profile) == [f"{file.name}: it is missing. Its last good copy was read."]
    play(profile, "c")
    profile = device(tmp_path)
    assert games(profile) == "abc" and games(device(tmp_path, 2)) == "abc"
    assert told(device(tmp_path)) == []


def test_an_older_file_is_made_whole_from_its_backup(tmp_path):
    play(device(tmp_path), "a")
    older = file_of(tmp_path, "games-").read_bytes()
    play(device(tmp_path), "b")
    file_of(tmp_path, "games-").write_bytes(older)
    [notice] = told(device(tmp_path))
    assert "older than its backup" in notice
    assert (games(device(tmp_path)), told(device(tmp_path))) == ("ab", [])


@pytest.mark.parametrize("placeholder", [b"", b"\0" * 900, b'{"version": 1, "facts": [["ga'])
@pytest.mark.parametrize("has_backup", [False, True])
def test_a_game_played_before_the_real_file_arrives_is_kept(tmp_path, placeholder, has_backup):
    profile = device(tmp_path)
    play(profile, "ab")
    rename(profile, "ANN", "Zoë")
    real = facts_files(tmp_path)
    for name in real:
        if not (name.endswith(".bak") and has_backup):
            (tmp_path / name).write_bytes(placeholder)
    profile = device(tmp_path)
    play(profile, "c")
    profile.facts.change([("deleted", f"{ids(profile)[0]}-0", False)])
    notes = [note for note in profile.read_records().notes.all() if note.about != "seen"]
    for name, data in real.items():
        (tmp_path / name).write_bytes(data)
    profile = device(tmp_path)
    assert (games(profile), told(profile)) == ("abc", [])
    assert all(note in profile.read_records().notes.all() for note in notes)
    assert profile.players.seat(ANN).name == "Zoë"


@pytest.mark.parametrize("files_in_place", [0, 1])
def test_a_file_that_arrives_late_takes_the_place_of_no_newer_one(
    tmp_path, monkeypatch, files_in_place
):
    monkeypatch.setitem(FACTS_A_FILE, FileKind.GAMES, 2)
    monkeypatch.setattr("time.time_ns", lambda: 20_000 * DAY)
    play(device(tmp_path / "cloud"), "abc")
    for file in sorted((tmp_path / "cloud").glob("games-*.json"))[:files_in_place]:
        (tmp_path / "here").mkdir()
        shutil.copy(file, tmp_path / "here")
    monkeypatch.setattr("time.time_ns", lambda: 20_001 * DAY)
    profile = device(tmp_path / "here")
    play(profile, "d")
    rename(profile, "ANN", "Zoë")
    shutil.copytree(tmp_path / "cloud", tmp_path / "here", dirs_exist_ok=True)
    profile = device(tmp_path / "here")
    assert (games(profile), told(profile)) == ("abcd", [])
    assert profile.players.seat(ANN).name == "Zoë"


def test_a_placeholder_is_left_where_it_is(tmp_path):
    placeholder = tmp_path / "games-00000001-0001.json"
    placeholder.write_bytes(b"")
    play(device(tmp_path), "a")
    assert placeholder.read_bytes() == b"" and not list(tmp_path.glob("*.damaged-*"))


@pytest.mark.parametrize("replaces_the_folder", [False, True])
@pytest.mark.parametrize("later", ["c", "cdefgh"])
def test_a_running_copy_writes_back_what_an_older_backup_lacks(
    tmp_path, monkeypatch, replaces_the_folder, later
):
    monkeypatch.setitem(FACTS_A_FILE, FileKind.GAMES, 3)
    folder = tmp_path / "data"
    running, other = device(folder), device(folder, 2)
    play(running, "ab")
    play(other, "x")
    shutil.copytree(folder, tmp_path / "backup")
    play(running, later)
    play(other, "y")
    rename(running, "ANN", "Zoë")
    running.facts.read_all()
    running.refresh()
    if replaces_the_folder:
        shutil.rmtree(folder)
    shutil.copytree(tmp_path / "backup", folder, dirs_exist_ok=True)
    running.refresh()
    profile = device(folder)
    assert (games(profile), told(profile)) == (f"ab{later}xy", [])
    assert profile.players.seat(ANN).name == "Zoë"


def test_two_copies_write_no_game_twice(tmp_path):
    one, other = device(tmp_path), device(tmp_path)
    for profile, name in zip([one, other] * 3, "abcdef", strict=True):
        play(profile, name)
        one.refresh()
        other.refresh()
    assert len(json.loads(file_of(tmp_path, "games-").read_bytes())["facts"]) == 6


OTHERS = [
    "game-ideas.json",
    "finished-books.json",
    "playing-cards.json",
    "daily-notes.json",
    "daily-yams-recipes.json",
    "statistics-hi-roller-blog.json",
    "tour-dates.json",
    "notes-meeting-2024.json",
    "games-list.json",
    "playing-card-list.json",
    "past-jobs.json",
]


@pytest.mark.parametrize(
    "data", [b"", b"[1]", b'{"ideas": 1}', b'{"version": 1}', b'{"version": 9}', b"{oops"]
)
def test_other_programs_files_are_neither_touched_nor_named(tmp_path, data):
    for name in OTHERS:
        (tmp_path / name).write_bytes(data)
    profile = device(tmp_path)
    play(profile, "a")
    profile.refresh()
    assert told(profile) == []
    theirs = {
        name: held for name, held in contents(tmp_path).items() if name.startswith(tuple(OTHERS))
    }
    assert theirs == dict.fromkeys(OTHERS, data)


@pytest.mark.parametrize("name", ["settings.json", "highscores.json"])
@pytest.mark.parametrize(
    "data",
    [
        b"[1]",
        b'{"theme": "dark"}',
        b'{"version": 1, "easy": 3}',
        b'{"version": 1, "language": "en", "scores": {"easy": [{"name": "A", "score": 1}]}}',
        b'{"theme": "dark" // A comment\n}',
    ],
)
def test_another_programs_file_of_the_same_name_is_left_alone(tmp_path, name, data):
    (tmp_path / name).write_bytes(data)
    profile = device(tmp_path)
    play(profile, "a")
    change(profile, speed="fast")
    profile = device(tmp_path)
    [notice] = told(profile)
    assert name in notice and "left alone" in notice
    assert (ids(profile), profile.settings.speed) == (["a-0"], "fast")
    assert [held for each, held in contents(tmp_path).items() if each.startswith(name)] == [data]


def test_a_renamed_copy_of_a_game_of_1_0_0_is_still_taken_in(tmp_path):
    sample = Path(__file__).parents[1] / "data" / "v1" / "game-yams.json"
    shutil.copy(sample, tmp_path / "game-yams (conflicted copy).json")
    assert len(device(tmp_path).games.under_way()) == 1
