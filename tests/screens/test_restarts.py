"""Games, scores and options, across restarts."""

import json

import pytest
import pyxel

from game.records.saved_game import SavedGame
from game.records.seat import Seat
from game.rules import HI_ROLLER, YAMS
from game.rules.state import Roll, apply
from game.screens.menus.records.high_scores import row_id
from game.store.saves import new_id
from game.ui.art.sounds import Effect
from game.ui.input import Action, Device
from game.ui.swipe import FAR_ENOUGH
from tests.marks import every_game
from tests.playing import finished_game


def with_scores(player, *names):
    for seed, name in enumerate(names):
        game = finished_game(HI_ROLLER, seed)
        player.stage.profile.games.save(SavedGame(new_id(), game, (Seat(name),)))
    player.press("records", "top-ten")
    return player.stage.profile.high_scores.top_ten(HI_ROLLER)


@every_game
@pytest.mark.sampled
def test_continue_gives_the_same_position_and_the_same_dice_to_come(start, rules):
    first = start(rules, speed="normal")
    first.play_turn()
    first.press("roll", "die-2")
    position = first.game, first.match.kept
    second = start(seed=99)
    assert second.focus == "continue"
    second.press("continue")
    assert (second.game, second.match.kept) == position
    second.press("roll")
    assert second.game == apply(position[0], Roll(position[1]))


def test_dice_selected_before_the_first_throw_in_an_edited_save_are_dropped(start, tmp_path):
    start(YAMS).play_turn()
    file = next(tmp_path.glob("playing-*.json"))
    file.write_text(json.dumps(json.loads(file.read_bytes()) | {"selected": [0, 1]}))
    player = start(YAMS)
    player.press("roll")
    assert (player.game.round, player.game.throws_left, player.match.kept) == (2, 2, set())


def test_a_score_is_saved_the_moment_the_game_ends_under_the_last_name(start, heard):
    player = start(HI_ROLLER)
    player.play_game()
    assert Effect.GAME_OVER in heard
    player.press("rename-1")
    player.type("Mum 1")
    player.key(pyxel.KEY_M)
    player.key(pyxel.KEY_RETURN)
    assert not player.stage.options.muted
    player = start(HI_ROLLER, seed=2)
    while player.game.round < 15:
        player.play_turn()
    player.press("roll", "roll")
    player = start(HI_ROLLER, seed=2, speed="normal")
    player.press(player.focus)
    player.begin_press("score")
    assert [entry.name for entry in start().stage.profile.high_scores.top_ten(HI_ROLLER)] == [
        "Mum 1"
    ] * 2


@pytest.mark.parametrize(("distance", "left"), [(FAR_ENOUGH + 4, 2), (FAR_ENOUGH - 8, 3), (-60, 3)])
@pytest.mark.sampled
def test_only_a_long_swipe_to_the_left_deletes_a_row(start, shape, distance, left):
    player = start(shape=shape, speed="normal")
    entries = with_scores(player, "ANN", "BOB", "CAT")
    player.wait(30)
    player.drag(player.target(row_id(entries[1])).box.centre, -distance)
    player.settle()
    kept = start().stage.profile.high_scores.top_ten(HI_ROLLER)
    assert (len(kept), entries[1] in kept) == (left, left == 3)


@pytest.mark.parametrize("device", [Device.KEYBOARD, Device.GAMEPAD])
def test_a_key_and_a_pad_button_delete_a_row(start, device):
    player = start(device=device)
    entries = with_scores(player, "ANN", "BOB")
    for action in (*player.routes()[row_id(entries[0])], Action.DELETE):
        player.act(action)
    player.press("delete")
    assert player.stage.profile.high_scores.top_ten(HI_ROLLER) == entries[1:]


def test_reset_asks_first(start):
    player = start()
    entries = with_scores(player, "ANN")
    player.press("reset")
    player.key(pyxel.KEY_RETURN)
    assert player.stage.profile.high_scores.top_ten(HI_ROLLER) == entries
    player.press("reset", "reset")
    assert player.stage.profile.high_scores.top_ten(HI_ROLLER) == []


@pytest.mark.sampled
def test_a_name_that_the_font_lacks_is_shown_and_stays_in_the_file(start, tmp_path, shape):
    names = ["Łukasz 李 \x1b[2J", "x" * 5000, "", "e\u0301\n\ud7ff"]
    rows = [{"name": name, "score": 9999, "date": "2026-01-01"} for name in names]
    file = tmp_path / "highscores.json"
    file.write_text(json.dumps({"version": 1, "scores": {"hi-roller": rows}}))
    player = start(HI_ROLLER, shape=shape, name=names[0])
    player.play_game()
    player.press("rename-1", "rename", "back", "scores", "back", "title")
    saved = json.loads(file.read_bytes())["scores"]["hi-roller"]
    assert [row["name"] for row in saved] == [*names, names[0]]


def test_a_damaged_file_is_named_on_screen_and_the_game_starts(start, read, tmp_path, shape):
    (tmp_path / "highscores.json").write_text("{oops")
    player = start(HI_ROLLER, shape=shape)
    assert "highscores.json" in read(player)
    player.play_turn()
    assert player.game.round == 2


def test_an_unwritable_folder_gives_a_notice_and_play_goes_on(start, read, tmp_path):
    tmp_path.rmdir()
    tmp_path.write_text("a file where the folder should be")
    player = start(HI_ROLLER)
    assert player.stage.notices.waiting[0].split()[0] in read(player)
    player.play_game()
    assert "NO. 1" in read(player)


def test_options_are_remembered(start, device):
    player = start(device=device)
    player.press("options", "boxes:quick", "sound", "music:down", "effects:up", "muted:on")
    player.press("picture", "fullscreen:on", "filter:retro", "reduced_motion:on")
    settings = start().stage.profile.settings
    assert (settings.music, settings.effects, settings.filter) == (6, 8, "retro")
    assert (
        settings.reduced_motion and settings.fullscreen and settings.quick_play and settings.muted
    )


def test_m_mutes_music_and_effects(start, heard):
    player = start(HI_ROLLER)
    player.key(pyxel.KEY_M)
    heard.clear()
    player.press("roll")
    assert (heard, {pyxel.play_pos(channel) for channel in range(4)}) == ([], {None})
    player.key(pyxel.KEY_M)
    assert pyxel.play_pos(0) is not None


@pytest.mark.sampled
def test_every_device_can_rename_a_row(start, device, shape):
    player = start(device=device, shape=shape)
    [entry] = with_scores(player, "ANN")
    player.press(row_id(entry), "rename", "key-1", "done")
    assert player.stage.profile.high_scores.top_ten(HI_ROLLER) == [
        entry._replace(player=Seat("B", player=entry.player.id))
    ]


@pytest.mark.parametrize("down", [-60, 50, 80])
@pytest.mark.sampled
def test_a_diagonal_drag_deletes_nothing(start, shape, speed, down):
    player = start(shape=shape, speed=speed)
    entries = with_scores(player, "ANN")
    x, y = player.target(row_id(entries[0])).box.centre
    player.wait(30)
    player.move((x, y))
    player.hold(pyxel.MOUSE_BUTTON_LEFT, True)
    for step in range(1, 5):
        player.move((x - 20 * step, y + down * step // 4))
    player.hold(pyxel.MOUSE_BUTTON_LEFT, False)
    player.settle()
    assert (player.state, player.stage.profile.high_scores.top_ten(HI_ROLLER)) == (
        "HighScores",
        entries,
    )


@pytest.mark.sampled
def test_a_swiped_row_comes_back_by_undo(start, shape, device):
    player = start(shape=shape, device=device, speed="normal")
    entries = with_scores(player, "ANN", "BOB", "CAT")
    player.wait(30)
    player.drag(player.target(row_id(entries[1])).box.centre, -70)
    assert len(player.stage.profile.high_scores.top_ten(HI_ROLLER)) == 2
    player.press("undo")
    assert start().stage.profile.high_scores.top_ten(HI_ROLLER) == entries


@pytest.mark.slow
def test_pages_with_tabs_open_on_the_mode_last_played(start, read):
    player = start()
    player.press("daily", "yams", "play")
    player.play_game()
    score = player.game.pad.total
    for page in (["daily"], ["records"], ["records", "progress"], ["records", "top-ten"]):
        player = start()
        player.press(*page)
        assert str(score) in read(player)


def test_options_that_the_system_cannot_follow_are_left_out(start, read, monkeypatch):
    """On macOS, Pyxel exports none of SDL's functions."""
    monkeypatch.setattr("sys.platform", "darwin")
    monkeypatch.setattr("game.ui.engine.sdl", lambda: None)
    player = start()
    player.press("options", "sound")
    assert "MUSIC" in read(player) and "WHEN AWAY" not in read(player)
    player.press("picture")
    assert "FILTER" in read(player) and "SCREEN" not in read(player)
