"""The rule of presses, in an impatient hand."""

from functools import partial
from itertools import count

import pytest
import pyxel

from game.records.saved_game import SavedGame
from game.records.seat import Seat
from game.rules import HI_ROLLER, YAMS
from game.rules.level import Level
from game.rules.state import Undo
from game.ui.art import palette
from game.ui.geometry import PORTRAIT
from game.ui.input import Device
from game.ui.targets import DIE_IDS
from tests.marks import every_game
from tests.playing import random_states

ANN, DUKE = Seat("ANN"), Seat("DUKE", Level.HARD)
FINGER = pyxel.MOUSE_BUTTON_LEFT
MOVING = pytest.mark.parametrize("speed", ["normal", "fast"])
POINTERS = pytest.mark.parametrize("device", [Device.MOUSE, Device.TOUCH])


def hit(player, target, key, pad_button):
    """A press of one frame, that waits for nothing. Returns a way to repeat it."""
    if player.device in (Device.MOUSE, Device.TOUCH):
        press = partial(player.click, player.target(target).box.centre)
    else:
        press = partial(player.key, key if player.device is Device.KEYBOARD else pad_button)
    press()
    return press


def hit_roll(player):
    return hit(player, "roll", pyxel.KEY_SPACE, pyxel.GAMEPAD1_BUTTON_X)


@MOVING
@pytest.mark.sampled
def test_dice_picked_while_others_tumble_are_all_kept(start, speed, device):
    player = start(HI_ROLLER, seed=43, speed=speed, device=device)
    player.wait(39 // player.stage.options.pace)
    assert player.table.dice.view.is_tumbling
    for place in range(4):
        if device is Device.GAMEPAD:
            player.begin_press(DIE_IDS[place])
        else:
            hit(player, DIE_IDS[place], pyxel.KEY_1 + place, None)
    hit_roll(player)
    assert [player.game.dice[slot] for slot in player.game.locked] == [5] * 4


@MOVING
@pytest.mark.sampled
def test_undo_works_while_the_wrong_score_is_being_written(start, speed, device):
    player = start(YAMS, speed=speed, device=device)
    player.press("roll")
    player.begin_press("free:plus")
    player.wait(2)
    assert player.table.writer.is_writing
    hit(player, "undo", pyxel.KEY_U, pyxel.GAMEPAD1_BUTTON_LEFTSHOULDER)
    assert player.game.moves[-1] == Undo()


@MOVING
@every_game
@pytest.mark.parametrize("gap", [3, 22])
@pytest.mark.sampled
def test_three_presses_in_a_rivals_turn_only_skip(start, rules, speed, device, gap):
    player = start(seats=(DUKE, ANN), speed=speed, device=device)
    player.press("more-games", rules.id)
    player.begin_press("play")
    player.wait(20)
    again = hit_roll(player)
    for _ in range(2):
        player.wait(gap - 2)
        again()
    player.settle()
    assert player.game.turns_played == 1
    assert player.game.throws_left == (2 if rules is HI_ROLLER else 3)
    player.wait(60)
    again()
    assert player.game.throws_left == (1 if rules is HI_ROLLER else 2)


def test_a_skip_that_comes_just_too_late_throws_nothing(start):
    player = start(seats=(DUKE, ANN), speed="fast", device=Device.KEYBOARD)
    player.press("more-games", "yams", "play")
    player.wait(8)
    hit_roll(player)
    assert (player.game.turns_played, player.game.has_thrown) == (1, False)


def test_help_opens_in_a_rivals_turn_without_skipping_it(start):
    player = start(seats=(DUKE, ANN), speed="normal")
    player.press("more-games")
    player.begin_press("play")
    player.wait(30)
    player.key(pyxel.KEY_F1)
    assert (player.state, player.game.turns_played) == ("Help", 0)


@every_game
@pytest.mark.parametrize(
    "key", [pyxel.KEY_SPACE, pyxel.KEY_RETURN, pyxel.GAMEPAD1_BUTTON_X, pyxel.GAMEPAD1_BUTTON_A]
)
@pytest.mark.sampled
def test_a_key_twice_in_50_ms_is_one_throw(start, rules, speed, key):
    player = start(rules, speed=speed)
    player.settle()
    before = player.game.throws_left
    player.key(key)
    player.wait(2)
    player.key(key)
    player.settle()
    assert player.game.throws_left == before - 1


@POINTERS
@pytest.mark.parametrize("gap", [8, 20, 40])
@pytest.mark.sampled
def test_a_spare_tap_on_the_end_of_roll_does_nothing(start, shape, speed, device, gap):
    player = start(HI_ROLLER, shape=shape, speed=speed, device=device)
    player.press(*DIE_IDS)
    box = player.target("roll").box
    for _ in range(6):
        player.click((box.right - 3, box.centre[1]))
        player.wait(gap)
    assert player.state == "Scoring"
    assert player.match.saved.hinted == set()
    assert player.game.turns_played == 0


@every_game
@pytest.mark.parametrize("gap", [6, 20])
@pytest.mark.sampled
def test_pressing_on_through_the_last_score_leaves_the_result(start, rules, speed, device, gap):
    *_, before, last = random_states(rules, 1)
    start().stage.profile.games.save(SavedGame("nearly over", before, (ANN,)))
    player = start(rules, speed=speed, device=device)
    target = last.just_scored.id
    if rules is HI_ROLLER:
        player.press(target)
        target = "score"
    player.pause()
    if device in (Device.KEYBOARD, Device.GAMEPAD):
        for action in player.routes()[target]:
            player.act(action)
    again = hit(player, target, pyxel.KEY_RETURN, pyxel.GAMEPAD1_BUTTON_A)
    until = player.stage.clock + 60
    while player.stage.clock + gap < until:
        player.wait(gap)
        again()
    assert player.state == "Results"


@POINTERS
@pytest.mark.parametrize("lets_go_on", ["free:plus", "free:full", "undo"])
@pytest.mark.sampled
def test_a_cell_is_lit_on_landing_and_scored_on_release(
    start, proofreader, shape, speed, device, lets_go_on
):
    player = start(YAMS, shape=shape, speed=speed, device=device)
    player.press("roll")
    player.wait(90)
    cell = player.target("free:plus").box
    if device is Device.TOUCH:
        pyxel.set_mouse_pos(*cell.centre)
    else:
        player.move(cell.centre)
    player.hold(FINGER, True)
    assert pyxel.screen.pget(cell.x + 2, cell.y + 2) == palette.GOLD
    assert player.game.turns_played == 0
    above_the_finger = f"{sum(player.game.dice)} in PLUS (Free)"
    assert (above_the_finger in proofreader) == (device is Device.TOUCH)
    player.move(player.target(lets_go_on).box.centre)
    player.hold(FINGER, False)
    assert player.game.turns_played == (1 if lets_go_on == "free:plus" else 0)


@pytest.mark.sampled
def test_a_nudged_mouse_does_not_turn_enter_into_retry(start, shape, speed):
    player = start(HI_ROLLER, shape=shape, speed=speed)
    player.press("roll", "roll", "free:long_straight")
    player.pause()
    player.move(player.target("back").box.centre)
    player.key(pyxel.KEY_RETURN)
    assert player.game.turns_played == 1


def test_a_pointer_resting_on_a_die_does_not_turn_enter_into_a_pick(start, speed):
    x, y = start(HI_ROLLER).target("die-3").box.centre
    player = start(speed=speed)
    player.press("continue")
    player.move((x, y))
    player.move((x + 1, y))
    player.key(pyxel.KEY_RETURN)
    assert (player.game.throws_left, player.game.kept) == (1, set())


@pytest.mark.parametrize("modifier", [pyxel.KEY_CTRL, pyxel.KEY_GUI, pyxel.KEY_ALT])
@pytest.mark.parametrize(
    "key", [pyxel.KEY_H, pyxel.KEY_S, pyxel.KEY_M, pyxel.KEY_1, pyxel.KEY_RETURN]
)
def test_a_key_with_a_modifier_is_not_the_games(start, modifier, key):
    player = start(HI_ROLLER)
    before = player.match.saved
    player.hold(modifier, True)
    player.key(key)
    player.hold(modifier, False)
    assert player.state == "Rolling"
    assert player.match.saved == before
    assert not player.stage.options.muted


def test_the_letter_keys_work_on_a_russian_layout(start):
    player = start(YAMS)
    player.press("roll")
    player.key(ord("р"))
    assert player.match.saved.hinted
    player.press("free:plus")
    for letter in "гьы":
        player.key(ord(letter))
    assert player.game.moves[-1] == Undo()
    assert player.stage.options.muted
    assert player.state == "HighScores"


@every_game
@pytest.mark.sampled
def test_enter_every_third_of_a_second_plays_a_whole_game(start, rules, speed):
    """Each press throws, chooses, scores or hurries. None is lost."""
    player = start(rules, speed=speed)
    player.play_frame = player.app.update
    while not player.game.is_over:
        before = player.game, player.state
        was_busy = player.stack.is_busy
        player.key(pyxel.KEY_RETURN)
        assert was_busy or (player.game, player.state) != before
        player.wait(19)


def test_no_target_of_the_wide_pad_lies_where_roll_was(start):
    player = start(HI_ROLLER)
    roll = player.target("roll").box
    player.press("roll", "roll")
    assert player.state == "Scoring"
    assert max(each.box.bottom for each in player.screen.targets()) <= roll.y


def test_on_a_phone_each_button_keeps_its_place_from_rolling_to_scoring(start):
    player = start(HI_ROLLER, shape=PORTRAIT)
    buttons = "restart", "quit", "hint", "help", "options"
    places = [player.target(each).box.cut_x(-16)[1] for each in buttons]
    player.press("roll", "roll")
    assert [player.target(each).box.cut_x(-16)[1] for each in buttons] == places


@every_game
@pytest.mark.parametrize("throw", [pyxel.KEY_SPACE, pyxel.KEY_RETURN, pyxel.KEY_KP_ENTER])
@pytest.mark.sampled
def test_dice_picked_in_the_frame_of_the_throw_are_kept(start, rules, throw):
    player = start(rules, seed=2)
    if rules.may_score_early:
        player.press("roll")
    player.pause()
    player.keys(pyxel.KEY_4, pyxel.KEY_KP_5, throw, pyxel.KEY_M)
    player.settle()
    assert player.game.kept == player.match.kept == {3, 4}
    assert player.stage.options.muted


def test_a_click_and_a_key_in_one_frame_both_act(start):
    player = start(HI_ROLLER)
    player.move(player.target("die-2").box.centre)
    player.keys(FINGER, pyxel.KEY_SPACE)
    assert player.game.locked == {1}
    player.pause()
    player.move(player.target("roll").box.centre)
    player.keys(FINGER, pyxel.KEY_3)
    assert (player.game.locked, player.game.throws_left) == ({1, 2}, 0)


def test_a_name_typed_in_the_frame_of_enter_is_the_name(start):
    player = start(device=Device.KEYBOARD)
    player.press("options", "data", "players:choose", "new")
    player.pause()
    pyxel.set_input_text("Jo")
    player.key(pyxel.KEY_RETURN)
    assert player.stage.profile.player.name == "Jo"


@pytest.mark.parametrize("late", [0, 3, 9])
@pytest.mark.sampled
def test_a_pick_on_the_heels_of_a_throw_picks_no_die_of_it(start, speed, late):
    player = start(HI_ROLLER, speed=speed)
    player.settle()
    player.keys(pyxel.KEY_4, pyxel.KEY_SPACE)
    player.wait(late)
    player.key(pyxel.KEY_5)
    assert player.match.kept == {3}


@pytest.mark.parametrize("hurrying", [pyxel.KEY_RETURN, pyxel.KEY_SPACE, pyxel.KEY_H])
@pytest.mark.sampled
def test_a_press_that_only_ends_an_animation_costs_the_next_one_nothing(start, hurrying):
    player = start(HI_ROLLER, speed="fast", quick_play=True)
    player.press("roll")
    player.pause()
    player.key(pyxel.KEY_SPACE)
    player.wait(19)
    assert player.stack.is_busy
    player.key(hurrying)
    player.wait(12)
    player.key(pyxel.KEY_H if hurrying == pyxel.KEY_H else pyxel.KEY_RETURN)
    player.settle()
    if hurrying == pyxel.KEY_H:
        assert player.match.saved.hinted
    else:
        assert player.game.turns_played


@every_game
@pytest.mark.sampled
def test_steady_presses_get_past_the_result(start, rules, speed):
    *_, before, _ = random_states(rules, 1)
    start().stage.profile.games.save(SavedGame("nearly over", before, (ANN,)))
    player = start(rules, speed=speed)
    for _ in range(7):
        player.key(pyxel.KEY_RETURN)
        player.wait(53)
    assert player.match.saved.id != "nearly over"


@pytest.mark.parametrize("quick_play", [False, True])
@pytest.mark.sampled
def test_two_quick_enters_do_not_confirm_the_warning_of_a_zero(start, read, speed, quick_play):
    player = start(HI_ROLLER, speed=speed, quick_play=quick_play, device=Device.KEYBOARD)
    player.press("roll", "roll")
    player.begin_press("free:roller")
    player.wait(8)
    player.key(pyxel.KEY_RETURN)
    assert "0 POINTS" in read(player) and not player.game.turns_played
    player.wait(9)
    player.key(pyxel.KEY_RETURN)
    assert player.game.turns_played == 1


@MOVING
@pytest.mark.parametrize("rules", [HI_ROLLER, YAMS])
@pytest.mark.parametrize("arrow", [pyxel.KEY_LEFT, pyxel.KEY_UP])
@pytest.mark.sampled
def test_an_arrow_while_a_score_is_written_leaves_the_focus_on_roll(start, rules, speed, arrow):
    player = start(rules, speed=speed, quick_play=True)
    player.press("roll")
    player.begin_press("free:rubbish" if rules is HI_ROLLER else "free:plus")
    player.wait(3)
    player.key(arrow)
    player.settle()
    assert (player.game.turns_played, player.focus) == (1, "roll")


def test_no_device_answers_a_warning_that_has_only_just_opened(start, speed):
    player = start(HI_ROLLER, speed=speed)
    player.press("roll", "roll")
    player.begin_press("free:long_straight")
    for _ in range(3):
        player.wait(3)
        player.key(pyxel.KEY_RETURN)
    assert player.game.turns_played == 0
    player.pause()
    player.key(pyxel.KEY_RETURN)
    assert player.game.turns_played == 1


def test_a_pick_on_the_heels_of_a_rounds_opening_throw_picks_nothing(start):
    player = start(HI_ROLLER, device=Device.KEYBOARD)
    player.press("roll", "roll", "free:rubbish")
    player.begin_press("score")
    player.wait(4)
    player.key(pyxel.KEY_2)
    assert (player.game.round, player.game.has_thrown, player.match.kept) == (2, True, set())


@pytest.mark.parametrize("frames_a_second", [15, 30, 60])
@pytest.mark.parametrize(("pause", "throws_left"), [(0.15, 1), (0.45, 0)])
def test_a_guard_lasts_as_long_on_a_slow_device(start, frames_a_second, pause, throws_left):
    player, frames = start(HI_ROLLER, seed=43, device=Device.KEYBOARD), count()
    player.pause()
    player.play_frame = lambda: player.app.update_at(next(frames) / frames_a_second)
    again = hit_roll(player)
    player.wait(round(pause * frames_a_second) - 2)
    again()
    assert player.game.throws_left == throws_left
