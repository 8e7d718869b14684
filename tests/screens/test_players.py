"""A player stays one player, whatever their name does."""

from datetime import timedelta

import pytest
import pyxel

from game.app import Launch
from game.records import edits
from game.records.saved_game import SavedGame
from game.records.seat import Seat
from game.rules import HI_ROLLER, YAMS
from game.store import import_export
from game.store.files.disk import Disk
from game.store.profile import Profile, new_player
from game.task import finish
from game.text import language
from game.ui.engine import FPS
from tests.conftest import TODAY
from tests.playing import finished_game
from tests.store.saving import calendar_of, statistics_of, streak_days_of
from tests.store.saving import start as open_profile
from tools.player import Player

ANN, BOB = Seat("ANN"), Seat("BOB")


def names(player):
    return [each.name for each in player.stage.profile.read_records().players.here()]


def games(player, name):
    player.stage.profile.refresh()
    return statistics_of(player.stage.profile, HI_ROLLER, name).games


def with_games(player, *seats):
    for seed, seat in enumerate(seats):
        player.stage.profile.games.save(
            SavedGame(f"g{seed}", finished_game(HI_ROLLER, seed), (seat,))
        )
    player.wait(FPS)
    return player


def enter(player, name):
    player.type(name)
    player.press("done")


@pytest.mark.parametrize("in_another_tab", [False, True])
@pytest.mark.sampled
def test_a_rename_during_a_daily_game_leaves_one_player_with_one_attempt(
    start, read, in_another_tab
):
    player = start(name="ANN")
    player.press("daily", "play", "roll")
    renamer = start() if in_another_tab else player
    renamer.press("options", "data", "players:choose", "edit-1", "rename")
    enter(renamer, "Anne")
    renamer.press("back", "back")
    player.press("die-1", "quit", "title")
    player = start()
    assert "Anne · Round 1" in read(player)
    player.press("continue")
    player.play_game()
    player.press("title", "daily")
    assert (names(player), games(player, "Anne")) == (["Anne"], 1)
    assert player.target("play").label == "PRACTICE"


@pytest.mark.sampled
def test_a_typo_is_corrected_everywhere_and_someone_else_gets_only_one_game(start, read, device):
    player = with_games(start(name="ANM", device=device), Seat("ANM"), Seat("ANM"))
    player.press("records", "top-ten")
    row = player.screen.targets()[-1].id
    player.press(row)
    assert "In all of ANM's games" in read(player) and "Only this game moves" in read(player)
    player.press("rename")
    enter(player, "ANN")
    assert (names(player), games(player, "ANN")) == (["ANN"], 2)
    player.press(row, "someone-else")
    enter(player, "BOB")
    assert (games(player, "ANN"), games(player, "BOB")) == (1, 1)
    assert player.stage.profile.player.name == "ANN"


def test_the_senders_name_is_corrected_without_losing_the_game(start):
    player = start(HI_ROLLER, name="ANM")
    player.play_game()
    player.press("challenge", "rename", "rename")
    enter(player, "ANN")
    assert (names(player), games(player, "ANN")) == (["ANN"], 1)


def test_naming_the_first_seat_names_the_current_player(start):
    player = start()
    player.press("more-games", "rename-1")
    enter(player, "ANN")
    player.press("play", "quit", "title", "hi-roller")
    assert names(player) == [seat.name for seat in player.match.seats] == ["ANN"]


def test_nobody_sits_twice(start, read):
    player = start(name="ANN", seats=(ANN, ANN, BOB))
    player.press("more-games", "rename-2")
    enter(player, "bob")
    assert "BOB is at this table already" in read(player)
    player.stage.notices.waiting.clear()
    player.press("play")
    assert [seat.name for seat in player.match.seats] == ["ANN", "P2", "BOB"]


@pytest.mark.parametrize("lang", language.LANGUAGES)
@pytest.mark.sampled
def test_joining_and_removing_warn_and_can_be_undone_later(start, read, lang, shape):
    player = with_games(start(name="ANN", lang=lang, shape=shape), ANN, BOB, Seat("W" * 10))
    player.press("players", "edit-2", "join", "player-1")
    assert player.screen.warns and player.focus == "back"
    player.press("join", "edit-2", "remove", "remove")
    profile = player.stage.profile
    assert (names(player), games(player, "ANN")) == (["ANN"], 2)
    assert [entry.name for entry in profile.high_scores.top_ten(HI_ROLLER)] == ["ANN", "ANN"]
    player = start(lang=lang, shape=shape)
    player.press("options", "data", "players:choose", "undo", "undo")
    assert [games(player, name) for name in names(player)] == [1, 1, 1]


def test_a_name_that_is_taken_asks_before_it_joins(start):
    player = with_games(start(name="ANN"), ANN, BOB)
    player.press("players", "edit-1", "rename")
    enter(player, "Bob")
    player.press("back")
    assert names(player) == ["ANN", "BOB"]


def test_removing_the_current_player_makes_another_current(start):
    player = with_games(start(name="ANN"), ANN, BOB)
    player.press("players", "edit-1", "remove", "remove", "back", "hi-roller")
    assert player.match.seats == (BOB,)


@pytest.mark.parametrize(("answer", "players"), [("join", ["ANN"]), ("back", ["ANN", "PLAYER"])])
@pytest.mark.sampled
def test_an_import_into_a_profile_without_a_name_asks_who_this_is(
    start, read, tmp_path, answer, players, shape
):
    theirs = with_games(start(name="ANN"), ANN).stage.profile
    file = tmp_path / "ann.export"
    file.write_bytes(finish(import_export.export(theirs)))
    player = Player(Profile(Disk(tmp_path / "mine")), Launch(box=shape))
    pyxel.set_dropped_files([str(file)])
    player.key(pyxel.KEY_F9)
    player.wait(3)
    player.settle()
    assert "IS THIS YOU?" in read(player)
    player.stage.notices.waiting.clear()
    player.press(answer)
    assert (names(player), player.stage.profile.player.name) == (players, players[-1])
    pyxel.set_dropped_files([str(file)])
    player.key(pyxel.KEY_F9)
    assert player.state == "Title"


def test_restart_on_anothers_daily_game_leaves_it_to_them(start, read):
    start(name="ANN").press("daily", "play", "roll")
    player = start(name="BOB")
    player.press("continue", "restart")
    assert "ANN's daily game, so it is kept" in read(player)
    player.press("restart")
    assert player.match.seats == (BOB,) and player.match.is_daily
    player = start(name="ANN")
    player.press("continue")
    assert player.match.is_daily and player.game.throws_left == 1


def test_giving_up_says_what_it_costs(start, read):
    start(name="ANN").press("daily", "play")
    player = start(name="BOB")
    player.press("records", "games")
    player.press(player.screen.first_choice(), "give-up")
    assert "This is ANN's game." in read(player) and "cannot keep the streak" in read(player)
    player.press("give-up")
    assert calendar_of(player.stage.profile, HI_ROLLER, "ANN") == {TODAY: None}


def test_a_daily_finished_days_later_says_so_and_repairs_no_streak(start, read):
    start().press("daily", "play")
    player = start(today=TODAY + timedelta(3))
    player.press("continue")
    assert "does not count for the streak" in read(player)
    player.stage.notices.waiting.clear()
    player.play_game()
    assert "Played late" in read(player) and not streak_days_of(player.stage.profile, "PLAYER")


def test_another_tab_leaves_a_game_that_has_only_its_first_throw(start):
    first = start(HI_ROLLER)
    second = start()
    second.press("yams", "quit", "title", "more-games", *["next-2"] * 2, "classic", "play")
    first.wait(FPS)
    first.press("roll")
    assert [each.game.rules.id for each in first.stage.profile.games.under_way()] == [
        "hi-roller",
        "classic",
    ]


def test_what_was_deleted_or_given_up_does_not_come_back_with_an_import(start, tmp_path):
    player = with_games(start(YAMS, name="ANN"), ANN)
    player.press("roll")
    old = finish(import_export.export(player.stage.profile))
    player.press("restart", "restart", "scores", "hi-roller")
    player.press(player.screen.targets()[-1].id, "delete", "delete")
    profile = open_profile(tmp_path)
    assert finish(import_export.import_profile(profile, old)) == 0
    assert (profile.high_scores.top_ten(HI_ROLLER), len(profile.games.under_way())) == ([], 1)


def daily_by(start, name):
    player = start(name=name)
    player.press("daily", "play")
    player.play_game()
    return player


@pytest.mark.slow
def test_a_join_or_a_move_that_costs_a_daily_game_says_so_first(start, read):
    daily_by(start, "ANN")
    player = daily_by(start, "BOB")
    player.press("rename-1", "someone-else", "player-1")
    assert "BOB loses this daily game. Of two" in read(player)
    player.press("back", "title", "players", "edit-1", "join", "player-1")
    assert "only the first counts" in read(player)


def test_namesakes_from_a_synced_folder_are_asked_about_once(start, read, tmp_path):
    for _ in range(2):
        open_profile(tmp_path).facts.change(edits.add_player(new_player("KIM")))
    player = start()
    player.wait(5)
    assert "Two players are called KIM" in read(player)
    player.press("back")
    player = start(tips_seen=player.stage.profile.settings.tips_seen)
    player.wait(5)
    assert player.state == "Title"


def test_a_table_is_left_when_its_player_is_removed(start, read, tmp_path):
    player = start(HI_ROLLER, name="ANN")
    open_profile(tmp_path).facts.change(edits.remove(ANN))
    player.wait(60)
    assert player.state == "Title" and "player was removed" in read(player)


def test_two_people_at_one_table_are_not_joined(start, read):
    player = start(name="ANN", seats=(ANN, Seat("BOB")))
    player.press("more-games", "play", "options", "data", "players:choose")
    player.press("edit-1", "join", "player-1", "join")
    assert "Finish that game first" in read(player)
    assert len(player.stage.profile.players.here()) == 2
