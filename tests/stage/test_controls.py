import json

import pytest
import pyxel

from game.rules import HI_ROLLER, YAMS
from game.ui.engine import pixels
from game.ui.geometry import LANDSCAPE, PORTRAIT
from game.ui.input import Action, Device
from tests.marks import every_game


@every_game
@pytest.mark.sampled
def test_one_device_alone_plays_a_whole_game_and_signs_it(start, tmp_path, rules, device):
    player = start(device=device, shape=PORTRAIT if device is Device.TOUCH else LANDSCAPE)
    player.press("more-games", "next-2", "next-2", rules.id, "play")
    player.play_game()
    player.press("rename-1", "key-25", "keyboard-1", "key-14", "keyboard-3", "key-11", "done")
    [entry] = json.loads((tmp_path / "highscores.json").read_bytes())["scores"][rules.id]
    assert (entry["name"], entry["score"]) == ("Zoë", player.game.pad.total)


def test_number_keys_pick_dice_and_space_rolls(start):
    player = start(HI_ROLLER)
    for key in (pyxel.KEY_1, pyxel.KEY_KP_5, pyxel.KEY_3, pyxel.KEY_3, pyxel.KEY_SPACE):
        player.key(key)
    assert player.game.locked == {0, 4}


@every_game
@pytest.mark.parametrize("gap", [1, 15])
@pytest.mark.sampled
def test_a_double_click_on_roll_spends_one_throw(start, rules, speed, gap):
    player = start(rules, speed=speed)
    player.settle()
    before, roll = player.game.throws_left, player.target("roll").box.centre
    player.click(roll)
    player.wait(gap)
    player.click(roll)
    player.settle()
    assert player.game.throws_left == before - 1


def test_no_click_falls_through_a_closing_alert(start, speed):
    player = start(HI_ROLLER, speed=speed)
    player.press("roll", "roll")
    player.press(player.focus)
    player.wait(30)
    retry = player.target("back").box.centre
    player.click(retry)
    assert any(target.box.holds(retry) for target in player.screen.targets())
    player.wait(6)
    player.click(retry)
    assert player.state == "Scoring"


def test_no_key_falls_through_a_closing_alert(start):
    player = start(HI_ROLLER)
    player.act(Action.BACK)
    player.pause()
    pyxel.set_btn(pyxel.KEY_ESCAPE, True)
    pyxel.set_btn(pyxel.KEY_ESCAPE, False)
    player.key(pyxel.KEY_SPACE)
    assert (player.state, player.game.throws_left) == ("Rolling", 2)


@pytest.mark.parametrize("target", ["roll", "die-2", "hint", "scores", "quit", "help", "options"])
@pytest.mark.sampled
def test_a_press_shows_in_the_very_next_frame(start, target):
    player = start(HI_ROLLER, speed="normal")
    player.wait(200)
    player.move(player.target(target).box.centre)
    before = pixels(pyxel.screen)
    player.key(pyxel.MOUSE_BUTTON_LEFT)
    assert pixels(pyxel.screen) != before


@pytest.mark.parametrize("speed", ["normal", "instant"])
def test_an_answer_to_an_alert_shows_in_the_very_next_frame(start, speed):
    player = start(HI_ROLLER, speed=speed, device=Device.KEYBOARD)
    player.press("roll", "roll")
    player.press(player.focus)
    player.wait(30)
    before = pixels(pyxel.screen)
    player.key(pyxel.KEY_RETURN)
    assert pixels(pyxel.screen) != before


def test_a_tap_leaves_no_pointer_and_no_highlight(start):
    player = start(YAMS, device=Device.TOUCH, shape=PORTRAIT)
    player.press("roll")
    player.wait(100)
    before = pixels(pyxel.screen)
    player.press("die-1", "die-1", "help", "back")
    player.wait(30)
    assert pixels(pyxel.screen) == before


def test_the_stick_moves_the_focus_once_a_push(start):
    player = start()
    for tilt in (5_000, 30_000, 31_000, 0):
        pyxel.set_btnv(pyxel.GAMEPAD1_AXIS_LEFTY, tilt)
        player.wait(2)
    assert player.focus == "yams"


def test_a_pad_unplugged_while_held_does_not_spin_the_focus_for_ever(start):
    player = start(HI_ROLLER)
    player.hold(pyxel.GAMEPAD1_BUTTON_DPAD_LEFT, True)
    player.wait(120)
    resting = set()
    for _ in range(60):
        player.wait(1)
        resting.add(player.focus)
    player.key(pyxel.KEY_SPACE)
    player.hold(pyxel.GAMEPAD1_BUTTON_DPAD_LEFT, False)
    assert (len(resting), player.game.throws_left) == (1, 1)


@every_game
def test_enter_follows_a_hint(start, rules):
    player = start(rules, device=Device.KEYBOARD)
    if rules.may_score_early:
        player.press("roll")
    player.press("hint")
    advised, moves = player.table.hint.advice.move, len(player.game.moves)
    while len(player.game.moves) == moves:
        player.pause()
        player.key(pyxel.KEY_RETURN)
    assert advised.keep and player.game.moves[-1] == advised


def test_in_yams_the_focus_rests_on_a_finished_combination(start):
    player = start(YAMS, seed=881)
    player.press("roll")
    assert (len(set(player.game.dice)), player.focus) == (1, "free:yams")


def test_the_arrows_walk_the_dice_in_order_wherever_they_lie(start, shape):
    player = start(HI_ROLLER, shape=shape, device=Device.KEYBOARD)
    player.press("die-3", "die-1")
    walk = []
    for _ in range(4):
        player.act(Action.RIGHT)
        walk.append(player.focus)
    assert walk == ["die-2", "die-3", "die-4", "die-5"]


def test_a_click_that_only_hurries_a_throw_does_not_stop_the_next(start):
    player = start(HI_ROLLER, speed="normal")
    player.click(player.target("roll").box.centre)
    assert (player.stack.is_busy, player.game.throws_left) == (False, 2)
    player.click(player.target("roll").box.centre)
    assert player.game.throws_left == 1


@pytest.mark.parametrize("key", [pyxel.KEY_SPACE, pyxel.KEY_RETURN, pyxel.KEY_H])
def test_a_costly_press_during_an_animation_only_ends_it(start, key):
    player = start(HI_ROLLER, speed="normal")
    player.wait(5)
    before = player.match.saved
    player.key(key)
    assert (player.stack.is_busy, player.match.saved) == (False, before)
