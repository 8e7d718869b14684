"""Two copies of the game on one profile, a household, and moving house."""

from datetime import date

import pytest
import pyxel

from game.records.saved_game import SavedGame
from game.records.seat import Seat
from game.rules import HI_ROLLER
from game.rules.state import Score
from game.text import language
from game.ui.engine import FPS
from tests.playing import finished_game
from tests.store.saving import statistics_of

ANN, BOB = Seat("ANN"), Seat("BOB")
WENT_ON = "This game went on in another window"


def games_of(player, name="PLAYER"):
    player.stage.profile.refresh()
    return statistics_of(player.stage.profile, HI_ROLLER, name).games


@pytest.mark.parametrize("press", ["continue", "die-1", "roll", None])
@pytest.mark.sampled
def test_a_copy_that_is_behind_catches_up_and_says_so(start, read, press):
    ahead = start(HI_ROLLER)
    ahead.play_turn()
    behind = start() if press == "continue" else start(HI_ROLLER)
    box = press and behind.target(press).box
    for _ in range(4):
        ahead.play_turn()
    behind.click(box.centre) if box else behind.wait(FPS)
    assert behind.game == ahead.game == start(HI_ROLLER).game
    assert WENT_ON in read(behind)


def test_games_stand_side_by_side_and_continue_names_the_last(start, read, shape):
    solo = start(HI_ROLLER, name="ANN")
    solo.play_turn()
    rivals = start(seats=(ANN, BOB))
    rivals.press("more-games", "play")
    solo.press("die-1")
    player = start(shape=shape)
    assert "CONTINUE HI ROLLER" in read(player) and "ANN · Round 2" in read(player)
    player.press("games", f"game-{rivals.match.saved.id}", "resume")
    assert player.match.seats == (ANN, BOB)
    player.press("quit", "title", "hi-roller")
    assert (player.state, len(player.stage.profile.games.under_way())) == ("Rolling", 3)


def test_a_daily_finished_in_one_copy_counts_once(start):
    first = start()
    first.press("daily", "play")
    second = start()
    first.play_game()
    second.click(second.target("continue").box.centre)
    second.settle()
    assert (second.state, games_of(second)) == ("Results", 1)


def test_a_stale_play_button_continues_the_attempt(start):
    stale, first = start(), start()
    stale.press("daily")
    stale.pause()
    first.press("daily", "play")
    first.play_turn()
    stale.click(stale.target("play").box.centre)
    assert stale.match.saved == first.match.saved


def test_m_in_one_copy_leaves_the_others_options(start):
    one, other = start(), start()
    one.press("options", "sort_dice:on")
    other.key(pyxel.KEY_M)
    one.wait(FPS)
    assert one.stage.options.muted and start().stage.profile.settings.sort_dice


@pytest.mark.parametrize("frames", [0, FPS])
@pytest.mark.sampled
def test_daily_left_open_overnight_does_what_its_button_says(start, frames):
    days = [date(2026, 3, 14)]
    player = start(today=lambda: days[-1])
    player.press("daily", "play", "restart", "restart")
    player.play_game()
    player.press("title", "daily")
    player.pause()
    days.append(date(2026, 3, 15))
    player.wait(frames)
    label = player.target("play").label
    player.click(player.target("play").box.centre)
    expected = {"PRACTICE": (days[0], True), "PLAY": (days[1], False)}[label]
    assert (player.match.saved.origin.daily, player.match.is_practice) == expected
    assert label == "PLAY" or not frames


def test_a_guest_in_chair_one_takes_nobodys_games(start):
    player = start(name="ANN")
    player.press("daily", "play", "quit", "title", "more-games", "rename-1", "someone-else")
    player.type("Guest")
    player.press("done", "play", "quit", "title", "daily", "play")
    player.play_game()
    player.press("title", "hi-roller")
    assert (games_of(player, "ANN"), player.match.seats) == (1, (ANN,))


@pytest.mark.sampled
def test_a_result_and_its_review_reopen_after_a_reload(start, read, device):
    player = start(HI_ROLLER)
    while player.game.round < 15:
        player.play_turn()
    player.press("roll", "roll")
    player.match.play(Score(player.game.pad.open_cells[0]))  # And the window closes at once.
    total, player = player.game.pad.total, start(device=device)
    player.wait(20 * FPS)
    assert statistics_of(player.stage.profile, HI_ROLLER, "PLAYER").recent[0].given_away > 0
    player.key(pyxel.KEY_ESCAPE)
    player.press("records", "games")
    player.press(player.screen.first_choice())
    assert f"{total} NO. 1" in read(player)
    player.press("pad", "back", "review")
    player.wait(60)
    assert "Just what I'd do!" in read(player)


def test_a_row_renamed_from_the_result_keeps_its_name(start, read):
    player = start(HI_ROLLER, name="ANN")
    player.play_game()
    player.press("scores")
    player.press(
        player.screen.targets()[-1].id,
        "rename",
        "key-1",
        "done",
        "back",
        "rename-1",
        "rename",
        "done",
    )
    assert [entry.name for entry in player.stage.profile.high_scores.top_ten(HI_ROLLER)] == ["B"]


def test_alone_there_is_no_player_button_and_a_first_name_keeps_the_games(start):
    player = start(HI_ROLLER)
    player.play_game()
    player.press("again")
    player.play_game()
    player.press("rename-1", "key-1", "done", "title")
    assert games_of(player, "B") == 2
    assert "players" not in [target.id for target in player.screen.targets()]


@pytest.mark.sampled
def test_switching_player_is_two_presses_and_each_has_a_daily_attempt(start, device, shape):
    player = start(name="ANN", device=device, shape=shape)
    player.press("daily", "play", "restart", "restart", "quit", "title")
    player.press("options", "data", "players:choose", "new", "key-1", "done", "back", "daily")
    assert player.target("play").label == "PLAY"
    player.press("back", "players", "player-1", "daily", "play")
    assert (player.match.seats, player.match.is_practice) == ((ANN,), True)


def test_export_from_options_and_import_by_dropping_the_file(start, read, tmp_path):
    player = start(HI_ROLLER)
    player.play_game()
    player.press("title", "options", "data", "profile:export")
    [file] = (tmp_path / "out").iterdir()
    assert file.name in read(player)
    for each in tmp_path.glob("*.json*"):
        each.unlink()
    player = start()
    for dropped, words in ((tmp_path / "out", "was not imported"), (file, "1 new game")):
        pyxel.set_dropped_files([str(dropped)])
        player.wait(1)
        pyxel.flip()
        assert words in read(player)
    player.press("join")
    assert games_of(player) == 1


def test_where_storage_may_not_last_the_export_is_offered_once(start, monkeypatch, shape):
    monkeypatch.setattr("game.screens.sharing.storage_may_not_last", lambda: True)
    player = start(HI_ROLLER, shape=shape)
    player.play_game()
    player.press("title")
    player.wait(5)
    player.press("export")
    player = start(tips_seen=player.stage.profile.settings.tips_seen)
    player.wait(30)
    assert player.state == "Title"


@pytest.mark.parametrize("lang", language.LANGUAGES)
@pytest.mark.sampled
def test_a_large_export_and_import_show_their_progress(start, read, tmp_path, page, lang, shape):
    profile = start().stage.profile
    profile.games.save(SavedGame("g", finished_game(HI_ROLLER, 1), (ANN,)))
    [past] = profile.read_records().games()
    starts = (past.start._replace(seed=number + 2) for number in range(500))
    profile.facts.add(past._replace(id=f"g{each.seed}", start=each) for each in starts)

    def watch(player):
        assert player.state == "Progress" and "…" in read(player)
        player.key(pyxel.KEY_ESCAPE)
        while player.state == "Progress":
            player.wait(1)

    player = start(lang=lang, shape=shape)
    player.press("options", "data")
    player.begin_press("profile:export")
    watch(player)
    for each in tmp_path.glob("*.json*"):
        each.unlink()
    player = start(lang=lang, shape=shape)
    pyxel.set_dropped_files(list(map(str, (tmp_path / "out").iterdir())))
    player.key(pyxel.KEY_F9)
    watch(player)
    assert "501" in read(player) and page.has_heard("50") and games_of(player, "ANN") == 501


@pytest.mark.parametrize("presses", [("die-1",), ("roll",), ("roll", "roll")])
def test_a_new_game_never_discards_one_in_which_a_choice_was_made(start, presses):
    player = start(HI_ROLLER)
    player.press(*presses, "quit", "title", "hi-roller")
    assert len(player.stage.profile.games.under_way()) == 2


def test_a_hint_in_one_copy_marks_the_game_that_the_other_finishes(start):
    one, other = start(HI_ROLLER), start(HI_ROLLER)
    one.press("hint")
    other.play_game()
    assert [each.hinted for each in other.stage.profile.high_scores.top_ten(HI_ROLLER)] == [True]
